"""The damage that a unit list or a scenario gives a unit, and the design that it is laid on."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...designs.design import Design
from ...designs.equipment_table import find_equipment, munition
from ...designs.machine import Machine
from ...designs.slots import MOST_ITEMS, REAR, Fitting, Slots, slot_name
from ...designs.unit_types import MEGAMEK_WORDS, Armour, Structure, UnitKind, is_vital
from ...games.battletech.losses import ShotsLeft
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

SYSTEMS = frozenset(MEGAMEK_WORDS["mtf_systems"].values())
_DESTROYED = "that it is destroyed"  # a scenario holds no wrecks
_CREW_AND_ORDERS = BattleTechUnit.model_fields.keys() - {*Machine.model_fields, "name", "placeholder"}

Slot = tuple[int, int]  # the number of a location, and of a slot in it from 1


@dataclass
class Damage:
    """The points that are left, by the number that MegaMek gives each location."""

    armour: dict[int, int] = field(default_factory=dict)
    rear_armour: dict[int, int] = field(default_factory=dict)
    structure: dict[int, int] = field(default_factory=dict)
    hits: list[Slot] = field(default_factory=list)
    shots: dict[Slot, int] = field(default_factory=dict)
    items: dict[Slot, str] = field(default_factory=dict)  # what each holds, where the file says so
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
    if design and design.machine.slots.are_known:
        damage = _in_its_slots(damage, design.machine.slots, locations)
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


def _in_its_slots(damage: Damage, slots: Slots, locations: tuple[str, ...]) -> Damage:
    """A list may be older than the unit file, whose items may since have moved within their locations."""
    moved: dict[Slot, Slot | None] = {}
    for slot, name in damage.items.items():
        if (item := slots.fitting(_named(slot, locations))) and not _is_called(item, name):
            moved[slot] = None
    taken = set(damage.items) - set(moved)
    for slot in moved:
        alike = (each for each in slots.fittings if each.place == locations[slot[0]])
        named = (each for each in alike if each.name not in SYSTEMS and _is_called(each, damage.items[slot]))
        free = ((slot[0], each.first + step) for each in named for step in range(each.size))
        moved[slot] = found = next((each for each in free if each not in taken), None)
        taken |= {found} if found else set()
    strays = ["damage to items that its unit file does not have there"] * (None in moved.values())
    return replace(
        damage,
        hits=[now for slot in damage.hits if (now := moved.get(slot, slot))],
        shots={now: shots for slot, shots in damage.shots.items() if (now := moved.get(slot, slot))},
        items={now: name for slot, name in damage.items.items() if (now := moved.get(slot, slot))},
        other=[*damage.other, *strays],
    )


def _is_called(item: Fitting, name: str) -> bool:
    """Whether a list's name can mean it. One that is not known can mean any, and any munition fits its bin."""
    if name == "system":
        return item.name in SYSTEMS
    if (known := find_equipment(name, clan=False)) is None:
        return True
    own = find_equipment(item.name.removesuffix(REAR), clan=False)
    if item.shots is not None:
        return known.shots is not None and (own is None or own.ammo == known.ammo)
    return own is known or item.name.removesuffix(REAR) in (
        known.weapon.replace(",", ""),
        known.name.replace(",", ""),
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
        elif (
            item and slot in damage.shots and _is_other_munition(damage.items.get(slot, item.name), item.name)
        ):
            yield "its choice of ammunition"


def _is_other_munition(name: str, own: str) -> bool:
    loaded, usual = (find_equipment(each, clan=False) for each in (name, own))
    return loaded is not usual or munition(name) != munition(own)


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
