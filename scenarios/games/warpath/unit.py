"""A unit of bases on a table, and the roster of profiles to start one from."""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from itertools import takewhile
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    InstanceOf,
    PlainSerializer,
    WithJsonSchema,
    model_validator,
)

from ....resources import FOLDER
from ...maps.table.bases import OnBases, Places
from ...model.errors import InvalidAt
from ...model.lengths import PAIR, Length, Spot
from ...model.order import Order
from ...model.reason import counted
from ...model.rule_set import read_builtin
from ...model.scalars import WHOLE, Flag, Name, TextEnum, shown
from ...model.scenario import MAX_LIMIT
from ...model.unit import Unit
from ...model.value import AtMost, OrderedValue, Value, normalise, validate
from .bases import Bases, Undeployed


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

    @property
    def plural(self) -> str:
        irregular = {
            "infantry": "infantry",
            "heavy-infantry": "heavy infantry",
            "super-heavy": "super-heavies",
        }
        return irregular.get(self, f"{self}s")


class Token(TextEnum):
    OVERWATCH = "overwatch"
    ADVANCE = "advance"
    SPRINT = "sprint"


class Fire(TextEnum):
    DIRECT = "direct"
    INDIRECT = "indirect"


class Keyword(StrEnum):
    STEALTHY = "stealthy"
    HEAVY_ARMOUR = "heavy-armour"
    RESILIENCE = "resilience"
    UNFLINCHING = "unflinching"
    ANTI_GRAV = "anti-grav"
    STRIDER = "strider"
    # Those of weapons start here.
    AP = "ap"
    SUSTAINED = "sustained"
    VICIOUS = "vicious"
    REROLL_HITS = "reroll hits"
    REROLL_DAMAGE = "reroll damage"
    IGNORES_COVER = "ignores-cover"
    PINNING = "pinning"
    BLAST = "blast"
    INDIRECT = "indirect"
    INDIRECT_ONLY = "indirect-only"
    TARGETING = "targeting"
    PRIMARY = "primary"
    SECONDARY = "secondary"


UNIT_KEYWORDS = tuple(takewhile(lambda keyword: keyword is not Keyword.AP, Keyword))
WEAPON_KEYWORDS = tuple(keyword for keyword in Keyword if keyword not in UNIT_KEYWORDS)
_HIGHEST = {Keyword.AP: 8, Keyword.RESILIENCE: 50, Keyword.BLAST: 12}  # of those that take a number
_NAME_AND_NUMBER = re.compile(r"(?s)(.*?)[\s(:+]*(\d{0,6})[\s)]*")

# It ends at a comma, or at a slash before a word, unlike those of n/a and 5/8. Nothing within brackets ends it.
_ONE_KEYWORD = re.compile(r"(?:\([^()]*\)|[^,;\n/]|/(?!\s*[^\W\d]{2}))+")
_LONGEST_KEYWORD, _MOST_KEYWORDS = 100, 100
BLANKS = ("", "-", "–", "—", "none", "n/a")  # what people type for nothing


class Ability(str):
    """A keyword with its number, which is 1 if none is given. Its text is what a file calls the pair."""

    keyword: Keyword | None = None  # None for one that is not played, whose text is as it was typed
    number: int = 1

    @classmethod
    def of(cls, keyword: Keyword, number: int | None = None) -> Self:
        ability = cls(keyword if number is None else f"{keyword} {number}")
        ability.keyword, ability.number = keyword, number or 1
        return ability


_Ability = Annotated[InstanceOf[Ability], PlainSerializer(str, str), WithJsonSchema({"type": "string"})]


def _read_keywords(known: tuple[Keyword, ...]) -> BeforeValidator:
    proper = {normalise(keyword).replace(" ", ""): keyword for keyword in known}

    def read_one(index: int, typed: str) -> Ability:
        if len(typed) > _LONGEST_KEYWORD:
            raise InvalidAt(
                f"a keyword has at most {_LONGEST_KEYWORD} characters, unlike {shown(typed)}", index
            )
        parts = _NAME_AND_NUMBER.fullmatch(typed)
        assert parts is not None
        name, number = parts.groups()
        keyword = proper.get(normalise(name).replace(" ", ""))
        if keyword is None:
            return Ability(typed)
        if number and not 1 <= int(number) <= _HIGHEST.get(keyword, 0):
            limit = f"a number from 1 to {_HIGHEST[keyword]}" if keyword in _HIGHEST else "no number"
            raise InvalidAt(f"'{keyword}' takes {limit}", index)
        return Ability.of(keyword, int(number) if number else None)

    def read(value: object) -> object:
        items = [value] if isinstance(value, str) else value
        if not isinstance(items, list | tuple):
            return items
        for index, item in enumerate(items):
            if not isinstance(item, str):
                raise InvalidAt("a keyword should be plain text, such as 'ap 2'", index)
        # Joined first, because YAML cuts 'transport (6, infantry)' at its comma.
        typed = [" ".join(each.split()) for each in _ONE_KEYWORD.findall(", ".join(items))]
        typed = [each for each in typed if each.casefold() not in BLANKS]
        if len(typed) > _MOST_KEYWORDS:
            raise ValueError(f"there can be at most {_MOST_KEYWORDS}")
        return [read_one(*each) for each in enumerate(typed)]

    return BeforeValidator(read)


def _number_of(keyword: Keyword, abilities: tuple[Ability, ...]) -> int:
    return next((ability.number for ability in abilities if ability.keyword is keyword), 0)


Roll = Annotated[
    int,
    Field(ge=1, le=20),
    WHOLE,
    PlainSerializer(lambda number: f"{number}+"),
    WithJsonSchema({"type": ["string", "integer"], "description": "A roll on a D8: 5+"}),
]


def roll_in_words(roll: int | None) -> str:
    return f"{roll}+" if roll else "–"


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
    keywords: Annotated[tuple[_Ability, ...], _read_keywords(WEAPON_KEYWORDS)] = ()

    @model_validator(mode="after")
    def _has_a_range(self) -> Self:
        if self.min_range > self.range:
            raise InvalidAt("'min_range' is beyond 'range'", "min_range")
        return self

    def has(self, keyword: Keyword) -> int:
        """The keyword's number, or 0."""
        return _number_of(keyword, self.keywords)


class WarpathOrder(Order):
    to: Spot | None = None  # where its first base ends, with the others in their formation
    bases: Places | None = None  # where each base ends, in place of `to`
    token: Token | None = None  # by default the slowest that gets there
    assault: Flag = False  # it charges its target

    @model_validator(mode="after")
    def _has_one_move(self) -> Self:
        if sum(map(bool, (self.to, self.bases, self.assault))) > 1:
            raise InvalidAt("an order has only one of 'to', 'bases' and 'assault'")
        if self.assault and not self.target:
            raise InvalidAt("an assault needs a 'target'", "assault")
        return self

    @property
    def moves(self) -> bool:
        return bool(self.to or self.bases or self.assault)

    def without_target(self) -> Self:
        return self.replace(target="", assault=False)


class WarpathUnit(OnBases, OrderedValue):
    """Its size, height and speed default to the rule set's for its type."""

    FIRST_KEYS: ClassVar = (*Unit.model_fields, "faction", "type", "points")
    LAST_KEYS: ClassVar = ("bases", "order")
    WORTH: ClassVar[str] = "points"
    LIMIT_STEP: ClassVar[int] = 250

    bases: Bases
    faction: str = ""  # by which the library sorts its profiles
    type: UnitType = UnitType.INFANTRY
    points: Annotated[int, Field(ge=0, le=MAX_LIMIT), WHOLE] | None = None  # of the whole unit
    height: Length | None = None
    speed: Speed | None = None
    shoot: Roll = 5
    armour: Roll = 5
    save: Roll | None = None
    assault: Roll | None = None
    strength: Annotated[int, Field(ge=0, le=999), WHOLE] | None = None
    keywords: Annotated[tuple[_Ability, ...], _read_keywords(UNIT_KEYWORDS)] = ()
    token: Token | None = None
    pinned: Flag = False
    weapons: Annotated[tuple[WarpathWeapon, ...], AtMost(20)] = ()
    order: WarpathOrder | None = None

    @property
    def is_placed(self) -> bool:
        return bool(self.bases)

    @property
    def base_count(self) -> int:
        return self.bases.number if isinstance(self.bases, Undeployed) else len(self.bases)

    def undeployed(self) -> Self:
        """Off the table. Its order goes too, since that starts from where it stood."""
        return self.replace(bases=Undeployed.of(self.base_count), order=None)

    @property
    def worth(self) -> int | None:
        return self.points

    @property
    def points_in_words(self) -> str:
        return "no points" if self.points is None else counted(self.points, "point", commas=True)

    @property
    def summary(self) -> str:
        shoot = f"shoot {self.shoot}+, " if self.shown_shoot else ""
        return f"{self.base_count} x {self.type}, {shoot}armour {self.armour}+"

    @property
    def shown_shoot(self) -> int | None:
        """A unit with no weapon has no such figure."""
        return self.shoot if self.weapons else None

    @property
    def cost(self) -> tuple[float, str]:
        return self.base_count, "bases"

    def has(self, keyword: Keyword) -> int:
        """The keyword's number, or 0."""
        return _number_of(keyword, self.keywords)


@cache
def profiles() -> Mapping[str, Mapping[str, Any]]:
    """The built-in units by name."""
    return read_builtin(FOLDER / "warpath/roster.yaml")


def from_roster(name: str) -> WarpathUnit:
    """Not deployed."""
    return validate(WarpathUnit, {**profiles()[name], "name": name})
