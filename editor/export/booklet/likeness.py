"""Which pieces are the same model, and which are twins on a symmetric table."""

import cmath
from collections.abc import Hashable, Sequence
from enum import Enum
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from ....geometry.table.shapes import Point, Shape, numbers_of, points_of
from ....scenarios.maps.table.map import Piece, Table
from ....scenarios.maps.table.pieces import Motion, mirroring
from .event import AnyTable

_SAME_SHAPE = 0.15  # inches by which the outlines of two like pieces may differ
_SAME_PLACE = 0.07  # and of twins, which share their figures, so it is well within their rounding
_MOST_TURNS = 12  # that are tried, of a nearly round piece


def moved(shape: Shape, motion: Motion) -> Shape:
    return shapely.transform(shape, lambda points: points_of(np.array(list(map(motion, numbers_of(points))))))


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


class Reflection(Enum):
    """Whether it swaps west with east, and north with south."""

    HALF_TURN = True, True
    WEST_EAST = True, False
    NORTH_SOUTH = False, True

    def motion(self, size: Point) -> Motion:
        return mirroring(size, *self.value)


class Twins(NamedTuple):
    reflection: Reflection
    pairs: Sequence[tuple[Piece, Piece]]
    others: Sequence[Piece]  # those in the middle, and those that break the symmetry


def twins_of(scenario: AnyTable) -> Twins:
    """By the reflection that pairs the most pieces. A table on which that is under half of them has none."""
    pieces = scenario.map.pieces
    best = max((_paired(scenario, each) for each in Reflection), key=lambda twins: len(twins.pairs))
    return best if 2 * len(best.pairs) >= len(best.others) else Twins(best.reflection, [], pieces)


def _paired(scenario: AnyTable, reflection: Reflection) -> Twins:
    table = scenario.map
    pieces, motion = table.pieces, reflection.motion(table.size)
    shapes = [extent_of(piece, table) for piece in pieces]
    tree, pairs, taken = shapely.STRtree([shape.centroid for shape in shapes]), [], set[int]()
    for number, piece in enumerate(pieces):
        if number in taken:
            continue
        image, sort = moved(shapes[number], motion), sort_of(scenario, piece)
        for other in sorted(tree.query(image.centroid, "dwithin", 2 * _SAME_PLACE).tolist()):
            is_free = other > number and other not in taken and sort_of(scenario, pieces[other]) == sort
            if is_free and image.hausdorff_distance(shapes[other]) <= _SAME_PLACE:
                pairs.append((piece, pieces[other]))
                taken |= {number, other}
                break
    return Twins(reflection, pairs, [piece for number, piece in enumerate(pieces) if number not in taken])
