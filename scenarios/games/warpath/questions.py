"""The questions that Warpath answers, with typed results, as JSON data, and in the words of the commands."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...analysis.table_survey import Exposure
from ...game import Answer, Question, Reply, argument, flag, indented_reasons
from ...maps.table.asking import Where, Who, length_of, place_text, sight_lines, spot_of, unit_for
from ...maps.table.grid_json import grid_json
from ...model.errors import ScenarioError, suggestion
from ...model.lengths import inches
from ...model.reason import Reason, capital, counted, percent, sentences
from ...model.value import normalise, validate
from .analysis import aim as aims
from .analysis import exposure as exposures
from .analysis import positions as ranking
from .analysis import threat as threats
from .rules import dice
from .rules.assault import Assault
from .rules.battlefield import battlefield
from .rules.blast import Blast, blast_at
from .rules.marching import is_enemy
from .rules.movement import MOVING, Mover, Route, route_anywhere
from .rules.shooting import Attack
from .rules.sight import Sight, Sights
from .scenario import WarpathScenario
from .unit import Fire, Keyword, Token, UnitType, WarpathUnit, WarpathWeapon
from .unplayed import not_played, not_played_of_all

Which = str | Mapping[str, object]  # a weapon's name, or its keys


def weapon_of(unit: WarpathUnit, weapon: Which) -> WarpathWeapon:
    if isinstance(weapon, Mapping):
        return validate(WarpathWeapon, weapon)
    for own in unit.weapons:
        if normalise(own.name) == normalise(weapon):
            return own
    advice = suggestion(str(weapon), (own.name for own in unit.weapons))
    raise ScenarioError(f"{unit.name} has no weapon '{weapon}'; {advice}")


def los(scenario: WarpathScenario, attacker: Who, target: Who) -> Sight:
    unit, enemy = unit_for(scenario, attacker), unit_for(scenario, target)
    sight = Sights.between(battlefield(scenario), unit, enemy).verdict
    return sight._replace(reasons=[*sight.reasons, *not_played(unit), *not_played(enemy)])


def path(scenario: WarpathScenario, unit: Who, to: Where) -> Route:
    """For the unit's first base."""
    mover = unit_for(scenario, unit)
    route = route_anywhere(battlefield(scenario), mover, spot_of(to))
    return replace(route, reasons=[*route.reasons, *not_played(mover)])


def _holding(scenario: WarpathScenario, *units: WarpathUnit) -> WarpathScenario:
    """With a side of its own for each unit that was only described."""
    for unit in units:
        if scenario.find(unit.name) is None:
            scenario = scenario.plus_side("Side").plus_unit(len(scenario.sides), unit)
    return scenario


class Shot(NamedTuple):
    allowed: bool
    firing_bases: int
    dice: int
    cover: bool
    removed: list[float]  # the chance of 0, 1, 2... bases
    mean: float
    pin: float
    reasons: list[Reason]
    damage: float = 0  # the mean after saves, and before resilience
    stripped: float = 0  # the mean of the resilience tokens that it costs the target


def shot(scenario: WarpathScenario, attacker: Who, target: Who, weapon: Which) -> Shot:
    """A blast weapon is aimed at the target's middlemost base."""
    unit, enemy = unit_for(scenario, attacker), unit_for(scenario, target)
    fired = weapon_of(unit, weapon)
    if unit is enemy:
        raise ScenarioError(f"{unit.name} cannot shoot at itself")
    found = _shot(scenario, unit, enemy, fired)
    return found._replace(reasons=[*found.reasons, *not_played(unit, [fired]), *not_played(enemy)])


def _shot(scenario: WarpathScenario, unit: WarpathUnit, enemy: WarpathUnit, fired: WarpathWeapon) -> Shot:
    if not fired.has(Keyword.BLAST):
        attack = Attack(Sights.between(battlefield(scenario), unit, enemy), [fired])
        return Shot(*(getattr(attack, name) for name in Shot._fields))
    aimed = blast_at(battlefield(_holding(scenario, enemy)), unit, fired, enemy)
    hit = next((each for each in aimed.losses if each.unit is enemy), None)
    if hit is None:
        return Shot(False, 0, 0, False, dice.NO_DAMAGE.tolist(), 0, 0, aimed.workings)
    odds, reasons = (hit.chances.tolist(), hit.removed, hit.pin), [*aimed.workings, *hit.reasons]
    return Shot(True, len(aimed.firing), hit.dice, hit.cover, *odds, reasons, hit.damage, hit.stripped)


class AssaultLosses(NamedTuple):
    """Of one of the two units."""

    dice: int  # that it strikes with, before any casualties
    removed: list[float]  # the chance that it loses 0, 1, 2... bases in all
    mean: float
    pin: float  # the chance that it is left pinned, with at least one base
    destroyed: float
    stripped: float  # the mean of the resilience tokens that it spends


class AssaultResult(NamedTuple):
    """The figures are None where there are no odds."""

    allowed: bool
    reasons: list[Reason]
    win: float | None = None
    draw: float | None = None
    lose: float | None = None
    stopped: float | None = None  # the part of `lose` in which overwatch fire leaves no base in contact
    attacker: AssaultLosses | None = None
    target: AssaultLosses | None = None


def assault(scenario: WarpathScenario, attacker: Who, target: Who) -> AssaultResult:
    """The attacker is given a sprint token. Units that are in contact already fight where they stand."""
    unit, enemy = unit_for(scenario, attacker).replace(token=Token.SPRINT), unit_for(scenario, target)
    if unit.name == enemy.name:
        raise ScenarioError(f"{unit.name} cannot assault itself")
    scenario = _holding(scenario, unit, enemy).with_unit(unit.name, unit)
    planned, unplayed = Assault(battlefield(scenario), unit, enemy), not_played_of_all([unit, enemy])
    if not is_enemy(scenario, unit.name, enemy.name):
        return AssaultResult(False, [Reason(f"{enemy.name} is not an enemy on the table"), *unplayed])
    if not (planned.reaches or planned.is_joined):
        return AssaultResult(False, [*planned.reasons, *unplayed])
    reasons = [*planned.reasons, *planned.odds_reasons, *unplayed]
    if (odds := planned.odds) is None:
        return AssaultResult(True, reasons)
    fighters = odds.attacker, odds.target
    own, theirs = (AssaultLosses(*(getattr(each, key) for key in AssaultLosses._fields)) for each in fighters)
    return AssaultResult(True, reasons, odds.win, odds.draw, odds.lose, odds.stopped, own, theirs)


def _blast_weapon(unit: WarpathUnit, weapon: Which) -> WarpathWeapon:
    if not (fired := weapon_of(unit, weapon)).has(Keyword.BLAST):
        raise ScenarioError(f"{fired.name} has no 'blast' keyword; ask for a 'shot' instead")
    return fired


def _fire(given: Fire | str | None) -> Fire | None:
    return None if given is None else argument("fire", Fire.read, given)


def blast(
    scenario: WarpathScenario, attacker: Who, weapon: Which, at: Where, *, fire: Fire | str | None = None
) -> Blast:
    """By default the fire is direct, unless it has to be indirect."""
    unit, field, point = unit_for(scenario, attacker), battlefield(scenario), spot_of(at)
    return Blast(field, unit, _blast_weapon(unit, weapon), point, _fire(fire))


def exposure(
    scenario: WarpathScenario,
    *,
    range: float | str | None = None,
    zone: str | None = None,
    type: UnitType | str = UnitType.INFANTRY,
) -> Exposure:
    radius = math.inf if range is None else length_of("range", range)
    watching = scenario.map.region(scenario.zone_named(zone)) if zone else None
    return exposures.exposure(scenario, radius, watching, argument("type", UnitType.read, type))


def threat(scenario: WarpathScenario, side: str) -> threats.Threat:
    units = scenario.present_of(side)
    if not units and not all(unit.is_placed for unit in scenario.sides[scenario.side_named(side)].units):
        raise ScenarioError(f"{side} has no unit on the table; deploy its units first")
    return threats.threat(scenario, units)


def positions(
    scenario: WarpathScenario, unit: Who, target: Who, *, all_enemies: bool = False
) -> list[ranking.Position]:
    mover, enemy = unit_for(scenario, unit), unit_for(scenario, target)
    if mover.name == enemy.name:
        raise ScenarioError(f"{mover.name} cannot be its own target")
    return ranking.positions(_holding(scenario, mover, enemy), mover, enemy, flag("all_enemies", all_enemies))


def aim(
    scenario: WarpathScenario, attacker: Who, weapon: Which, *, fire: Fire | str | None = None
) -> aims.Aims:
    """By default the fire is as `blast` chooses it at each point. The unit gets the token that it needs."""
    unit = unit_for(scenario, attacker)
    return aims.best_aim(scenario, unit, _blast_weapon(unit, weapon), _fire(fire or None))


def _fields(names: str) -> Callable[[WarpathScenario, Sight | Route | Shot | Blast], Answer]:
    """Gives the fields of a result that have these names, and its reasons."""
    keys = names.split()
    return lambda _, found: {key: getattr(found, key) for key in keys} | {"reasons": sentences(found.reasons)}


def _assault_json(_: WarpathScenario, found: AssaultResult) -> Answer:
    units = {"attacker": found.attacker, "target": found.target}
    losses = {key: each and each._asdict() for key, each in units.items()}
    return found._asdict() | losses | {"reasons": sentences(found.reasons)}


def _threat_json(_: WarpathScenario, found: threats.Threat) -> Answer:
    answer = grid_json(found.grid, hits=found.hits, overwatch=found.overwatch)
    return answer | {
        "assault": found.grid.inside(found.assault).T.tolist(),
        "reasons": sentences(found.reasons),
    }


def _positions_json(_: WarpathScenario, found: list[ranking.Position]) -> Answer:
    keys = "at", "token", "dealt", "taken"
    places = [{key: getattr(p, key) for key in keys} | {"bases": p.unit.bases} for p in found]
    return {"positions": places, "reasons": sentences(found[0].reasons if found else ())}


def _aim_json(_: WarpathScenario, found: aims.Aims) -> Answer:
    answer = grid_json(found.grid, enemies=found.enemies, friends=found.friends)
    return {"best": found.best and found.best._asdict(), **answer, "reasons": sentences(found.reasons)}


QUESTIONS: dict[str, Question] = {
    "los": Question(los, _fields("sight distance line")),
    "path": Question(path, _fields("length points tokens")),
    "shot": Question(shot, _fields("allowed firing_bases dice cover removed mean pin damage stripped")),
    "blast": Question(
        blast, _fields("allowed fire covered expected_covered removed friendly_fire templates samples")
    ),
    "assault": Question(assault, _assault_json),
    "exposure": Question(exposure, lambda _, found: grid_json(found.grid, share=found.share)),
    "threat": Question(threat, _threat_json),
    "positions": Question(positions, _positions_json),
    "aim": Question(aim, _aim_json),
}


def _resilience(damage: float, stripped: float) -> str:
    return f"{damage:.2f} damage, {stripped:.2f} resilience tokens stripped"


def _reaction(fire: Attack) -> str:
    if not fire.allowed:
        return "It is on overwatch, but has no shot."
    wear = f", with {_resilience(fire.damage, fire.stripped)}" if fire.target.has(Keyword.RESILIENCE) else ""
    return f"Overwatch fire first removes {fire.mean:.2f} bases on average{wear}."


def los_command(scenario: WarpathScenario, start: Who, end: Who) -> Reply:
    answer = QUESTIONS["los"].ask(scenario, start, end)
    return answer, sight_lines(answer)


def _chances(removed: Sequence[float]) -> str:
    return "".join(f"  {count}: {chance:.1%}" for count, chance in enumerate(removed))


def _assault_command(scenario: WarpathScenario, unit: WarpathUnit, target: WarpathUnit) -> Reply:
    planned = Assault(battlefield(scenario), unit, target)
    odds = QUESTIONS["assault"].ask(scenario, unit, target)
    if not odds["allowed"]:
        answer = {"assault": False, "reasons": odds["reasons"], "odds": odds}
        return answer, ["No assault.", *indented_reasons(answer)]
    answer = {"assault": True, "reasons": sentences(planned.reasons), "odds": odds}
    if reaction := planned.reaction:
        answer["reasons"].append(_reaction(reaction))
    verdict = "They fight where they stand." if planned.is_joined else "A sprint reaches it."
    lines = [verdict, *indented_reasons(answer)]
    if odds["win"] is not None:
        win, draw, lose = (percent(odds[key]) for key in ("win", "draw", "lose"))
        lines.append(f"{win} to win, {draw} to draw, {lose} to lose.")
        for name, losses in ((target.name, odds["target"]), (unit.name, odds["attacker"])):
            pin = f"{percent(losses['pin'])} to end pinned"
            lines += [
                f"{name} loses {losses['mean']:.2f} bases on average, {pin}.",
                _chances(losses["removed"]),
            ]
    return answer, [*lines, *(line for line in indented_reasons(odds) if line not in lines)]


def move_command(scenario: WarpathScenario, unit: Who, to: Where | None) -> Reply:
    if to is None:
        mover = Mover(battlefield(scenario), unit_for(scenario, unit))
        areas = {token: round(mover.area(token).area, 1) for token in MOVING}
        lines = [
            f"{capital(token)} {inches(speed)}: {areas[token]:g} square inches in reach."
            for token, speed in zip(MOVING, mover.speed, strict=True)
        ]
        answer = {"speed": mover.speed, "area": areas, "reasons": sentences(not_played(mover.unit))}
        return answer, [*lines, *indented_reasons(answer)]
    if isinstance(to, str) and not any(mark in to for mark in ",;") and not to[:1].isdigit():
        return _assault_command(scenario, unit_for(scenario, unit), unit_for(scenario, scenario.unit(to)))
    answer = QUESTIONS["path"].ask(scenario, unit, to)
    if answer["length"] is None:
        return answer, ["No way there.", *indented_reasons(answer)]
    verdict = f"{inches(answer['length'])}: {' or '.join(answer['tokens']) or 'out of reach'}."
    return answer, [verdict, f"  {' '.join(map(place_text, answer['points']))}", *indented_reasons(answer)]


def shot_command(scenario: WarpathScenario, unit: Who, target: Who, weapon: str | None = None) -> Reply:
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
            lines.append(_chances(answer["removed"]))
        else:
            lines.append(f"{name}: no shot.")
        lines += indented_reasons(answer)
    return answers[0] if weapon else {"shots": answers}, lines


# What `defilade los`, `move` and `shot` say.
COMMANDS = {"los": los_command, "move": move_command, "shot": shot_command}
