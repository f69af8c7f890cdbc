"""The damage that a unit list or a scenario gives a unit, and the design that it is laid on."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ...designs.design import Design
from ...designs.machine import Machine
from ...designs.unit_types import MEGAMEK_WORDS, Armour, Structure, UnitKind, is_vital
from ...files.text import excerpt
from ...games.battletech.unit import BattleTechUnit
from .nodes import Node

MAX_POINTS = 9999
_DESTROYED = "that it is destroyed"  # a scenario holds no wrecks
_CREW_AND_ORDERS = BattleTechUnit.model_fields.keys() - {*Machine.model_fields, "name", "placeholder"}
_SPECIFIC = re.compile(r"([nri])(\d{1,2}) ?: ?(\d{1,4})")


@dataclass
class Damage:
    """The points that are left, by the number that MegaMek gives each location."""

    armour: dict[int, int] = field(default_factory=dict)
    rear_armour: dict[int, int] = field(default_factory=dict)
    structure: dict[int, int] = field(default_factory=dict)
    other: list[str] = field(default_factory=list)  # in words, such as "critical hits"


class ImportedUnit(NamedTuple):
    unit: BattleTechUnit
    not_kept: list[str]  # in words


def filled(placeholder: BattleTechUnit, design: Design) -> BattleTechUnit:
    """A design with the place, the crew, the orders and the damage of a placeholder."""
    whole = design.machine.armour.model_dump(exclude_none=True)
    left = placeholder.armour.model_dump(exclude_none=True)
    thinned = {place: points for place, points in left.items() if points < whole.get(place, 0)}
    unit = BattleTechUnit.of(design.machine).replace(
        **{key: getattr(placeholder, key) for key in _CREW_AND_ORDERS}
    )
    unit = unit.replace(
        kind=UnitKind.of(unit.type, placeholder.posture),
        armour=design.machine.armour.replace(**thinned),
        full_armour=Armour(**{place: whole[place] for place in thinned}),
    )
    return unit.without_lost_parts()


def damaged(
    placeholder: BattleTechUnit, design: Design | None, damage: Damage, locations: tuple[str, ...]
) -> ImportedUnit:
    """Without a design, it stays a placeholder."""
    not_kept = list(damage.other)
    if any(number >= len(locations) for number in (*damage.armour, *damage.structure)):
        not_kept.append("damage to a location that is not known")
    if design and design.machine.type.is_infantry:
        with_losses = _platoon_left if design.machine.type.is_platoon else _squad_left
        unit, lost = with_losses(filled(placeholder, design), damage)
    else:
        unit, lost = _with_points(placeholder, damage, locations)
        unit = filled(unit, design) if design else unit
    return ImportedUnit(unit, list(dict.fromkeys([*not_kept, *lost])))


def _with_points(placeholder: BattleTechUnit, damage: Damage, locations: tuple[str, ...]) -> ImportedUnit:
    def named(points: dict[int, int]) -> dict[str, int]:
        return {place: points[number] for number, place in enumerate(locations) if number in points}

    backs = {f"{place}R": left for place, left in named(damage.rear_armour).items()}
    plates = named(damage.armour) | backs
    armour = {place: left for place, left in plates.items() if place in Armour.model_fields}
    structure, not_kept = {}, []
    for place, left in named(damage.structure).items():
        if place not in Structure.model_fields:
            not_kept.append(f"damage to the structure of the {place}")
        elif left == 0 and is_vital(place):
            not_kept.append(_DESTROYED)
            structure[place] = 1
        else:
            structure[place] = left
    return ImportedUnit(
        placeholder.replace(armour=Armour(**armour), structure=Structure(**structure)), not_kept
    )


def _platoon_left(whole: BattleTechUnit, damage: Damage) -> ImportedUnit:
    """Its troopers are the structure of its first location."""
    left = min(whole.troopers, damage.structure.get(0, whole.troopers))
    not_kept = [] if left else [_DESTROYED]
    if damage.structure.get(1) == 0 and len(whole.weapons) > 1:
        not_kept.append("the loss of its field guns")
    return ImportedUnit(whole.replace(troopers=max(1, left)), not_kept)


def _squad_left(whole: BattleTechUnit, damage: Damage) -> ImportedUnit:
    """Each suit is a location, from 1. Here they all have the same armour."""
    full = whole.armour.trooper or 0
    living = (number for number in range(1, whole.troopers + 1) if damage.structure.get(number) != 0)
    suits = [min(full, damage.armour.get(number, full)) for number in living]
    not_kept = [] if suits else [_DESTROYED]
    if len(set(suits)) > 1:
        not_kept.append("each suit's own armour, since all are given the average")
    unit = whole.replace(troopers=max(1, len(suits)))
    if (average := round(sum(suits) / unit.troopers)) < full:
        unit = unit.replace(armour=Armour(trooper=average), full_armour=Armour(trooper=full))
    return ImportedUnit(unit, not_kept)


def codes_of(place: str) -> list[str]:
    """What a scenario of version 2 calls a location."""
    return MEGAMEK_WORDS["mms_locations"].get(place, [place])


def read_damage(unit: Node, design: Design) -> Damage | None:
    """From a scenario's unit, if it has any."""
    if specific := unit["DamageSpecific"]:
        return _read_specific(specific, design.machine)
    if not (remaining := unit["remaining"]):
        return None
    if not remaining.is_mapping:
        remaining.warn("'remaining' should be a mapping with 'armor' or 'internal'; it is left out")
        return None
    damage = Damage()
    _read_points(remaining["armor"], design.locations, damage.armour)
    _read_points(remaining["armor"], tuple(f"{place}R" for place in design.locations), damage.rear_armour)
    _read_points(remaining["internal"], design.locations, damage.structure)
    return damage


def _read_points(node: Node, places: tuple[str, ...], points: dict[int, int]) -> None:
    if not node.is_mapping:
        if node:
            node.warn(f"{node.key} should give points by location, as in {{CT: 5}}; it is left out")
        return
    for number, place in enumerate(places):
        for code in codes_of(place):
            if (left := node[code].whole(0, MAX_POINTS, None)) is not None:
                points[number] = left


def _read_specific(node: Node, machine: Machine) -> Damage:
    """Version 1 writes `N2:5,R2:0,I2:3` for the armour, rear armour and structure of location 2."""
    damage = Damage()
    layers = {"n": damage.armour, "r": damage.rear_armour, "i": damage.structure}
    for word in node.words():
        if not (match := _SPECIFIC.fullmatch(word)):
            node.warn(f"the damage {excerpt(word)} should be written as in N2:5; it is left out")
            continue
        layer, number, left = layers[match[1]], int(match[2]), int(match[3])
        if machine.type.is_platoon or (machine.type.is_infantry and not left):
            damage.structure[number] = left
        elif machine.type.is_infantry and layer is damage.armour:
            layer[number] = left - 1  # the figure counts the trooper inside
        else:
            layer[number] = left
    return damage
