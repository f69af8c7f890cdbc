"""Draws designs at random, to bring a force up to its limit."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter
from random import Random

from .recruiter import Offer

MOST_DRAWN = 100
SLACK = 0.005  # the share of the budget that may stay unspent for the sake of variety
_NEAR = 0.03  # a force that falls shorter than this is drawn again with another number of units
_SPREAD, _WIDEST = 0.4, 0.6  # how far a unit's worth is aimed from an equal share, and may stray from it
_LOOKED_AT = 100  # designs on each side of that aim
_PLANNED = 4  # the last units, which are chosen so that they can add up to what is left
_CHOICES = 12  # the designs nearest to a unit's share, of which one is drawn
_WORTH = attrgetter("worth")


def drawn(
    offers: Iterable[Offer], budget: int, count: int, seed: int, families: Iterable[str] = ()
) -> list[Offer]:
    """About `count` designs, worth at most `budget` together, the dearest first. Empty if none is cheap enough.

    It avoids a second design of one family, and the `families` that the force has already.
    """
    stock = sorted(sorted(each for each in offers if 0 < each.worth <= budget), key=_WORTH)
    if not stock:
        return []
    most = min(MOST_DRAWN, budget // stock[0].worth)
    count = min(count, most)
    best: list[Offer] = []
    for tried in (count, count + 1, count - 1):
        if 1 <= tried <= most:
            force = _Draw(stock, budget, Random(seed), families).of(tried)
            if _worth(force) > _worth(best) + (budget * SLACK if best else 0):
                best = force
            if _worth(best) >= budget * (1 - _NEAR):
                break
    return sorted(best, key=lambda each: -each.worth)


def usual_count(offers: Iterable[Offer], budget: int, present: int, group: int) -> int:
    """How many units a force should have in all, in whole groups where that is near.

    The new ones are taken to be dearer than most designs, so that a library full of platoons draws no horde.
    """
    worths = sorted(each.worth for each in offers if 0 < each.worth <= budget)
    count = present + max(1, round(budget / worths[len(worths) * 3 // 4]))
    whole = round(count / group) * group
    return whole if abs(whole - count) <= 1 and whole > present else count


def _worth(force: Iterable[Offer]) -> int:
    return sum(each.worth for each in force)


class _Draw:
    def __init__(self, stock: Sequence[Offer], budget: int, random: Random, families: Iterable[str]) -> None:
        self._stock, self._worths = stock, [each.worth for each in stock]
        self._left, self._slack = budget, math.floor(budget * SLACK)
        self._random, self._families = random, set(families)
        self._force: list[Offer] = []

    def of(self, count: int) -> list[Offer]:
        cheapest, dearest = self._worths[0], self._worths[-1]
        for others in range(count - 1, _PLANNED - 1, -1):
            # It leaves the others enough to be bought with, and no more than they can spend.
            most = bisect_right(self._worths, self._left - others * cheapest)
            least = bisect_left(self._worths, min(self._left - others * dearest, self._worths[most - 1]))
            self._take(self._stock[least:most], others + 1)
        self._finish(min(count, _PLANNED))
        return self._force

    def _finish(self, count: int) -> None:
        sums = self._sums(count)
        best = sums[count].bit_length() - 1
        unspent = max(self._slack, self._left - best)
        for others in range(count - 1, -1, -1):
            fitting = {
                worth
                for worth in set(self._worths)
                if _has_any(sums[others], self._left - worth - unspent, self._left - worth)
            }
            self._take([each for each in self._stock if each.worth in fitting], others + 1)

    def _sums(self, count: int) -> list[int]:
        """For each number of units, a bit for each total that they can have without passing what is left."""
        sums, affordable = [1], (2 << min(self._left, count * self._worths[-1])) - 1
        for _ in range(count):
            reached = 0
            for worth in set(self._worths):
                reached |= sums[-1] << worth
            sums.append(reached & affordable)
        return sums

    def _take(self, allowed: Sequence[Offer], units_left: int) -> None:
        """`allowed` is in order of worth."""
        share = self._left / units_left
        aim = share * (1 + _SPREAD * (2 * self._random.random() - 1))
        low, high = (bisect_left(allowed, share * (1 + way * _WIDEST), key=_WORTH) for way in (-1, 1))
        near = allowed[low:high] or allowed
        middle = bisect_left(near, aim, key=_WORTH)
        near = near[max(0, middle - _LOOKED_AT) : middle + _LOOKED_AT]
        fresh = [each for each in near if each.family not in self._families]
        unused = fresh or [each for each in near if each not in self._force] or near
        nearest = sorted(unused, key=lambda each: abs(each.worth - aim))
        choices = nearest[: min(_CHOICES, len(nearest) // 4 + 1)]
        chosen = choices[int(self._random.random() * len(choices))]  # which every version of Python repeats
        self._force.append(chosen)
        self._families.add(chosen.family)
        self._left -= chosen.worth


def _has_any(sums: int, low: int, high: int) -> bool:
    """Whether any of the bits from `low` to `high` is set."""
    above = sums >> max(0, low)
    lowest = max(0, low) + (above & -above).bit_length() - 1
    return above > 0 and lowest <= high
