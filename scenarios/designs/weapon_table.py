"""The figures of the built-in weapons: those of 'Mechs and vehicles, of battle armour, and of platoons."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from ..model.scalars import TextEnum
from ..model.value import Data
from .equipment_table import Equipment, all_equipment, spelling_key, table_rows

Bands = tuple[int, int, int]  # at short, medium and long range
MOST_PER_TROOPER = 0.6  # of a platoon's primary weapon; one that does more is a heavy burst weapon instead


class WeaponTrait(TextEnum):
    STREAK = "streak"  # every missile of a hit strikes
    INDIRECT = "indirect"  # it can fire through a spotter
    UNAIDED = "unaided"  # a targeting computer does not help it
    FLAMER = "flamer"
    LBX = "lbx"  # it can load cluster ammunition
    AUTOCANNON = "autocannon"  # it can load flak ammunition
    SUPPORT = "support"  # a platoon's weapon that slows those who carry it
    HEAVY_BURST = "heavy_burst"  # a platoon's weapon that does 1D6 more to another platoon
    # The rule set says what these do.
    FLAK = "flak"
    HAG = "hag"
    MRM = "mrm"
    ATM = "atm"
    THUNDERBOLT = "thunderbolt"
    EXTENDED = "extended"
    BOMBAST = "bombast"


class WeaponClass(TextEnum):
    """What wind and fog make of a weapon."""

    ENERGY = "energy"
    BALLISTIC = "ballistic"
    MISSILE = "missile"


class AgainstPlatoon(TextEnum):
    """How a hit is turned into troopers lost. Those that are dice are burst fire."""

    DIRECT = "direct"
    CLUSTER = "cluster"
    PULSE = "pulse"
    MISSILE = "missile"
    HALF_D6 = "1D6/2"
    ONE_D6 = "1D6"
    TWO_D6 = "2D6"
    THREE_D6 = "3D6"
    FOUR_D6 = "4D6"
    SIX_D6 = "6D6"

    @property
    def dice(self) -> int:
        return int(self[0]) if self[0].isdigit() else 0


@dataclass(frozen=True)
class WeaponType:
    name: str
    kind: str = "direct"  # or missile, platoon, artillery, utility, defensive
    min_range: int = 0
    range: Bands = (0, 0, 0)  # the last hex of each band
    damage: Bands = (0, 0, 0)  # of each missile, where there is a cluster
    cluster: int = 0
    to_hit: Bands = (0, 0, 0)
    heat: int = 0
    slots: int = 0
    group: int = 0  # the missiles that are located together; with 0, every 5 points of damage are
    traits: tuple[WeaponTrait, ...] = ()
    weapon_class: WeaponClass | None = None
    under_water: Bands | None = None  # its ranges there, if it fires there
    against_platoon: AgainstPlatoon | None = None  # by default, as missiles if it has a cluster
    per_trooper: float = 0  # a platoon's damage
    own_hex: int = 0  # what a platoon's weapon adds at distance 0

    def __hash__(self) -> int:
        return hash(self.name)  # quicker than all the figures, and they are looked up for every shot

    @property
    def is_aimed(self) -> bool:
        """Whether it makes an ordinary attack, with ranges counted in hexes."""
        return self.kind in ("direct", "missile", "platoon")

    @property
    def needs_ammunition(self) -> bool:
        return self.weapon_class in (WeaponClass.BALLISTIC, WeaponClass.MISSILE)

    @property
    def is_for_platoons(self) -> bool:
        return self.kind == "platoon"


@cache
def _equipment() -> dict[str, list[Equipment]]:
    """By the name of a weapon. There are several where only their value differs."""
    rows = defaultdict[str, list[Equipment]](list)
    for each in all_equipment():
        rows[each.weapon].append(each)
    return dict(rows)


def _spellings(name: str) -> list[str]:
    """As MegaMek's unit files have them."""
    return [spelling for each in _equipment().get(name, ()) for spelling in each.spellings]


def _bands(text: str) -> Bands:
    figures = [int(figure) for figure in text.split("/")]
    return figures[0], figures[len(figures) // 2], figures[-1]


def _described(row: dict[str, str]) -> Data:
    traits = tuple(map(WeaponTrait, row["traits"].split()))
    return {"traits": traits, "weapon_class": WeaponClass(row["class"]) if row["class"] else None}


def _mounted_weapon(row: dict[str, str]) -> WeaponType:
    figures: Data = {key: int(row[key]) for key in ("min_range", "cluster", "heat", "group")}
    figures["slots"] = max((each.slots for each in _equipment().get(row["name"], ())), default=0)
    figures |= {key: _bands(row[key]) for key in ("range", "under_water", "damage", "to_hit") if row[key]}
    against = AgainstPlatoon(row["against_platoon"]) if row["against_platoon"] else None
    return WeaponType(row["name"], row["kind"], against_platoon=against, **figures, **_described(row))


def _platoon_weapon(row: dict[str, str]) -> WeaponType:
    """As the whole platoon's primary weapon."""
    short, damage, described = int(row["range"]), float(row["per_trooper"]), _described(row)
    if damage > MOST_PER_TROOPER and WeaponTrait.HEAVY_BURST not in described["traits"]:
        described["traits"] += (WeaponTrait.HEAVY_BURST,)
    return WeaponType(
        row["name"],
        "platoon",
        range=(short, 2 * short, 3 * short),
        per_trooper=min(damage, MOST_PER_TROOPER),
        own_hex=int(row["own_hex"]),
        **described,
    )


def _entries() -> Iterator[WeaponType]:
    yield from map(_mounted_weapon, (*table_rows("weapons.csv"), *table_rows("battle_armour_weapons.csv")))
    yield from map(_platoon_weapon, table_rows("platoon_weapons.csv"))


@cache
def _table() -> dict[str, WeaponType]:
    named, spelt = {}, {}
    for weapon in _entries():
        named[spelling_key(weapon.name)] = weapon
        spelt |= {spelling_key(spelling): weapon for spelling in _spellings(weapon.name)}
    return named | {key: weapon for key, weapon in spelt.items() if key not in named}


def weapon_types() -> list[WeaponType]:
    return list(dict.fromkeys(_table().values()))


@lru_cache(maxsize=1024)
def find_weapon_type(name: str) -> WeaponType | None:
    """A bare name is the Inner Sphere weapon, and `Clan ` before it the Clan one, where both exist."""
    key = spelling_key(name)
    return _table().get(key) or _table().get(key.removeprefix("clan"))


def carried_weapon(name: str) -> WeaponType | None:
    """A platoon's weapon as one trooper carries it, without the limit on a primary weapon's damage."""
    return _carried_weapons().get(spelling_key(name))


@cache
def _carried_weapons() -> dict[str, WeaponType]:
    return {
        spelling_key(name): replace(
            _platoon_weapon(row), per_trooper=float(row["per_trooper"]), **_described(row)
        )
        for row in table_rows("platoon_weapons.csv")
        for name in (row["name"], *_spellings(row["name"]))
    }
