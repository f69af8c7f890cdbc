"""An open table in the window and in exports."""

from collections.abc import Sequence
from functools import partial

from ....scenarios.analysis.table_survey import Exposure
from ....scenarios.games.open_table.scenario import OpenScenario, OpenUnit
from ....scenarios.games.open_table.view import exposure
from ....scenarios.model.unit import Unit
from ...analysis.analysis import Analysis
from ...analysis.fairness import FairnessAnalysis
from ...maps.table.analyses import TableExposure
from ...maps.table.tools.tape import TapeTool
from ...maps.table.ui import TableUi
from ...ui import GameUi, MapUi
from ...widgets.controls import action
from ...workbench.palette import Page
from ...workbench.workbench import Parts, Workbench
from .dialogs import HouseRulesDialog, OpenUnitDialog
from .live import LivePreview
from .renderer import OpenRenderer
from .tools import PlaceTool, TemplateTool
from .units import OpenUnitHandler, base_under


class ExposureAnalysis(TableExposure[OpenScenario, OpenUnit]):
    def job(self) -> partial[Exposure]:
        region, radius = self._ask_watchers()
        usual = self.scenario.rules.usual.height
        heights = {f"Height {height:g}": height for height in sorted({1, 2, 3, 6, usual})}
        height = self._ask("height", "Between", heights, usual)
        return partial(exposure, self.scenario.replace(sides=()), radius, region, height)


def _edit_rules(bench: Workbench[OpenScenario]) -> None:
    if changed := HouseRulesDialog.ask(bench.view, bench.document.committed, bench.length_unit):
        bench.document.edit("House rules", changed)


class OpenUi(GameUi[OpenScenario]):
    scenario = OpenScenario
    renderer = OpenRenderer
    map_ui: MapUi = TableUi()
    analyses: Sequence[type[Analysis]] = ExposureAnalysis, FairnessAnalysis

    def edit_unit(self, bench: Workbench[OpenScenario], unit: Unit) -> OpenUnit | None:
        return OpenUnitDialog.ask(bench.view, bench.document.committed, unit, bench.length_unit)

    def install(self, bench: Workbench[OpenScenario]) -> None:
        live = LivePreview(bench)
        bench.add(live.parts)
        if bench.document.is_editable:
            placer, house_rules = PlaceTool(bench), action(bench, "House Rules…", partial(_edit_rules, bench))
            bench.add(Parts([placer], pages={Page.UNITS: placer.roster}, map_actions=[house_rules]))
        tape = TapeTool(bench, live.focus, partial(base_under, bench))
        bench.add(Parts([TemplateTool(live), tape], [OpenUnitHandler(live, self.edit_unit)]))
