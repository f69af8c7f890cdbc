"""Selects, drags and turns units, and plans the selected one's move."""

from PySide6.QtCore import Qt

from ....geometry.hex.lattice import Hex
from ....geometry.hex.plane import facing_toward
from ....scenarios.games.battletech.rules.reach import stood_still
from ....scenarios.games.battletech.unit import BattleTechUnit, MoveMode
from ...drawing.canvas import Canvas
from ...maps.hex.tools.hex_tool import HexTool
from ...plan.mark_drag import MarkDrag, mark_tool_at
from ...workbench.tool import Pointer


class SelectTool(HexTool):
    name, glyph, key = "Select and plan", "cursor-default-outline", "V"
    cursor = Qt.CursorShape.ArrowCursor

    _held: BattleTechUnit | None = None  # a unit that is being dragged or turned
    _pressed: Hex | None = None  # an empty hex, from which a drag points the ghost
    _mark: MarkDrag | None = None
    _confirming = False  # the press was on the pinned ghost

    @property
    def _is_planning(self) -> bool:
        """Then a press on an objective plans a move to it."""
        return self.bench.preview.unit is not None and self.bench.focus.mode is not MoveMode.STAND

    def hint(self) -> str:
        preview, focus = self.bench.preview, self.bench.focus
        if unit := self.document.scenario.unit_at(self.at):
            aim = "  ·  Ctrl-click keeps it as the target" * (unit.name == focus.pointed)
            return f"Click selects  ·  Drag moves  ·  Shift-drag turns  ·  Double-click edits{aim}"
        if not self._is_planning and mark_tool_at(self.bench, self.bench.pointer):
            return "Drag moves it  ·  Double-click edits"
        if preview.unit is None:
            return "Click a unit to see its reach, sight and shots  ·  Click a hex to inspect it"
        if focus.mode is MoveMode.STAND:
            return "Q and E turn the unit  ·  2, 3 and 4 plan a walk, a run or a jump"
        if focus.pinned:
            return "Enter, or a click on the ghost, moves there  ·  Q and E turn it  ·  Esc lets it go"
        return "Click pins the ghost  ·  Q and E or Shift + wheel turn it  ·  Shift-click adds a waypoint"

    def hover(self, pointer: Pointer | None) -> None:
        bench, there = self.bench, self.document.scenario.unit_at(self.at)
        if bench.preview.unit is None:
            return
        hostile = there is not None and there in self.document.scenario.enemies_of(bench.preview.unit.name)
        pointed = there.name if there and hostile else None
        goal = None if hostile or (there is bench.preview.unit and not bench.focus.via) else self.at
        if bench.focus.pinned or goal == bench.focus.goal:
            bench.look(pointed=pointed)
        else:
            bench.look(pointed=pointed, goal=goal, facing=None)

    def deactivate(self) -> None:
        # The ghost stays for the brush to work on.
        self.bench.look(pointed=None)

    def press(self, pointer: Pointer) -> None:
        bench, focus, at = self.bench, self.bench.focus, self.at
        self._held, self._pressed, self._mark, self._confirming = None, None, None, False
        if at is None:
            bench.select(None)
            return
        bench.inspect(at, bring_forward=bench.selected is None and not bench.scenario.unit_at(at))
        if unit := bench.scenario.unit_at(at):
            if pointer.ctrl and unit.name == focus.pointed:
                bench.look(target=unit.name)
            else:
                self._held = unit
                bench.select(unit.name)
        elif bench.preview.unit and (pointer.alt or pointer.shift):
            bench.add_waypoint(at)
        elif self._is_planning:
            self._pressed, self._confirming = at, focus.pinned and focus.goal == at
            bench.look(goal=at, pinned=True, facing=focus.facing if focus.goal == at else None)
        elif tool := mark_tool_at(bench, pointer):
            self._mark = MarkDrag(tool, pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._held:
            self._drag_unit(self._held, pointer)
        elif self._mark:
            self._mark.to(pointer)
        elif self._pressed and self.at != self._pressed:
            self._confirming = False
            self.bench.look(facing=facing_toward(self._pressed, (pointer.x, pointer.y)))

    def _drag_unit(self, held: BattleTechUnit, pointer: Pointer) -> None:
        scenario, now = self.document.committed, self.document.scenario.unit(held.name)
        if pointer.shift and self.at != now.at:
            moved = now.replace(facing=facing_toward(now.at, (pointer.x, pointer.y)))
        elif self.at and scenario.unit_at(self.at) in (None, held):
            moved = now.replace(
                at=self.at, elevation=held.elevation if self.at == held.at or held.motive else None
            )
            moved = moved if self.at == now.at else stood_still(moved)
        else:
            return
        if moved != now:
            self.document.draft(scenario.with_unit(held.name, moved))

    def release(self, pointer: Pointer) -> None:
        if self._held:
            stayed = self.document.scenario.unit(self._held.name).at == self._held.at
            self.commit(f"{'Turn' if stayed else 'Move'} {self._held.name}")
        elif self._mark:
            self._mark.drop(pointer)
        elif self._confirming:
            self.bench.move_to_ghost()

    def double_click(self, pointer: Pointer) -> bool:
        unit = self.bench.scenario.unit_at(self.at)
        if unit and not pointer.ctrl:
            self.bench.edit_unit(unit.name)
        return unit is not None or self.bench.edit_mark(pointer)

    def enter(self, pointer: Pointer | None) -> None:
        if self.bench.focus.pinned and self.bench.preview.route:
            self.bench.move_to_ghost()
        else:
            super().enter(pointer)

    def paint(self, canvas: Canvas) -> None:
        if self.at != self.bench.preview.goal:
            super().paint(canvas)
