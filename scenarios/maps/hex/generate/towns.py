"""Buildings, which gather where roads meet."""

from collections import Counter
from itertools import chain

import numpy as np

from .....geometry.arrays import Floats
from .....geometry.hex.lattice import Hex
from ..map import Mask, hexes_where
from .land import Land
from .styles import Recipe

_STRENGTHS = ("light", "medium", "medium", "heavy", "heavy")  # by height
_LARGEST = 4  # hexes in a building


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
        room = [
            at
            for at in hexes[-1].neighbours()
            if at in land and plots[at] and at not in hexes and land.levels[at] == land.levels[first]
        ]
        if room:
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
