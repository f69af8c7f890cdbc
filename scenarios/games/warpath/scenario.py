"""A game of Warpath on a table, and the figures that its rule set gives each unit."""

from typing import ClassVar

from ....geometry.table.shapes import Body, Point, rectangle
from ...maps.table.map import Piece
from ...maps.table.scenario import Footprint, Place, TableScenario
from ...model.cache import cached
from .rule_set import WarpathRules
from .unit import UnitType, WarpathUnit


def hull_of(unit: WarpathUnit, rules: WarpathRules) -> Point | None:
    usual = rules.types[unit.type]
    return unit.hull or (usual.hull if usual.uses_hull and not unit.base else None)


def width_of(unit: WarpathUnit, rules: WarpathRules) -> float:
    hull = hull_of(unit, rules)
    return min(hull) if hull else unit.base or rules.types[unit.type].base


def size_of(unit: WarpathUnit, rules: WarpathRules) -> Point:
    """The length and width of one base."""
    return hull_of(unit, rules) or (width_of(unit, rules), width_of(unit, rules))


def height_of(unit: WarpathUnit, rules: WarpathRules) -> float:
    return rules.types[unit.type].height if unit.height is None else unit.height


def speed_of(unit: WarpathUnit, rules: WarpathRules) -> tuple[float, float]:
    return unit.speed or rules.types[unit.type].speed


@cached(16384)
def _body(place: Place, hull: Point | None, width: float) -> Body:
    return Body(rectangle(place[:2], hull, place.angle)) if hull else Body.disc(place[:2], width / 2)


def bodies_of(unit: WarpathUnit, rules: WarpathRules) -> tuple[Body, ...]:
    hull, width = hull_of(unit, rules), width_of(unit, rules)
    return tuple(_body(place, hull, width) for place in unit.bases)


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
        return Footprint(size_of(unit, self.rules), hull_of(unit, self.rules) is None)

    def blocks_sight(self, piece: Piece) -> bool:
        return 0 < self.height_of(piece) >= self.rules.types[UnitType.INFANTRY].height

    def blocks_movement(self, piece: Piece) -> bool:
        return set(self.rules.for_piece(piece).closed) == set(UnitType)
