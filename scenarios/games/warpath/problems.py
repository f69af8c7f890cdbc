"""What is wrong with a scenario on a table."""

import math
from collections.abc import Iterator, Sequence

from ....geometry.table.shapes import Shape, polygons_of, union
from ...analysis.map_problems import piece_problems, shapes_of
from ...analysis.problems import PlanChecker, Problem
from ...maps.table.bridges import areas_of
from ...maps.table.map import PieceKind, TableObjective, TableZone
from ...maps.table.scenario import Place
from ...model.lengths import Phrase
from ...model.reason import listed
from .rules.battlefield import TOUCHING, Battlefield, battlefield
from .rules.movement import unlimited_mover
from .rules.placing import faults
from .scenario import WarpathScenario, bodies_of, size_of, speed_of, width_of
from .unit import Token, WarpathUnit
from .unplayed import near_misses


def warpath_problems(scenario: WarpathScenario) -> Iterator[Problem]:
    field = battlefield(scenario)
    for unit in scenario.units():
        for fault in faults(field, unit) if unit.is_placed else ():
            yield Problem(Phrase(f"{unit.name} ", fault.text), True, fault.where, unit.name)
        for slip in near_misses(unit, unit.weapons):
            yield Problem(slip, False, (), unit.name)
        if unit.pinned and unit.token not in (None, Token.ADVANCE):
            yield Problem(f"{unit.name} is pinned, and must take the advance token", False, (), unit.name)
    yield from piece_problems(scenario.map)
    yield from _roads_through_marsh(field)
    yield from _PlanChecker(scenario).problems()


def _roads_through_marsh(field: Battlefield) -> Iterator[Problem]:
    """A road is drawn over a marsh as it is over a river, but there it makes no bridge."""
    roads = union(areas_of(field.scenario.map.pieces, PieceKind.ROAD))
    for number, ground in enumerate(field.grounds):
        if ground.kind is not PieceKind.MARSH or not ground.rules.closed:
            continue
        if len(polygons_of(ground.area.difference(roads))) > len(polygons_of(ground.area)):
            closed = listed(ground.rules.closed)
            text = f"A road crosses the {ground.piece.title}, which is closed to {closed} even on the road"
            yield Problem(text, False, (ground.area,), keys=("table", "pieces", number))


class _PlanChecker(PlanChecker[WarpathUnit, TableZone, TableObjective]):
    scenario: WarpathScenario

    def places(self, thing: TableZone | TableObjective | WarpathUnit) -> tuple[Shape, ...]:
        if isinstance(thing, WarpathUnit):
            return tuple(body.shape for body in bodies_of(thing, self.scenario.rules))
        return shapes_of(self.scenario.map, thing)

    def _area(self, things: Sequence[TableZone | TableObjective | WarpathUnit]) -> Shape:
        return union(shape for thing in things for shape in self.places(thing))

    def is_inside(self, unit: WarpathUnit, zones: Sequence[TableZone]) -> bool:
        return self._area(zones).buffer(TOUCHING).covers(self._area([unit]))

    def can_leave(self, unit: WarpathUnit, zones: Sequence[TableZone]) -> bool:
        zone = self._area(zones)
        reachable = unlimited_mover(battlefield(self.scenario), unit).open_ground()
        if reachable.is_empty or not speed_of(unit, self.scenario.rules)[1]:
            return True
        return zone.covers(self.scenario.map.area) or not zone.covers(reachable)

    def shortage(self, units: Sequence[WarpathUnit], zones: Sequence[TableZone]) -> str:
        needed = sum(unit.base_count * math.prod(size_of(unit, self.scenario.rules)) for unit in units)
        room = self._area(zones).area
        return f"its bases need {needed:.0f} square inches, and have {room:.0f}" if needed > room else ""

    def _starts(self, unit: WarpathUnit, zones: Sequence[TableZone]) -> Iterator[WarpathUnit]:
        """One base of it in each stretch of its zones that closed terrain parts from the rest."""
        grounds = battlefield(self.scenario).grounds
        closed = union(ground.area for ground in grounds if unit.type in ground.rules.closed)
        radius = width_of(unit, self.scenario.rules) / 2
        for part in polygons_of(self._area(zones).difference(closed.buffer(radius))):
            yield unit.replace(bases=(Place(*part.representative_point().coords[0]),))

    def can_reach(
        self, unit: WarpathUnit, zones: Sequence[TableZone], goal: TableZone | TableObjective
    ) -> bool:
        if not unit.is_placed:
            return not zones or any(self.can_reach(each, zones, goal) for each in self._starts(unit, zones))
        reachable = unlimited_mover(battlefield(self.scenario), unit).open_ground()
        radius = width_of(unit, self.scenario.rules) / 2
        return reachable.is_empty or reachable.distance(self._area([goal])) <= radius
