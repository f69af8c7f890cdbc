"""Where roads run, and the cuttings that let a wheeled vehicle follow them."""

from functools import partial
from itertools import pairwise

from .....geometry.hex.lattice import Hex
from .land import Land
from .routes import central_route, off_the_edges, route
from .styles import Recipe

_MOST = 12  # roads each way
_CLEARING = {"": 0, "sand": 0.3, "planted fields": 0.8, "heavy woods": 2, "swamp": 3, "rapids": 30}
_BRIDGING = 9


def plan_roads(land: Land, recipe: Recipe, has_river: bool) -> list[list[Hex]]:
    """Chains from beyond one edge to beyond the opposite one. The ground under them is cleared and graded."""
    roads: list[list[Hex]] = []
    paved: set[Hex] = set()
    price = partial(_price, land, paved)
    spacing = recipe.road_spacing
    bend = min(3, spacing / 8)
    for axis in (land.long_axis, 1 - land.long_axis):
        for place in _places(land, axis, spacing, has_river):
            if land.symmetric and place == 0.5:
                found = [off_the_edges(central_route(land, axis, bend, price), axis)]
            else:
                stray = land.dice.uniform(-1, 1) * min(0.12, spacing / 7 / land.size[1 - axis])
                found = land.with_twin(off_the_edges(route(land, axis, place + stray, bend, price), axis))
            roads += found
            paved.update(at for road in found for at in road[1:-1])
    land.words[land.mask(paved)] = ""
    _grade(land, roads, recipe.steepest)
    return roads


def _places(land: Land, axis: int, spacing: int, has_river: bool) -> list[float]:
    """How far across the map each road is. Twins are left out."""
    count = min(_MOST, round(land.size[1 - axis] / spacing))
    if axis == land.long_axis:
        count = max(1, count)
    places = [(number + 0.5) / count for number in range(count)]
    if count > 1:
        places = [0.5 + (place - 0.5) * 0.85 for place in places]  # what matters should not be at the edge
    if has_river and axis != land.long_axis:
        places = [place for place in places if abs(place - 0.5) * land.size[1 - axis] > 4.5]
    return [place for place in places if place <= 0.5 or not land.symmetric]


def _price(land: Land, paved: set[Hex], at: Hex, to: Hex) -> float:
    if to in paved:
        return 0.8
    climb = abs(land.levels.item(to) - land.levels.item(at))
    going = _CLEARING.get(land.words.item(to), 1) + _BRIDGING * land.depths.item(to)
    return 1 + going + 1.5 * climb**2 + 0.5 * land.levels.item(to)  # so it looks for a pass


def _grade(land: Land, roads: list[list[Hex]], steepest: int) -> None:
    """A vehicle climbs one level at a time."""
    steps = [step for road in roads for pair in pairwise(road[1:-1]) for step in (pair, pair[::-1])]
    for at, to in steps:
        if land.depths[to]:  # a deck is level with the higher bank, and must be in reach of the lower
            land.levels[at] = min(land.levels[at], 1)
    land.ease_slopes(steepest)
    while steep := [(at, to) for at, to in steps if land.levels[at] > land.levels[to] + 1]:
        for at, to in steep:
            land.levels[at] = min(land.levels[at], land.levels[to] + 1)
        land.ease_slopes(steepest)
