"""Selects hexes, drags them, and places those that are pasted."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QMenu

from .....geometry.hex.lattice import Hex
from .....geometry.hex.plane import Point, hex_at
from .....geometry.hex.transforms import STILL, Motion, Symmetry, turning
from .....scenarios.maps.hex.editing.paints import Erase, joined_to
from .....scenarios.maps.hex.editing.patches import Patch, boxed, lassoed, like
from .....scenarios.maps.hex.map import HexMap
from .....scenarios.maps.hex.scenario import HexScenario
from ....drawing.canvas import Canvas
from ....drawing.colours import SELECTED
from ....drawing.lettering import PAPER
from ....widgets.controls import action
from ....workbench.document import Document
from ....workbench.state import Observable
from ....workbench.view import Pointer
from ....workbench.workbench import Command, Copied, Workbench
from .hex_tool import HexToolSettings, Marquee, TerrainTool, mark


@dataclass(frozen=True)
class Held:
    """A patch over a map. It remembers what lies beneath, so that moving it again uncovers that unharmed."""

    patch: Patch
    beneath: HexMap
    motion: Motion = STILL
    untouched: HexMap | None = None  # the map that it was lifted from

    @property
    def middle(self) -> Hex:
        return self.motion(self.patch.middle)

    def hexes(self) -> frozenset[Hex]:
        return frozenset(at for at in map(self.motion, self.patch.terrains) if at in self.beneath)

    def map(self) -> HexMap:
        if self.untouched and self.motion == STILL:
            return self.untouched
        return self.patch.moved(self.motion).on(self.beneath)

    def shifted(self, start: Hex, end: Hex) -> "Held":
        return replace(self, motion=self.motion.then(STILL.taking(start, end)))

    def turned(self, turn: Motion) -> "Held":
        """Turned or mirrored where it is."""
        return replace(self, motion=self.motion.then(turn.taking(self.middle, self.middle)))


class HexSelection:
    def __init__(self, document: Document[HexScenario]) -> None:
        self._document = document
        self.hexes: frozenset[Hex] = frozenset()
        self._held: Held | None = None
        self._map = document.committed.map
        # Where it was on each map that it has been moved from or to, so that it follows undo and redo.
        self._trail: list[tuple[HexMap, Held]] = []
        document.settled.connect(self._follow_history)

    def choose(self, hexes: Iterable[Hex]) -> None:
        self.hexes, self._held, self._trail = frozenset(hexes), None, []

    def held(self) -> Held:
        if self._held is None:
            beneath = Erase().on(self._map, list(self.hexes))
            self._held = Held(Patch.of(self._map, self.hexes), beneath, untouched=self._map)
        return self._held

    def put(self, text: str, held: Held) -> None:
        hexmap = held.map()
        if self._held:
            self._trail.append((self._map, self._held))
        self._trail.append((hexmap, held))
        self.hexes, self._held = held.hexes(), held
        self._document.edit(text, self._document.committed.replace(map=hexmap))

    def _follow_history(self) -> None:
        before, self._map = self._map, self._document.committed.map
        if self._map.size != before.size:
            self.choose(())
        elif self._map is not before:
            self._held = next((held for hexmap, held in reversed(self._trail) if hexmap is self._map), None)
            self.hexes = self._held.hexes() if self._held else self.hexes

    def nudge(self, dx: int, dy: int) -> None:
        held = self.held()
        self.put("Move hexes", held.shifted(held.middle, Hex(held.middle.x + dx, held.middle.y + dy)))

    def delete(self) -> None:
        """Hexes that have been moved or pasted uncover what they lay on."""
        if self.hexes:
            held = self.held()
            self._trail.append((self._map, held))
            self.hexes, self._held = frozenset(), None
            self._document.edit("Delete hexes", self._document.committed.replace(map=held.beneath))

    def to_data(self) -> dict[str, str]:
        return Patch.of(self._map, self.hexes).to_data(self._map.usual_theme)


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
        return f"{self.settings.value.marquee.gesture}  ·  Shift adds  ·  Ctrl takes away"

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
