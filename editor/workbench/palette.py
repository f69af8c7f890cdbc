"""The Palette dock: pages of things to put on the map."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QTabWidget, QToolButton, QWidget

from ..widgets.controls import configured

PICTURE, _COLUMNS = 36, 4
_SWATCH_WIDTH = 82  # for its name


class Page(Enum):
    """In the order of their tabs. The values are the titles."""

    TERRAIN = "Terrain"
    UNITS = "Units"
    HEX = "Hex"
    PIECE = "Piece"
    PLAN = "Plan"


class Palette(QTabWidget):
    wanted = Signal()  # a tool or the selection needs one of its pages

    def __init__(self, pages: Mapping[Page, QWidget]) -> None:
        super().__init__()
        self.setMinimumWidth(_COLUMNS * _SWATCH_WIDTH)
        for page in filter(pages.__contains__, Page):
            self.addTab(pages[page], page.value)

    def show_page(self, page: QWidget) -> None:
        self.setCurrentWidget(page)
        self.wanted.emit()


def swatch(name: str, icon: QIcon, choose: Callable[[], object]) -> QToolButton:
    text = name if len(name) < 13 else "\n".join(name.rsplit(" ", 1))
    made = configured(QToolButton(), text=text.replace("&", "&&"), checkable=True, swatch=True)
    made.setIcon(icon)
    made.setIconSize(QSize(PICTURE + 8, PICTURE))
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: choose())
    return made


def swatch_grid(swatches: Iterable[QToolButton]) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(0)
    for number, each in enumerate(swatches):
        grid.addWidget(each, *divmod(number, _COLUMNS))
    for number in range(_COLUMNS):
        grid.setColumnStretch(number, 1)
    return grid
