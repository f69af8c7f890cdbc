"""A mission read back in words. No sentence has its full stop."""

from collections.abc import Iterator
from itertools import pairwise

from .mission import Condition, Event, Goal, Result, Scoring, When
from .reason import counted, listed
from .scenario import AnyScenario
from .victory import NO_LAST_TURN, has_points, timed

SCORING, RESULTS = "Scoring", "Results"

# What goes before and after the things that a goal counts.
_VERBS = {
    Goal.DESTROY: ("destroys", ""),
    Goal.HOLD: ("holds", ""),
    Goal.EXIT: ("gets", " off by {zone}"),
    Goal.SURVIVE: ("still has", ""),
    Goal.DEMOLISH: ("destroys", ""),
    Goal.PROTECT: ("keeps", " standing"),
    Goal.SCAN: ("scans", ""),
    Goal.CARRY: ("carries", " off by {zone}"),
    Goal.OCCUPY: ("has", " in {zone}"),
    Goal.CONTROL: ("controls", ""),
}
# A deed scores again in every later turn, so a rule for each turn says it in these words.
_HAS_DONE = {
    Goal.DESTROY: "has destroyed",
    Goal.EXIT: "has got",
    Goal.DEMOLISH: "has destroyed",
    Goal.SCAN: "has scanned",
    Goal.CARRY: "has carried",
}


def _verb(goal: Goal, so_far: bool) -> str:
    return _HAS_DONE[goal] if so_far and not goal.can_be_undone else _VERBS[goal][0]


def _group(condition: Condition) -> tuple[str, str]:
    """The things that it counts, however many it needs; and the words for each of them."""
    goal, named = condition.goal, condition.units or condition.objectives
    if goal is Goal.CONTROL:
        return condition.zone, condition.zone
    if not named:
        if goal.counts_objectives:
            noun = "marked building" if goal.concerns_buildings else "objective"
            return f"the {noun}s", f"each {noun}"
        return (
            ("the enemy's units", "each enemy unit") if goal is Goal.DESTROY else ("its units", "each unit")
        )
    group = listed(named)
    if goal.concerns_buildings:
        group = f"the {'buildings' if named[1:] else 'building'} at {group}"
    elif goal.counts_objectives and not named[1:]:
        group = f"objective {group}"
    return group, f"each of {group}"


def _ending(condition: Condition) -> str:
    """The zone and the turn."""
    goal, turn = condition.goal, condition.turn
    where = _VERBS[goal][1].format(zone=condition.zone)
    if turn is None or (turn == NO_LAST_TURN and not goal.can_be_undone):
        return where
    if not goal.can_be_undone:
        return f"{where} by turn {turn}"
    end = "the game" if turn == NO_LAST_TURN else f"turn {turn}"
    return f"{where} {'until' if goal is Goal.PROTECT else 'at'} the end of {end}"


def achievement(condition: Condition, so_far: bool = False) -> str:
    """Such as "holds objective A at the end of turn 6"."""
    if not condition.goal.joins:
        is_named = condition.units or condition.objectives or condition.goal is Goal.CONTROL
        count = condition.count or (None if is_named else "all")
        group, _ = _group(condition)
        what = f"{count} of {group}" if count else group
        return f"{_verb(condition.goal, so_far)} {what}{_ending(condition)}"
    parts = [
        f"({achievement(part, so_far)})" if part.of else achievement(part, so_far) for part in condition.parts
    ]
    if condition.count not in (None, 1):
        return f"does {condition.count} of these: {'; '.join(parts)}"
    return (", and " if condition.goal is Goal.ALL else ", or ").join(parts)


def worth_in_words(scenario: AnyScenario, worth: int) -> str:
    return f"{worth:,} {scenario.UNIT.WORTH or 'points'}"


def achievement_by_worth(scenario: AnyScenario, scoring: Scoring, worth: int) -> str:
    """Such as "has destroyed units worth 350 points"."""
    return f"{_verb(scoring.goal, True)} units worth {worth_in_words(scenario, worth)}{_ending(scoring)}"


def _scores(scenario: AnyScenario, scoring: Scoring) -> str:
    scores = f"{scoring.side} scores {counted(scoring.points, 'point')}"
    so_far = scoring.when is When.EACH_TURN
    when = "Each turn" if so_far else "At the end"
    is_single = len(scoring.units or scoring.objectives) == 1 or scoring.goal is Goal.CONTROL
    if not scoring.per_worth and (is_single or not scoring.each):
        return f"{when}, {scores} if it {achievement(scoring, so_far)}"
    (group, each), done = _group(scoring), f"that it {_verb(scoring.goal, so_far)}{_ending(scoring)}"
    if scoring.per_worth == 1:
        times = f"{scoring.points} times " if scoring.points > 1 else ""
        return f"{when}, {scoring.side} scores {times}the value of {each} {done}"
    if scoring.per_worth:
        return (
            f"{when}, {scores} for every full {worth_in_words(scenario, scoring.per_worth)} of {group} {done}"
        )
    return f"{when}, {scores} for {each} {done}"


def effects(event: Event) -> str:
    happenings = []
    if event.arrive:
        happenings.append(
            f"{listed(event.arrive)} {'arrive' if event.arrive[1:] else 'arrives'} in the next turn"
        )
    if event.withdraw:
        happenings.append(f"{listed(event.withdraw)} must withdraw within {counted(event.within, 'turn')}")
    return ", and ".join(happenings)


def sentence(scenario: AnyScenario, item: Condition | Result) -> str:
    match item:
        case Result():
            return f"{item.name}: a lead of {counted(item.lead, 'point')} or more"
        case Scoring():
            return _scores(scenario, item)
        case Event():
            return f"When {item.side} {achievement(item)}, {effects(item)}"
        case _:
            return f"{item.side} wins if it {achievement(timed(scenario, item))}"


def _results(scenario: AnyScenario) -> Iterator[str]:
    results = sorted(scenario.results, key=lambda each: each.lead)
    if results and results[0].lead > 1:
        yield f"Draw: a lead of less than {counted(results[0].lead, 'point')}"
    for result, better in pairwise(results):
        most = better.lead - 1
        lead = f"{result.lead} to {most} points" if most > result.lead else counted(result.lead, "point")
        yield f"{result.name}: a lead of {lead}"
    yield from (sentence(scenario, best) for best in results[-1:])


def _scoring(scenario: AnyScenario) -> Iterator[str]:
    """A rule that every side has once is given once, for them all."""
    rules, names = scenario.scoring, [side.name for side in scenario.sides]
    for rule in rules:
        if (
            len(names) < 2
            or rule.side not in names
            or any(rules.count(rule.replace(side=n)) != 1 for n in names)
        ):
            yield sentence(scenario, rule)
        elif rule.side == names[0]:
            yield sentence(scenario, rule.replace(side="each side"))


def mission_in_words(scenario: AnyScenario) -> dict[str, list[str]]:
    """The sentences under their headings. No heading is empty."""
    held = [
        f"Each turn, whoever holds objective {each.title} scores {counted(each.points, 'point')}"
        for each in scenario.objectives
        if each.points
    ]
    starts = [f"{s.name} starts with {counted(s.points, 'point')}" for s in scenario.sides if s.points]
    sections = {
        "Victory conditions": [sentence(scenario, each) for each in scenario.victory],
        SCORING: [*starts, *held, *_scoring(scenario)],
        RESULTS: list(_results(scenario)) if has_points(scenario) else [],
        "Events": [sentence(scenario, each) for each in scenario.events],
    }
    return {heading: lines for heading, lines in sections.items() if lines}


def mission_rules(scenario: AnyScenario) -> dict[str, str]:
    """What the players need to know of the goals and events that this scenario uses, by heading."""
    goals = {part.goal for each in scenario.all_conditions() for part in each.simple_parts()}
    rules = {}
    if goals & {Goal.DEMOLISH, Goal.PROTECT}:
        rules["Buildings"] = (
            "An objective marks its building, which is destroyed when that hex has collapsed, whoever brought it down"
        )
    if Goal.SCAN in goals:
        rules["Scanning"] = "A side scans an objective by ending a turn with a unit within its radius"
    if Goal.CARRY in goals:
        rules["Carrying"] = (
            "At the start of the game or the end of a turn, a unit on the ground may pick up one objective that "
            "its side holds. The objective moves with it, and stays where it is if the unit is destroyed"
        )
    if any(goal.is_in_a_zone for goal in goals):
        rules["Zones"] = "A unit is in a zone if each of its bases is at least partly in it"
    if Goal.CONTROL in goals:
        rules["Control"] = (
            "A zone is controlled by the team with the greatest strength in it, and by no one in a tie"
        )
    if any(each.per_worth for each in scenario.scoring):
        rules["Value"] = (
            "A unit counts for all that it cost, however damaged it is, "
            "and scores as a kill only when all of it is destroyed"
        )
    if any(event.withdraw for event in scenario.events):
        rules["Withdrawing"] = (
            "A side that must withdraw can no longer hold, scan or pick up anything, and gets no more "
            "reinforcements. Its units leave by its exit zones, and any that are not gone in time count as destroyed"
        )
    return rules
