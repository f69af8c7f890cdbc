"""What a game gives the shared code, and how its questions read their arguments."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from inspect import Parameter, signature
from typing import Concatenate, Generic, TypeVar

from .analysis.fairness import Survey
from .analysis.missions import Ground
from .analysis.orders import Staff
from .analysis.problems import Problem
from .model.errors import ScenarioError
from .model.scenario import AnyScenario
from .model.value import Data, Value, normalise, validate
from .playtest.referee import Referee

T = TypeVar("T")
S = TypeVar("S", bound=AnyScenario)
Answer = Data
Reply = tuple[Answer, list[str]]  # of a command: for a program, and in lines for a person

# A query names its two ends alike, whatever they are to the question.
_KEYS = {"attacker": "from", "unit": "from", "start": "from", "target": "to", "other": "to", "end": "to"}


def with_settings(scenario: S, options: Mapping[str, object]) -> tuple[S, dict[str, object]]:
    """The scenario with the keys that the options give for its `SETTINGS`, and the other options."""
    for key in scenario.SETTINGS:
        if options.get(key) is not None:
            own: Value = getattr(scenario, key)
            given = argument(key, partial(validate, type(own)), options[key])
            changed = own.replace(**{name: getattr(given, name) for name in given.model_fields_set})
            scenario = scenario.replace(**{key: changed})
    return scenario, {key: value for key, value in options.items() if key not in scenario.SETTINGS}


@dataclass(frozen=True)
class Question(Generic[S, T]):
    """`answer` serves the API. Its parameters after the scenario are a query's keys."""

    answer: Callable[Concatenate[S, ...], T | None]
    as_json: Callable[[S, T], Answer]
    why_not: Callable[..., Answer] | None = None  # for a query whose answer is None, from the same arguments

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        """By their keys in a query."""
        _, *parameters = signature(self.answer).parameters.values()
        return {_KEYS.get(each.name, each.name): each for each in parameters}

    def put(self, scenario: S, *arguments: object, **options: object) -> T | None:
        """`answer`, but the options may also override the scenario's settings."""
        scenario, options = with_settings(scenario, options)
        return self.answer(scenario, *arguments, **options)

    def ask(self, scenario: S, *arguments: object, **options: object) -> Answer:
        scenario, options = with_settings(scenario, options)
        result = self.answer(scenario, *arguments, **options)
        if result is None:
            assert self.why_not
            return self.why_not(scenario, *arguments, **options)
        return self.as_json(scenario, result)


@dataclass(frozen=True)
class Game(Generic[S]):
    """One game on one kind of map."""

    name: str
    scenario: type[S]  # which fixes the classes of map, unit and rule set
    questions: Mapping[str, Question]
    problems: Callable[[S], Iterable[Problem]]
    survey: Callable[[S], Survey] | None = None  # measurements for the fairness report
    referee: type[Referee] | None = None  # None for a game that has no playtest
    commands: Mapping[str, Callable[..., Reply]] = field(default_factory=dict)  # los, move and shot
    ground: Ground | None = None  # None for a game that the ready-made missions cannot fit
    staff: Staff | None = None  # None for a game whose units take no orders


def argument(name: str, read: Callable[[object], T], value: object) -> T:
    """Reads one argument, and names it if it is wrong."""
    try:
        return read(value)
    except ValueError as error:
        raise ScenarioError(f"{name}: {error}") from None


def flag(name: str, value: object) -> bool:
    if normalise(value) not in ("true", "false"):
        raise ScenarioError(f"{name}: should be true or false, not '{value}'")
    return normalise(value) == "true"


def indented_reasons(answer: Answer) -> list[str]:
    return [f"  {reason}" for reason in answer["reasons"]]
