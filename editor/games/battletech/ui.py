"""BattleTech in the window and in exports."""

from collections.abc import Callable, Mapping, Sequence

from ....scenarios.designs.machine import MoveMode
from ....scenarios.game import argument
from ....scenarios.games.battletech.deployment import all_deployed
from ....scenarios.games.battletech.questions import unit_for
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ...analysis.analysis import Analysis
from ...analysis.fairness import FairnessAnalysis
from ...drawing.canvas import Picture
from ...drawing.overlay import Overlay
from ...export.request import Options
from ...maps.hex.ui import HexUi
from ...plan.mark_tools import PlanTool
from ...plan.zone_tools import HexZoneTool
from ...playtest.document import PlayDocument
from ...ui import MapUi
from ...workbench.document import Document
from ...workbench.workbench import Workbench
from . import analyses as on_hexes
from .bench import HexBench
from .deploy_tool import DeployTool
from .import_units import import_units
from .picture import hex_picture
from .play_bench import HexPlayBench
from .preview import Focus, Preview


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


class BattleTechUi:
    scenario = BattleTechScenario
    map_ui: MapUi = HexUi()
    analyses: Sequence[type[Analysis]] = (
        on_hexes.ThreatAnalysis,
        on_hexes.PositionsAnalysis,
        on_hexes.ExposureAnalysis,
        on_hexes.RouteAnalysis,
        FairnessAnalysis,
        on_hexes.RulesAnalysis,
    )
    staging_tools: Sequence[type[PlanTool]] = (HexZoneTool, DeployTool)
    commands: Mapping[str, Callable[[Workbench[BattleTechScenario]], None]] = {
        "&Import Units…": _import,
        "Put &Waiting Units in Their Zones": _deploy,
    }

    def workbench(self, document: Document[BattleTechScenario]) -> Workbench[BattleTechScenario]:
        return HexBench(document)

    def play_bench(self, document: PlayDocument[BattleTechScenario]) -> Workbench[BattleTechScenario]:
        return HexPlayBench(document)

    def picture(
        self,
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
            Preview(
                scenario, Focus(chosen.name, argument("mode", MoveMode.read, mode or MoveMode.WALK), goal)
            ),
            True,
            options.markings,
        )
