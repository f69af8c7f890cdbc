"""The types of unit in `unit_types.yaml`, how they move and stand, and the locations that they have."""

from enum import StrEnum
from functools import cache
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic_core import core_schema

from ...resources import FOLDER
from ..model.errors import InvalidAt, suggestion
from ..model.rule_set import read_builtin
from ..model.scalars import WHOLE, TextEnum, shown
from ..model.value import Value, normalise
from .weapons import Mount


class Motive(TextEnum):
    TRACKED = "tracked"
    WHEELED = "wheeled"
    HOVER = "hover"
    VTOL = "vtol"
    WIGE = "wige"
    NAVAL = "naval"
    HYDROFOIL = "hydrofoil"
    SUBMARINE = "submarine"
    RAIL = "rail"
    FOOT = "foot"
    JUMP = "jump"
    MOTORIZED = "motorized"
    SCUBA = "scuba"
    BEAST = "beast"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        of_platoons = {"leg": "foot", "motorised": "motorized"}
        return of_platoons | {"hovercraft": "hover", "helicopter": "vtol", "ship": "naval"}


PLATOONS_ONLY = (Motive.FOOT, Motive.JUMP, Motive.MOTORIZED, Motive.SCUBA, Motive.BEAST)
MECHANIZED = (Motive.TRACKED, Motive.WHEELED, Motive.HOVER)


class Stealth(TextEnum):
    """Battle armour's."""

    NONE = "none"
    BASIC = "basic"
    STANDARD = "standard"
    IMPROVED = "improved"
    MIMETIC = "mimetic"


class Probe(TextEnum):
    """An active probe, which finds hidden units."""

    NONE = "none"
    LIGHT = "light"
    BEAGLE = "beagle"
    CLAN = "clan"
    BLOODHOUND = "bloodhound"


class Posture(StrEnum):
    STANDING = "standing"
    PRONE = "prone"


class HitSide(StrEnum):
    FRONT = "front"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"


class _Row(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Location(_Row):
    structure: tuple[int, ...]
    vital: bool = False  # the unit is out when it is gone
    inward: str | None = None
    rear: str | None = None
    carries: tuple[str, ...] = ()


class CardWords(_Row):
    """What a record sheet calls a unit's figures."""

    walk: str = "Walk"
    run: str = "Run"
    piloting: str = "Piloting"
    pilot: str = "Pilot"


class UnitType(_Row):
    """A row of `unit_types.yaml`, which explains its keys."""

    name: str
    title: str
    plural: str
    synonyms: tuple[str, ...] = ()
    counter: Literal["mech", "vehicle", "platoon", "suit", "bunker"]
    words: CardWords = CardWords()
    motive: Motive | None = None
    twists: bool = False
    takes_partial_cover: bool = False
    can_go_prone: bool = False
    is_mech: bool = False
    is_infantry: bool = False
    is_platoon: bool = False
    is_fixed: bool = False
    is_building: bool = False
    troopers: int = 0
    speeds: dict[Motive, tuple[int, int]] = {}
    trooper_tons: dict[Motive, float] = {}
    mounts: tuple[Mount, ...] = ()
    locations: dict[str, Location] = {}
    other_armour: tuple[str, ...] = ()
    hit_table: dict[HitSide, tuple[Mount, ...]] = {}
    vtol_locations: dict[str, Location] = {}
    vtol_hit_table: dict[HitSide, tuple[str, ...]] = {}

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def is_battle_armour(self) -> bool:
        return self.is_infantry and not self.is_platoon

    @property
    def has_sides(self) -> bool:
        """Whether it matters from where a shot comes."""
        return not (self.is_infantry or self.is_fixed)

    @property
    def rear_armour(self) -> tuple[str, ...]:
        return tuple(location.rear for location in self.locations.values() if location.rear)

    @property
    def armour_keys(self) -> tuple[str, ...]:
        return *self.locations, *self.rear_armour, *self.other_armour

    def lost_with(self, place: str) -> tuple[str, ...]:
        """A location, and those that it carries."""
        return (place, *self.locations[place].carries) if place in self.locations else (place,)


@cache
def unit_types() -> dict[str, UnitType]:
    rows = read_builtin(FOLDER / "battletech/unit_types.yaml")
    return {name: UnitType(name=name, **row) for name, row in rows.items()}


MECH, VEHICLE = unit_types()["mech"], unit_types()["vehicle"]
PLATOON, BATTLE_ARMOUR = unit_types()["infantry"], unit_types()["battle_armor"]
GUN_EMPLACEMENT = unit_types()["gun_emplacement"]
MEGAMEK_WORDS = read_builtin(FOLDER / "battletech/megamek.yaml")  # which explains its keys
NUMBERING: dict[str, tuple[str, ...]] = {name: tuple(row) for name, row in MEGAMEK_WORDS["numbering"].items()}


class UnitKind(str):
    """A type in a posture. Its text is what files and questions call the pair, under the key `kind`."""

    type: UnitType
    posture: Posture

    @classmethod
    def of(cls, unit_type: UnitType, posture: Posture = Posture.STANDING) -> Self:
        """A type that cannot go prone stands."""
        text = unit_type.name
        if not unit_type.can_go_prone:
            posture = Posture.STANDING
        elif posture is Posture.PRONE:
            text = "prone" if unit_type == MECH else f"prone {unit_type.name}"
        kind = cls(text)
        kind.type, kind.posture = unit_type, posture
        return kind

    @classmethod
    def read(cls, value: object) -> "UnitKind":
        if isinstance(value, cls):
            return value
        word = normalise(value)
        for kind in unit_kinds():
            standing = kind.posture is Posture.STANDING
            synonyms = kind.type.synonyms if standing else (f"prone {kind.type.name}",)
            if word in map(normalise, (kind, *synonyms)):
                return kind
        raise ValueError(f"{shown(value)} is not known; {suggestion(str(value), unit_kinds())}")

    @property
    def in_words(self) -> str:
        return f"{self.posture} {self.type.title}" if self.type.can_go_prone else self.type.title

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        as_text = core_schema.to_string_ser_schema()
        return core_schema.no_info_plain_validator_function(cls.read, serialization=as_text)

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, list[str]]:
        return {"enum": [str(kind) for kind in unit_kinds()]}


ROTOR = "rotor"
STANDING_MECH = UnitKind.of(MECH)
# A building hex can be shot at, but is in no force, so files do not know this kind.
BUILDING = UnitKind.of(
    UnitType(
        name="building",
        title="building",
        plural="buildings",
        counter="vehicle",
        is_fixed=True,
        is_building=True,
    )
)


def unit_kinds() -> list[UnitKind]:
    """Every type in each posture that it can take."""
    kinds = (UnitKind.of(unit_type, posture) for unit_type in unit_types().values() for posture in Posture)
    return list(dict.fromkeys(kinds))


def is_vital(place: str) -> bool:
    return any(place in each.locations and each.locations[place].vital for each in unit_types().values())


_Points = Annotated[int, Field(ge=0, le=9999), WHOLE] | None


class _MechPoints(Value):
    HD: _Points = None
    CT: _Points = None
    LT: _Points = None
    RT: _Points = None
    LA: _Points = None
    RA: _Points = None
    LL: _Points = None
    RL: _Points = None


class Armour(_MechPoints):
    """Points by location. CTR, LTR and RTR are the backs of the torsos."""

    CTR: _Points = None
    LTR: _Points = None
    RTR: _Points = None
    front: _Points = None
    left: _Points = None
    right: _Points = None
    back: _Points = None
    turret: _Points = None
    rotor: _Points = None
    trooper: _Points = None  # of each suit of battle armour


class Structure(_MechPoints):
    """Points left by location. One that is left out is whole, and one at 0 is gone."""

    front: _Points = None
    left: _Points = None
    right: _Points = None
    back: _Points = None
    turret: _Points = None
    rotor: _Points = None

    @model_validator(mode="after")
    def _is_not_destroyed(self) -> Self:
        for place, points in self:
            if points == 0 and is_vital(place):
                message = f"a unit with no structure left in '{place}' is destroyed"
                raise InvalidAt(f"{message}; give it 1, or remove the unit", place)
        return self
