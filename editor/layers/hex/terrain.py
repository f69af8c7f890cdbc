"""The map's terrain on screen."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget
from shiboken6 import isValid

from ....scenarios.model.hexmap import HexMap
from ...drawing.hex.terrain import affected_area, map_area, paint_terrain, sketch_terrain
from ..tiles import TileCache

_FEW = 64  # changed hexes; more are repainted as one rectangle


class TerrainLayer(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self._map: HexMap | None = None
        self._numbers = True
        self._bounds = QRectF()
        self._tiles = TileCache(self._render, self._sketch)
        self._finishing = False
        self._next_frame = QTimer(singleShot=True, interval=0)
        self._next_frame.timeout.connect(self._catch_up)

    def show_map(self, hexmap: HexMap, numbers: bool = True) -> None:
        old, self._map = self._map, hexmap
        if old is None or _settings(old, self._numbers) != _settings(hexmap, numbers):
            self.prepareGeometryChange()
            self._numbers, self._bounds = numbers, map_area(hexmap)
            self._tiles.clear()
            self.update()
        elif old is not hexmap and (changed := hexmap.changed_from(old)):
            for group in [[at] for at in changed] if len(changed) <= _FEW else [changed]:
                self._tiles.invalidate(affected_area(group))
            self.update()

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

    def _catch_up(self) -> None:
        # The scene may have been closed, and this item with it, since the timer was started.
        if isValid(self):
            self.update()

    def _render(self, painter: QPainter, area: QRectF, scale: float) -> None:
        if self._map:
            paint_terrain(painter, self._map, area, scale, numbers=self._numbers, raster=True)

    def _sketch(self, painter: QPainter, area: QRectF, scale: float) -> None:
        if self._map:
            sketch_terrain(painter, self._map, area, scale)


def _settings(hexmap: HexMap, numbers: bool) -> tuple[object, ...]:
    """What changes the look of every hex at once."""
    return hexmap.size, hexmap.roads_join_pavement, numbers
