"""What puts units into a Warpath scenario, and keeps them for the next."""

from collections.abc import Sequence
from pathlib import Path

from ....scenarios.games.warpath.deployment import all_deployed
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.games.warpath.unit import WarpathUnit
from ....scenarios.model.reason import counted
from ...forces.deploying import force_actions
from ...widgets.controls import action
from ...workbench.palette import Page
from ...workbench.workbench import Handler, Parts, Workbench
from .library.store import ProfileLibrary
from .place_tool import DeployTool, PlaceTool


class Armies(Handler[WarpathScenario]):
    """Its dialogs are imported when they are asked for, since the start does not need them."""

    def __init__(self, bench: Workbench[WarpathScenario]) -> None:
        super().__init__(bench)
        self.library = ProfileLibrary(self)
        placer = PlaceTool(bench, self.library)
        self._page = placer.roster
        tip = "Build each side's list from your profiles and the built-in ones"
        building, deploying = force_actions(bench, self._ask_forces, all_deployed, tip)
        browsing = action(
            self, "&My Profiles…", self._browse, tip="Your own units, which all scenarios share"
        )
        self._page.add_buttons(building.trigger, self._browse)
        self.parts = Parts(
            [placer, DeployTool(bench)],
            [self],
            pages={Page.UNITS: self._page},
            scenario_actions=[building, browsing, deploying],
        )

    def _ask_forces(self, bench: Workbench[WarpathScenario]) -> WarpathScenario | None:
        from .library.build_forces import BuildForcesDialog

        scenario, side = bench.document.committed, bench.selection.side
        return BuildForcesDialog.ask(bench.view, scenario, side, bench.length_unit, self.library)

    def _browse(self) -> None:
        from .library.build_forces import ProfilesDialog

        bench = self.bench
        if profile := ProfilesDialog.ask(
            bench.view, self.document.committed, bench.length_unit, self.library
        ):
            self._page.take_up(profile)

    def keep(self, unit: WarpathUnit) -> None:
        from .library.forms import keep

        if keep(self.bench.view, self.library, unit):
            self.bench.say(f"{unit.name} is in My Profiles.")

    def take_files(self, paths: Sequence[Path]) -> Sequence[Path]:
        from .library.forms import import_csv

        taken = [path for path in paths if path.suffix.lower() in (".csv", ".tsv")]
        if taken and (profiles := import_csv(self.bench.view, self.library, taken)):
            self._page.take_up(profiles[0])
            self.bench.say(f"Imported {counted(len(profiles), 'profile', commas=True)}.")
        return taken
