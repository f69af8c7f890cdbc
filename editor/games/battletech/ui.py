"""BattleTech in the window and in exports."""

from collections.abc import Callable, Mapping, Sequence

from ....scenarios.games.battletech.deployment import all_deployed
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ...analysis.analysis import Analysis
from ...analysis.fairness import FairnessAnalysis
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
from .play_bench import HexPlayBench
from .renderer import BattleTechRenderer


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
    renderer = BattleTechRenderer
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
