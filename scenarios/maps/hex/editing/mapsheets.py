"""Mapsheets laid in a grid: the one map that they make, and what does not meet at their seams."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .....geometry.hex.lattice import FACINGS, Facing, Hex
from .....geometry.hex.transforms import Symmetry
from ....model.errors import ScenarioError
from ....model.reason import counted
from ..map import BoardInfo, BoardNote, HexMap, check_size
from ..sheet import USUAL_SIZE, Mapsheet
from ..terrain import Terrain
from .exits import WAYS
from .reshaping import moved_map

Slot = tuple[int, int]  # column and row, from 0
HexSide = tuple[Hex, Facing]


@dataclass(frozen=True)
class Sheet:
    name: str
    map: HexMap  # the right way up, with the bought sheets that it stands for
    turned: bool = False  # by 180 degrees

    @cached_property
    def laid(self) -> HexMap:
        if not self.turned:
            return self.map
        size = self.map.size
        return moved_map(self.map, Symmetry.HALF_TURN.of_map(size), size)


def as_mapsheet(hexmap: HexMap, name: str) -> HexMap:
    """A board, as one that the players have on paper."""
    return hexmap.on_sheets([Mapsheet(name=name, size=hexmap.size)])


class Gap(StrEnum):
    ROAD = "road"
    WATER = "water"
    LEVEL = "level"


class Mismatch(NamedTuple):
    """One stretch of a seam where two sheets disagree."""

    gap: Gap
    text: str
    sides: tuple[HexSide, ...]  # of the hexes with the road, the water or the higher ground

    @property
    def hexes(self) -> list[Hex]:
        return sorted({at for at, _ in self.sides})


@dataclass(frozen=True)
class Layout:
    """Sheets that can be joined. Making one of any that cannot raises `ScenarioError`, which says why."""

    columns: int
    rows: int
    sheets: Mapping[Slot, Sheet] = field(default_factory=dict)

    def __post_init__(self) -> None:
        width, height = self.sheet_size
        for slot, sheet in self.sheets.items():
            if slot not in self.slots:
                raise ScenarioError(f"'{sheet.name}' lies outside the {self.columns} x {self.rows} grid")
            self._check(sheet)
        try:
            check_size(self.columns * width, self.rows * height)
        except ValueError as error:
            raise ScenarioError(f"{error}; use fewer sheets") from None

    def _check(self, sheet: Sheet) -> None:
        width, height = sheet.map.size
        if (width, height) != self.sheet_size:
            raise ScenarioError(
                f"'{sheet.name}' is {width} x {height}, but '{next(iter(self.sheets.values())).name}' is "
                f"{self.sheet_size[0]} x {self.sheet_size[1]}; only boards of one size can be joined"
            )
        odd = f"'{sheet.name}' is {counted(width, 'hex', 'hexes')} wide"
        if width % 2 and self.columns > 1:
            cause = "the hexes of boards side by side mesh only if that is even"
            raise ScenarioError(f"{odd}, and {cause}; use one column")
        if width % 2 and sheet.turned:
            raise ScenarioError(f"{odd}, and a turned board fits the grid only if that is even")

    @property
    def sheet_size(self) -> tuple[int, int]:
        return next((sheet.map.size for sheet in self.sheets.values()), USUAL_SIZE)

    @cached_property
    def slots(self) -> list[Slot]:
        """In reading order."""
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    def slot_of(self, at: Hex) -> Slot:
        width, height = self.sheet_size
        return at.x // width, at.y // height

    def corner(self, slot: Slot) -> Hex:
        width, height = self.sheet_size
        return Hex(slot[0] * width, slot[1] * height)

    def with_sheets(self, changes: Mapping[Slot, Sheet | None]) -> "Layout":
        """None clears a slot."""
        kept = {slot: sheet for slot, sheet in self.sheets.items() if slot not in changes}
        return replace(self, sheets=kept | {slot: sheet for slot, sheet in changes.items() if sheet})

    def resized(self, columns: int, rows: int) -> "Layout":
        kept = {(x, y): sheet for (x, y), sheet in self.sheets.items() if x < columns and y < rows}
        return Layout(columns, rows, kept)

    @cached_property
    def map(self) -> HexMap:
        """An empty slot is clear ground, in the theme of the first sheet."""
        width, height = self.sheet_size
        parts = {self.corner(slot): self.sheets[slot].laid for slot in self.slots if slot in self.sheets}
        numbers = {Terrain(theme=next((part.usual_theme for part in parts.values()), "")): 0}
        grid = np.zeros((self.columns * width, self.rows * height), np.int32)
        paper, bought = grid.copy(), []
        for (x, y), part in parts.items():
            for whole, source in ((grid, part), (paper, part.paper or part)):
                renumbered = np.array([numbers.setdefault(each, len(numbers)) for each in source.palette])
                whole[x : x + width, y : y + height] = renumbered[source.grid]
            bought += [sheet.replace(at=Hex(sheet.at.x + x, sheet.at.y + y)) for sheet in part.sheets]
        joins = all(part.roads_join_pavement for part in parts.values())
        hexmap = HexMap(tuple(numbers), grid, joins, self._board())
        return hexmap.on_sheets(bought, HexMap(hexmap.palette, paper))

    def _board(self) -> BoardInfo:
        boards = {slot: self.sheets[slot].map.board for slot in self.slots if slot in self.sheets}
        return BoardInfo(
            header="\n\n".join(_distinct(board.header for board in boards.values())),
            # MegaMek works its own tags out from the terrain, so they would be untrue of the whole.
            tags=_distinct(t for board in boards.values() for t in board.tags if not t.endswith(" (Auto)")),
            descriptions=_distinct(text for board in boards.values() for text in board.descriptions),
            notes=tuple(self._moved(note, slot) for slot, board in boards.items() for note in board.notes),
        )

    def _moved(self, note: BoardNote, slot: Slot) -> BoardNote:
        if note.at is None:
            return note
        (x, y), (width, height), (left, top) = note.at, self.sheet_size, self.corner(slot)
        if self.sheets[slot].turned:
            x, y = max(0, width - 1 - x), max(0, height - 1 - y)
        return note.moved_to(Hex(x + left, y + top))

    @cached_property
    def mismatches(self) -> list[Mismatch]:
        """Only between two sheets: nothing is said of the map's rim or of an empty slot."""
        seams = list(self._seams())
        return [*_roads(self.map, seams), *_waters(self.map, seams), *_levels(self.map, seams)]

    def _seams(self) -> Iterator[HexSide]:
        """Each side along a seam, once from either hex."""
        width, height = self.sheet_size
        rim = {Hex(x, y) for x in range(width) for y in (0, height - 1)}
        rim |= {Hex(x, y) for x in (0, width - 1) for y in range(height)}
        for slot in self.sheets:
            left, top = self.corner(slot)
            for at in (Hex(left + x, top + y) for x, y in rim):
                for side, beyond in zip(FACINGS, map(self.slot_of, at.neighbours()), strict=True):
                    if beyond != slot and beyond in self.sheets:
                        yield at, side


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, texts)))


def _roads(hexmap: HexMap, seams: list[HexSide]) -> Iterator[Mismatch]:
    for at, side in sorted(seams):
        name = next((name for name in WAYS if _heads_for(hexmap, at, name, side)), None)
        if name and not _takes_road(hexmap[at.neighbour(side)], side.opposite):
            yield Mismatch(Gap.ROAD, f"A {name} stops short", ((at, side),))


def _heads_for(hexmap: HexMap, at: Hex, name: str, side: Facing) -> bool:
    way = hexmap[at].get(name)
    if way is None:
        return False
    # Without written exits, a road that ends on the edge was meant to run straight on.
    return hexmap.exits(at, name) == [side.opposite] if way.exits is None else side in way.sides


def _takes_road(terrain: Terrain, side: Facing) -> bool:
    ways = filter(None, map(terrain.get, WAYS))
    return "pavement" in terrain or any(way.exits is None or side in way.sides for way in ways)


def _waters(hexmap: HexMap, seams: list[HexSide]) -> Iterator[Mismatch]:
    wet = [(at, side) for at, side in seams if "water" in hexmap[at]]
    # Water beside a hex that carries on is only a river that narrows, or a bend in the shore.
    met = {near for at, side in wet if "water" in hexmap[at.neighbour(side)] for near in at.within(1)}
    for stretch in _stretches((at, side) for at, side in wet if at not in met):
        yield Mismatch(Gap.WATER, "Water runs into dry land", stretch)


def _levels(hexmap: HexMap, seams: list[HexSide]) -> Iterator[Mismatch]:
    drops = {
        (at, side): drop
        for at, side in seams
        if (drop := hexmap[at].level - hexmap[at.neighbour(side)].level) > 0
        and not ((cliff := hexmap[at].get("cliff_top")) and side in cliff.sides)
    }
    for stretch in _stretches(drops):
        least, most = (pick(drops[side] for side in stretch) for pick in (min, max))
        span = f"{least} to " if least < most else ""
        yield Mismatch(Gap.LEVEL, f"A drop of {span}{counted(most, 'level')}", stretch)


def _stretches(sides: Iterable[HexSide]) -> list[tuple[HexSide, ...]]:
    """Hexes two apart still count as one stretch, since a ragged edge juts out in every other column."""
    of_hex: dict[Hex, list[HexSide]] = {}
    for at, side in sides:
        of_hex.setdefault(at, []).append((at, side))
    import networkx as nx  # slow to import, and most commands never come here

    close: nx.Graph[Hex] = nx.Graph()
    close.add_edges_from((at, near) for at in of_hex for near in at.within(2) if near in of_hex)
    groups = nx.connected_components(close)
    return sorted(tuple(sorted(side for at in group for side in of_hex[at])) for group in groups)
