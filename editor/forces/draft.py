"""A scenario whose forces are being built in a dialog."""

from collections.abc import Sequence
from typing import Generic

from PySide6.QtCore import QObject, Signal

from ...scenarios.forces.balance import Proposal
from ...scenarios.forces.groups import Formation, joining
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.scenario import MAX_UNITS, Unit
from ..workbench.document import S


class ForceDraft(QObject, Generic[S]):
    changed = Signal()

    def __init__(self, scenario: S) -> None:
        super().__init__()
        self.scenario = scenario
        # The names of the units that joined here, and so have yet to be deployed.
        self.new: frozenset[str] = frozenset()
        self._earlier: list[tuple[S, frozenset[str]]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def edit(self, scenario: S, new: frozenset[str] | None = None) -> None:
        if scenario != self.scenario:
            self._earlier.append((self.scenario, self.new))
            self.amend(scenario, new)

    def amend(self, scenario: S, new: frozenset[str] | None = None) -> None:
        """As part of the last step."""
        self.scenario = scenario
        self.new = (self.new if new is None else new) & {unit.name for unit in scenario.units()}
        self.changed.emit()

    def undo(self) -> None:
        if self._earlier:
            self.amend(*self._earlier.pop())

    def enlist(self, side: int, units: list[tuple[Unit, Formation]], scenario: S | None = None) -> list[str]:
        """Adds units, to another scenario if one is given, and gives the names that they get."""
        scenario, names = scenario or self.scenario, []
        if len(scenario.sides[side].units) + len(units) > MAX_UNITS:
            raise ScenarioError(f"a side has at most {MAX_UNITS:,} units")
        for unit, formation in units:
            names.append(scenario.free_name(unit.name))
            joined = joining(scenario.sides[side].units, unit.replace(name=names[-1]), formation)
            scenario = scenario.plus_unit(side, joined)
        self.edit(scenario, self.new.union(names))
        return names

    def change(self, name: str, unit: Unit) -> None:
        self.edit(
            self.scenario.with_unit(name, unit), self.new | {unit.name} if name in self.new else self.new
        )

    def apply(self, proposal: Proposal[S]) -> None:
        renamed = (change.new.name for change in proposal.changes if change.old.name in self.new)
        self.edit(proposal.scenario, self.new.union(renamed))

    def without(self, names: Sequence[str]) -> S:
        scenario = self.scenario
        for name in filter(scenario.find, names):
            scenario = scenario.with_unit(name, None)
        return scenario
