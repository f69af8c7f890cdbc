"""Resizes, turns or mirrors a whole hex map, with everything that is on it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np

from .....geometry.hex.lattice import Hex
from .....geometry.hex.plane import HEIGHT
from .....geometry.hex.transforms import Motion, Size, inside
from ....model.plan import Edge, Tracing
from ....model.reason import counted
from ....model.scenario import Side
from ..map import BoardNote, HexMap, check_size
from ..places import HexLabel, HexZone
from ..scenario import HexScenario
from ..sheet import keeps_sheets
from ..terrain import Terrain
from .exits import turned

S = TypeVar("S", bound=HexScenario)

_EDGES = tuple(Edge)  # clockwise from north


def moved_map(old: HexMap, motion: Motion, size: Size) -> HexMap:
    """With its sheets, as far as they can follow. New hexes are clear."""
    sheets = (sheet.moved(motion, size) for sheet in old.sheets)
    paper = old.paper and _moved_terrain(old.paper, motion, size)
    return _moved_terrain(old, motion, size).on_sheets(filter(None, sheets), paper)


def _moved_terrain(old: HexMap, motion: Motion, size: Size) -> HexMap:
    grid, (x, y) = np.zeros(size, np.int32), motion.grid(old.size)
    kept = inside(x, y, size)
    grid[x[kept], y[kept]] = old.grid[kept] + 1
    terrains = [turned(each, motion) for each in old.palette]
    return old.with_terrains([Terrain(theme=old.usual_theme), *terrains], grid)


@dataclass(frozen=True)
class Reshaping(Generic[S]):
    """Carries a scenario onto a map of some size. New hexes are clear. Raises ValueError for a bad size."""

    before: S
    motion: Motion
    size: Size

    def __post_init__(self) -> None:
        check_size(*self.size)

    @cached_property
    def after(self) -> S:
        old = self.before
        notes = tuple(filter(None, map(self._note, old.map.board.notes)))
        moved = old.with_comments(old.comments.with_hexes_moved(self._place)).with_markers_moved(self._place)
        return moved.replace(
            map=replace(self._map, board=old.map.board.replace(notes=notes)),
            sides=tuple(map(self._side, old.sides)),
            zones=tuple(filter(None, map(self._zone, old.zones))),
            objectives=tuple(o.replace(at=at) for o in old.objectives if (at := self._place(o.at))),
            labels=tuple(filter(None, map(self._label, old.labels))),
            tracing=old.tracing and self._tracing(old.tracing),
        )

    @cached_property
    def _map(self) -> HexMap:
        return moved_map(self.before.map, self.motion, self.size)

    def _place(self, at: Hex) -> Hex | None:
        moved = self.motion(at)
        return moved if moved in self._map else None

    def _edge(self, edge: Edge) -> Edge:
        """The nearest, after a turn that leaves it slanting."""
        return _EDGES[round(self.motion.bearing(90 * _EDGES.index(edge)) / 90) % 4]

    def _side(self, side: Side) -> Side:
        home = side.home and self._edge(side.home)
        units = (unit.carried(self._place, self.motion.side) for unit in side.units)
        return side.replace(home=home, units=tuple(units))

    def _zone(self, zone: HexZone) -> HexZone | None:
        """A strip keeps to its edge, unless that now slants across the map: then it keeps its hexes."""
        if zone.edge and self.motion.turns % 3 == 0:
            return zone.replace(edge=self._edge(zone.edge))
        had = self.before.map.hexes_of(zone)
        hexes = tuple(filter(None, map(self._place, had)))
        return zone.replace(edge=None, hexes=hexes) if hexes or not had else None

    def _label(self, label: HexLabel) -> HexLabel | None:
        at, to = self._place(label.at), label.to and self._place(label.to)
        via = tuple(filter(None, map(self._place, label.via))) if to else ()
        return label.replace(at=at, to=to, via=via) if at and (to or label.text.strip()) else None

    def _note(self, note: BoardNote) -> BoardNote | None:
        """One that is about no hex of the map stays as it is."""
        if note.at is None or note.at not in self.before.map:
            return note
        at = self._place(note.at)
        return at and note.moved_to(at)

    def _tracing(self, tracing: Tracing) -> Tracing:
        x, y = self.motion.point((tracing.at[0] * HEIGHT, tracing.at[1] * HEIGHT))
        return tracing.replace(
            at=(round(x / HEIGHT, 6), round(y / HEIGHT, 6)),
            angle=self.motion.bearing(tracing.angle),
            mirrored=tracing.mirrored != self.motion.mirrored,
        )

    def losses(self) -> Iterator[str]:
        """A sentence for each thing that would fall off, or be left behind by its zone."""
        old = self.before
        blank = Terrain(theme=old.map.usual_theme)
        painted = np.array([terrain != blank for terrain in old.map.palette])[old.map.grid]
        if count := int((painted & ~inside(*self.motion.grid(old.map.size), self.size)).sum()):
            yield f"{_hexes(count)} with terrain would fall off."
        for unit in old.units():
            if unit.is_placed and not self._place(unit.at):
                yield f"{unit.name} would fall off, and wait to be deployed."
            if not all(map(self._place, unit.named_hexes)):
                yield f"{unit.name} would lose the part of its order that falls off."
        for objective in old.objectives:
            if not self._place(objective.at):
                yield f"Objective {objective.title} would fall off."
        for zone in old.zones:
            yield from self._zone_losses(zone)
        for marker in old.markers():
            if count := sum(self._place(at) is None for at in marker.hexes):
                yield f"{marker.title} would lose {_hexes(count)}."
        for label in old.labels:
            kept, name = self._label(label), f"label '{' '.join(label.text.split())}'"
            if kept is None:
                yield f"The {name} would fall off." if label.text.strip() else "An arrow would fall off."
            elif label.to and not kept.to:
                yield f"The {name} would lose its arrow."
        for note in old.map.board.notes:
            if self._note(note) is None:
                yield f"The board's note '{' '.join(note.text.split())}' would fall off."
        yield from self._sheet_losses()

    def _sheet_losses(self) -> Iterator[str]:
        old, motion = self.before.map, self.motion
        if keeps_sheets(motion):
            gone = (title for sheet, title in old.sheet_titles.items() if not sheet.moved(motion, self.size))
            yield from (f"The mapsheet {title} would fall off." for title in gone)
        elif old.sheets:
            why = "paper cannot be mirrored" if motion.mirrored else "their rows would no longer be the map's"
            yield f"The mapsheets and their printed numbers would be forgotten, since {why}."

    def _zone_losses(self, zone: HexZone) -> Iterator[str]:
        kept = self._zone(zone)
        if kept is None:
            yield f"Zone {zone.name} would fall off."
            return
        had, has = set(self.before.map.hexes_of(zone)), set(self._map.hexes_of(kept))
        if not kept.edge and len(has) < len(had):
            yield f"Zone {zone.name} would lose {_hexes(len(had) - len(has))}."
        for unit in self.before.units():
            if unit.at in had and (at := self._place(unit.at)) and at not in has:
                yield f"{unit.name} would be left outside zone {zone.name}, which keeps to its edge."


def _hexes(count: int) -> str:
    return counted(count, "hex", "hexes", commas=True)
