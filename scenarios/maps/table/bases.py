"""Where a unit's bases are on a table, and their shapes."""

import re
from typing import TYPE_CHECKING, Annotated, NamedTuple, Self

from pydantic import (
    BeforeValidator,
    PlainSerializer,
    PlainValidator,
    TypeAdapter,
    WithJsonSchema,
    model_validator,
)

from ....geometry.table.shapes import Body, Point, ellipse, rectangle
from ...model.cache import cached
from ...model.errors import InvalidAt
from ...model.lengths import PAIR, Angle, Breadth, Coordinate, Size, Spot, write_length
from ...model.scalars import read_number
from ...model.unit import Unit
from ...model.value import AtMost, normalise

MAX_BASES = 100


class Place(NamedTuple):
    """Of a base's centre. A hull's length runs along x until it is turned."""

    x: Coordinate
    y: Coordinate
    angle: Angle = 0


def _write_place(place: Place) -> list[float | str]:
    return [write_length(place.x), write_length(place.y), *([place.angle] if place.angle else [])]


Places = Annotated[
    tuple[Annotated[Place, PAIR, PlainSerializer(_write_place)], ...], AtMost(MAX_BASES, least=1)
]


class OnTable(Unit):
    if TYPE_CHECKING:

        @property
        def bases(self) -> tuple[Place, ...]:
            """None while it is not placed."""
            ...

    @property
    def place(self) -> Point:
        return self.bases[0].x, self.bases[0].y


_BREADTH, _SIZE = (TypeAdapter(kind, config={"defer_build": True}) for kind in (Breadth, Size))


def is_oval(typed: object) -> bool:
    """Of a base. A comma with no space after it is decimal, as in any other length."""
    return isinstance(typed, list | tuple) or re.search(r"(?i)[x×;]|,\s", str(typed)) is not None


def _read_base(typed: object) -> float | Point:
    return (_SIZE if is_oval(typed) else _BREADTH).validate_python(typed)


def _write_base(base: float | Point) -> object:
    return list(map(write_length, base)) if isinstance(base, tuple) else write_length(base)


# A diameter, or an oval's length and width.
BaseSize = Annotated[
    float | Point,
    PlainValidator(_read_base, json_schema_input_type=Breadth | Size),
    PlainSerializer(_write_base),
]


class OnBases(OnTable):
    """A unit of any number of bases."""

    base: BaseSize | None = None
    hull: Size | None = None  # length and width
    bases: Places  # pyright: ignore[reportIncompatibleMethodOverride]

    @property
    def base_count(self) -> int:
        """On the table or not."""
        return len(self.bases)

    @model_validator(mode="after")
    def _has_one_outline(self) -> Self:
        if self.base and self.hull:
            raise InvalidAt("a unit stands on a 'base' or is a 'hull', not both", "hull")
        return self


_COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


def _read_bearing(value: object) -> float:
    letters = normalise(value).replace(" ", "")
    for word in ("north", "south", "east", "west"):
        letters = letters.replace(word, word[0])
    return (
        45.0 * _COMPASS.index(letters) if letters in _COMPASS else read_number(str(value).rstrip("° ")) % 360
    )


Bearing = Annotated[
    float,
    BeforeValidator(_read_bearing),
    WithJsonSchema(
        {"type": ["number", "string"], "description": "Degrees clockwise from north, or N, NE, E..."}
    ),
]


class OnOneBase(OnTable):
    """A single model with a front."""

    base: Breadth | None = None  # a diameter
    at: Spot | None = None  # None for a unit that its player will deploy
    facing: Bearing = 0

    @property
    def is_placed(self) -> bool:
        return self.at is not None

    @property
    def bases(self) -> tuple[Place, ...]:
        return (Place(self.at[0], self.at[1], self.facing - 90),) if self.at else ()


class Footprint(NamedTuple):
    """Of each of a unit's bases."""

    size: Point  # length and width
    is_round: bool
    is_oval: bool = False

    @classmethod
    def of(cls, base: float | Point | None, hull: Point | None) -> Self:
        if hull:
            return cls(hull, False)
        assert base is not None
        size = base if isinstance(base, tuple) else (base, base)
        return cls(size, size[0] == size[1], size[0] != size[1])

    def body_at(self, place: Place) -> Body:
        return _body(self, place)


@cached(16384)
def _body(footprint: Footprint, place: Place) -> Body:
    if footprint.is_round:
        return Body.disc(place[:2], footprint.size[0] / 2)
    return Body((ellipse if footprint.is_oval else rectangle)(place[:2], footprint.size, place.angle))
