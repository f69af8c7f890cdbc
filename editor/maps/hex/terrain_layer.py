"""The map's terrain on screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ....scenarios.maps.hex.map import HexMap
from ...drawing.canvas import Canvas
from ...workbench.tiles import TiledLayer
from .art.overview import sketch_terrain
from .art.painting import affected_area, map_area, paint_terrain

_FEW = 64  # changed hexes; more are repainted as one rectangle


class TerrainLayer(TiledLayer):
    def __init__(self) -> None:
        super().__init__(self._render, self._sketch)
        self._map: HexMap | None = None
        self._numbers = True
        self._settings: object = None  # what changes the look of every hex at once

    def show_map(self, hexmap: HexMap, numbers: bool = True) -> None:
        old, self._map, self._numbers = self._map, hexmap, numbers
        settings = hexmap.size, hexmap.roads_join_pavement, numbers
        if old is None or settings != self._settings:
            self._settings = settings
            self._start_afresh(map_area(hexmap))
        elif old is not hexmap and (changed := hexmap.changed_from(old)):
            for group in [[at] for at in changed] if len(changed) <= _FEW else [changed]:
                self._repaint(affected_area(group))

    def _render(self, painter: QPainter, area: QRectF, scale: float) -> None:
        if self._map:
            paint_terrain(Canvas(painter, area, scale, raster=True), self._map, self._numbers)

    def _sketch(self, painter: QPainter, area: QRectF, scale: float) -> None:
        if self._map:
            sketch_terrain(painter, self._map, area, scale)
