"""What puts units into an Alpha Strike scenario, on either kind of map."""

from collections.abc import Sequence
from pathlib import Path

from ....scenarios.games.alpha_strike.deployment import all_deployed
from ....scenarios.games.alpha_strike.unit import AlphaStrikeUnit
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.unit import Unit
from ...forces.deploying import force_actions, tell_of_waiting
from ...widgets.controls import action
from ...workbench.palette import Page
from ...workbench.workbench import Handler, Parts, Workbench
from .place_tools import DeployTool, PlaceTool


def edit_unit(bench: Workbench, unit: Unit) -> AlphaStrikeUnit | None:
    from .unit_dialog import UnitDialog

    return UnitDialog.ask(bench.view, bench.document.committed, unit, bench.length_unit)


def _ask_forces(bench: Workbench) -> AnyScenario | None:
    from .build_forces import BuildForcesDialog

    return BuildForcesDialog.ask(
        bench.view, bench.document.committed, bench.selection.side, bench.length_unit
    )


class CardImporter(Handler[AnyScenario]):
    def take_files(self, paths: Sequence[Path]) -> Sequence[Path]:
        from .card_import import holds_cards

        if taken := [path for path in paths if holds_cards(path)]:
            self._import(taken)
        return taken

    def ask(self) -> None:
        from .card_import import ask_files

        self._import(ask_files(self.bench.view))

    def _import(self, paths: Sequence[Path]) -> None:
        from .card_import import with_imported

        bench = self.bench
        if scenario := with_imported(bench.view, self.document.committed, bench.selection.side, paths):
            self.document.edit("Import cards", scenario)
            tell_of_waiting(bench)


def forces_parts(bench: Workbench) -> Parts:
    """There are none for a document that cannot be edited."""
    if not bench.document.is_editable:
        return Parts()
    placer, importer = PlaceTool(bench), CardImporter(bench)
    building, deploying = force_actions(bench, _ask_forces, all_deployed)
    tip = "From MekBay's CSV, the JSON of Jeff's BattleTech Tools, or unit files"
    return Parts(
        [placer, DeployTool(bench)],
        [importer],
        pages={Page.UNITS: placer.roster},
        scenario_actions=[building, action(bench, "Import &Cards…", importer.ask, tip=tip), deploying],
    )
