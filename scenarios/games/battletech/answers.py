"""The questions about a hex map as JSON data."""

from dataclasses import asdict
from typing import Any

from ....geometry.hex.lattice import Hex
from ...game import Answer, Question
from ...model.reason import sentences
from . import questions as hexes
from .questions import Who
from .rules.shots import Shot
from .scenario import BattleTechScenario


def _line(scenario: BattleTechScenario, start: Who, end: Who) -> Answer:
    return {"hexes": [scenario.map.label(at) for at in hexes.line(scenario, start, end)]}


def _los(scenario: BattleTechScenario, attacker: Who, target: Who) -> Answer:
    sight = hexes.los(scenario, attacker, target)
    fields = [
        "visible",
        "distance",
        "divided",
        *["modifier", "partial_cover", "target_terrain"] * sight.visible,
    ]
    return {**{field: getattr(sight, field) for field in fields}, "reasons": sentences(sight.reasons)}


def _viewshed(scenario: BattleTechScenario, unit: Who, **options: Any) -> Answer:
    return {"modifiers": _labelled(scenario, hexes.viewshed(scenario, unit, **options).modifiers)}


def _arcs(scenario: BattleTechScenario, unit: Who, other: Who) -> Answer:
    return asdict(hexes.arcs(scenario, unit, other))


def _reach(scenario: BattleTechScenario, unit: Who, **options: Any) -> Answer:
    reach = hexes.reach(scenario, unit, **options)
    costs = {scenario.map.label(at): costs for at, costs in sorted(reach.costs.items())}
    return {"costs": costs, "reasons": sentences(reach.notes)}


def _path(
    scenario: BattleTechScenario, unit: Who, to: Who, facing: str | None = None, **options: Any
) -> Answer:
    reach = hexes.reach(scenario, unit, **options)
    route = reach.route(to, facing)
    if route is None:
        return {"mp": None, "steps": [], "reasons": sentences(reach.why_not(to, facing))}
    label = scenario.map.label
    rolls = [f"Piloting roll in {label(step.at)} for {roll}." for step in route.steps for roll in step.rolls]
    return {
        "mp": route.mp,
        "steps": [
            {"step": s.step, "at": label(s.at), "facing": s.facing.name, "mp": s.mp} for s in route.steps
        ],
        "hexes_moved": route.hexes_moved,
        "target_modifier": route.target_modifier,
        "piloting_rolls": [label(step.at) for step in route.steps if step.rolls],
        "reasons": [*rolls, *sentences(route.notes)],
    }


def shot_answer(shot: Shot) -> Answer:
    return {"to_hit": shot.to_hit, "chance": shot.chance, "reasons": sentences(shot.reasons)}


def _shot(scenario: BattleTechScenario, attacker: Who, target: Who, weapon: str, **options: Any) -> Answer:
    return shot_answer(hexes.shot(scenario, attacker, target, weapon, **options))


def _labelled(scenario: BattleTechScenario, values: dict[Hex, Any]) -> Answer:
    return {scenario.map.label(at): value for at, value in values.items()}


def _exposure(scenario: BattleTechScenario, **options: Any) -> Answer:
    return {"seen_from": _labelled(scenario, hexes.exposure(scenario, **options).seen_from)}


def _threat(scenario: BattleTechScenario, side: str) -> Answer:
    found = hexes.threat(scenario, side)
    return {field: _labelled(scenario, getattr(found, field)) for field in ("to_hit", "damage", "rear")}


def _positions(scenario: BattleTechScenario, unit: Who, target: Who, **options: Any) -> Answer:
    found = hexes.positions(scenario, unit, target, **options)
    return {
        "positions": [p._asdict() | {"at": scenario.map.label(p.at), "facing": p.facing.name} for p in found]
    }


_MOVING = ("mode", "via", "friends", "enemies")
QUESTIONS = {
    "line": Question(_line, ("from", "to")),
    "los": Question(_los, ("from", "to")),
    "viewshed": Question(_viewshed, ("from",), ("kind", "range")),
    "arcs": Question(_arcs, ("from", "to")),
    "reach": Question(_reach, ("from",), _MOVING),
    "path": Question(_path, ("from", "to"), ("facing", *_MOVING)),
    "shot": Question(_shot, ("from", "to", "weapon"), ("mount", "rear", "twist")),
    "exposure": Question(_exposure, (), ("range", "zone", "kind")),
    "threat": Question(_threat, ("side",)),
    "positions": Question(_positions, ("from", "to"), ("all_enemies",)),
}
