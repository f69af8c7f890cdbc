"""Reads back our own export, whose `defilade` key holds all that MegaMek's keys cannot say.

Three scenarios meet: `own`, from that key; `echo`, what MegaMek's keys said when they were written; and `found`,
what they say now. Where the last two differ, someone has edited the file, and the edit wins.
"""

from collections.abc import Iterable
from typing import TypeVar

from ...designs.unit_types import UnitKind
from ...games.battletech.scenario import BattleTechScenario
from ...games.battletech.unit import BattleTechUnit
from ...maps.hex.places import HexObjective, HexZone
from ...model.plan import Condition, ZoneKind
from ...model.scenario import Side
from ...model.value import Value
from ...model.victory import subjects
from .writer import with_markers, without_markers

V = TypeVar("V", bound=Value)

_ORDERS = ("at", "facing", "elevation", "arrives", "hidden", "pilot", "gunnery", "piloting")


def merged(
    own: BattleTechScenario, echo: BattleTechScenario, found: BattleTechScenario
) -> BattleTechScenario:
    scenario = _edited(own, echo, found, ("name", "description", "turns", "briefing"))
    if found.sides != echo.sides:
        scenario = scenario.replace(sides=tuple(_side(own, echo, found, n) for n in range(len(found.sides))))
    if found.objectives != echo.objectives:
        scenario = scenario.replace(objectives=_objectives(own, echo, found))
    scenario = scenario.replace(zones=_zones(own, echo, found))
    return scenario.replace(victory=_victory(scenario, echo, found))


def _edited(own: V, echo: V, found: V, keys: Iterable[str]) -> V:
    return own.replace(
        **{key: getattr(found, key) for key in keys if getattr(found, key) != getattr(echo, key)}
    )


def _side(
    own: BattleTechScenario, echo: BattleTechScenario, found: BattleTechScenario, number: int
) -> Side[BattleTechUnit]:
    side, names = found.sides[number], [each.name for each in own.sides]
    units = tuple(_unit(own.find(unit.name), echo.find(unit.name), unit) for unit in side.units)
    is_renamed = number < len(names) and all(each.name != names[number] for each in found.sides)
    if side.name not in names and not is_renamed:
        return side.replace(units=units)
    was = names.index(side.name) if side.name in names else number
    kept = _edited(own.sides[was], echo.sides[was], side, ("name", "home", "briefing")).replace(units=units)
    # Teams mean something only together.
    return (
        kept
        if [s.team for s in found.sides] == [s.team for s in echo.sides]
        else kept.replace(team=side.team)
    )


def _unit(own: BattleTechUnit | None, echo: BattleTechUnit | None, found: BattleTechUnit) -> BattleTechUnit:
    if own is None or echo is None or found.design != echo.design:
        return found
    return _edited(own, echo, found, (*_ORDERS, "kind") if own.type.can_go_prone else _ORDERS)


def _objectives(
    own: BattleTechScenario, echo: BattleTechScenario, found: BattleTechScenario
) -> tuple[HexObjective, ...]:
    written = [*with_markers(own), *without_markers(own)]
    echoes = {ours.letter: then for ours, then in zip(written, echo.objectives, strict=False)}
    now = {objective.letter: objective for objective in found.objectives}
    kept = []
    for ours in own.objectives:
        then = echoes.get(ours.letter)
        if then is None:  # off the map
            kept.append(ours)
        elif then.letter in now:
            kept.append(_edited(ours, then, now.pop(then.letter), ("name", "at", "radius", "points")))
    letters = {objective.letter for objective in kept}
    return (*kept, *(new for new in now.values() if new.letter not in letters))


def _of(side: str, zones: Iterable[HexZone]) -> list[HexZone]:
    return [zone for zone in zones if zone.side == side]


def _zones(
    own: BattleTechScenario, echo: BattleTechScenario, found: BattleTechScenario
) -> tuple[HexZone, ...]:
    zones, sides = list(own.zones), [side.name for side in (*found.sides, *echo.sides)]
    for kind in ZoneKind:
        then, now = ([zone for zone in each.zones if zone.kind is kind] for each in (echo, found))
        changed = {side for side in sides if _of(side, then) != _of(side, now)}
        if changed and any(zone.kind is kind for zone in _of("", zones)):
            changed = {"", *sides}  # a zone for every side no longer is
        zones = [zone for zone in zones if zone.kind is not kind or zone.side not in changed]
        for zone in (zone for zone in now if zone.side in changed):
            zones.append(zone.replace(name=own.replace(zones=tuple(zones)).free_name(zone.name)))
    return tuple(zones)


def _victory(
    scenario: BattleTechScenario, echo: BattleTechScenario, found: BattleTechScenario
) -> tuple[Condition, ...]:
    def with_exit(condition: Condition) -> Condition:
        exits = [z.name for z in scenario.zones if z.kind is ZoneKind.EXIT and z.side in ("", condition.side)]
        return condition.replace(zone=exits[0]) if exits and condition.zone not in ("", *exits) else condition

    # An earlier release wrote some conditions that this one leaves out, and those are no edit.
    ours = [_meaning(scenario, each) for each in scenario.victory]
    added = (each for each in found.victory if each not in echo.victory)
    changed = {each.side for each in added if not _is_among(_meaning(found, each), ours)}
    changed |= {each.side for each in echo.victory if each not in found.victory}
    kept = [each for each in scenario.victory if each.side not in changed]
    return tuple(
        with_exit(each) if found.zones != echo.zones or each.side in changed else each
        for each in (*kept, *(each for each in found.victory if each.side in changed))
    )


def _meaning(scenario: BattleTechScenario, condition: Condition) -> Condition:
    """With nothing left to its default."""
    named = tuple(dict.fromkeys(subjects(scenario, condition)))
    return condition.replace(
        units=named, count=condition.count or len(named), turn=condition.turn or scenario.turns
    )


def _is_among(meaning: Condition, others: list[Condition]) -> bool:
    """It may be one of several ways to meet another."""
    return any(
        (other.side, other.goal, other.count, other.turn)
        == (meaning.side, meaning.goal, meaning.count, meaning.turn)
        and set(meaning.units) <= set(other.units)
        for other in others
    )


def with_figures(unit: BattleTechUnit, design: BattleTechUnit) -> BattleTechUnit:
    kind = UnitKind.of(design.type, unit.posture)
    kept = ("name", "moved", "hexes_moved", "jumped", *_ORDERS)
    return design.replace(kind=kind, **{key: getattr(unit, key) for key in kept})
