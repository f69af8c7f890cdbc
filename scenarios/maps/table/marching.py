"""Moving the bases of a unit, in any game."""

from collections.abc import Collection

from ....geometry.table.shapes import numbers_of, tidy
from .pieces import Motion, heading_after
from .scenario import Footprint, OnOneBase, OnTable, Place, U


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
