"""Measures from edge to edge. The tape stays, and follows the bases and pieces that it is hooked on."""

from ....geometry.table.shapes import tidy
from ....scenarios.games.warpath.scenario import WarpathScenario
from ...maps.table.tools.table_tool import piece_under, spot_of
from ...workbench.view import Pointer
from ...workbench.workbench import Tool
from .live import LivePreview, base_under
from .preview import Anchor


class TapeTool(Tool[WarpathScenario]):
    name, glyph, key = "Tape", "ruler", "M"

    def __init__(self, live: LivePreview) -> None:
        super().__init__(live.bench)
        self._focus = live.focus

    def hint(self) -> str:
        return (
            "Drag to measure  ·  An end on a base measures from its edge; with Shift, so does one on a piece"
        )

    def _anchor(self, pointer: Pointer) -> Anchor:
        at, base = tidy(spot_of(pointer)), base_under(self.bench, pointer)
        if base and base.unit:
            return Anchor(at, base.unit.name, base.number)
        return Anchor(at, None, piece_under(self.bench, pointer) if pointer.shift else None)

    def press(self, pointer: Pointer) -> None:
        self._focus.update(tape=(self._anchor(pointer),) * 2, goal=None)

    def drag(self, pointer: Pointer) -> None:
        if tape := self._focus.value.tape:
            self._focus.update(tape=(tape[0], self._anchor(pointer)))

    def escape(self) -> bool:
        had_one = self._focus.value.tape is not None
        self._focus.update(tape=None)
        return had_one
