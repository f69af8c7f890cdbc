"""The odds on 2D6, and what a hit does: how many missiles strike, in what groups, and where."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from .....resources import FOLDER
from ....designs.unit_types import Armour, Structure, UnitType
from ....designs.weapon_table import WeaponTrait, WeaponType
from ....designs.weapons import Mount
from ....model.cache import cached
from ....model.rule_set import read_builtin
from ..rule_set import on_scale
from ..unit import BattleTechUnit

_WAYS = {roll: 6 - abs(roll - 7) for roll in range(2, 13)}  # to throw each total on 2D6
# Of throwing at least 0, 1, 2... 13.
CHANCES = np.array([sum(ways for roll, ways in _WAYS.items() if roll >= least) / 36 for least in range(14)])

_CLUSTERS = {int(size): row for size, row in read_builtin(FOLDER / "battletech/clusters.yaml").items()}
_GROUP = 5  # the damage that is located together, for a weapon with no `group` of its own


def chance_of(to_hit: int) -> float:
    return CHANCES.item(max(0, min(to_hit, 13)))


def rolls_for_cluster(figures: WeaponType) -> bool:
    return figures.cluster > 1 and WeaponTrait.STREAK not in figures.traits


def missiles(figures: WeaponType, roll: int) -> int:
    """A size that the table lacks takes the row below it, in proportion."""
    if not rolls_for_cluster(figures):
        return max(1, figures.cluster)
    size = max(size for size in _CLUSTERS if size <= figures.cluster)
    return round(_CLUSTERS[size][roll - 2] * figures.cluster / size)


def groups(figures: WeaponType, band: int, struck: int) -> list[int]:
    """The damage of each part of a hit that is located by itself."""
    each = figures.damage[band]
    if figures.cluster <= 1:
        return [each] * struck
    if figures.group:
        return [each * count for count in _split(struck, figures.group)]
    return _split(each * struck, _GROUP)


def _split(amount: int, size: int) -> list[int]:
    return [min(size, left) for left in range(amount, 0, -size)]


@cached(1024)
def mean_damage(figures: WeaponType, band: int) -> float:
    """Of one hit."""
    return figures.damage[band] * sum(ways * missiles(figures, roll) for roll, ways in _WAYS.items()) / 36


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
