"""The order in which a table is set up: its pieces numbered, with twins together, and shared out among sheets."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import shapely

from ....scenarios.maps.table.map import Piece, PieceKind, Table
from .likeness import Twins
from .measuring import ways_to_measure

_ON_ONE_SHEET, _ROOMY, _MOST_ON_A_SHEET = 20, 48, 120  # measured points
_BENEATH = (PieceKind.RIVER, PieceKind.ROAD)
_WALLS = (PieceKind.LOW_WALL, PieceKind.HIGH_WALL)


class Step(NamedTuple):
    number: int
    pieces: tuple[Piece, ...]  # one, or two twins
    is_on_another: bool
    points: int  # how many are measured


def _rank(piece: Piece) -> tuple[bool, float]:
    """Of two that overlap, the higher stands on the other: a wall, or else the smaller."""
    return piece.kind in _WALLS, -round(piece.area.area, 1)


def steps_of(twins: Twins, table: Table) -> list[Step]:
    """Rivers and roads come first, and then the rest from the largest. A piece follows the one that it stands on."""
    groups = [*twins.pairs, *((piece,) for piece in twins.others)]
    pieces = [piece for group in groups for piece in group]
    tree = shapely.STRtree([piece.area for piece in pieces])

    def is_on_another(piece: Piece) -> bool:
        under = [pieces[n].area for n in tree.query(piece.area) if _rank(pieces[n]) < _rank(piece)]
        covered = piece.area.intersection(shapely.union_all(under)).area
        return piece.kind not in _BENEATH and covered > piece.area.area / 2

    def order(step: Step) -> tuple[float, ...]:
        piece = step.pieces[0]
        layer = _BENEATH.index(piece.kind) if piece.kind in _BENEATH else len(_BENEATH) + step.is_on_another
        return layer, *_rank(piece), *min(each.area.centroid.coords[0][::-1] for each in step.pieces)

    counts = (len(ways_to_measure(group[0], table)[0].points) for group in groups)
    steps = [
        Step(0, group, is_on_another(group[0]), count) for group, count in zip(groups, counts, strict=True)
    ]
    steps.sort(key=order)
    return [step._replace(number=number) for number, step in enumerate(steps, 1)]


def sheets_of(steps: Sequence[Step]) -> list[Sequence[Step]]:
    """Two sheets keep the arrows apart. If they can, they part what lies on the table from what stands on that."""
    points = list(accumulate((step.points for step in steps), initial=0))
    if points[-1] <= _ON_ONE_SHEET:
        return [steps] if steps else []
    lower = sum(not step.is_on_another for step in steps)
    fewer, more = sorted((points[lower], points[-1] - points[lower]))
    if more <= min(_ROOMY, 4 * fewer):
        return [steps[:lower], steps[lower:]]
    count = max(2, math.ceil(points[-1] / _MOST_ON_A_SHEET))
    cuts = [bisect_left(points, number * points[-1] / count) for number in range(count + 1)]
    return [steps[start:end] for start, end in pairwise(cuts)]
