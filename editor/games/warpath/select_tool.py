"""Selects and drags units and pieces, and plans the selected unit's move."""

from PySide6.QtCore import Qt

from ....scenarios.maps.table.pieces import Frame, tidy
from ...drawing.canvas import Canvas
from ...drawing.lettering import INK
from ...drawing.scene import INCH
from ...maps.table.tools.corners import CornerTool
from ...maps.table.tools.drags import BandDrag, Drag, PieceDrag, UnitDrag
from ...maps.table.tools.handles import TURN, handles, paint_handles
from ...maps.table.tools.table_tool import TableTool, spot_of
from ...plan.mark_drag import MarkDrag, mark_tool_at
from ...workbench.tool import Pointer


class SelectTool(TableTool):
    name, glyph, key = "Select and plan", "cursor-default-outline", "V"
    cursor = Qt.CursorShape.ArrowCursor

    _drag: Drag | None = None
    _mark: MarkDrag | None = None
    _moved = False

    def hint(self) -> str:
        if self.refusal:
            return self.refusal
        if base := self.base_under(self.bench.pointer):
            hostile = base.unit is not None and base.unit.name == self.bench.focus.pointed
            aim = "  ·  Ctrl-click keeps it as the target" * hostile
            return f"Drag moves the unit, Shift-drag one base  ·  Q and E turn  ·  Double-click edits{aim}"
        if mark_tool_at(self.bench, self.bench.pointer):
            return "Drag moves it  ·  Double-click edits"
        if self.piece_under(self.bench.pointer) is not None:
            return "Drag moves the piece  ·  Shift-click selects several  ·  Arrows nudge  ·  Double-click edits corners"
        return "Click a unit or a piece  ·  Drag to select several pieces"

    def _handles(self) -> dict[complex, complex]:
        pieces = list(self.bench.loose_pieces.values())
        return (
            handles(Frame.around(pieces), self.grasp, len(pieces) > 1 or not pieces[0].line) if pieces else {}
        )

    def hover(self, pointer: Pointer | None) -> None:
        bench, base, self._drag = self.bench, self.base_under(pointer), None
        if bench.selected:
            enemy = (
                base.unit.name if base and base.unit in bench.scenario.enemies_of(bench.selected) else None
            )
            planning = pointer and not base and not bench.focus.pieces
            bench.look(pointed=enemy, goal=tidy(spot_of(pointer)) if pointer and planning else None)

    def deactivate(self) -> None:
        self._drag = None
        self.bench.look(pointed=None, goal=None)

    def press(self, pointer: Pointer) -> None:
        bench, base, piece = self.bench, self.base_under(pointer), self.piece_under(pointer)
        grip = next(
            (g for g, spot in self._handles().items() if abs(spot - spot_of(pointer)) < self.grasp), None
        )
        self._drag, self._mark, self._moved = None, None, False
        if grip is not None:
            self._drag = PieceDrag(self, pointer, grip)
        elif base and base.unit and pointer.ctrl and base.unit.name == bench.focus.pointed:
            bench.look(**{"second" if pointer.shift else "target": base.unit.name})
        elif base and base.unit:
            alone = pointer.shift or pointer.alt
            bench.select(base.unit.name, base.number if alone else None)
            self._drag = UnitDrag(self, pointer, base, alone)
        elif piece is not None and pointer.shift:
            bench.select_pieces(sorted(set(bench.focus.pieces) ^ {piece}))
        elif tool := mark_tool_at(bench, pointer):
            bench.select_pieces([])
            self._mark = MarkDrag(tool, pointer)
        elif piece is not None:
            if piece not in bench.focus.pieces:
                bench.select_pieces([piece])
            self._drag = PieceDrag(self, pointer) if piece in bench.loose_pieces else BandDrag(self, pointer)
        else:
            self._drag = BandDrag(self, pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._mark:
            self._mark.to(pointer)
        # A click must not move anything, however unsteady the hand.
        if self._drag and (self._moved or abs(spot_of(pointer) - self._drag.start) > self.grasp / 2):
            self._moved = True
            self._drag.to(pointer)

    def release(self, pointer: Pointer) -> None:
        drag, self._drag = self._drag, None
        if self._mark:
            self._mark.drop(pointer)
        elif drag and self._moved:
            drag.drop()
        elif isinstance(drag, BandDrag) and self.piece_under(pointer) is None and not pointer.shift:
            self.bench.let_go()

    def double_click(self, pointer: Pointer) -> bool:
        base = self.base_under(pointer)
        if pointer.ctrl or pointer.shift:
            return False
        if base and base.unit:
            self.bench.edit_unit(base.unit.name)
        elif not self.bench.edit_mark(pointer) and self.piece_under(pointer) is not None:
            self.bench.use(CornerTool)
        return True

    def escape(self) -> bool:
        self._drag = None
        return False

    def paint(self, canvas: Canvas) -> None:
        if spots := self._handles():
            top = Frame.around(list(self.bench.loose_pieces.values())).spot(-1j)
            canvas.lines([(tidy(top * INCH), tidy(spots[TURN] * INCH))], INK, 1)
            paint_handles(canvas, [spots.pop(TURN)], is_round=True)
            paint_handles(canvas, spots.values())
        if self._drag:
            self._drag.paint(canvas)
