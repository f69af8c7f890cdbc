"""Two units in contact: who strikes, with what dice, and who loses. The odds and the playtest's dice both read it."""

from collections.abc import Sequence

import numpy as np

from .....geometry.arrays import Floats
from ..rule_set import WarpathRules
from ..unit import Fire, WarpathUnit, WarpathWeapon
from .battlefield import TOUCHING, Base, Battlefield, assault_of
from .dice import Die, Rolls
from .shooting import is_pinned, rolls_against, to_hit

_BARE_HANDS = WarpathWeapon.model_construct(name="Assault", range=0)


def _gaps(bases: Sequence[Base], others: Sequence[Base]) -> Floats:
    return np.array([[base.gap(other) for other in others] for base in bases])


class Contact:
    """Where a unit touches an enemy. It is measured once, and then serves for any casualties of either."""

    def __init__(self, field: Battlefield, unit: WarpathUnit, enemy: WarpathUnit) -> None:
        bases = field.bases(unit)
        self._touches = _gaps(bases, field.bases(enemy)) < TOUCHING
        self._links = _gaps(bases, bases) <= field.rules.movement.link + 1e-3

    def strikers(self, own: Sequence[int], enemy: Sequence[int]) -> list[int]:
        """Of the bases with these numbers: those in contact, and those within a link of them."""
        touching = [number for number in own if self._touches[number, list(enemy)].any()]
        return [number for number in own if self._links[number, touching].any()]


def strikers(field: Battlefield, unit: WarpathUnit, enemy: WarpathUnit) -> list[Base]:
    """Each rolls one die."""
    numbers = Contact(field, unit, enemy).strikers(range(len(unit.bases)), range(len(enemy.bases)))
    return [field.bases(unit)[number] for number in numbers]


def melee_rolls(field: Battlefield, unit: WarpathUnit, enemy: WarpathUnit) -> Rolls:
    """It hits on its assault figure, whatever the cover; damage and saves are as in shooting."""
    rolls, *_ = rolls_against(field.rules, unit, _BARE_HANDS, field.bases(enemy), Fire.DIRECT, cover=False)
    needs = assault_of(unit) - field.rules.shooting.pinned * unit.pinned
    return rolls._replace(hit=Die(to_hit(needs)))


def beaten_by(lost: int, enemy_lost: int) -> int:
    """By how many bases a unit has lost the fight, if it has. It takes a nerve test for each."""
    return max(0, lost - enemy_lost)


def is_pinned_by_defeat(unit: WarpathUnit) -> bool:
    return is_pinned(unit, 0, pinning_hit=True)


def nerve_die(rules: WarpathRules) -> Die:
    return Die(rules.nerve)
