"""Drives the real window, and waits for the finished frame after each event."""

import tempfile

from PySide6.QtCore import QEvent, QPointF, QSettings, Qt
from PySide6.QtGui import QMouseEvent

from defilade.editor.window.app import open_window
from defilade.editor.window.startup import start_qt
from defilade.scenarios.model.scenario import Scenario

Point = tuple[float, float]
_LEFT, _NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


class Driver:
    def __init__(self, on_screen: bool) -> None:
        self._settings = tempfile.TemporaryDirectory()  # the user's own layout must not count, or be changed
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, self._settings.name)
        self.application = start_qt(with_display=on_screen)
        self.window = open_window(self.application)
        self.window.resize(1600, 1000)
        self._held = _NONE

    def show(self, scenario: Scenario) -> None:
        self.bench = self.window.start(scenario)
        self.bench.selection.select(next(scenario.units()).name)
        for _ in range(100):
            self.application.processEvents()

    def _send(self, kind: QEvent.Type, point: Point, button: Qt.MouseButton) -> None:
        view = self.bench.view
        position = view.viewportTransform().map(QPointF(*point))
        event = QMouseEvent(kind, position, position, button, self._held, Qt.KeyboardModifier.NoModifier)
        self.application.sendEvent(view.viewport(), event)
        self.frame()

    def frame(self) -> None:
        """The scene's updates take one turn of the loop to reach the view, and the painting a second."""
        self.application.processEvents()
        self.application.processEvents()

    def move(self, point: Point) -> None:
        self._send(QEvent.Type.MouseMove, point, _NONE)

    def press(self, point: Point) -> None:
        self._held = _LEFT
        self._send(QEvent.Type.MouseButtonPress, point, _LEFT)

    def release(self, point: Point) -> None:
        self._held = _NONE
        self._send(QEvent.Type.MouseButtonRelease, point, _LEFT)
