"""Selects hexes, drags them, and places those that are pasted."""

from dataclasses import replace
from itertools import pairwise

from .....geometry.hex.lattice import Hex
from .....geometry.hex.plane import Point, hex_at
from .....geometry.hex.transforms import Motion, turning
from .....scenarios.maps.hex.editing.paints import joined_to
from .....scenarios.maps.hex.editing.patches import Patch, boxed, lassoed, like
from ....drawing.canvas import Canvas
from ....drawing.lettering import PAPER
from ....drawing.marks import SELECTED
from ....workbench.tool import Pointer
from .hex_tool import HexTool, mark
from .selection import Held
from .settings import Marquee

_GESTURES = {
    Marquee.RECTANGLE: "Drag a rectangle of hexes",
    Marquee.LASSO: "Draw round some hexes",
    Marquee.JOINED: "Click to select the joined hexes of the same terrain and level",
    Marquee.EVERYWHERE: "Click to select every hex of the same terrain and level",
}


class AreaTool(HexTool):
    name, glyph, key = "Select hexes", "selection-drag", "H"

    _pasted: Held | None = None  # floats under the pointer until a click
    _dragged: Held | None = None
    _grip: Hex  # where the pointer last had hold of it
    _pressed: Pointer | None = None  # the start of a marquee
    _loop: list[Point]
    _marked: frozenset[Hex] = frozenset()  # what is outlined during a gesture or a paste

    def hint(self) -> str:
        turns = "Q and E turn  ·  Shift+Q and Shift+E mirror"
        if self._pasted:
            return f"Click to put the hexes down  ·  {turns}  ·  Esc gives up"
        if self.at in (hexes := self.bench.selection.hexes):
            return f"{len(hexes)} selected  ·  Drag moves  ·  {turns}"
        return f"{_GESTURES[self.kit.marquee]}  ·  Shift adds  ·  Ctrl takes away"

    def activate(self) -> None:
        self.bench.palette.bring_forward("Terrain")

    def deactivate(self) -> None:
        self._pasted = None
        self.bench.selection.choose(())

    def paste(self, patch: Patch) -> None:
        self.bench.selection.choose(())
        self._pasted = Held(patch, self.map)
        self.bench.point(self.bench.pointer)

    def _show(self, held: Held) -> Held:
        self._marked = held.hexes()
        self.draft_map(held.map())
        return held

    def hover(self, pointer: Pointer | None) -> None:
        self._dragged = self._pressed = None
        if self._pasted and pointer:
            self._float(self._pasted, hex_at(pointer.x, pointer.y))
        elif self._pasted:
            self._marked = frozenset()
            self.document.draft(self.document.committed)

    def _float(self, pasted: Held, at: Hex) -> None:
        if at != pasted.middle or self.document.scenario is self.document.committed:
            # An undo may have changed the map beneath it.
            self._pasted = self._show(replace(pasted, beneath=self.map).shifted(pasted.middle, at))

    def press(self, pointer: Pointer) -> None:
        selection, self._grip = self.bench.selection, hex_at(pointer.x, pointer.y)
        if self._pasted:
            return
        if self.at in selection.hexes and not (pointer.shift or pointer.ctrl or pointer.alt):
            self._dragged, self._marked = selection.held(), selection.hexes
        else:
            self._pressed, self._loop = pointer, []
            self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        at = hex_at(pointer.x, pointer.y)
        if self._pasted:
            self._float(self._pasted, at)
        elif self._dragged and at != self._grip:
            self._dragged, self._grip = self._show(self._dragged.shifted(self._grip, at)), at
        elif pressed := self._pressed:
            self._loop.append((pointer.x, pointer.y))
            before, found = self.bench.selection.hexes, frozenset(self._found(at))
            taking_away = pressed.ctrl or pressed.alt
            self._marked = before - found if taking_away else before | found if pressed.shift else found

    def _found(self, at: Hex) -> list[Hex]:
        match self.kit.marquee:
            case Marquee.RECTANGLE:
                return boxed(self.map, self._grip, at)
            case Marquee.LASSO:
                return lassoed(self.map, self._loop) or boxed(self.map, at, at)
            case Marquee.JOINED:
                return joined_to(at, like(self.map, at)) if at in self.map else []
            case Marquee.EVERYWHERE:
                return like(self.map, at) if at in self.map else []

    def release(self, pointer: Pointer) -> None:
        pasted, dragged, pressed = self._pasted, self._dragged, self._pressed
        self._pasted = self._dragged = self._pressed = None
        if pasted:
            self.bench.selection.put("Paste hexes", pasted)
        elif dragged:
            self.bench.selection.put("Move hexes", dragged)
        elif pressed:
            self.bench.selection.choose(self._marked)

    def transform(self, turn: Motion) -> bool:
        """Turns or mirrors whatever is in hand. False if nothing is."""
        selection = self.bench.selection
        if self._pasted:
            self._pasted = self._show(self._pasted.turned(turn))
        elif self._dragged and self.bench.in_gesture:
            self._dragged = self._show(self._dragged.turned(turn))
        elif selection.hexes:
            selection.put("Mirror hexes" if turn.mirrored else "Turn hexes", selection.held().turned(turn))
        else:
            return False
        return True

    def turn(self, steps: int) -> bool:
        return self.transform(turning(steps))

    def escape(self) -> bool:
        had_some = bool(self._pasted or self.bench.selection.hexes)
        self.deactivate()
        return had_some

    def paint(self, canvas: Canvas) -> None:
        busy = self._pasted or self.bench.in_gesture
        if not busy:
            super().paint(canvas)
        mark(canvas, self._marked if busy else self.bench.selection.hexes, SELECTED, 2.6)
        if busy and self._pressed and self.kit.marquee is Marquee.LASSO:
            canvas.lines(list(pairwise([*self._loop, self._loop[0]])), PAPER, 1.6)
