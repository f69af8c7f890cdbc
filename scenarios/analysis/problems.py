"""What is wrong with a scenario."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from ..games.battletech.problems import battletech_problems
from ..games.warpath.problems import warpath_problems
from ..maps.hex.scenario import BattleTechScenario
from ..maps.table.scenario import WarpathScenario
from ..model.scenario import AnyScenario
from .problem import Problem

_FINDERS: dict[type, Callable[[Any], Iterable[Problem]]] = {
    BattleTechScenario: battletech_problems,
    WarpathScenario: warpath_problems,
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
