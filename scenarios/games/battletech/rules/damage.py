"""A unit's armour and structure, and where damage goes in them."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from ....designs.unit_types import Armour, Structure, UnitType
from ....designs.weapons import Mount
from ..rule_set import on_scale
from ..unit import BattleTechUnit


class Points(NamedTuple):
    """By location. The backs of the torsos have armour only."""

    armour: dict[str, int]
    structure: dict[str, int]

    def lose(self, place: str, unit_type: UnitType) -> None:
        for part in unit_type.lost_with(place):
            self.structure[part] = self.armour[part] = 0
        if rear := unit_type.locations[place].rear:
            self.armour[rear] = 0


@dataclass(frozen=True)
class RecordSheet:
    """A unit with no armour figures, or of over 100 tons, has no locations, and keeps only the total."""

    type: UnitType
    whole: Points
    left: Points
    taken: int = 0

    @classmethod
    def of(cls, unit: BattleTechUnit) -> "RecordSheet":
        column = math.ceil(unit.tons / 5) - 1
        structure = {place: on_scale(each.structure, column) for place, each in unit.type.locations.items()}
        armour = {place: getattr(unit.armour, place) for place in (*structure, *unit.type.rear_armour)}
        damaged = {place: points for place, points in unit.structure if points is not None}
        if unit.tons > 100 or (not damaged and all(points is None for points in armour.values())):
            return cls(unit.type, Points({}, {}), Points({}, {}), unit.damage_taken)
        left = Points(
            {place: points or 0 for place, points in armour.items()},
            {place: damaged.get(place, points) for place, points in structure.items()},
        )
        full = {place: getattr(unit.full_armour, place) or 0 for place in armour}
        whole = Points(
            {place: max(points, full[place]) for place, points in left.armour.items()},
            {place: max(points, structure[place]) for place, points in left.structure.items()},
        )
        for place in [place for place, points in left.structure.items() if not points]:
            left.lose(place, unit.type)
        return cls(unit.type, whole, left, unit.damage_taken)

    @property
    def lost(self) -> list[str]:
        return [place for place, points in self.left.structure.items() if not points]

    @property
    def is_out(self) -> bool:
        return any(self.type.locations[place].vital for place in self.lost)

    def struck(self, first: str, points: int, from_behind: bool = False) -> tuple["RecordSheet", str]:
        """The sheet afterwards, and where the damage went."""
        armour, structure = left = Points(dict(self.left.armour), dict(self.left.structure))
        rest, report = points, []
        place = first if first in structure else None
        while place and rest:
            location = self.type.locations[place]
            plate = location.rear if from_behind and location.rear else place
            name = Mount.read(place).in_words
            if took := min(rest, armour[plate]):
                armour[plate], rest = armour[plate] - took, rest - took
                report.append(f"{name}{'' if plate == place else ' rear'} armour -{took}")
            if took := min(rest, structure[place]):
                structure[place], rest = structure[place] - took, rest - took
                report.append(f"{name} structure -{took}{'' if structure[place] else ', gone'}")
                if not structure[place]:
                    left.lose(place, self.type)
            place = location.inward
        after = replace(self, left=left, taken=self.taken + points)
        return after, "; ".join(report) or f"{points} damage"

    def applied_to(self, unit: BattleTechUnit) -> BattleTechUnit:
        """With this damage, so that `of` gives this sheet again. The unit must not be out."""
        whole, left = self.whole, self.left
        if left != whole:
            full = {place: points for place, points in whole.armour.items() if left.armour[place] != points}
            structure = {place: n for place, n in left.structure.items() if whole.structure[place] != n}
            armour = unit.armour.replace(**left.armour)
            unit = unit.replace(armour=armour, full_armour=Armour(**full), structure=Structure(**structure))
        return unit.replace(damage_taken=self.taken).without_lost_parts()
