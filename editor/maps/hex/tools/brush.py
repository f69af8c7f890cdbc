"""Tools that paint along a stroke. They differ only in their paint."""

from dataclasses import replace

from .....geometry.hex.lattice import Hex
from .....scenarios.maps.hex.editing.paints import Erase, Lift, Paint
from .....scenarios.maps.hex.map import HexMap
from ....workbench.view import Pointer
from .hex_tool import StrokeTool


class BrushTool(StrokeTool):
    name, glyph, key = "Brush", "brush", "B"

    _paint: Paint

    def loaded(self, pointer: Pointer) -> Paint:
        return self.settings.value.cover

    def hint(self) -> str:
        cover = self.settings.value.cover
        return f"Drag to paint {cover.name.lower()}  ·  [ and ] change the size  ·  Alt-click picks up a hex"

    def activate(self) -> None:
        self.settings.update(filling=self.settings.value.cover)

    def press(self, pointer: Pointer) -> None:
        self._paint = self.loaded(pointer)
        if pointer.alt and self.at:
            self.chain = []
            self.pick_up(self.at)
        else:
            super().press(pointer)

    def extended(self, chain: list[Hex], at: Hex) -> list[Hex]:
        return [*chain, at]

    def painted(self, chain: list[Hex]) -> HexMap:
        hexes = dict.fromkeys(covered for at in dict.fromkeys(chain) for covered in self.footprint(at))
        return self._paint.on_both(self.map, list(hexes), self.twin)

    def release(self, pointer: Pointer) -> None:
        self.commit(self._paint.name)


class LevelTool(BrushTool):
    name, glyph, key = "Levels", "image-filter-hdr", "L"

    def loaded(self, pointer: Pointer) -> Paint:
        paint = self.settings.value.levelling
        if pointer.shift and isinstance(paint, Lift):
            return replace(paint, name="Lower" if paint.levels > 0 else "Raise", levels=-paint.levels)
        return paint

    def hint(self) -> str:
        reverse = "  ·  Shift does the opposite" if isinstance(self.settings.value.levelling, Lift) else ""
        return f"Drag to {self.settings.value.levelling.name.lower()}{reverse}  ·  [ and ] change the size"

    def activate(self) -> None:
        self.settings.update(filling=self.settings.value.levelling)


class EraserTool(BrushTool):
    name, glyph, key = "Eraser", "eraser", "X"

    def loaded(self, pointer: Pointer) -> Paint:
        return Erase()

    def hint(self) -> str:
        return "Drag to make hexes clear and level 0  ·  [ and ] change the size"

    def activate(self) -> None:
        """Fill keeps its paint."""
