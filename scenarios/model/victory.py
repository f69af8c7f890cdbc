"""Victory conditions: whom they concern, whether they are met, and how they read."""

from collections.abc import Mapping, Sequence

from .plan import Condition, Goal
from .reason import listed
from .scenario import AnyScenario

Fates = Mapping[str, str]  # of the units that are gone
Holders = Mapping[str, int]  # the side that holds each objective
DESTROYED = ""  # a unit's fate, where it is not the name of the zone that it left by


def candidates(scenario: AnyScenario, side: str, goal: Goal) -> list[str]:
    """The objectives or units that a side's condition can name, and that it means when it names none."""
    if goal is Goal.HOLD:
        return [objective.letter for objective in scenario.objectives]
    own = next((number for number, each in enumerate(scenario.sides) if each.name == side), None)
    if own is None:
        return []
    if goal is not Goal.DESTROY:
        return [unit.name for unit in scenario.sides[own].units]
    return [unit.name for other in scenario.opponents(own) for unit in scenario.sides[other].units]


def subjects(scenario: AnyScenario, condition: Condition) -> Sequence[str]:
    return condition.units or condition.objectives or candidates(scenario, condition.side, condition.goal)


def achieved(scenario: AnyScenario, condition: Condition, fates: Fates, holders: Holders) -> int:
    """How many of its subjects count so far."""
    friends = {n for n, side in enumerate(scenario.sides) if side.name == condition.side}
    teams = {scenario.team(side) for side in friends}
    counts = {
        Goal.DESTROY: lambda name: fates.get(name) == DESTROYED,
        Goal.EXIT: lambda name: fates.get(name) == condition.zone,
        Goal.SURVIVE: lambda name: fates.get(name) != DESTROYED,
        Goal.HOLD: lambda letter: letter in holders and scenario.team(holders[letter]) in teams,
    }[condition.goal]
    known = candidates(scenario, condition.side, condition.goal) if friends else []
    return sum(counts(name) for name in subjects(scenario, condition) if name in known)


def is_met(scenario: AnyScenario, condition: Condition, turn: int, fates: Fates, holders: Holders) -> bool:
    """At the end of a turn."""
    last = condition.turn or scenario.turns
    in_time = turn == last if condition.goal in (Goal.HOLD, Goal.SURVIVE) else turn <= (last or turn)
    needed = condition.count or len(subjects(scenario, condition))
    return in_time and 0 < needed <= achieved(scenario, condition, fates, holders)


def sentence(scenario: AnyScenario, condition: Condition) -> str:
    named, goal = condition.units or condition.objectives, condition.goal
    turn = condition.turn or scenario.turns
    if named:
        noun = "objective " if goal is Goal.HOLD and len(named) == 1 else ""
        what = (f"{condition.count} of " if condition.count else "") + noun + listed(named)
    else:
        everything = {Goal.HOLD: "the objectives", Goal.DESTROY: "the enemy's units"}.get(goal, "its units")
        what = f"{condition.count or 'all'} of {everything}"
    by, end = f" by turn {turn}" if turn else "", f"at the end of {f'turn {turn}' if turn else 'the game'}"
    achievements = {
        Goal.DESTROY: f"destroys {what}{by}",
        Goal.HOLD: f"holds {what} {end}",
        Goal.EXIT: f"gets {what} off by {condition.zone}{by}",
        Goal.SURVIVE: f"still has {what} {end}",
    }
    return f"{condition.side} wins if it {achievements[goal]}"
