"""What each game brings to the window and to exports."""

from functools import cache
from pkgutil import resolve_name

from ..scenarios.games.alpha_strike.scenario import AlphaStrikeOnHexes, AlphaStrikeOnTable
from ..scenarios.games.battletech.scenario import BattleTechScenario
from ..scenarios.games.open_table.scenario import OpenScenario
from ..scenarios.games.warpath.scenario import WarpathScenario
from ..scenarios.model.scenario import AnyScenario
from .maps.hex.ui import HexUi
from .maps.table.ui import TableUi
from .ui import GameUi, MapUi

MAP_UIS: list[MapUi] = [HexUi(), TableUi()]
# Where each `GameUi` class is. It is imported on first use, so that one game does not slow the start of another.
GAME_UIS: dict[type[AnyScenario], str] = {
    BattleTechScenario: f"{__package__}.games.battletech.ui:BattleTechUi",
    WarpathScenario: f"{__package__}.games.warpath.ui:WarpathUi",
    AlphaStrikeOnTable: f"{__package__}.games.alpha_strike.ui:AlphaStrikeTableUi",
    AlphaStrikeOnHexes: f"{__package__}.games.alpha_strike.ui:AlphaStrikeHexUi",
    OpenScenario: f"{__package__}.games.open_table.ui:OpenUi",
}


@cache
def ui_at(name: str) -> GameUi:
    return resolve_name(name)()


def ui_of(scenario: AnyScenario) -> GameUi:
    return ui_at(GAME_UIS[type(scenario)])
