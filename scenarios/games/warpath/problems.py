"""What is wrong with a scenario on a table."""

from collections.abc import Iterator, Sequence

from ....geometry.table.shapes import Shape, polygons_of, union
from ...analysis.map_problems import TablePlanChecker, piece_problems
from ...analysis.problems import Problem
from ...maps.table.bases import Place
from ...maps.table.bridges import areas_of
from ...maps.table.map import TableObjective, TableZone
from ...maps.table.terrain import PieceKind
from ...model.lengths import Phrase
from ...model.reason import listed
from .rules.battlefield import Battlefield, battlefield
from .rules.movement import unlimited_mover
from .rules.placing import faults
from .scenario import WarpathScenario, speed_of, width_of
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
            closed = listed([kind.plural for kind in ground.rules.closed])
            text = f"A road crosses the {ground.piece.title}, which is closed to {closed} even on the road"
            yield Problem(text, False, (ground.area,), keys=("table", "pieces", number))


class _PlanChecker(TablePlanChecker[WarpathScenario, WarpathUnit]):
    def _open_ground(self, unit: WarpathUnit) -> Shape:
        return unlimited_mover(battlefield(self.scenario), unit).open_ground()

    def can_leave(self, unit: WarpathUnit, zones: Sequence[TableZone]) -> bool:
        return not speed_of(unit, self.scenario.rules)[1] or self._leads_out(self._open_ground(unit), zones)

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
        return self._leads_to(self._open_ground(unit), unit, goal)
