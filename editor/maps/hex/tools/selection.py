"""The selected hexes of a document, and the edits that move them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from .....geometry.hex.lattice import Hex
from .....geometry.hex.transforms import STILL, Motion
from .....scenarios.maps.hex.editing.paints import Erase
from .....scenarios.maps.hex.editing.patches import Patch
from .....scenarios.maps.hex.map import HexMap
from .....scenarios.maps.hex.scenario import HexScenario
from ....workbench.document import Document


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
