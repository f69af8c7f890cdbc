"""The games, and what each brings to the window and the command line."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from ...scenarios.errors import ScenarioError
from ...scenarios.model.hex_scenario import HexScenario
from ...scenarios.model.hex_unit import Mode
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.table_scenario import TableScenario
from ...scenarios.questions.form import argument
from ...scenarios.questions.hexes import unit_for
from ...scenarios.questions.tables import point_on
from ..dialogs.new_map import NewMapDialog
from ..dialogs.new_table import NewTableDialog
from ..document import Document
from ..drawing.canvas import Picture
from ..drawing.hex.picture import hex_picture
from ..drawing.table.picture import table_picture
from ..previews import table
from ..previews.hex import Focus, Preview
from .hex import HexBench
from .table import TableBench
from .workbench import Workbench


class Game(NamedTuple):
    scenario: type[AnyScenario]
    new_command: str  # in the File menu
    new_keys: str
    ask_new: Callable[[QWidget], AnyScenario | None]
    workbench: Callable[[Document[Any]], Workbench[Any]]
    # From the options of `defilade export`: the unit, its mode, its goal, and whether to draw units.
    picture: Callable[[Any, str | None, str | None, str | None, bool], Picture]


def _hex_picture(
    scenario: HexScenario, unit: str | None, mode: str | None, to: str | None, units: bool
) -> Picture:
    if unit is None:
        return hex_picture(Preview(scenario, Focus()), units)
    chosen = unit_for(scenario, scenario.unit(unit))
    goal = unit_for(scenario, to).at if to else None
    return hex_picture(
        Preview(scenario, Focus(chosen.name, argument("mode", Mode.read, mode or Mode.WALK), goal))
    )


def _table_picture(
    scenario: TableScenario, unit: str | None, mode: str | None, to: str | None, units: bool
) -> Picture:
    if mode:
        raise ScenarioError("--mode does not apply to a table")
    focus = table.Focus(unit and scenario.unit(unit).name, goal=point_on(scenario, to) if to else None)
    return table_picture(table.Preview(scenario, focus), units)


GAMES = (
    Game(HexScenario, "&New Hex Map…", "Ctrl+N", NewMapDialog.ask, HexBench, _hex_picture),
    Game(TableScenario, "New &Table…", "Ctrl+Shift+N", NewTableDialog.ask, TableBench, _table_picture),
)


def game_of(scenario: AnyScenario) -> Game:
    return next(game for game in GAMES if isinstance(scenario, game.scenario))
