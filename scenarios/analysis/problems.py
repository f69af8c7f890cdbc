"""What is wrong with a scenario."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from ..games.battletech.problems import hex_problems
from ..games.warpath.problems import table_problems
from ..maps.hex.scenario import HexScenario
from ..maps.table.scenario import TableScenario
from ..model.scenario import AnyScenario
from .problem import Problem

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
