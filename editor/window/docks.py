"""The docks around the map. Each shows the current document's panel of its name."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QStackedWidget, QWidget

from ..widgets.controls import label
from ..workbench.workbench import Dock

_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
_TOP, _BOTTOM = Qt.DockWidgetArea.TopDockWidgetArea, Qt.DockWidgetArea.BottomDockWidgetArea
# Where each stands at first, and its height there.
_PLACES = {
    _LEFT: {Dock.PALETTE: 560, Dock.PLAY: 640, Dock.BRIEFING: 560, Dock.FORCES: 250, Dock.PROBLEMS: 40},
    _RIGHT: {Dock.VERDICT: 800, Dock.ANALYSIS: 800, Dock.ORDERS: 480},
    _BOTTOM: {Dock.SIDE_VIEW: 130, Dock.LOG: 130},
    _TOP: {Dock.TURN: 38},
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
        self.by_name = {name: _DockWidget(name) for name in Dock}
        self._aside: set[Dock] = set()
        self._heights: dict[Dock, int] = {}  # as each was last seen
        window.setDocumentMode(True)
        window.setCorner(Qt.Corner.BottomLeftCorner, _LEFT)
        window.setCorner(Qt.Corner.BottomRightCorner, _RIGHT)
        self.reset()

    def reset(self) -> None:
        self._aside.clear()
        for area, heights in _PLACES.items():
            self._heights |= heights
            for dock in map(self.by_name.__getitem__, heights):
                dock.setFloating(False)
                self._window.addDockWidget(area, dock)
                dock.show()
        self._window.tabifyDockWidget(self.by_name[Dock.ANALYSIS], self.by_name[Dock.VERDICT])
        self._resize(self._heights, Qt.Orientation.Vertical)
        self._resize(_WIDTHS, Qt.Orientation.Horizontal)

    def _resize(self, sizes: dict[Dock, int], way: Qt.Orientation) -> None:
        self._window.resizeDocks([self.by_name[name] for name in sizes], list(sizes.values()), way)

    def add(self, panels: dict[Dock, QWidget]) -> None:
        for name, panel in panels.items():
            self.by_name[name].pages.addWidget(panel)

    def show(self, panels: dict[Dock, QWidget]) -> None:
        """A dock that this game has no panel for steps aside, and comes back with one that has."""
        returning = self._aside & panels.keys()
        self._aside -= returning
        self._heights |= {name: dock.height() for name, dock in self.by_name.items() if dock.isVisible()}
        for name, dock in self.by_name.items():
            dock.toggleViewAction().setEnabled(name in panels)
            if name in panels:
                dock.pages.setCurrentWidget(panels[name])
            elif not dock.isHidden():
                self._aside.add(name)
                dock.hide()
        for name in returning:
            self.by_name[name].show()
        if returning and self._window.isVisible():  # each was squeezed in beside those before it
            self._resize({name: self._heights[name] for name in panels}, Qt.Orientation.Vertical)
        if Dock.ORDERS in returning:  # or a long list would take the Verdict's room
            self._resize(_PLACES[_RIGHT], Qt.Orientation.Vertical)

    def bring_forward(self, name: Dock) -> None:
        self.by_name[name].show()
        self.by_name[name].raise_()

    def restore(self) -> None:
        while self._aside:
            self.by_name[self._aside.pop()].show()

    def remove(self, panels: dict[Dock, QWidget]) -> None:
        for name, panel in panels.items():
            self.by_name[name].pages.removeWidget(panel)
            panel.deleteLater()
