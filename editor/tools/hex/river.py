"""Draws rivers."""

from ....geometry.hex.lattice import Hex
from ....scenarios.editing.rivers import River
from ....scenarios.model.hexmap import HexMap
from ..tool import Pointer
from .painting import StrokeTool


class RiverTool(StrokeTool):
    name, glyph, key = "River", "waves", "W"

    def hint(self) -> str:
        return "Drag from the source to the mouth; it cuts through higher ground  ·  [ and ] change the width"

    def footprint(self, at: Hex) -> list[Hex]:
        return self.brush(at)

    def painted(self, chain: list[Hex]) -> HexMap:
        return River(self.kit.depth, self.kit.radius, self.kit.banks).on(self.map, *self.with_twin(chain))

    def release(self, pointer: Pointer) -> None:
        self.commit("River")
