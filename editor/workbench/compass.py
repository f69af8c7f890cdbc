"""The sign of north on a view that is turned."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from ..drawing.canvas import disc, polygon
from ..drawing.lettering import letters
from ..drawing.sprites import Drawing
from ..widgets.theme import theme

_RADIUS = 24


class Compass(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.quarters = 0
        self.setFixedSize(2 * _RADIUS + 2, 2 * _RADIUS + 2)
        self.setToolTip("North. Click to turn it to the top again.")
        self.setAccessibleName("Turn north to the top")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def show_turn(self, quarters: int) -> None:
        self.quarters = quarters
        self.setVisible(bool(quarters))
        self.update()

    def paintEvent(self, e: QPaintEvent) -> None:
        colours = theme()
        face = (
            Drawing().shape(disc(_RADIUS), colours.panel, colours.line).fill(letters("N", 15), colours.text)
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QPointF(self.width(), self.height()) / 2)
            face.paint(painter)
            painter.rotate(90 * self.quarters)
            Drawing().fill(polygon([(0, -22), (7, -9), (-7, -9)]), colours.bad).paint(painter)
