"""What a game gives the shared code, and how its questions read their arguments."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from .analysis.problems import Problem
from .analysis.survey import Survey
from .model.errors import ScenarioError, suggestion
from .model.scenario import AnyScenario
from .model.value import normalise
from .playtest.referee import Referee

T = TypeVar("T")
S = TypeVar("S", bound=AnyScenario)
Answer = dict[str, Any]


@dataclass(frozen=True)
class Question:
    """`answer` takes the scenario, the required values in order, and the optional ones by name."""

    answer: Callable[..., Answer]
    required: tuple[str, ...]
    optional: tuple[str, ...] = ()


@dataclass(frozen=True)
class Game(Generic[S]):
    """One game on one kind of map."""

    name: str
    scenario: type[S]  # which fixes the classes of map, unit and rule set
    questions: Mapping[str, Question]
    problems: Callable[[S], Iterable[Problem]]
    survey: Callable[[S], Survey] | None = None  # measurements for the fairness report
    referee: type[Referee[S]] | None = None  # None for a game that has no playtest


def argument(name: str, read: Callable[[Any], T], value: object) -> T:
    """Reads one argument, and names it if it is wrong."""
    try:
        return read(value)
    except ValueError as error:
        raise ScenarioError(f"{name}: {error}") from None


def flag(name: str, value: object) -> bool:
    if normalise(value) not in ("true", "false"):
        raise ScenarioError(f"{name}: should be true or false, not '{value}'")
    return normalise(value) == "true"


def side_units(scenario: AnyScenario, side: str) -> list[Any]:
    """Those that are there from the first turn."""
    return [unit for unit in scenario.sides[scenario.side_named(side)].units if unit.arrives == 1]


def zone_named(scenario: AnyScenario, name: str) -> Any:
    alike = sorted(
        (z for z in scenario.zones if normalise(z.name) == normalise(name)), key=lambda z: z.name != name
    )
    if not alike:
        raise ScenarioError(
            f"there is no zone '{name}'; {suggestion(str(name), (z.name for z in scenario.zones))}"
        )
    return alike[0]
