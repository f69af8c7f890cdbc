"""The docks around the map. Each shows the current document's panel of its name."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QStackedWidget, QWidget

from ..widgets.controls import label

_LEFT, _RIGHT, _BOTTOM = (
    Qt.DockWidgetArea.LeftDockWidgetArea,
    Qt.DockWidgetArea.RightDockWidgetArea,
    Qt.DockWidgetArea.BottomDockWidgetArea,
)
# Where each stands at first, and its height there.
_PLACES = {
    "Palette": (_LEFT, 560),
    "Play": (_LEFT, 640),
    "Briefing": (_LEFT, 560),
    "Forces": (_LEFT, 250),
    "Problems": (_LEFT, 40),
    "Verdict": (_RIGHT, 800),
    "Analysis": (_RIGHT, 800),
    "Side view": (_BOTTOM, 130),
    "Log": (_BOTTOM, 130),
    "Turn": (Qt.DockWidgetArea.TopDockWidgetArea, 38),
}
_WIDTHS = {"Palette": 258, "Play": 258, "Briefing": 258, "Verdict": 310}


class Dock(QDockWidget):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setObjectName(name)
        self.pages = QStackedWidget()
        self.setWidget(self.pages)
        self.title = label(name, "heading")
        self.title.setContentsMargins(14, 8, 8, 3)
        self.setTitleBarWidget(QWidget() if name == "Turn" else self.title)

    def show_count(self, count: int) -> None:
        self.title.setText(self.objectName().upper() + f"  ·  {count:,}" * bool(count))


class Docks:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self.by_name = {name: Dock(name) for name in _PLACES}
        self._aside: list[Dock] = []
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
        self._window.tabifyDockWidget(self.by_name["Analysis"], self.by_name["Verdict"])
        self._window.resizeDocks(
            list(self.by_name.values()), [height for _, height in _PLACES.values()], Qt.Orientation.Vertical
        )
        self._window.resizeDocks(
            [self.by_name[name] for name in _WIDTHS], list(_WIDTHS.values()), Qt.Orientation.Horizontal
        )

    def add(self, panels: dict[str, QWidget]) -> None:
        for name, panel in panels.items():
            self.by_name[name].pages.addWidget(panel)

    def show(self, panels: dict[str, QWidget]) -> None:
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

    def bring_forward(self, name: str) -> None:
        self.by_name[name].show()
        self.by_name[name].raise_()

    def restore(self) -> None:
        while self._aside:
            self._aside.pop().show()

    def remove(self, panels: dict[str, QWidget]) -> None:
        for name, panel in panels.items():
            self.by_name[name].pages.removeWidget(panel)
            panel.deleteLater()
