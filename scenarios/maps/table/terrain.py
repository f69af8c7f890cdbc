"""The kinds of terrain on a table, and a piece of it."""

from collections.abc import Mapping
from contextvars import ContextVar
from functools import lru_cache
from typing import Annotated, Self

import shapely
from pydantic import (
    Field,
    StrictBool,
    StrictFloat,
    StrictInt,
    WithJsonSchema,
    field_serializer,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from ....geometry.table.shapes import Point, Shape, area_of, ellipse, rectangle, strip
from ...model.errors import InvalidAt, suggestion
from ...model.lengths import Angle, Breadth, Length, Size, Spot
from ...model.scalars import Colour, Flag, Name, TextEnum, shown
from ...model.value import AtMost, Data, Value, normalise

MAX_PIECES, MAX_CORNERS = 2000, 2000
SMALLEST_AREA = 1e-4  # square inches


class PieceKind(TextEnum):
    BUILDING = "building"
    RUINS = "ruins"
    WOODS = "woods"
    HILL = "hill"
    CRATER = "crater"
    RUBBLE = "rubble"
    MARSH = "marsh"
    RIVER = "river"
    FORD = "ford"
    ROAD = "road"
    LOW_WALL = "low-wall"
    HIGH_WALL = "high-wall"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"ruin": "ruins", "wood": "woods", "forest": "woods", "swamp": "marsh"}

    @property
    def in_words(self) -> str:
        return self.replace("-", " ")


class Motif(TextEnum):
    BLOCKS = "blocks"
    DOTS = "dots"
    RINGS = "rings"
    STRIPES = "stripes"
    WAVES = "waves"


Figure = StrictBool | StrictInt | StrictFloat | tuple[str, ...]


class HouseKind(Value):
    """A kind of terrain that house rules add."""

    name: Name
    like: PieceKind
    height: Length | None = None  # by default that of its like
    colour: Colour
    motif: Motif
    game: str = ""  # the first rule set of the game whose rules hold it
    figures: tuple[tuple[str, Figure], ...] = ()  # that game's own, where they differ from those of its like


# By their normal names: those of the scenario whose table is being read.
HOUSE_KINDS = ContextVar[Mapping[str, HouseKind]]("house kinds")

WALL_KINDS = (PieceKind.LOW_WALL, PieceKind.HIGH_WALL)
# The kinds that are usually drawn as a line, and how wide.
USUAL_WIDTHS = {PieceKind.LOW_WALL: 0.25, PieceKind.HIGH_WALL: 0.5, PieceKind.ROAD: 3.0, PieceKind.RIVER: 3.0}


class PieceShape(TextEnum):
    RECTANGLE = "rectangle"
    ELLIPSE = "ellipse"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"circle": "ellipse", "oval": "ellipse", "square": "rectangle", "rect": "rectangle"}


Outline = Annotated[tuple[Spot, ...], AtMost(MAX_CORNERS, least=3)]
_KIND_SCHEMA = WithJsonSchema(
    {
        "anyOf": [
            {"enum": list(map(str, PieceKind))},
            {"type": "string", "description": "One that 'rules' adds"},
        ]
    }
)


Kind = PieceKind | HouseKind


def _read_kind(typed: object) -> Kind:
    if isinstance(typed, Kind):
        return typed
    house_kinds = HOUSE_KINDS.get({})
    try:
        return house_kinds.get(normalise(typed)) or PieceKind.read(typed)
    except ValueError:
        advice = suggestion(str(typed), [*map(str, PieceKind), *(kind.name for kind in house_kinds.values())])
        raise InvalidAt(f"kind: {shown(typed)} is not known; {advice}", "kind") from None


def like_of(kind: Kind) -> PieceKind:
    return kind.like if isinstance(kind, HouseKind) else kind


def usual_shape(kind: Kind) -> PieceShape | None:
    """None for one that is usually drawn as a line."""
    motif = kind.motif if isinstance(kind, HouseKind) else None
    if like_of(kind) in USUAL_WIDTHS and motif in (None, Motif.STRIPES, Motif.WAVES):
        return None
    is_square = motif is Motif.BLOCKS or like_of(kind) in (
        PieceKind.BUILDING,
        PieceKind.RUINS,
        PieceKind.FORD,
    )
    return PieceShape.RECTANGLE if is_square else PieceShape.ELLIPSE


def keys_of_kind(kind: Kind) -> Data:
    """Those that a piece of that kind has."""
    return {"kind": like_of(kind), "house_kind": kind if isinstance(kind, HouseKind) else None}


def name_of_kind(kind: Kind) -> str:
    return kind.name if isinstance(kind, HouseKind) else kind.in_words


class Piece(Value):
    """Its shape is an `outline`, or a `line` with a `width`, or a `shape` with `at`, `size` and `angle`."""

    kind: Annotated[PieceKind, _KIND_SCHEMA]  # what it plays like
    # A file names it under `kind`.
    house_kind: SkipJsonSchema[HouseKind | None] = Field(default=None, exclude=True)
    name: str = ""
    height: Length | None = None  # by default, the rule set's for its kind
    outline: Outline | None = None
    line: Annotated[tuple[Spot, ...], AtMost(MAX_CORNERS, least=2)] | None = None
    width: Breadth | None = None
    shape: PieceShape | None = None
    at: Spot | None = None
    size: Size | None = None
    angle: Angle = 0
    locked: Flag = False
    impassable: Flag = False  # to every unit, whatever the rule set says of its kind

    @classmethod
    def with_defaults(cls, data: Data) -> Data:
        if "kind" in data and "house_kind" not in data:
            data = data | keys_of_kind(_read_kind(data["kind"]))
        is_rectangle = "size" in data and not {"outline", "line"} & data.keys()
        return {"shape": PieceShape.RECTANGLE, **data} if is_rectangle else data

    @field_serializer("kind")
    def _write_kind(self, kind: PieceKind) -> str:
        return self.kind_key

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        given = [key for key in ("outline", "line", "shape") if getattr(self, key) is not None]
        if len(given) != 1:
            message = "a piece needs exactly one of 'outline', 'line', or 'shape' with 'at' and 'size'"
            raise InvalidAt(message, *given[1:2])
        for key, owner in (("width", "line"), ("at", "shape"), ("size", "shape"), ("angle", "shape")):
            if getattr(self, key) and given != [owner]:
                raise InvalidAt(f"'{key}' goes with '{owner}', not with '{given[0]}'", key)
        if self.shape and not (self.at and self.size):
            raise InvalidAt(f"a {self.shape} needs 'at', its centre, and 'size'", "shape")
        if self.area.area < SMALLEST_AREA:
            cause = "has no length" if self.line else "encloses nothing; its corners may all lie on one line"
            raise InvalidAt(f"the {given[0]} of this {self.kind_name} {cause}", given[0])
        return self

    @property
    def own_kind(self) -> Kind:
        return self.house_kind or self.kind

    @property
    def kind_name(self) -> str:
        return name_of_kind(self.own_kind)

    @property
    def kind_key(self) -> str:
        """In a file, and in a rule set's `terrain`."""
        return self.house_kind.name if self.house_kind else self.kind.value

    @property
    def given_height(self) -> float | None:
        """Its own, or else its house kind's."""
        return self.house_kind.height if self.house_kind and self.height is None else self.height

    @property
    def breadth(self) -> float:
        """Of a line."""
        return self.width or USUAL_WIDTHS.get(self.kind, 1.0)

    @property
    def area(self) -> Shape:
        """Always valid. Equal pieces give the very same object, so results can be cached against it."""
        return _area(self.outline, self.line, self.breadth, self.shape, self.at, self.size, self.angle)

    @property
    def crosses_itself(self) -> bool:
        return self.outline is not None and not shapely.Polygon(self.outline).is_valid

    @property
    def title(self) -> str:
        """It follows "the" in a sentence."""
        return self.name.removeprefix("The ").removeprefix("the ") or self.kind_name


@lru_cache(maxsize=2 * MAX_PIECES)
def _area(
    outline: tuple[Point, ...] | None,
    line: tuple[Point, ...] | None,
    width: float,
    form: PieceShape | None,
    at: Point | None,
    size: Point | None,
    angle: float,
) -> Shape:
    if at and size:
        return (ellipse if form is PieceShape.ELLIPSE else rectangle)(at, size, angle)
    return strip(line, width) if line else area_of(shapely.Polygon(outline))
