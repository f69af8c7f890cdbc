"""Where a unit's reach or sight differs between two rule sets."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from .....geometry.hex.lattice import FACINGS, Facing, Hex
from ....analysis.progress import Progress, no_progress, tracked
from ....designs.machine import MoveMode
from ....maps.hex.map import Mask, hexes_where
from ....model.reason import Reason
from ..rule_set import BattleTechRules
from ..rules.movement import reach
from ..rules.reach import Reach
from ..rules.sight import Sight
from ..rules.viewshed import viewshed
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .multi_turn import SIGHT


class Ruling(NamedTuple):
    """What one rule set says of a hex."""

    verdict: str
    reasons: list[Reason]


class Comparison(NamedTuple):
    only_own: Mask  # in reach under the scenario's rules alone
    only_other: Mask
    cost: Mask  # in reach under both, but not at the same MP in every facing
    sight: Mask
    moves: dict[Hex, list[Ruling]]  # where they differ: the scenario's ruling, and the other's
    sights: dict[Hex, list[Ruling]]


def _ruling(within: Reach, at: Hex, facing: Facing | None) -> Ruling:
    route, label = within.route(at, facing), within.scenario.map.label
    if route is None:
        return Ruling("out of reach", within.why_not(at, facing))
    parts = [replace(part, text=f"{part.text}, {label(s.at)}") for s in route.steps for part in s.parts]
    return Ruling(f"{route.mp} MP{'' if facing is None else f' facing {facing.name}'}", parts)


def compare_rules(
    scenario: BattleTechScenario,
    unit: BattleTechUnit,
    mode: MoveMode,
    rules: BattleTechRules,
    progress: Progress = no_progress,
) -> Comparison:
    both = scenario, scenario.replace(rules=rules)
    own, other = (reach(each, unit, mode) for each in both)
    only_own, only_other, cost = np.zeros((3, *scenario.map.size), bool)
    moves: dict[Hex, list[Ruling]] = {}
    for at in tracked(sorted(own.costs.keys() | other.costs.keys()), progress):
        mine, theirs = own.costs.get(at), other.costs.get(at)
        if mine == theirs:
            continue
        (only_other if mine is None else only_own if theirs is None else cost)[at] = True
        facing = None
        if mine and theirs and own.cheapest(at) == other.cheapest(at):
            facing = next(facing for facing in FACINGS if mine[facing] != theirs[facing])
        moves[at] = [_ruling(own, at, facing), _ruling(other, at, facing)]

    one, two = (viewshed(each, unit, radius=SIGHT).terrain for each in both)
    sights = {}
    for at in hexes_where(one != two):
        lines = (Sight(each, unit, BattleTechUnit.model_construct(at=at)) for each in both)
        sights[at] = [Ruling(line.verdict, line.parts) for line in lines]
    return Comparison(only_own, only_other, cost, one != two, moves, sights)
