"""The answers to BattleTech's questions as JSON data."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from ....geometry.hex.lattice import Hex
from ...game import Answer, Question
from ...model.reason import sentences
from . import questions
from .analysis.positions import Position
from .analysis.threat import Threat
from .questions import Destinations, Who
from .rules.buildings import Load
from .rules.route import Route
from .rules.shots import Shot
from .rules.sight import Sight
from .rules.stance import elevation_of
from .scenario import BattleTechScenario


def _labelled(scenario: BattleTechScenario, values: Mapping[Hex, object]) -> Answer:
    return {scenario.map.label(at): value for at, value in values.items()}


def _sight_json(_: BattleTechScenario, sight: Sight) -> Answer:
    fields = ["visible", "distance", "divided", "seen"]
    if sight.visible:
        fields += ["modifier", "partial_cover", "target_terrain", "visual_range"]
    return {**{field: getattr(sight, field) for field in fields}, "reasons": sentences(sight.reasons)}


def _reach_json(scenario: BattleTechScenario, reach: Destinations) -> Answer:
    costs = dict(sorted(reach.costs.items()))
    return {"costs": _labelled(scenario, costs), "reasons": sentences(reach.notes)}


def _route_json(scenario: BattleTechScenario, route: Route) -> Answer:
    label = scenario.map.label
    steps = [{"step": s.step, "at": label(s.at), "facing": s.facing.name, "mp": s.mp} for s in route.steps]
    return {
        "mp": route.mp,
        "steps": steps,
        "hexes_moved": route.hexes_moved,
        "target_modifier": route.target_modifier,
        "elevation": elevation_of(scenario.map, route.end),
        "piloting_rolls": [label(step.at) for step in route.steps if step.rolls],
        "rolls": [
            {"at": label(roll.at), "for": roll.cause, "modifier": roll.modifier} for roll in route.rolls
        ],
        "collapses": [label(at) for at in route.collapses],
        "mine_chance": route.mine_chance,
        "mine_damage": route.mine_damage,
        "reasons": sentences((*route.risks(), *route.notes)),
    }


def _no_route(
    scenario: BattleTechScenario, unit: Who, to: Who, facing: str | None = None, **options: Any
) -> Answer:
    reasons = questions.reach(scenario, unit, **options).why_not(to, facing)
    return {"mp": None, "steps": [], "reasons": sentences(reasons)}


def shot_json(_: BattleTechScenario, shot: Shot) -> Answer:
    odds = {"to_hit": shot.to_hit, "chance": shot.chance, "automatic": shot.automatic}
    return {**odds, "reasons": sentences(shot.reasons)}


def _load_json(_: BattleTechScenario, found: Load) -> Answer:
    return {"cf": found.cf, "collapses": found.collapses, "reasons": sentences(found.reasons)}


def _threat_json(scenario: BattleTechScenario, found: Threat) -> Answer:
    return {field: _labelled(scenario, getattr(found, field)) for field in ("to_hit", "damage", "rear")}


def _positions_json(scenario: BattleTechScenario, found: list[Position]) -> Answer:
    rows = [p._asdict() | {"at": scenario.map.label(p.at), "facing": p.facing.name} for p in found]
    return {"positions": rows}


QUESTIONS: dict[str, Question] = {
    "line": Question(
        questions.line, lambda scenario, hexes: {"hexes": [scenario.map.label(at) for at in hexes]}
    ),
    "los": Question(questions.los, _sight_json),
    "viewshed": Question(
        questions.viewshed, lambda scenario, seen: {"modifiers": _labelled(scenario, seen.modifiers)}
    ),
    "arcs": Question(questions.arcs, lambda _, found: asdict(found)),
    "reach": Question(questions.reach, _reach_json),
    "path": Question(questions.path, _route_json, _no_route),
    "shot": Question(questions.shot, shot_json),
    "load": Question(questions.load, _load_json),
    "exposure": Question(
        questions.exposure, lambda scenario, seen: {"seen_from": _labelled(scenario, seen.seen_from)}
    ),
    "threat": Question(questions.threat, _threat_json),
    "positions": Question(questions.positions, _positions_json),
}
