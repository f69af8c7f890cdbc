"""The questions that BattleTech answers, with typed results, as JSON data, and in the words of the commands."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict

from ....geometry.hex.lattice import Facing, Hex
from ....geometry.hex.lines import crossed
from ...designs.machine import MoveMode
from ...designs.unit_types import STANDING_MECH, UnitKind
from ...designs.weapon_table import weapon_types
from ...designs.weapons import Mount, Weapon
from ...game import Answer, Question, Reply, argument, flag, indented_reasons
from ...maps.hex.places import read_facing, read_hex
from ...model.errors import ScenarioError, suggestion
from ...model.reason import Reason, capital, counted, sentences
from ...model.scalars import read_whole
from ...model.value import normalise, validate
from .analysis import exposure as exposures
from .analysis import positions as ranking
from .analysis import threat as threats
from .rules import arcs as arc_rules
from .rules import movement, sight
from .rules.arcs import Arcs, Twist
from .rules.reach import Reach, Route
from .rules.shots import Engagement, Shot, best
from .rules.sight import Sight, Viewshed
from .rules.stance import terrain_under
from .scenario import BattleTechScenario
from .unit import BattleTechUnit

# A unit's name, a hex (meaning a standing 'Mech), or the keys of a unit that is not in the scenario.
Who = str | Hex | BattleTechUnit | Mapping[str, object]


def unit_for(scenario: BattleTechScenario, who: Who) -> BattleTechUnit:
    if isinstance(who, BattleTechUnit):
        unit = who
    elif isinstance(who, str) and (scenario.find(who) or not re.fullmatch(r"[\d\s,]+", who)):
        unit = scenario.unit(who)
    else:
        unit = validate(BattleTechUnit, who if isinstance(who, Mapping) else {"at": who})
        # It must not be taken for the scenario's own unit of the same design.
        unit = unit.replace(name=scenario.free_name(f"The unit in {scenario.map.label(unit.at)}"))
    if not unit.is_placed:
        raise ScenarioError("the unit is not on the map; give it a hex under 'at'")
    terrain_under(scenario.map, unit.at)
    return unit


def _hexes(scenario: BattleTechScenario, name: str, places: Iterable[Who]) -> list[Hex]:
    if isinstance(places, str | Mapping) or not isinstance(places, Iterable):
        raise ScenarioError(f"{name}: expected a list of hexes")
    hexes = [argument(name, read_hex, place) for place in places]
    for at in hexes:
        terrain_under(scenario.map, at)
    return hexes


def _radius(given: object) -> int:
    if (radius := argument("range", read_whole, given)) < 0:
        raise ScenarioError(f"range: should be at least 0, not {radius}")
    return radius


def line(scenario: BattleTechScenario, start: Who, end: Who) -> list[Hex]:
    """The hexes that a line touches, in order: its ends, and both sides of a divided line."""
    hexes = crossed(unit_for(scenario, start).at, unit_for(scenario, end).at)
    return [at for at in hexes if at in scenario.map]


def los(scenario: BattleTechScenario, attacker: Who, target: Who) -> Sight:
    return Sight(scenario, unit_for(scenario, attacker), unit_for(scenario, target))


def viewshed(
    scenario: BattleTechScenario, unit: Who, *, kind: UnitKind | str = STANDING_MECH, range: int = 60
) -> Viewshed:
    """What a unit sees of a `kind` of target in each hex within `range`."""
    viewer, target = unit_for(scenario, unit), argument("kind", UnitKind.read, kind)
    return sight.viewshed(scenario, viewer, target, _radius(range))


def arcs(scenario: BattleTechScenario, unit: Who, other: Who) -> Arcs:
    return arc_rules.arcs(unit_for(scenario, unit), unit_for(scenario, other).at)


class Destinations:
    """A unit's reach, asked about in the words that the other questions take."""

    def __init__(self, within: Reach) -> None:
        self._within, self.costs, self.notes = within, within.costs, within.notes

    def _goal(self, to: Who, facing: Facing | str | None) -> tuple[Hex, Facing | None]:
        at = unit_for(self._within.scenario, to).at
        return at, None if facing is None else argument("facing", read_facing, facing)

    def route(self, to: Who, facing: Facing | str | None = None) -> Route | None:
        return self._within.route(*self._goal(to, facing))

    def why_not(self, to: Who, facing: Facing | str | None = None) -> list[Reason]:
        """Nothing, if there is a route."""
        return [] if self.route(to, facing) else self._within.why_not(*self._goal(to, facing))


def reach(
    scenario: BattleTechScenario,
    unit: Who,
    *,
    mode: MoveMode | str = MoveMode.WALK,
    via: Iterable[Who] = (),
    friends: Iterable[Who] = (),
    enemies: Iterable[Who] = (),
) -> Destinations:
    """`via` are waypoints. `friends` and `enemies` are the hexes of units beyond the scenario's own."""
    mover, how = unit_for(scenario, unit), argument("mode", MoveMode.read, mode)
    lists = {"via": via, "friends": friends, "enemies": enemies}
    places = (_hexes(scenario, name, hexes) for name, hexes in lists.items())
    return Destinations(movement.reach(scenario, mover, how, *places))


def path(
    scenario: BattleTechScenario,
    unit: Who,
    to: Who,
    *,
    facing: Facing | str | None = None,
    mode: MoveMode | str = MoveMode.WALK,
    via: Iterable[Who] = (),
    friends: Iterable[Who] = (),
    enemies: Iterable[Who] = (),
) -> Route | None:
    return reach(scenario, unit, mode=mode, via=via, friends=friends, enemies=enemies).route(to, facing)


def shot(
    scenario: BattleTechScenario,
    attacker: Who,
    target: Who,
    weapon: str,
    *,
    mount: Mount | str | None = None,
    rear: bool | None = None,
    twist: Twist | str = Twist.NONE,
) -> Shot:
    """Uses the attacker's own weapon of that name, the best placed if it has several, or else the table's."""
    engagement = Engagement(scenario, unit_for(scenario, attacker), unit_for(scenario, target))
    asked = validate(Weapon, {"name": weapon, "mount": mount, "rear": rear})
    placing = {key: getattr(asked, key) for key in asked.model_fields_set - {"name"}}
    name = normalise(asked.name)
    own = [each.replace(**placing) for each in engagement.attacker.weapons if normalise(each.name) == name]
    if not own and asked.figures is None:
        advice = suggestion(asked.name, (known.name for known in weapon_types()))
        raise ScenarioError(f"there is no weapon '{weapon}'; {advice}")
    twisted = argument("twist", Twist.read, twist)
    chosen = best([engagement.shot(candidate, twisted) for candidate in own or [asked]])
    assert chosen is not None
    return chosen


def exposure(
    scenario: BattleTechScenario,
    *,
    range: int = exposures.USUAL_RANGE,
    zone: str | None = None,
    kind: UnitKind | str = STANDING_MECH,
) -> exposures.Exposure:
    watching = scenario.map.hexes_of(scenario.zone_named(zone)) if zone else None
    return exposures.exposure(scenario, _radius(range), watching, argument("kind", UnitKind.read, kind))


def threat(scenario: BattleTechScenario, side: str) -> threats.Threat:
    return threats.threat(scenario, scenario.present_of(side))


def positions(
    scenario: BattleTechScenario, unit: Who, target: Who, *, all_enemies: bool = False
) -> list[ranking.Position]:
    mover, enemy = unit_for(scenario, unit), unit_for(scenario, target)
    if mover is enemy:
        raise ScenarioError(f"{mover.name} cannot be its own target")
    return ranking.positions(scenario, mover, enemy, flag("all_enemies", all_enemies))


def _labelled(scenario: BattleTechScenario, values: Mapping[Hex, object]) -> Answer:
    return {scenario.map.label(at): value for at, value in values.items()}


def _sight_json(_: BattleTechScenario, sight: Sight) -> Answer:
    fields = ["visible", "distance", "divided"]
    if sight.visible:
        fields += ["modifier", "partial_cover", "target_terrain"]
    return {**{field: getattr(sight, field) for field in fields}, "reasons": sentences(sight.reasons)}


def _reach_json(scenario: BattleTechScenario, reach: Destinations) -> Answer:
    costs = dict(sorted(reach.costs.items()))
    return {"costs": _labelled(scenario, costs), "reasons": sentences(reach.notes)}


def _route_json(scenario: BattleTechScenario, route: Route) -> Answer:
    label = scenario.map.label
    rolls = [f"Piloting roll in {label(step.at)} for {roll}." for step in route.steps for roll in step.rolls]
    steps = [{"step": s.step, "at": label(s.at), "facing": s.facing.name, "mp": s.mp} for s in route.steps]
    return {
        "mp": route.mp,
        "steps": steps,
        "hexes_moved": route.hexes_moved,
        "target_modifier": route.target_modifier,
        "piloting_rolls": [label(step.at) for step in route.steps if step.rolls],
        "reasons": [*rolls, *sentences(route.notes)],
    }


def _no_route(
    scenario: BattleTechScenario, unit: Who, to: Who, facing: str | None = None, **options: str
) -> Answer:
    reasons = reach(scenario, unit, **options).why_not(to, facing)
    return {"mp": None, "steps": [], "reasons": sentences(reasons)}


def _shot_json(_: BattleTechScenario, shot: Shot) -> Answer:
    return {"to_hit": shot.to_hit, "chance": shot.chance, "reasons": sentences(shot.reasons)}


def _threat_json(scenario: BattleTechScenario, found: threats.Threat) -> Answer:
    return {field: _labelled(scenario, getattr(found, field)) for field in ("to_hit", "damage", "rear")}


def _positions_json(scenario: BattleTechScenario, found: list[ranking.Position]) -> Answer:
    rows = [p._asdict() | {"at": scenario.map.label(p.at), "facing": p.facing.name} for p in found]
    return {"positions": rows}


QUESTIONS: dict[str, Question] = {
    "line": Question(line, lambda scenario, hexes: {"hexes": [scenario.map.label(at) for at in hexes]}),
    "los": Question(los, _sight_json),
    "viewshed": Question(viewshed, lambda scenario, seen: {"modifiers": _labelled(scenario, seen.modifiers)}),
    "arcs": Question(arcs, lambda _, found: asdict(found)),
    "reach": Question(reach, _reach_json),
    "path": Question(path, _route_json, _no_route),
    "shot": Question(shot, _shot_json),
    "exposure": Question(exposure, lambda scenario, seen: {"seen_from": _labelled(scenario, seen.seen_from)}),
    "threat": Question(threat, _threat_json),
    "positions": Question(positions, _positions_json),
}


def los_command(scenario: BattleTechScenario, start: Who, end: Who) -> Reply:
    answer = QUESTIONS["los"].ask(scenario, start, end)
    verdict = "Blocked"
    if answer["visible"]:
        verdict = f"Visible, {answer['modifier']:+}"
        if answer["target_terrain"]:
            verdict += f", and {answer['target_terrain']:+} for the target's terrain"
    return answer, [f"{verdict}; {counted(answer['distance'], 'hex', 'hexes')}.", *indented_reasons(answer)]


def move_command(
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
        return _reach_command(scenario, unit, mode or MoveMode.WALK, via)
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


def _reach_command(scenario: BattleTechScenario, unit: Who, mode: str, via: Sequence[str]) -> Reply:
    answer = QUESTIONS["reach"].ask(scenario, unit, mode=mode, via=via)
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
) -> Reply:
    if weapon:
        shots = [shot(scenario, unit, target, weapon, mount=mount, twist=twist)]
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
        name, answer = fired.weapon.name, _shot_json(scenario, fired)
        answers.append({"weapon": name, "mount": fired.weapon.mount, **answer})
        lines += [f"{name} ({fired.weapon.placing}): {fired.verdict}.", *indented_reasons(answer)]
    return answers[0] if weapon else {"shots": answers}, lines


# What `defilade los`, `move` and `shot` say.
COMMANDS = {"los": los_command, "move": move_command, "shot": shot_command}
