"""Puts units that have no hex yet on the map, one after another."""

from ....geometry.hex.plane import facing_toward
from ....scenarios.games.battletech.unit import BattleTechUnit
from ...drawing.canvas import Canvas
from ...plan.mark_tools import PlanTool
from ...workbench.tool import Pointer
from .counters import placed_counter


class DeployTool(PlanTool):
    name, glyph, key = "Deploy", "map-marker-down", ""
    in_toolbar = False

    @property
    def _unit(self) -> BattleTechUnit | None:
        unit = self.document.committed.find(self.bench.selected)
        return unit if unit and not unit.is_placed else None

    def hint(self) -> str:
        return (
            f"Click to put {self._unit.name} on the map  ·  Drag turns it  ·  Esc leaves it for its player"
            if self._unit
            else ""
        )

    def activate(self) -> None:
        """The palette stays as it is."""

    def press(self, pointer: Pointer) -> None:
        scenario, at = self.document.committed, self.place(pointer)
        if self._unit and at and not scenario.unit_at(at):
            self.document.draft(scenario.with_unit(self._unit.name, self._unit.replace(at=at)))

    def drag(self, pointer: Pointer) -> None:
        unit = self.document.scenario.find(self.bench.selected)
        if unit and unit.is_placed and self.place(pointer) != unit.at:
            self.document.draft(
                self.document.scenario.with_unit(
                    unit.name, unit.replace(facing=facing_toward(unit.at, pointer[:2]))
                )
            )

    def release(self, pointer: Pointer) -> None:
        if self._unit and self.document.scenario is not self.document.committed:
            name = self._unit.name
            self.document.edit(f"Deploy {name}", self.document.scenario)
            side = self.document.committed.sides[self.document.committed.side_of(name) or 0]
            waiting = next((unit for unit in side.units if not unit.is_placed), None)
            if waiting:
                self.bench.select(waiting.name)
            else:
                self.bench.use_first_tool()

    def paint(self, canvas: Canvas) -> None:
        scenario, pointer = self.document.scenario, self.bench.pointer
        if self._unit and pointer and scenario is self.document.committed and (at := self.place(pointer)):
            canvas.stack(
                [
                    placed_counter(
                        canvas, self._unit.replace(at=at), scenario.colour_of(self._unit.name), "ghost"
                    )
                ]
            )
