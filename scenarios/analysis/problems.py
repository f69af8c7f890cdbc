"""What is wrong with a scenario."""

from collections.abc import Callable, Iterable
from typing import Any

from ..model.hex_scenario import HexScenario
from ..model.scenario import Scenario
from .hex_problems import hex_problems
from .problem import Problem

_FINDERS: dict[type, Callable[[Any], Iterable[Problem]]] = {HexScenario: hex_problems}


def problems(scenario: Scenario[Any, Any]) -> list[Problem]:
    """Errors first."""
    return sorted(_FINDERS[type(scenario)](scenario), key=lambda problem: not problem.is_error)
