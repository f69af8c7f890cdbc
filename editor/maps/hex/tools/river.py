"""Draws rivers."""

from .....geometry.hex.lattice import Hex
from .....scenarios.maps.hex.editing.paints import River, twins
from .....scenarios.maps.hex.map import HexMap
from ....workbench.view import Pointer
from .hex_tool import StrokeTool


class RiverTool(StrokeTool):
    name, glyph, key = "River", "waves", "W"

    def hint(self) -> str:
        return "Drag from the source to the mouth; it cuts through higher ground  ·  [ and ] change the width"

    def painted(self, chain: list[Hex]) -> HexMap:
        settings = self.settings.value
        river = River(settings.depth, settings.radius, settings.banks)
        return river.on(self.map, chain, twins(self.map, chain, self.twin))

    def release(self, pointer: Pointer) -> None:
        self.commit("River")
