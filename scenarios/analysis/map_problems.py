"""What the problems of every game on one kind of map share."""

from collections.abc import Iterator

import shapely

from ...geometry.hex.lattice import Hex
from ...geometry.table.shapes import Shape, polygons_of
from ..maps.hex.map import HexMap
from ..maps.hex.places import HexObjective, HexZone
from ..maps.table.bridges import areas_of
from ..maps.table.map import PieceKind, Table, TableObjective, TableZone
from ..maps.table.symmetry import singles
from .problems import Problem

_SPECK = 0.02  # inches; the least radius of an objective's shape


def shapes_of(table: Table, thing: TableZone | TableObjective) -> tuple[Shape, ...]:
    """Empty if it is off the table."""
    if isinstance(thing, TableZone):
        return tuple(polygons_of(table.region(thing)))
    spot = shapely.Point(thing.at)
    return (spot.buffer(max(thing.radius, _SPECK)),) if table.area.intersects(spot) else ()


def hexes_of(hexmap: HexMap, thing: HexZone | HexObjective) -> tuple[Hex, ...]:
    """Empty if it is off the map."""
    if isinstance(thing, HexZone):
        return tuple(hexmap.hexes_of(thing))
    return tuple(at for at in thing.at.within(thing.radius) if at in hexmap) if thing.at in hexmap else ()


def piece_problems(table: Table) -> Iterator[Problem]:
    rivers = areas_of(table.pieces, PieceKind.RIVER)
    lone = set(singles(table))
    for number, piece in enumerate(table.pieces):
        where, keys = (piece.area,), ("table", "pieces", number)
        if piece.crosses_itself:
            text = f"The outline of the {piece.title} crosses itself; all that it encloses counts as inside"
            yield Problem(text, False, where, keys=keys)
        if piece.kind is PieceKind.FORD and not any(map(piece.area.intersects, rivers)):
            yield Problem(f"The {piece.title} lies on no river", False, where, keys=keys)
        if number in lone:
            yield Problem(
                f"The {piece.title} has no twin, though the table is symmetric", False, where, keys=keys
            )
