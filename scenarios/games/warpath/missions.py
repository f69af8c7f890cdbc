"""Where a ready-made mission puts its objectives and units on a table."""

from collections.abc import Mapping

from ....geometry.table.shapes import Point
from ...analysis.missions import Ground
from ...maps.table.arranging import clear_spot
from ...maps.table.marching import middle_of
from .deployment import is_inside, standings, zone_of
from .rules.battlefield import battlefield
from .scenario import WarpathScenario, speed_of
from .unit import WarpathUnit


class WarpathGround(Ground[WarpathScenario, WarpathUnit]):
    USUAL_PACE = 10

    def pace(self, scenario: WarpathScenario, unit: WarpathUnit) -> float:
        return speed_of(unit, scenario.rules)[1]

    def open_place(self, scenario: WarpathScenario, near: Point) -> Point:
        closed = [ground.area for ground in battlefield(scenario).grounds if ground.rules.closed]
        return clear_spot(scenario.map, closed, near)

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
