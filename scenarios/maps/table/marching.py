"""Moving and arranging the bases of a unit, in any game."""

import math
from collections.abc import Collection

from ....geometry.table.shapes import numbers_of, tidy
from ...model.scalars import TextEnum
from .bases import Footprint, OnOneBase, OnTable, Place
from .pieces import Motion, heading_after, turning
from .scenario import U

_SPACING = 0.3  # inches between bases


class Formation(TextEnum):
    RANKS = "ranks"
    LINE = "line"
    COLUMN = "column"
    BLOCK = "block"


def middle_of(unit: OnTable) -> complex:
    return complex(numbers_of([place[:2] for place in unit.bases]).mean())


def carried_unit(unit: U, footprint: Footprint, motion: Motion, only: Collection[int] | None = None) -> U:
    """With all its bases moved, or only some. A round base has no angle to keep, unless it has a front."""

    def moved(place: Place, turns: bool) -> Place:
        at = complex(place.x, place.y)
        return Place(*tidy(motion(at)), heading_after(motion, at, place.angle) if turns else 0)

    if isinstance(unit, OnOneBase):
        x, y, angle = moved(unit.bases[0], turns=True)
        return unit.replace(at=(x, y), facing=round(angle + 90, 2) % 360)
    bases = (
        moved(place, not footprint.is_round) if only is None or number in only else place
        for number, place in enumerate(unit.bases)
    )
    return unit.replace(bases=tuple(bases))


def in_formation(
    unit: U, footprint: Footprint, count: int, formation: Formation, at: complex, facing: float, spread: float
) -> U:
    """`facing` is in degrees clockwise from the right. A rank or a file spans at most `spread`, if it can."""
    depth, width = (side + _SPACING for side in footprint.size)
    widest, deepest = (max(1, int((spread - 0.2) / step) + 1) for step in (width, depth))
    files = {
        Formation.RANKS: count if count <= 3 else math.ceil(count / 2),
        Formation.LINE: count,
        Formation.COLUMN: math.ceil(count / deepest),
        Formation.BLOCK: math.ceil(math.sqrt(count)),
    }[formation]
    ranks = math.ceil(count / min(files, max(widest, math.ceil(math.sqrt(count)))))
    files = math.ceil(count / ranks)
    places = []
    for rank in range(ranks):
        abreast = min(files, count - rank * files)
        for file in range(abreast):
            spot = at + complex(((ranks - 1) / 2 - rank) * depth, (file - (abreast - 1) / 2) * width)
            places.append(Place(spot.real, spot.imag))
    return carried_unit(unit.replace(bases=tuple(places)), footprint, turning(facing, at))
