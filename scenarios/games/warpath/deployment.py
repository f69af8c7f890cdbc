"""Finds room for units in their deployment zones."""

import cmath
import math
from collections.abc import Callable, Container, Iterator

import numpy as np
import shapely

from ....geometry.table.shapes import NOTHING, Shape, union
from ...maps.table.marching import Formation
from ...maps.table.terrain import PieceKind
from .formations import formed
from .rules.battlefield import battlefield, footprint
from .rules.placing import faults
from .scenario import WarpathScenario, bodies_of, width_of
from .unit import WarpathUnit

_PITCH = 2  # inches between the places that are tried for a unit
_APART = 1.5  # inches between units, where the zone has the room


def zone_of(scenario: WarpathScenario, side: str) -> Shape:
    """All of a side's deployment zones. Empty if it has none."""
    return union(map(scenario.map.region, scenario.deployment_zones(side)))


def _ground_of(scenario: WarpathScenario, unit: WarpathUnit) -> Shape:
    return footprint(bodies_of(unit, scenario.rules))


def is_inside(scenario: WarpathScenario, unit: WarpathUnit, zone: Shape) -> bool:
    return zone.covers(_ground_of(scenario, unit))


def facing_inward(scenario: WarpathScenario, zone: Shape) -> int:
    """From a zone towards the middle of the table, in degrees clockwise from the right."""
    inward = complex(*scenario.map.extent) / 2 - complex(*zone.centroid.coords[0])
    return round(math.degrees(cmath.phase(inward))) % 360


def standings(
    scenario: WarpathScenario,
    unit: WarpathUnit,
    zone: Shape,
    near: complex,
    pitch: float = _PITCH,
    taken: Shape = NOTHING,
) -> Iterator[WarpathUnit]:
    """The unit at each legal place in a zone, nearest first, in ranks that face the middle of the table."""
    field, facing = battlefield(scenario), facing_inward(scenario, zone)
    left, top, right, bottom = map(round, zone.bounds)
    spots = np.add.outer(np.arange(left, right, pitch), 1j * np.arange(top, bottom, pitch)).ravel()
    # Judging a place is slow, so those that leave some base no room are dropped first, all at once.
    barred = union([taken, *(g.area for g in field.grounds if unit.type in g.rules.closed)])
    room = zone.difference(barred).buffer(-0.95 * width_of(unit, scenario.rules) / 2)
    for x, y, _ in formed(unit, unit.base_count, Formation.RANKS, 0, facing, scenario.rules).bases:
        spots = spots[shapely.intersects_xy(room, np.real(spots) + x, np.imag(spots) + y)]
    # Infantry may stand in a river, but that is the last place to start.
    closed = union(
        g.area for g in field.grounds if g.rules.closed and g.kind is not PieceKind.BUILDING
    ).buffer(_PITCH)

    def rank(spot: complex) -> tuple[bool, float]:
        return closed.contains(shapely.Point(spot.real, spot.imag)), abs(spot - near)

    for spot in sorted(spots.tolist(), key=rank):
        placed = formed(unit, unit.base_count, Formation.RANKS, spot, facing, scenario.rules)
        ground = _ground_of(scenario, placed)
        if zone.covers(ground) and not taken.intersects(ground) and not any(faults(field, placed)):
            yield placed


def room_for(
    scenario: WarpathScenario,
    unit: WarpathUnit,
    zone: Shape,
    allows: Callable[[WarpathUnit], bool] = lambda _: True,
) -> WarpathUnit | None:
    """Clear of every other unit, even one that arrives later."""
    taken = union(_ground_of(scenario, other) for other in scenario.units())
    middle = complex(*zone.representative_point().coords[0])
    for gap, pitch in ((_APART, _PITCH), (0.1, _PITCH / 4)):
        found = standings(scenario, unit, zone, middle, pitch, taken.buffer(gap))
        if placed := next(filter(allows, found), None):
            return placed
    return None


def all_deployed(scenario: WarpathScenario, only: Container[str] | None = None) -> WarpathScenario:
    """Each unit without a place goes near the middle of its side's zone, or waits on if that has no room.

    `only` names the units to deploy, where others are to go on waiting.
    """
    for side in scenario.sides:
        zone = zone_of(scenario, side.name)
        waiting = [unit for unit in side.units if not unit.is_placed and (only is None or unit.name in only)]
        for unit in () if zone.is_empty else waiting:
            if placed := room_for(scenario, unit, zone):
                scenario = scenario.with_unit(unit.name, placed)
    return scenario
