"""Where a ready-made mission puts its objectives on an open table. Its units stay where they are."""

from ....geometry.table.shapes import Point
from ...analysis.missions import Ground
from ...maps.table.arranging import clear_spot
from .scenario import OpenScenario, OpenUnit


class OpenGround(Ground[OpenScenario, OpenUnit]):
    USUAL_PACE = 8

    def pace(self, scenario: OpenScenario, unit: OpenUnit) -> float:
        return scenario.move_of(unit)

    def open_place(self, scenario: OpenScenario, near: Point) -> Point:
        closed = [piece.area for piece in scenario.map.pieces if scenario.blocks_movement(piece)]
        return clear_spot(scenario.map, closed, near)
