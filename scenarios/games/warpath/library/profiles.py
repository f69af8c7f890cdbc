"""A profile is a unit that is not deployed, and has none of a game's state. It is known by its name."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from ....model.errors import ScenarioError
from ....model.value import normalise
from ..rules.battlefield import assault_of
from ..unit import WarpathUnit, from_roster, profiles

MOST_PROFILES = 2000


def _one_line(text: str) -> str:
    return " ".join(text.split())


def as_profile(unit: WarpathUnit) -> WarpathUnit:
    weapons = tuple(weapon.replace(name=_one_line(weapon.name)) for weapon in unit.weapons)
    texts = {"name": _one_line(unit.name), "faction": _one_line(unit.faction), "weapons": weapons}
    if not weapons:  # its Shoot can only have stood for its Assault
        unit = unit.replace(assault=assault_of(unit), shoot=WarpathUnit.model_fields["shoot"].default)
    return unit.undeployed().replace(arrives=1, hidden=False, token=None, pinned=False, **texts)


def key_of(name: str) -> str:
    """Names that differ only in case are one name."""
    return name.casefold()


def faction_spellings(listed: Iterable[WarpathUnit]) -> dict[str, str]:
    """The commonest spelling of each faction, by its key."""
    spellings = Counter(profile.faction for profile in listed).most_common()
    return {key_of(faction): faction for faction, _ in reversed(spellings)}


def with_built_in(own: Iterable[WarpathUnit]) -> list[WarpathUnit]:
    """A profile of the user's takes the place of a built-in one of its name."""
    named = {key_of(profile.name): profile for profile in own}
    return [*named.values(), *(from_roster(name) for name in profiles() if key_of(name) not in named)]


def free_name(wanted: str, taken: Iterable[WarpathUnit]) -> str:
    keys = {key_of(profile.name) for profile in taken}
    names = (f"{wanted} ({number})" if number > 1 else wanted for number in count(1))
    return next(name for name in names if key_of(name) not in keys)


def search_text(profile: WarpathUnit) -> str:
    """All the words that it can be found by."""
    arms = (word for weapon in profile.weapons for word in (weapon.name, *weapon.keywords))
    return normalise(" ".join([profile.name, profile.faction, profile.type, *profile.keywords, *arms]))


def replaced(own: Iterable[WarpathUnit], old: WarpathUnit | None, new: WarpathUnit) -> list[WarpathUnit]:
    """With `new` in place of `old`. It never takes the place of one that its editor has not seen."""
    others = [profile for profile in own if profile != old]
    if any(key_of(profile.name) == key_of(new.name) for profile in others):
        if old and key_of(old.name) == key_of(new.name):
            raise ScenarioError(f"'{new.name}' has been changed in another window; give yours another name")
        raise ScenarioError(f"you already have a profile called '{new.name}'")
    return [*others, new]


def clashing(old: Iterable[WarpathUnit], new: Iterable[WarpathUnit]) -> list[WarpathUnit]:
    """Those of the old that have the name of a new one, but other figures."""
    named = {key_of(profile.name): profile for profile in new}
    return [profile for profile in old if named.get(key_of(profile.name), profile) != profile]


def merged(
    own: Iterable[WarpathUnit], new: Iterable[WarpathUnit], replacing: Iterable[WarpathUnit] = ()
) -> list[WarpathUnit]:
    """The user's profiles with the new ones, which take the place only of those in `replacing`.

    Any other keeps its name, even a built-in one, and a new one of that name is numbered.
    """
    gone, own, new = set(replacing), list(own), list(new)
    named = {key_of(profile.name): profile for profile in own if profile not in gone}
    taken = {key_of(profile.name): profile for profile in with_built_in(own) if profile not in gone}
    for profile in new:
        if taken.get(key_of(profile.name), profile) != profile:
            profile = profile.replace(name=free_name(profile.name, [*taken.values(), *new]))
        named[key_of(profile.name)] = taken[key_of(profile.name)] = profile
    return list(named.values())
