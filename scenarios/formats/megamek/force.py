"""A force as its list gives it: designs by name or in full, with crews and damage."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...designs.design import Design
from ...designs.unit_types import Armour, Structure, is_vital
from ...games.battletech.unit import BattleTechUnit
from ...model.errors import Notice

_CREW_AND_ORDERS = ("pilot", "gunnery", "piloting", "hidden", "arrives")


@dataclass
class Damage:
    """The points that are left, by the number that a list gives each location."""

    armour: dict[int, int] = field(default_factory=dict)
    rear_armour: dict[int, int] = field(default_factory=dict)
    structure: dict[int, int] = field(default_factory=dict)
    other: list[str] = field(default_factory=list)  # in words, such as "critical hits"


class ImportedUnit(NamedTuple):
    unit: BattleTechUnit
    not_kept: list[str]  # in words


@dataclass(frozen=True)
class ForceUnit:
    placeholder: BattleTechUnit  # the name of its design, its crew and its orders
    design: Design | None = None  # one that the list itself holds
    damage: Damage = field(default_factory=Damage)
    locations: tuple[str, ...] = ()  # as far as the list's word for its type tells them
    line: int | None = None

    def imported(self, found: Design | None) -> ImportedUnit:
        """`found` is the library's design of its name. The list's own design comes before that."""
        design = self.design or found
        locations = design.locations if design else self.locations
        damage = self.damage
        not_kept = [*(design.not_kept if design else ()), *damage.other]
        if any(number >= len(locations) for number in (*damage.armour, *damage.structure)):
            not_kept.append("damage to a location that is not known")

        def named(points: dict[int, int]) -> dict[str, int]:
            return {place: points[number] for number, place in enumerate(locations) if number in points}

        plates = named(damage.armour) | {
            f"{place}R": left for place, left in named(damage.rear_armour).items()
        }
        armour = {place: left for place, left in plates.items() if place in Armour.model_fields}
        structure = {}
        for place, left in named(damage.structure).items():
            if place not in Structure.model_fields:
                not_kept.append(f"damage to the structure of the {place}")
            elif left == 0 and is_vital(place):
                not_kept.append("that it is destroyed")  # a scenario holds no wrecks
                structure[place] = 1
            else:
                structure[place] = left
        unit = self.placeholder.replace(armour=Armour(**armour), structure=Structure(**structure))
        return ImportedUnit(filled(unit, design) if design else unit, list(dict.fromkeys(not_kept)))


@dataclass(frozen=True)
class Force:
    units: list[ForceUnit]
    notices: list[Notice]


def filled(placeholder: BattleTechUnit, design: Design) -> BattleTechUnit:
    """A design with the crew, the orders and the damage of a placeholder."""
    whole = design.machine.armour.model_dump(exclude_none=True)
    left = placeholder.armour.model_dump(exclude_none=True)
    damaged = {place: points for place, points in left.items() if points < whole.get(place, 0)}
    unit = BattleTechUnit.of(design.machine).replace(
        armour=design.machine.armour.replace(**damaged),
        full_armour=Armour(**{place: whole[place] for place in damaged}),
        structure=placeholder.structure,
        **{key: getattr(placeholder, key) for key in _CREW_AND_ORDERS},
    )
    return unit.without_lost_parts()
