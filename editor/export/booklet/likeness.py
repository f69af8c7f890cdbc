"""Which pieces are the same model, and which are twins on a symmetric table."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ....geometry.table.shapes import Shape
from ....scenarios.maps.table.map import Symmetry, Table
from ....scenarios.maps.table.symmetry import twins
from ....scenarios.maps.table.terrain import Piece
from .event import AnyTable


def extent_of(piece: Piece, table: Table) -> Shape:
    """A model may overhang, but a road or a river ends where the table does."""
    return piece.area.intersection(table.area) if piece.line else piece.area


def sort_of(scenario: AnyTable, piece: Piece) -> Hashable:
    """All that like pieces share, but for their shape."""
    return piece.kind_name.casefold(), round(scenario.height_of(piece), 1), scenario.depth_of(piece)


class Twins(NamedTuple):
    table: Table  # with the symmetry that pairs them
    pairs: Sequence[tuple[Piece, Piece]]
    others: Sequence[Piece]  # those in the middle, and those that break the symmetry
    odd: Sequence[Piece] = ()  # the latter


def twins_of(table: Table) -> Twins:
    """By the symmetry that pairs the most pieces, whatever the file says. Where that is under half, there are none."""
    best = max(
        (_paired(table.replace(symmetry=each)) for each in Symmetry), key=lambda found: len(found.pairs)
    )
    return best if 2 * len(best.pairs) >= len(best.others) else Twins(table, [], table.pieces)


def _paired(table: Table) -> Twins:
    pieces, found = table.pieces, twins(table)
    pairs = [(pieces[one], pieces[other]) for one, other in found.items() if one < other]
    others = [piece for number, piece in enumerate(pieces) if found.get(number, number) == number]
    return Twins(table, pairs, others, [piece for number, piece in enumerate(pieces) if number not in found])
