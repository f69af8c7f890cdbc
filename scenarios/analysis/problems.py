"""What is wrong with a scenario."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from ..model.hex_scenario import HexScenario
from ..model.scenario import AnyScenario
from ..model.table_scenario import TableScenario
from .hex_problems import hex_problems
from .problem import Problem
from .table_problems import table_problems

_FINDERS: dict[type, Callable[[Any], Iterable[Problem]]] = {
    HexScenario: hex_problems,
    TableScenario: table_problems,
}


def problems(scenario: AnyScenario) -> list[Problem]:
    """Errors first."""
    found = sorted(_FINDERS[type(scenario)](scenario), key=lambda problem: not problem.is_error)
    keys = {
        unit.name: ("sides", i, "units", j)
        for i, side in enumerate(scenario.sides)
        for j, unit in enumerate(side.units)
    }
    return [replace(problem, keys=keys[problem.unit]) if problem.unit else problem for problem in found]
