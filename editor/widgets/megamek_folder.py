"""The one MegaMek folder that serves boards, units and scenarios."""

import os
from pathlib import Path

from PySide6.QtCore import QDir, QSettings, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from ...scenarios.files.megamek_folder import find_install, install_around
from .controls import label, push_button, row

_SETTING = "megamek/folder"
_WIDEST_PATH = 380


def megamek_folder() -> Path | None:
    """The one that was chosen. Without one, or once an upgrade has removed it, one from the usual places."""
    chosen = str(QSettings().value(_SETTING) or "")
    if os.path.isdir(chosen):  # noqa: PTH112, since Path.is_dir can raise
        return install_around(Path(chosen))
    return find_install() or (Path(chosen) if chosen else None)


def choose_megamek_folder(parent: QWidget) -> bool:
    """Whether one was chosen."""
    folder = QFileDialog.getExistingDirectory(parent, "Your MegaMek Folder", str(megamek_folder() or ""))
    if folder:
        QSettings().setValue(_SETTING, folder)
    return bool(folder)


class FolderLine(QWidget):
    """Shows the folder, and lets the user choose another."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        # Only the button changes it. A label would widen the dialog to fit a long path.
        self.path = QLineEdit(readOnly=True, placeholderText="none yet")
        self.path.setStyleSheet("border: none; background: transparent")
        self.path.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.path.setCursor(Qt.CursorShape.ArrowCursor)
        choose = push_button("&Choose Folder…", self._choose, "One folder serves boards, units and scenarios")
        self.setLayout(row(label("MegaMek folder", "faint"), self.path, choose, None))
        self._show()

    def _choose(self) -> None:
        if choose_megamek_folder(self):
            self._show()
            self.changed.emit()

    def _show(self) -> None:
        self.folder = megamek_folder()
        self.path.setText(QDir.toNativeSeparators(str(self.folder or "")))
        width = self.path.fontMetrics().horizontalAdvance(self.path.text() or self.path.placeholderText())
        self.path.setFixedWidth(min(width + 12, _WIDEST_PATH))
