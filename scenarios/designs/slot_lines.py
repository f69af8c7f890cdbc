"""Turns a unit file's lists of equipment into the lines of `Slots`."""

import math
import re
import sys
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ..files.text import MAX_TEXT
from ..model.reason import counted
from .equipment import letters, read_item, weapon_type
from .equipment_table import ItemKind, find_equipment
from .slots import EMPTY, MOST_ITEMS, REAR, Slots
from .unit_types import MEGAMEK_WORDS

_SYSTEMS: dict[str, str] = MEGAMEK_WORDS["mtf_systems"]
_SHOTS = re.compile(r"(?i):shots(\d{1,4})#")
_NO_SLOTS = Slots()
_ANY_SIZE = 99  # of an item that takes all the slots in a row that have its name


class _Content(NamedTuple):
    name: str
    size: int = _ANY_SIZE
    shots: int | None = None


@lru_cache(maxsize=8192)
def _content(text: str, clan: bool) -> _Content:
    """Ammunition keeps the file's spelling, since only that tells its munition."""
    if "|" in text:  # a superheavy 'Mech's slot holds two
        first, second = (_content(part, clan) for part in text.split("|")[:2])
        if first == second and first.shots:
            return first._replace(shots=2 * first.shots)
        return _Content(f"{first.name} + {second.name}", first.size)
    item = read_item(text[:200])
    name = " ".join(item.name.partition(":")[0].replace(",", " ").split())
    if system := _SYSTEMS.get(letters(name) or "empty"):
        return _Content(system)
    if weapon := weapon_type(name, clan):
        return _Content(weapon.name.replace(",", "") + REAR * item.rear, max(1, weapon.slots))
    known = find_equipment(name, clan)
    if known and known.kind is ItemKind.AMMO:
        stated = _SHOTS.search(text)
        return _Content(name, shots=int(stated[1]) if stated else known.shots)
    if known and not known.is_weapon:
        name = known.name.replace(",", "")
    return _Content(name + REAR * item.rear, known.slots if known and known.slots else _ANY_SIZE)


@lru_cache(maxsize=1024)  # most legs, heads and bare arms are alike
def _line(place: str, texts: tuple[str, ...], clan: bool, slots_each: float | None) -> str:
    contents = [_content(text, clan) for text in texts]
    if place != "HD":  # MegaMek closes the gaps elsewhere, and numbers the slots after that
        contents = [each for each in contents if each.name != EMPTY]
    while contents and contents[-1].name == EMPTY:
        contents.pop()
    items = []
    for content, run in groupby(contents):
        count, name = len(list(run)), content.name
        if content.shots is not None:
            name, size = f"{name} ({counted(content.shots, 'shot').replace(',', '')})", count
        else:
            size = math.ceil(content.size * slots_each) if slots_each else 1
        sizes = (min(size, left) for left in range(count, 0, -size))
        items += [f"{name} x{each}" if each > 1 else name for each in sizes]
    return sys.intern(", ".join(items))


def slots_from(lists: Mapping[str, Sequence[str]], clan: bool, slots_each: float | None = None) -> Slots:
    """`slots_each` is for a 'Mech: the share of its usual slots that an item takes. Otherwise each takes one."""
    lines = {place: _line(place, tuple(texts), clan, slots_each) for place, texts in lists.items()}
    if any(len(lines[place]) > MAX_TEXT or len(texts) > MOST_ITEMS for place, texts in lists.items()):
        return Slots()  # a scenario could not hold them
    return _NO_SLOTS.replace(**{place: line for place, line in lines.items() if place in Slots.model_fields})
