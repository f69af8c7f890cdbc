"""The MP that a unit has this turn, after heat and wind."""

from collections.abc import Iterator

from ....designs.machine import MoveMode, usual_run
from ....model.reason import Reason, capital, total
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .conditions import wind_class, wind_of
from .heat import mp_lost


def is_lame(scenario: BattleTechScenario, unit: BattleTechUnit) -> bool:
    """Whether it has lost one leg, under rules that let it run on the other."""
    return scenario.rules.movement.lame_runs and unit.legs_lost == 1


def slowed_by(scenario: BattleTechScenario, unit: BattleTechUnit, mode: MoveMode) -> Iterator[Reason]:
    """What takes jumping MP from it; or, for the other modes, walking MP."""
    wind, name, caught = wind_of(scenario), capital(scenario.conditions.wind.in_words), wind_class(unit)
    if mode is MoveMode.JUMP:
        if lost := min(unit.jump, unit.jump if caught in wind.grounds else wind.jump.get(caught, 0)):
            yield Reason(f"{name}, jumping MP", -lost)
        return
    if unit.type.is_mech and (lost := mp_lost(scenario.rules.heat, unit.heat)):
        yield Reason(f"Heat {unit.heat}, walking MP", -lost)
    if lost := wind.walk.get(caught, 0):
        yield Reason(f"{name}, walking MP", -lost)
    if mode is MoveMode.RUN and wind.no_running:
        yield Reason(f"{name}: no unit can run")


def allowance(scenario: BattleTechScenario, unit: BattleTechUnit, mode: MoveMode) -> int:
    if mode not in unit.modes:
        return 0
    change = total(slowed_by(scenario, unit, mode))
    if mode is not MoveMode.RUN:
        return max(0, unit.mp(mode) + change)
    if wind_of(scenario).no_running:
        return 0
    afresh = usual_run(max(0, unit.walk + change))
    if is_lame(scenario, unit):
        return afresh
    return min(unit.mp(mode), afresh) if change else unit.mp(mode)
