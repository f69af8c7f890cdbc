"""Exact odds on eight-sided dice. A distribution is an array: the chance of 0, 1, 2..."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from .....geometry.arrays import Floats

FACES = 8
_CHAIN = 12  # extra dice in a row; the chance of more is under one in 10^8
_NEGLIGIBLE = 1e-18
NO_DAMAGE = np.ones(1)


class Die(NamedTuple):
    """What one die must roll. The odds and the playtest's dice both read it."""

    needs: int
    reroll: bool = False  # a failure, once
    eights_add: bool = False

    def succeeds(self, face: int) -> bool:
        return face >= self.needs

    def is_rerolled(self, face: int) -> bool:
        return self.reroll and not self.succeeds(face)

    def adds_a_die(self, face: int) -> bool:
        return self.eights_add and face == FACES and self.succeeds(face)


def needed(die: Die | None) -> str:
    """In a word or two, such as "5+"."""
    return "no roll" if die is None else f"{die.needs}+" if die.succeeds(FACES) else "cannot"


@lru_cache(maxsize=256)
def successes(die: Die) -> Floats:
    """From one die, with any dice that it adds."""
    import icepool  # slow to import, and hex maps never need it

    def count(face: int) -> object:
        return icepool.Again + 1 if die.adds_a_die(face) else int(die.succeeds(face))

    faces = icepool.d(FACES).reroll(list(filter(die.is_rerolled, range(1, FACES + 1))), depth=1)
    # icepool's type for an outcome does not admit int.
    counts = faces.map(count, again_depth=_CHAIN, again_end=0)  # pyright: ignore[reportArgumentType]
    return np.array([float(counts.probability(count)) for count in range(counts.max_outcome() + 1)])


def each_rolls(counts: Floats, die: Floats) -> Floats:
    """The successes from a number of dice that is itself uncertain."""
    total = counts[-1:]
    for chance in counts[-2::-1]:
        total = np.convolve(total, die)
        total[0] += chance
        total = total[: 4 * len(counts) + 80]  # beyond this lie only endless runs of eights
    return total[: np.flatnonzero(total > _NEGLIGIBLE)[-1] + 1]


@lru_cache(maxsize=256)
def failures(most: int, die: Die) -> Floats:
    """A row for each number of plain dice up to `most`, with the chances that 0, 1, 2... of them fail."""
    fails, table = successes(die)[0], np.eye(most + 1)
    for count in range(1, most + 1):
        table[count] = np.convolve(table[count - 1], [1 - fails, fails])[:-1]
    return table


def mean(chances: Floats) -> float:
    return float(chances @ np.arange(len(chances)))


class Rolls(NamedTuple):
    """The dice of one weapon against one target."""

    hit: Die | None  # None where no roll is made
    damage: Die
    save: Die | None
    halved: bool = False  # by heavy armour

    def damage_dice(self, hits: int) -> int:
        return (hits + 1) // 2 if self.halved else hits


@lru_cache(maxsize=4096)
def hits(dice: int, rolls: Rolls) -> Floats:
    certain = np.eye(1, dice + 1, dice)[0]
    return each_rolls(certain, successes(rolls.hit)) if rolls.hit else certain


@lru_cache(maxsize=4096)
def damage(dice: int, rolls: Rolls) -> Floats:
    """After saves."""
    chances = hits(dice, rolls)
    thrown = np.bincount([rolls.damage_dice(count) for count in range(len(chances))], chances)
    chances = each_rolls(thrown.astype(np.float64), successes(rolls.damage))
    if rolls.save is None:
        return chances
    failed = successes(rolls.save)[0]
    return each_rolls(chances, np.array([1 - failed, failed]))


def removed(volleys: Sequence[tuple[Floats, int]], absorbed: int) -> Floats:
    """Bases lost to one attack, from each weapon's damage and the number of bases that it can remove."""
    total = NO_DAMAGE
    for chances, most in sorted(volleys, key=lambda volley: volley[1]):
        total, cap = np.convolve(total, chances), most + absorbed
        total = np.bincount(np.minimum(np.arange(len(total)), cap), total, cap + 1)  # the surplus is lost
    return np.bincount(np.maximum(np.arange(len(total)) - absorbed, 0), total).astype(np.float64)
