"""A layer that is slow to paint, and so is shown from tiles."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget
from shiboken6 import isValid

from .tiles import Render, TileCache


class TiledLayer(QGraphicsItem):
    def __init__(self, render: Render, sketch: Render) -> None:
        super().__init__()
        self._bounds = QRectF()
        self._tiles = TileCache(render, sketch)
        self._finishing = False
        self._next_frame = QTimer(singleShot=True, interval=0)
        self._next_frame.timeout.connect(self._catch_up)

    @property
    def pending(self) -> bool:
        """Whether the last frame showed stand-ins for some tiles."""
        return self._tiles.pending

    def finish(self) -> None:
        """Makes the next frame the final one, even if the view has moved since the last."""
        self._tiles.finish()
        self._finishing = True
        self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        in_view = painter.worldTransform().inverted()[0].mapRect(QRectF(painter.viewport()))
        self._tiles.paint(painter, in_view & self._bounds, complete=self._finishing)
        self._finishing = False
        if self.pending:
            self._next_frame.start()

    def _start_afresh(self, bounds: QRectF) -> None:
        self.prepareGeometryChange()
        self._bounds = bounds
        self._tiles.clear()
        self.update()

    def _repaint(self, area: QRectF) -> None:
        self._tiles.invalidate(area)
        self.update()

    def _catch_up(self) -> None:
        # The scene may have been closed, and this item with it, since the timer was started.
        if isValid(self):
            self.update()
