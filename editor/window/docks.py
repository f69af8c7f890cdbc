"""The docks around the map. Each shows the current document's panel of its name."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QStackedWidget, QWidget

from ..widgets.controls import label
from ..workbench.workbench import Dock

_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
_TOP, _BOTTOM = Qt.DockWidgetArea.TopDockWidgetArea, Qt.DockWidgetArea.BottomDockWidgetArea
# Where each stands at first, and its height there.
_PLACES = {
    Dock.PALETTE: (_LEFT, 560),
    Dock.PLAY: (_LEFT, 640),
    Dock.BRIEFING: (_LEFT, 560),
    Dock.FORCES: (_LEFT, 250),
    Dock.PROBLEMS: (_LEFT, 40),
    Dock.VERDICT: (_RIGHT, 800),
    Dock.ANALYSIS: (_RIGHT, 800),
    Dock.SIDE_VIEW: (_BOTTOM, 130),
    Dock.LOG: (_BOTTOM, 130),
    Dock.TURN: (_TOP, 38),
}
_WIDTHS = {Dock.PALETTE: 258, Dock.PLAY: 258, Dock.BRIEFING: 258, Dock.VERDICT: 310}


class _DockWidget(QDockWidget):
    def __init__(self, name: Dock) -> None:
        super().__init__(name.value)
        self.setObjectName(name.value)
        self.pages = QStackedWidget()
        self.setWidget(self.pages)
        self.title = label(name.value, "heading")
        self.title.setContentsMargins(14, 8, 8, 3)
        self.setTitleBarWidget(QWidget() if name is Dock.TURN else self.title)

    def show_count(self, count: int) -> None:
        title = self.windowTitle().upper()
        self.title.setText(f"{title}  ·  {count:,}" if count else title)


class Docks:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self.by_name = {name: _DockWidget(name) for name in _PLACES}
        self._aside: list[_DockWidget] = []
        window.setDocumentMode(True)
        window.setCorner(Qt.Corner.BottomLeftCorner, _LEFT)
        window.setCorner(Qt.Corner.BottomRightCorner, _RIGHT)
        self.reset()

    def reset(self) -> None:
        self._aside.clear()
        for name, dock in self.by_name.items():
            dock.setFloating(False)
            self._window.addDockWidget(_PLACES[name][0], dock)
            dock.show()
        self._window.tabifyDockWidget(self.by_name[Dock.ANALYSIS], self.by_name[Dock.VERDICT])
        heights = {name: height for name, (_, height) in _PLACES.items()}
        for sizes, way in ((heights, Qt.Orientation.Vertical), (_WIDTHS, Qt.Orientation.Horizontal)):
            self._window.resizeDocks([self.by_name[name] for name in sizes], list(sizes.values()), way)

    def add(self, panels: dict[Dock, QWidget]) -> None:
        for name, panel in panels.items():
            self.by_name[name].pages.addWidget(panel)

    def show(self, panels: dict[Dock, QWidget]) -> None:
        """A dock that this game has no panel for steps aside, and comes back with one that has."""
        for name, dock in self.by_name.items():
            dock.toggleViewAction().setEnabled(name in panels)
            if name in panels:
                dock.pages.setCurrentWidget(panels[name])
                if dock in self._aside:
                    self._aside.remove(dock)
                    dock.show()
            elif not dock.isHidden():
                self._aside.append(dock)
                dock.hide()

    def bring_forward(self, name: Dock) -> None:
        self.by_name[name].show()
        self.by_name[name].raise_()

    def restore(self) -> None:
        while self._aside:
            self._aside.pop().show()

    def remove(self, panels: dict[Dock, QWidget]) -> None:
        for name, panel in panels.items():
            self.by_name[name].pages.removeWidget(panel)
            panel.deleteLater()
