"""Where roads cross the rivers of a table."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely

from ....geometry.table.shapes import Shape, area_of, polygons_of, union
from .map import Piece, PieceKind

_SEAM = 0.01  # inches by which roads are widened, so that no hairline of water runs between two that meet


class Bridge(NamedTuple):
    deck: Shape  # the road where it is over the water
    sides: tuple[Shape, ...]  # the lines along which the water meets it


def areas_of(pieces: Iterable[Piece], kind: PieceKind) -> tuple[Shape, ...]:
    return tuple(piece.area for piece in pieces if piece.kind is kind)


@lru_cache(maxsize=16)
def _paved(roads: tuple[Shape, ...]) -> Shape:
    return union(road.buffer(_SEAM, join_style="mitre") for road in roads)


@lru_cache(maxsize=256)
def open_water(river: Shape, roads: tuple[Shape, ...]) -> Shape:
    """The part of a river that no road covers, which is all that the rules take for river."""
    paved = _paved(roads)
    return area_of(river.difference(paved)) if river.intersects(paved) else river


def bridges_among(pieces: Sequence[Piece]) -> tuple[Bridge, ...]:
    return _bridges(areas_of(pieces, PieceKind.RIVER), areas_of(pieces, PieceKind.ROAD))


@lru_cache(maxsize=16)
def _bridges(rivers: tuple[Shape, ...], roads: tuple[Shape, ...]) -> tuple[Bridge, ...]:
    """A road that only runs along a bank, or ends in the water, has water on one side and is no bridge."""
    if not rivers or not roads:
        return ()
    water, bridges = union(rivers), []
    inside = water.buffer(-_SEAM)
    for deck in polygons_of(water.intersection(_paved(roads))):
        sides = shapely.get_parts(shapely.line_merge(deck.boundary.intersection(inside))).tolist()
        if len(sides) > 1:
            bridges.append(Bridge(deck, tuple(sides)))
    return tuple(bridges)
