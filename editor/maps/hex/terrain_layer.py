"""The map's terrain on screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ....scenarios.maps.hex.map import HexMap
from ...workbench.tiles import TiledLayer
from .art.overview import sketch_terrain
from .art.painting import affected_area, map_area, paint_terrain

_FEW = 64  # changed hexes; more are repainted as one rectangle


class TerrainLayer(TiledLayer):
    def __init__(self) -> None:
        super().__init__(self._render, self._sketch)
        self._map: HexMap | None = None
        self._numbers = True

    def show_map(self, hexmap: HexMap, numbers: bool = True) -> None:
        old, self._map = self._map, hexmap
        if old is None or _settings(old, self._numbers) != _settings(hexmap, numbers):
            self._numbers = numbers
            self._start_afresh(map_area(hexmap))
        elif old is not hexmap and (changed := hexmap.changed_from(old)):
            for group in [[at] for at in changed] if len(changed) <= _FEW else [changed]:
                self._repaint(affected_area(group))

    def _render(self, painter: QPainter, area: QRectF, scale: float) -> None:
        if self._map:
            paint_terrain(painter, self._map, area, scale, numbers=self._numbers, raster=True)

    def _sketch(self, painter: QPainter, area: QRectF, scale: float) -> None:
        if self._map:
            sketch_terrain(painter, self._map, area, scale)


def _settings(hexmap: HexMap, numbers: bool) -> tuple[object, ...]:
    """What changes the look of every hex at once."""
    return hexmap.size, hexmap.roads_join_pavement, numbers
