"""Questions about a table, with typed results."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ....geometry.table.shapes import Point
from ...game import argument, flag, side_units, zone_named
from ...model.errors import ScenarioError, suggestion
from ...model.lengths import Spot, read_length
from ...model.reason import Reason
from ...model.value import Value, normalise, validate
from .analysis import aim as aims
from .analysis import exposure as exposures
from .analysis import positions as ranking
from .analysis import threat as threats
from .rules import dice
from .rules.battlefield import battlefield
from .rules.blast import Blast, blast_at, usual_fire
from .rules.movement import Route, route_anywhere
from .rules.shooting import Attack
from .rules.sight import Sight, Sights
from .scenario import WarpathScenario
from .unit import Fire, UnitType, WarpathUnit, WarpathWeapon

# A unit's name, a place (meaning one infantry base), or the keys of a unit, with `at` for a single base.
Who = str | Sequence[float] | WarpathUnit | Mapping[str, Any]
Where = str | Sequence[float]


class _Place(Value):
    at: Spot


def unit_for(scenario: WarpathScenario, who: Who) -> WarpathUnit:
    if not isinstance(scenario, WarpathScenario):
        raise ScenarioError("this can be asked only of a table")
    if isinstance(who, WarpathUnit):
        return who
    if isinstance(who, str) and (scenario.find(who) or not re.match(r"\s*[-\d.]+.*[,;x]", who)):
        return scenario.unit(who)
    keys: dict[str, Any] = dict(who) if isinstance(who, Mapping) else {"at": who}
    if place := next((key for key in keys if normalise(key) == "at"), None):
        keys["bases"] = [keys.pop(place)]
    unit = validate(WarpathUnit, keys)
    x, y = point_on(scenario, unit.bases[0][:2])
    return unit.replace(name=scenario.free_name(f"The unit at {x:g}, {y:g}"))


def point_on(scenario: WarpathScenario, where: Where) -> Point:
    (x, y), (width, depth) = validate(_Place, {"at": where}).at, scenario.map.size
    if not (0 <= x <= width and 0 <= y <= depth):
        raise ScenarioError(f"[{x:g}, {y:g}] is off the table, which is {width:g} x {depth:g}")
    return x, y


def weapon_of(unit: WarpathUnit, weapon: str | Mapping[str, Any]) -> WarpathWeapon:
    if isinstance(weapon, Mapping):
        return validate(WarpathWeapon, weapon)
    found = next((own for own in unit.weapons if normalise(own.name) == normalise(weapon)), None)
    if found is None:
        raise ScenarioError(
            f"{unit.name} has no weapon '{weapon}'; {suggestion(str(weapon), (w.name for w in unit.weapons))}"
        )
    return found


def sights(scenario: WarpathScenario, attacker: Who, target: Who) -> Sights:
    field = battlefield(scenario)
    return Sights(field, field.bases(unit_for(scenario, attacker)), field.bases(unit_for(scenario, target)))


def los(scenario: WarpathScenario, attacker: Who, target: Who) -> Sight:
    return sights(scenario, attacker, target).verdict


def path(scenario: WarpathScenario, unit: Who, to: Where) -> Route:
    """For the unit's first base."""
    return route_anywhere(battlefield(scenario), unit_for(scenario, unit), validate(_Place, {"at": to}).at)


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


def shot(scenario: WarpathScenario, attacker: Who, target: Who, weapon: str | Mapping[str, Any]) -> Shot:
    """A blast weapon is aimed at the target's middlemost base."""
    unit, enemy = unit_for(scenario, attacker), unit_for(scenario, target)
    fired = weapon_of(unit, weapon)
    if unit is enemy:
        raise ScenarioError(f"{unit.name} cannot shoot at itself")
    if not fired.has("blast"):
        attack = Attack(sights(scenario, unit, enemy), [fired])
        return Shot(*(getattr(attack, name) for name in Shot._fields))
    aimed = blast_at(battlefield(_holding(scenario, enemy)), unit, fired, enemy)
    hit = next((each for each in aimed.losses if each.unit is enemy), None)
    if hit is None:
        return Shot(False, 0, 0, False, dice.NO_DAMAGE.tolist(), 0, 0, aimed.reasons)
    return Shot(
        True,
        len(aimed.firing),
        hit.dice,
        hit.cover,
        hit.chances.tolist(),
        hit.removed,
        hit.pin,
        [*aimed.reasons, *hit.reasons],
        hit.damage,
        hit.stripped,
    )


def _blast_weapon(unit: WarpathUnit, weapon: str | Mapping[str, Any]) -> WarpathWeapon:
    if not (fired := weapon_of(unit, weapon)).has("blast"):
        raise ScenarioError(f"{fired.name} has no 'blast' keyword; ask for a 'shot' instead")
    return fired


def blast(
    scenario: WarpathScenario,
    attacker: Who,
    weapon: str | Mapping[str, Any],
    at: Where,
    *,
    fire: Fire | str | None = None,
) -> Blast:
    """By default the fire is direct, unless it has to be indirect."""
    unit, field, point = unit_for(scenario, attacker), battlefield(scenario), validate(_Place, {"at": at}).at
    fired = _blast_weapon(unit, weapon)
    return Blast(
        field,
        unit,
        fired,
        point,
        usual_fire(field, unit, fired, point) if fire is None else argument("fire", Fire.read, fire),
    )


def exposure(
    scenario: WarpathScenario,
    *,
    range: float | str | None = None,
    zone: str | None = None,
    type: UnitType | str = UnitType.INFANTRY,
) -> exposures.Exposure:
    if (radius := math.inf if range is None else argument("range", read_length, range)) < 0:
        raise ScenarioError(f"range: should be at least 0, not {radius:g}")
    watching = scenario.map.region(zone_named(scenario, zone)) if zone else None
    return exposures.exposure(scenario, radius, watching, argument("type", UnitType.read, type))


def threat(scenario: WarpathScenario, side: str) -> threats.Threat:
    return threats.threat(scenario, side_units(scenario, side))


def positions(
    scenario: WarpathScenario, unit: Who, target: Who, *, all_enemies: bool = False
) -> list[ranking.Position]:
    mover, enemy = unit_for(scenario, unit), unit_for(scenario, target)
    if mover.name == enemy.name:
        raise ScenarioError(f"{mover.name} cannot be its own target")
    return ranking.positions(_holding(scenario, mover, enemy), mover, enemy, flag("all_enemies", all_enemies))


def aim(
    scenario: WarpathScenario,
    attacker: Who,
    weapon: str | Mapping[str, Any],
    *,
    fire: Fire | str | None = None,
) -> aims.Aims:
    """By default the fire is direct, unless the weapon is indirect only. The unit gets the token that it needs."""
    unit = unit_for(scenario, attacker)
    fired = _blast_weapon(unit, weapon)
    usual = Fire.INDIRECT if fired.has("indirect-only") else Fire.DIRECT
    return aims.best_aim(scenario, unit, fired, argument("fire", Fire.read, fire or usual))
