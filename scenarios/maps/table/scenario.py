"""A scenario on an inch-scale table."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Self

import shapely
from pydantic import model_validator

from ....geometry.table.shapes import Shape, area_of, union
from ...games.warpath.rule_set import WarpathRules
from ...games.warpath.unit import WarpathUnit
from ...model.errors import InvalidAt
from ...model.lengths import Breadth, Length, Spot
from ...model.plan import Edge, Label, Objective, Zone
from ...model.scenario import Scenario, Side
from ...model.value import AtMost
from .map import MAX_CORNERS, Piece, Table


class TableZone(Zone):
    depth: Breadth = 9  # of an edge strip
    outlines: Annotated[
        tuple[Annotated[tuple[Spot, ...], AtMost(MAX_CORNERS, least=3)], ...],
        AtMost(100),
    ] = ()

    @model_validator(mode="after")
    def _is_a_strip_or_outlines(self) -> Self:
        if self.edge and self.outlines:
            raise InvalidAt("a zone has an 'edge' or 'outlines', not both", "outlines")
        return self

    def area_on(self, table: Table) -> Shape:
        width, depth = table.size
        strips = {
            Edge.NORTH: (0, 0, width, self.depth),
            Edge.SOUTH: (0, depth - self.depth, width, depth),
            Edge.WEST: (0, 0, self.depth, depth),
            Edge.EAST: (width - self.depth, 0, width, depth),
        }
        drawn = (
            shapely.box(*strips[self.edge])
            if self.edge
            else union(area_of(shapely.Polygon(o)) for o in self.outlines)
        )
        return area_of(drawn.intersection(table.area))


class TableObjective(Objective[Spot]):
    radius: Length = 3


class TableLabel(Label[Spot]):
    pass


class WarpathScenario(Scenario[WarpathUnit, WarpathRules, TableZone, TableObjective, TableLabel]):
    MAP_KEY: ClassVar = "table"
    SIDE: ClassVar = Side[WarpathUnit]
    RULES: ClassVar = WarpathRules

    table: Table

    def height_of(self, piece: Piece) -> float:
        return self.rules.height_of(piece)

    def with_pieces(self, pieces: Iterable[Piece]) -> "WarpathScenario":
        return self.replace(map=self.table.replace(pieces=tuple(pieces)))
