"""Where roads and fords cross the rivers of a table."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely

from ....geometry.table.shapes import Shape, area_of, polygons_of, union
from .map import Table
from .terrain import Piece, PieceKind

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
def open_water(river: Shape, crossings: tuple[Shape, ...]) -> Shape:
    """The part of a river that no road or ford covers, which is all that the rules take for river."""
    paved = _paved(crossings)
    return area_of(river.difference(paved)) if river.intersects(paved) else river


def areas_in_play(pieces: Sequence[Piece]) -> list[Shape]:
    """Each one's, where a river stops at each side of a bridge or a ford. So it may be empty."""
    crossings = areas_of(pieces, PieceKind.ROAD) + areas_of(pieces, PieceKind.FORD)
    return [open_water(p.area, crossings) if p.kind is PieceKind.RIVER else p.area for p in pieces]


def joins_banks(ford: Piece, table: Table) -> bool:
    """Whether, with any fords and roads that it meets, it has dry land on two sides."""
    water = union(areas_of(table.pieces, PieceKind.RIVER))
    crossings = _paved(areas_of(table.pieces, PieceKind.FORD) + areas_of(table.pieces, PieceKind.ROAD))
    decks = (deck for deck in polygons_of(water.intersection(crossings)) if deck.intersects(ford.area))
    banks = water.boundary.buffer(_SEAM / 2).intersection(table.area.buffer(-_SEAM))
    return any(len(_parts_within(deck, banks)) > 1 for deck in decks)


def _parts_within(deck: Shape, area: Shape) -> list[Shape]:
    """The separate stretches of its edge."""
    return shapely.get_parts(shapely.line_merge(deck.boundary.intersection(area))).tolist()


def bridges_among(pieces: Sequence[Piece]) -> tuple[Bridge, ...]:
    """A road needs no bridge where it runs through a ford."""
    fords = areas_of(pieces, PieceKind.FORD)
    rivers = tuple(open_water(river, fords) for river in areas_of(pieces, PieceKind.RIVER))
    return _bridges(rivers, areas_of(pieces, PieceKind.ROAD))


@lru_cache(maxsize=16)
def _bridges(rivers: tuple[Shape, ...], roads: tuple[Shape, ...]) -> tuple[Bridge, ...]:
    """A road that only runs along a bank, or ends in the water, has water on one side and is no bridge."""
    if not rivers or not roads:
        return ()
    water, bridges = union(rivers), []
    inside = water.buffer(-_SEAM)
    for deck in polygons_of(water.intersection(_paved(roads))):
        sides = _parts_within(deck, inside)
        if len(sides) > 1:
            bridges.append(Bridge(deck, tuple(sides)))
    return tuple(bridges)
