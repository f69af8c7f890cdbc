"""The games. The first on each kind of map is the one that a bare map is played under."""

from typing import TypeVar

from .game import Game
from .games.battletech import commands as battletech_commands
from .games.battletech import questions as battletech_questions
from .games.battletech.analysis.survey import BattleTechSurvey
from .games.battletech.playtest.referee import BattleTechReferee
from .games.battletech.problems import battletech_problems
from .games.battletech.scenario import BattleTechScenario
from .games.warpath import commands as warpath_commands
from .games.warpath import questions as warpath_questions
from .games.warpath.analysis.survey import WarpathSurvey
from .games.warpath.playtest.referee import WarpathReferee
from .games.warpath.problems import warpath_problems
from .games.warpath.scenario import WarpathScenario
from .model.errors import ScenarioError
from .model.map import Map
from .model.scenario import AnyScenario
from .playtest.referee import Referee

S = TypeVar("S", bound=AnyScenario)

GAMES: list[Game] = [
    Game(
        "BattleTech",
        BattleTechScenario,
        battletech_questions.QUESTIONS,
        battletech_problems,
        BattleTechSurvey,
        BattleTechReferee,
        battletech_commands.COMMANDS,
    ),
    Game(
        "Warpath",
        WarpathScenario,
        warpath_questions.QUESTIONS,
        warpath_problems,
        WarpathSurvey,
        WarpathReferee,
        warpath_commands.COMMANDS,
    ),
]


def game_of(scenario: S) -> Game[S]:
    return next(game for game in GAMES if isinstance(scenario, game.scenario))


def referee_of(scenario: S) -> type[Referee[S]]:
    game = game_of(scenario)
    if game.referee is None:
        raise ScenarioError(f"{game.name} has no playtest")
    return game.referee


def games_on(kind: type[Map]) -> list[Game]:
    return [game for game in GAMES if game.scenario.MAP is kind]


def scenario_on(map: Map, name: str = "") -> AnyScenario:
    """A scenario that is only a map so far."""
    return games_on(type(map))[0].scenario.on(map, name)
