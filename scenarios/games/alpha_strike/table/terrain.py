"""A table's pieces as heights and surfaces. Hills rise from the table, and every other piece stands on the hills."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from .....geometry.arrays import Flags, Floats, Ints
from .....geometry.table.areas import Areas
from .....geometry.table.shapes import Numbers, Shape, area_of, union
from .....geometry.table.silhouettes import Prisms
from ....maps.table.bridges import areas_of, open_water
from ....maps.table.map import Table
from ....maps.table.terrain import WALL_KINDS, Piece, PieceKind
from ....model.cache import by_identity, cached
from ..table_rules import Surface, TableRules

BUILT = (PieceKind.BUILDING, *WALL_KINDS)
SOLID = (PieceKind.HILL, *BUILT)
SURFACES = tuple(Surface)
# The rows of a survey. Those of the surfaces follow.
_LAND, _BUILT, _DEPTH, _TREES, _FENCE, _ROAD, _IMPASSABLE, _SURFACE = range(8)


class Block(NamedTuple):
    """A piece, the part of one that stands on a hill, or a large unit."""

    title: str  # with its article, if it has one
    shape: Shape
    top: float
    piece: Piece | None = None


class Survey(NamedTuple):
    """What lies at each of some points."""

    land: Floats  # the height of the hill
    built: Floats  # of the building or wall on that
    fence: Floats  # how much of that is a wall narrower than a base, which a unit can only cross
    depth: Floats  # of the river, even under a bridge
    trees: Floats  # the height of the treetops above the table, or 0
    is_road: Flags
    is_impassable: Flags
    surfaces: Flags  # a row for each `Surface`, where no road, roof or water covers it

    @property
    def top(self) -> Floats:
        """Of the ground, the roof or the water."""
        return self.land + self.built

    @property
    def water(self) -> Floats:
        """The depth of open water."""
        return np.where(self.is_road | (self.built > self.fence), 0, self.depth)


# Equal pieces have the very same shape, so these outlast the drag of another piece.
@cached(1024)
def _overlap(shape: Shape, other: Shape) -> Shape:
    return area_of(shape.intersection(other))


@cached(1024)
def _without(shape: Shape, others: tuple[Shape, ...]) -> Shape:
    return area_of(shape.difference(union(others)))


@cached(1024)
def _is_narrower(shape: Shape, width: float) -> bool:
    return shape.buffer(0.01 - width / 2).is_empty


def prisms_of(blocks: Sequence[Block]) -> Prisms:
    return Prisms([block.shape for block in blocks], [block.top for block in blocks])


def _meeting(shapes: Sequence[Shape], others: Sequence[Shape]) -> list[tuple[int, int]]:
    found = shapely.STRtree(others).query(np.array(shapes, object), "intersects")
    return sorted(zip(*found.tolist(), strict=True))


class Terrain:
    """It outlasts the moves of units."""

    def __init__(self, table: Table, rules: TableRules) -> None:
        self.size, self.pieces, self._rules = table.size, table.pieces, rules
        fords = areas_of(self.pieces, PieceKind.FORD)
        self.shapes = [
            open_water(p.area, fords) if p.kind is PieceKind.RIVER else p.area for p in self.pieces
        ]
        self._tree = shapely.STRtree(self.shapes)
        self._figures = np.zeros((len(self.pieces), _SURFACE + len(SURFACES)))
        for figures, piece in zip(self._figures, self.pieces, strict=True):
            figures[_IMPASSABLE] = piece.impassable
            if surface := rules.moves.counts_as.get(piece.kind):
                figures[_SURFACE + SURFACES.index(surface)] = 1
            if piece.kind is PieceKind.ROAD:
                figures[_ROAD] = 1
            elif piece.kind is PieceKind.RIVER:
                figures[_DEPTH] = rules.depth_of(piece)
            elif piece.kind in WALL_KINDS and _is_narrower(piece.area, rules.base):
                figures[_FENCE] = rules.height_of(piece)
            elif piece.kind in (*SOLID, PieceKind.WOODS):
                row = {PieceKind.HILL: _LAND, PieceKind.WOODS: _TREES}.get(piece.kind, _BUILT)
                figures[row] = rules.height_of(piece)
        # A point on the very edge is on a hill, a roof or a road, but not yet in woods or water.
        holds_rim = np.array(
            [p.kind in (*SOLID, PieceKind.ROAD) and not p.impassable for p in self.pieces], bool
        )
        self._groups = [
            (numbers, Areas([self.shapes[number] for number in numbers], with_rims))
            for with_rims in (True, False)
            if len(numbers := (holds_rim == with_rims).nonzero()[0])
        ]

    def _holding(self, points: Numbers) -> tuple[Ints, Ints]:
        pieces, places = [np.empty(0, int)], [np.empty(0, int)]
        for numbers, areas in self._groups:
            shape, place = areas.holding(points)
            pieces.append(numbers[shape])
            places.append(place)
        return np.concatenate(pieces), np.concatenate(places)

    def survey(self, points: Numbers) -> Survey:
        (piece, place), rows = self._holding(points), np.zeros((self._figures.shape[1], len(points)))
        figures = self._figures[piece]
        which, row = figures.nonzero()
        np.maximum.at(rows.ravel(), row * len(points) + place[which], figures[which, row])
        land, roof, depth, trees, fence = rows[:_ROAD]
        is_road, built = (rows[_ROAD] > 0) & (roof == 0), np.maximum(roof, fence)
        surfaces = (rows[_SURFACE:] > 0) & ~is_road & (roof == 0) & (depth == 0)
        return Survey(
            land,
            built,
            built - roof,
            depth,
            (land + trees) * (trees > 0),
            is_road,
            rows[_IMPASSABLE] > 0,
            surfaces,
        )

    def at(self, point: complex) -> list[Piece]:
        return [self.pieces[number] for number in sorted(self._holding(np.array([point]))[0].tolist())]

    def near(self, shape: Shape) -> list[Piece]:
        """Those whose bounds meet its own."""
        return [self.pieces[number] for number in sorted(self._tree.query(shape).tolist())]

    def _blocks(self, *kinds: PieceKind) -> list[Block]:
        pieces = (piece for piece in self.pieces if piece.kind in kinds)
        return [Block(f"the {p.title}", p.area, top, p) for p in pieces if (top := self._rules.height_of(p))]

    def _on_hills(self, blocks: list[Block]) -> list[Block]:
        """With the parts of them that the hills raise."""
        hills, raised = self._blocks(PieceKind.HILL), []
        for one, other in _meeting([block.shape for block in blocks], [hill.shape for hill in hills]):
            block, hill = blocks[one], hills[other]
            if not (part := _overlap(block.shape, hill.shape)).is_empty:
                raised.append(block._replace(shape=part, top=block.top + hill.top))
        return blocks + raised

    @cached_property
    def solids(self) -> list[Block]:
        return self._blocks(PieceKind.HILL) + self._on_hills(self._blocks(*BUILT))

    @cached_property
    def woods(self) -> list[Block]:
        """None overlaps another: the highest treetops count."""
        blocks = sorted(self._on_hills(self._blocks(PieceKind.WOODS)), key=lambda block: -block.top)
        shapes, higher = [block.shape for block in blocks], [list[Shape]() for _ in blocks]
        for one, other in _meeting(shapes, shapes):
            if other < one:
                higher[one].append(shapes[other])
        return [
            block._replace(shape=_without(block.shape, tuple(others))) if others else block
            for block, others in zip(blocks, higher, strict=True)
        ]

    @cached_property
    def solid_prisms(self) -> Prisms:
        return prisms_of(self.solids)

    @cached_property
    def woods_prisms(self) -> Prisms:
        return prisms_of(self.woods)


terrain_of = by_identity(Terrain)
