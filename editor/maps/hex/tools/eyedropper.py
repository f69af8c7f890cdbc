"""Loads the brush with a hex of the map."""

from ....workbench.view import Pointer
from .brush import BrushTool
from .hex_tool import TerrainTool


class EyedropperTool(TerrainTool):
    name, glyph, key = "Eyedropper", "eyedropper", "I"

    def hint(self) -> str:
        return "Click a hex to paint with its terrain and level"

    def release(self, pointer: Pointer) -> None:
        if self.at:
            self.pick_up(self.at)
            self.bench.use(BrushTool)
