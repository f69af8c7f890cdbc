"""A design's MP, with the equipment that always changes them. What a pilot switches on is left out."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from .equipment import Item, letters
from .machine import Machine, MoveMode
from .slots import TORSO, Carried

HEAVIEST_MEDIUM = 55  # tons; a partial wing lifts a heavier 'Mech less
_JET = "jumpjet|^vjj$"
_MODULAR_ARMOUR = "modulararmor$"


def mech_speeds(machine: Machine, slots: Carried, quad: bool, hardened_legs: bool) -> dict[str, int | None]:
    """`machine` has the MP that its file states."""
    items = {item for there in slots.values() for item in there}
    medium, large = (
        sum(1 for there in slots.values() if _count(there, f"{size}shield$")) for size in ("medium", "large")
    )
    modular = min(1, _count(items, _MODULAR_ARMOUR))
    walk, jump = max(0, machine.walk - modular - (0 if quad else medium + large)), machine.jump
    if _count(items, "^(is|cl)?umu$") and not _count(items, f"{_JET}|jumpbooster"):
        jump = 0  # the file gives its speed under water in that place
    if jump and _count(items, "partialwing"):
        jump += 2 if machine.tons <= HEAVIEST_MEDIUM else 1
    return {
        "walk": walk,
        "run": machine.replace(walk=walk).mp(MoveMode.RUN) - 1 if hardened_legs and walk else None,
        "jump": 0 if large else max(0, jump - medium - modular),
        "torso_jets": min(jump, _torso_jets(slots)),
    }


def vehicle_speeds(machine: Machine, items: list[Item]) -> dict[str, int]:
    """Few files state a vehicle's jump, which is one MP a jet."""
    modular = min(1, _count(items, _MODULAR_ARMOUR))
    return {"walk": max(0, machine.walk - modular), "jump": _count(items, _JET) or machine.jump}


def _torso_jets(slots: Carried) -> int:
    items = [item for location in TORSO for item in slots.get(location, Counter()).elements()]
    return math.ceil(_count(items, _JET) - _count(items, "^(?!.*prototype).*improved.*jumpjet") / 2)


def _count(items: Iterable[Item], pattern: str) -> int:
    return sum(_matches(item.name, pattern) for item in items)


@lru_cache(maxsize=16384)
def _matches(name: str, pattern: str) -> bool:
    return re.search(pattern, letters(name[:100])) is not None
