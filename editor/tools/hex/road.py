"""Draws roads and bridges."""

from functools import reduce

from ....geometry.hex.lattice import Hex
from ....geometry.hex.lines import stroke
from ....geometry.hex.plane import hex_at
from ....scenarios.editing.roads import extended, lay
from ....scenarios.model.terrain_words import feature_name
from ....scenarios.rules.reason import capital
from ..tool import Pointer
from .hex_tool import HexTool


class RoadTool(HexTool):
    name, glyph, key = "Road", "road-variant", "R"

    _chain: list[Hex]

    def hint(self) -> str:
        extra = "  ·  It bridges water, and joins the roads that it meets" * (self.kit.way.name == "road")
        return f"Drag to draw: {feature_name(self.kit.way)}{extra}"

    def activate(self) -> None:
        self.bench.palette.bring_forward("Terrain")

    def press(self, pointer: Pointer) -> None:
        self._show([hex_at(pointer.x, pointer.y)])

    def drag(self, pointer: Pointer) -> None:
        if onward := stroke(self._chain[-1], hex_at(pointer.x, pointer.y))[1:]:
            self._show(reduce(extended, onward, self._chain))

    def _show(self, chain: list[Hex]) -> None:
        self._chain = chain
        self.draft_map(lay(self.map, chain, self.kit.way))

    def release(self, pointer: Pointer) -> None:
        self.commit(capital(feature_name(self.kit.way)))
