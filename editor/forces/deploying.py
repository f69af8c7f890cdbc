"""Building forces, and putting waiting units on the map, in any game whose units can wait."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtGui import QAction

from ...scenarios.model.scenario import U
from ..widgets.controls import action
from ..workbench.document import S
from ..workbench.select_tool import SelectTool
from ..workbench.view import Pointer
from ..workbench.workbench import Tool, Workbench


def tell_of_waiting(bench: Workbench) -> None:
    if not all(unit.is_placed for unit in bench.scenario.units()):
        bench.say(
            "Click a unit in Forces to put it on the map, or choose Scenario > Put Waiting Units in Their Zones."
        )


def force_actions(
    bench: Workbench[S],
    ask_forces: Callable[[Workbench[S]], S | None],
    all_deployed: Callable[[S], S],
    tip: str = "Choose units from your MegaMek library or from files",
) -> tuple[QAction, QAction]:
    """Build Forces, and the one that puts waiting units in their zones."""

    def build() -> None:
        if built := ask_forces(bench):
            bench.document.edit("Build forces", built)
            tell_of_waiting(bench)

    def deploy() -> None:
        bench.document.edit("Deploy", all_deployed(bench.document.committed))
        bench.use(SelectTool)
        if waiting := [unit.name for unit in bench.scenario.units() if not unit.is_placed]:
            bench.say(f"No deployment zone has room for {', '.join(waiting[:5])}.")

    return (
        action(bench, "&Import Units and Build Forces…", build, "Ctrl+U", tip=tip),
        action(bench, "Put &Waiting Units in Their Zones", deploy),
    )


class DeployingTool(Tool[S], Generic[S, U]):
    """It is in use while a unit that has no place is selected. A game's own drafts the unit at a place."""

    name, glyph, key = "Deploy", "map-marker-down", ""
    in_toolbar = False

    def __init__(self, bench: Workbench[S]) -> None:
        super().__init__(bench)
        bench.selection.unit_changed.connect(self._follow_selection)

    def _follow_selection(self) -> None:
        if self._unit:
            self.bench.use(type(self))
        elif self.bench.tool is self:
            self.bench.use(SelectTool)

    @property
    def _unit(self) -> U | None:
        unit = self.document.committed.find(self.bench.selection.unit)
        return unit if unit and not unit.is_placed else None

    def hint(self) -> str:
        if unit := self._unit:
            return f"Click to put {unit.name} on the map  ·  Drag turns it  ·  Esc leaves it for its player"
        return ""

    def release(self, pointer: Pointer) -> None:
        if self._unit and self.document.scenario is not self.document.committed:
            name = self._unit.name
            self.document.edit(f"Deploy {name}", self.document.scenario)
            side = self.document.committed.sides[self.document.committed.side_of(name) or 0]
            if waiting := next((unit for unit in side.units if not unit.is_placed), None):
                self.bench.selection.select(waiting.name)
            else:
                self.bench.use(SelectTool)
