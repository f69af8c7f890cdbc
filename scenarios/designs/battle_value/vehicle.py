"""The Battle Value of a vehicle or a VTOL."""

import math
from collections import Counter

from ..blocks import Blocks
from ..design import from_lines
from ..equipment import read_item
from ..equipment_table import ItemKind
from ..machine import Machine, usual_run
from ..unit_types import MEGAMEK_WORDS, Armour, Motive
from ..valuation import nearest, tables
from .items import Fitted, apply_formulas, count_tags, fit, link
from .tally import NoValue, Sums, Tally, evasion, jump_evasion, times_speed
from .worth import (
    BLUE_SHIELD,
    MODULAR_ARMOUR,
    ammunition,
    attacking_weapons,
    control_factor,
    defensive_items,
    is_computed,
    offensive_gear,
    own_worth,
)

_PATCHWORK, _STEALTH = 7, (8, 22)  # of <armor_type>
_MOST_ITEMS = 1000  # linking them takes a time that grows with the square
_MAST_BONUS = 10


def vehicle_sums(blocks: Blocks, stated: Machine, layout: str) -> Sums:
    """`stated` has the tons, the motive and the MP that the file states."""
    is_support = "support" in blocks.text("UnitType").casefold()
    blocks.needed("armor")
    armour = {
        place: from_lines(Armour, {"front": line}).front or 0
        for place, line in zip(MEGAMEK_WORDS["blk_armour"][layout], blocks.all("armor"), strict=False)
    }
    items = _items(blocks, armour)
    tags = count_tags(items)
    cruise = nearest(stated.walk * 1.25) if is_support and "hydrofoil" in tags else stated.walk
    flank = 2 * cruise if "supercharger" in tags or "jet-booster" in tags else usual_run(cruise)
    apply_formulas(items, stated.tons, flank)

    defence, shield = Tally(), BLUE_SHIELD if "blue-shield" in tags else 0
    barrier = blocks.whole("barrating", 0, 10, default=10) / 10 if is_support else 1
    defence.add(
        f"Armour, {sum(armour.values())} points", 2.5 * _armour(blocks, armour, items, shield) * barrier
    )
    structure = math.ceil(stated.tons / 10) * len(armour)
    defence.add(f"Structure, {structure} points", 1.5 * structure * (1 + shield))
    for name, value in defensive_items(items, "defensive-on-vehicle"):
        defence.add(name, value)
    hull = 0 if is_support else 0.1 * tags["hull-1"] + 0.2 * tags["hull-2"]
    motives = tables()["motives"]
    defence.times("Type of movement", float(motives.get(stated.motive, motives["other"])) + hull)
    best = max(evasion(flank) + (stated.motive is Motive.VTOL), jump_evasion(tags["jet"]))
    best += (stated.motive is Motive.WIGE) + 2 * (_armour_type(blocks) in _STEALTH)
    defence.times("Hard to hit", 1 + best / 10)

    offence = _armament(items, tags, _fire_control(tags) if is_support else 1)
    offence.add("Weight", stated.tons / 2)
    speed = cruise if stated.motive is Motive.RAIL else flank
    times_speed(offence, (speed or 1) + math.ceil(tags["jet"] / 2))
    return Sums(defence, offence, {"Drone": 0.95} if "drone" in tags else {})


def _items(blocks: Blocks, armour: dict[str, int]) -> list[Fitted]:
    items = []
    for block in (place for places in MEGAMEK_WORDS["blk_mounts"].values() for place in places):
        place = "turret" if block == "rear turret" else block
        if "turret" not in place or place in armour:
            lines = blocks.all(f"{block.title()} Equipment")
            items += [fit(read_item(line.text).name, blocks.is_clan, place) for line in lines]
    if len(items) > _MOST_ITEMS:
        raise NoValue(f"it has more than {_MOST_ITEMS:,} items")
    link(items)
    on_rotor = [item for item in items if item.place == "rotor"]
    if "mast" in count_tags(on_rotor):
        for item in on_rotor:
            item.bv += _MAST_BONUS if "electronics" in item.tags else 0
    return items


def _armour_type(blocks: Blocks, prefix: str = "") -> int:
    return blocks.whole(f"{prefix}armor_type", -1, 999, default=0)


def _armour(blocks: Blocks, armour: dict[str, int], items: list[Fitted], shield: float) -> float:
    factors = {int(number): float(factor) for number, factor in tables()["armour_numbers"].items()}
    modular = Counter(item.place for item in items if "modular-armour" in item.tags)
    total, overall = 0.0, _armour_type(blocks)
    for place, points in armour.items():
        name = "rear turret" if place == "turret" and "front turret" in armour else place
        number = _armour_type(blocks, f"{name.title()}_") if overall == _PATCHWORK else overall
        total += (points + MODULAR_ARMOUR * modular[place]) * (factors.get(number, 1) + shield)
    return total


def _fire_control(tags: Counter[str]) -> float:
    return 1 if "advanced-fire-control" in tags else 0.9 if "basic-fire-control" in tags else 0.8


def _armament(items: list[Fitted], tags: Counter[str], fire_control: float) -> Tally:
    def worth(weapon: Fitted) -> float:
        return own_worth(weapon) * (1.1 if weapon.add_on == "artemis-prototype" else 1)

    offence, weapons = Tally(), attacking_weapons(items)
    front, rear = (sum(worth(each) for each in weapons if each.place == place) for place in ("front", "rear"))
    halved = "front" if front < rear else "rear"
    for weapon in weapons:
        value = worth(weapon) * control_factor(weapon, tags)
        if weapon.equipment.kind is not ItemKind.SMALL_ARM and not is_computed(weapon, tags):
            value *= fire_control
        if weapon.place == halved:
            offence.add(f"{weapon.name}, halved for its arc", value / 2)
        else:
            offence.add(weapon.name, value)
    offence.add("Ammunition", ammunition(items) * fire_control)
    for item in offensive_gear(items, "defensive-on-vehicle"):
        offence.add(item.name, item.bv)
    return offence
