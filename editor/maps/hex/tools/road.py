"""Draws roads and bridges."""

from .....geometry.hex.lattice import Hex
from .....scenarios.maps.hex.editing.roads import lay
from .....scenarios.maps.hex.map import HexMap
from .....scenarios.maps.hex.terrain_words import feature_name
from .....scenarios.model.reason import capital
from ....workbench.view import Pointer
from .hex_tool import StrokeTool


class RoadTool(StrokeTool):
    name, glyph, key = "Road", "road-variant", "R"

    def hint(self) -> str:
        way = self.settings.value.way
        extra = "  ·  It bridges water, and joins the roads that it meets" if way.name == "road" else ""
        return f"Drag to draw: {feature_name(way)}{extra}"

    def footprint(self, at: Hex) -> list[Hex]:
        return [at]

    def painted(self, chain: list[Hex]) -> HexMap:
        return lay(self.map, chain, self.settings.value.way, self.twin)

    def release(self, pointer: Pointer) -> None:
        self.commit(capital(feature_name(self.settings.value.way)))
