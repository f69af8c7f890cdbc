"""Exact odds on eight-sided dice. A distribution is an array: the chance of 0, 1, 2..."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from typing import Any

import numpy as np

from .....geometry.arrays import Floats

_CHAIN = 12  # extra dice in a row; the chance of more is under one in 10^8
_NEGLIGIBLE = 1e-18
NO_DAMAGE = np.ones(1)


@cache
def one_die(needs: int, eight_succeeds: bool, reroll: bool, eights_add: bool) -> Floats:
    """The successes from one die, with any dice that it adds. A natural 1 always fails."""
    import icepool  # slow to import, and hex maps never need it

    passing = [face for face in range(2, 9) if face >= needs or (face == 8 and eight_succeeds)]
    die = icepool.d(8)
    if reroll and passing:
        die = die.reroll([face for face in range(1, 9) if face not in passing], depth=1)

    def successes(face: int) -> Any:
        return 0 if face not in passing else icepool.Again + 1 if face == 8 and eights_add else 1

    result: Any = die.map(successes, again_depth=_CHAIN, again_end=0)
    return np.array([float(result.probability(count)) for count in range(result.max_outcome() + 1)])


def _trimmed(chances: Floats) -> Floats:
    return chances[: np.flatnonzero(chances > _NEGLIGIBLE)[-1] + 1]


def each_rolls(counts: Floats, die: Floats) -> Floats:
    """The successes from a number of dice that is itself uncertain."""
    total = counts[-1:]
    for chance in counts[-2::-1]:
        total = np.convolve(total, die)
        total[0] += chance
        total = total[: 4 * len(counts) + 80]  # beyond this lie only endless runs of eights
    return _trimmed(total)


def capped(chances: Floats, most: int) -> Floats:
    """The surplus is lost."""
    return np.bincount(np.minimum(np.arange(len(chances)), most), chances, most + 1).astype(np.float64)


def mean(chances: Floats) -> float:
    return float(chances @ np.arange(len(chances)))


@dataclass(frozen=True)
class Rolls:
    """What each die of one weapon must roll against one target."""

    hit: int | None  # None where no roll is made
    damage: int
    save: int | None
    sustained: bool = False
    vicious: bool = False
    reroll_hits: bool = False
    reroll_damage: bool = False
    halved: bool = False  # by heavy armour


@lru_cache(maxsize=4096)
def hits(dice: int, rolls: Rolls) -> Floats:
    certain = np.eye(1, dice + 1, dice)[0]
    return (
        certain
        if rolls.hit is None
        else each_rolls(certain, one_die(rolls.hit, True, rolls.reroll_hits, rolls.sustained))
    )


@lru_cache(maxsize=4096)
def damage(dice: int, rolls: Rolls) -> Floats:
    """After saves."""
    chances = hits(dice, rolls)
    if rolls.halved:
        chances = np.bincount((np.arange(len(chances)) + 1) // 2, chances).astype(np.float64)
    chances = each_rolls(chances, one_die(rolls.damage, False, rolls.reroll_damage, rolls.vicious))
    saved = 0 if rolls.save is None else max(0, 9 - rolls.save) / 8
    return each_rolls(chances, np.array([saved, 1 - saved])) if saved else chances


def together(damages: Sequence[Floats]) -> Floats:
    return reduce(np.convolve, damages, NO_DAMAGE)


def removed(volleys: Sequence[tuple[Floats, int]], absorbed: int) -> Floats:
    """Bases lost to one attack, from each weapon's damage and the number of bases that it can remove."""
    total = NO_DAMAGE
    for chances, most in sorted(volleys, key=lambda volley: volley[1]):
        total = capped(np.convolve(total, chances), most + absorbed)
    return np.bincount(np.maximum(np.arange(len(total)) - absorbed, 0), total).astype(np.float64)
