"""Arranging the bases of a unit."""

from collections.abc import Collection

import numpy as np
import shapely

from ....geometry.table.shapes import tidy, vertices_of
from ...maps.table.bases import Place
from ...maps.table.marching import Formation, carried_unit, in_formation
from ...maps.table.pieces import Motion
from .rule_set import WarpathRules
from .rules.battlefield import Ground
from .scenario import footprint_of, width_of
from .unit import WarpathUnit


def marched(
    unit: WarpathUnit, motion: Motion, rules: WarpathRules, only: Collection[int] | None = None
) -> WarpathUnit:
    return carried_unit(unit, footprint_of(unit, rules), motion, only)


def formed(
    unit: WarpathUnit, count: int, formation: Formation, at: complex, facing: float, rules: WarpathRules
) -> WarpathUnit:
    """A line too long to be coherent takes a second rank."""
    return in_formation(unit, footprint_of(unit, rules), count, formation, at, facing, rules.movement.spread)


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
