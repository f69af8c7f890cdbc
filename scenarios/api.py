"""What can be asked of a scenario. Each function looks its answer up in the scenario's game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from ..geometry.table.shapes import Point
from .analysis.fairness import Fairness, compare_sides
from .analysis.orders import JudgedOrder, order_problems
from .analysis.problems import Problem
from .analysis.progress import Progress, no_progress, shared_out
from .game import Answer, Question
from .maps.table.terrain import Piece
from .model.errors import InvalidAt, ScenarioError, suggestion
from .model.rule_set import RuleSet
from .model.scenario import AnyScenario
from .model.value import known_keys, normalise, validate
from .playtest.playtest import Playtest, Record
from .registry import all_games, game_of, judged_orders, referee_of, scenario_on

Result = Any  # whatever the scenario's game answers; docs/api.md lists the fields
S = TypeVar("S", bound=AnyScenario)


def _question(scenario: AnyScenario, name: str) -> Question:
    game = game_of(scenario)
    if name in game.questions:
        return game.questions[name]
    maps = [each.scenario.MAP for each in all_games() if name in each.questions]
    if scenario.MAP in maps:
        raise ScenarioError(f"'{name}' cannot be asked in {game.name}; {suggestion(name, game.questions)}")
    raise ScenarioError(f"this can be asked only of a {maps[0].NAME}")


def line(scenario: AnyScenario, start: object, end: object, **options: object) -> Result:
    """The hexes that a line touches."""
    return _question(scenario, "line").put(scenario, start, end, **options)


def los(scenario: AnyScenario, attacker: object, target: object, **options: object) -> Result:
    """What one unit sees of another."""
    return _question(scenario, "los").put(scenario, attacker, target, **options)


def viewshed(scenario: AnyScenario, unit: object, **options: object) -> Result:
    """What a unit sees of each hex."""
    return _question(scenario, "viewshed").put(scenario, unit, **options)


def arcs(scenario: AnyScenario, unit: object, other: object, **options: object) -> Result:
    """Which of a unit's firing arcs hold another."""
    return _question(scenario, "arcs").put(scenario, unit, other, **options)


def reach(scenario: AnyScenario, unit: object, **options: object) -> Result:
    """Where a unit can move."""
    return _question(scenario, "reach").put(scenario, unit, **options)


def path(scenario: AnyScenario, unit: object, to: object, **options: object) -> Result:
    """A unit's cheapest way to a place."""
    return _question(scenario, "path").put(scenario, unit, to, **options)


def shot(
    scenario: AnyScenario, attacker: object, target: object, weapon: object = None, **options: object
) -> Result:
    """One attack's odds. In a game whose units have weapons of their own, it needs one."""
    chosen = () if weapon is None else (weapon,)
    return _question(scenario, "shot").put(scenario, attacker, target, *chosen, **options)


def building_load(scenario: AnyScenario, units: object, **options: object) -> Result:
    """Whether a building hex bears some units. The question is `load`, but that function reads a file."""
    return _question(scenario, "load").put(scenario, units, **options)


def blast(scenario: AnyScenario, attacker: object, weapon: object, at: object, **options: object) -> Result:
    """What a template does at a point."""
    return _question(scenario, "blast").put(scenario, attacker, weapon, at, **options)


def assault(scenario: AnyScenario, attacker: object, target: object, **options: object) -> Result:
    """The odds of an assault, with the fire that it draws."""
    return _question(scenario, "assault").put(scenario, attacker, target, **options)


def template(scenario: AnyScenario, template: object, at: object, **options: object) -> Result:
    """The models under a template, on an open table."""
    return _question(scenario, "template").put(scenario, template, at, **options)


def exposure(scenario: AnyScenario, **options: object) -> Result:
    """How much of the map, or of a zone, sees each place."""
    return _question(scenario, "exposure").put(scenario, **options)


def threat(scenario: AnyScenario, side: object, **options: object) -> Result:
    """Where a side can shoot after its next move, and how hard."""
    return _question(scenario, "threat").put(scenario, side, **options)


def positions(scenario: AnyScenario, unit: object, target: object, **options: object) -> Result:
    """The places that a unit can reach, the best against a target first."""
    return _question(scenario, "positions").put(scenario, unit, target, **options)


def aim(scenario: AnyScenario, attacker: object, weapon: object, **options: object) -> Result:
    """Where a template does the most."""
    return _question(scenario, "aim").put(scenario, attacker, weapon, **options)


def with_rules(scenario: S, rules: object) -> S:
    """The scenario under another rule set, given as in a file."""
    if rules is None:
        return scenario
    kind = type(scenario.rules)
    return scenario.under(kind.named(rules) if isinstance(rules, str) else validate(kind, rules))


def ask(scenario: AnyScenario, question: object) -> Answer:
    """Answers as `defilade query` does, but raises ScenarioError for a bad question."""
    if not isinstance(question, Mapping):
        raise ScenarioError('a question is an object, such as {"ask": "los", "from": ..., "to": ...}')
    name = next((normalise(value) for key, value in question.items() if normalise(key) == "ask"), None)
    questions = game_of(scenario).questions
    if name is None or name not in questions:
        problem = "'ask' is missing" if name is None else f"'{name}' cannot be asked of this kind of map"
        raise ScenarioError(f"{problem}; {suggestion(name or '', questions)}")
    asked = questions[name]
    try:
        given = known_keys(question, ("ask", "rules", *scenario.SETTINGS, *asked.parameters))
    except InvalidAt as error:
        raise ScenarioError(str(error)) from None
    given = {key: value for key, value in given.items() if value is not None}
    required = [key for key, each in asked.parameters.items() if each.default is each.empty]
    if missing := [key for key in required if key not in given]:
        raise ScenarioError(f"'{name}' needs {' and '.join(map(repr, missing))}")
    arguments = {each.name: given[key] for key, each in asked.parameters.items() if key in given}
    settings = {key: given[key] for key in scenario.SETTINGS if key in given}
    return asked.ask(with_rules(scenario, given.get("rules")), **arguments, **settings)


def orders(scenario: AnyScenario, side: str) -> list[JudgedOrder]:
    """A side's orders, judged together on what it knows."""
    return list(judged_orders(scenario)[scenario.side_named(side)])


def problems(scenario: AnyScenario) -> list[Problem]:
    """Errors first."""
    found = sorted(game_of(scenario).problems(scenario), key=lambda problem: not problem.is_error)
    found += [problem for side in judged_orders(scenario) for problem in order_problems(side)]
    keys = {
        unit.name: ("sides", i, "units", j)
        for i, side in enumerate(scenario.sides)
        for j, unit in enumerate(side.units)
    }
    return [replace(problem, keys=keys[problem.unit]) if problem.unit else problem for problem in found]


def fairness(scenario: AnyScenario, progress: Progress = no_progress) -> Fairness:
    game = game_of(scenario)
    if game.survey is None:
        raise ScenarioError(f"{game.name} has no fairness report")
    return compare_sides(scenario, game.survey(scenario), progress)


def fairest(
    make: Callable[..., S], seeds: Iterable[int], progress: Progress = no_progress
) -> tuple[int, float]:
    """The seed for which `make(seed=...)` gives the least imbalance, and that imbalance."""
    if not (tried := list(seeds)):
        raise ScenarioError("there are no seeds to try")
    scores = {seed: fairness(make(seed=seed), part).imbalance for seed, part in shared_out(tried, progress)}
    return min(scores.items(), key=lambda score: round(score[1], 9))


def table_from(
    pieces: Sequence[Piece], rules: RuleSet, size: Point, seed: int, **options: float
) -> AnyScenario:
    """Two sides with no units, on the first arrangement of the pieces that is alike for both, or else the fairest."""
    from .maps.table.generate.collection import arrangements  # which no question needs

    tried: list[tuple[bool, float, AnyScenario]] = []
    for table, name in arrangements(pieces, size, seed, **options):
        scenario = scenario_on(table, name, rules.based_on).under(rules).with_two_sides()
        if table.symmetry:
            return scenario
        found = fairness(scenario)
        if not any(measure.edge for measure in found.measures):
            return scenario
        tried.append((found.edge is not None, found.imbalance, scenario))
    return min(tried, key=lambda each: each[:2])[2]


def start_playtest(scenario: AnyScenario, seed: int, typed_rolls: bool = False) -> Playtest:
    return Playtest(Record(referee_of(scenario), scenario, seed, typed_rolls=typed_rolls))
