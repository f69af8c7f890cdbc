"""Paints all the like hexes that are joined to one."""

from .....scenarios.maps.hex.editing.paints import flood
from ....workbench.view import Pointer
from .hex_tool import PaintingTool


class FillTool(PaintingTool):
    name, glyph, key = "Fill", "format-color-fill", "F"

    def hint(self) -> str:
        return f"Click to fill the joined hexes of the same terrain and level: {self.settings.value.filling.name.lower()}"

    def press(self, pointer: Pointer) -> None:
        if self.at:
            self.draft_map(self.settings.value.filling.on_both(self.map, flood(self.map, self.at), self.twin))

    def release(self, pointer: Pointer) -> None:
        self.commit("Fill")
