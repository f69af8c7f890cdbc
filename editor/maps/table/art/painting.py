"""Which art each kind of piece has, and which lies over which. Paints a table on its mat, or one piece for a palette."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import chain, zip_longest
from random import Random
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np
import shapely
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from .....geometry.table.shapes import Point, Shape, points_of
from .....scenarios.maps.table.bridges import bridges_among
from .....scenarios.maps.table.scenario import TableScenario
from .....scenarios.maps.table.terrain import HouseKind, Kind, Piece, PieceKind
from .....scenarios.model.cache import cached
from ....drawing.canvas import Canvas
from ....drawing.colours import faint, mix
from ....drawing.paths import box
from ....drawing.plan import paint_tracing
from ....drawing.scene import INCH, path_of
from ....drawing.sprites import Placed, blank_image, device_pixels, local, smooth_painter
from .buildings import building, high_wall, low_wall, placed_bridge, ruins
from .coats import DARK, SUN, Art, Coat, Mark, PlacedArt, grit, scene_box, shadow_of, tuft
from .ground import crater, ford, hill, marsh, river, road, rubble, woods
from .house import house_art
from .plot import Plot

SAND = "#e7dfc1"  # pale, so that shadows, reach and bases all read on it
_PATCHES = (faint("#a9b56e", 0.055), faint("#fffaf0", 0.07), faint("#b8a468", 0.04))
_GRID = QColor(faint("#4a4028", 0.13))
_CLOSEST_LINES = 7  # pixels
_CELL = 2.4 * INCH  # has at most one speck
_SPECKS_FROM, _MOST_SPECKS = 0.15, 5000  # a scale; and a count, on paper
_NOISE = np.random.default_rng(3).random((53, 47, 3)).tolist()


def table_area(size: Point) -> QRectF:
    return QRectF(0, 0, size[0] * INCH, size[1] * INCH)


def paint_mat(canvas: Canvas, size: Point) -> None:
    table = table_area(size)
    canvas.shape(box(0, 0, table.width(), table.height()), SAND)
    for patch in _patches(size):
        patch.paint(canvas)
    if canvas.scale >= _SPECKS_FROM:
        canvas.place(_specks(canvas, table))


@lru_cache(maxsize=8)
def _patches(size: Point) -> list[Mark]:
    """Changes of tone too faint to be taken for pieces. Each is two blots, one in the other."""
    dice, table = Random(5), shapely.box(0, 0, *size)
    step, turn = max(9.0, max(size) / 12), np.linspace(0, 2 * np.pi, 48, endpoint=False)
    marks = []
    for x in np.arange(0, size[0], step):
        for y in np.arange(0, size[1], step):
            at, colour = complex(x + dice.uniform(0, step), y + dice.uniform(0, step)), dice.choice(_PATCHES)
            for radius in (0.62 * step, 0.38 * step):
                wobble = sum(np.sin(n * turn + dice.uniform(0, 7)) * 0.3 / n for n in (2, 3, 5, 7))
                blot = shapely.Polygon(points_of(at + radius * (1 + wobble) * np.exp(1j * turn)))
                marks.append(Mark(Coat(blot, colour), within=table))
    return marks


def _specks(canvas: Canvas, table: QRectF) -> list[Placed]:
    near = canvas.area.adjusted(-20, -20, 20, 20) & table
    columns = range(int(near.left() / _CELL), math.ceil(near.right() / _CELL))
    rows = range(int(near.top() / _CELL), math.ceil(near.bottom() / _CELL))
    if not canvas.raster and len(columns) * len(rows) > _MOST_SPECKS:
        return []
    inside, specks = table.adjusted(15, 15, -15, -15), []
    for column in columns:
        for row in rows:
            across, down, kind = _NOISE[column % len(_NOISE)][row % len(_NOISE[0])]
            x, y = (column + across) * _CELL, (row + down) * _CELL
            if kind < 0.7 and inside.contains(x, y):
                specks.append((tuft() if kind < 0.25 else grit(), x, y))
    return specks


def paint_grid(canvas: Canvas, size: Point, every: float) -> None:
    """Every other line is left out, again and again, until they are far enough apart to tell."""
    step, table = every * INCH, table_area(size)
    while step < canvas.px(_CLOSEST_LINES):
        step *= 2
    near = canvas.area & table

    def lines(low: float, high: float, end: float) -> list[float]:
        numbers = range(max(1, math.floor(low / step)), math.ceil(high / step) + 1)
        return [number * step for number in numbers if number * step < end - 1e-6]

    xs, ys = lines(near.left(), near.right(), table.width()), lines(near.top(), near.bottom(), table.height())
    painter = canvas.painter
    if canvas.raster:  # on whole pixels, or some lines would look bolder than others
        with device_pixels(painter) as scale:
            thick, width, depth = (round(n * scale) for n in (canvas.px(1), table.width(), table.height()))
            for x in xs:
                painter.fillRect(QRect(int(x * scale), 0, max(1, thick), depth), _GRID)
            for y in ys:
                painter.fillRect(QRect(0, int(y * scale), width, max(1, thick)), _GRID)
    else:
        thick = canvas.px(1)
        for x in xs:
            painter.fillRect(QRectF(x - thick / 2, 0, thick, table.height()), _GRID)
        for y in ys:
            painter.fillRect(QRectF(0, y - thick / 2, table.width(), thick), _GRID)


class Style(NamedTuple):
    art: Callable[[Plot], Art]
    colour: str  # for a sketch
    merges: bool = False  # with others of its kind


# From the bottom up. Hills come first, since anything may stand on one.
STYLES = {
    PieceKind.HILL: Style(hill, "#d8c088"),
    PieceKind.MARSH: Style(marsh, "#a7c2a6", merges=True),
    PieceKind.RIVER: Style(river, "#a8d0e5", merges=True),
    PieceKind.FORD: Style(ford, "#cfe0dc"),
    PieceKind.ROAD: Style(road, "#c2beb5", merges=True),
    PieceKind.RUBBLE: Style(rubble, "#bab2a5"),
    PieceKind.CRATER: Style(crater, "#b3a184"),
    PieceKind.WOODS: Style(woods, "#7ca566"),
    PieceKind.RUINS: Style(ruins, "#b8b0a4"),
    PieceKind.LOW_WALL: Style(low_wall, "#aca28f"),
    PieceKind.HIGH_WALL: Style(high_wall, "#7b7c81"),
    PieceKind.BUILDING: Style(building, "#c4a691"),
}
FIRST_UPRIGHT = PieceKind.WOODS  # it and those above it hide the grid


def style_of(kind: Kind) -> Style:
    if isinstance(kind, HouseKind):
        return Style(partial(house_art, kind), mix(kind.colour, SUN, 0.4))
    return STYLES[kind]


@cached(256)
def art_of(kind: Kind, plot: Plot) -> Art:
    style = style_of(kind)
    if plot.area.is_empty:  # thinner than rounding
        return Art()
    if plot.is_scribble:
        return Art().fill(plot.area, style.colour).outline(plot.edge, mix(style.colour, DARK, 0.5), 0.02)
    art = style.art(plot)
    if kind not in (PieceKind.ROAD, PieceKind.BUILDING):  # these would only mar junctions and roofs
        art.traces.append(Coat(plot.edge, faint(DARK, 0.2), 0.025, pixels=1))
    return art


def art_bounds(area: Shape, height: float) -> QRectF:
    """With its shadow."""
    margin = 0.15 * INCH
    far = margin + shadow_of(height) * INCH
    return scene_box(area).adjusted(-margin, -margin, far, far)


class PlacedPiece:
    """A piece on a table. Get one from `placed_piece`: it is known by identity, and builds its art when first seen."""

    def __init__(self, piece: Piece, height: float, size: Point) -> None:
        self.piece, self._height, self._size = piece, height, size
        self.bounds = art_bounds(piece.area, height)
        # Among its kind, tall lies over low and small over large. The order in the file plays no part.
        self.rank = height, -round(piece.area.area, 2), repr(piece)

    @cached_property
    def art(self) -> PlacedArt:
        plot, origin = Plot.of(self.piece, self._height)
        table = shapely.box(0, 0, *self._size)
        inside = scene_box(table).contains(self.bounds)
        return PlacedArt(art_of(self.piece.own_kind, plot), origin, None if inside else table)

    @cached_property
    def footprint(self) -> QPainterPath:
        return path_of(self.piece.area.intersection(shapely.box(0, 0, *self._size)))


_in_use: WeakValueDictionary[tuple[Piece, float, Point], PlacedPiece] = WeakValueDictionary()


def placed_piece(piece: Piece, height: float, size: Point) -> PlacedPiece:
    """The same object for as long as anything holds it. So a drag leaves no trail of art in memory."""
    key = piece, height, size
    return _in_use.get(key) or _in_use.setdefault(key, PlacedPiece(*key))


_ORNAMENTS_FROM = 0.05  # a scale; further out they are less than a pixel or two
_VECTORS_FROM = 2.0  # closer in, the pixels of ornaments would take too much memory


class TableArt:
    """All that the look of a table depends on."""

    def __init__(self, scenario: TableScenario) -> None:
        self.size, self.backdrop = scenario.map.size, scenario.backdrop
        pieces = (placed_piece(piece, scenario.height_of(piece), self.size) for piece in scenario.map.pieces)
        self.pieces = sorted(pieces, key=lambda each: each.rank)
        self.bridges = [placed_bridge(each, self.size) for each in bridges_among(scenario.map.pieces)]

    def paint(self, whole: Canvas, grid: float = 0) -> None:
        """At least what is in view, with a line every `grid` inches."""
        spread = whole.px(2)  # of a line that is widened to be seen
        area = whole.area.adjusted(-spread, -spread, spread, spread)
        canvas = replace(whole, area=area, raster=whole.raster and whole.scale < _VECTORS_FROM)
        seen = self._seen(area)
        bridges = [each.art for each in self.bridges if each.bounds.intersects(area)]
        with local(canvas.painter):
            canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_mat(canvas, self.size)
            self._paint_backdrop(whole)
            for kind, style in STYLES.items():
                if kind is FIRST_UPRIGHT and grid > 0:
                    paint_grid(canvas, self.size, grid)
                alike = [each for each in seen if each.piece.kind is kind]
                paint_kind(canvas, [each.art for each in alike if not each.piece.house_kind], style.merges)
                paint_kind(canvas, [each.art for each in alike if each.piece.house_kind], merges=False)
                if kind is PieceKind.ROAD:
                    paint_kind(canvas, bridges, merges=False)
            for trace in (trace for each in seen for trace in each.art.traces):
                trace.paint(canvas)

    def prepare(self, area: QRectF, until: float) -> bool:
        """Builds the art of the pieces in an area, until a time by `perf_counter`. Says whether all is built."""
        return all(time.perf_counter() < until and each.art for each in self._seen(area))

    def sketch(self, painter: QPainter, area: QRectF) -> None:
        """A quick likeness in flat colours."""
        painter.fillRect(table_area(self.size) & area, QColor(SAND))
        self._paint_backdrop(Canvas(painter, area, 1, raster=True))
        seen = self._seen(area)
        for kind in STYLES:
            for each in seen:
                if each.piece.kind is kind:
                    painter.fillPath(each.footprint, QColor(style_of(each.piece.own_kind).colour))

    def _paint_backdrop(self, canvas: Canvas) -> None:
        if self.backdrop:
            with local(canvas.painter):
                canvas.painter.setClipRect(table_area(self.size), Qt.ClipOperation.IntersectClip)
                paint_tracing(canvas, self.backdrop, INCH)

    def _seen(self, area: QRectF) -> list[PlacedPiece]:
        return [each for each in self.pieces if each.bounds.intersects(area)]


def paint_kind(canvas: Canvas, arts: Sequence[PlacedArt], merges: bool) -> None:
    if not arts:
        return
    for shadow in (shadow for art in arts for shadow in art.shadows):
        shadow.paint(canvas)
    for group in [arts] if merges else [[art] for art in arts]:
        for coat in chain.from_iterable(zip_longest(*(art.coats for art in group))):
            if coat:
                coat.paint(canvas)
        if canvas.scale >= _ORNAMENTS_FROM:
            canvas.stack(placed for art in group for placed in art.ornaments(canvas.area))


_MARGIN = 2  # logical pixels
_USUAL_HEIGHT = 3.0  # with no shadow to draw, this only picks a roof or a number of contours


def piece_picture(piece: Piece, height: int, ratio: float = 1.0) -> QPixmap:
    """`height` is in logical pixels, and `ratio` is the screen's device pixel ratio."""
    image = blank_image(math.ceil(1.2 * height * ratio), math.ceil(height * ratio))
    plot, origin = Plot.of(piece, _USUAL_HEIGHT if piece.given_height is None else piece.given_height)
    box, margin = scene_box(piece.area), min(_MARGIN, height / 8)
    scale = min((1.2 * height - 2 * margin) / box.width(), (height - 2 * margin) / box.height())
    with smooth_painter(image) as painter:
        painter.translate(image.width() / 2, image.height() / 2)
        painter.scale(scale * ratio, scale * ratio)
        painter.translate(-box.center())
        # A rim of the table's sand sets a dark piece off from a dark panel.
        painter.strokePath(path_of(piece.area), QPen(QColor(SAND), 3 / scale, j=Qt.PenJoinStyle.RoundJoin))
        art = PlacedArt(art_of(piece.own_kind, plot), origin, None)
        art.shadows.clear()
        paint_kind(Canvas(painter, box, scale, raster=False), [art], merges=False)
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)
