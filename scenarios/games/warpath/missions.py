"""Where a ready-made mission puts its objectives and units on a table."""

import cmath
import math
from collections.abc import Mapping
from itertools import product

import shapely

from ....geometry.table.shapes import Point, Shape, union
from ...analysis.missions import Ground
from ...maps.table.map import PieceKind
from .formations import Formation, formed, middle_of
from .rules.battlefield import battlefield, footprint
from .rules.placing import faults
from .scenario import WarpathScenario, bodies_of, speed_of
from .unit import WarpathUnit

_FURTHEST = 12  # inches that an objective strays to find open ground
_CLEARANCE = 1  # inches from ground that is closed to anyone
_PITCH = 2  # inches between the places that are tried for a unit


class WarpathGround(Ground[WarpathScenario, WarpathUnit]):
    USUAL_PACE = 10

    def pace(self, scenario: WarpathScenario, unit: WarpathUnit) -> float:
        return speed_of(unit, scenario.rules)[1]

    def open_place(self, scenario: WarpathScenario, near: Point) -> Point:
        closed = [ground.area for ground in battlefield(scenario).grounds if ground.rules.closed]
        x, y = round(near[0]), round(near[1])
        offsets = sorted(product(range(-_FURTHEST, _FURTHEST + 1), repeat=2), key=lambda by: math.hypot(*by))
        for spot in (shapely.Point(x + east, y + south) for east, south in offsets):
            if scenario.map.area.contains(spot) and all(area.distance(spot) >= _CLEARANCE for area in closed):
                return spot.x, spot.y
        return near

    def redeployed(self, scenario: WarpathScenario, posts: Mapping[str, Point]) -> WarpathScenario:
        for side in scenario.sides:
            zone = union(map(scenario.map.region, scenario.deployment_zones(side.name)))
            for unit in () if zone.is_empty else filter(self.can_be_moved, side.units):
                if unit.name in posts or not _is_inside(scenario, unit, zone):
                    near = complex(*posts[unit.name]) if unit.name in posts else middle_of(unit)
                    scenario = scenario.with_unit(unit.name, _deployed(scenario, unit, zone, near))
        return scenario


def _is_inside(scenario: WarpathScenario, unit: WarpathUnit, zone: Shape) -> bool:
    return zone.covers(footprint(bodies_of(unit, scenario.rules)))


def _deployed(scenario: WarpathScenario, unit: WarpathUnit, zone: Shape, near: complex) -> WarpathUnit:
    """In ranks that face the middle of the table. It stays where it is if the zone has no room."""
    field, inward = (
        battlefield(scenario),
        complex(*scenario.map.extent) / 2 - complex(*zone.centroid.coords[0]),
    )
    facing = round(math.degrees(cmath.phase(inward))) % 360
    left, top, right, bottom = map(round, zone.bounds)
    spots = (complex(x, y) for x, y in product(range(left, right, _PITCH), range(top, bottom, _PITCH)))
    # Infantry may stand in a river, but that is the last place to start.
    closed = union(
        g.area for g in field.grounds if g.rules.closed and g.kind is not PieceKind.BUILDING
    ).buffer(_PITCH)

    def rank(spot: complex) -> tuple[bool, float]:
        return closed.contains(shapely.Point(spot.real, spot.imag)), abs(spot - near)

    for spot in sorted(spots, key=rank):
        placed = formed(unit, len(unit.bases), Formation.RANKS, spot, facing, scenario.rules)
        if _is_inside(scenario, placed, zone) and not any(faults(field, placed)):
            return placed
    return unit
