"""A weapon as it is mounted on a unit."""

import re
from dataclasses import replace
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ..model.cache import cached
from ..model.errors import InvalidAt
from ..model.scalars import NUMBER, WHOLE, Flag, Name, TextEnum
from ..model.value import AtMost, Value, normalise
from .weapon_table import AgainstPlatoon, Bands, WeaponClass, WeaponTrait, WeaponType, find_weapon_type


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
ARMS = (Mount.LEFT_ARM, Mount.RIGHT_ARM)


class Ammo(TextEnum):
    STANDARD = "standard"
    CLUSTER = "cluster"
    FLAK = "flak"


_LOADED_BY = {
    Ammo.CLUSTER: (WeaponTrait.LBX, "an LB-X cannon"),
    Ammo.FLAK: (WeaponTrait.AUTOCANNON, "a standard or light autocannon"),
}


def _read_bands(value: object) -> object:
    """Takes `3/6/9`, `[3, 6, 9]`, or one figure for all three bands."""
    parts = re.split(r"[/,]", str(value)) if isinstance(value, str | int) else value
    return parts * 3 if isinstance(parts, list) and len(parts) == 1 else parts


def _read_traits(value: object) -> object:
    """Takes a list, words with commas between, or `none`."""
    if not isinstance(value, str):
        return value
    return [word for word in value.split(",") if normalise(word) not in ("", "none")]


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
_Ranges = Annotated[_Figures, AfterValidator(_rising)]
_PLACING = {"name", "mount", "rear"}
OWN_FIGURES = (
    *("min_range", "range", "damage", "cluster", "to_hit", "group", "traits"),
    *("heat", "weapon_class", "under_water", "against_platoon", "per_trooper", "own_hex"),
)


class Weapon(Value):
    """A weapon on a unit. Figures that are left out come from the table, by name."""

    name: Annotated[Name, AfterValidator(_proper_name)]
    mount: Mount = Mount.CENTRE_TORSO
    rear: Flag = False
    ammo: Ammo = Ammo.STANDARD
    min_range: _Figure | None = None
    range: _Ranges | None = None
    damage: _Figures | None = None
    cluster: _Figure | None = None
    to_hit: Annotated[tuple[_Modifier, _Modifier, _Modifier], BeforeValidator(_read_bands)] | None = None
    group: _Figure | None = None
    traits: Annotated[tuple[WeaponTrait, ...], AtMost(20), BeforeValidator(_read_traits)] | None = None
    heat: Annotated[int, Field(ge=0, le=99), WHOLE] | None = None
    weapon_class: WeaponClass | None = Field(default=None, alias="class")
    under_water: _Ranges | None = None
    against_platoon: AgainstPlatoon | None = None
    per_trooper: Annotated[float, Field(ge=0, le=99), NUMBER] | None = None
    own_hex: _Modifier | None = None

    @classmethod
    def from_shorthand(cls, data: object) -> object:
        return {"name": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _takes_its_ammunition(self) -> Self:
        if self.ammo in _LOADED_BY:
            trait, loader = _LOADED_BY[self.ammo]
            if not (self.figures and trait in self.figures.traits):
                raise InvalidAt(f"{self.name} cannot fire {self.ammo} ammunition; only {loader} can", "ammo")
        return self

    @property
    def title(self) -> str:
        return self.name if self.ammo is Ammo.STANDARD else f"{self.name}, {self.ammo} ammunition"

    @property
    def placing(self) -> str:
        return f"{self.mount}, rear" if self.rear else str(self.mount)

    @property
    def figures(self) -> WeaponType | None:
        """None for a name that is not in the table and has no range of its own."""
        return find_weapon_type(self.name) if self.model_fields_set <= _PLACING else _figures(self)


@cached(4096)
def _figures(weapon: Weapon) -> WeaponType | None:
    known = find_weapon_type(weapon.name)
    # A platoon's weapon has no range bands, so one that is given some is another weapon of the same name.
    if known is None or (known.is_for_platoons and weapon.range):
        if weapon.range is None:
            return None
        known = WeaponType(weapon.name)
    own = {key: value for key in OWN_FIGURES if (value := getattr(weapon, key)) is not None}
    return _loaded(replace(known, **own), weapon.ammo) if own or weapon.ammo is not Ammo.STANDARD else known


def _loaded(figures: WeaponType, ammo: Ammo) -> WeaponType:
    if ammo is Ammo.FLAK:
        return replace(figures, traits=(*figures.traits, WeaponTrait.FLAK))
    if ammo is Ammo.CLUSTER:
        short, medium, long = figures.to_hit
        return replace(
            figures,
            damage=(1, 1, 1),
            cluster=figures.damage[0],
            group=1,
            to_hit=(short - 1, medium - 1, long - 1),
            traits=(*figures.traits, WeaponTrait.FLAK, WeaponTrait.UNAIDED),
            against_platoon=AgainstPlatoon.CLUSTER,
        )
    return figures
