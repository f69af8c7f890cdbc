"""A fair table from just the pieces that a user owns."""

import cmath
import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

import shapely

from .....geometry.table.shapes import Point, Shape
from ....model.errors import ScenarioError
from ....model.generation import Generated, place_name
from ....model.lengths import inches
from ....model.reason import counted
from ....model.value import validate
from ..map import Symmetry, Table
from ..pieces import carried, mirroring
from ..symmetry import singles
from ..terrain import Piece
from .pairing import paired
from .styles import RECIPES, TableStyle
from .tables import USUAL_GAP, check_room

MOST_OWNED = 200
_ATTEMPTS = 12  # at the whole table
_TRIES, _CHOICES = 300, 10  # of places for a piece; and of those that fit, to choose from
_VERGE = 1  # inches kept clear at the edge
_TURN = math.radians(15)


class _Layout:
    """The two halves face each other across the middle line, which runs along the table's length."""

    def __init__(self, dice: Random, size: Point, gap: float) -> None:
        self._dice, self._size, self._gap = dice, size, gap
        self._inside = shapely.box(_VERGE, _VERGE, size[0] - _VERGE, size[1] - _VERGE)
        self._half_turn, self._centre = mirroring(size, True, True), complex(*size) / 2
        self._along = 1 if size[0] >= size[1] else 1j
        self.pieces: list[Piece] = []

    def add_pair(self, piece: Piece, *opposite: Piece) -> bool:
        """Opposite each other, through the centre."""

        def place() -> list[Piece]:
            at = complex(*(round(2 * self._dice.uniform(0, side)) / 2 for side in self._size))
            along = cmath.rect(1, _TURN * self._dice.randrange(24))
            facing = (carried(other, lambda point: self._half_turn(at + point * along)) for other in opposite)
            return [carried(piece, lambda point: at + point * along), *facing]

        return self._add_best(place)

    def add_odd(self, piece: Piece, in_the_centre: bool) -> bool:
        """On the middle line, where it is as near to one side as to the other."""

        def place() -> list[Piece]:
            aside = 0 if in_the_centre else round(self._dice.uniform(-1, 1) * max(self._size)) / 2
            at, along = self._centre + aside * self._along, 1j ** self._dice.randrange(4)
            return [carried(piece, lambda point: at + point * along)]

        return self._add_best(place)

    def _add_best(self, place: Callable[[], list[Piece]]) -> bool:
        """Of a few places that fit, the one with most room round it, which spreads the pieces over the table."""
        fitting: list[tuple[float, list[Piece]]] = []
        for _ in range(_TRIES):
            pieces = place()
            if (room := self._room([piece.area for piece in pieces])) is not None:
                fitting.append((room, pieces))
            if len(fitting) == _CHOICES:
                break
        self.pieces += max(fitting, key=lambda each: each[0])[1] if fitting else []
        return bool(fitting)

    def _room(self, areas: list[Shape]) -> float | None:
        if not all(map(self._inside.contains, areas)):
            return None
        others = [piece.area for piece in self.pieces]
        gaps = [
            shapely.distance([*others, *areas[:n]], area).min(initial=math.inf)
            for n, area in enumerate(areas)
        ]
        to_edge = areas[0].distance(self._inside.boundary) + _VERGE
        return min(*gaps, to_edge + self._gap) if min(gaps) >= self._gap else None


def arrangements(
    pieces: Sequence[Piece], size: Point, seed: int, gap: float = USUAL_GAP
) -> Iterator[Generated[Table]]:
    """At least one. Each piece is used once, at its own size, and is turned but never mirrored."""
    check_room(size, gap)
    if not 0 < len(pieces) <= MOST_OWNED:
        raise ScenarioError(f"use from 1 to {MOST_OWNED} pieces, not {len(pieces)}")
    dice, most = Random(f"collection {seed}"), 0
    name = place_name(dice, RECIPES[TableStyle.FARMLAND].landmarks)
    pairs, odd = paired(pieces)
    for _ in range(_ATTEMPTS):
        layout = _Layout(dice, size, gap)
        left = [
            piece for n, piece in enumerate(odd) if not layout.add_odd(piece, n == 0 and len(odd) % 2 == 1)
        ]
        # Those that the middle line has no room for face the next in size.
        for pair in (*(left[first : first + 2] for first in range(0, len(left), 2)), *pairs):
            layout.add_pair(*pair)
        most = max(most, len(layout.pieces))
        if len(layout.pieces) == len(pieces):
            table = validate(Table, {"size": size, "symmetry": Symmetry.HALF_TURN, "pieces": layout.pieces})
            yield Generated(table.replace(symmetry=None) if singles(table) else table, name)
    if most < len(pieces):
        fitting = f"only {most} of {counted(len(pieces), 'piece')} fit {inches(gap)} apart"
        raise ScenarioError(f"{fitting}; use fewer or smaller ones, or lower the gap")
