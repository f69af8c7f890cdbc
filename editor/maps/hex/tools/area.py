"""Selects hexes, drags them, and places those that are pasted."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QMenu

from .....geometry.hex.lattice import Hex
from .....geometry.hex.plane import Point, hex_at
from .....geometry.hex.transforms import Motion, Symmetry, turning
from .....scenarios.maps.hex.editing.paints import joined_to
from .....scenarios.maps.hex.editing.patches import Patch, boxed, lassoed, like
from .....scenarios.maps.hex.scenario import HexScenario
from ....drawing.canvas import Canvas
from ....drawing.colours import SELECTED
from ....drawing.lettering import PAPER
from ....widgets.controls import action
from ....workbench.state import Observable
from ....workbench.view import Pointer
from ....workbench.workbench import Command, Copied, Workbench
from .hex_tool import HexToolSettings, Marquee, TerrainTool, mark
from .selection import Held, HexSelection

_GESTURES = {
    Marquee.RECTANGLE: "Drag a rectangle of hexes",
    Marquee.LASSO: "Draw round some hexes",
    Marquee.JOINED: "Click to select the joined hexes of the same terrain and level",
    Marquee.EVERYWHERE: "Click to select every hex of the same terrain and level",
}


class AreaTool(TerrainTool):
    name, glyph, key = "Select hexes", "selection-drag", "H"

    _pasted: Held | None = None  # floats under the pointer until a click
    _dragged: Held | None = None
    _grip: Hex  # where the pointer last had hold of it
    _pressed: Pointer | None = None  # the start of a marquee
    _loop: list[Point]
    _marked: frozenset[Hex] = frozenset()  # what is outlined during a gesture or a paste

    def __init__(self, bench: Workbench[HexScenario], settings: Observable[HexToolSettings]) -> None:
        super().__init__(bench, settings)
        self.selection = HexSelection(bench.document)
        self.mirrors = [
            action(self, "Mirror Left to Right", partial(self._mirror, Symmetry.LEFT_RIGHT), "Shift+Q"),
            action(self, "Mirror Top to Bottom", partial(self._mirror, Symmetry.TOP_BOTTOM), "Shift+E"),
        ]

    def hint(self) -> str:
        turns = "Q and E turn  ·  Shift+Q and Shift+E mirror"
        if self._pasted:
            return f"Click to put the hexes down  ·  {turns}  ·  Esc gives up"
        if self.at in (hexes := self.selection.hexes):
            return f"{len(hexes)} selected  ·  Drag moves  ·  {turns}"
        return f"{_GESTURES[self.settings.value.marquee]}  ·  Shift adds  ·  Ctrl takes away"

    def deactivate(self) -> None:
        self._pasted = None
        self.selection.choose(())

    def hold(self, patch: Patch) -> None:
        self.selection.choose(())
        self._pasted = Held(patch, self.map)
        self.hover(self.bench.pointer)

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
        selection, self._grip = self.selection, hex_at(pointer.x, pointer.y)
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
            before, found = self.selection.hexes, frozenset(self._found(at))
            taking_away = pressed.ctrl or pressed.alt
            self._marked = before - found if taking_away else before | found if pressed.shift else found

    def _found(self, at: Hex) -> list[Hex]:
        match self.settings.value.marquee:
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
            self.selection.put("Paste hexes", pasted)
        elif dragged:
            self.selection.put("Move hexes", dragged)
        elif pressed:
            self.selection.choose(self._marked)

    def transform(self, turn: Motion) -> bool:
        """Turns or mirrors whatever is in hand. False if nothing is."""
        selection = self.selection
        if self._pasted:
            self._pasted = self._show(self._pasted.turned(turn))
        elif self._dragged and self.is_pressed:
            self._dragged = self._show(self._dragged.turned(turn))
        elif selection.hexes:
            selection.put("Mirror hexes" if turn.mirrored else "Turn hexes", selection.held().turned(turn))
        else:
            return False
        return True

    def turn(self, steps: int) -> bool:
        return self.transform(turning(steps))

    def _mirror(self, symmetry: Symmetry) -> None:
        if not self.transform(symmetry.value):
            self.bench.say("Select some hexes first (H).")
        self.bench.changed.emit()

    def nudge(self, dx: int, dy: int, shift: bool) -> bool:
        moves = shift and bool(self.selection.hexes) and not self.is_pressed
        if moves:
            self.selection.nudge(dx, dy)
        return moves

    def copy(self) -> Copied | None:
        return {"hexes": self.selection.to_data()} if self.selection.hexes else None

    def delete(self) -> bool:
        self.selection.delete()
        return True

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> bool:
        if self.at in self.selection.hexes:
            for command in (Command.CUT, Command.COPY, Command.DELETE, Command.TURN_LEFT, Command.TURN_RIGHT):
                menu.addAction(command.name.replace("_", " ").title(), partial(self.bench.perform, command))
            menu.addActions(self.mirrors)
        return False

    def escape(self) -> bool:
        had_some = bool(self._pasted or self.selection.hexes)
        self.deactivate()
        return had_some

    def paint(self, canvas: Canvas) -> None:
        busy = self._pasted or self.is_pressed
        if not busy:
            super().paint(canvas)
        mark(canvas, self._marked if busy else self.selection.hexes, SELECTED, 2.6)
        if busy and self._pressed and self.settings.value.marquee is Marquee.LASSO:
            canvas.lines(list(pairwise([*self._loop, self._loop[0]])), PAPER, 1.6)
