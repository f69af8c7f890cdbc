"""Every place and facing that a unit can reach, ranked by the damage that it would deal and take there."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from .....geometry.arrays import Floats
from .....geometry.hex.lattice import FACINGS, Facing, Hex
from ....analysis.progress import Progress, no_progress, tracked
from ....designs.machine import MOVING, MoveMode
from ....model.errors import ScenarioError
from ....model.reason import total
from ..rules.arcs import can_twist, side_hit
from ..rules.movement import reach
from ..rules.route import arrived, stood_still, target_movement
from ..rules.shots import prone_target
from ..rules.sight import Sight, hidden_target, viewshed
from ..rules.stance import AFLOAT, stance_of
from ..rules.volley import Aims, longest_range, volleys
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit

_SAFEST = ("front", "left", "right", "rear")


class Position(NamedTuple):
    at: Hex
    facing: Facing
    mode: MoveMode
    mp: int
    hexes_moved: int
    dealt: float
    taken: float
    side_hit: str  # the unit's side that the target's fire strikes


def _moves(scenario: BattleTechScenario, unit: BattleTechUnit) -> Iterator[tuple[BattleTechUnit, int]]:
    """The unit after each move, by the cheapest route, and its MP."""
    yield stood_still(unit), 0
    for mode in MOVING:
        within = reach(scenario, unit, mode)
        for at, costs in within.costs.items():
            for facing, mp in zip(FACINGS, costs, strict=True):
                if mp:
                    yield arrived(unit, mode, at, facing, within.hexes_moved(at, facing)), mp


def _expected(
    scenario: BattleTechScenario, moves: Sequence[BattleTechUnit], enemy: BattleTechUnit, dealt: bool
) -> Floats:
    """The damage of a whole volley after each move: the unit's, or else the enemy's."""
    hexmap, rules, start = scenario.map, scenario.rules, moves[0]
    radius = max(longest_range(start), longest_range(enemy))
    view = viewshed(scenario, enemy, moves[-1].kind, radius, inward=dealt, afloat=start.motive in AFLOAT)
    lines, earned, rows = dict[object, tuple[int, ...]](), dict[object, int](), []

    def line(attacker: BattleTechUnit, target: BattleTechUnit, at: Hex) -> tuple[int, ...]:
        seen, terrain = view.modifier[at] >= 0, view.modifier[at] + view.target_terrain[at]
        if at == start.at:  # where it may be prone or aloft
            sight = Sight(scenario, attacker, target)
            seen, terrain = sight.visible, sight.modifier + sight.target_terrain
        terrain += total(prone_target(target, attacker.at.distance(target.at), rules.shots))
        waters = (stance_of(hexmap, rules.sight, end).water for end in (attacker, target))
        return *attacker.at.offset_to(target.at), terrain, *waters, can_twist(attacker, rules.shots), seen

    for moved in moves:
        attacker, target = (moved, enemy) if dealt else (enemy, moved)
        if (place := (moved.at, moved.kind)) not in lines:
            lines[place] = line(attacker, target, moved.at)
        if (pace := (target.hexes_moved, target.jumped)) not in earned:
            earned[pace] = total(target_movement(target, rules.shots))
        rows.append(
            (*lines[place], attacker.facing, rules.shots.attacker_moved[attacker.moved] + earned[pace])
        )
    dq, dr, terrain, near, far, twists, seen, facing, movement = np.array(rows, np.int64).T
    _, damage = volleys(
        start if dealt else enemy, rules.shots, Aims(dq, dr, terrain + movement, near, far), twists > 0
    )
    return damage[facing, np.arange(len(rows))] * seen


def _rank(caution: float, position: Position) -> tuple[float, ...]:
    gain = round(caution * position.taken - position.dealt, 6)
    return (
        gain,
        -round(position.dealt, 6),
        round(position.taken, 6),
        _SAFEST.index(position.side_hit),
        position.mp,
    )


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
    moves = [move for move in _moves(scenario, unit) if move[0].at != target.at or not move[1]]
    ends = [moved for moved, _ in moves]
    others = [e for e in scenario.on_map(scenario.enemies_of(unit.name)) if e.name != target.name]
    dealt = _expected(scenario, ends, target, True)
    firing = tracked([target, *others] if all_enemies else [target], progress)
    taken = np.sum([_expected(scenario, ends, enemy, False) for enemy in firing], axis=0)
    found = (
        Position(m.at, m.facing, m.moved, mp, m.hexes_moved, gives, takes, side_hit(m, target.at))
        for (m, mp), gives, takes in zip(moves, dealt.tolist(), taken.tolist(), strict=True)
    )
    best: dict[tuple[Hex, Facing], Position] = {}
    for position in sorted(found, key=partial(_rank, caution)):
        best.setdefault(position[:2], position)
    return list(best.values())
