"""What the tools for hex maps share."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from .....geometry.hex.lattice import Hex
from .....scenarios.maps.hex.map import HexMap
from ....drawing.canvas import Canvas
from ....drawing.lettering import INK, PAPER
from ....drawing.tints import faint
from ....workbench.tool import Tool
from ..shading import outline

if TYPE_CHECKING:
    from ....games.battletech.bench import HexBench


class HexTool(Tool):
    def __init__(self, bench: "HexBench") -> None:
        self.bench, self.document, self.kit = bench, bench.document, bench.kit

    @property
    def at(self) -> Hex | None:
        """The hex under the pointer."""
        return self.bench.hex_under(self.bench.pointer)

    @property
    def map(self) -> HexMap:
        """As it was before the gesture."""
        return self.document.committed.map

    def draft_map(self, hexmap: HexMap) -> None:
        self.document.draft(self.document.committed.replace(map=hexmap))

    def commit(self, text: str) -> None:
        self.document.edit(text, self.document.scenario)

    def footprint(self, at: Hex) -> list[Hex]:
        return [at]

    def paint(self, canvas: Canvas) -> None:
        if at := self.at:
            mark(canvas, self.footprint(at))


def mark(canvas: Canvas, hexes: Collection[Hex], colour: str = PAPER, pixels: float = 1.6) -> None:
    """An outline that shows on any terrain."""
    outline(canvas, hexes, faint(INK, 0.6), pixels + 1.9)
    outline(canvas, hexes, colour, pixels)
