"""Judges an order on hexes: its move, its shots and the return fire."""

from collections import Counter
from collections.abc import Sequence

from ....geometry.hex.lattice import Hex
from ....geometry.table.shapes import Point
from ...analysis.orders import OrderedMove, Staff, Volley
from ...designs.machine import MoveMode
from ...model.reason import capital
from .order import BattleTechOrder
from .rules.arcs import Twist
from .rules.buildings import building_target
from .rules.movement import reach
from .rules.route import Route, stood_still
from .rules.shots import Engagement, Shot, best, engagements
from .rules.stacking import crowding
from .rules.targets import aim_at, return_fire
from .rules.whereabouts import whereabouts
from .scenario import BattleTechScenario
from .unit import BattleTechUnit


class BattleTechStaff(Staff[BattleTechScenario, BattleTechUnit]):
    def move(self, scenario: BattleTechScenario, unit: BattleTechUnit) -> OrderedMove[BattleTechUnit]:
        order, hexmap = unit.order or BattleTechOrder(), scenario.map
        if off := [at for at in (unit.at, *order.hexes) if at not in hexmap]:
            return OrderedMove(unit, "Waits", refusal=f"{hexmap.label(off[0])} is off the map.")
        to = order.to or unit.at
        if not order.moves:
            return _made(Route(unit, MoveMode.STAND, (), (), scenario))
        within = reach(scenario, unit, order.mode, order.via, height=order.end_elevation, enters=order.enters)
        if route := within.route(to, None if unit.type.is_infantry else order.facing):
            return _made(route)
        return OrderedMove(
            stood_still(unit),
            f"{capital(unit.mode_name(order.mode))}s to {hexmap.label(to)}",
            path=[hexmap.point(at) for at in (unit.at, *order.via, to)],
            refusal=f"{within.why_not(to, order.facing)[0].text}.",
            where=(to,),
        )

    def middle(self, scenario: BattleTechScenario, unit: BattleTechUnit) -> Point:
        return scenario.map.point(unit.at)

    def clash(self, scenario: BattleTechScenario, unit: BattleTechUnit) -> str:
        why = crowding(scenario, unit)
        return why and f"It would share {scenario.map.label(unit.at)} with {why}."

    def shots(self, scenario: BattleTechScenario, unit: BattleTechUnit) -> Volley | None:
        hexmap, aim = scenario.map, unit.order and unit.order.aim
        if aim is None or unit.at not in hexmap:
            return None
        if isinstance(aim, str):
            who, at = aim, scenario.unit(aim).at
            aim = aim_at(scenario, unit, scenario.unit(aim)) if at in hexmap else at
            who = who if isinstance(aim, str) else f"the building of {who}"
        else:
            who, at = f"building {hexmap.label(aim)}", aim
        if isinstance(aim, Hex) and not (at in hexmap and hexmap[at].building_height):
            return Volley(who, "it is not there", at=hexmap.point(at), is_possible=False)
        target = building_target(scenario, aim) if isinstance(aim, Hex) else scenario.unit(aim)
        return _volley(engagements(scenario, [unit], [target])[0], who, at)

    def return_fire(self, scenario: BattleTechScenario, unit: BattleTechUnit) -> list[Volley]:
        enemies = scenario.on_map(scenario.enemies_of(unit.name))
        fire = return_fire(scenario, enemies, unit) if enemies and unit.at in scenario.map else []
        able = (each for each in fire if (shot := each.best_shot(may_twist=True)) and shot.chance)
        return [_volley(each, each.attacker.name, each.attacker.at) for each in able]


def _made(route: Route) -> OrderedMove[BattleTechUnit]:
    start, end, hexmap = route.start, route.end, route.scenario.map
    mode, earned = start.mode_name(route.mode), f"{route.target_modifier:+}"
    if not route.steps:
        return OrderedMove(end, f"Stays in {whereabouts(hexmap, end)}", earned=earned, where=(end.at,))
    way = (start.at, *(step.at for step in route.touched))
    return OrderedMove(
        end,
        f"{capital(mode)}s {'in' if set(way) == {start.at} else 'to'} {whereabouts(hexmap, end)}",
        f"{mode} {earned}",
        f"{route.mp} MP",
        earned,
        [hexmap.point(at) for number, at in enumerate(way) if not number or at != way[number - 1]],
        route.mode is MoveMode.JUMP,
        [f"{risk.text}." for risk in route.risks()],
        where=tuple(dict.fromkeys(way[1:])),
    )


def _odds(shot: Shot) -> str:
    return "automatic" if shot.automatic else f"{shot.to_hit}+"


def _volley(engagement: Engagement, who: str, at: Hex) -> Volley:
    """The weapons that do the most with no new heat penalty, as a playtest ticks them."""
    shots, point = engagement.shots(may_twist=True), engagement.scenario.map.point(at)
    likeliest = best(shots)
    if likeliest is None or not likeliest.chance:
        why = (
            "it has no weapons" if likeliest is None else likeliest.refusal or f"it needs {likeliest.to_hit}+"
        )
        return Volley(who, str(why), at=point, where=(at,), is_possible=False)
    fired = [shots[number] for number in engagement.volley(shots)]
    harm = sum(shot.damage for shot in fired)
    outcome = f"{harm:.1f} {'troopers' if engagement.target.type.is_platoon else 'damage'}"
    costs = (
        [f"{engagement.heat(fired).built_up:+} heat"] if fired and engagement.attacker.type.is_mech else []
    )
    if fired and fired[0].twist is not Twist.NONE:
        costs.append(f"twisted {fired[0].twist}")
    outcome = outcome if fired else "too hot to fire"
    return Volley(
        who, _odds(best(fired) or likeliest), harm, _grouped(fired), outcome, point, (at,), costs=costs
    )


def _grouped(shots: Sequence[Shot]) -> list[tuple[str, str]]:
    alike = Counter((shot.weapon.title + ", indirect" * shot.is_indirect, _odds(shot)) for shot in shots)
    return [(name if count == 1 else f"{count} x {name}", odds) for (name, odds), count in alike.items()]
