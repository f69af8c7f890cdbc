"""Puts units that have no hex yet on the map, one after another."""

from ....geometry.hex.plane import facing_toward
from ....scenarios.games.battletech.rules.placement import put_in
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ...drawing.canvas import Canvas
from ...maps.hex.tools.hex_tool import HexTool
from ...workbench.select_tool import SelectTool
from ...workbench.view import Pointer
from ...workbench.workbench import Workbench
from .counters import paint_ghost
from .placing import no_room


class DeployTool(HexTool[BattleTechScenario]):
    name, glyph, key = "Deploy", "map-marker-down", ""
    in_toolbar = False

    def __init__(self, bench: Workbench[BattleTechScenario]) -> None:
        super().__init__(bench)
        bench.selection.unit_changed.connect(self._follow_selection)

    def _follow_selection(self) -> None:
        if self._unit:
            self.bench.use(DeployTool)
        elif self.bench.tool is self:
            self.bench.use(SelectTool)

    @property
    def _unit(self) -> BattleTechUnit | None:
        unit = self.document.committed.find(self.bench.selection.unit)
        return unit if unit and not unit.is_placed else None

    @property
    def _ghost(self) -> BattleTechUnit | None:
        """The unit in the hex under the pointer."""
        return put_in(self.document.committed, self._unit, self.at) if self._unit and self.at else None

    def hint(self) -> str:
        if (
            not self.is_pressed
            and (ghost := self._ghost)
            and (why := no_room(self.document.committed, ghost))
        ):
            return why
        if unit := self._unit:
            return f"Click to put {unit.name} on the map  ·  Drag turns it  ·  Esc leaves it for its player"
        return ""

    def press(self, pointer: Pointer) -> None:
        scenario, ghost = self.document.committed, self._ghost
        if ghost and not no_room(scenario, ghost):
            self.document.draft(scenario.with_unit(ghost.name, ghost))

    def drag(self, pointer: Pointer) -> None:
        unit = self.document.scenario.find(self.bench.selection.unit)
        if unit and unit.is_placed and self.at != unit.at:
            turned = unit.replace(facing=facing_toward(unit.at, pointer[:2]))
            self.document.draft(self.document.scenario.with_unit(unit.name, turned))

    def release(self, pointer: Pointer) -> None:
        if self._unit and self.document.scenario is not self.document.committed:
            name = self._unit.name
            self.commit(f"Deploy {name}")
            side = self.document.committed.sides[self.document.committed.side_of(name) or 0]
            if waiting := next((unit for unit in side.units if not unit.is_placed), None):
                self.bench.selection.select(waiting.name)
            else:
                self.bench.use(SelectTool)

    def paint(self, canvas: Canvas) -> None:
        scenario, ghost = self.document.scenario, self._ghost
        if ghost and scenario is self.document.committed and not no_room(scenario, ghost):
            paint_ghost(canvas, scenario, ghost, scenario.colour_of(ghost.name))
