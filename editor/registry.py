"""The games, and what each brings to the window and the command line."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from ..scenarios.editing.deployment import all_deployed
from ..scenarios.games.battletech.questions import unit_for
from ..scenarios.games.battletech.unit import MoveMode
from ..scenarios.games.warpath.questions import point_on
from ..scenarios.maps.hex.scenario import BattleTechScenario
from ..scenarios.maps.table.scenario import WarpathScenario
from ..scenarios.model.errors import ScenarioError
from ..scenarios.model.scenario import AnyScenario
from ..scenarios.questions.form import argument
from .analysis.analysis import Analysis
from .analysis.fairness import FairnessAnalysis
from .dialogs.generate import GenerateMapDialog, GenerateTableDialog
from .drawing.canvas import Picture
from .drawing.overlay import Overlay
from .export.request import Options
from .games.battletech import analyses as on_hexes
from .games.battletech.bench import HexBench
from .games.battletech.deploy_tool import DeployTool
from .games.battletech.import_units import import_units
from .games.battletech.picture import hex_picture
from .games.battletech.play_bench import HexPlayBench
from .games.battletech.preview import Focus, Preview
from .games.warpath import analyses as on_tables
from .games.warpath import preview as table
from .games.warpath.bench import TableBench
from .games.warpath.picture import table_picture
from .games.warpath.play_bench import TablePlayBench
from .maps.hex.composer import ComposerDialog
from .maps.hex.new_map import NewMapDialog
from .maps.table.new_table import NewTableDialog
from .plan.mark_tools import PlanTool
from .plan.zone_tools import HexZoneTool, TableZoneTool
from .playtest.document import PlayDocument
from .workbench.document import Document
from .workbench.workbench import Workbench


class NewMapAction(NamedTuple):
    """A way to start a document, in the File menu."""

    text: str
    keys: str
    ask: Callable[[QWidget], AnyScenario | None]


class Game(NamedTuple):
    scenario: type[AnyScenario]
    starters: tuple[NewMapAction, ...]
    staging_tools: tuple[type[PlanTool], ...]
    studies: tuple[type[Analysis[Any]], ...]
    commands: dict[str, Callable[[Workbench[Any]], None]]  # for the Scenario menu
    workbench: Callable[[Document[Any]], Workbench[Any]]
    play_bench: Callable[[PlayDocument[Any]], Workbench[Any]]
    # From the options of `defilade export`: the unit, its mode, its goal, and the rest.
    picture: Callable[[Any, str | None, str | None, str | None, Options, Overlay | None], Picture]


def _hex_picture(
    scenario: BattleTechScenario,
    unit: str | None,
    mode: str | None,
    to: str | None,
    options: Options,
    overlay: Overlay | None,
) -> Picture:
    if unit is None:
        return hex_picture(Preview(scenario, Focus()), options.units, options.markings, overlay)
    chosen = unit_for(scenario, scenario.unit(unit))
    goal = unit_for(scenario, to).at if to else None
    return hex_picture(
        Preview(scenario, Focus(chosen.name, argument("mode", MoveMode.read, mode or MoveMode.WALK), goal)),
        True,
        options.markings,
    )


def _table_picture(
    scenario: WarpathScenario,
    unit: str | None,
    mode: str | None,
    to: str | None,
    options: Options,
    overlay: Overlay | None,
) -> Picture:
    if mode:
        raise ScenarioError("--mode does not apply to a table")
    focus = table.Focus(unit and scenario.unit(unit).name, goal=point_on(scenario, to) if to else None)
    return table_picture(table.Preview(scenario, focus), options.units, options.markings, overlay=overlay)


def _import(bench: Workbench[BattleTechScenario]) -> None:
    if joined := import_units(bench.view, bench.document.committed, bench.kit.side):
        bench.document.edit("Import units", joined)
        bench.message.emit(
            "Click a unit in Forces to put it on the map, or choose Scenario > Put Waiting Units in Their Zones."
        )


def _deploy(bench: Workbench[BattleTechScenario]) -> None:
    bench.document.edit("Deploy", all_deployed(bench.document.committed))
    bench.use_first_tool()
    if waiting := [unit.name for unit in bench.scenario.units() if not unit.is_placed]:
        bench.message.emit(f"No deployment zone has room for {', '.join(waiting[:5])}.")


GAMES = (
    Game(
        BattleTechScenario,
        (
            NewMapAction("&New Hex Map…", "Ctrl+N", NewMapDialog.ask),
            NewMapAction("Compose &Mapsheets…", "", ComposerDialog.ask),
            NewMapAction("&Generate Hex Map…", "", GenerateMapDialog.ask),
        ),
        (HexZoneTool, DeployTool),
        (
            on_hexes.ThreatAnalysis,
            on_hexes.PositionsAnalysis,
            on_hexes.ExposureAnalysis,
            on_hexes.RouteAnalysis,
            FairnessAnalysis,
            on_hexes.RulesAnalysis,
        ),
        {"&Import Units…": _import, "Put &Waiting Units in Their Zones": _deploy},
        HexBench,
        HexPlayBench,
        _hex_picture,
    ),
    Game(
        WarpathScenario,
        (
            NewMapAction("New &Table…", "Ctrl+Shift+N", NewTableDialog.ask),
            NewMapAction("Ge&nerate Table…", "", GenerateTableDialog.ask),
        ),
        (TableZoneTool,),
        (
            on_tables.ThreatAnalysis,
            on_tables.PositionsAnalysis,
            on_tables.ExposureAnalysis,
            on_tables.AimAnalysis,
            FairnessAnalysis,
        ),
        {},
        TableBench,
        TablePlayBench,
        _table_picture,
    ),
)


def game_of(scenario: AnyScenario) -> Game:
    return next(game for game in GAMES if isinstance(scenario, game.scenario))
