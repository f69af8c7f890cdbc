"""What an attack's damage costs a unit, and which of its bases go. The odds and the playtest's dice both read it."""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from .....geometry.table.shapes import numbers_of
from ..rule_set import WarpathRules
from ..unit import Ability, Keyword, WarpathUnit
from .battlefield import TOUCHING, Battlefield
from .shooting import absorbed_by


class Damage(NamedTuple):
    """What one weapon did to a unit, after saves."""

    points: int
    removable: Collection[int]
    pins: bool


class Toll(NamedTuple):
    """What the weapons of one attack have done so far. Those that reach the fewest bases must be added first."""

    damage: int = 0  # without the surplus
    owed: tuple[tuple[frozenset[int], int], ...] = ()  # some bases, and how many of them must go
    pins: bool = False

    @classmethod
    def of(cls, damages: Iterable[Damage], unit: WarpathUnit, rules: WarpathRules) -> "Toll":
        toll = cls()
        for damage in sorted(damages, key=lambda damage: len(damage.removable)):
            toll = toll.plus(damage, absorbed_by(unit, rules))
        return toll

    def plus(self, damage: Damage, absorbed: int) -> "Toll":
        total = min(self.damage + damage.points, len(damage.removable) + absorbed)
        owed, eligible = dict(self.owed), frozenset(damage.removable)
        owed[eligible] = owed.get(eligible, 0) + max(0, total - max(self.damage, absorbed))
        return Toll(total, tuple(owed.items()), self.pins or damage.pins)

    def tokens_spent(self, unit: WarpathUnit, rules: WarpathRules) -> int:
        """A resilience token that absorbs any damage is spent whole."""
        return min(math.ceil(self.damage / rules.shooting.absorbed), unit.has(Keyword.RESILIENCE))


def after_spending(unit: WarpathUnit, tokens: int) -> WarpathUnit:
    """With so many resilience tokens fewer."""
    keywords = [each for each in unit.keywords if each.keyword is not Keyword.RESILIENCE]
    if left := unit.has(Keyword.RESILIENCE) - tokens:
        keywords.append(Ability.of(Keyword.RESILIENCE, left))
    return unit.replace(keywords=tuple(keywords))


class Casualties:
    """The bases that a unit's owner is taken to give up: from the outside in, and those in contact last."""

    def __init__(self, field: Battlefield, unit: WarpathUnit) -> None:
        foes = [base for enemy in field.in_contact(unit) for base in field.bases(enemy)]
        self._unit, self._bases = unit, field.bases(unit)
        self._is_touching = [any(base.gap(foe) < TOUCHING for foe in foes) for base in self._bases]

    def chosen(self, count: int, eligible: Collection[int], standing: Sequence[int]) -> tuple[int, ...]:
        """`standing` has the numbers of the bases that are not gone already."""
        middle = complex(numbers_of([self._unit.bases[number][:2] for number in standing]).mean())

        def worth(number: int) -> tuple[bool, float]:
            return self._is_touching[number], -round(abs(self._bases[number].body.centre - middle), 6)

        return tuple(sorted(sorted((n for n in standing if n in eligible), key=worth)[:count]))
