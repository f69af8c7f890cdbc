"""A table in low ink: each piece as an outline, with a pattern for its kind."""

import math
from collections.abc import Sequence
from functools import lru_cache

import shapely
from PySide6.QtGui import QPainterPath

from .....geometry.table.shapes import Shape
from .....scenarios.maps.table.bridges import bridges_among
from .....scenarios.maps.table.map import Piece, PieceKind
from ....drawing.canvas import Canvas, disc, polygon
from ....drawing.lettering import INK, PAPER
from ....drawing.paper import EARTH, LEAF, LINE, WATER
from ....drawing.paths import traced
from ....drawing.scene import INCH, path_of
from .bridges import planks, rails

# From the bottom up.
_COLOURS = {
    PieceKind.HILL: EARTH,
    PieceKind.MARSH: "#4b8c86",
    PieceKind.RIVER: WATER,
    PieceKind.ROAD: LINE,
    PieceKind.CRATER: EARTH,
    PieceKind.RUBBLE: LINE,
    PieceKind.WOODS: LEAF,
    PieceKind.RUINS: INK,
    PieceKind.BUILDING: INK,
    PieceKind.LOW_WALL: INK,
    PieceKind.HIGH_WALL: INK,
}
_INSETS = {  # inches
    PieceKind.HILL: (0.45, 1.1),
    PieceKind.CRATER: (0.25, 0.6),
    PieceKind.BUILDING: (0.2,),
    PieceKind.RUINS: (0.2,),
    PieceKind.HIGH_WALL: (0.15,),
}
_STEP = 1.15  # inches between motifs
_MOST_MOTIFS = 5000


@lru_cache
def _motif(kind: PieceKind) -> QPainterPath | None:
    stone = polygon([(-7, 4), (-3, -6), (6, -4), (7, 5)])
    crown = disc(10)
    for turn in range(7):
        crown = crown.united(disc(7, 11 * math.cos(turn * math.tau / 7), 11 * math.sin(turn * math.tau / 7)))
    return {
        PieceKind.WOODS: crown,
        PieceKind.RIVER: traced("M-16 0 Q-8 -8 0 0 Q8 8 16 0"),
        PieceKind.MARSH: traced("M-13 6 L13 6 M0 6 L0 -9 M-4 6 L-9 -5 M4 6 L9 -5"),
        PieceKind.RUBBLE: stone,
        PieceKind.RUINS: stone,
    }.get(kind)


def _pattern(kind: PieceKind, area: Shape, seen: Shape) -> QPainterPath:
    path = QPainterPath()
    for inset in _INSETS.get(kind, ()):
        path.addPath(path_of(area.buffer(-inset, join_style="mitre")))
    motif, inner = _motif(kind), area.buffer(-0.38).intersection(seen)
    if motif is not None and not inner.is_empty:
        left, top, right, bottom = inner.bounds
        step = max(_STEP, math.sqrt((right - left) * (bottom - top) / _MOST_MOTIFS))
        for row in range(int(top // step), int(bottom // step) + 1):
            for column in range(int(left // step), int(right // step) + 1):
                x, y = (column + row % 2 / 2) * step, row * step
                if shapely.contains_xy(inner, x, y):
                    path.addPath(motif.translated(x * INCH, y * INCH))
    return path


def paint_outlines(canvas: Canvas, pieces: Sequence[Piece]) -> None:
    left, top, right, bottom = (edge / INCH for edge in canvas.edges)
    seen = shapely.box(left, top, right, bottom).buffer(1)
    bold = 2 if canvas.scale > 1 else 1.2
    for kind, colour in _COLOURS.items():
        areas = [p.area for p in pieces if p.kind is kind and p.area.intersects(seen)]
        for area in (
            [shapely.union_all(areas)] if areas and kind in (PieceKind.ROAD, PieceKind.RIVER) else areas
        ):
            canvas.shape(
                path_of(area), PAPER, colour, bold, dashed=kind in (PieceKind.RUINS, PieceKind.RUBBLE)
            )
            canvas.shape(_pattern(kind, area, seen), edge=colour, pixels=bold / 2)
        for bridge in bridges_among(pieces) if kind is PieceKind.ROAD else ():
            canvas.shape(path_of(planks(bridge)), edge=EARTH, pixels=bold / 2)
            canvas.shape(path_of(rails(bridge)), PAPER, INK, bold)
