"""The games. The first on each kind of map is the one that a bare map is played under."""

from typing import TypeVar

from .game import Game
from .games.battletech.game import BATTLETECH
from .games.warpath.game import WARPATH
from .model.errors import ScenarioError
from .model.map import Map
from .model.scenario import AnyScenario
from .playtest.referee import Referee

S = TypeVar("S", bound=AnyScenario)

GAMES: list[Game] = [BATTLETECH, WARPATH]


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
