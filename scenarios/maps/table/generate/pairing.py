"""Which of the pieces that a user owns should face each other across a table."""

import cmath
from collections.abc import Sequence
from itertools import combinations, pairwise

from .....geometry.table.likeness import Outline
from ..pieces import carried, corners_of
from ..symmetry import play_alike
from ..terrain import WALL_KINDS, Piece, PieceKind

Pair = tuple[Piece, Piece]

# How many times as large as its partner a piece may be: if they play alike, and if they only serve one purpose.
_SIMILAR, _COMPARABLE = 1.6, 3
_PURPOSES = (
    {PieceKind.BUILDING, PieceKind.RUINS, PieceKind.WOODS},
    set(WALL_KINDS),
    {PieceKind.CRATER, PieceKind.RUBBLE},
)


def paired(pieces: Sequence[Piece]) -> tuple[list[Pair], list[Piece]]:
    """The pairs and the odd ones, the largest first. All lie about the origin, and partners lie the same way."""
    doubles, singles = _doubles(sorted(map(_squared_up, pieces), key=lambda piece: -piece.area.area))
    partners, odd = _partners(singles)
    return sorted([*doubles, *partners], key=lambda pair: -pair[0].area.area), odd


def _squared_up(piece: Piece) -> Piece:
    """With its longest side running from west to east."""
    if piece.size:
        piece, side = piece.replace(angle=0), 1 if piece.size[0] >= piece.size[1] else 1j
    else:
        corners = [complex(*corner) for corner in corners_of(piece)]
        ring = corners if piece.line else [*corners, corners[0]]
        side = max((end - start for start, end in pairwise(ring)), key=abs)
    middle, turn = complex(*piece.area.centroid.coords[0]), cmath.rect(1, -cmath.phase(side))
    return carried(piece, lambda point: (point - middle) * turn).replace(locked=False)


def _doubles(pieces: Sequence[Piece]) -> tuple[list[Pair], list[Piece]]:
    """Two of the same model, with the second laid on the first; and the rest."""
    pairs, waiting = list[Pair](), list[tuple[Piece, Outline]]()
    for piece in pieces:
        outline = Outline(piece.area)
        for number, (other, others) in reversed(list(enumerate(waiting))):  # the nearest in size first
            if play_alike(piece, other) and (turn := outline.turn_onto(others)):
                shift = others.middle - outline.middle * turn
                pairs.append(
                    (other, carried(piece, lambda point, turn=turn, shift=shift: point * turn + shift))
                )
                del waiting[number]
                break
        else:
            waiting.append((piece, outline))
    return pairs, [piece for piece, _ in waiting]


def _unlikeness(piece: Piece, other: Piece) -> tuple[int, float] | None:
    """Less for better partners. None for two that could not make up for each other."""
    small, large = sorted((piece.area.area, other.area.area))
    if play_alike(piece, other) and large <= _SIMILAR * small:
        return 0, large / small
    is_comparable = piece.kind is other.kind or any({piece.kind, other.kind} <= each for each in _PURPOSES)
    if is_comparable and large <= _COMPARABLE * small:
        return 1 if piece.own_kind == other.own_kind else 2, large / small
    return None


def _partners(pieces: Sequence[Piece]) -> tuple[list[Pair], list[Piece]]:
    """The most alike first; and the rest."""
    numbers = combinations(range(len(pieces)), 2)
    offers = sorted((rank, i, j) for i, j in numbers if (rank := _unlikeness(pieces[i], pieces[j])))
    pairs, taken = list[Pair](), set[int]()
    for _, i, j in offers:
        if not {i, j} & taken:
            pairs.append((pieces[i], pieces[j]))
            taken |= {i, j}
    return pairs, [piece for number, piece in enumerate(pieces) if number not in taken]
