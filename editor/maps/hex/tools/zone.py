"""Paints zones."""

from .....geometry.hex.lattice import Hex
from .....geometry.hex.lines import stroke
from .....geometry.hex.plane import hex_at
from ....drawing.canvas import Canvas
from ....drawing.lettering import PAPER
from ....plan.mark_tools import ZoneTool
from ....workbench.view import Pointer
from ..shading import outline
from .brush import BrushTool
from .hex_tool import hex_under


class HexZoneTool(ZoneTool):
    _hexes: set[Hex]
    _last: Hex
    _erasing = False

    @property
    def _radius(self) -> int:
        return self.bench.parts.find(BrushTool).settings.value.radius

    def hint(self) -> str:
        return f"Drag to paint {self.subject}  ·  Shift erases  ·  [ and ] change the size  ·  Esc starts another zone"

    def press(self, pointer: Pointer) -> None:
        self._hexes, self._erasing = set(self.document.committed.map.hexes_of(self.zone())), pointer.shift
        self._last = hex_at(pointer.x, pointer.y)
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        chain, hexmap = stroke(self._last, hex_at(pointer.x, pointer.y)), self.document.committed.map
        brushed = {at for middle in chain for at in middle.within(self._radius) if at in hexmap}
        self._last, self._hexes = chain[-1], self._hexes - brushed if self._erasing else self._hexes | brushed
        self.show(tuple(sorted(self._hexes)))

    def paint(self, canvas: Canvas) -> None:
        if self.bench.pointer and (at := hex_under(self.bench, self.bench.pointer)):
            outline(canvas, at.within(self._radius), PAPER, 2)
