"""The search behind Balance: for each amount by which a force can change, the cheapest changes that give it."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Pick = tuple[int, int]  # the number of a unit, and that of one of its options

CHANGE = 100_000  # the cost of any change; what it costs beyond this says how harsh it is
MOST_CHANGES = 12
MOST_HARSHNESS = CHANGE // (MOST_CHANGES + 1)  # so that fewer changes always cost less
_MOST_PLANS, _MOST_OPTIONS = 600, 60  # beyond these, only the cheapest of each run of like amounts is kept
_INDEX_BITS = 32
_NONE = np.iinfo(np.int64).max


class Plans(NamedTuple):
    amounts: Ints
    costs: Ints
    picks: list[tuple[Pick, ...]]

    @classmethod
    def none(cls) -> Self:
        """The one plan of changing nothing."""
        return cls(np.zeros(1, np.int64), np.zeros(1, np.int64), [()])

    @classmethod
    def of_unit(cls, unit: int, amounts: Ints, costs: Ints) -> Self:
        """To leave it alone, or to take one of its options."""
        amounts, costs = np.append(amounts, 0), np.append(costs, 0)
        kept = _cheapest(amounts, costs, _MOST_OPTIONS)
        picks = [((unit, option),) if option < len(costs) - 1 else () for option in kept.tolist()]
        return cls(amounts[kept], costs[kept], picks)

    def combined(self, other: Self) -> Self:
        """Each of these with each of the others, which are for other units."""
        amounts = np.add.outer(self.amounts, other.amounts).ravel()
        costs = np.add.outer(self.costs, other.costs).ravel()
        few = np.flatnonzero(costs < (MOST_CHANGES + 1) * CHANGE)
        kept = few[_cheapest(amounts[few], costs[few], _MOST_PLANS)]
        own, others = np.divmod(kept, len(other.picks))
        picks = [self.picks[a] + other.picks[b] for a, b in zip(own.tolist(), others.tolist(), strict=True)]
        return type(self)(amounts[kept], costs[kept], picks)

    def at_most(self, amount: int) -> Self:
        kept = np.flatnonzero(self.amounts <= amount)
        return type(self)(self.amounts[kept], self.costs[kept], [self.picks[each] for each in kept.tolist()])


def _cheapest(amounts: Ints, costs: Ints, most: int) -> Ints:
    """The index of the cheapest for each amount, or for each of `most` runs of amounts if there are more."""
    if len(amounts) <= most:
        return np.arange(len(amounts))
    above = amounts - amounts.min()
    if len(amounts) <= 10 * most and len(np.unique(above)) <= most:
        return _least_of_each(np.unique(above, return_inverse=True)[1], costs)
    mild = _least_of_each(above // (above.max() // most + 1), costs)
    # The cheapest are the mildest, so the furthest that each number of changes can go is kept as well.
    changes = costs // CHANGE
    furthest = _least_of_each(changes, above), _least_of_each(changes, above.max() - above)
    return np.unique(np.concatenate([mild, *furthest]))


def _least_of_each(groups: Ints, values: Ints) -> Ints:
    """For each group, the index of its least value."""
    least = np.full(groups.max() + 1, _NONE)
    np.minimum.at(least, groups, values << _INDEX_BITS | np.arange(len(values)))
    return least[least != _NONE] & (1 << _INDEX_BITS) - 1
