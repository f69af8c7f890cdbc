"""What is left of a unit of each type, and where damage goes in it.

`applied_to` gives the unit with a sheet's damage, so that `sheet_of` gives that sheet again. It must not be out.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from ....designs.unit_types import ROTOR, HitSide, Location, UnitType
from ....designs.weapons import ARMS, LEGS, Mount, Weapon
from ....model.reason import counted
from ..rule_set import on_scale
from ..unit import BattleTechUnit


def place_in_words(place: str) -> str:
    return place if place == ROTOR else Mount.read(place).in_words


class Points(NamedTuple):
    """By location. The backs of the torsos have armour only."""

    armour: dict[str, int]
    structure: dict[str, int]

    def lose(self, place: str, unit_type: UnitType) -> None:
        for part in unit_type.lost_with(place):
            self.structure[part] = self.armour[part] = 0
        if rear := _location(unit_type, place).rear:
            self.armour[rear] = 0


def _location(unit_type: UnitType, place: str) -> Location:
    return unit_type.locations.get(place) or unit_type.vtol_locations[place]


def _places(unit: BattleTechUnit) -> list[str]:
    if not unit.flies:
        return list(unit.type.locations)
    has_turret = unit.armour.turret is not None or any(
        each.mount is Mount.TURRET for each in unit.all_weapons
    )
    own = (place for place in unit.type.vtol_locations if has_turret or place != Mount.TURRET)
    return [*unit.type.locations, *own]


@dataclass(frozen=True)
class RecordSheet:
    """A 'Mech's or a vehicle's. With no armour figures, or over 100 tons, it has no locations, and keeps only the total."""

    type: UnitType
    whole: Points
    left: Points
    taken: int = 0
    cruise: int | None = None  # the MP that a VTOL's rotor still gives

    @classmethod
    def of(cls, unit: BattleTechUnit) -> "RecordSheet":
        column = math.ceil(unit.tons / 5) - 1
        legs: dict[str, str] = dict(zip(ARMS, LEGS, strict=True)) if unit.slots.has_four_legs else {}
        structure = {
            place: on_scale(_location(unit.type, legs.get(place, place)).structure, column)
            for place in _places(unit)
        }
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
        return cls(unit.type, whole, left, unit.damage_taken, unit.walk if unit.flies else None)

    @property
    def lost(self) -> list[str]:
        return [place for place, points in self.left.structure.items() if not points]

    @property
    def is_out(self) -> bool:
        return any(_location(self.type, place).vital for place in self.lost)

    def hit_table(self, side: HitSide) -> tuple[str, ...]:
        """The location on each roll of 2 to 12, or else one location that needs no roll."""
        if not self.whole.structure:
            return self.type.hit_table[side][:1]
        if self.cruise is None:
            return self.type.hit_table[side]
        table = (
            place if self.left.structure.get(place) else ROTOR for place in self.type.vtol_hit_table[side]
        )
        return tuple(table)

    def struck(self, first: str, points: int, from_behind: bool = False) -> tuple["RecordSheet", str]:
        """The sheet afterwards, and where the damage went."""
        armour, structure = left = Points(dict(self.left.armour), dict(self.left.structure))
        points = math.ceil(points / 10) if first == ROTOR else points
        rest, report, cruise = points, [], self.cruise
        place = first if first in structure else None
        while place and rest:
            location = _location(self.type, place)
            plate = location.rear if from_behind and location.rear else place
            name = place_in_words(place)
            if took := min(rest, armour[plate]):
                armour[plate], rest = armour[plate] - took, rest - took
                report.append(f"{name}{'' if plate == place else ' rear'} armour -{took}")
            if took := min(rest, structure[place]):
                structure[place], rest = structure[place] - took, rest - took
                report.append(f"{name} structure -{took}{'' if structure[place] else ', gone'}")
                if not structure[place]:
                    left.lose(place, self.type)
            place = location.inward
        if first == ROTOR and cruise:
            cruise = cruise - 1 if structure[ROTOR] else 0
        after = replace(self, left=left, taken=self.taken + points, cruise=cruise)
        return after, "; ".join(report) or f"{points} damage"

    def applied_to(self, unit: BattleTechUnit) -> BattleTechUnit:
        whole, left = self.whole, self.left
        if left != whole:
            full = {place: points for place, points in whole.armour.items() if left.armour[place] != points}
            structure = {place: n for place, n in left.structure.items() if whole.structure[place] != n}
            armour = unit.armour.replace(**left.armour)
            unit = unit.replace(
                armour=armour,
                full_armour=unit.full_armour.replace(**full),
                structure=unit.structure.replace(**structure),
            )
        if self.cruise not in (None, unit.walk):
            unit = unit.lowered(walk=self.cruise, run=None)
        return unit.replace(damage_taken=self.taken).without_lost_parts()


@dataclass(frozen=True)
class PlatoonSheet:
    troopers: int
    taken: int = 0

    @property
    def is_out(self) -> bool:
        return not self.troopers

    def struck(self, troopers: int) -> tuple["PlatoonSheet", str]:
        lost = min(troopers, self.troopers)
        after = PlatoonSheet(self.troopers - lost, self.taken + lost)
        return after, f"{counted(lost, 'trooper')} lost, {after.troopers} left"

    def applied_to(self, unit: BattleTechUnit) -> BattleTechUnit:
        return unit.lowered(troopers=self.troopers).replace(damage_taken=self.taken)


@dataclass(frozen=True)
class SquadSheet:
    """Battle armour's. A trooper dies of the first point that its armour does not stop."""

    armour: int  # of a whole suit
    suits: tuple[int, ...]  # what each living trooper has left
    taken: int = 0

    @property
    def is_out(self) -> bool:
        return not self.suits

    def struck(self, trooper: int, points: int) -> tuple["SquadSheet", str]:
        """What is left over when the trooper dies is lost."""
        had, suits = self.suits[trooper], list(self.suits)
        suits[trooper : trooper + 1] = [had - points] if points <= had else []
        after = replace(self, suits=tuple(suits), taken=self.taken + min(points, had + 1))
        fate = f"armour -{points}" if points <= had else f"is killed, {len(suits)} left"
        return after, f"trooper {trooper + 1} {fate}"

    def applied_to(self, unit: BattleTechUnit) -> BattleTechUnit:
        suits = () if set(self.suits) == {self.armour} else self.suits
        return unit.lowered(troopers=len(self.suits)).replace(suits=suits, damage_taken=self.taken)


@dataclass(frozen=True)
class EmplacementSheet:
    """Its building takes its damage."""

    weapons: tuple[Weapon, ...]
    stunned: bool = False
    taken: int = 0
    is_out: bool = False

    def applied_to(self, unit: BattleTechUnit) -> BattleTechUnit:
        left, lost = [weapon.name for weapon in self.weapons], unit.lost_numbers
        for number, weapon in enumerate(unit.all_weapons):
            if number not in lost and left[:1] == [weapon.name]:
                del left[0]
            else:
                lost.add(number)
        return unit.with_lost_weapons(lost).replace(weapons=self.weapons, stunned=self.stunned)


Sheet = RecordSheet | PlatoonSheet | SquadSheet | EmplacementSheet


def sheet_of(unit: BattleTechUnit) -> Sheet:
    if unit.type.is_fixed:
        return EmplacementSheet(unit.weapons, unit.stunned, unit.damage_taken)
    if unit.type.is_platoon:
        return PlatoonSheet(unit.troopers, unit.damage_taken)
    if unit.type.is_infantry:
        armour = unit.armour.trooper or 0
        return SquadSheet(
            armour, (*unit.suits, *[armour] * unit.troopers)[: unit.troopers], unit.damage_taken
        )
    return RecordSheet.of(unit)
