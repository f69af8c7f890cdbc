"""Warpath in the window and in exports."""

from collections.abc import Callable, Mapping, Sequence

from ....scenarios.games.warpath.questions import point_on
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.model.errors import ScenarioError
from ...analysis.analysis import Analysis
from ...analysis.fairness import FairnessAnalysis
from ...drawing.canvas import Picture
from ...drawing.overlay import Overlay
from ...export.request import Options
from ...maps.table.ui import TableUi
from ...plan.mark_tools import PlanTool
from ...plan.zone_tools import TableZoneTool
from ...playtest.document import PlayDocument
from ...ui import MapUi
from ...workbench.document import Document
from ...workbench.workbench import Workbench
from . import analyses as on_tables
from . import preview as table
from .bench import TableBench
from .picture import table_picture
from .play_bench import TablePlayBench


class WarpathUi:
    scenario = WarpathScenario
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

    def picture(
        self,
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
