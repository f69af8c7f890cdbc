"""Hills, the water that lies between them, and the woods and rough ground that cover them."""

from collections.abc import Iterable

import numpy as np

from .....geometry.arrays import Floats
from .....geometry.hex.lattice import Hex
from .land import Land, central_route, ranked, route
from .styles import Patches, Recipe

_VALLEY = 6  # hexes from a river to where the ground no longer falls toward it


def shape_land(land: Land, recipe: Recipe, has_river: bool) -> Floats:
    """Sets levels and depths. Gives the lie of the land, from 0 at its lowest to 1 at its highest."""
    lie = land.noise(recipe.hill_span)
    course = _course(land, lie) if has_river else []
    # A river that a half turn leaves as it is can have no upper end.
    upper = [] if land.symmetric else course[: round(len(course) * land.dice.uniform(0.15, 0.3))]
    if course:
        valley, uplands = (land.steps_from(land.mask(part), _VALLEY) / _VALLEY for part in (course, upper))
        lie = ranked(lie + 0.9 * valley - 0.45 * uplands)
    land.levels = np.digitize(lie, [1 - share for share in recipe.levels])
    # A pit or a pimple of one hex is only clutter.
    beside = land.around(land.levels)
    land.levels = land.levels.clip(beside.min(axis=0), beside.max(axis=0))
    if course:
        _run_river(land, upper, course[len(upper) :], recipe.river_breadth)
    _fill_ponds(land, lie, recipe.ponds)
    land.ease_slopes(recipe.steepest)
    return lie


def _course(land: Land, lie: Floats) -> list[Hex]:
    """From source to mouth, across the short way, so that it lies between the two ends of the map."""

    def price(_: Hex, to: Hex) -> float:
        return 0.6 + lie.item(to)

    axis = 1 - land.long_axis
    if land.symmetric:
        return central_route(land, axis, 4, price)
    course = route(land, axis, land.dice.uniform(0.4, 0.6), 4, price)
    return course if lie[course[0]] >= lie[course[-1]] else course[::-1]


def _run_river(land: Land, upper: list[Hex], lower: list[Hex], breadth: float) -> None:
    """The upper reach is at level 1, and drops to the lower by rapids."""
    high, low = land.mask(upper), land.mask(lower)
    near_high = land.steps_from(high, 4) < 1.5 + 2.5 * land.noise(6)
    shore = land.around(low).any(axis=0) & ~low & ~near_high
    spill = shore & (ranked(np.where(shore, land.noise(8), -1)) >= 1 - breadth * shore.mean())
    water = high | low | spill
    land.levels[near_high] = np.maximum(land.levels[near_high], 1)  # banks to hold it in
    land.levels[water] = high[water]
    land.depths[water] = 1
    land.depths[low & land.around(water).all(axis=0)] = 2
    if upper:
        land.words[lower[0]] = "rapids"


def _fill_ponds(land: Land, lie: Floats, share: float) -> None:
    hollow = (ranked(lie + 0.5 * land.noise(7)) < share) & (land.levels == 0) & (land.depths == 0)
    hollow &= land.around(hollow).sum(axis=0) >= 2
    land.depths[hollow] = 1
    land.depths[hollow & land.around(hollow).all(axis=0)] = 2


def spread_cover(land: Land, lie: Floats, cover: Iterable[Patches], density: float) -> None:
    for patches in cover:
        free = (land.words == "") & (land.depths == 0)
        liking = land.noise(patches.span) + 0.2 * land.noise(2) + patches.lie * lie
        thickness = ranked(np.where(free, liking, -np.inf))
        share = min(0.9, patches.share * density)
        land.words[free & (thickness >= 1 - share)] = patches.words
        if patches.core:
            # Broken up, since a solid block of heavy woods is a place where no one can fight.
            core = ranked(np.where(free & (thickness >= 1 - share), liking + 0.4 * land.noise(2), -np.inf))
            land.words[free & (core >= 1 - share / 3)] = patches.core
