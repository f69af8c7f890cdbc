"""Paints all the like hexes that are joined to one."""

from ....scenarios.editing.paints import flood
from ..tool import Pointer
from .hex_tool import HexTool


class FillTool(HexTool):
    name, glyph, key = "Fill", "format-color-fill", "F"

    def hint(self) -> str:
        return (
            f"Click to fill the joined hexes of the same terrain and level: {self.kit.filling.name.lower()}"
        )

    def activate(self) -> None:
        self.bench.palette.bring_forward("Terrain")

    def press(self, pointer: Pointer) -> None:
        if self.at:
            self.draft_map(self.kit.filling.on(self.map, flood(self.map, self.at)))

    def release(self, pointer: Pointer) -> None:
        self.commit("Fill")
