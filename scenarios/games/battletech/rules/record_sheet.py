"""A unit's armour and structure, and what damage does to them."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from ....designs.weapons import Mount
from ..unit import VITAL, Armour, BattleTechUnit, Kind, Structure, lost_with

SIDES: tuple[str, ...] = ("front", "left", "right", "back")
_FRONT = "CT RA RA RL RT CT LT LL LA LA HD"
_LOCATIONS = {  # on a 2D6 roll of 2 to 12
    "front": _FRONT,
    "rear": _FRONT,
    "left": "LT LL LA LA LL LT CT RT RA RL HD",
    "right": "RT RL RA RA RL RT CT LT LA LL HD",
}
_INWARD = {"LA": "LT", "LL": "LT", "RA": "RT", "RL": "RT", "LT": "CT", "RT": "CT"}
_HEAD = 3
# For 10, 15... 100 tons.
_CENTRE = (4, 5, 6, 8, 10, 11, 12, 14, 16, 18, 20, 21, 22, 23, 25, 27, 29, 30, 31)
_SIDE = (3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 20, 21)
_ARM = (1, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10, 10, 11, 12, 13, 14, 15, 16, 17)
_LEG = (2, 3, 4, 6, 7, 8, 10, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 20, 21)


def hit_location(side: str, roll: int) -> Mount:
    return Mount(_LOCATIONS[side].split()[roll - 2])


class Points(NamedTuple):
    """By location. The backs of the torsos have armour only."""

    armour: dict[str, int]
    structure: dict[str, int]

    def lose(self, place: str) -> None:
        for part in lost_with(place):
            self.structure[part] = self.armour[part] = 0
        if f"{place}R" in self.armour:
            self.armour[f"{place}R"] = 0


@dataclass(frozen=True)
class RecordSheet:
    """A unit with no armour figures, or of over 100 tons, has no locations, and keeps only the total."""

    whole: Points
    left: Points
    taken: int = 0

    @classmethod
    def of(cls, unit: BattleTechUnit) -> "RecordSheet":
        if unit.kind is Kind.VEHICLE:
            structure, backs = dict.fromkeys(SIDES, max(1, math.ceil(unit.tons / 10))), ()
        else:
            column = min(len(_CENTRE) - 1, max(0, math.ceil(unit.tons / 5) - 2))
            paired = {
                f"{side}{part}": row[column]
                for part, row in zip("TAL", (_SIDE, _ARM, _LEG), strict=True)
                for side in "LR"
            }
            structure, backs = {"HD": _HEAD, "CT": _CENTRE[column], **paired}, ("CTR", "LTR", "RTR")
        armour = {place: getattr(unit.armour, place) for place in (*structure, *backs)}
        damaged = {place: points for place, points in unit.structure if points is not None}
        if unit.tons > 100 or (not damaged and all(points is None for points in armour.values())):
            return cls(Points({}, {}), Points({}, {}), unit.damage_taken)
        left = Points(
            {place: points or 0 for place, points in armour.items()},
            {place: damaged.get(place, points) for place, points in structure.items()},
        )
        whole = Points(
            {
                place: max(points, getattr(unit.full_armour, place) or 0)
                for place, points in left.armour.items()
            },
            {place: max(points, structure[place]) for place, points in left.structure.items()},
        )
        for place in [place for place, points in left.structure.items() if not points]:
            left.lose(place)
        return cls(whole, left, unit.damage_taken)

    @property
    def is_mech(self) -> bool:
        return "HD" in self.whole.structure

    @property
    def lost(self) -> list[str]:
        return [place for place, points in self.left.structure.items() if not points]

    @property
    def is_out(self) -> bool:
        return any(place in VITAL for place in self.lost)

    def struck(self, first: str, points: int, from_behind: bool = False) -> tuple["RecordSheet", str]:
        """The sheet afterwards, and where the damage went."""
        armour, structure = left = Points(dict(self.left.armour), dict(self.left.structure))
        rest, account = points, []
        place = first if first in structure else None
        while place and rest:
            plate = f"{place}R" if from_behind and f"{place}R" in armour else place
            name = Mount.read(place).in_words
            if took := min(rest, armour[plate]):
                armour[plate], rest = armour[plate] - took, rest - took
                account.append(f"{name}{'' if plate == place else ' rear'} armour -{took}")
            if took := min(rest, structure[place]):
                structure[place], rest = structure[place] - took, rest - took
                account.append(f"{name} structure -{took}{'' if structure[place] else ', gone'}")
                if not structure[place]:
                    left.lose(place)
            place = _INWARD.get(place)
        after = replace(self, left=left, taken=self.taken + points)
        return after, "; ".join(account) or f"{points} damage"

    def applied_to(self, unit: BattleTechUnit) -> BattleTechUnit:
        """With this damage, so that `of` gives this sheet again. The unit must not be out."""
        whole, left = self.whole, self.left
        if left != whole:
            full = {place: points for place, points in whole.armour.items() if left.armour[place] != points}
            structure = {
                place: points for place, points in left.structure.items() if whole.structure[place] != points
            }
            unit = unit.replace(
                armour=unit.armour.replace(**left.armour),
                full_armour=Armour(**full),
                structure=Structure(**structure),
            )
        return unit.replace(damage_taken=self.taken).without_lost_parts()
