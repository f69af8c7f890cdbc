"""A unit's damage in the keys of a scenario and in the elements of a unit list, and what neither can hold."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement

from ...designs.blk import is_superheavy
from ...designs.equipment_table import all_equipment
from ...designs.slots import REAR, Fitting, place_and_number, weapon_fittings
from ...designs.unit_types import NUMBERING
from ...games.battletech.losses import figures_left
from ...games.battletech.rules.starting_damage import Layer, shots_in, tracks, trooper
from ...games.battletech.unit import BattleTechUnit
from ...model.value import Data
from .damage import SYSTEMS, codes_of
from .report import ExportReport, about, full_name, stock_of

_SQUAD_SIZE = re.compile(r"\(Sqd([1-6])\)")  # in the names of most battle armour
_MOST_SUITS = len(codes_of("trooper"))


def _full_strength(unit: BattleTechUnit) -> int | None:
    """The troopers that its design has, where that can be told."""
    if stock := stock_of(unit):
        return stock.troopers
    size = _SQUAD_SIZE.search(full_name(unit))
    return int(size[1]) if size else unit.when_whole and unit.when_whole.troopers


def _points_left(unit: BattleTechUnit) -> tuple[dict[str, int], dict[str, int]]:
    """Armour and structure, where there is damage, or less armour than the design has."""
    stock = stock_of(unit) or unit
    if unit.type.is_infantry:
        return ({}, {}) if unit.placeholder else _troopers_left(unit, stock)
    armour = {
        place: points
        for place, points in unit.armour
        if points is not None
        and points < max(getattr(unit.full_armour, place) or 0, getattr(stock.armour, place) or 0)
    }
    structure = {place: points for place, points in unit.structure if points is not None}
    return armour, structure | dict.fromkeys(sorted(unit.lost_parts), 0)


def _troopers_left(unit: BattleTechUnit, stock: BattleTechUnit) -> tuple[dict[str, int], dict[str, int]]:
    full = _full_strength(unit)
    if unit.type.is_platoon:
        return {}, {} if full and unit.troopers >= full else {"troopers": unit.troopers}
    suits, size = tracks(unit), min(_MOST_SUITS, full or unit.troopers)
    living = {trooper(n): suits[Layer.ARMOUR, trooper(n)] for n in range(1, min(unit.troopers, size) + 1)}
    worn = {
        place: suit.left
        for place, suit in living.items()
        if suit.left < max(suit.whole, stock.armour.trooper or 0)
    }
    dead = dict.fromkeys(map(trooper, range(unit.troopers + 1, size + 1)), 0)
    return worn | dead, dead


def _hit_slots(unit: BattleTechUnit) -> dict[str, Fitting]:
    """With one slot of each lost weapon, since a location with no structure still works in a scenario."""
    slots, fittings = list(unit.critical_hits), weapon_fittings(unit.slots, unit.all_weapons)
    for number in sorted(unit.lost_numbers):
        own = [slot for item in fittings[number] for slot in item.slots]
        slots += own[:1] if set(own).isdisjoint(slots) else []
    return {slot: item for slot in slots if (item := unit.slots.fitting(slot)) and item.can_be_hit}


def _used_bins(unit: BattleTechUnit) -> list[Fitting]:
    return [each for each in unit.slots.fittings if each.shots and shots_in(unit, each) < each.shots]


def _stops_the_load(item: Fitting) -> bool:
    """Of the parts that every 'Mech has, MegaMek's scenario reader can hit only the engine."""
    return item.name in SYSTEMS and item.name != "Engine"


def damage_keys(unit: BattleTechUnit) -> Data:
    """Those of a scenario's unit. Empty for a whole unit."""
    layers = zip(("armor", "internal"), _points_left(unit), strict=True)
    remaining = {key: _abbreviated(points) for key, points in layers if points}
    crits, ammo = defaultdict[str, list[object]](list), defaultdict[str, list[object]](list)
    if unit.type.is_mech:
        for slot, item in _hit_slots(unit).items():
            if not _stops_the_load(item):
                crits[item.place].append(place_and_number(slot)[1])
        for each in _used_bins(unit):
            ammo[each.place].append({"slot": each.first, "shots": shots_in(unit, each)})
    keys = {"remaining": remaining, "crits": _abbreviated(crits), "ammo": _abbreviated(ammo)}
    return {key: value for key, value in keys.items() if value}


def _abbreviated(by_place: Data) -> Data:
    return {code: value for place, value in by_place.items() for code in codes_of(place)}


def _numbering(unit: BattleTechUnit) -> tuple[str, ...]:
    """Empty for a superheavy vehicle that is not known to have six sides, since it may have four."""
    if unit.type.name in NUMBERING:
        return NUMBERING[unit.type.name]
    if unit.six_sided:
        return NUMBERING["six-sided"]
    return () if is_superheavy(unit) else NUMBERING["vtol" if unit.flies else "tank"]


def location_elements(unit: BattleTechUnit) -> list[Element]:
    """Those of a unit list's entity."""
    (armour, structure), elements = _points_left(unit), []
    hits = _hit_slots(unit) if unit.type.has_sides else {}
    slots = hits | {each.slots[0]: each for each in _used_bins(unit) if unit.type.has_sides}
    for number, place in enumerate(_numbering(unit)):
        location = Element("location", index=str(number))
        if structure.get(place) == 0:
            elements.append(location)
            location.set("isDestroyed", "true")
            continue
        layers = {
            "Front": armour.get(place),
            "Rear": armour.get(f"{place}R"),
            "Internal": structure.get(place),
        }
        for kind, points in layers.items():
            if points is not None:
                SubElement(location, "armor", points=str(points), type=kind)
        for slot, item in slots.items():
            if item.place == place:
                element = SubElement(location, "slot", index=str(place_and_number(slot)[1]), type=_type(item))
                if item.shots is not None:
                    element.set("shots", str(shots_in(unit, item)))
                if slot in hits:
                    element.attrib |= {"isHit": "true", "isDestroyed": "true"}
        if len(location):
            elements.append(location)
    return elements


def _type(item: Fitting) -> str:
    """What MegaMek calls it. It goes by the slot's number, and only warns if the name is another."""
    if item.name in SYSTEMS:
        return "System"
    name = item.name.removesuffix(REAR)
    rows = [each for each in all_equipment() if name == (each.weapon or each.name) and item.shots is None]
    return min(rows, key=lambda each: each.slots != item.size).spellings[0] if rows else name


def _has_weapon_without_slot(unit: BattleTechUnit) -> bool:
    """A lost one, which is in no lost location either."""
    weapons = unit.all_weapons
    fittings = weapon_fittings(unit.slots, weapons)
    return any(not fittings[n] and weapons[n].mount not in unit.lost_parts for n in unit.lost_numbers)


def _is_slowed_otherwise(unit: BattleTechUnit) -> bool:
    return unit.walk < figures_left(unit, unit.whole_figures, unit.lost_parts, unit.critical_hits).walk


def tell_of_damage(units: list[BattleTechUnit], report: ExportReport, in_a_list: bool) -> None:
    infantry = [unit for unit in units if unit.type.is_infantry and not unit.placeholder]
    counted = [unit for unit in infantry if unit.type.is_platoon or _full_strength(unit)]
    report.kept += about("the number of troopers in {}", counted)
    uncounted = (unit for unit in infantry if unit not in counted)
    report.approximated += about("MegaMek gives {} as many troopers as the design has", uncounted)
    if in_a_list:
        unnumbered = (unit for unit in units if unit.is_damaged and not _numbering(unit))
        report.lost += about("the damage to {}, since a superheavy vehicle's sides are not known", unnumbered)
        units = [unit for unit in units if _numbering(unit)]
    worn = (unit for unit in units if any(_points_left(unit)) and not unit.type.is_platoon)
    report.kept += about("the armour and structure that is left to {}", worn)
    struck = [unit for unit in units if unit.critical_hits or unit.lost_weapons or unit.shots_left]
    held, others = list[BattleTechUnit](), list[BattleTechUnit]()
    for unit in struck:
        has_keys = unit.type.has_sides if in_a_list else unit.type.is_mech
        if has_keys and unit.slots.are_known:
            held.append(unit)
        elif unit.critical_hits or unit.shots_left or unit.slots.are_known or _has_weapon_without_slot(unit):
            others.append(unit)
    report.kept += about("the lost weapons, critical hits and ammunition of {}", held)
    others += filter(_has_weapon_without_slot, held)
    vehicles = [unit for unit in others if not in_a_list and unit.type.has_sides and not unit.type.is_mech]
    lost = "lost weapons, critical hits or ammunition of {}"
    report.lost += about(f"{lost}; a .mms has no keys for a vehicle's, so add it from a .mul", vehicles)
    whose = "a 'Mech or vehicle" if in_a_list else "a 'Mech"
    others = [unit for unit in others if unit not in vehicles]
    report.lost += about(f"{lost}; they need the slots of {whose} from a unit file", others)
    report.lost += about("the MP that hits on the rotor took from {}", filter(_is_slowed_otherwise, units))
    if not in_a_list:
        lamed = (unit for unit in held if any(map(_stops_the_load, _hit_slots(unit).values())))
        report.lost += about(
            "hits on the gyro, sensors, life support or actuators of {}; a .mul keeps them", lamed
        )
        maimed = (unit for unit in units if unit.lost_parts)
        report.approximated += about("a location that is gone works until it is next hit, for {}", maimed)
