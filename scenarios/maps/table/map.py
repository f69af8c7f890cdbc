"""A table and the terrain pieces on it."""

from functools import lru_cache
from typing import Annotated, Any, Self

import shapely
from pydantic import model_validator

from ....geometry.table.shapes import Point, Shape, area_of, ellipse, rectangle, strip
from ...model.errors import InvalidAt
from ...model.lengths import Angle, Breadth, Length, Size, Spot
from ...model.scalars import Flag, TextEnum
from ...model.value import AtMost, Value

MAX_PIECES, MAX_CORNERS = 2000, 2000
_SMALLEST = 1e-4  # square inches


class PieceKind(TextEnum):
    BUILDING = "building"
    RUINS = "ruins"
    WOODS = "woods"
    HILL = "hill"
    CRATER = "crater"
    RUBBLE = "rubble"
    MARSH = "marsh"
    RIVER = "river"
    ROAD = "road"
    LOW_WALL = "low-wall"
    HIGH_WALL = "high-wall"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"ruin": "ruins", "wood": "woods", "forest": "woods", "swamp": "marsh"}

    @property
    def in_words(self) -> str:
        return self.replace("-", " ")


# The kinds that are usually drawn as a line, and how wide.
USUAL_WIDTHS = {PieceKind.LOW_WALL: 0.25, PieceKind.HIGH_WALL: 0.5, PieceKind.ROAD: 3.0, PieceKind.RIVER: 3.0}


class PieceShape(TextEnum):
    RECTANGLE = "rectangle"
    ELLIPSE = "ellipse"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"circle": "ellipse", "oval": "ellipse", "square": "rectangle", "rect": "rectangle"}


class Piece(Value):
    """Its shape is an `outline`, or a `line` with a `width`, or a `shape` with `at`, `size` and `angle`."""

    kind: PieceKind
    name: str = ""
    height: Length | None = None  # by default, the rule set's for its kind
    outline: Annotated[tuple[Spot, ...], AtMost(MAX_CORNERS, least=3)] | None = None
    line: Annotated[tuple[Spot, ...], AtMost(MAX_CORNERS, least=2)] | None = None
    width: Breadth | None = None
    shape: PieceShape | None = None
    at: Spot | None = None
    size: Size | None = None
    angle: Angle = 0
    locked: Flag = False
    impassable: Flag = False  # to every unit, whatever the rule set says of its kind

    @classmethod
    def with_defaults(cls, data: dict[str, Any]) -> dict[str, Any]:
        return (
            {"shape": PieceShape.RECTANGLE, **data}
            if "size" in data and not {"outline", "line"} & data.keys()
            else data
        )

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        given = [key for key in ("outline", "line", "shape") if getattr(self, key) is not None]
        if len(given) != 1:
            raise InvalidAt(
                "a piece needs exactly one of 'outline', 'line', or 'shape' with 'at' and 'size'", *given[1:2]
            )
        for key, owner in (("width", "line"), ("at", "shape"), ("size", "shape"), ("angle", "shape")):
            if getattr(self, key) and given != [owner]:
                raise InvalidAt(f"'{key}' goes with '{owner}', not with '{given[0]}'", key)
        if self.shape and not (self.at and self.size):
            raise InvalidAt(f"a {self.shape} needs 'at', its centre, and 'size'", "shape")
        if self.area.area < _SMALLEST:
            cause = "has no length" if self.line else "encloses nothing; its corners may all lie on one line"
            raise InvalidAt(f"the {given[0]} of this {self.kind.in_words} {cause}", given[0])
        return self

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
        return self.name.removeprefix("The ").removeprefix("the ") or self.kind.in_words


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


class Table(Value):
    size: Size
    pieces: Annotated[tuple[Piece, ...], AtMost(MAX_PIECES)] = ()

    @model_validator(mode="after")
    def _pieces_are_on_it(self) -> Self:
        for number, piece in enumerate(self.pieces):
            if not self.holds(piece):
                width, depth = (f"{side:g}" for side in self.size)
                message = f"this {piece.kind.in_words} is wholly off the {width} x {depth} table; move it, or change 'size'"
                raise InvalidAt(message, "pieces", number)
        return self

    @property
    def area(self) -> Shape:
        return shapely.box(0, 0, *self.size)

    def holds(self, piece: Piece) -> bool:
        """Whether any of a piece is on the table. The rest may overhang."""
        return piece.area.intersection(self.area).area >= _SMALLEST / 2
