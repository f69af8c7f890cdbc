"""Warpath in the window and in exports."""

from collections.abc import Callable, Mapping, Sequence

from ....scenarios.games.warpath.scenario import WarpathScenario
from ...analysis.analysis import Analysis
from ...analysis.fairness import FairnessAnalysis
from ...maps.table.ui import TableUi
from ...plan.mark_tools import PlanTool
from ...plan.zone_tools import TableZoneTool
from ...playtest.document import PlayDocument
from ...ui import MapUi
from ...workbench.document import Document
from ...workbench.workbench import Workbench
from . import analyses as on_tables
from .bench import TableBench
from .play_bench import TablePlayBench
from .renderer import WarpathRenderer


class WarpathUi:
    scenario = WarpathScenario
    renderer = WarpathRenderer
    map_ui: MapUi = TableUi()
    analyses: Sequence[type[Analysis]] = (
        on_tables.ThreatAnalysis,
        on_tables.PositionsAnalysis,
        on_tables.ExposureAnalysis,
        on_tables.AimAnalysis,
        FairnessAnalysis,
    )
    staging_tools: Sequence[type[PlanTool]] = (TableZoneTool,)
    commands: Mapping[str, Callable[[Workbench[WarpathScenario]], None]] = {}

    def workbench(self, document: Document[WarpathScenario]) -> Workbench[WarpathScenario]:
        return TableBench(document)

    def play_bench(self, document: PlayDocument[WarpathScenario]) -> Workbench[WarpathScenario]:
        return TablePlayBench(document)
