"""What is wrong with a scenario's victory conditions, scoring and events, on any map."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.mission import Condition, Event, Goal, Scoring
from ..model.plan import ON_EVENT, ZoneKind
from ..model.scenario import CONDITION_LISTS, AnyScenario
from ..model.unit import Unit
from ..model.victory import candidates, has_points, subjects, team_of_side


class Fault(NamedTuple):
    text: str
    keys: tuple[str, int]
    is_error: bool = True


def mission_faults(scenario: AnyScenario) -> Iterator[Fault]:
    for listed, noun in CONDITION_LISTS.items():
        title = f"An {noun}" if noun[0] in "aeiou" else f"A {noun}"
        for number, condition in enumerate(getattr(scenario, listed)):
            faults = [*_condition_faults(scenario, condition), *_timing_faults(scenario, listed, condition)]
            if isinstance(condition, Event):
                faults += _event_faults(scenario, condition)
            for fault in dict.fromkeys(faults):
                yield Fault(f"{title} of {condition.side} {fault}", (listed, number))
    for number, scoring in enumerate(scenario.scoring):
        yield from (Fault(text, ("scoring", number), False) for text in _unvalued(scenario, scoring))
    if scenario.results and not has_points(scenario):
        yield Fault("The results are graded by points, and nothing scores any", ("results", 0), False)
    elif scenario.scoring and not scenario.turns:
        text = "There is no turn limit, so points decide the game only if a side withdraws"
        yield Fault(text, ("scoring", 0), False)
    leads = [each.lead for each in scenario.results]
    for number, lead in enumerate(leads):
        if lead in leads[:number]:
            yield Fault(f"Two results are for a lead of {lead}", ("results", number))


def _unvalued(scenario: AnyScenario, scoring: Scoring) -> Iterator[str]:
    units = map(scenario.find, subjects(scenario, scoring) if scoring.per_worth else ())
    if names := [unit.name for unit in units if unit and unit.worth is None]:
        who = f"{names[0]} has" if len(names) == 1 else f"{names[0]} and {len(names) - 1} more have"
        yield f"A scoring rule of {scoring.side} counts units by their value, and {who} none"


def _condition_faults(scenario: AnyScenario, condition: Condition) -> Iterator[str]:
    if team_of_side(scenario, condition.side) is None:
        yield "is for a side that is not in the scenario"
        return
    if not condition.goal.joins:
        yield from _goal_faults(scenario, condition)
    elif (needed := condition.needed(len(condition.of))) > len(condition.of):
        yield f"needs {needed} goals, and has only {len(condition.of)}"
    for part in condition.parts:
        yield from _condition_faults(scenario, part)


def _goal_faults(scenario: AnyScenario, condition: Condition) -> Iterator[str]:
    goal, named = condition.goal, subjects(scenario, condition)
    allowed = candidates(scenario, condition.side, goal)
    if goal is not Goal.CONTROL:
        yield from (_misnamed(scenario, goal, name) for name in named if name not in allowed)
    if goal.is_in_a_zone and all(zone.name != condition.zone for zone in scenario.zones):
        yield f"names {condition.zone}, which is not a zone of the scenario"
    things = "buildings at objectives" if goal.concerns_buildings else "objectives"
    things = "units" if goal.counts_units else things
    if not named:
        # An event's table is laid out before anyone brings an army.
        is_awaited = goal.counts_units and not any(scenario.units())
        if not is_awaited:
            yield f"has no {things} to count"
    elif (needed := condition.needed(len(named))) > len(named):
        yield f"needs {needed} {things}, and has only {len(named)}"
    if goal.needs_exit and all(zone.name != condition.zone for zone in scenario.exit_zones(condition.side)):
        is_exit = any(zone.name == condition.zone and zone.kind is ZoneKind.EXIT for zone in scenario.zones)
        fault = "another side's exit" if is_exit else "not an exit zone of the scenario"
        yield f"names {condition.zone}, which is {fault}"
    if condition.turn and scenario.turns and condition.turn > scenario.turns:
        yield f"is for turn {condition.turn}, after the last"


def _misnamed(scenario: AnyScenario, goal: Goal, name: str) -> str:
    if goal.counts_units:
        whose = "an enemy" if goal is Goal.DESTROY else "its own"
        return f"names {name}, which is not {whose if scenario.find(name) else 'in the scenario'}"
    if any(each.letter == name for each in scenario.objectives):
        return f"names objective {name}, where there is no building that can be destroyed"
    return f"names objective {name}, which is not in the scenario"


def _timing_faults(scenario: AnyScenario, listed: str, condition: Condition) -> Iterator[str]:
    untimed = {part.goal for part in condition.simple_parts() if part.goal.can_be_undone and not part.turn}
    if listed == "victory" and untimed and not scenario.turns:
        yield "has no turn to be judged on; give it one, or set a turn limit"
    if listed == "events" and condition.goal in untimed - {Goal.HOLD}:
        yield "is met from the start; give it a turn"


def _event_faults(scenario: AnyScenario, event: Event) -> Iterator[str]:
    for name in event.arrive:
        if (unit := scenario.find(name)) is None:
            yield f"brings on {name}, which is not in the scenario"
        elif unit.arrives == 1:
            yield f"brings on {name}, which is there from the start; have it arrive on an event"
    for side in event.withdraw:
        if team_of_side(scenario, side) is None:
            yield f"has {side} withdraw, which is not a side"
        elif not scenario.exit_zones(side):
            yield f"has {side} withdraw, which has no exit zone to leave by"


def never_arrives(scenario: AnyScenario, unit: Unit) -> str:
    """Why a unit cannot come on in time, if that is so."""
    if any(unit.name in event.arrive for event in scenario.events):
        return ""
    if unit.arrives == ON_EVENT:
        return "waits for an event, and none brings it on"
    return (
        f"arrives on turn {unit.arrives}, after the last"
        if unit.arrives > (scenario.turns or ON_EVENT)
        else ""
    )
