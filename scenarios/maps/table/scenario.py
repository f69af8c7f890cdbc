"""What every game on a table shares: where a unit's bases are, and the scenario that holds them."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, ClassVar, Generic, NamedTuple, Self, TypeVar, cast

from pydantic import (
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    TypeAdapter,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    field_validator,
    model_validator,
)
from shapely import affinity

from ....geometry.table.shapes import Body, Point, ellipse, rectangle
from ...model.cache import by_identity, cached
from ...model.errors import InvalidAt
from ...model.lengths import PAIR, Angle, Breadth, Coordinate, Size, Spot, write_length
from ...model.map import Map
from ...model.plan import Tracing
from ...model.rule_set import RuleSet
from ...model.scalars import read_number
from ...model.scenario import R, Scenario, Unit
from ...model.value import AtMost, normalise
from .house_kinds import TableRuleSet
from .map import (
    HOUSE_KINDS,
    HouseKind,
    Kind,
    Piece,
    PieceKind,
    Table,
    TableLabel,
    TableObjective,
    TableZone,
    keys_of_kind,
)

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


U = TypeVar("U", bound=OnTable)


@by_identity
def _house_kinds(rules: RuleSet) -> dict[str, HouseKind]:
    """By their normal names."""
    kinds = rules.house_kinds() if isinstance(rules, TableRuleSet) else {}
    return {normalise(name): kind for name, kind in kinds.items()}


class TableScenario(Scenario[U, R, Table, TableZone, TableObjective, TableLabel], Generic[U, R]):
    MAP: ClassVar = Table
    WALLS_HIDE: ClassVar[str] = "infantry"  # whom `blocks_sight` is about

    map: Table = Field(alias=Table.KEY)

    @field_validator("map", mode="wrap")
    @classmethod
    def _read_table(cls, data: object, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Table:
        """Its pieces may be of the kinds that the rules add."""
        kinds = _house_kinds(info.data["rules"]) if "rules" in info.data else {}
        token = HOUSE_KINDS.set(kinds)
        try:
            table: Table = read(data)
        finally:
            HOUSE_KINDS.reset(token)
        for number, piece in enumerate(table.pieces):
            if piece.house_kind and piece.house_kind not in kinds.values():
                message = f"add '{piece.kind_name}' under 'terrain' in the rules, and name it as the 'kind'"
                raise InvalidAt(message, "pieces", number)
        return table

    @classmethod
    def on(cls, map: Map, name: str = "") -> Self:
        assert isinstance(map, Table)
        return super().on(map.replace(pieces=()), name).with_pieces(map.pieces)

    @property
    def backdrop(self) -> Tracing | None:
        return self.tracing if self.tracing and self.tracing.backdrop else None

    def with_pieces(self, pieces: Iterable[Piece]) -> Self:
        """The rules learn the house kinds that they lack, as of a piece from another table."""
        pieces = tuple(pieces)
        if any(piece.house_kind for piece in pieces):
            return self._joined(self.rules, pieces)
        return self.replace(map=self.map.replace(pieces=pieces))

    def under(self, rules: R) -> Self:
        """Pieces follow a change to their house kind. One that these rules lack is carried over."""
        has_house_kinds = any(piece.house_kind for piece in self.map.pieces)
        return self._joined(rules, self.map.pieces) if has_house_kinds else super().under(rules)

    def _joined(self, rules: R, pieces: Sequence[Piece]) -> Self:
        assert isinstance(rules, TableRuleSet)
        rules = rules.knowing(piece.house_kind for piece in pieces if piece.house_kind)
        kinds = _house_kinds(rules)

        def by_the_rules(piece: Piece) -> Piece:
            kind = piece.house_kind and kinds[normalise(piece.kind_name)]
            return piece.replace(**keys_of_kind(kind)) if kind and kind != piece.house_kind else piece

        return self.replace(rules=rules, map=self.map.replace(pieces=tuple(map(by_the_rules, pieces))))

    @property
    def kinds(self) -> list[Kind]:
        """Those that a piece can be."""
        return [*PieceKind, *_house_kinds(self.rules).values()]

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
