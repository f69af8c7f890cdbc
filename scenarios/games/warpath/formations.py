"""Arranging the bases of a unit."""

import math
from collections.abc import Collection

import numpy as np
import shapely

from ....geometry.table.shapes import numbers_of, tidy, vertices_of
from ...maps.table.pieces import Motion, heading_after, turning
from ...maps.table.scenario import Place
from ...model.scalars import TextEnum
from .rule_set import WarpathRules
from .rules.battlefield import Ground
from .scenario import footprint_of, size_of, width_of
from .unit import WarpathUnit

_SPACING = 0.3  # inches between bases


class Formation(TextEnum):
    RANKS = "ranks"
    LINE = "line"
    COLUMN = "column"
    BLOCK = "block"


def middle_of(unit: WarpathUnit) -> complex:
    return complex(numbers_of([place[:2] for place in unit.bases]).mean())


def marched(
    unit: WarpathUnit, motion: Motion, rules: WarpathRules, only: Collection[int] | None = None
) -> WarpathUnit:
    """With all its bases moved, or only some. Round bases have no angle to keep."""

    def moved(place: Place) -> Place:
        at = complex(place.x, place.y)
        angle = 0 if footprint_of(unit, rules).is_round else heading_after(motion, at, place.angle)
        return Place(*tidy(motion(at)), angle)

    bases = (moved(place) if only is None or n in only else place for n, place in enumerate(unit.bases))
    return unit.replace(bases=tuple(bases))


def formed(
    unit: WarpathUnit, count: int, formation: Formation, at: complex, facing: float, rules: WarpathRules
) -> WarpathUnit:
    """`facing` is in degrees clockwise from the right. A line too long to be coherent takes a second rank."""
    depth, width = (side + _SPACING for side in size_of(unit, rules))
    widest, deepest = (max(1, int((rules.movement.spread - 0.2) / step) + 1) for step in (width, depth))
    files = {
        Formation.RANKS: count if count <= 3 else math.ceil(count / 2),
        Formation.LINE: count,
        Formation.COLUMN: math.ceil(count / deepest),
        Formation.BLOCK: math.ceil(math.sqrt(count)),
    }[formation]
    ranks = math.ceil(count / min(files, max(widest, math.ceil(math.sqrt(count)))))
    files = math.ceil(count / ranks)
    places = []
    for rank in range(ranks):
        abreast = min(files, count - rank * files)
        for file in range(abreast):
            spot = at + complex(((ranks - 1) / 2 - rank) * depth, (file - (abreast - 1) / 2) * width)
            places.append(Place(spot.real, spot.imag))
    return marched(unit.replace(bases=tuple(places)), turning(facing, at), rules)


def garrisoned(unit: WarpathUnit, building: Ground, rules: WarpathRules) -> WarpathUnit:
    """With its bases packed into a building, from the middle outward."""
    width, count, area = width_of(unit, rules), len(unit.bases), building.area
    inner = area.centroid if area.contains(area.centroid) else area.representative_point()
    middle = complex(*inner.coords[0])
    side = np.diff(vertices_of(shapely.oriented_envelope(area))[:2])[0]
    steps = np.arange(-count, count) + 0.5
    lattice = (steps[:, None] + 1j * steps).ravel() * side / abs(side)
    lattice = lattice[np.argsort(np.abs(lattice).round(6), kind="stable")]
    # The bases close up until they fit, and overlap if they must: inside, only the building's outline counts.
    for pitch in width * 1.05 * 0.85 ** np.arange(30):
        spots = middle + lattice * pitch
        spots = spots[shapely.contains_xy(area.buffer(-0.45 * pitch), spots.real, spots.imag)]
        if len(spots) >= count:
            return unit.replace(bases=tuple(Place(*tidy(spot)) for spot in spots[:count].tolist()))
    return unit
