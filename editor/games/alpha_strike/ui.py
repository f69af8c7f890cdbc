"""Alpha Strike's rows for the editor's registry."""

from collections.abc import Sequence

from ....scenarios.games.alpha_strike.scenario import AlphaStrikeOnHexes, AlphaStrikeOnTable
from ....scenarios.model.unit import Unit
from ...analysis.analysis import Analysis
from ...maps.hex.ui import HexUi
from ...maps.table.ui import TableUi
from ...ui import GameUi, MapUi
from ...workbench.document import S
from ...workbench.workbench import Workbench
from .analyses import ANALYSES
from .renderer import AlphaStrikeHexRenderer, AlphaStrikeTableRenderer


class _AlphaStrikeUi(GameUi[S]):
    later_modules: Sequence[str] = (
        f"{__package__}.table_live",
        f"{__package__}.parts",
        f"{__package__}.build_forces",
    )
    analyses: Sequence[type[Analysis]] = ANALYSES

    def edit_unit(self, bench: Workbench[S], unit: Unit) -> Unit | None:
        from .forces import edit_unit

        return edit_unit(bench, unit)

    def install(self, bench: Workbench[S]) -> None:
        from .parts import install  # which the start does not need

        install(bench, self.edit_unit, self.renderer.paint_regions)


class AlphaStrikeTableUi(_AlphaStrikeUi[AlphaStrikeOnTable]):
    scenario = AlphaStrikeOnTable
    renderer = AlphaStrikeTableRenderer
    map_ui: MapUi = TableUi()


class AlphaStrikeHexUi(_AlphaStrikeUi[AlphaStrikeOnHexes]):
    scenario = AlphaStrikeOnHexes
    renderer = AlphaStrikeHexRenderer
    map_ui: MapUi = HexUi()
