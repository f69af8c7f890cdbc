"""The questions that can be asked of either kind of map."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from .analysis.fairness import Fairness, compare_sides
from .analysis.problems import Problem
from .analysis.progress import Progress, no_progress, shared_out
from .game import Answer
from .games.battletech import questions as hexes
from .games.warpath import questions as tables
from .games.warpath.scenario import WarpathScenario
from .model.errors import InvalidAt, ScenarioError, suggestion
from .model.scenario import AnyScenario
from .model.value import known_keys, normalise, validate
from .playtest.playtest import Playtest
from .registry import game_of, referee_of


def _game(scenario: AnyScenario) -> Any:
    return tables if isinstance(scenario, WarpathScenario) else hexes


def los(scenario: AnyScenario, attacker: Any, target: Any) -> Any:
    """What one unit sees of another."""
    return _game(scenario).los(scenario, attacker, target)


def path(scenario: AnyScenario, unit: Any, to: Any, **options: Any) -> Any:
    """A unit's cheapest way to a place."""
    return _game(scenario).path(scenario, unit, to, **options)


def shot(scenario: AnyScenario, attacker: Any, target: Any, weapon: Any, **options: Any) -> Any:
    """One weapon's odds."""
    return _game(scenario).shot(scenario, attacker, target, weapon, **options)


def exposure(scenario: AnyScenario, **options: Any) -> Any:
    """How much of the map, or of a zone, sees each place."""
    return _game(scenario).exposure(scenario, **options)


def threat(scenario: AnyScenario, side: str) -> Any:
    """Where a side can shoot after its next move, and how hard."""
    return _game(scenario).threat(scenario, side)


def positions(scenario: AnyScenario, unit: Any, target: Any, **options: Any) -> Any:
    """The places that a unit can reach, the best against a target first."""
    return _game(scenario).positions(scenario, unit, target, **options)


S = TypeVar("S", bound=AnyScenario)


def with_rules(scenario: S, rules: str | Mapping[str, Any] | None) -> S:
    """The scenario under another rule set, given as in a file."""
    if rules is None:
        return scenario
    kind = type(scenario.rules)
    return scenario.replace(rules=kind.named(rules) if isinstance(rules, str) else validate(kind, rules))


def ask(scenario: AnyScenario, question: object) -> Answer:
    """Answers as `defilade query` does, but raises ScenarioError for a bad question."""
    questions = game_of(scenario).questions
    if not isinstance(question, Mapping):
        raise ScenarioError('a question is an object, such as {"ask": "los", "from": ..., "to": ...}')
    name = next((normalise(value) for key, value in question.items() if normalise(key) == "ask"), None)
    if name is None or name not in questions:
        problem = "'ask' is missing" if name is None else f"'{name}' cannot be asked of this kind of map"
        raise ScenarioError(f"{problem}; {suggestion(name or '', questions)}")
    form = questions[name]
    try:
        given = known_keys(question, ("ask", "rules", *form.required, *form.optional))
    except InvalidAt as error:
        raise ScenarioError(str(error)) from None
    given = {key: value for key, value in given.items() if value is not None}
    if missing := [key for key in form.required if key not in given]:
        raise ScenarioError(f"'{name}' needs {' and '.join(map(repr, missing))}")
    options = {key: given[key] for key in form.optional if key in given}
    return form.answer(
        with_rules(scenario, given.get("rules")), *(given[key] for key in form.required), **options
    )


def problems(scenario: AnyScenario) -> list[Problem]:
    """Errors first."""
    found = sorted(game_of(scenario).problems(scenario), key=lambda problem: not problem.is_error)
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
    tried: Sequence[int] = list(seeds)
    if not tried:
        raise ScenarioError("there are no seeds to try")
    scores = {seed: fairness(make(seed=seed), part).imbalance for seed, part in shared_out(tried, progress)}
    return min(scores.items(), key=lambda score: round(score[1], 9))


def start_playtest(scenario: AnyScenario, seed: int, typed_rolls: bool = False) -> Playtest:
    return Playtest(referee_of(scenario), scenario, seed, typed_rolls)
