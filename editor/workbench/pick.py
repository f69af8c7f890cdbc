"""Takes one click on the map for whoever asked for it."""

from collections.abc import Callable

from .tool import Pointer, Tool


class PickTool(Tool):
    name, glyph, key, in_toolbar = "Pick a place", "crosshairs", "", False

    def __init__(self, picked: Callable[[Pointer], None]) -> None:
        self._picked = picked

    def hint(self) -> str:
        return "Click the goal  ·  Esc gives up"

    def release(self, pointer: Pointer) -> None:
        self._picked(pointer)
