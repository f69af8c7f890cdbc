"""Roads and the river. They all leave one hub at right angles, so they meet squarely and nowhere else."""

import cmath
import math
from random import Random

from .....geometry.table.shapes import Point, tidy
from ..map import USUAL_WIDTHS, Piece, PieceKind
from .styles import Recipe

_STEP, _OVERHANG = 1.5, 2.5
_ROAD, _RIVER = USUAL_WIDTHS[PieceKind.ROAD], USUAL_WIDTHS[PieceKind.RIVER]
_LANE, _PARAPET = 2.5, 0.4


def lay_ways(dice: Random, size: Point, recipe: Recipe, symmetric: bool) -> list[Piece]:
    stray = 0 if symmetric else 0.14
    hub = complex(*(side * (0.5 + dice.uniform(-stray, stray)) for side in size))
    along = cmath.rect(1, dice.uniform(-0.3, 0.3)) * (1 if size[0] >= size[1] else 1j)
    across = along * 1j

    def arms(heading: complex, clear: float, winding: float) -> tuple[list[complex], list[complex]]:
        one = _arm(dice, size, hub + heading * clear, heading, winding)
        if symmetric:
            return one, [2 * hub - point for point in one]
        return one, _arm(dice, size, hub - heading * clear, -heading, winding)

    def road(heading: complex, width: float) -> Piece:
        one, other = arms(heading, _RIVER, recipe.winding)
        return _line(PieceKind.ROAD, one[::-1] + other, width)

    ways = [road(along, _ROAD)]
    if recipe.crossroads:
        ways.append(road(across, _LANE))
    if recipe.river:
        # The bridge has parapets that are walls, and the river stops at each.
        bank = _ROAD / 2 + _PARAPET / 2
        ways += [_line(PieceKind.RIVER, arm, _RIVER) for arm in arms(across, bank, 1.4)]
        for side in (bank, -bank):
            ends = [hub + across * side + along * end * _RIVER * 0.8 for end in (-1, 1)]
            ways.append(_line(PieceKind.LOW_WALL, ends, _PARAPET).replace(name="Parapet"))
    return ways


def _arm(dice: Random, size: Point, start: complex, heading: complex, winding: float) -> list[complex]:
    """It sets off straight, and winds until it is off the table."""
    bends = [
        (dice.choice((-1, 1)) * dice.uniform(0.6, 1) * swing * winding, dice.uniform(0.8, 1.3) * period)
        for swing, period in ((0.3, 60), (0.35, 24))
    ]
    points = [start]
    while all(-_OVERHANG < at < side + _OVERHANG for at, side in zip(tidy(points[-1]), size, strict=True)):
        gone = (len(points) - 1) * _STEP
        turn = sum(swing * math.sin(math.tau * gone / period) for swing, period in bends)
        points.append(points[-1] + heading * cmath.rect(_STEP, turn))
    return points


def _line(kind: PieceKind, points: list[complex], width: float) -> Piece:
    return Piece(kind=kind, line=tuple(map(tidy, points)), width=width)
