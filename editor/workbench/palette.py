"""The Palette dock: pages of things to put on the map."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QTabWidget, QToolButton, QWidget

from ..widgets.controls import configured

PICTURE, _COLUMNS = 36, 3


class Page(Enum):
    """In the order of their tabs. The values are the titles."""

    TERRAIN = "Terrain"
    UNITS = "Units"
    HEX = "Hex"
    PIECE = "Piece"
    PLAN = "Plan"


def palette(pages: Mapping[Page, QWidget]) -> QTabWidget:
    tabs = QTabWidget()
    for page in filter(pages.__contains__, Page):
        tabs.addTab(pages[page], page.value)
    return tabs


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
