"""What the tools that paint terrain share: symmetry, and strokes that are freehand or straight."""

from functools import reduce

from .....geometry.hex.lattice import Hex
from .....geometry.hex.lines import stroke
from .....geometry.hex.plane import extent, hex_at
from .....geometry.hex.transforms import Motion, Symmetry
from .....scenarios.maps.hex.editing.paints import twins
from .....scenarios.maps.hex.editing.roads import extended
from .....scenarios.maps.hex.map import HexMap
from ....drawing.canvas import Canvas
from ....drawing.colours import HIGHLIGHT, faint
from ....drawing.lettering import INK
from ....workbench.view import Pointer
from .hex_tool import TerrainTool, mark


class PaintingTool(TerrainTool):
    @property
    def twin(self) -> Motion | None:
        """Takes each hex to the one that is painted with it."""
        symmetry = self.settings.value.symmetry
        return symmetry.of_map(self.map.size) if symmetry else None

    def paint(self, canvas: Canvas) -> None:
        if twin := self.twin:
            self._paint_axis(canvas, twin)
            if self.at:
                mark(canvas, twins(self.map, self.footprint(self.at), twin), HIGHLIGHT)
        super().paint(canvas)

    def _paint_axis(self, canvas: Canvas, twin: Motion) -> None:
        """The line of a mirror, or a cross at the centre of a half turn."""
        (x, y), (width, height), arm = (far / 2 for far in twin.point((0, 0))), extent(self.map.size), 40
        segments = {
            Symmetry.LEFT_RIGHT: [((x, 0), (x, height))],
            Symmetry.TOP_BOTTOM: [((0, y), (width, y))],
            Symmetry.HALF_TURN: [((x - arm, y), (x + arm, y)), ((x, y - arm), (x, y + arm))],
        }[Symmetry(twin._replace(shift=(0, 0)))]
        canvas.lines(segments, faint(INK, 0.5), 3.5)
        canvas.lines(segments, HIGHLIGHT, 1.6, dashed=True)


class StrokeTool(PaintingTool):
    chain: list[Hex]  # of neighbours, from the press to the pointer; it may run off the map

    def painted(self, chain: list[Hex]) -> HexMap:
        """Always from the map before the stroke, so that passing twice paints a hex only once."""
        raise NotImplementedError

    def extended(self, chain: list[Hex], at: Hex) -> list[Hex]:
        return extended(chain, at)

    def brush(self, at: Hex) -> list[Hex]:
        return [covered for covered in at.within(self.settings.value.radius) if covered in self.map]

    def press(self, pointer: Pointer) -> None:
        self._show([hex_at(pointer.x, pointer.y)])

    def drag(self, pointer: Pointer) -> None:
        at = hex_at(pointer.x, pointer.y)
        if not self.chain or at == self.chain[-1]:
            return
        if self.settings.value.straight or pointer.ctrl:
            self._show(stroke(self.chain[0], at))
        else:
            self._show(reduce(self.extended, stroke(self.chain[-1], at)[1:], self.chain))

    def _show(self, chain: list[Hex]) -> None:
        self.chain = chain
        self.draft_map(self.painted(chain))
