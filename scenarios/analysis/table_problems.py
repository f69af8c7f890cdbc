"""What is wrong with a scenario on a table."""

from collections.abc import Iterator

from ..model.table_scenario import TableScenario
from ..model.table_unit import Token
from ..rules.warpath.battlefield import battlefield
from ..rules.warpath.placing import faults
from .problem import Problem


def table_problems(scenario: TableScenario) -> Iterator[Problem]:
    field = battlefield(scenario)
    for unit in scenario.units():
        for fault in faults(field, unit):
            yield Problem(f"{unit.name} {fault.text}", True, fault.where, unit.name)
        if unit.pinned and unit.token not in (None, Token.ADVANCE):
            yield Problem(f"{unit.name} is pinned, and must take the advance token", False, (), unit.name)
    for number, piece in enumerate(scenario.table.pieces):
        if piece.crosses_itself:
            text = f"The outline of the {piece.title} crosses itself; all that it encloses counts as inside"
            yield Problem(text, False, (piece.area,), keys=("table", "pieces", number))
