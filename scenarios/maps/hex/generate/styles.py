"""What each style of map is made of."""

from typing import NamedTuple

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
    landmarks: tuple[str, ...]
    levels: tuple[float, ...]  # the share of the map at level 1 or more, at level 2 or more...
    hill_span: float
    cover: tuple[Patches, ...]  # the first has first pick
    steepest: int = 1  # levels between neighbours
    river: float = 0  # the chance of one
    river_breadth: float = 0  # the share of its banks that it floods
    ponds: float = 0  # share of the map
    road: str = "road"
    road_spacing: int = 30
    settled: float = 0  # how far buildings spread from a junction
    urban: bool = False  # tall blocks, pavement and parks, or else cottages along the road
    theme: str = "grass"


def _woods(share: float, span: float = 5.5, lie: float = 0) -> Patches:
    return Patches("light woods", share, span, lie, "heavy woods")


RECIPES = {
    MapStyle.GRASSLAND: Recipe(
        ("downs", "plain", "meadows", "common"),
        levels=(0.27, 0.07),
        hill_span=11,
        cover=(_woods(0.13), Patches("rough", 0.03, 4, 0.6), Patches("planted fields", 0.05, 9, -0.8)),
        ponds=0.02,
        settled=1.8,
    ),
    MapStyle.FOREST: Recipe(
        ("forest", "wood", "chase", "wilds"),
        levels=(0.3, 0.08),
        hill_span=13,
        cover=(_woods(0.42, 6.5), Patches("swamp", 0.03, 7, -1), Patches("rough", 0.03, 4, 0.6)),
        river=0.35,
        ponds=0.02,
    ),
    MapStyle.HILLS: Recipe(
        ("heights", "ridge", "fells", "pass"),
        levels=(0.62, 0.38, 0.19, 0.07),
        hill_span=13,
        cover=(_woods(0.14, lie=-0.3), Patches("rough", 0.07, 4, 0.7)),
        river=0.3,
        ponds=0.012,
    ),
    MapStyle.RIVER_VALLEY: Recipe(
        ("crossing", "vale", "bridge", "reach"),
        levels=(0.52, 0.26, 0.08),
        hill_span=12,
        cover=(_woods(0.17), Patches("swamp", 0.035, 6, -1.5), Patches("rough", 0.03, 4, 0.8)),
        river=1,
        river_breadth=0.4,
        road_spacing=17,
        settled=1.8,
    ),
    MapStyle.BADLANDS: Recipe(
        ("breaks", "mesa", "gulch", "wastes"),
        levels=(0.44, 0.35, 0.17, 0.12),
        hill_span=9,
        cover=(
            Patches("rough", 0.14, 3.5, 0.1),
            Patches("sand", 0.13, 8, -1),
            Patches("light woods", 0.025, 3, -0.6),
        ),
        steepest=2,
        road="dirt road",
        theme="desert",
    ),
    MapStyle.TOWN: Recipe(
        ("market", "cross", "junction", "town"),
        levels=(0.2, 0.05),
        hill_span=14,
        cover=(_woods(0.14, 4.5), Patches("planted fields", 0.1, 8, -0.5)),
        river=0.4,
        road_spacing=10,
        settled=6,
        urban=True,
    ),
}
