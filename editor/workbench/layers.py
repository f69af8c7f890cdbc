"""A layer that is drawn afresh for every frame."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from ..drawing.canvas import Canvas

HIDDEN_LAYERS = "hidden layers"  # a property of the scene
_EVERYWHERE = QRectF(-1e6, -1e6, 2e6, 2e6)  # labels may stand off the map


class PaintedLayer(QGraphicsItem):
    def __init__(self, draw: Callable[[Canvas], None]) -> None:
        super().__init__()
        self._draw = draw

    def boundingRect(self) -> QRectF:
        return _EVERYWHERE

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        transform = painter.worldTransform()
        area = transform.inverted()[0].mapRect(QRectF(widget.rect() if widget else painter.viewport()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw(Canvas(painter, area, transform.m11(), True, self.scene().property(HIDDEN_LAYERS) or ()))
