"""Lengths on a table. They are inches unless they name a unit: `25mm`, `2.5 cm`, `1"`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, FiniteFloat, PlainSerializer, WithJsonSchema

from ...geometry.table.shapes import Point
from .scalars import NUMBER, read_decimal, shown

MAX_LENGTH = 1200  # inches
_FEET = ("ft", "foot", "feet", "'", "’", "′")
_PER_INCH = {"mm": 25.4, "cm": 2.54, "m": 0.0254} | dict.fromkeys(_FEET, 1 / 12)
_UNIT = re.compile(r"""(?i)(mm|cm|m|ft|foot|feet|in|inch|inches|''|"|”|″|'|’|′)\s*$""")
# Nobody measures to a thousandth of a millimetre, except in an eighth of an inch, 3.175 mm, and its like.
_THOUSANDS = re.compile(r"\s*([1-9](?:[,\s]\d{3}(?:\.\d+)?|\.\d\d0))\s*")


def read_length(value: object, unit: str = "in") -> float:
    """`unit` is that of a bare number."""
    text = str(value)
    named = _UNIT.search(text)
    if named:
        text, unit = text[: named.start()], named[1].lower()
    if unit == "mm" and (thousands := _THOUSANDS.fullmatch(text)):
        text = thousands[1][0] + thousands[1][2:]
    try:
        number = read_decimal(text)
    except ValueError:
        raise ValueError(f'expected a length such as 6, 6" or 25mm, but found {shown(value)}') from None
    return number / _PER_INCH.get(unit, 1)


def read_sum(value: object, unit: str = "in") -> float:
    """A length whose parts may be added, as a move and a roll are in `6+3`."""
    parts = [part for part in str(value).split("+") if part.strip()]
    return sum(read_length(part, unit) for part in parts) if len(parts) > 1 else read_length(value, unit)


def names_unit(typed: str) -> bool:
    return _UNIT.search(typed) is not None


def write_length(inches: float) -> float | str:
    """In millimetres if that is how it must have been given."""
    millimetres = round(inches * 25.4, 1)
    is_metric = round(inches, 3) != inches and millimetres / 25.4 == inches
    return f"{millimetres:g}mm" if is_metric else float(inches)


def inches(length: float) -> str:
    return f'{round(length, 2):g}"'


@dataclass(frozen=True)
class Inches:
    """A length in a `Phrase`."""

    inches: FiniteFloat
    limit: FiniteFloat | None = None  # that it is said to miss, and so must not be rounded to

    def written(self, write: Callable[[float], str]) -> str:
        text, limit = write(self.inches), self.limit
        if limit is None or limit == self.inches or text != write(limit):
            return text
        return f"just {'over' if self.inches > limit else 'under'} {text}" if limit else "a little"

    def __str__(self) -> str:
        return self.written(inches)


class Phrase(str):
    """Text that reads in inches, and keeps its lengths for `LengthUnit.show` to convert.

    An f-string or a method of `str` loses them, so join a phrase to other text with another `Phrase`.
    """

    parts: tuple[str | Inches, ...]

    def __new__(cls, *parts: str | Inches) -> Self:
        phrase = super().__new__(cls, "".join(map(str, parts)))
        phrase.parts = tuple(
            each for part in parts for each in (part.parts if isinstance(part, Phrase) else (part,))
        )
        return phrase


class LengthUnit(Enum):
    """What lengths are shown and typed in. Scenarios and rules know only inches."""

    INCHES = "in"
    CENTIMETRES = "cm"

    @property
    def per_inch(self) -> float:
        return 2.54 if self is LengthUnit.CENTIMETRES else 1

    def length(self, length: float) -> str:
        return f"{round(length * 2.54, 1):g} cm" if self is LengthUnit.CENTIMETRES else inches(length)

    def show(self, text: str) -> str:
        """Converts the lengths of a `Phrase`. Any other text stays as it is."""
        if not isinstance(text, Phrase):
            return text
        return "".join(part.written(self.length) if isinstance(part, Inches) else part for part in text.parts)

    def figure(self, length: float) -> str:
        """For a field."""
        return f"{round(length * self.per_inch, 3):g}"

    def read(self, text: str) -> float:
        return read_length(text, self.value)


def split_lengths(text: str) -> list[str]:
    """Takes `6 x 4`, `50 x 30 mm`, `5/8` and `6, 4`. A comma with no space after it is decimal, if any has one."""
    separators = r"(?i)[x×;/]|,\s"
    parts = re.split(separators if re.search(separators, text) else ",", text)
    unit = _UNIT.search(parts[-1])
    return [part if _UNIT.search(part) or not unit else part + unit[1] for part in parts]


def split_list(text: str) -> list[str]:
    """Any number of lengths, which a space alone may also part, as in `6 9`. `1 1/2` is no such list."""
    spaced = text if "/" in text else re.sub(r"(?<=[^\s,;+x×])\s+(?=\d)", ", ", text)
    return split_lengths(spaced.strip(" ,;"))


_READ, _WRITE = BeforeValidator(read_length), PlainSerializer(write_length)
_SCHEMA = WithJsonSchema(
    {"type": ["number", "string"], "description": "Inches, or a length with its unit: 25mm"}
)
PAIR = BeforeValidator(lambda value: split_lengths(value) if isinstance(value, str) else value)

Coordinate = Annotated[float, Field(ge=-MAX_LENGTH, le=2 * MAX_LENGTH), _READ, _WRITE, _SCHEMA]
Length = Annotated[float, Field(ge=0, le=MAX_LENGTH), _READ, _WRITE, _SCHEMA]
Breadth = Annotated[float, Field(ge=0.01, le=MAX_LENGTH), _READ, _WRITE, _SCHEMA]
Angle = Annotated[float, Field(ge=-3600, le=3600), NUMBER]  # degrees, clockwise
Spot = Annotated[tuple[Coordinate, Coordinate], PAIR]
Size = Annotated[tuple[Breadth, Breadth], PAIR]


def coordinates(point: Point) -> str:
    """Of a place on a table."""
    return Phrase(Inches(round(point[0], 1)), ", ", Inches(round(point[1], 1)))
