"""Single values as people type them. Files hand over text, and these types convert it."""

import math
import re
from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator
from pydantic_core import core_schema

from .errors import suggestion
from .value import normalise


def shown(value: object) -> str:
    return "nothing" if value in (None, "") else f"'{str(value)[:60]}'"


def read_number(value: object) -> float:
    """A decimal, unless its comma might as well mark the thousands."""
    if match := re.fullmatch(r"\s*([+-]?[1-9]\d{0,2}),(\d{3})\s*", str(value)):
        readings = f"{match[1]}{match[2]} or {read_decimal(value):g}"
        raise ValueError(f"{shown(value)} could mean {readings}; write the one that you mean")
    return read_decimal(value)


def read_decimal(value: object) -> float:
    """Takes `5`, `5+` and `2,5` alike."""
    try:
        number = float(str(value).strip().removesuffix("+").replace(",", "."))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError(f"expected a number, but found {shown(value)}")
    return number


_WHOLE = re.compile(r"\s*([+-]?\d{1,12})(?:[.,]0)?\s*\+?\s*")


def read_whole(value: object) -> int:
    if type(value) is int:
        return value
    if match := _WHOLE.fullmatch(str(value)):
        return int(match[1])
    raise ValueError(f"expected a whole number, but found {shown(value)}")


def _check_name(name: str) -> str:
    if not name.strip():
        raise ValueError("a name cannot be empty")
    return name


NAMED_COLOURS = {
    "blue": "#2478c8",
    "orange": "#e0700f",
    "purple": "#8e4fc4",
    "teal": "#0f9688",
    "red": "#cf3648",
    "grey": "#5d6773",
    "yellow": "#b8960c",
    "green": "#3f8f2f",
}
SIDE_COLOURS = tuple(NAMED_COLOURS.values())


def _read_colour(value: object) -> str:
    text = str(value).strip().lower().replace("gray", "grey")
    if re.fullmatch(r"#?[0-9a-f]{6}", text):
        return "#" + text.removeprefix("#")
    if text not in NAMED_COLOURS:
        raise ValueError(f"{shown(value)} is not a colour; write '#2478c8' or {', '.join(NAMED_COLOURS)}")
    return NAMED_COLOURS[text]


class TextEnum(StrEnum):
    """One of a fixed set of words, read in any case or spacing."""

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {}

    @classmethod
    def read(cls, value: object) -> Self:
        if isinstance(value, cls):
            return value
        word = normalise(value)
        word = normalise(cls.synonyms().get(word, word))
        for member in cls:
            if normalise(member) == word:
                return member
        raise ValueError(f"{shown(value)} is not known; {suggestion(str(value), map(str, cls))}")

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        as_text = core_schema.to_string_ser_schema(when_used="unless-none")
        return core_schema.no_info_plain_validator_function(cls.read, serialization=as_text)

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, object]:
        return {"enum": [str(member) for member in cls]}


# Constraints go before these readers, so that they reach the JSON Schema: Annotated[int, Field(ge=0), WHOLE].
WHOLE = BeforeValidator(read_whole)
NUMBER = BeforeValidator(read_number)

Flag = Annotated[bool, BeforeValidator(lambda value: value.strip() if isinstance(value, str) else value)]
Name = Annotated[str, AfterValidator(_check_name)]
Colour = Annotated[str, BeforeValidator(_read_colour)]
