"""A unit of bases on a table, and the roster of profiles to start one from."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    SerializerFunctionWrapHandler,
    WithJsonSchema,
    model_serializer,
    model_validator,
)

from ....resources import FOLDER
from ...maps.table.scenario import OnTable
from ...model.errors import InvalidAt, suggestion
from ...model.lengths import PAIR, Length
from ...model.rule_set import read_builtin
from ...model.scalars import WHOLE, Flag, Name, TextEnum, shown
from ...model.scenario import Unit
from ...model.value import AtMost, Value, file_keys, normalise, validate


class UnitType(TextEnum):
    INFANTRY = "infantry"
    HEAVY_INFANTRY = "heavy-infantry"
    WALKER = "walker"
    BIKE = "bike"
    VEHICLE = "vehicle"
    SUPER_HEAVY = "super-heavy"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"bikes": "bike", "superheavy": "super-heavy"}


class Token(TextEnum):
    OVERWATCH = "overwatch"
    ADVANCE = "advance"
    SPRINT = "sprint"


class Fire(TextEnum):
    DIRECT = "direct"
    INDIRECT = "indirect"


UNIT_KEYWORDS = ("stealthy", "heavy-armour", "resilience", "unflinching", "anti-grav", "strider")
WEAPON_KEYWORDS = (
    *("ap", "sustained", "vicious", "reroll hits", "reroll damage", "ignores-cover", "pinning"),
    *("blast", "indirect", "indirect-only", "targeting", "primary", "secondary"),
)
_NUMBERED = {"ap": 8, "resilience": 50, "blast": 12}  # and the most that each can be


def _read_keywords(known: tuple[str, ...]) -> BeforeValidator:
    proper = {normalise(keyword).replace(" ", ""): keyword for keyword in known}

    def read_one(index: int, typed: object) -> str:
        name, number = re.fullmatch(r"(?s)(.*?)[\s(:+]*(\d{0,6})[\s)]*", str(typed)[:100]).groups()  # pyright: ignore
        keyword = proper.get(normalise(name).replace(" ", ""))
        if keyword is None:
            raise InvalidAt(f"{shown(typed)} is not a keyword here; {suggestion(name, known)}", index)
        if number and not 1 <= int(number) <= _NUMBERED.get(keyword, 0):
            limit = f"a number from 1 to {_NUMBERED[keyword]}" if keyword in _NUMBERED else "no number"
            raise InvalidAt(f"'{keyword}' takes {limit}", index)
        return f"{keyword} {int(number)}" if number else keyword

    def read(value: object) -> object:
        items = [item for item in value.split(",") if item.strip()] if isinstance(value, str) else value
        return [read_one(*item) for item in enumerate(items)] if isinstance(items, list | tuple) else items

    return BeforeValidator(read)


def keyword_value(keywords: tuple[str, ...], name: str) -> int:
    """Its number; 1 if it has none; and 0 if it is not there."""
    for keyword in keywords:
        if keyword.rstrip(" 0123456789") == name:
            return int(keyword[len(name) :] or 1)
    return 0


Roll = Annotated[
    int,
    Field(ge=1, le=20),
    WHOLE,
    PlainSerializer(lambda number: f"{number}+"),
    WithJsonSchema({"type": ["string", "integer"], "description": "A roll on a D8: 5+"}),
]


def _check_speed(speed: tuple[float, float]) -> tuple[float, float]:
    if speed[1] < speed[0]:
        raise ValueError("give the advance and then the sprint, which is no slower, as in [5, 8]")
    return speed


Speed = Annotated[tuple[Length, Length], PAIR, AfterValidator(_check_speed)]


class WarpathWeapon(Value):
    name: Name
    range: Length
    min_range: Length = 0
    dice: Annotated[int, Field(ge=1, le=30), WHOLE] = 1
    keywords: Annotated[tuple[str, ...], _read_keywords(WEAPON_KEYWORDS)] = ()

    @model_validator(mode="after")
    def _has_a_range(self) -> Self:
        if self.min_range > self.range:
            raise InvalidAt("'min_range' is beyond 'range'", "min_range")
        return self

    def has(self, keyword: str) -> int:
        return keyword_value(self.keywords, keyword)


class WarpathUnit(OnTable):
    """Its size, height and speed default to the rule set's for its type."""

    FIRST_KEYS: ClassVar = (*Unit.model_fields, "type")
    LAST_KEYS: ClassVar = ("bases",)

    type: UnitType = UnitType.INFANTRY
    height: Length | None = None
    speed: Speed | None = None
    shoot: Roll = 5
    armour: Roll = 5
    save: Roll | None = None
    assault: Roll | None = None
    strength: Annotated[int, Field(ge=0, le=999), WHOLE] | None = None
    keywords: Annotated[tuple[str, ...], _read_keywords(UNIT_KEYWORDS)] = ()
    token: Token | None = None
    pinned: Flag = False
    weapons: Annotated[tuple[WarpathWeapon, ...], AtMost(20)] = ()

    @model_serializer(mode="wrap")
    def _write(self, write: SerializerFunctionWrapHandler) -> dict[str, Any]:
        data = write(self)
        return {key: data[key] for key in file_keys(type(self)) if key in data}

    @property
    def summary(self) -> str:
        return f"{len(self.bases)} x {self.type}, shoot {self.shoot}+, armour {self.armour}+"

    @property
    def cost(self) -> tuple[float, str]:
        return len(self.bases), "bases"

    def has(self, keyword: str) -> int:
        return keyword_value(self.keywords, keyword)


@cache
def profiles() -> Mapping[str, Mapping[str, Any]]:
    """The built-in units by name. In these, `bases` is how many there are."""
    return read_builtin(FOLDER / "warpath/roster.yaml")


@cache
def from_roster(name: str) -> WarpathUnit:
    """With all its bases at the table's corner, to be formed up."""
    profile = profiles()[name]
    return validate(WarpathUnit, {**profile, "name": name, "bases": [(0, 0)] * profile["bases"]})
