"""A 'Mech's weapons, counted from its critical slots."""

import difflib
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from .equipment import Item, is_equipment, letters, sounds_like_a_weapon, weapon_type

Carried = Mapping[str, Counter[Item]]  # how many of each item, by location

TORSO = ("CT", "LT", "RT")
# A split weapon fires with the narrower arc, so its slots go from the first of a pair to the second.
_ADJOINING = (
    ("LA", "LT"),
    ("RA", "RT"),
    ("CT", "LT"),
    ("CT", "RT"),
    ("LT", "LL"),
    ("RT", "RL"),
    ("HD", "CT"),
    ("RT", "LT"),  # the ends of a gun that runs through the centre torso
)


def count_weapons(
    slots: Carried, listed: Carried, clan: bool, superheavy: bool
) -> Iterator[tuple[Item, str]]:
    """Each weapon with its location. `listed` is the file's own summary, which is less reliable."""
    filled: defaultdict[Item, Counter[str]] = defaultdict(Counter)
    for location, items in slots.items():
        for item, count in items.items():
            known = weapon_type(item.name, clan)
            filled[Item(known.name, item.rear) if known else item][location] += count
    names = {item.name for items in listed.values() for item in items}
    strangers = {name for name in names if not weapon_type(name, clan) and not is_equipment(name)}
    for item, places in filled.items():
        if known := weapon_type(item.name, clan=False):
            counts = _whole_weapons(places, math.ceil(known.slots / 2) if superheavy else known.slots)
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
    for giver, taker in _ADJOINING:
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
