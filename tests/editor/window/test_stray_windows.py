"""A widget that is shown before it has a parent flashes up as a window, and takes the keyboard."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QDialog, QWidget

from defilade.resources import FOLDER


class Windows(QObject):
    def __init__(self):
        super().__init__()
        self.shown = []

    def eventFilter(self, watched, event):
        is_shown = event.type() == QEvent.Type.Show and isinstance(watched, QWidget)
        if is_shown and watched.isWindow() and not isinstance(watched, QDialog):
            self.shown.append(type(watched).__name__)
        return False


@pytest.mark.parametrize("name", ["night-raid", "mill-road", "kiln-ridge", "pump-house", "cargo-yard"])
def test_opening_a_scenario_shows_no_other_window(user, qapp, name):
    qapp.installEventFilter(windows := Windows())
    try:
        user.open_file(FOLDER / "examples" / f"{name}.yaml")
    finally:
        qapp.removeEventFilter(windows)
    assert (user.scenario.name.lower(), windows.shown) == (name.replace("-", " "), [])
