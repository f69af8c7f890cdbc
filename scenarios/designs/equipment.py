"""What a unit carries, told by name: which items are weapons, how many, and which change its MP."""

import difflib
import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from .equipment_table import ItemKind, all_equipment
from .machine import Machine, MoveMode
from .unit_types import Probe
from .weapon_table import WeaponType, find_weapon_type
from .weapons import Mount, Weapon

_MARK = re.compile(
    r"(\((armored|omnipod|split|[rt]|[fr][lr]|[sp]t)\)|:omni|:(size:|shots)[\d.]+#?)$", re.IGNORECASE
)
# These bare names are the Inner Sphere's weapons even on a Clan chassis.
_INNER_SPHERE = re.compile(
    r"[ls]rm \d+|(light |heavy )?machine gun( array)?|(er |heavy )?flamer|er small laser|tag", re.IGNORECASE
)
# No list of equipment is ever complete, so a name that is neither a known weapon nor known gear is judged by its words.
_WEAPON_WORDS = re.compile(
    r"laser|ppc|gauss|rifle|cannon|flamer|mortar|launcher|missile|artillery|torpedo|gun|taser|tsemp|narc"
    r"|longtom|arrowiv|thunderbolt|(ac|[lms]rm|[ls]rt|atm|mml|hag|rl)\d|xac|mg$"
    r"|tbolt|srmt|vsp|weapon|pistol|revolver|carbine|needler|bearhunter|grenade|^smg|^infantry"
)
_EQUIPMENT_WORDS = re.compile(
    r"ammo|pods?$|heatsink|capacitor|insulator|module|reflec|armou?r$|artemis|apollo|turret|ecm|probe|c3|tag$"
)
HEAVIEST_MEDIUM = 55  # tons; a partial wing lifts a heavier 'Mech less
_JET = "jumpjet|^vjj$"
_MODULAR_ARMOUR = "modulararmor$"
_WING_COOLING = 3
_DOUBLE_SINK_SLOTS = {"^(is)?doubleheatsink|^freezers$": 3, "^(cl|clan)doubleheatsink|laserheatsink": 2}
_PROBES = {  # the best first
    Probe.BLOODHOUND: "bloodhound",
    Probe.CLAN: "^(cl|clan)?activeprobe(clan)?$",
    Probe.BEAGLE: "beagle",
    Probe.LIGHT: "(light|ba)activeprobe|activeprobelight|watchdog|novac(ews|ombined)|clncews|electronicwarfare",
}
TORSO = ("CT", "LT", "RT")
# A split weapon fires with the narrower arc, so its slots go from the first of a pair to the second.
# The last pair is for the ends of a gun that runs through the centre torso.
_ADJOINING = ("LA LT", "RA RT", "CT LT", "CT RT", "LT LL", "RT RL", "HD CT", "RT LT")


class Item(NamedTuple):
    name: str
    rear: bool


Carried = Mapping[str, Counter[Item]]  # how many of each item, by location


@lru_cache(maxsize=4096)
def read_item(text: str) -> Item:
    """Without the marks that say how it is mounted."""
    name, rear = " ".join(text.split()), False
    while mark := _MARK.search(name):
        name, rear = name[: mark.start()].rstrip(), rear or mark[0].lower() == "(r)"
    return Item(name, rear)


@lru_cache(maxsize=4096)
def letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


@lru_cache(maxsize=4096)
def weapon_type(name: str, clan: bool) -> WeaponType | None:
    clan_first = clan and not _INNER_SPHERE.fullmatch(name)
    spellings = (f"Clan {name}", name) if clan_first else (name, f"IS {name}")
    return next(filter(None, map(find_weapon_type, spellings)), None)


@cache
def _gear() -> frozenset[str]:
    gear = (each for each in all_equipment() if each.kind is ItemKind.GEAR)
    return frozenset(letters(name) for each in gear for name in (each.name, *each.spellings))


@lru_cache(maxsize=4096)
def is_equipment(name: str) -> bool:
    """Physical weapons count as equipment, since they have no range."""
    key = letters(name)
    return not key or key in _gear() or bool(_EQUIPMENT_WORDS.search(key))


@lru_cache(maxsize=4096)
def sounds_like_a_weapon(name: str) -> bool:
    return bool(_WEAPON_WORDS.search(letters(name))) and not is_equipment(name)


def is_weapon(name: str, clan: bool) -> bool:
    return weapon_type(name, clan) is not None or sounds_like_a_weapon(name)


@lru_cache(maxsize=4096)  # so that the thousands of designs in a library share their weapons
def mounted(item: Item, mount: Mount, clan: bool) -> Weapon:
    known = weapon_type(item.name, clan)
    return Weapon(name=known.name if known else item.name, mount=mount, rear=item.rear)


def count_weapons(
    slots: Carried, listed: Carried, clan: bool, superheavy: bool
) -> Iterator[tuple[Item, str]]:
    """Each weapon in the slots, with its location. `listed` is the file's own summary, which is less reliable."""
    filled: defaultdict[Item, Counter[str]] = defaultdict(Counter)
    for location, items in slots.items():
        for item, count in items.items():
            known = weapon_type(item.name, clan)
            filled[Item(known.name, item.rear) if known else item][location] += count
    names = {item.name for items in listed.values() for item in items}
    strangers = {name for name in names if not weapon_type(name, clan) and not is_equipment(name)}
    for item, places in filled.items():
        if known := weapon_type(item.name, clan=False):
            size = max(1, known.slots)
            counts = _whole_weapons(places, math.ceil(size / 2) if superheavy else size)
        elif sounds_like_a_weapon(item.name) or item.name in strangers:
            counts = _as_listed(item, places, listed, strangers)
        else:
            continue
        yield from ((item, location) for location in counts.elements())


def listed_weapons(listed: Carried, clan: bool) -> Iterator[tuple[Item, str]]:
    """For a file without slots. The summary seldom says whose a weapon is, so the chassis decides."""
    for location, items in listed.items():
        for item in items.elements():
            if known := weapon_type(f"Clan {item.name}" if clan else item.name, clan):
                yield Item(known.name, item.rear), location
            elif not is_equipment(item.name):
                yield item, location


def _whole_weapons(filled: Counter[str], size: int) -> Counter[str]:
    filled = filled.copy()
    for giver, taker in map(str.split, _ADJOINING):
        moved = min(filled[giver] % size, -filled[taker] % size)
        filled[giver] -= moved
        filled[taker] += moved
    return Counter({location: math.ceil(count / size) for location, count in filled.items()})


def _as_listed(item: Item, filled: Counter[str], listed: Carried, strangers: set[str]) -> Counter[str]:
    """An unknown weapon's size is unknown too, so the summary says how many there are; or else one a location."""
    by_letters = {letters(name): name for name in sorted(strangers)}
    nearest = difflib.get_close_matches(letters(item.name), by_letters, n=1, cutoff=0.4)
    counts = Counter[str]()
    for location, most in filled.items():
        there = listed.get(location, Counter()).elements()
        counts[location] = min(most, sum(letters(other.name) in nearest for other in there))
    return +counts or Counter(filled.keys())


def mech_speeds(machine: Machine, slots: Carried, quad: bool, hardened_legs: bool) -> dict[str, int | None]:
    """`machine` has the MP that its file states. Equipment that a pilot switches on is left out."""
    items = {item for there in slots.values() for item in there}
    medium, large = (
        sum(1 for there in slots.values() if count_items(there, f"{size}shield$"))
        for size in ("medium", "large")
    )
    modular = min(1, count_items(items, _MODULAR_ARMOUR))
    walk, jump = max(0, machine.walk - modular - (0 if quad else medium + large)), machine.jump
    if count_items(items, "^(is|cl)?umu$") and not count_items(items, f"{_JET}|jumpbooster"):
        jump = 0  # the file gives its speed under water in that place
    if jump and count_items(items, "partialwing"):
        jump += 2 if machine.tons <= HEAVIEST_MEDIUM else 1
    return {
        "walk": walk,
        "run": machine.replace(walk=walk).mp(MoveMode.RUN) - 1 if hardened_legs and walk else None,
        "jump": 0 if large else max(0, jump - medium - modular),
        "torso_jets": min(jump, _torso_jets(slots)),
    }


def vehicle_speeds(machine: Machine, items: list[Item]) -> dict[str, int]:
    """Few files state a vehicle's jump, which is one MP a jet."""
    modular = min(1, count_items(items, _MODULAR_ARMOUR))
    return {"walk": max(0, machine.walk - modular), "jump": count_items(items, _JET) or machine.jump}


def electronics(items: Collection[Item]) -> dict[str, object]:
    """Its targeting computer and its best probe."""
    probe = next((probe for probe, pattern in _PROBES.items() if count_items(items, pattern)), Probe.NONE)
    return {"targeting_computer": count_items(items, "targett?ingcomputer") > 0, "probe": probe}


def cooling(sinks: int, each: int, slots: Carried, superheavy: bool) -> int:
    """The heat that a 'Mech sheds. Its file states one type, which sheds `each`, but its slots may hold others."""
    items = [item for there in slots.values() for item in there.elements()]
    total = sinks * each + (_WING_COOLING if count_items(items, "partialwing") else 0)
    if each == 2:
        return total - min(sinks, count_items(items, "^heatsink$"))
    doubles = sum(
        count_items(items, pattern) // (math.ceil(size / 2) if superheavy else size)
        for pattern, size in _DOUBLE_SINK_SLOTS.items()
    )
    return total + min(sinks, doubles)


def _torso_jets(slots: Carried) -> int:
    items = [item for location in TORSO for item in slots.get(location, Counter()).elements()]
    return math.ceil(count_items(items, _JET) - count_items(items, "^(?!.*prototype).*improved.*jumpjet") / 2)


def count_items(items: Iterable[Item], pattern: str) -> int:
    return sum(map(_matcher(pattern), items))


@cache
def _matcher(pattern: str) -> Callable[[Item], bool]:
    return lru_cache(maxsize=4096)(lambda item: re.search(pattern, letters(item.name[:100])) is not None)
