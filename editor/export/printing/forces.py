"""How the pack sums a side up."""

from typing import Any

from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.reason import counted
from ....scenarios.model.scenario import Side


def unweighed(side: Side[Any]) -> int:
    return sum(isinstance(unit, BattleTechUnit) and unit.placeholder and not unit.tons for unit in side.units)


def totals(side: Side[Any]) -> str:
    unknown = unweighed(side)
    return side.totals + f" ({counted(unknown, 'placeholder')} not weighed)" * bool(unknown)
