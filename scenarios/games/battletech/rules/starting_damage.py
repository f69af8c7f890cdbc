"""Damage that is given to a unit before the game, and can be taken back."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from ....designs.slots import Fitting, weapon_fittings
from ....designs.unit_types import Armour, Structure, is_vital
from ..losses import ShotsLeft, broken_weapons, figures_left, takes_effect
from ..unit import BattleTechUnit
from .record_sheet import RecordSheet, SquadSheet, sheet_of

TROOPERS = "troopers"  # a platoon's one location
_FATAL_HITS = {"Engine": 3, "Cockpit": 1}


class Layer(StrEnum):
    ARMOUR = "armour"
    STRUCTURE = "structure"


Part = tuple[Layer, str]  # with a location


class Track(NamedTuple):
    left: int
    whole: int
    least: int = 0


def trooper(number: int) -> str:
    """The location of one suit of battle armour, from 1."""
    return f"trooper {number}"


def tracks(unit: BattleTechUnit) -> dict[Part, Track]:
    """All the points that it can lose. The trooper inside a suit is its one point of structure."""
    sheet, troopers = sheet_of(unit), max(unit.troopers, unit.whole_figures.troopers)
    if unit.type.is_platoon:
        return {(Layer.STRUCTURE, TROOPERS): Track(unit.troopers, troopers, 1)}
    found: dict[Part, Track] = {}
    if isinstance(sheet, SquadSheet):
        whole = max(unit.full_armour.trooper or 0, sheet.armour, *sheet.suits)
        for number in range(troopers):
            is_alive = number < len(sheet.suits)
            found[Layer.ARMOUR, trooper(number + 1)] = Track(sheet.suits[number] if is_alive else 0, whole)
            found[Layer.STRUCTURE, trooper(number + 1)] = Track(int(is_alive), 1)
    elif isinstance(sheet, RecordSheet) and not sheet.whole.structure:
        for place in unit.type.armour_keys:
            if (left := getattr(unit.armour, place)) is not None:
                found[Layer.ARMOUR, place] = Track(left, max(left, getattr(unit.full_armour, place) or 0))
    elif isinstance(sheet, RecordSheet):
        for place, whole in sheet.whole.armour.items():
            found[Layer.ARMOUR, place] = Track(sheet.left.armour[place], whole)
        for place, whole in sheet.whole.structure.items():
            found[Layer.STRUCTURE, place] = Track(sheet.left.structure[place], whole, int(is_vital(place)))
        if not unit.flies and (turret := unit.full_armour.turret or unit.armour.turret):
            # The playtest never strikes a ground vehicle's turret, but players do.
            whole = sheet.whole.structure.get("front", 0)
            left = whole if unit.structure.turret is None else min(whole, unit.structure.turret)
            found[Layer.ARMOUR, "turret"] = Track((unit.armour.turret or 0) if left else 0, turret)
            found[Layer.STRUCTURE, "turret"] = Track(left, whole)
    return found


def with_points(unit: BattleTechUnit, points: Mapping[Part, int]) -> BattleTechUnit:
    """With these points left, as far as each track allows. Raises ValueError if no trooper would be left."""
    whole = tracks(unit)
    left = {
        part: max(each.least, min(each.whole, points.get(part, each.left))) for part, each in whole.items()
    }
    if unit.type.is_platoon:
        return unit.lowered(troopers=left[Layer.STRUCTURE, TROOPERS])
    if unit.type.is_infantry:
        living = (place for (layer, place), alive in left.items() if layer is Layer.STRUCTURE and alive)
        suits, full = (
            tuple(left[Layer.ARMOUR, place] for place in living),
            whole[Layer.ARMOUR, trooper(1)].whole,
        )
        if not suits:
            raise ValueError("a squad needs one trooper; to be rid of it, delete the unit")
        unit = unit.replace(
            armour=unit.armour.replace(trooper=full or unit.armour.trooper), full_armour=Armour()
        )
        return unit.lowered(troopers=len(suits)).replace(suits=() if set(suits) == {full} else suits)
    if not whole:
        return unit
    worn = [part for part in whole if left[part] != whole[part].whole]
    plates = {
        place: n for (layer, place), n in left.items() if layer is Layer.ARMOUR and whole[layer, place].whole
    }
    unit = unit.replace(
        armour=unit.armour.replace(**plates),
        full_armour=Armour(
            **{place: whole[layer, place].whole for layer, place in worn if layer is Layer.ARMOUR}
        ),
    )
    structure = {place: left[layer, place] for layer, place in worn if layer is Layer.STRUCTURE}
    untracked = {place: points for place, points in unit.structure if (Layer.STRUCTURE, place) not in whole}
    return redamaged(unit, Structure(**structure, **untracked), unit.critical_hits)


def redamaged(unit: BattleTechUnit, structure: Structure, hits: Collection[str]) -> BattleTechUnit:
    """With other structure and critical hits. It gets back what only the old ones took."""
    lost, old_hits, whole = unit.lost_parts, unit.critical_hits, unit.whole_figures
    others = unit.lost_numbers - broken_weapons(unit.slots, unit.all_weapons, lost, old_hits)
    taken = figures_left(unit, whole, lost, old_hits)
    back = {key: figure for key, figure in whole if getattr(taken, key) != figure}
    if "walk" in back:
        back["run"] = whole.run
    unit = unit.with_lost_weapons(others).lowered(**back)
    return unit.replace(structure=structure, critical_hits=tuple(dict.fromkeys(hits))).without_lost_parts()


def with_hits(unit: BattleTechUnit, hits: Collection[str]) -> BattleTechUnit:
    """Raises ValueError if they would destroy it."""
    struck = [item.name for slot in hits if (item := unit.slots.fitting(slot))]
    for name, fatal in _FATAL_HITS.items():
        if struck.count(name) >= fatal:
            raise ValueError(
                f"that hit on its {name.lower()} would destroy it; to be rid of it, delete the unit"
            )
    return redamaged(unit, unit.structure, hits)


def with_weapon_lost(unit: BattleTechUnit, number: int, is_lost: bool) -> BattleTechUnit:
    """One of `all_weapons`. Where its slots are known, the first of them takes the hit."""
    slots = [slot for item in weapon_fittings(unit.slots, unit.all_weapons)[number] for slot in item.slots]
    hits = [slot for slot in unit.critical_hits if slot not in slots]
    if is_lost and slots and not unit.type.is_infantry:
        return redamaged(unit, unit.structure, [*hits, slots[0]])
    numbers = unit.lost_numbers | {number} if is_lost else unit.lost_numbers - {number}
    return redamaged(unit.with_lost_weapons(numbers), unit.structure, hits)


def shots_in(unit: BattleTechUnit, magazine: Fitting) -> int:
    """What the bin was left with, whether or not it is destroyed."""
    full = magazine.shots or 0
    return next((min(full, each.shots) for each in unit.shots_left if each.slot in magazine.slots), full)


def with_shots(unit: BattleTechUnit, magazine: Fitting, shots: int) -> BattleTechUnit:
    others = [each for each in unit.shots_left if each.slot not in magazine.slots]
    own = [ShotsLeft(slot=magazine.slots[0], shots=shots)] if shots < (magazine.shots or 0) else []
    return unit.replace(shots_left=(*others, *own))


def repaired(unit: BattleTechUnit) -> BattleTechUnit:
    """Whole, and with full bins."""
    whole = unit.whole_figures
    return unit.with_lost_weapons(()).replace(
        **dict(whole),
        when_whole=None,
        armour=unit.armour.replace(**unit.full_armour.model_dump(exclude_none=True)),
        full_armour=Armour(),
        structure=Structure(),
        suits=(),
        damage_taken=0,
        critical_hits=(),
        shots_left=(),
    )


def not_played(unit: BattleTechUnit) -> list[str]:
    """The damage that its record sheet shows, but that previews and the playtest pass over."""
    weapons = {item for items in weapon_fittings(unit.slots, unit.all_weapons) for item in items}
    items = filter(None, map(unit.slots.fitting, unit.critical_hits))
    idle = [each for each in items if each not in weapons and not (unit.type.is_mech and takes_effect(each))]
    names = dict.fromkeys(each.name if each.shots is None else "ammunition" for each in idle)
    hits = [f"hits on {', '.join(names)}"] if names else []
    return ["spent ammunition"] * bool(unit.shots_left) + hits
