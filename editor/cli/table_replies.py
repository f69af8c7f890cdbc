"""Replies about a table: the answer for a program, and the same in lines for a person."""

from ...scenarios import ask
from ...scenarios.games.warpath.questions import Where, Who, unit_for
from ...scenarios.games.warpath.rules.assault import Assault
from ...scenarios.games.warpath.rules.battlefield import battlefield
from ...scenarios.games.warpath.rules.movement import MOVING, Mover
from ...scenarios.games.warpath.rules.shooting import Attack
from ...scenarios.games.warpath.scenario import WarpathScenario
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.lengths import inches
from ...scenarios.model.reason import capital, counted, sentences
from .shared import Reply, indented_reasons


def _place(point: list[float]) -> str:
    return f"[{point[0]:.2f}, {point[1]:.2f}]"


def _wear(damage: float, stripped: float) -> str:
    return f"{damage:.2f} damage, {stripped:.2f} resilience tokens stripped"


def _reaction(fire: Attack) -> str:
    if not fire.allowed:
        return "It is on overwatch, but has no shot."
    wear = f", with {_wear(fire.damage, fire.stripped)}" if fire.target.has("resilience") else ""
    return f"Overwatch fire first removes {fire.mean:.2f} bases on average{wear}."


def los(scenario: WarpathScenario, start: Who, end: Who) -> Reply:
    answer = ask(scenario, {"ask": "los", "from": start, "to": end})
    line = [f"  The line from {' to '.join(map(_place, answer['line']))} sees."] if answer["line"] else []
    return answer, [
        f"{capital(answer['sight'])}; {inches(answer['distance'])}.",
        *line,
        *indented_reasons(answer),
    ]


def move(scenario: WarpathScenario, unit: Who, to: Where | None) -> Reply:
    if to is None:
        mover = Mover(battlefield(scenario), unit_for(scenario, unit))
        areas = {token: round(mover.area(token).area, 1) for token in MOVING}
        lines = [
            f"{capital(token)} {inches(speed)}: {areas[token]:g} square inches in reach."
            for token, speed in zip(MOVING, mover.speed, strict=True)
        ]
        return {"speed": mover.speed, "area": areas}, lines
    if isinstance(to, str) and not any(mark in to for mark in ",;") and not to[:1].isdigit():
        assault = Assault(battlefield(scenario), unit_for(scenario, unit), scenario.unit(to))
        answer = {"assault": assault.reaches, "reasons": sentences(assault.reasons)}
        if reaction := assault.reaction:
            answer["reasons"].append(_reaction(reaction))
        verdict = f"A sprint {'reaches' if assault.reaches else 'does not reach'} it."
        return answer, ["No assault." if assault.target.hidden else verdict, *indented_reasons(answer)]
    answer = ask(scenario, {"ask": "path", "from": unit, "to": to})
    if answer["length"] is None:
        return answer, ["No way there.", *indented_reasons(answer)]
    verdict = f"{inches(answer['length'])}: {' or '.join(answer['tokens']) or 'out of reach'}."
    return answer, [verdict, f"  {' '.join(map(_place, answer['points']))}", *indented_reasons(answer)]


def shot(scenario: WarpathScenario, unit: Who, target: Who, weapon: str | None = None) -> Reply:
    shooter = unit_for(scenario, unit)
    if not weapon and not shooter.weapons:
        raise ScenarioError(f"{shooter.name} has no weapons")
    answers, lines = [], []
    for name in [weapon] if weapon else [own.name for own in shooter.weapons]:
        answer = {
            "weapon": name,
            **ask(scenario, {"ask": "shot", "from": unit, "to": target, "weapon": name}),
        }
        answers.append(answer)
        if answer["allowed"]:
            odds = f"{answer['mean']:.2f} bases removed on average, {answer['pin']:.0%} to pin"
            if unit_for(scenario, target).has("resilience"):
                odds = f"{_wear(answer['damage'], answer['stripped'])}, {odds}"
            lines.append(f"{name}: {counted(answer['dice'], 'die', 'dice')}, {odds}.")
            lines.append(
                "  " + "  ".join(f"{count}: {chance:.1%}" for count, chance in enumerate(answer["removed"]))
            )
        else:
            lines.append(f"{name}: no shot.")
        lines += indented_reasons(answer)
    return answers[0] if weapon else {"shots": answers}, lines
