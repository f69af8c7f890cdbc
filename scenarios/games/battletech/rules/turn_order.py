"""Who moves when."""

import math
from collections.abc import Sequence

from ..rule_set import BattleTechRules, TurnRules
from ..unit import BattleTechUnit


def moves_in_a_pair(rules: TurnRules, left: Sequence[int]) -> list[int]:
    """How many units each side moves at its next turn, given how many each has left to move."""
    fewest = min(filter(None, left), default=1)
    return [math.ceil(count / fewest) if rules.extra_units_first else count // fewest for count in left]


def takes_no_move(rules: BattleTechRules, unit: BattleTechUnit) -> str:
    """Why a unit has no turn to move, in words that follow its name. Empty if it has one."""
    if unit.type.is_fixed:
        return "never moves"
    return "has no legs to move on" if unit.legs_lost == 2 and rules.shots.legless_is_immobile else ""
