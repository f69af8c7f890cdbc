"""Reads the keys of a scenario's unit that give it damage, in either version."""

import re
from collections.abc import Iterator
from random import Random

from ...designs.design import Design
from ...designs.machine import Machine
from ...designs.slots import MOST_ITEMS
from ...designs.unit_types import HitSide
from ...files.text import excerpt
from ...games.battletech.rules.hits import GROUP
from ...games.battletech.rules.record_sheet import RecordSheet, sheet_of
from ...games.battletech.unit import BattleTechUnit
from .damage import Damage, codes_of
from .nodes import Node

MAX_POINTS = 9999
DAMAGE_KEYS = ("remaining", "crits", "ammo")  # of a unit in version 2
_MOST_BLOCKS = 200
_SPECIFIC = re.compile(r"([nri])(\d{1,2}) ?: ?(\d{1,4})")
_HIT = re.compile(r"(\d{1,2}) ?: ?(\d{1,2})")
_SHOTS = re.compile(r"(\d{1,2}) ?: ?(\d{1,2}) ?- ?(\d{1,4})")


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
