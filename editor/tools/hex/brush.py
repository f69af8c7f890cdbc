"""Tools that paint along a stroke. They differ only in their paint."""

from dataclasses import replace

from ....geometry.hex.lattice import Hex
from ....geometry.hex.lines import stroke
from ....geometry.hex.plane import hex_at
from ....scenarios.editing.paints import Erase, Lift, Paint
from ..tool import Pointer
from .hex_tool import HexTool


class BrushTool(HexTool):
    name, glyph, key = "Brush", "brush", "B"

    _paint: Paint
    _hexes: dict[Hex, None]  # a set that keeps its order
    _last: Hex | None = None

    def loaded(self, pointer: Pointer) -> Paint:
        return self.kit.cover

    def hint(self) -> str:
        return f"Drag to paint {self.kit.cover.name.lower()}  ·  [ and ] change the size  ·  Alt-click picks up a hex"

    def activate(self) -> None:
        self.kit.load(filling=self.kit.cover)
        self.bench.palette.bring_forward("Terrain")

    def footprint(self, at: Hex) -> list[Hex]:
        return [covered for covered in at.within(self.kit.radius) if covered in self.map]

    def press(self, pointer: Pointer) -> None:
        self._paint, self._hexes, self._last = self.loaded(pointer), {}, None
        if pointer.alt and self.at:
            self.kit.pick(self.map[self.at])
        else:
            self._extend([hex_at(pointer.x, pointer.y)])

    def drag(self, pointer: Pointer) -> None:
        if self._last and (at := hex_at(pointer.x, pointer.y)) != self._last:
            self._extend(stroke(self._last, at))

    def _extend(self, chain: list[Hex]) -> None:
        self._last = chain[-1]
        self._hexes |= dict.fromkeys(covered for at in chain for covered in self.footprint(at))
        # Always from the map before the stroke, so that passing twice raises a hex only once.
        self.draft_map(self._paint.on(self.map, list(self._hexes)))

    def release(self, pointer: Pointer) -> None:
        self.commit(self._paint.name)


class LevelTool(BrushTool):
    name, glyph, key = "Levels", "image-filter-hdr", "L"

    def loaded(self, pointer: Pointer) -> Paint:
        paint = self.kit.levelling
        if pointer.shift and isinstance(paint, Lift):
            return replace(paint, name="Lower" if paint.levels > 0 else "Raise", levels=-paint.levels)
        return paint

    def hint(self) -> str:
        reverse = "  ·  Shift does the opposite" * isinstance(self.kit.levelling, Lift)
        return f"Drag to {self.kit.levelling.name.lower()}{reverse}  ·  [ and ] change the size"

    def activate(self) -> None:
        self.kit.load(filling=self.kit.levelling)
        self.bench.palette.bring_forward("Terrain")


class EraserTool(BrushTool):
    name, glyph, key = "Eraser", "eraser", "X"

    def loaded(self, pointer: Pointer) -> Paint:
        return Erase()

    def hint(self) -> str:
        return "Drag to make hexes clear and level 0  ·  [ and ] change the size"

    def activate(self) -> None:
        self.bench.palette.bring_forward("Terrain")
