"""Runs the editor."""

import signal
import sys
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from ...resources import FOLDER
from ..widgets.theme import apply_theme
from .crash_reporter import CrashReporter
from .main_window import MainWindow
from .recovery import Recovery, recovery_folder


def open_window(application: QApplication, files: Iterable[Path] = ()) -> MainWindow:
    application.setOrganizationName("Defilade")
    application.setApplicationName("Defilade")
    application.setWindowIcon(QIcon(str(FOLDER / "icon.svg")))
    apply_theme(application)
    window = MainWindow()
    window.open_files(files)
    if not window.benches:
        window.welcome()
    window.show()
    return window


def run(application: QApplication, files: Iterable[Path]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never let Python see Ctrl+C
    application.styleHints().colorSchemeChanged.connect(lambda: apply_theme(application))
    window = open_window(application, files)
    sys.excepthook = CrashReporter(window).report
    QTimer.singleShot(0, Recovery(window, recovery_folder()).offer)
    window.watcher.timer.start()
    status = application.exec()
    window.deleteLater()
    return status
