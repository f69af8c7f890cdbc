"""The table and its pieces on screen."""

from collections import Counter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ....scenarios.maps.table.scenario import TableScenario
from ...drawing.canvas import Canvas
from ...workbench.tiles import TiledLayer
from .art.mat import table_area
from .art.painting import TableArt

_FEW = 64  # changed pieces; after more, all is repainted


class TableLayer(TiledLayer):
    def __init__(self) -> None:
        super().__init__(self._render, self._sketch)
        self._scenario: TableScenario | None = None
        self._layout: TableArt | None = None
        self._grid = 0.0

    def show_table(self, scenario: TableScenario, grid: float = 0) -> None:
        shown, self._scenario = self._scenario, scenario
        same = shown and shown.map is scenario.map and shown.rules is scenario.rules
        if same and grid == self._grid and self._layout and self._layout.backdrop is scenario.backdrop:
            return
        old, self._layout = self._layout, TableArt(scenario)
        if old is None or (old.size, self._grid) != (scenario.map.size, grid):
            self._grid = grid
            self._start_afresh(table_area(scenario.map.size))
            return
        before, after = (Counter([*each.pieces, *each.bridges]) for each in (old, self._layout))
        changed = (before - after) + (after - before)
        few = len(changed) <= _FEW and old.backdrop is self._layout.backdrop
        for area in [piece.bounds for piece in changed] if few else [self.boundingRect()]:
            self._repaint(area)

    def _render(self, painter: QPainter, area: QRectF, scale: float) -> None:
        if self._layout:
            self._layout.paint(Canvas(painter, area, scale, raster=True), self._grid)

    def _sketch(self, painter: QPainter, area: QRectF, scale: float) -> None:
        if self._layout:
            self._layout.sketch(painter, area)
