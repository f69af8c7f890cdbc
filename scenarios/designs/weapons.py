"""BattleTech weapons: the table of their figures, and one of them mounted on a unit."""

import csv
import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from ...resources import FOLDER
from ..model.scalars import WHOLE, Flag, Name, TextEnum
from ..model.value import AtMost, Data, Value, normalise

Bands = tuple[int, int, int]  # at short, medium and long range


class Mount(TextEnum):
    HEAD = "HD"
    CENTRE_TORSO = "CT"
    LEFT_TORSO = "LT"
    RIGHT_TORSO = "RT"
    LEFT_ARM = "LA"
    RIGHT_ARM = "RA"
    LEFT_LEG = "LL"
    RIGHT_LEG = "RL"
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    BACK = "back"
    TURRET = "turret"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"rear": "back", **{mount.in_words: mount.value for mount in cls}}

    @property
    def in_words(self) -> str:
        return self.name.lower().replace("_", " ")


LEGS = (Mount.LEFT_LEG, Mount.RIGHT_LEG)


class WeaponTrait(TextEnum):
    STREAK = "streak"  # every missile of a hit strikes


@dataclass(frozen=True)
class WeaponType:
    name: str
    kind: str = "direct"  # or missile, artillery, utility, defensive
    min_range: int = 0
    range: Bands = (0, 0, 0)  # the last hex of each band
    damage: Bands = (0, 0, 0)  # of each missile, where there is a cluster
    cluster: int = 0
    to_hit: Bands = (0, 0, 0)
    heat: int = 0
    slots: int = 0
    group: int = 0  # the missiles that are located together; with 0, every 5 points of damage are
    traits: tuple[WeaponTrait, ...] = ()

    @property
    def is_aimed(self) -> bool:
        """Whether it makes an ordinary attack, with range bands counted in hexes."""
        return self.kind in ("direct", "missile")


def _read_bands(value: object) -> object:
    """Takes `3/6/9`, `[3, 6, 9]`, or one figure for all three bands."""
    parts = re.split(r"[/,]", str(value)) if isinstance(value, str | int) else value
    return parts * 3 if isinstance(parts, list) and len(parts) == 1 else parts


def _read_traits(value: object) -> object:
    """Takes a list, words with commas between, or `none`."""
    if not isinstance(value, str):
        return value
    return [word for word in value.split(",") if normalise(word) not in ("", "none")]


def _key(name: str) -> str:
    return re.sub(r"[\s_/-]+", "", name.casefold())


@cache
def _table() -> dict[str, WeaponType]:
    """Each weapon under its name and under the other spellings of MegaMek's unit files."""
    named, spelt = {}, {}
    with (FOLDER / "battletech/weapons.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            figures: Data = {key: int(row[key]) for key in ("min_range", "cluster", "heat", "slots", "group")}
            figures |= {key: _bands(row[key]) for key in ("range", "damage", "to_hit")}
            traits = tuple(map(WeaponTrait, row["traits"].split()))
            weapon = named[_key(row["name"])] = WeaponType(row["name"], row["kind"], traits=traits, **figures)
            spelt |= {_key(spelling): weapon for spelling in row["spellings"].split("|")}
    return named | {key: weapon for key, weapon in spelt.items() if key not in named}


def _bands(text: str) -> Bands:
    figures = [int(figure) for figure in text.split("/")]
    return figures[0], figures[len(figures) // 2], figures[-1]


def weapon_types() -> list[WeaponType]:
    return list(dict.fromkeys(_table().values()))


@lru_cache(maxsize=1024)
def find_weapon_type(name: str) -> WeaponType | None:
    """A bare name is the Inner Sphere weapon, and `Clan ` before it the Clan one, where both exist."""
    key = _key(name)
    return _table().get(key) or _table().get(key.removeprefix("clan"))


def _proper_name(name: str) -> str:
    known = find_weapon_type(name)
    return known.name if known else name


def _rising(bands: Bands) -> Bands:
    if list(bands) != sorted(bands):
        raise ValueError("give short, medium and long range in rising order, as in 3/6/9")
    return bands


_Figure = Annotated[int, Field(ge=0, le=999), WHOLE]
_Modifier = Annotated[int, Field(ge=-12, le=12), WHOLE]
_Figures = Annotated[tuple[_Figure, _Figure, _Figure], BeforeValidator(_read_bands)]
OWN_FIGURES = ("min_range", "range", "damage", "cluster", "to_hit", "group", "traits")


class Weapon(Value):
    """A weapon on a unit. Figures that are left out come from the table, by name."""

    name: Annotated[Name, AfterValidator(_proper_name)]
    mount: Mount = Mount.CENTRE_TORSO
    rear: Flag = False
    min_range: _Figure | None = None
    range: Annotated[_Figures, AfterValidator(_rising)] | None = None
    damage: _Figures | None = None
    cluster: _Figure | None = None
    to_hit: Annotated[tuple[_Modifier, _Modifier, _Modifier], BeforeValidator(_read_bands)] | None = None
    group: _Figure | None = None
    traits: Annotated[tuple[WeaponTrait, ...], AtMost(20), BeforeValidator(_read_traits)] | None = None

    @classmethod
    def from_shorthand(cls, data: object) -> object:
        return {"name": data} if isinstance(data, str) else data

    @property
    def placing(self) -> str:
        return f"{self.mount}, rear" if self.rear else str(self.mount)

    @property
    def figures(self) -> WeaponType | None:
        """None for a name that is not in the table and has no range of its own."""
        own = {key: value for key in OWN_FIGURES if (value := getattr(self, key)) is not None}
        known = find_weapon_type(self.name)
        if known is None and self.range is None:
            return None
        return replace(known or WeaponType(self.name), **own) if own else known
