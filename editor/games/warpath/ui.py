"""Warpath in the window and in exports."""

from collections.abc import Sequence
from functools import partial

from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.games.warpath.unit import WarpathUnit
from ....scenarios.model.unit import Unit
from ...analysis.analysis import Analysis
from ...maps.table.tools.tape import TapeTool
from ...maps.table.ui import TableUi
from ...playtest.document import PlayDocument
from ...ui import GameUi, MapUi
from ...widgets.controls import action
from ...workbench.view import Pointer
from ...workbench.workbench import Parts, Workbench
from .analyses import ANALYSES
from .blast_tool import BlastTool
from .dialogs import HouseRulesDialog, WarpathUnitDialog
from .forces import Armies
from .live import LivePreview, base_under
from .playtest import WarpathPlayHandler, WarpathPlayPanel
from .renderer import WarpathRenderer
from .units import WarpathUnitHandler


def _edit_rules(bench: Workbench[WarpathScenario]) -> None:
    if changed := HouseRulesDialog.ask(bench.view, bench.document.committed, bench.length_unit):
        bench.document.edit("House rules", changed)


def _tape(live: LivePreview) -> TapeTool[WarpathScenario]:
    def hooked(pointer: Pointer) -> tuple[str, int] | None:
        base = base_under(live.bench, pointer)
        return (base.unit.name, base.number) if base and base.unit else None

    return TapeTool(live.bench, live.focus, hooked)


class WarpathUi(GameUi[WarpathScenario]):
    scenario = WarpathScenario
    renderer = WarpathRenderer
    map_ui: MapUi = TableUi()
    analyses: Sequence[type[Analysis]] = ANALYSES

    def edit_unit(self, bench: Workbench[WarpathScenario], unit: Unit) -> WarpathUnit | None:
        return WarpathUnitDialog.ask(bench.view, bench.document.committed, unit, bench.length_unit)

    def install(self, bench: Workbench[WarpathScenario]) -> None:
        live = LivePreview(bench)
        bench.add(live.parts)
        if isinstance(bench.document, PlayDocument):
            live.focus.update(stick=True)
            bench.add((panel := WarpathPlayPanel(live)).parts())
            bench.add(Parts([_tape(live)], [WarpathPlayHandler(panel, self.edit_unit)]))
            return
        if bench.document.is_editable:
            bench.add(Armies(bench).parts)
            bench.add(Parts(map_actions=[action(bench, "House Rules…", partial(_edit_rules, bench))]))
        bench.add(Parts([BlastTool(live), _tape(live)], [WarpathUnitHandler(live, self.edit_unit)]))
