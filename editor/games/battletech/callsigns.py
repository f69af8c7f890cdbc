"""Tells apart units whose counters have the same letters, on screen and on paper alike."""

from collections import Counter

from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.cache import by_identity


@by_identity
def repeats(scenario: BattleTechScenario) -> dict[str, int]:
    """By name, the numbers of the second and later units with the same letters.

    Hidden units count last, and within their side, so that every copy agrees and no number gives one away.
    """
    numbers, in_the_open = dict[str, int](), Counter[str]()

    def count(units: list[BattleTechUnit], seen: Counter[str]) -> None:
        for unit in units:
            seen[unit.callsign] += 1
            numbers[unit.name] = seen[unit.callsign]

    count([unit for unit in scenario.units() if not unit.hidden], in_the_open)
    for side in scenario.sides:
        count([unit for unit in side.units if unit.hidden], in_the_open.copy())
    return {name: number for name, number in numbers.items() if number > 1}


def callsign(scenario: BattleTechScenario, unit: BattleTechUnit) -> str:
    return f"{unit.callsign} {repeats(scenario).get(unit.name, '')}".rstrip()
