"""Where a ready-made mission puts its objectives on a table."""

import math
from itertools import product

import shapely

from ....geometry.table.shapes import Point
from ...analysis.missions import Ground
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
