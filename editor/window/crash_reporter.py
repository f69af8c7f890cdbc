"""Tells of an exception that nothing expected, and keeps the documents."""

import platform
import sys
import traceback
from importlib.metadata import version
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from ..widgets.messages import tell_with_details

if TYPE_CHECKING:
    from .main_window import MainWindow


class CrashReporter(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._told = window, set[object]()

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """For `sys.excepthook`. A fault in painting comes again with each frame, so each is told only once."""
        place = kind, *((frame.filename, frame.lineno) for frame in traceback.extract_tb(trace)[-1:])
        if place in self._told:
            self._window.say("The same fault came again. Your work is as it was.")
            return
        self._told.add(place)
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        system = f"Defilade {version('defilade')}, Python {platform.python_version()}, {platform.platform()}"
        QTimer.singleShot(0, self, lambda: self._tell(f"{system}\n\n{details}"))  # not from inside a paint

    def _tell(self, details: str) -> None:
        self._window.bench.abort()
        advice = (
            "Your work is as it was before that step, and can be saved. The details help to find the fault."
        )
        tell_with_details(self._window, "Something went wrong in Defilade.", advice, details)
