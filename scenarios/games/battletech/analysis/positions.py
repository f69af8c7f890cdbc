"""Every place and facing that a unit can reach, ranked by the damage that it would deal and take there."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from .....geometry.arrays import Floats
from .....geometry.hex.lattice import Facing, Hex, offsets_to
from ....analysis.progress import Progress, no_progress, tracked
from ....designs.machine import MOVING, MoveMode
from ....designs.unit_types import HitSide
from ....model.errors import ScenarioError
from ..rules.arcs import HIT_SIDES, sides_hit
from ..rules.attacks import Attacks, Units
from ..rules.movement import reach
from ..rules.reach import arrived, stood_still
from ..rules.shots import longest_range, volleys
from ..rules.sight import BLOCKED, Sight, hidden_target, viewshed
from ..rules.stance import AFLOAT
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit

_SAFEST = (HitSide.FRONT, HitSide.LEFT, HitSide.RIGHT, HitSide.REAR)


class Position(NamedTuple):
    at: Hex
    facing: Facing
    mode: MoveMode
    mp: int
    hexes_moved: int
    dealt: float
    taken: float
    side_hit: HitSide  # the unit's side that the target's fire strikes


def _moves(scenario: BattleTechScenario, unit: BattleTechUnit) -> Iterator[tuple[BattleTechUnit, int]]:
    """The unit after each move, by the cheapest route, and its MP."""
    yield stood_still(unit), 0
    for mode in MOVING:
        within = reach(scenario, unit, mode)
        for at, facing, mp in within.ends():
            yield arrived(unit, mode, at, facing, within.hexes_moved(at, facing)), mp


def _expected(scenario: BattleTechScenario, moves: Units, enemy: BattleTechUnit, dealt: bool) -> Floats:
    """The damage of a whole volley after each move: the unit's, or else the enemy's."""
    start, last = moves.units[0], moves.units[-1]
    radius = max(longest_range(start), longest_range(enemy))
    view = viewshed(scenario, enemy, last.kind, radius, inward=dealt, afloat=start.motive in AFLOAT)
    terrain = np.maximum(view.terrain[moves.x, moves.y], BLOCKED)  # beyond the radius there is no shot
    # Where it started, it may be prone or aloft.
    rows = np.flatnonzero((moves.x == start.at.x) & (moves.y == start.at.y))
    stayed = {row: moves.unit(row) for row in rows.tolist()}
    for kind, unit in {unit.kind: unit for unit in stayed.values()}.items():
        sight = Sight(scenario, unit, enemy) if dealt else Sight(scenario, enemy, unit)
        terrain[[row for row in stayed if stayed[row].kind == kind]] = sight.terrain
    ends = moves, Units.of(scenario, [enemy])
    attackers, targets = ends if dealt else ends[::-1]
    _, damage = volleys(Attacks(scenario, attackers, targets, terrain.copy), attackers.units[0].weapons)
    return damage[attackers.each(lambda unit: unit.facing), moves.which]


def _rank(caution: float, position: Position) -> tuple[float, ...]:
    gain, dealt, taken = caution * position.taken - position.dealt, position.dealt, position.taken
    return round(gain, 6), -round(dealt, 6), round(taken, 6), _SAFEST.index(position.side_hit), position.mp


def positions(
    scenario: BattleTechScenario,
    unit: BattleTechUnit,
    target: BattleTechUnit,
    all_enemies: bool = False,
    caution: float = 1,
    progress: Progress = no_progress,
) -> list[Position]:
    """Best first, each in its best mode. Damage is taken from the target alone, unless `all_enemies`.

    `caution` is the weight of damage taken against damage dealt.
    """
    if target.hidden:
        raise ScenarioError(hidden_target(target).text)
    shown = unit.replace(hidden=False)  # a unit that acts gives itself away
    moves = [move for move in _moves(scenario, shown) if move[0].at != target.at or not move[1]]
    ends = Units.of(scenario, [moved for moved, _ in moves])
    others = [e for e in scenario.on_map(scenario.enemies_of(unit.name)) if e.name != target.name]
    dealt = _expected(scenario, ends, target, True)
    firing = tracked([target, *others] if all_enemies else [target], progress)
    taken = np.sum([_expected(scenario, ends, enemy, False) for enemy in firing], axis=0)
    sides = sides_hit(ends.each(lambda moved: moved.facing), *offsets_to(ends.x, ends.y, *target.at))
    rows = zip(moves, dealt.tolist(), taken.tolist(), sides.tolist(), strict=True)
    found = (
        Position(m.at, m.facing, m.moved, mp, m.hexes_moved, gives, takes, HIT_SIDES[side])
        for (m, mp), gives, takes, side in rows
    )
    best: dict[tuple[Hex, Facing], Position] = {}
    for position in sorted(found, key=partial(_rank, caution)):
        best.setdefault(position[:2], position)
    return list(best.values())
