"""Tells weapons from the rest of what a unit carries, by name."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from ...resources import FOLDER
from .weapons import Mount, Weapon, WeaponType, find_weapon_type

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


class Item(NamedTuple):
    name: str
    rear: bool


@lru_cache(maxsize=4096)
def read_item(text: str) -> Item:
    """Without the marks that say how it is mounted."""
    name, rear = " ".join(text.split()), False
    while mark := _MARK.search(name):
        name, rear = name[: mark.start()].rstrip(), rear or mark[0].lower() == "(r)"
    return Item(name, rear)


def letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


@lru_cache(maxsize=4096)
def weapon_type(name: str, clan: bool) -> WeaponType | None:
    clan_first = clan and not _INNER_SPHERE.fullmatch(name)
    spellings = (f"Clan {name}", name) if clan_first else (name, f"IS {name}")
    return next(filter(None, map(find_weapon_type, spellings)), None)


@cache
def _gear() -> frozenset[str]:
    lines = (FOLDER / "battletech/gear.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(letters(name) for line in lines if not line.startswith("#") for name in line.split("|"))


@lru_cache(maxsize=4096)
def is_equipment(name: str) -> bool:
    """Physical weapons count as equipment, since they have no range."""
    key = letters(name)
    return not key or key in _gear() or bool(_EQUIPMENT_WORDS.search(key))


@lru_cache(maxsize=4096)
def sounds_like_a_weapon(name: str) -> bool:
    return bool(_WEAPON_WORDS.search(letters(name))) and not is_equipment(name)


@lru_cache(maxsize=4096)  # so that the thousands of designs in a library share their weapons
def mounted(item: Item, mount: Mount, clan: bool) -> Weapon:
    known = weapon_type(item.name, clan)
    return Weapon(name=known.name if known else item.name, mount=mount, rear=item.rear)
