"""New pieces, each centred on the origin with its front to the north or south."""

import cmath
import math
from random import Random

from .....geometry.table.shapes import Point
from ..map import USUAL_WIDTHS, Piece, PieceKind, PieceShape
from ..pieces import tidy

# The least and greatest length, in inches.
_LENGTHS = {
    PieceKind.HILL: (8, 12),
    PieceKind.WOODS: (6, 9),
    PieceKind.MARSH: (5, 8),
    PieceKind.RUBBLE: (4, 6),
    PieceKind.CRATER: (3, 5),
    PieceKind.BUILDING: (4, 6),
    PieceKind.RUINS: (5, 6),
    PieceKind.LOW_WALL: (4, 7),
    PieceKind.HIGH_WALL: (4, 6),
}
_HEIGHTS = (None, None, None, 6, 6, 8)  # of buildings; mostly the rule set's
_CORNERS = 18


def new_piece(dice: Random, kind: PieceKind, scale: float) -> Piece:
    length = _halves(dice.uniform(*_LENGTHS[kind]) * scale)
    width = _halves(length * dice.uniform(0.62, 0.9))
    if kind in USUAL_WIDTHS:
        ends = [(-length / 2, 0), (length / 2, 0)]
        return Piece(kind=kind, line=(*ends, (length / 2, width / 2)) if dice.random() < 0.4 else tuple(ends))
    if kind is PieceKind.CRATER:
        return Piece(kind=kind, shape=PieceShape.ELLIPSE, at=(0, 0), size=(length, length))
    if kind not in (PieceKind.BUILDING, PieceKind.RUINS):
        return Piece(kind=kind, outline=_blob(dice, length, width))
    height = dice.choice(_HEIGHTS) if kind is PieceKind.BUILDING else None
    if length >= 5 and dice.random() < 0.35:
        x, y = length / 2, max(width, 4.5) / 2
        return Piece(kind=kind, height=height, outline=((-x, -y), (x, -y), (x, 0), (0, 0), (0, y), (-x, y)))
    return Piece(kind=kind, height=height, shape=PieceShape.RECTANGLE, at=(0, 0), size=(length, width))


def _halves(length: float) -> float:
    """Sizes that someone could build."""
    return round(length * 2) / 2


def _blob(dice: Random, length: float, width: float) -> tuple[Point, ...]:
    lobes = [(count, dice.uniform(0.3, 1) * 0.36 / count, dice.uniform(0, math.tau)) for count in (2, 3, 5)]
    rim = (
        cmath.rect(0.5 + 0.5 * sum(depth * math.sin(n * angle + phase) for n, depth, phase in lobes), angle)
        for angle in (math.tau * corner / _CORNERS for corner in range(_CORNERS))
    )
    return tuple(tidy(complex(point.real * length, point.imag * width)) for point in rim)
