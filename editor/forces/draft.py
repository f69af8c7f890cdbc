"""A scenario whose forces are being built in a dialog."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from PySide6.QtCore import QObject, Signal

from ...scenarios.forces.balance import Proposal
from ...scenarios.forces.groups import Formation, joining
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.scenario import MAX_UNITS
from ...scenarios.model.unit import Unit
from ..workbench.document import S


@dataclass(frozen=True)
class _Step(Generic[S]):
    scenario: S
    new: frozenset[str]
    drawn: frozenset[str]


class ForceDraft(QObject, Generic[S]):
    changed = Signal()

    def __init__(self, scenario: S) -> None:
        super().__init__()
        self._steps = [_Step(scenario, frozenset(), frozenset())]

    @property
    def scenario(self) -> S:
        return self._steps[-1].scenario

    @property
    def new(self) -> frozenset[str]:
        """The names of the units that joined here, and so have yet to be deployed."""
        return self._steps[-1].new

    def drawn(self, side: int) -> list[str]:
        """The names of the units that Fill drew and that the user has left as they were."""
        return [unit.name for unit in self.scenario.sides[side].units if unit.name in self._steps[-1].drawn]

    @property
    def can_undo(self) -> bool:
        return len(self._steps) > 1

    def undo(self) -> None:
        if self.can_undo:
            self._steps.pop()
            self.changed.emit()

    def edit(self, scenario: S, new: Iterable[str] = (), drawn: Iterable[str] = ()) -> None:
        """`new` and `drawn` name more such units."""
        last = self._steps[-1]
        if scenario != last.scenario:
            names = {unit.name for unit in scenario.units()}
            untouched = frozenset(
                name for name in last.drawn if scenario.find(name) is last.scenario.find(name)
            )
            self._steps.append(_Step(scenario, last.new.union(new) & names, untouched.union(drawn)))
            self.changed.emit()

    def amend(self, scenario: S) -> None:
        """As part of the last step."""
        self._steps[-1] = _Step(scenario, self.new, self._steps[-1].drawn)
        self.changed.emit()

    def enlist(
        self, side: int, units: Sequence[Unit], formation: Formation, is_drawn: bool = False
    ) -> list[str]:
        """Adds units, and gives the names that they get. Drawn ones take the place of the last that were."""
        scenario, names = self.without(self.drawn(side)) if is_drawn else self.scenario, []
        if len(scenario.sides[side].units) + len(units) > MAX_UNITS:
            raise ScenarioError(f"a side has at most {MAX_UNITS:,} units")
        for unit in units:
            names.append(scenario.free_name(unit.name))
            joined = joining(scenario.sides[side].units, unit.replace(name=names[-1]), formation)
            scenario = scenario.plus_unit(side, joined)
        self.edit(scenario, names, names if is_drawn else ())
        return names

    def change(self, name: str, unit: Unit) -> None:
        self.edit(self.scenario.with_unit(name, unit), [unit.name] if name in self.new else ())

    def apply(self, proposal: Proposal[S]) -> None:
        self.edit(
            proposal.scenario, [each.new.name for each in proposal.changes if each.old.name in self.new]
        )

    def without(self, names: Sequence[str]) -> S:
        scenario = self.scenario
        for name in names:
            scenario = scenario.with_unit(name, None)
        return scenario
