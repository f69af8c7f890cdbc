"""The damage that a unit list or a scenario gives a unit, and the design that it is laid on."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from ...designs.design import Design
from ...designs.equipment_table import find_equipment, munition
from ...designs.machine import Machine
from ...designs.slots import MOST_ITEMS, Slots, slot_name
from ...designs.unit_types import MEGAMEK_WORDS, Armour, HitSide, Structure, UnitKind, is_vital
from ...files.text import excerpt
from ...games.battletech.losses import ShotsLeft
from ...games.battletech.rules.hits import GROUP
from ...games.battletech.rules.record_sheet import RecordSheet, sheet_of
from ...games.battletech.rules.starting_damage import (
    TROOPERS,
    Layer,
    tracks,
    trooper,
    with_hits,
    with_points,
    with_shots,
)
from ...games.battletech.unit import BattleTechUnit
from .nodes import Node

MAX_POINTS = 9999
DAMAGE_KEYS = ("remaining", "crits", "ammo")  # of a unit in version 2
_MOST_BLOCKS = 200
_DESTROYED = "that it is destroyed"  # a scenario holds no wrecks
_CREW_AND_ORDERS = BattleTechUnit.model_fields.keys() - {*Machine.model_fields, "name", "placeholder"}
_SPECIFIC = re.compile(r"([nri])(\d{1,2}) ?: ?(\d{1,4})")
_HIT = re.compile(r"(\d{1,2}) ?: ?(\d{1,2})")
_SHOTS = re.compile(r"(\d{1,2}) ?: ?(\d{1,2}) ?- ?(\d{1,4})")

Slot = tuple[int, int]  # the number of a location, and of a slot in it from 1


@dataclass
class Damage:
    """The points that are left, by the number that MegaMek gives each location."""

    armour: dict[int, int] = field(default_factory=dict)
    rear_armour: dict[int, int] = field(default_factory=dict)
    structure: dict[int, int] = field(default_factory=dict)
    hits: list[Slot] = field(default_factory=list)
    shots: dict[Slot, int] = field(default_factory=dict)
    munitions: dict[Slot, str] = field(default_factory=dict)  # where the file names them
    blocks: int = 0  # of random damage
    other: list[str] = field(default_factory=list)  # in words, such as "motive damage"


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
        structure=Structure(),
        when_whole=None,
        lost_weapons=(),
        critical_hits=(),
        shots_left=(),
    )
    most = {place: each.whole for (layer, place), each in tracks(unit).items() if layer is Layer.STRUCTURE}
    worn = {place: n for place, n in placeholder.structure if n is not None and n < most.get(place, n + 1)}
    unit = unit.replace(structure=Structure(**worn)).without_lost_parts()
    return _with_slot_damage(unit, placeholder)


def _with_slot_damage(unit: BattleTechUnit, placeholder: BattleTechUnit) -> BattleTechUnit:
    """As far as its slots can take it, and short of destroying it. A lost location says all of its own."""
    for slot in placeholder.critical_hits:
        if (item := unit.slots.fitting(slot)) and item.can_be_hit and item.place not in unit.lost_parts:
            with suppress(ValueError):
                unit = with_hits(unit, [*unit.critical_hits, slot])
    for left in placeholder.shots_left:
        if (item := unit.slots.fitting(left.slot)) and item.place not in unit.lost_parts:
            unit = with_shots(unit, item, left.shots)
    return unit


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
        hits = (name for slot in damage.hits if (name := _named(slot, locations)))
        bins = ((name, n) for slot, n in damage.shots.items() if (name := _named(slot, locations)))
        unit = unit.replace(
            critical_hits=tuple(dict.fromkeys(hits))[:MOST_ITEMS],
            shots_left=tuple(ShotsLeft(slot=name, shots=shots) for name, shots in bins)[:MOST_ITEMS],
        )
        unit = filled(unit, design) if design else unit
    return ImportedUnit(
        unit, list(dict.fromkeys([*not_kept, *lost, *_slots_not_kept(unit, damage, locations)]))
    )


def _named(slot: Slot, locations: tuple[str, ...]) -> str:
    """Empty if a unit here can have no such slot."""
    location, number = slot
    is_known = location < len(locations) and locations[location] in Slots.model_fields
    return slot_name(locations[location], number) if is_known and 0 < number <= MOST_ITEMS else ""


def _slots_not_kept(unit: BattleTechUnit, damage: Damage, locations: tuple[str, ...]) -> Iterator[str]:
    why = "" if unit.slots.are_known or unit.placeholder else ", since its slots are not known"
    for slot in dict.fromkeys([*damage.hits, *damage.shots]):
        name = _named(slot, locations)
        item = unit.slots.fitting(name)
        if name and (unit.placeholder or locations[slot[0]] in unit.lost_parts):
            continue
        if slot in damage.hits and name not in unit.critical_hits:
            yield (
                _DESTROYED if item and item.can_be_hit else f"critical hits{why or ' on slots that it lacks'}"
            )
        if slot in damage.shots and not (item and item.shots):
            yield f"the shots that are left{why}"
        elif item and slot in damage.munitions and _is_other_munition(damage.munitions[slot], item.name):
            yield "its choice of ammunition"


def _is_other_munition(name: str, own: str) -> bool:
    loaded, usual = (find_equipment(each, clan=False) for each in (name, own))
    return loaded is not usual or munition(name) != munition(own)


def with_random_damage(unit: BattleTechUnit, blocks: int, node: Node) -> BattleTechUnit:
    """Blocks of 5 points from the front. The same unit of the same file always takes the same."""
    sheet, dice = sheet_of(unit), Random(f"{unit.name} {node.line}")
    if not (isinstance(sheet, RecordSheet) and sheet.whole.structure):
        node.warn("random damage is left out of a unit that has no hit locations here")
        return unit
    for _ in range(blocks):
        table = sheet.hit_table(HitSide.FRONT)
        place = table[dice.randint(1, 6) + dice.randint(1, 6) - 2 if len(table) > 1 else 0]
        if not (after := sheet.struck(place, GROUP)[0]).is_out:
            sheet = after
    node.warn(
        "MegaMek rolls random damage afresh; here it is rolled once, with no critical or fatal hits", "random"
    )
    return sheet.applied_to(unit)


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
    return ImportedUnit(with_points(whole, {(Layer.STRUCTURE, TROOPERS): left}), not_kept)


def _squad_left(whole: BattleTechUnit, damage: Damage) -> ImportedUnit:
    """Each suit is a location, from 1."""
    points = {(Layer.ARMOUR, trooper(number)): left for number, left in damage.armour.items()}
    points |= {(Layer.STRUCTURE, trooper(number)): left for number, left in damage.structure.items()}
    try:
        return ImportedUnit(with_points(whole, points), [])
    except ValueError:
        points |= {(Layer.ARMOUR, trooper(1)): 0, (Layer.STRUCTURE, trooper(1)): 1}
        return ImportedUnit(with_points(whole, points), [_DESTROYED])


def codes_of(place: str) -> list[str]:
    """What a scenario of version 2 calls a location."""
    return MEGAMEK_WORDS["mms_locations"].get(place, [place.capitalize() if " " in place else place])


def read_damage(unit: Node, design: Design) -> Damage | None:
    """From a scenario's unit of either version, if it has any."""
    damage = _read_specific(unit["DamageSpecific"], design.machine)
    if (remaining := unit["remaining"]).is_mapping:
        backs = tuple(f"{place}R" for place in design.locations)
        _read_points(remaining["armor"], design.locations, damage.armour)
        _read_points(remaining["armor"], backs, damage.rear_armour)
        _read_points(remaining["internal"], design.locations, damage.structure)
    elif remaining:
        remaining.warn("'remaining' should be a mapping with 'armor' or 'internal'; it is left out")
    for number, item in _by_location(unit["crits"], design.locations, "{RT: [1, 3]}"):
        if slot := item.whole(1, MOST_ITEMS, None):
            damage.hits.append((number, slot))
    for number, item in _by_location(unit["ammo"], design.locations, "{LT: [{slot: 3, shots: 4}]}"):
        if not (item.is_mapping and item["slot"] and item["shots"]):
            item.as_a_whole.warn("a bin should give its 'slot' and its 'shots'; it is left out")
        elif (slot := item["slot"].whole(1, MOST_ITEMS, None)) and (
            shots := item["shots"].whole(0, MAX_POINTS, None)
        ) is not None:
            damage.shots[number, slot] = shots
    hits = [(location, slot) for location, slot in _figures(unit["CritHit"], _HIT, "2:10")]
    if design.machine.type.is_mech:
        damage.hits += hits
    elif hits:  # whose numbers are effects, and no slots
        damage.other.append("critical hits")
    damage.shots |= {(place, slot): n for place, slot, n in _figures(unit["SetAmmoTo"], _SHOTS, "2:11-3")}
    if (level := unit["damage"]).text("").casefold() in ("light", "moderate", "heavy", "random"):
        damage.other.append(f"'damage: {level.value}', which MegaMek rolls afresh")
    elif level.text("").casefold() not in ("", "none"):
        damage.blocks = level.whole(0, _MOST_BLOCKS, 0)
    return damage if damage != Damage() else None


def _by_location(node: Node, places: tuple[str, ...], example: str) -> Iterator[tuple[int, Node]]:
    if node.is_mapping:
        for number, place in enumerate(places):
            yield from ((number, item) for code in codes_of(place) for item in node[code].items())
    elif node:
        node.warn(f"{node.key} should give slots by location, as in {example}; it is left out")


def _figures(node: Node, pattern: re.Pattern[str], example: str) -> Iterator[list[int]]:
    for word in node.words():
        if match := pattern.fullmatch(word):
            yield [int(figure) for figure in match.groups()]
        else:
            node.warn(f"{excerpt(word)} should be written as in {example}; it is left out")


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
