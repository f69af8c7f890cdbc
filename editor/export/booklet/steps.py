"""The order in which a table is set up: its pieces numbered, with twins together, and shared out among sheets."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, count, pairwise
from typing import NamedTuple

import numpy as np
import shapely

from ....geometry.table.shapes import union
from ....scenarios.maps.table.terrain import WALL_KINDS, Piece, PieceKind
from .likeness import Twins
from .measuring import ways_to_measure

_ON_ONE_SHEET, _ROOMY, _MOST_ON_A_SHEET = 28, 48, 120  # measured points
_BENEATH = (PieceKind.RIVER, PieceKind.FORD, PieceKind.ROAD)
_ON_TABLE, _ON_ANOTHER = len(_BENEATH), len(_BENEATH) + 1  # layers
_NEAR = 3  # inches within which the arrows of two pieces get in each other's way


class Step(NamedTuple):
    pieces: tuple[Piece, ...]  # one, or two twins
    layer: int
    points: int  # how many are measured
    number: int = 0


def sheets_of(twins: Twins) -> list[list[Step]]:
    numbers = count(1)
    return [[step._replace(number=next(numbers)) for step in sheet] for sheet in _shared_out(_steps(twins))]


def _rank(piece: Piece) -> tuple[bool, float]:
    """Of two that overlap, the higher stands on the other: a wall, or else the smaller."""
    return piece.kind in WALL_KINDS, -round(piece.area.area, 1)


def _steps(twins: Twins) -> list[Step]:
    """From the bottom up, then from the largest, and then from the north."""
    pieces = twins.table.pieces
    tree = shapely.STRtree([piece.area for piece in pieces])

    def layer(piece: Piece) -> int:
        if piece.kind in _BENEATH:
            return _BENEATH.index(piece.kind)
        under = union(pieces[n].area for n in tree.query(piece.area) if _rank(pieces[n]) < _rank(piece))
        return _ON_ANOTHER if piece.area.intersection(under).area > piece.area.area / 2 else _ON_TABLE

    groups = [sorted(group, key=_place) for group in (*twins.pairs, *([piece] for piece in twins.others))]
    steps = (
        Step(tuple(each), layer(each[0]), len(ways_to_measure(each[0], twins.table)[0].points))
        for each in groups
    )
    return sorted(steps, key=lambda step: (step.layer, _rank(step.pieces[0]), _place(step.pieces[0])))


def _place(piece: Piece) -> tuple[float, float]:
    return round(piece.area.centroid.y, 1), round(piece.area.centroid.x, 1)


def _shared_out(steps: Sequence[Step]) -> list[Sequence[Step]]:
    """Two sheets keep the arrows apart. If they can, they part what lies on the table from what stands on that."""
    points = list(accumulate((step.points for step in steps), initial=0))
    if points[-1] <= _ON_ONE_SHEET:
        return [steps] if steps else []
    lower = sum(step.layer < _ON_ANOTHER for step in steps)
    fewer, more = sorted((points[lower], points[-1] - points[lower]))
    if more <= min(_ROOMY, 4 * fewer):
        return [steps[:lower], steps[lower:]]
    sheets = max(2, math.ceil(points[-1] / _MOST_ON_A_SHEET))
    cuts = [bisect_left(points, number * points[-1] / sheets) for number in range(sheets + 1)]
    return _spread(steps, cuts[1]) if sheets == 2 else [steps[start:end] for start, end in pairwise(cuts)]


def _spread(steps: Sequence[Step], on_first: int) -> list[Sequence[Step]]:
    """Within the layer that two sheets share, neighbours go on different ones. No piece comes before one beneath it."""
    shapes = np.array([union(piece.area for piece in step.pieces) for step in steps])
    gaps = shapely.distance(shapes[:, None], shapes[None, :])
    crowding = np.exp(-gaps / _NEAR)
    layers = np.array([step.layer for step in steps])
    shared = layers[on_first - 1]
    is_first = layers < shared
    overlaps = shapely.intersects(shapely.buffer(shapes, -0.05)[:, None], shapes[None, :])
    while is_first.sum() < on_first:
        is_waiting = np.tril(overlaps, -1)[:, ~is_first].any(axis=1)
        relief = crowding[:, ~is_first].sum(axis=1) - crowding[:, is_first].sum(axis=1)
        is_first[np.where(is_first | is_waiting | (layers > shared), -np.inf, relief).argmax()] = True
    return [
        [step for step, first in zip(steps, is_first, strict=True) if first == wanted]
        for wanted in (True, False)
    ]
