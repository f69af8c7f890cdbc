"""A collection of terrain pieces, which is kept as an ordinary scenario on a table."""

from pathlib import Path

from ..maps.table.scenario import TableScenario
from ..maps.table.terrain import Piece
from ..model.errors import ScenarioError
from .registry import load


def load_table(path: Path) -> TableScenario:
    scenario = load(path)
    if not isinstance(scenario, TableScenario):
        raise ScenarioError("it has no table, and so no pieces", path)
    return scenario


def pieces_in(path: Path) -> list[Piece]:
    """Ready for another table."""
    scenario = load_table(path)
    return list(map(scenario.portable, scenario.map.pieces))
