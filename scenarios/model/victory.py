"""Conditions: whom they concern, and whether they are met."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from .mission import Condition, Goal, Scoring, When
from .plan import MAX_TURN
from .scenario import AnyScenario

DESTROYED = ""  # a unit's fate, where it is not the name of the zone that it left by
NO_LAST_TURN = MAX_TURN  # which no game reaches


@dataclass(frozen=True)
class Situation:
    """All that conditions ask of a game, at the end of a turn. Objectives go by letter, and sides by number."""

    turn: int
    fates: Mapping[str, str] = field(default_factory=dict)  # of the units that are gone
    holders: Mapping[str, int] = field(default_factory=dict)
    scanners: Mapping[str, Collection[int]] = field(default_factory=dict)
    carriers: Mapping[str, str] = field(default_factory=dict)  # units, by name
    demolished: Collection[str] = ()
    settled: Mapping[Condition, int] = field(default_factory=dict)  # what each had achieved at its turn
    occupants: Mapping[str, Collection[str]] = field(default_factory=dict)  # the units in each zone
    controllers: Mapping[str, int] = field(default_factory=dict)  # by zone
    is_over: bool = False  # so what waits for a later turn is judged now


def timed(scenario: AnyScenario, condition: Condition) -> Condition:
    """A victory condition with no turn of its own has the last."""
    return condition.replace(turn=condition.turn or scenario.turns or NO_LAST_TURN)


def simple_conditions(scenario: AnyScenario) -> list[Condition]:
    """Every single goal of the scenario, once each."""
    whole = [*(timed(scenario, each) for each in scenario.victory), *scenario.scoring, *scenario.events]
    return list(dict.fromkeys(part for each in whole for part in each.simple_parts()))


def team_of_side(scenario: AnyScenario, side: str) -> int | None:
    return next((scenario.team(n) for n, each in enumerate(scenario.sides) if each.name == side), None)


def candidates(scenario: AnyScenario, side: str, goal: Goal) -> list[str]:
    """The objectives, zones or units that a side's condition can name, and that it means when it names none."""
    if goal is Goal.CONTROL:
        return [zone.name for zone in scenario.zones]
    if goal.concerns_buildings:
        return [each.letter for each in scenario.objectives if scenario.has_building(each)]
    if goal.counts_objectives:
        return [each.letter for each in scenario.objectives]
    own = next((number for number, each in enumerate(scenario.sides) if each.name == side), None)
    if own is None:
        return []
    if goal is not Goal.DESTROY:
        return [unit.name for unit in scenario.sides[own].units]
    return [unit.name for other in scenario.opponents(own) for unit in scenario.sides[other].units]


def subjects(scenario: AnyScenario, condition: Condition) -> Sequence[str]:
    if condition.goal is Goal.CONTROL:
        return [condition.zone]
    return condition.units or condition.objectives or candidates(scenario, condition.side, condition.goal)


def counts(scenario: AnyScenario, condition: Condition, now: Situation, name: str) -> bool:
    """Whether one unit or objective counts towards a single goal, as things stand."""
    team = team_of_side(scenario, condition.side)
    match condition.goal:
        case Goal.DESTROY:
            return now.fates.get(name) == DESTROYED
        case Goal.EXIT:
            return now.fates.get(name) == condition.zone
        case Goal.SURVIVE:
            return now.fates.get(name) != DESTROYED
        case Goal.HOLD:
            return name in now.holders and scenario.team(now.holders[name]) == team
        case Goal.OCCUPY:
            return name in now.occupants.get(condition.zone, ())
        case Goal.CONTROL:
            return name in now.controllers and scenario.team(now.controllers[name]) == team
        case Goal.DEMOLISH:
            return name in now.demolished
        case Goal.PROTECT:
            return name not in now.demolished
        case Goal.SCAN:
            return any(scenario.team(side) == team for side in now.scanners.get(name, ()))
        case _:
            carrier = now.carriers.get(name, "")
            return now.fates.get(carrier) == condition.zone and scenario.team_of(carrier) == team


def counting(scenario: AnyScenario, condition: Condition, now: Situation) -> list[str]:
    """Those of a single goal's subjects that count, as things stand."""
    if team_of_side(scenario, condition.side) is None:
        return []
    known = set(candidates(scenario, condition.side, condition.goal))
    named = (name for name in subjects(scenario, condition) if name in known)
    return [name for name in named if counts(scenario, condition, now, name)]


def achieved(scenario: AnyScenario, condition: Condition, now: Situation) -> int:
    """How many of a single goal's subjects count: now, or at its turn if that is past."""
    if condition.turn and condition.turn < now.turn:
        return now.settled.get(Condition.of_side(condition.side, condition), 0)
    return len(counting(scenario, condition, now))


def worth_of(scenario: AnyScenario, units: Iterable[str]) -> int:
    """As they were when the game began. A unit that has no worth adds nothing."""
    return sum(scenario.unit(name).worth or 0 for name in set(units))


def is_met(scenario: AnyScenario, condition: Condition, now: Situation) -> bool:
    if condition.goal.joins:
        return sum(is_met(scenario, part, now) for part in condition.parts) >= condition.needed(
            len(condition.of)
        )
    is_early = condition.turn is not None and now.turn < condition.turn
    if condition.goal.can_be_undone and is_early and (condition.turn == NO_LAST_TURN or not now.is_over):
        return False
    return 0 < condition.needed(len(subjects(scenario, condition))) <= achieved(scenario, condition, now)


def points_for(scenario: AnyScenario, scoring: Scoring, now: Situation) -> int:
    if scoring.per_worth:
        return scoring.points * (worth_of(scenario, counting(scenario, scoring, now)) // scoring.per_worth)
    times = achieved(scenario, scoring, now) if scoring.each else is_met(scenario, scoring, now)
    return scoring.points * times


def errands(scenario: AnyScenario, team: int) -> Iterator[Condition]:
    """The single goals whose outcome a team can change with no enemy on the map."""
    for whole in (*(timed(scenario, each) for each in scenario.victory), *scenario.scoring):
        is_own = team_of_side(scenario, whole.side) == team
        goals = (Goal.EXIT, Goal.DEMOLISH, Goal.SCAN, Goal.CARRY) if is_own else (Goal.PROTECT,)
        if is_own and scenario.turns and isinstance(whole, Scoring) and whole.when is When.EACH_TURN:
            yield Condition(side=whole.side, goal=Goal.HOLD, turn=scenario.turns)  # it stays to the end
        yield from (part for part in whole.simple_parts() if part.goal in goals)


def has_errand(scenario: AnyScenario, team: int, now: Situation) -> bool:
    def is_open(errand: Condition) -> bool:
        if errand.goal is Goal.HOLD:
            return True
        done, named = achieved(scenario, errand, now), subjects(scenario, errand)
        if errand.goal is Goal.CARRY and all(now.carriers.get(letter) in now.fates for letter in named):
            return False  # each has been carried off, by one side or another
        return done > 0 if errand.goal is Goal.PROTECT else done < errand.needed(len(named))

    return any(now.turn < (each.turn or NO_LAST_TURN) and is_open(each) for each in errands(scenario, team))


def has_points(scenario: AnyScenario) -> bool:
    return bool(scenario.scoring) or any(each.points for each in (*scenario.objectives, *scenario.sides))


def result_name(scenario: AnyScenario, lead: int) -> str | None:
    """None for a draw, and empty for a win that has no name."""
    reached = [each for each in scenario.results if each.lead <= lead]
    if lead <= 0 or (scenario.results and not reached):
        return None
    return max(reached, key=lambda each: each.lead).name if reached else ""
