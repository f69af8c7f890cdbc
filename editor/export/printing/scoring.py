"""How a playtest scores and ends, in words for the players."""

from collections.abc import Iterator

from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.model.plan import ZoneKind
from ....scenarios.model.reason import counted, listed
from ....scenarios.model.scenario import AnyScenario

_STRENGTH_ON_TABLES = (
    "A unit adds its whole strength if any of its bases is near enough. A pinned unit adds 1 at most."
)
_STRENGTH_ON_HEXES = "Each unit that is there counts as 1."


def scoring(scenario: AnyScenario) -> Iterator[tuple[str, str]]:
    """Each rule with its heading."""
    if not scenario.sides:
        return
    teams = {scenario.team(number) for number in range(len(scenario.sides))}
    who = "side" if len(teams) == len(scenario.sides) else "team"
    if scenario.objectives:
        strength = _STRENGTH_ON_TABLES if isinstance(scenario, WarpathScenario) else _STRENGTH_ON_HEXES
        held = f"An objective is held by the {who} with the greatest strength there, and by no one in a tie."
        yield "Holding", f"{held} {strength}"
        yield "Scoring", "At the end of every turn, each objective scores its points for whoever holds it."
    if ahead := [
        f"{side.name} starts with {counted(side.points, 'point')}" for side in scenario.sides if side.points
    ]:
        yield "At the start", f"{listed(ahead)}."
    yield "Winning", " ".join(_endings(scenario, who))


def _endings(scenario: AnyScenario, who: str) -> Iterator[str]:
    has_points = bool(scenario.objectives) or any(side.points for side in scenario.sides)
    if scenario.victory:
        yield (
            "Victory conditions are judged first, at the end of every turn. "
            "If opposed sides both meet one, the game is a draw."
        )
    yield f"A {who} wins when no enemy unit is left."
    if any(zone.kind is ZoneKind.EXIT for zone in scenario.zones):
        outcome = "the most points win" if has_points else "the game is a draw"
        yield f"But if any of the enemy left by an exit zone, {outcome}."
    if scenario.turns and has_points:
        yield f"Otherwise, after turn {scenario.turns} the most points win, and equal points are a draw."
    elif scenario.turns:
        yield f"Otherwise, after turn {scenario.turns} the game is a draw."
