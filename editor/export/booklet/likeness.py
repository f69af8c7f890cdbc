"""Which pieces are the same model, and which are twins on a symmetric table."""

import cmath
from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import NamedTuple

import shapely

from ....geometry.table.shapes import Shape, numbers_of
from ....scenarios.maps.table.map import Symmetry, Table
from ....scenarios.maps.table.pieces import moved
from ....scenarios.maps.table.symmetry import twins
from ....scenarios.maps.table.terrain import Piece
from .event import AnyTable

_SAME_SHAPE = 0.12  # inches by which the outlines of two like pieces may differ
_MOST_TURNS = 12  # that are tried, of a nearly round piece


def extent_of(piece: Piece, table: Table) -> Shape:
    """A model may overhang, but a road or a river ends where the table does."""
    return piece.area.intersection(table.area) if piece.line else piece.area


def sort_of(scenario: AnyTable, piece: Piece) -> Hashable:
    """All that like pieces share, but for their shape."""
    return piece.kind_name.casefold(), round(scenario.height_of(piece), 1), scenario.depth_of(piece)


class Outline:
    """A shape, wherever and however it lies."""

    def __init__(self, shape: Shape) -> None:
        self._shape = shape
        self._middle = complex(*shape.convex_hull.centroid.coords[0])
        self._corners = numbers_of(shapely.get_coordinates(shape.convex_hull))[:-1] - self._middle
        self._tip = complex(max(self._corners, key=abs))
        self._area, self._length = shape.area, shape.length

    @cached_property
    def _centred(self) -> Shape:
        return moved(self._shape.simplify(_SAME_SHAPE / 10), lambda point: point - self._middle)

    def is_like(self, other: "Outline") -> bool:
        """Whether one covers the other once it is turned, or turned over."""
        if abs(abs(self._tip) - abs(other._tip)) > _SAME_SHAPE:
            return False
        if abs(self._area - other._area) > _SAME_SHAPE * self._length / 2:
            return False
        tips = sorted(other._corners.tolist(), key=lambda corner: abs(abs(corner) - abs(self._tip)))
        tips = [tip for tip in tips[:_MOST_TURNS] if abs(abs(tip) - abs(self._tip)) <= _SAME_SHAPE]
        return any(self._fits(other, tip, mirrored) for tip in tips for mirrored in (False, True))

    def _fits(self, other: "Outline", tip: complex, mirrored: bool) -> bool:
        def motion(point: complex) -> complex:
            level = point * cmath.rect(1, -cmath.phase(self._tip))
            return (level.conjugate() if mirrored else level) * cmath.rect(1, cmath.phase(tip))

        return moved(self._centred, motion).hausdorff_distance(other._centred) <= _SAME_SHAPE


class Twins(NamedTuple):
    table: Table  # with the symmetry that pairs them
    pairs: Sequence[tuple[Piece, Piece]]
    others: Sequence[Piece]  # those in the middle, and those that break the symmetry


def twins_of(table: Table) -> Twins:
    """By the symmetry that pairs the most pieces, whatever the file says. Where that is under half, there are none."""
    best = max(
        (_paired(table.replace(symmetry=each)) for each in Symmetry), key=lambda found: len(found.pairs)
    )
    return best if 2 * len(best.pairs) >= len(best.others) else Twins(table, [], table.pieces)


def _paired(table: Table) -> Twins:
    pieces, found = table.pieces, twins(table)
    pairs = [(pieces[one], pieces[other]) for one, other in found.items() if one < other]
    return Twins(
        table, pairs, [piece for number, piece in enumerate(pieces) if found.get(number, number) == number]
    )
