"""Where a unit's reach or sight differs between two rule sets."""

from typing import NamedTuple

import numpy as np

from .....geometry.hex.lattice import FACINGS, Hex
from ....analysis.progress import Progress, no_progress, tracked
from ....designs.machine import MoveMode
from ....designs.unit_types import STANDING_MECH
from ....maps.hex.map import Mask
from ....model.reason import Reason
from ..rule_set import BattleTechRules
from ..rules.movement import reach
from ..rules.sight import Sight, viewshed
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
    moves: dict[Hex, list[Ruling]]  # where they differ: the scenario's account, and the other's
    sights: dict[Hex, list[Ruling]]


def compare_rules(
    scenario: BattleTechScenario,
    unit: BattleTechUnit,
    mode: MoveMode,
    rules: BattleTechRules,
    progress: Progress = no_progress,
) -> Comparison:
    both = scenario, scenario.replace(rules=rules)
    own, other = reaches = [reach(each, unit, mode) for each in both]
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
        for within in reaches:
            if route := within.route(at, facing):
                parts = [
                    Reason(f"{part.text}, {scenario.map.label(step.at)}", part.value, part.where)
                    for step in route.steps
                    for part in step.parts
                ]
                ruling = Ruling(f"{route.mp} MP{'' if facing is None else f' facing {facing.name}'}", parts)
            else:
                ruling = Ruling("out of reach", within.why_not(at, facing))
            moves.setdefault(at, []).append(ruling)

    one, two = (viewshed(each, unit, STANDING_MECH, SIGHT).terrain for each in both)
    sights = {}
    for x, y in np.argwhere(one != two).tolist():
        lines = (Sight(each, unit, BattleTechUnit.model_construct(at=Hex(x, y))) for each in both)
        sights[Hex(x, y)] = [Ruling(line.verdict, line.parts) for line in lines]
    return Comparison(only_own, only_other, cost, one != two, moves, sights)
