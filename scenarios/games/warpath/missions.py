"""Where a ready-made mission puts its objectives and units on a table."""

import math
from collections.abc import Mapping
from itertools import product

import shapely

from ....geometry.table.shapes import Point
from ...analysis.missions import Ground
from .deployment import is_inside, standings, zone_of
from .formations import middle_of
from .rules.battlefield import battlefield
from .scenario import WarpathScenario, speed_of
from .unit import WarpathUnit

_FURTHEST = 12  # inches that an objective strays to find open ground
_CLEARANCE = 1  # inches from ground that is closed to anyone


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
        """A unit stays where it is if its zone has no room. One that is not deployed is left to its player."""
        for side in scenario.sides:
            zone = zone_of(scenario, side.name)
            for unit in () if zone.is_empty else filter(self.can_be_moved, side.units):
                if unit.name in posts or (unit.is_placed and not is_inside(scenario, unit, zone)):
                    near = complex(*posts[unit.name]) if unit.name in posts else middle_of(unit)
                    placed = next(standings(scenario, unit, zone, near), unit)
                    scenario = scenario.with_unit(unit.name, placed)
        return scenario
