"""A scenario on an inch-scale table."""

from collections.abc import Iterable
from typing import ClassVar

from .scenario import Scenario, Side
from .table import Piece, Table
from .table_rules import TableRules
from .table_unit import TableUnit


class TableScenario(Scenario[TableUnit, TableRules]):
    MAP_KEY: ClassVar = "table"
    SIDE: ClassVar = Side[TableUnit]
    RULES: ClassVar = TableRules

    table: Table

    def height_of(self, piece: Piece) -> float:
        return self.rules.terrain[piece.kind].height if piece.height is None else piece.height

    def with_pieces(self, pieces: Iterable[Piece]) -> "TableScenario":
        return self.but(table=self.table.but(pieces=tuple(pieces)))
