"""BattleTech in the window and in exports."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ....scenarios.games.battletech.deployment import all_deployed
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.unit import Unit
from ...analysis.analysis import Analysis
from ...forces.deploying import force_actions
from ...maps.hex.editor import HexEditor
from ...maps.hex.ui import HexUi
from ...playtest.document import PlayDocument
from ...ui import GameUi, MapUi
from ...widgets.controls import action
from ...workbench.layers import Height
from ...workbench.palette import Page
from ...workbench.workbench import Parts, Tool, Workbench
from .analyses import ANALYSES
from .conditions import ConditionsSection
from .damage_dialog import DAMAGE_KEY, ask_damage
from .deploy_tool import DeployTool
from .eye_tool import EyeTool
from .live import LivePreview
from .mine_tool import MineTool
from .place_tool import PlaceTool
from .playtest import BattleTechPlayHandler, BattleTechPlayPanel
from .renderer import BattleTechRenderer
from .ruler_tool import RulerTool
from .unit_dialog import BattleTechUnitDialog
from .units import BattleTechUnitHandler

if TYPE_CHECKING:
    from ...workbench.tour import Step


def _ask_forces(bench: Workbench[BattleTechScenario]) -> BattleTechScenario | None:
    from .build_forces import BuildForcesDialog  # with the library, which the start does not need

    return BuildForcesDialog.ask(bench.view, bench.document.committed, bench.selection.side)


class BattleTechUi(GameUi[BattleTechScenario]):
    scenario = BattleTechScenario
    renderer = BattleTechRenderer
    map_ui: MapUi = HexUi()
    analyses: Sequence[type[Analysis]] = ANALYSES
    later_modules: Sequence[str] = (f"{__package__}.value_dialog", f"{__package__}.build_forces")

    def edit_unit(self, bench: Workbench[BattleTechScenario], unit: Unit) -> BattleTechUnit | None:
        return BattleTechUnitDialog.ask(bench.view, bench.document.committed, unit)

    def tour(self, bench: Workbench[BattleTechScenario]) -> "Sequence[Step]":
        from .tour import WoodsTour

        return WoodsTour(bench).steps()

    def install(self, bench: Workbench[BattleTechScenario]) -> None:
        live = LivePreview(bench)
        bench.add(live.parts)
        if isinstance(bench.document, PlayDocument):
            bench.add((panel := BattleTechPlayPanel(live)).parts())
            units = BattleTechPlayHandler(panel, self.edit_unit)
        else:
            units = BattleTechUnitHandler(live, self.edit_unit)
        if bench.document.is_editable:
            bench.parts.find(HexEditor).reshaped.connect(live.follow_reshaping)
            placer = PlaceTool(bench)
            bench.add(Parts([placer, DeployTool(bench)], pages={Page.UNITS: placer.roster}))
            mines = MineTool(bench)
            bench.add(Parts([mines], plan_sections=[ConditionsSection(bench.document), mines.section]))
            building, deploying = force_actions(bench, _ask_forces, all_deployed)
            damaging = action(
                bench, "Starting Da&mage…", lambda: ask_damage(bench, bench.selection.unit), DAMAGE_KEY
            )
            bench.add(Parts(scenario_actions=[building, deploying, damaging]))
            moving = action(
                bench, "Move the Unit to Its Ghost", units.move_to_ghost, ["Shift+Return", "Shift+Enter"]
            )
            bench.add(Parts(map_actions=[moving]))
        tools: list[Tool] = [RulerTool(bench, live.focus), EyeTool(bench, live.focus)]
        bench.add(Parts(tools, [units], {Height.HANDLES: units.paint}))
