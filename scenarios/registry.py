"""The games. The first on each kind of map is the one that a bare map is played under."""

from collections.abc import Callable
from functools import cache
from pkgutil import resolve_name
from typing import TypeVar

from .analysis.orders import JudgedOrder, judge_orders
from .game import Game
from .games.alpha_strike.scenario import AlphaStrikeOnHexes, AlphaStrikeOnTable
from .games.battletech.scenario import BattleTechScenario
from .games.open_table.scenario import OpenScenario
from .games.warpath.scenario import WarpathScenario
from .model.cache import by_identity
from .model.errors import ScenarioError, suggestion
from .model.generation import Generated
from .model.map import Map
from .model.rule_set import RuleSet
from .model.scenario import AnyScenario
from .model.value import normalise
from .playtest.referee import Referee

S = TypeVar("S", bound=AnyScenario)

# Where each `Game` is. It is imported on first use, so that one game does not slow the start of another.
GAMES: dict[type[AnyScenario], str] = {
    BattleTechScenario: f"{__package__}.games.battletech.game:GAME",
    WarpathScenario: f"{__package__}.games.warpath.game:GAME",
    AlphaStrikeOnTable: f"{__package__}.games.alpha_strike.game:ON_TABLE",
    AlphaStrikeOnHexes: f"{__package__}.games.alpha_strike.game:ON_HEXES",
    OpenScenario: f"{__package__}.games.open_table.game:GAME",
}
_game_at = cache(resolve_name)


def game_of(scenario: S) -> Game[S]:
    return _game_at(GAMES[type(scenario)])


def all_games() -> list[Game]:
    return list(map(_game_at, GAMES.values()))


def referee_of(scenario: AnyScenario) -> type[Referee]:
    game = game_of(scenario)
    if game.referee is None:
        raise ScenarioError(f"{game.name} has no playtest")
    return game.referee


@by_identity
def judged_orders(scenario: AnyScenario) -> list[list[JudgedOrder]]:
    """For each side. The map, the list and Problems all ask, so they are judged once for a scenario."""
    staff = game_of(scenario).staff
    return [judge_orders(staff, scenario, side) if staff else [] for side in range(len(scenario.sides))]


def rule_sets_on(kind: type[Map]) -> dict[str, type[AnyScenario]]:
    """The scenario class of each game on a kind of map, by the names of its rule sets. The default comes first."""
    return {name: each for each in GAMES if each.MAP is kind for name in each.RULES.BUILT_IN}


def scenario_class(kind: type[Map], rules: str | None) -> type[AnyScenario]:
    """That of the game which has a rule set of this name, however it is typed."""
    classes = rule_sets_on(kind)
    name = next(iter(classes)) if rules is None else normalise(rules).replace(" ", "-")
    if name not in classes:
        raise ScenarioError(f"'{rules}' is not a rule set for this kind of map; {suggestion(name, classes)}")
    return classes[name]


def scenario_on(map: Map, name: str = "", rules: str | None = None) -> AnyScenario:
    """A scenario that is only a map so far."""
    kind = scenario_class(type(map), rules)
    scenario = kind.on(map, name)
    return scenario if rules is None else scenario.under(kind.RULES.named(rules))


def rules_like(scenario: AnyScenario, name: str) -> RuleSet:
    """A rule set for its kind of map, with its house rules if that is one of its game's."""
    kind = scenario_class(type(scenario.map), name)
    return scenario.rules.rebased(name) if kind is type(scenario) else kind.RULES.named(name)


def generated_scenario(
    generate: Callable[[int], Generated[Map]], seed: int, rules: str | None = None
) -> AnyScenario:
    """Two sides with no units, on the map that a seed gives."""
    made = generate(seed)
    return scenario_on(made.map, made.name, rules).to_scale().with_two_sides()
