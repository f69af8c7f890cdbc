"""Where roads run, with the cuttings that a wheeled vehicle needs, and the buildings where they meet."""

from collections import Counter
from functools import partial
from itertools import chain, pairwise

import numpy as np

from .....geometry.arrays import Floats
from .....geometry.hex.lattice import Hex
from ..map import Mask, hexes_where
from .land import Land, central_route, off_the_edges, route
from .styles import Recipe

_MOST = 12  # roads each way
_CLEARING = {"": 0, "sand": 0.3, "planted fields": 0.8, "heavy woods": 2, "swamp": 3, "rapids": 30}
_BRIDGING = 9
_STRENGTHS = ("light", "medium", "medium", "heavy", "heavy")  # by height
_LARGEST = 4  # hexes in a building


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
    clearing = _CLEARING.get(land.words.item(to), 1) + _BRIDGING * land.depths.item(to)
    return 1 + clearing + 1.5 * climb**2 + 0.5 * land.levels.item(to)  # so it looks for a pass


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


def settle(land: Land, roads: list[list[Hex]], recipe: Recipe, density: float) -> None:
    if not recipe.settled:
        return
    paved = land.mask(chain(*roads))
    from_road = land.steps_from(paved, 5)
    bustle = _bustle(land, _hubs(land, roads), recipe)
    plots = (bustle > 0) & ~paved & (land.depths == 0) & (from_road <= (4 if recipe.urban else 1))
    if recipe.urban:
        parks = plots & (land.noise(6) > 0.9)
        land.words[parks] = "light woods"
        plots &= ~parks
        land.words[plots & (bustle > 0.25)] = ""
        land.words[(plots | paved) & (land.depths == 0) & (bustle > 0.45)] = "pavement"
    if land.symmetric:
        plots[land.size[0] // 2 :] = False  # the twins fill that half
    sites = hexes_where(plots)
    land.dice.shuffle(sites)
    for at in sorted(sites, key=from_road.item):
        if plots[at] and land.dice.random() < density * (0.3 + 0.5 * bustle[at]):
            _build(land, at, plots, bustle[at] * (len(_STRENGTHS) if recipe.urban else 2))


def _bustle(land: Land, hubs: Mask, recipe: Recipe) -> Floats:
    """1 in the heart of a town, and 0 or less outside it."""
    steps = land.steps_from(hubs, int(recipe.settled) + 3)
    bustle = 1 - (steps - 2 * land.noise(6)) / recipe.settled
    if recipe.urban:  # open country at the edges leaves room to deploy
        x, y = (2 * np.arange(side) - (side - 1) for side in land.size)
        outward = np.hypot(x[:, None] / land.size[0], y / land.size[1])
        bustle = np.minimum(bustle + 0.25, 1.3 * (1 - outward) + 0.2 * land.noise(8) - 0.1)
    return bustle.clip(max=1).round(6)


def _hubs(land: Land, roads: list[list[Hex]]) -> Mask:
    """Junctions and bridges; or on a map without any, halfway along each road."""
    used = Counter(at for road in roads for at in road[1:-1])
    hubs = land.mask(at for at, count in used.items() if count > 1 or land.depths[at])
    if not hubs.any():
        hubs = land.mask(road[len(road) // 2] for road in roads)
    return hubs | np.flip(hubs) if land.symmetric else hubs


def _build(land: Land, first: Hex, plots: Mask, tallest: float) -> None:
    dice, hexes = land.dice, [first]
    height = max(1, round(tallest * dice.uniform(0.4, 1)))
    for _ in range(dice.randrange(min(_LARGEST, height + (tallest > 2)))):
        free = [at for at in hexes[-1].neighbours() if at in land and plots[at] and at not in hexes]
        if room := [at for at in free if land.levels[at] == land.levels[first]]:
            hexes.append(dice.choice(room))
    for at in hexes:
        plots[at] = False
        for beside in at.neighbours():
            if beside in land and dice.random() < 0.45:  # alleys and yards
                plots[beside] = False
    for building in land.with_twin(hexes):
        for at in building:
            joins = " ".join(at.side_toward(other).name for other in building if at.distance(other) == 1)
            yard = ", pavement" if land.words[at] == "pavement" else ""
            land.words[at] = f"{_STRENGTHS[height - 1]} building height {height} {joins}{yard}"
