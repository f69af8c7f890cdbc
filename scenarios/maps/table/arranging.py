"""Lining pieces up, spacing them evenly, and measuring them from the table's edges."""

import math
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from itertools import product

import numpy as np
import shapely

from ....geometry.table.shapes import Point, Shape, vertices_of
from ...model.errors import ScenarioError
from ...model.plan import Edge
from .map import Table
from .pieces import carried
from .terrain import Piece

_FURTHEST = 12  # inches that an objective strays to find open ground
_CLEARANCE = 1  # inches from closed ground
# The way from each edge into the table.
INWARD: dict[Edge, complex] = {Edge.WEST: 1, Edge.EAST: -1, Edge.NORTH: 1j, Edge.SOUTH: -1j}


class Axis(Enum):
    ACROSS = 1
    DOWN = 1j


def _span(shapes: Iterable[Shape], axis: Axis) -> tuple[float, float]:
    left, top, right, bottom = shapely.total_bounds(list(shapes)).tolist()
    return (left, right) if axis is Axis.ACROSS else (top, bottom)


def shifted(piece: Piece, by: complex) -> Piece:
    return carried(piece, lambda point: point + by)


def aligned(pieces: Mapping[int, Piece], axis: Axis, share: float, table: Shape) -> dict[int, Piece]:
    """By their starts, middles or ends, for a `share` of 0, 0.5 or 1. A lone piece is aligned with the table."""

    def mark(shapes: Iterable[Shape]) -> float:
        low, high = _span(shapes, axis)
        return low + share * (high - low)

    line = mark([piece.area for piece in pieces.values()] if len(pieces) > 1 else [table])
    return {n: shifted(piece, axis.value * (line - mark([piece.area]))) for n, piece in pieces.items()}


def distributed(pieces: Mapping[int, Piece], axis: Axis) -> dict[int, Piece]:
    """With equal gaps between them. The outer two stay."""
    if len(pieces) < 3:
        raise ScenarioError("select three pieces or more, to space them evenly")
    spans = {number: _span([piece.area], axis) for number, piece in pieces.items()}
    order = sorted(spans, key=lambda number: sum(spans[number]))
    start, end = spans[order[0]][0], spans[order[-1]][1]
    gap = (end - start - sum(high - low for low, high in spans.values())) / (len(order) - 1)
    spaced = {}
    for number in order:
        low, high = spans[number]
        spaced[number] = shifted(pieces[number], axis.value * (start - low))
        start += high - low + gap
    return spaced


def from_edge(size: Point, edge: Edge, point: complex) -> float:
    corner = complex(*size) if edge in (Edge.EAST, Edge.SOUTH) else 0
    return ((point - corner) / INWARD[edge]).real


def nearest_to(edge: Edge, pieces: Iterable[Piece]) -> complex:
    """Their point that is nearest an edge; of a side that runs along it, the middle."""
    corners = np.unique(np.concatenate([vertices_of(piece.area) for piece in pieces]))
    depths = (corners / INWARD[edge]).real
    return complex(corners[depths < depths.min() + 1e-6].mean())


def clear_spot(table: Table, closed: Sequence[Shape], near: Point) -> Point:
    """At whole inches, for an objective."""
    x, y = round(near[0]), round(near[1])
    offsets = sorted(product(range(-_FURTHEST, _FURTHEST + 1), repeat=2), key=lambda by: math.hypot(*by))
    for spot in (shapely.Point(x + east, y + south) for east, south in offsets):
        if table.area.contains(spot) and all(area.distance(spot) >= _CLEARANCE for area in closed):
            return spot.x, spot.y
    return near
