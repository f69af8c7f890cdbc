"""Replies about a hex map: the answer for a program, and the same in lines for a person."""

from collections.abc import Sequence
from typing import Any

from ...scenarios import ask
from ...scenarios.game import argument
from ...scenarios.games.battletech import questions as hexes
from ...scenarios.games.battletech.answers import shot_answer
from ...scenarios.games.battletech.questions import Who
from ...scenarios.games.battletech.rules.arcs import Twist
from ...scenarios.games.battletech.rules.shots import Engagement
from ...scenarios.games.battletech.scenario import BattleTechScenario
from ...scenarios.games.battletech.unit import MoveMode
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.reason import capital, counted
from .shared import Reply, indented_reasons


def los(scenario: BattleTechScenario, start: Who, end: Who) -> Reply:
    answer = ask(scenario, {"ask": "los", "from": start, "to": end})
    verdict = "Blocked"
    if answer["visible"]:
        verdict = f"Visible, {answer['modifier']:+}"
        if answer["target_terrain"]:
            verdict += f", and {answer['target_terrain']:+} for the target's terrain"
    return answer, [f"{verdict}; {counted(answer['distance'], 'hex', 'hexes')}.", *indented_reasons(answer)]


def move(
    scenario: BattleTechScenario,
    unit: Who,
    to: Who | None,
    mode: str | None = None,
    facing: str | None = None,
    via: Sequence[str] = (),
) -> Reply:
    options = {"via": via, "facing": facing} if facing else {"via": via}
    if to is None:
        return _reach(scenario, unit, mode or MoveMode.WALK, options)
    modes = [mode] if mode else [MoveMode.WALK, MoveMode.RUN, MoveMode.JUMP]
    refusals = []
    for tried in modes:
        answer = ask(scenario, {"ask": "path", "from": unit, "to": to, "mode": tried, **options})
        name = MoveMode.read(tried)
        if answer["mp"] is not None:
            steps = [
                f"  {s['step']:<9}{s['at']:>7} facing {s['facing']:<3}{s['mp']:>3} MP"
                for s in answer["steps"]
            ]
            verdict = f"{capital(name)}: {answer['mp']} MP, which earns a target modifier of {answer['target_modifier']:+}."
            return answer | {"mode": name}, [verdict, *steps, *indented_reasons(answer)]
        refusals += [f"{capital(name)}: {reason}" for reason in answer["reasons"]]
    answer = {"mp": None, "steps": [], "reasons": refusals}
    return answer, ["Out of reach.", *indented_reasons(answer)]


def _reach(scenario: BattleTechScenario, unit: Who, mode: str, options: dict[str, Any]) -> Reply:
    answer = ask(scenario, {"ask": "reach", "from": unit, "mode": mode, **options})
    by_cost: dict[int, list[str]] = {}
    for label, costs in answer["costs"].items():
        by_cost.setdefault(min(mp for mp in costs if mp is not None), []).append(label)
    rows = [f"  {mp:>2} MP: {' '.join(labels)}" for mp, labels in sorted(by_cost.items())]
    verdict = f"{capital(MoveMode.read(mode))}: {counted(len(answer['costs']), 'hex', 'hexes')} in reach."
    return answer, [verdict, *rows, *indented_reasons(answer)]


def shot(
    scenario: BattleTechScenario,
    unit: Who,
    target: Who,
    weapon: str | None = None,
    mount: str | None = None,
    twist: str = Twist.NONE,
) -> Reply:
    if weapon:
        shots = [hexes.shot(scenario, unit, target, weapon, mount=mount, twist=twist)]
    elif mount:
        raise ScenarioError("--mount needs --weapon")
    else:
        engagement = Engagement(scenario, hexes.unit_for(scenario, unit), hexes.unit_for(scenario, target))
        twisted = argument("twist", Twist.read, twist)
        shots = [engagement.shot(own, twisted) for own in engagement.attacker.weapons]
        if not shots:
            raise ScenarioError(f"{engagement.attacker.name} has no weapons; name one with --weapon")
    answers, lines = [], []
    for fired in shots:
        answers.append({"weapon": fired.weapon.name, "mount": fired.weapon.mount, **shot_answer(fired)})
        lines += [
            f"{fired.weapon.name} ({fired.weapon.placing}): {fired.verdict}.",
            *indented_reasons(answers[-1]),
        ]
    return answers[0] if weapon else {"shots": answers}, lines
