"""A collection of terrain pieces, which is kept as an ordinary scenario on a table."""

from pathlib import Path

from ..maps.table.map import Table
from ..maps.table.terrain import Piece
from ..model.errors import ScenarioError
from .registry import load


def pieces_in(path: Path) -> list[Piece]:
    scenario = load(path)
    if not isinstance(scenario.map, Table):
        raise ScenarioError("it has no table, and so no pieces", path)
    return list(scenario.map.pieces)
