"""What each style of map is made of."""

from typing import NamedTuple

from .....resources import FOLDER
from ....model.rule_set import read_builtin
from ....model.scalars import TextEnum


class MapStyle(TextEnum):
    GRASSLAND = "grassland"
    FOREST = "forest"
    HILLS = "hills"
    RIVER_VALLEY = "river-valley"
    BADLANDS = "badlands"
    TOWN = "town"


class Patches(NamedTuple):
    words: str
    share: float  # of the map
    span: float  # hexes from one patch to the next
    lie: float = 0  # above 0 they favour high ground, and below it low
    core: str = ""  # what the thickest third is, if it differs


class Recipe(NamedTuple):
    landmarks: list[str]
    levels: list[float]  # the share of the map at level 1 or more, at level 2 or more...
    hill_span: float
    cover: list[Patches]  # the first has first pick
    steepest: int = 1  # levels between neighbours
    river: float = 0  # the chance of one
    river_breadth: float = 0  # the share of its banks that it floods
    ponds: float = 0  # share of the map
    road: str = "road"
    road_spacing: int = 30
    settled: float = 0  # how far buildings spread from a junction
    urban: bool = False  # tall blocks, pavement and parks, or else cottages along the road
    theme: str = "grass"


def recipe_of(style: MapStyle) -> Recipe:
    figures = read_builtin(FOLDER / "map_styles.yaml")[style]
    return Recipe(**figures)._replace(cover=[Patches(**each) for each in figures["cover"]])
