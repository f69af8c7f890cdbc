"""What `defilade los`, `move` and `shot` say in Warpath."""

from ...game import Reply, indented_reasons
from ...model.errors import ScenarioError
from ...model.lengths import inches
from ...model.reason import capital, counted, sentences
from .questions import QUESTIONS, Where, Who, unit_for
from .rules.assault import Assault
from .rules.battlefield import battlefield
from .rules.movement import MOVING, Mover
from .rules.shooting import Attack
from .scenario import WarpathScenario
from .unit import Keyword


def _place(point: list[float]) -> str:
    return f"[{point[0]:.2f}, {point[1]:.2f}]"


def _resilience(damage: float, stripped: float) -> str:
    return f"{damage:.2f} damage, {stripped:.2f} resilience tokens stripped"


def _reaction(fire: Attack) -> str:
    if not fire.allowed:
        return "It is on overwatch, but has no shot."
    wear = f", with {_resilience(fire.damage, fire.stripped)}" if fire.target.has(Keyword.RESILIENCE) else ""
    return f"Overwatch fire first removes {fire.mean:.2f} bases on average{wear}."


def los(scenario: WarpathScenario, start: Who, end: Who) -> Reply:
    answer = QUESTIONS["los"].ask(scenario, start, end)
    line = [f"  The line from {' to '.join(map(_place, answer['line']))} sees."] if answer["line"] else []
    verdict = f"{capital(answer['sight'])}; {inches(answer['distance'])}."
    return answer, [verdict, *line, *indented_reasons(answer)]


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
    answer = QUESTIONS["path"].ask(scenario, unit, to)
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
        answer = {"weapon": name, **QUESTIONS["shot"].ask(scenario, unit, target, name)}
        answers.append(answer)
        if answer["allowed"]:
            odds = f"{answer['mean']:.2f} bases removed on average, {answer['pin']:.0%} to pin"
            if unit_for(scenario, target).has(Keyword.RESILIENCE):
                odds = f"{_resilience(answer['damage'], answer['stripped'])}, {odds}"
            lines.append(f"{name}: {counted(answer['dice'], 'die', 'dice')}, {odds}.")
            lines.append("".join(f"  {n}: {chance:.1%}" for n, chance in enumerate(answer["removed"])))
        else:
            lines.append(f"{name}: no shot.")
        lines += indented_reasons(answer)
    return answers[0] if weapon else {"shots": answers}, lines


COMMANDS = {"los": los, "move": move, "shot": shot}
