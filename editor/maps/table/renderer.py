"""Draws a table: its terrain, rulers and heights, and a plain base for each unit."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import compress, product
from typing import Generic, NamedTuple, TypeVar

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QTransform

from ....geometry.table.shapes import Point, Shape, area_of, per_shape, union
from ....scenarios.maps.table.bases import OnTable
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.model.lengths import LengthUnit
from ...drawing.canvas import Canvas
from ...drawing.colours import faint
from ...drawing.lettering import INK, PAPER, LabelPlacer, figure, tag
from ...drawing.overlay import HATCH_INK, Overlay, Pattern, as_seen, for_lettering
from ...drawing.renderer import CellShape, Marker, RegionPainter, Renderer
from ...drawing.scene import INCH, cached_path, path_of
from ...drawing.sprites import Drawing, Group, Placed
from ...drawing.turning import view_turn
from ...workbench.layers import CachedLayer
from .art.painting import TableArt
from .base_art import base_outline
from .handouts import TableHandouts
from .page import TablePage

S = TypeVar("S", bound=TableScenario, covariant=True)


@dataclass(frozen=True, kw_only=True)
class TableRenderer(Renderer[S], Generic[S]):
    MARKINGS = "Rulers, grid and heights"
    CELL = CellShape.SQUARE
    HANDOUTS = TableHandouts
    PAGE = TablePage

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
            paint_rulers(for_lettering(canvas), self.scenario, self.length_unit, INK, PAPER)

    def paint_terrain(self, canvas: Canvas, markings: bool) -> None:
        TableArt(self.scenario).paint(canvas, self.grid if markings else 0)

    @staticmethod
    def paint_regions(canvas: Canvas, overlay: Overlay) -> None:
        seen, styles = as_seen(canvas), Qt.BrushStyle
        for shade, region in overlay.shades:
            seen.shape(cached_path(region), shade.fill, shade.edge, 1.5)
            if shade.pattern:
                style = styles.BDiagPattern if Pattern.RISING in shade.pattern else styles.FDiagPattern
                brush = QBrush(QColor(faint(shade.edge, 0.7) if shade.edge else HATCH_INK), style)
                brush.setTransform(QTransform.fromScale(seen.px(1), seen.px(1)))
                # Where a line bounds it, hatching along that line says which side is meant.
                rim = region - region.buffer(-seen.px(_RIM) / INCH) if shade.edge else region
                canvas.painter.fillPath(path_of(rim), brush)

    @staticmethod
    def region_layer() -> RegionPainter:
        layer, paint = CachedLayer(), TableRenderer.paint_regions
        return lambda canvas, overlay: layer.paint(canvas, overlay, partial(paint, overlay=overlay))

    @staticmethod
    def is_in_view(region: Shape, area: QRectF) -> bool:
        left, top, right, bottom = (
            edge / INCH for edge in (area.left(), area.top(), area.right(), area.bottom())
        )
        return region.intersects(shapely.box(left, top, right, bottom))

    def paint_play(self, canvas: Canvas, markings: bool, room: LabelPlacer) -> list[Placed]:
        if markings:
            canvas.place(height_tags(canvas, self.scenario))
        return super().paint_play(canvas, markings, room)

    def paint_units(self, canvas: Canvas) -> None:
        for unit in self.scenario.units():
            for body in self.scenario.bodies_of(unit):
                canvas.shape(cached_path(body.shape), self.scenario.colour_of(unit.name), PAPER, 1.2)

    def avoid_units(self, canvas: Canvas, room: LabelPlacer) -> None:
        boxes = []
        for unit in self.scenario.units():
            half = max(self.scenario.footprint_of(unit).size) * INCH / 2
            boxes += [(base.x * INCH, base.y * INCH, half, half, 50) for base in unit.bases]
        room.avoid_boxes(boxes)

    def area_of(self, canvas: Canvas, unit: OnTable) -> QRectF:
        xs, ys = [base.x * INCH for base in unit.bases], [base.y * INCH for base in unit.bases]
        half = max(self.scenario.footprint_of(unit).size) * INCH / 2
        return QRectF(QPointF(min(xs) - half, min(ys) - half), QPointF(max(xs) + half, max(ys) + half))

    @staticmethod
    def avoided_terrain(scenario: TableScenario) -> object:
        return scenario.map.pieces

    def avoid_terrain(self, canvas: Canvas, room: LabelPlacer) -> None:
        """Small pieces, and the middles of the others, where their heights are given."""
        areas = [piece.area for piece in self.scenario.map.pieces]
        spots = [_what_to_avoid(area) for area in areas if not area.is_empty]
        boxes = np.reshape(spots, (-1, 4))
        boxes[:, 2:] = np.maximum(boxes[:, 2:], (canvas.px(10), canvas.px(4)))
        room.avoid_boxes(np.column_stack([boxes, np.full(len(boxes), 3)]))

    def marker(self, name: str) -> Marker:
        footprint = self.scenario.footprint_of(self.scenario.unit(name))
        shape = QTransform().rotate(90).map(base_outline(footprint))
        return Marker("unit", Drawing().shape(shape, self.scenario.colour_of(name), PAPER))


_STEPS = {
    LengthUnit.INCHES: (1, 2, 3, 6, 12, 24, 48, 120, 240),
    LengthUnit.CENTIMETRES: (2, 5, 10, 20, 50, 100, 200, 500),
}
_TAG_ROOM = 0.5  # inches
_RIM = 9  # pixels
_SMALL = 9  # square inches, of a piece that a label could hide
_TOP, _LEFT = 17, 30  # pixels


def with_rulers(scenario: TableScenario) -> QRectF:
    """The table, and room around it for the scales."""
    width, depth = (side * INCH for side in scenario.map.size)
    margin = 0.03 * max(width, depth)
    return QRectF(-margin, -0.7 * margin, width + 1.4 * margin, depth + 0.9 * margin)


class _Rulers(NamedTuple):
    veils: list[QRectF]
    ticks: list[tuple[Point, Point]]
    numbers: Group


def paint_rulers(
    canvas: Canvas, scenario: TableScenario, length_unit: LengthUnit, ink: str, paper: str
) -> None:
    """They stay in view when the table's edges do not."""
    rulers = _rulers(scenario.map.size, length_unit, ink, canvas.edges[:2], canvas.px(1), view_turn())
    for veil in rulers.veils:
        canvas.painter.fillRect(veil, QColor(faint(paper, 0.85)))
    canvas.lines(rulers.ticks, ink, 1)
    canvas.place(rulers.numbers)


@lru_cache(maxsize=2)
def _rulers(
    size: Point, length_unit: LengthUnit, ink: str, corner: Point, pixel: float, turn: int
) -> _Rulers:
    """`corner` is the top left of what is in view."""
    unit, (width, depth) = INCH / length_unit.per_inch, (side * INCH for side in size)
    step = next((s for s in _STEPS[length_unit] if s * unit >= 52 * pixel), _STEPS[length_unit][-1])
    is_sideways = turn % 2 == 1
    above, beside = (band * pixel for band in ((_LEFT, _TOP) if is_sideways else (_TOP, _LEFT)))
    top, left = max(0, corner[1] + above), max(0, corner[0] + beside)
    veils = [QRectF(0, top - above, width, above)] if top > 4 * pixel else []
    veils += [QRectF(left - beside, 0, beside, depth)] if left > 8 * pixel else []
    across, down = (range(0, int(side / unit + 1e-6) + 1, step) for side in (width, depth))
    ticks = [((n * unit, top), (n * unit, top - 3 * pixel)) for n in across]
    ticks += [((left, n * unit), (left - 3 * pixel, n * unit)) for n in down]

    def number(n: int, mark: str) -> Drawing:
        text = f'{n}"' if length_unit is LengthUnit.INCHES else f"{n}{mark}"
        return figure(text, 10 * pixel, ink, "#00000000")

    marks = ("", " cm") if is_sideways else (" cm", "")  # only the level scale has room for the unit
    numbers = Group((number(n, marks[0]), n * unit, top - above / 2 - 1.5 * pixel) for n in across)
    numbers += [(number(n, marks[1]), left - beside / 2 - pixel, n * unit) for n in down if n]
    return _Rulers(veils, ticks, numbers)


@per_shape
def _middle(area: Shape) -> tuple[Shape, tuple[float, ...]]:
    spot = area.representative_point()
    return spot, spot.coords[0]


@per_shape
def _what_to_avoid(area: Shape) -> tuple[float, float, float, float]:
    """A box's centre and half sizes, in scene units."""
    if area.area > _SMALL:
        x, y = _middle(area)[1]
        return x * INCH, y * INCH, 0, 0
    left, top, right, bottom = (edge * INCH for edge in area.bounds)
    return (left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2


@per_shape
def _other_spots(area: Shape) -> list[Shape]:
    """Toward each side, and then toward each corner."""
    (x, y), (left, top, right, bottom) = _middle(area)[1], area.bounds
    ends = [(x, top), (x, bottom), (left, y), (right, y), *product((left, right), (top, bottom))]
    spots = (shapely.Point(x + (to_x - x) * 0.7, y + (to_y - y) * 0.7) for to_x, to_y in ends)
    return [spot for spot in spots if area.contains(spot)]


@lru_cache(maxsize=256)
def _widest_part(area: Shape, others: tuple[Shape, ...]) -> Shape:
    """A disc in what the others leave of it."""
    left = area_of(area.difference(union(others)))
    if left.is_empty:
        return left
    (radius,) = shapely.maximum_inscribed_circle([left], [0.05])
    return shapely.Point(radius.coords[0]).buffer(radius.length)


def _uncovered(raised: list[tuple[float, Shape]]) -> list[tuple[float, Shape]]:
    """A smaller piece may stand in the middle of one, as the top of a hill does, and has its own height there."""
    areas = [area for _, area in raised]
    tree, found = shapely.STRtree(areas), dict(enumerate(raised))
    middles = np.array([_middle(area)[0] for area in areas], object)
    for own, other in tree.query(middles, "dwithin", _TAG_ROOM).T.tolist():
        if own != other and areas[other].area < areas[own].area:
            smaller = (areas[n] for n in sorted(tree.query(areas[own])) if areas[n].area < areas[own].area)
            found[own] = raised[own][0], _widest_part(areas[own], tuple(smaller))
    return [(height, area) for height, area in found.values() if not area.is_empty]


def height_tags(
    canvas: Canvas, scenario: TableScenario, covered: Callable[[list[Shape]], Collection[int]] = lambda _: ()
) -> list[Placed]:
    """For pieces that are large enough on screen to carry one. `covered` gives the numbers of spots to keep off."""
    tags, clear, least = [], canvas.px(22) / INCH, 1500 / (INCH * canvas.scale) ** 2
    marks = [each.at for each in scenario.objectives]
    raised = [(height, piece.area) for piece in scenario.map.pieces if (height := scenario.height_of(piece))]
    large = list(compress(raised, shapely.area([area for _, area in raised]) > least))
    large = _uncovered(large)
    taken, size, fill = covered([_middle(area)[0] for _, area in large]), canvas.px(9), faint(INK, 0.62)
    for number, (height, area) in enumerate(large):
        x, y = _middle(area)[1]
        if number in taken:
            others = covered(spots := _other_spots(area))
            if not (free := [spot for index, spot in enumerate(spots) if index not in others]):
                continue
            x, y = free[0].coords[0]
        # An objective's marker keeps its place, so the height stands beside it.
        x = next((at[0] - 1.2 * clear for at in marks if math.dist(at, (x, y)) < clear), x)
        tags.append((tag(f"H{round(height, 1):g}", size, fill), x * INCH, y * INCH))
    return tags
