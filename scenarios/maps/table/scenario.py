"""What every game on a table shares: where a unit's bases are, and the scenario that holds them."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, ClassVar, Generic, NamedTuple, Self, TypeVar, cast

from pydantic import BeforeValidator, Field, PlainSerializer, WithJsonSchema, model_validator
from shapely import affinity

from ....geometry.table.shapes import Body, Point
from ...model.errors import InvalidAt
from ...model.lengths import PAIR, Angle, Breadth, Coordinate, Size, Spot, write_length
from ...model.plan import Tracing
from ...model.scalars import read_number
from ...model.scenario import R, Scenario, Unit
from ...model.value import AtMost, normalise
from .map import Piece, Table, TableLabel, TableObjective, TableZone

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
    base: Breadth | None = None  # a diameter

    if TYPE_CHECKING:

        @property
        def bases(self) -> tuple[Place, ...]:
            """None while it is not placed."""
            ...

    @property
    def place(self) -> Point:
        return self.bases[0].x, self.bases[0].y


class OnBases(OnTable):
    """A unit of any number of bases."""

    hull: Size | None = None  # length and width
    bases: Places  # pyright: ignore[reportIncompatibleMethodOverride]

    @property
    def base_count(self) -> int:
        """On the table or not."""
        return len(self.bases)

    @model_validator(mode="after")
    def _has_one_outline(self) -> Self:
        if self.base and self.hull:
            raise InvalidAt("a unit stands on a round 'base' or is a 'hull', not both", "hull")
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


U = TypeVar("U", bound=OnTable)


class TableScenario(Scenario[U, R, Table, TableZone, TableObjective, TableLabel], Generic[U, R]):
    MAP: ClassVar = Table
    WALLS_HIDE: ClassVar[str] = "infantry"  # whom `blocks_sight` is about

    map: Table = Field(alias=Table.KEY)

    @property
    def backdrop(self) -> Tracing | None:
        return self.tracing if self.tracing and self.tracing.backdrop else None

    def with_pieces(self, pieces: Iterable[Piece]) -> Self:
        return self.replace(map=self.map.replace(pieces=tuple(pieces)))

    @abstractmethod
    def height_of(self, piece: Piece) -> float: ...

    def depth_of(self, piece: Piece) -> float | None:
        """For a piece whose `height` this game reads as a depth."""
        return None

    @abstractmethod
    def bodies_of(self, unit: U) -> tuple[Body, ...]:
        """One for each base."""

    def standing_on(self, place: object) -> tuple[U, float] | None:
        spot = Body.disc(self.map.point(cast(Point, place)), 0)
        covering = (
            (unit, body) for unit in self.units() for body in self.bodies_of(unit) if body.gap(spot) <= 0
        )
        return next(((unit, body.extent + abs(body.centre - spot.centre)) for unit, body in covering), None)

    def footprint_of(self, unit: U) -> Footprint:
        body = self.bodies_of(unit)[0]
        core = affinity.rotate(body.core, -unit.bases[0].angle)
        left, top, right, bottom = core.bounds
        length, width = (round(side + 2 * body.radius, 9) for side in (right - left, bottom - top))
        return Footprint((length, width), body.is_round)

    @abstractmethod
    def blocks_sight(self, piece: Piece) -> bool:
        """Whether it is tall enough to hide one soldier from another."""

    @abstractmethod
    def blocks_movement(self, piece: Piece) -> bool:
        """Whether it is closed to every unit."""
