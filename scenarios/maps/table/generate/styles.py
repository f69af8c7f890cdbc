"""What each style of table is made of."""

from collections.abc import Mapping
from typing import NamedTuple

from ....model.scalars import TextEnum
from ..map import PieceKind

Mix = Mapping[PieceKind, float]  # each kind's share of the pieces, in any unit

SCATTERED = (
    *(PieceKind.HILL, PieceKind.WOODS, PieceKind.MARSH, PieceKind.BUILDING),
    *(PieceKind.RUINS, PieceKind.RUBBLE, PieceKind.CRATER),
)  # the large ones first, while there is room


class TableStyle(TextEnum):
    FARMLAND = "farmland"
    FOREST = "forest"
    HILLS = "hills"
    RIVER_VALLEY = "river-valley"
    RUINS = "ruins"
    TOWN = "town"


class Recipe(NamedTuple):
    landmarks: tuple[str, ...]
    mix: Mix
    pieces: float  # in 24" x 24"; the rulebook's usual table has 2
    walls: float  # for each piece
    high_walls: float = 0  # their share of the walls
    crossroads: bool = False
    river: bool = False
    winding: float = 1


def _mix(**shares: float) -> Mix:
    return {PieceKind(kind): share for kind, share in shares.items()}


RECIPES = {
    TableStyle.FARMLAND: Recipe(
        ("farm", "fields", "grange"), _mix(woods=4, building=3, hill=2, ruins=2, marsh=1), 2.6, 0.7
    ),
    TableStyle.FOREST: Recipe(
        ("forest", "wood", "chase"), _mix(woods=14, hill=2, marsh=2, ruins=1, building=1), 3.3, 0.3
    ),
    TableStyle.HILLS: Recipe(
        ("heights", "ridge", "pass"), _mix(hill=5, woods=3, rubble=2, ruins=2), 2.6, 0.5
    ),
    TableStyle.RIVER_VALLEY: Recipe(
        ("crossing", "bridge", "mill"),
        _mix(woods=4, building=3, hill=2, marsh=2, ruins=1),
        2.5,
        0.5,
        river=True,
    ),
    TableStyle.RUINS: Recipe(
        ("ruins", "salient", "works"),
        _mix(ruins=10, crater=7, rubble=3, building=2, hill=1),
        4,
        0.5,
        high_walls=0.35,
        crossroads=True,
        winding=0.5,
    ),
    TableStyle.TOWN: Recipe(
        ("market", "cross", "junction"),
        _mix(building=8, ruins=2, woods=2, rubble=1),
        4,
        0.5,
        high_walls=0.25,
        crossroads=True,
        winding=0.4,
    ),
}
