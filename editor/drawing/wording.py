"""Figures as panels, analyses and paper all write them."""

from ...geometry.table.shapes import Point
from ...scenarios.games.battletech.unit import BattleTechUnit, MoveMode
from ...scenarios.model.lengths import Inches, Phrase


def speeds(unit: BattleTechUnit) -> str:
    """Walking, running and jumping MP, such as `4/6/4`."""
    return "/".join(str(unit.mp(mode)) for mode in (MoveMode.WALK, MoveMode.RUN, MoveMode.JUMP))


def coordinates(point: Point) -> str:
    """Of a place on a table."""
    return Phrase(Inches(round(point[0], 1)), ", ", Inches(round(point[1], 1)))
