"""What each game brings to the window and to exports."""

from ..scenarios.model.scenario import AnyScenario
from .games.battletech.ui import BattleTechUi
from .games.warpath.ui import WarpathUi
from .ui import GameUi

GAME_UIS: list[GameUi] = [BattleTechUi(), WarpathUi()]


def ui_of(scenario: AnyScenario) -> GameUi:
    return next(ui for ui in GAME_UIS if isinstance(scenario, ui.scenario))
