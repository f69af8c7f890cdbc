"""The places that a unit can reach, ranked by the direct fire that it would deal and take there."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from .....geometry.arrays import Floats
from ....analysis.progress import Progress, no_progress, tracked
from ....analysis.ranking import merit
from ..battlefields import battlefield
from ..places import stands_on_map
from ..rules.battlefield import Battlefield
from ..rules.condition import condition
from ..rules.shots import is_behind
from ..rules.volleys import Volleys
from ..scenario import AlphaStrikeScenario
from ..unit import AlphaStrikeUnit, Mode

_MODES = (Mode.GROUND, Mode.JUMP, Mode.SPRINT)
_STEPS = 10  # on a table, from the start to the end of its longest move


class Position(NamedTuple):
    unit: AlphaStrikeUnit  # as it would stand, facing the target
    dealt: float  # the damage to expect
    taken: float

    @property
    def at(self) -> Any:
        return self.unit.place

    @property
    def mode(self) -> Mode:
        return self.unit.moved


def step_for(scenario: AlphaStrikeScenario, unit: AlphaStrikeUnit) -> float:
    """The inches between the places that are tried on a table."""
    longest = max(map(condition(unit, scenario.rules).allowance, _MODES))
    return max(1, math.ceil(2 * longest / _STEPS) / 2)


def _ends(scenario: AlphaStrikeScenario, unit: AlphaStrikeUnit, target: AlphaStrikeUnit) -> list[Any]:
    field, own, ends = battlefield(scenario), condition(unit, scenario.rules), {}
    for mode in (mode for mode in _MODES if mode is Mode.GROUND or own.allowance(mode)):
        for end in field.reach(unit, mode).ends(step_for(scenario, unit)):
            # A sprint earns no more than a ground move, and gives up the attack.
            if not (mode is Mode.SPRINT and (end.place, Mode.GROUND) in ends):
                ends.setdefault((end.place, end.moved), end)
    return [end if own.is_immobile else field.facing(end, target.place) for end in ends.values()]


def _alike(field: Battlefield, ends: list[Any]) -> Iterator[list[Any]]:
    """In groups for which the first can be imagined at the places of the rest."""
    by_move: dict[tuple[Mode, bool], list[Any]] = {}
    for end in ends:
        by_move.setdefault((end.moved, field.is_airborne(end)), []).append(end)
    for left in by_move.values():
        while left:
            fits = [field.put(left[0], end.place).elevation == end.elevation for end in left]
            yield [end for end, is_like in zip(left, fits, strict=True) if is_like]
            left = [end for end, is_like in zip(left, fits, strict=True) if not is_like]


def _fire(field: Battlefield, ends: Sequence[Any], enemy: AlphaStrikeUnit, outgoing: bool) -> Floats:
    sights = field.sights(enemy, ends[0], [end.place for end in ends], inward=outgoing)
    in_arc, rear = np.zeros((2, len(ends)), bool)
    for number in sights.seen.nonzero()[0].tolist():
        attacker, target = (ends[number], enemy) if outgoing else (enemy, ends[number])
        in_arc[number] = field.is_in_arc(attacker, target)
        rear[number] = is_behind(field, target, field.bearing(target, attacker))
    attacker, target = (ends[0], enemy) if outgoing else (enemy, ends[0])
    return Volleys(field, attacker, target, sights, in_arc, rear, field.is_airborne(target)).expected


def positions(
    scenario: AlphaStrikeScenario,
    unit: AlphaStrikeUnit,
    target: AlphaStrikeUnit,
    all_enemies: bool = False,
    caution: float = 1,
    progress: Progress = no_progress,
) -> list[Position]:
    """Best first. Damage is taken from the target alone, unless `all_enemies`, and weighed by `caution`."""
    field, found = battlefield(scenario), list[Position]()
    others = (
        e for e in scenario.enemies_of(unit.name) if e.name != target.name and stands_on_map(scenario, e)
    )
    enemies = [target, *(others if all_enemies else ())]
    for ends in tracked(list(_alike(field, _ends(scenario, unit, target))), progress):
        dealt = _fire(field, ends, target, outgoing=True)
        taken = np.sum([_fire(field, ends, enemy, outgoing=False) for enemy in enemies], axis=0)
        found += map(Position, ends, dealt.tolist(), taken.tolist())

    def rank(position: Position) -> tuple[float, ...]:
        gone = scenario.map.distance(unit.place, position.at)  # pyright: ignore[reportArgumentType]
        return *merit(position.dealt, position.taken, caution), gone

    return sorted(found, key=rank)
