"""The heat that a 'Mech builds up in a turn, and the most that it can fire without a penalty."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .....geometry.arrays import Flags, Floats, Ints
from ....designs.machine import MoveMode
from ....model.reason import Reason, listed
from ..rule_set import HeatRules
from ..unit import BattleTechUnit

_MOVES = {MoveMode.WALK: "Walking", MoveMode.RUN: "Running", MoveMode.JUMP: "Jumping"}


def heat_modifier(rules: HeatRules, heat: int) -> int:
    """To a 'Mech's own shots."""
    return bisect_right(sorted(rules.to_hit), heat)


def mp_lost(rules: HeatRules, heat: int) -> int:
    return heat // rules.per_mp_lost


def move_heat(rules: HeatRules, unit: BattleTechUnit) -> int:
    least = rules.moved[unit.moved]
    return max(least, unit.hexes_moved) if unit.moved is MoveMode.JUMP else least


def heat_to_spare(rules: HeatRules, unit: BattleTechUnit) -> int | None:
    """What its weapons can make after its move, with no worse penalty than it has. None where that is not known."""
    if unit.cooling is None:
        return None
    slower = (mp_lost(rules, unit.heat) + 1) * rules.per_mp_lost
    worse = min([slower, *(heat for heat in rules.to_hit if heat > unit.heat)])
    return max(0, worse - 1 - unit.heat - move_heat(rules, unit) + unit.cooling)


class HeatAccount(NamedTuple):
    """One turn of a 'Mech that has made its move."""

    rules: HeatRules
    unit: BattleTechUnit
    weapons: int  # the heat of what it fires

    @property
    def built_up(self) -> int:
        return move_heat(self.rules, self.unit) + self.weapons

    @property
    def after(self) -> int | None:
        """None where its heat sinks are not known."""
        cooling = self.unit.cooling
        return None if cooling is None else max(0, self.unit.heat + self.built_up - cooling)

    @property
    def parts(self) -> list[Reason]:
        unit = self.unit
        parts = [Reason("Heat so far", unit.heat)] if unit.heat else []
        if unit.moved in _MOVES:
            parts.append(Reason(_MOVES[unit.moved], move_heat(self.rules, unit)))
        parts.append(Reason("Weapons", self.weapons))
        sinks = (
            Reason("Its heat sinks are not known")
            if unit.cooling is None
            else Reason("Heat sinks", -unit.cooling)
        )
        return [*parts, sinks]

    @property
    def penalty(self) -> str:
        """That of the next turn, in words; empty if there is none."""
        slower, wilder = mp_lost(self.rules, self.after or 0), heat_modifier(self.rules, self.after or 0)
        penalties = [f"-{slower} MP"] * bool(slower) + [f"+{wilder} to hit"] * bool(wilder)
        return listed(penalties) if penalties else ""

    @property
    def in_words(self) -> str:
        """For a 'Mech whose heat sinks are known."""
        penalty = f", which costs {self.penalty}" if self.penalty else ""
        return (
            f"It builds up {self.built_up} heat, sheds {self.unit.cooling} and ends at {self.after}{penalty}."
        )


def best_within(gains: Sequence[Floats], heats: Sequence[int], spare: Ints) -> Flags:
    """Which weapons to fire for the most gain within the heat to spare. Each array has an item for each attack."""
    rows, most = np.arange(len(spare)), int(spare.max())
    best = np.zeros((most + 1, len(spare)))  # by the heat that may be spent on the weapons so far
    helps = np.zeros((len(heats), *best.shape), bool)
    for number, (gain, heat) in enumerate(zip(gains, heats, strict=True)):
        if heat <= most:
            with_it = best[: most + 1 - heat] + gain
            helps[number, heat:] = with_it > best[heat:] + 1e-9
            np.maximum(best[heat:], with_it, out=best[heat:])
    fired, left = np.zeros((len(heats), len(spare)), bool), spare.copy()
    for number in reversed(range(len(heats))):
        fired[number] = helps[number, left, rows]
        left -= fired[number] * heats[number]
    return fired
