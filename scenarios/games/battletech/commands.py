"""What `defilade los`, `move` and `shot` say of a BattleTech scenario."""

from collections.abc import Iterable, Mapping, Sequence

from ....geometry.hex.lattice import Hex
from ...designs.machine import MoveMode
from ...game import Reply, argument, indented_reasons
from ...maps.hex.places import read_hex
from ...model.errors import ScenarioError
from ...model.reason import capital, counted
from .answers import QUESTIONS, shot_json
from .questions import Who, engagement, los, shot, unit_for
from .rules.arcs import Twist, weapon_title
from .rules.sight import Sight
from .scenario import BattleTechScenario


def _on_paper(scenario: BattleTechScenario, hexes: Iterable[Hex]) -> list[str]:
    """Where the players find them, on a map of bought mapsheets."""
    hexmap = scenario.map
    rows = [
        f"  {hexmap.label(at)} is {hexmap.printed(at)}" for at in dict.fromkeys(hexes) if hexmap.printed(at)
    ]
    return ["On the mapsheets:", *rows] if rows else []


def _named_by(sight: Sight) -> list[Hex]:
    return [sight.attacker.at, sight.target.at, *(at for part in sight.parts for at in part.where)]


def los_command(scenario: BattleTechScenario, start: Who, end: Who) -> Reply:
    answer = QUESTIONS["los"].ask(scenario, start, end)
    verdict = "Blocked"
    if answer["visible"]:
        verdict = f"Visible, {answer['modifier']:+}"
        if answer["target_terrain"]:
            verdict += f", and {answer['target_terrain']:+} for the target's terrain"
    lines = [f"{verdict}; {counted(answer['distance'], 'hex', 'hexes')}.", *indented_reasons(answer)]
    return answer, lines + _on_paper(scenario, _named_by(los(scenario, start, end)))


def move_command(
    scenario: BattleTechScenario,
    unit: Who,
    to: Who | None,
    mode: str | None = None,
    facing: str | None = None,
    via: Sequence[str] = (),
    elevation: str | None = None,
    buildings: str | None = None,
) -> Reply:
    options = {"via": via, "end_elevation": elevation, "buildings": buildings}
    if to is None:
        if facing:
            raise ScenarioError("--facing needs a place to move to")
        return _reach_command(scenario, unit, mode or MoveMode.WALK, options)
    refusals = []
    for tried in [mode] if mode else unit_for(scenario, unit).modes or [MoveMode.WALK]:
        answer = QUESTIONS["path"].ask(scenario, unit, to, mode=tried, facing=facing, **options)
        name = MoveMode.read(tried)
        if answer["mp"] is not None:
            row = "  {step:<9}{at:>7} facing {facing:<3}{mp:>3} MP"
            steps = [row.format_map(step) for step in answer["steps"]]
            verdict = f"{capital(name)}: {answer['mp']} MP, which earns a target modifier of {answer['target_modifier']:+}."
            way = [unit_for(scenario, unit).at, *(read_hex(step["at"]) for step in answer["steps"])]
            lines = [verdict, *steps, *indented_reasons(answer), *_on_paper(scenario, way)]
            return answer | {"mode": name}, lines
        refusals += [f"{capital(name)}: {reason}" for reason in answer["reasons"]]
    answer = {"mp": None, "steps": [], "reasons": refusals}
    return answer, ["Out of reach.", *indented_reasons(answer)]


def _reach_command(
    scenario: BattleTechScenario, unit: Who, mode: str, options: Mapping[str, object]
) -> Reply:
    answer = QUESTIONS["reach"].ask(scenario, unit, mode=mode, **options)
    by_cost: dict[int, list[str]] = {}
    for label, costs in answer["costs"].items():
        by_cost.setdefault(min(mp for mp in costs if mp is not None), []).append(label)
    rows = [f"  {mp:>2} MP: {' '.join(labels)}" for mp, labels in sorted(by_cost.items())]
    verdict = f"{capital(MoveMode.read(mode))}: {counted(len(answer['costs']), 'hex', 'hexes')} in reach."
    return answer, [verdict, *rows, *indented_reasons(answer)]


def shot_command(
    scenario: BattleTechScenario,
    unit: Who,
    target: Who,
    weapon: str | None = None,
    mount: str | None = None,
    twist: str = Twist.NONE,
    spotter: Who | None = None,
    ammo: str | None = None,
) -> Reply:
    facing_off = engagement(scenario, unit, target, spotter)
    if weapon:
        shots = [shot(scenario, unit, target, weapon, mount=mount, twist=twist, spotter=spotter, ammo=ammo)]
    elif mount or ammo:
        raise ScenarioError(f"--{'mount' if mount else 'ammo'} needs --weapon")
    else:
        twisted = argument("twist", Twist.read, twist)
        shots = [facing_off.shot(own, twisted) for own in facing_off.attacker.weapons]
        if not shots:
            raise ScenarioError(f"{facing_off.attacker.name} has no weapons; name one with --weapon")
    answers, lines = [], []
    for fired in shots:
        answer = shot_json(scenario, fired)
        answers.append({"weapon": fired.weapon.name, "mount": fired.weapon.mount, **answer})
        lines += [
            f"{weapon_title(facing_off.attacker, fired.weapon)}: {fired.verdict}.",
            *indented_reasons(answer),
        ]
    if facing_off.attacker.cooling is not None:
        lines.append(facing_off.heat(fired for fired in shots if fired.chance).in_words)
    if scenario.map.has_other_numbers:
        lines += _on_paper(scenario, _named_by(Sight(scenario, facing_off.attacker, facing_off.target)))
    return answers[0] if weapon else {"shots": answers}, lines


COMMANDS = {"los": los_command, "move": move_command, "shot": shot_command}
