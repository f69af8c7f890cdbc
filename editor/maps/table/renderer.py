"""Draws a table, with a plain base for each unit."""

from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QTransform

from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.model.lengths import LengthUnit
from ...drawing.canvas import Canvas, disc
from ...drawing.lettering import INK, PAPER, Room
from ...drawing.overlay import Overlay, as_seen
from ...drawing.paths import box
from ...drawing.renderer import CellShape, Marker, RegionPainter, Renderer
from ...drawing.scene import INCH, cached_path
from ...drawing.shade import HATCH_INK, Pattern
from ...drawing.sprites import Drawing, Placed
from ...drawing.tints import faint
from ...workbench.layers import CachedLayer
from .art.painting import paint_table
from .handouts import TableHandouts
from .rulers import height_tags, paint_rulers, with_rulers

S = TypeVar("S", bound=TableScenario, covariant=True)


@dataclass(frozen=True, kw_only=True)
class TableRenderer(Renderer[S], Generic[S]):
    MARKINGS = "Rulers, grid and heights"
    CELL = CellShape.SQUARE
    HANDOUTS = TableHandouts

    grid: float = 6  # inches between its lines
    length_unit: LengthUnit = LengthUnit.INCHES

    @property
    def usual_scale(self) -> int:
        return max(4, min(60, round(2000 / max(self.scenario.map.size))))

    def bounds(self, markings: bool = False) -> QRectF:
        return with_rulers(self.scenario) if markings else super().bounds()

    def paint(self, canvas: Canvas, markings: bool, overlay: Overlay | None) -> None:
        canvas.painter.fillRect(self.bounds(markings), QColor(PAPER))
        super().paint(canvas, markings, overlay)
        if markings:
            paint_rulers(canvas, self.scenario, self.length_unit, INK, PAPER)

    def paint_terrain(self, canvas: Canvas, markings: bool) -> None:
        grid = self.grid if markings else 0
        paint_table(canvas.painter, self.scenario, canvas.area, canvas.scale, grid=grid, raster=canvas.raster)

    @staticmethod
    def paint_regions(canvas: Canvas, overlay: Overlay) -> None:
        seen, styles = as_seen(canvas), Qt.BrushStyle
        for shade, region in overlay.shades:
            seen.shape(path := cached_path(region), shade.fill, shade.edge, 1.8)
            if shade.pattern:
                style = styles.BDiagPattern if Pattern.RISING in shade.pattern else styles.FDiagPattern
                brush = QBrush(QColor(faint(shade.edge, 0.35) if shade.edge else HATCH_INK), style)
                brush.setTransform(QTransform.fromScale(seen.px(1), seen.px(1)))
                canvas.painter.fillPath(path, brush)

    @staticmethod
    def region_layer() -> RegionPainter:
        layer = CachedLayer()

        def paint(canvas: Canvas, overlay: Overlay) -> None:
            layer.paint(canvas, overlay, partial(TableRenderer.paint_regions, overlay=overlay))

        return paint

    def paint_play(self, canvas: Canvas, markings: bool) -> list[Placed]:
        if markings:
            canvas.place(height_tags(canvas, self.scenario))
        return super().paint_play(canvas, markings)

    def paint_units(self, canvas: Canvas) -> None:
        for unit in self.scenario.units():
            for body in self.scenario.bodies_of(unit):
                canvas.shape(cached_path(body.shape), self.scenario.colour_of(unit.name), PAPER, 1.2)

    def avoid_units(self, canvas: Canvas, room: Room) -> None:
        for unit in self.scenario.units():
            size = max(self.scenario.footprint_of(unit).size)
            room.avoid([(base.x * INCH, base.y * INCH) for base in unit.bases], size * INCH / 2, 50)

    def marker(self, name: str) -> Marker:
        footprint = self.scenario.footprint_of(self.scenario.unit(name))
        length, width = (side * INCH for side in footprint.size)
        shape = disc(width / 2) if footprint.is_round else box(-width / 2, -length / 2, width, length)
        return Marker("unit", Drawing().shape(shape, self.scenario.colour_of(name), PAPER))
