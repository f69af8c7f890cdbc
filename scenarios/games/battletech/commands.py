"""What `defilade los`, `move` and `shot` say in BattleTech."""

from collections.abc import Sequence

from ...designs.machine import MoveMode
from ...game import Reply, argument, indented_reasons
from ...model.errors import ScenarioError
from ...model.reason import capital, counted
from . import questions
from .questions import QUESTIONS, Who, shot_json, unit_for
from .rules.arcs import Twist
from .rules.shots import Engagement
from .scenario import BattleTechScenario


def los(scenario: BattleTechScenario, start: Who, end: Who) -> Reply:
    answer = QUESTIONS["los"].ask(scenario, start, end)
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
    if to is None:
        if facing:
            raise ScenarioError("--facing needs a place to move to")
        return _reach(scenario, unit, mode or MoveMode.WALK, via)
    modes = [mode] if mode else [MoveMode.WALK, MoveMode.RUN, MoveMode.JUMP]
    refusals = []
    for tried in modes:
        answer = QUESTIONS["path"].ask(scenario, unit, to, mode=tried, facing=facing, via=via)
        name = MoveMode.read(tried)
        if answer["mp"] is not None:
            row = "  {step:<9}{at:>7} facing {facing:<3}{mp:>3} MP"
            steps = [row.format_map(step) for step in answer["steps"]]
            verdict = f"{capital(name)}: {answer['mp']} MP, which earns a target modifier of {answer['target_modifier']:+}."
            return answer | {"mode": name}, [verdict, *steps, *indented_reasons(answer)]
        refusals += [f"{capital(name)}: {reason}" for reason in answer["reasons"]]
    answer = {"mp": None, "steps": [], "reasons": refusals}
    return answer, ["Out of reach.", *indented_reasons(answer)]


def _reach(scenario: BattleTechScenario, unit: Who, mode: str, via: Sequence[str]) -> Reply:
    answer = QUESTIONS["reach"].ask(scenario, unit, mode=mode, via=via)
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
        shots = [questions.shot(scenario, unit, target, weapon, mount=mount, twist=twist)]
    elif mount:
        raise ScenarioError("--mount needs --weapon")
    else:
        engagement = Engagement(scenario, unit_for(scenario, unit), unit_for(scenario, target))
        twisted = argument("twist", Twist.read, twist)
        shots = [engagement.shot(own, twisted) for own in engagement.attacker.weapons]
        if not shots:
            raise ScenarioError(f"{engagement.attacker.name} has no weapons; name one with --weapon")
    answers, lines = [], []
    for fired in shots:
        name, answer = fired.weapon.name, shot_json(scenario, fired)
        answers.append({"weapon": name, "mount": fired.weapon.mount, **answer})
        lines += [f"{name} ({fired.weapon.placing}): {fired.verdict}.", *indented_reasons(answer)]
    return answers[0] if weapon else {"shots": answers}, lines


COMMANDS = {"los": los, "move": move, "shot": shot}
