"""Measures from edge to edge. The tape stays, and follows the bases and pieces that it is hooked on."""

from .....scenarios.maps.table.pieces import tidy
from ....games.warpath.preview import Anchor
from ....workbench.tool import Pointer
from .table_tool import TableTool, spot_of


class TapeTool(TableTool):
    name, glyph, key = "Tape", "ruler", "M"

    def hint(self) -> str:
        return (
            "Drag to measure  ·  An end on a base measures from its edge; with Shift, so does one on a piece"
        )

    def _anchor(self, pointer: Pointer) -> Anchor:
        at, base = tidy(spot_of(pointer)), self.base_under(pointer)
        if base and base.unit:
            return Anchor(at, base.unit.name, base.number)
        return Anchor(at, None, self.piece_under(pointer) if pointer.shift else None)

    def press(self, pointer: Pointer) -> None:
        self.bench.look(tape=(self._anchor(pointer),) * 2, goal=None)

    def drag(self, pointer: Pointer) -> None:
        if tape := self.bench.focus.tape:
            self.bench.look(tape=(tape[0], self._anchor(pointer)))

    def escape(self) -> bool:
        had_one = self.bench.focus.tape is not None
        self.bench.look(tape=None)
        return had_one
