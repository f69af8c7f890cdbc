"""What each style of table is made of."""

from collections.abc import Mapping
from typing import NamedTuple

from .....resources import FOLDER
from ....model.rule_set import read_builtin
from ....model.scalars import TextEnum
from ....model.value import Data
from ..terrain import PieceKind

Mix = Mapping[PieceKind, float]  # each kind's share of the pieces, in any unit

# The large ones first, while there is room.
SCATTERED = tuple(map(PieceKind, ("hill", "woods", "marsh", "building", "ruins", "rubble", "crater")))


class TableStyle(TextEnum):
    FARMLAND = "farmland"
    FOREST = "forest"
    HILLS = "hills"
    RIVER_VALLEY = "river-valley"
    RUINS = "ruins"
    TOWN = "town"


class Recipe(NamedTuple):
    landmarks: list[str]
    mix: Mix
    pieces: float  # in 24" x 24"; the rulebook's usual table has 2
    walls: float  # for each piece
    high_walls: float = 0  # their share of the walls
    crossroads: bool = False
    river: bool = False
    winding: float = 1


def _recipe(figures: Data) -> Recipe:
    mix = {PieceKind(kind): share for kind, share in figures["mix"].items()}
    return Recipe(**figures)._replace(mix=mix)


STYLE_DATA = read_builtin(FOLDER / "table_styles.yaml")
RECIPES = {style: _recipe(STYLE_DATA["styles"][style]) for style in TableStyle}
