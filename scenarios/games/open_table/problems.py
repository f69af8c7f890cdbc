"""What is wrong with a scenario on an open table."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from ....geometry.table.shapes import Shape
from ...analysis.map_problems import TablePlanChecker, piece_problems
from ...analysis.problems import Problem
from ...maps.table.map import TableObjective, TableZone
from ...model.reason import Reason, counted
from .battlefield import TOUCHING, Battlefield, battlefield
from .movement import ANYWHERE, Mover
from .scenario import OpenScenario, OpenUnit


def faults(field: Battlefield, unit: OpenUnit) -> Iterator[Reason]:
    """Each text follows the unit's name."""
    scenario, stands = field.scenario, field.stands(unit)
    if off := tuple(stand.body.shape for stand in stands if not field.is_on_table(stand)):
        yield Reason(f"has {counted(len(off), 'base')} not wholly on the table", None, off)
    stuck = dict[str, tuple[Shape, ...]]()
    for stand in stands:
        for ground in field.closed_to(stand):
            text = f"stands in the {ground.piece.title}, which is closed"
            stuck[text] = (*stuck.get(text, ()), stand.body.shape)
    yield from (Reason(text, None, where) for text, where in stuck.items())
    for other in scenario.present() if unit.arrives == 1 else [unit]:
        itself, bodies = other.name == unit.name, scenario.bodies_of(other)
        pairs = combinations(bodies, 2) if itself else product((stand.body for stand in stands), bodies)
        crowded = tuple(
            one.shape
            for one, each in pairs
            if other.elevation == unit.elevation and one.overlaps(each, TOUCHING)
        )
        if crowded:
            yield Reason("has bases that overlap" if itself else f"overlaps {other.name}", None, crowded)


def open_problems(scenario: OpenScenario) -> Iterator[Problem]:
    for unit in scenario.units():
        for fault in faults(battlefield(scenario), unit):
            yield Problem(f"{unit.name} {fault.text}", True, fault.where, unit.name)
    yield from piece_problems(scenario.map)
    yield from _PlanChecker(scenario).problems()


class _PlanChecker(TablePlanChecker[OpenScenario, OpenUnit]):
    """Games differ in what can be climbed, so only what is plainly shut off counts."""

    def _open_ground(self, unit: OpenUnit) -> Shape:
        bare = self.scenario.replace(sides=()).with_pieces(
            piece for piece in self.scenario.map.pieces if piece.impassable
        )
        return Mover(battlefield(bare), unit, horizon=ANYWHERE).open_ground()

    def can_leave(self, unit: OpenUnit, zones: Sequence[TableZone]) -> bool:
        return self._leads_out(self._open_ground(unit), zones)

    def can_reach(self, unit: OpenUnit, zones: Sequence[TableZone], goal: TableZone | TableObjective) -> bool:
        return self._leads_to(self._open_ground(unit), unit, goal)
