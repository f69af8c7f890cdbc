"""A game of Warpath on a table, and the figures that its rule set gives each unit."""

from typing import ClassVar

from ....geometry.table.shapes import Body, Point
from ...maps.table.bases import Footprint
from ...maps.table.scenario import TableScenario
from ...maps.table.terrain import Piece
from .rule_set import WarpathRules
from .unit import UnitType, WarpathUnit


def footprint_of(unit: WarpathUnit, rules: WarpathRules) -> Footprint:
    usual = rules.types[unit.type]
    hull = unit.hull or (usual.hull if usual.uses_hull and not unit.base else None)
    return Footprint.of(unit.base or usual.base, hull)


def width_of(unit: WarpathUnit, rules: WarpathRules) -> float:
    return min(size_of(unit, rules))


def size_of(unit: WarpathUnit, rules: WarpathRules) -> Point:
    """The length and width of one base."""
    return footprint_of(unit, rules).size


def height_of(unit: WarpathUnit, rules: WarpathRules) -> float:
    return rules.types[unit.type].height if unit.height is None else unit.height


def speed_of(unit: WarpathUnit, rules: WarpathRules) -> tuple[float, float]:
    return unit.speed or rules.types[unit.type].speed


def bodies_of(unit: WarpathUnit, rules: WarpathRules) -> tuple[Body, ...]:
    return tuple(map(footprint_of(unit, rules).body_at, unit.bases))


class WarpathScenario(TableScenario[WarpathUnit, WarpathRules]):
    UNIT: ClassVar = WarpathUnit
    RULES: ClassVar = WarpathRules

    def is_present(self, unit: WarpathUnit) -> bool:
        """No rule knows of a unit that is yet to be deployed."""
        return unit.arrives == 1 and unit.is_placed

    def height_of(self, piece: Piece) -> float:
        return self.rules.height_of(piece)

    def bodies_of(self, unit: WarpathUnit) -> tuple[Body, ...]:
        return bodies_of(unit, self.rules)

    def footprint_of(self, unit: WarpathUnit) -> Footprint:
        return footprint_of(unit, self.rules)

    def blocks_sight(self, piece: Piece) -> bool:
        return 0 < self.height_of(piece) >= self.rules.types[UnitType.INFANTRY].height

    def blocks_movement(self, piece: Piece) -> bool:
        return set(self.rules.for_piece(piece).closed) == set(UnitType)
