"""Measures sight between two hexes. It stays on the map while other tools are in use."""

from ...workbench.view import Pointer
from .live import FocusTool


class RulerTool(FocusTool):
    name, glyph, key = "Ruler", "ruler", "M"

    _loose = False  # the far end follows the pointer

    def hint(self) -> str:
        if self._loose:
            return "Click to pin the other end  ·  Then paint, and the verdict follows the brush"
        return "Click to pin one end of the ruler  ·  PgUp and PgDown raise and lower the nearer end  ·  Esc takes it away"

    def deactivate(self) -> None:
        self._loose = False

    def hover(self, pointer: Pointer | None) -> None:
        ruler = self.focus.value.ruler
        self._loose = self._loose and ruler is not None
        if self._loose and ruler and self.at:
            self.focus.update(ruler=(ruler[0], self.at))

    def press(self, pointer: Pointer) -> None:
        if self.at and not self._loose:
            self._loose = True
            self.focus.update(ruler=(self.at, self.at), ruler_heights=(None, None), eye=None)

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        ruler = self.focus.value.ruler
        self._loose = self._loose and ruler is not None and ruler[0] == ruler[1]

    def escape(self) -> bool:
        had_one = self.focus.value.ruler is not None
        self._loose = False
        self.focus.update(ruler=None)
        return had_one
