"""A table, and the zones and marks on it."""

import math
from collections.abc import Sequence
from typing import Annotated, ClassVar, Self

import shapely
from pydantic import model_validator

from ....geometry.table.shapes import Point, Shape, area_of, union
from ...model.errors import InvalidAt
from ...model.lengths import Breadth, Length, Size, Spot
from ...model.map import SOUTH_AND_NORTH, WEST_AND_EAST, Deployment
from ...model.plan import Edge, Label, Objective, Zone
from ...model.scalars import TextEnum
from ...model.value import AtMost, Value
from .terrain import MAX_PIECES, SMALLEST_AREA, Outline, Piece


class TableZone(Zone):
    AREA_KEY: ClassVar = "outlines"

    depth: Breadth = 9  # of an edge strip
    outlines: Annotated[tuple[Outline, ...], AtMost(100)] = ()

    @model_validator(mode="after")
    def _is_a_strip_or_outlines(self) -> Self:
        if self.edge and self.outlines:
            raise InvalidAt("a zone has an 'edge' or 'outlines', not both", "outlines")
        return self


class TableObjective(Objective[Spot]):
    radius: Length = 3


class TableLabel(Label[Spot]):
    pass


class Symmetry(TextEnum):
    HALF_TURN = "half-turn"
    LEFT_RIGHT = "left-right"
    TOP_BOTTOM = "top-bottom"


class Table(Value):
    KEY: ClassVar[str] = "table"
    NAME: ClassVar[str] = "table"
    SCALE: ClassVar[float] = 50.0
    UNIT: ClassVar[str] = "inch"
    UNITS: ClassVar[str] = "inches"
    UNIT_SIZE: ClassVar[float | None] = 25.4
    STEP: ClassVar[int] = 3
    ZONE: ClassVar[type[Zone]] = TableZone
    OBJECTIVE: ClassVar[type[Objective]] = TableObjective
    LABEL: ClassVar[type[Label]] = TableLabel

    size: Size
    symmetry: Symmetry | None = None  # which the editor keeps
    pieces: Annotated[tuple[Piece, ...], AtMost(MAX_PIECES)] = ()

    @model_validator(mode="after")
    def _pieces_are_on_it(self) -> Self:
        for number, piece in enumerate(self.pieces):
            if not self.holds(piece):
                width, depth = (f"{side:g}" for side in self.size)
                message = f"this {piece.kind_name} is wholly off the {width} x {depth} table; move it, or change 'size'"
                raise InvalidAt(message, "pieces", number)
        return self

    @property
    def area(self) -> Shape:
        return shapely.box(0, 0, *self.size)

    def holds(self, piece: Piece) -> bool:
        """Whether any of a piece is on the table. The rest may overhang."""
        return piece.area.intersection(self.area).area >= SMALLEST_AREA / 2

    @property
    def extent(self) -> Point:
        return self.size

    def point(self, place: Point) -> Point:
        return place[0], place[1]

    def place_at(self, point: Point) -> Point | None:
        """To the nearest quarter of an inch."""
        x, y = (round(figure * 4) / 4 for figure in point)
        width, depth = self.size
        return (x, y) if 0 <= x <= width and 0 <= y <= depth else None

    def label(self, place: Point) -> str:
        return f"[{place[0]:g}, {place[1]:g}]"

    def distance(self, a: Point, b: Point) -> float:
        return math.dist(a, b)

    def length(self, span: complex) -> float:
        return abs(span)

    def region(self, of: Zone | Objective[Point]) -> Shape:
        if isinstance(of, TableObjective):
            return shapely.Point(of.at).buffer(of.radius)
        assert isinstance(of, TableZone)
        width, depth = self.size
        strips = {
            Edge.NORTH: (0, 0, width, of.depth),
            Edge.SOUTH: (0, depth - of.depth, width, depth),
            Edge.WEST: (0, 0, of.depth, depth),
            Edge.EAST: (width - of.depth, 0, width, depth),
        }
        if of.edge:
            drawn = shapely.box(*strips[of.edge])
        else:
            drawn = union(area_of(shapely.Polygon(outline)) for outline in of.outlines)
        return area_of(drawn.intersection(self.area))

    def outline(self, region: Shape) -> Shape:
        return region

    def middle(self, region: Shape) -> Point:
        inside = region.representative_point()
        return inside.x, inside.y

    def deployments(self, usual_depth: float = 9) -> dict[str, Deployment]:
        width, depth = self.size
        long, short = (SOUTH_AND_NORTH, WEST_AND_EAST) if width >= depth else (WEST_AND_EAST, SOUTH_AND_NORTH)

        def strips(edges: tuple[Edge, Edge], deep: float) -> Deployment:
            one, other = (TableZone(name="-", edge=edge, depth=deep) for edge in edges)
            return one, other

        def drawn(*outlines: Sequence[Point]) -> TableZone:
            scaled = (tuple((round(x * width, 3), round(y * depth, 3)) for x, y in each) for each in outlines)
            return TableZone(name="-", outlines=tuple(scaled))

        def corners(*places: Point) -> TableZone:
            square = (0, 0), (0.25, 0), (0.25, 0.25), (0, 0.25)
            return drawn(*([(abs(x - across), abs(y - down)) for across, down in square] for x, y in places))

        triangles = drawn([(0, 1), (0, 0.25), (0.5, 1)]), drawn([(1, 0), (1, 0.75), (0.5, 0)])
        return {
            f'Long edges, {usual_depth:g}" deep': strips(long, min(usual_depth, min(width, depth) / 3)),
            'Short edges, 21" deep': strips(short, min(21, max(width, depth) / 3)),
            "Opposite corner triangles": triangles,
            "Diagonal pairs of corners": (corners((0, 1), (1, 0)), corners((0, 0), (1, 1))),
        }
