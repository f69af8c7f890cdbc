"""What the terms of `attacks` add up to: one shot with its reasons, or whole volleys along many lines."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial, reduce
from operator import or_
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from .....geometry.arrays import Flags, Floats, Ints
from ....designs.unit_types import Posture
from ....designs.weapon_table import WeaponType
from ....designs.weapons import Weapon
from ....model.reason import Reason
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .arcs import EVERY_FACING, Twist, can_twist, in_legs, pointing
from .attacks import BANDS, Attacks, Modifier, Refusal, Units, refusals, weapon_modifiers
from .damage import CHANCES, chance_of, mean_damage
from .sight import Sight, hidden_target
from .stance import stance_of

Number = TypeVar("Number", bound=np.number)
NO_SHOT = 9999
_NEAREST_FIRST = (Refusal.HIDDEN, Refusal.OUT_OF_ARC, Refusal.SURFACE, Refusal.NO_SIGHT, Refusal.OUT_OF_RANGE)


class Engagement:
    """One unit shooting at another."""

    def __init__(
        self, scenario: BattleTechScenario, attacker: BattleTechUnit, target: BattleTechUnit
    ) -> None:
        self.scenario, self.attacker, self.target = scenario, attacker, target
        self.distance = attacker.at.distance(target.at)
        self.can_twist = can_twist(attacker, scenario.rules.shots)
        # `attacks` must not refer back to this, or the scenario would outlive it until the next collection.
        self._sight = sight = cache(partial(Sight, scenario, attacker, target))
        hexmap, rules = scenario.map, scenario.rules.sight
        near, far = (Units.one(unit, stance_of(hexmap, rules, unit).water) for unit in (attacker, target))
        self.attacks = Attacks(scenario, near, far, lambda: cast(Ints, np.int64(sight().terrain)))

    @property
    def sight(self) -> Sight:
        return self._sight()

    def shots(self, may_twist: bool = False, first: int | None = None) -> list["Shot"]:
        """Every weapon's shot. The torso twists only one way: the one that suits weapon `first`, then the whole volley."""

        def worth(shots: list[Shot]) -> tuple[bool, float]:
            suits = first is not None and first < len(shots) and not shots[first].refusal
            return suits, sum(shot.weight for shot in shots)

        ahead = [self.shot(weapon) for weapon in self.attacker.weapons]
        if not (may_twist and self.can_twist and any(shot.refusal is Refusal.OUT_OF_ARC for shot in ahead)):
            return ahead
        twisted = ([self.shot(shot.weapon, twist) for shot in ahead] for twist in (Twist.LEFT, Twist.RIGHT))
        return max(ahead, *twisted, key=worth)

    def shot(self, weapon: Weapon, twist: Twist = Twist.NONE) -> "Shot":
        return Shot(self, weapon, twist)


class Shot:
    """One weapon's shot. `to_hit` is None where there is none, and `refusal` says why."""

    def __init__(self, engagement: Engagement, weapon: Weapon, twist: Twist) -> None:
        self._engagement, self.weapon, self._twist_asked = engagement, weapon, twist
        self.figures = weapon.figures or WeaponType(weapon.name)  # an unknown weapon is refused
        self.twist = twist if engagement.can_twist else Twist.NONE
        terms = refusals(engagement.attacks, weapon, pointing(engagement.attacker, weapon, self.twist))
        self._refused = next((term for term in terms if term.values), None)
        self.refusal = self._refused.code if self._refused else None
        self._needs, self.band = None, 0  # as they are, or would be if the target were not hidden
        if self.refusal in (None, Refusal.HIDDEN):
            self._needs = int(engagement.attacks.to_hit(self.figures))
            self.band = int(engagement.attacks.bands(self.figures))
        self.to_hit: int | None = None if self.refusal else self._needs

    @property
    def chance(self) -> float:
        return 0.0 if self.to_hit is None else chance_of(self.to_hit)

    @property
    def weight(self) -> float:
        """For comparing shots: the chance times the most damage, and a trifle for one that is only legal."""
        if self._needs is None:
            return 0
        return 1e-3 + chance_of(self._needs) * self.figures.damage[self.band] * max(1, self.figures.cluster)

    @property
    def verdict(self) -> str:
        return self.refusal or f"needs {self.to_hit}+, {self.chance:.0%}"

    @property
    def parts(self) -> list[Reason]:
        """What adds up to `to_hit`, or why there is no shot. The line of sight gives its own reasons."""
        engagement, attacks = self._engagement, self._engagement.attacks
        parts = [hidden_target(engagement.target)] if engagement.target.hidden else []
        if self.refusal is Refusal.NO_SIGHT:
            return [*parts, *engagement.sight.parts]
        if self._refused and self._needs is None:
            return [*parts, self._refused.reason(0)]
        if self.refusal:
            parts.append(Reason(f"Once it is revealed, the shot needs {self._needs}+"))
        terms = (*attacks.shared, *weapon_modifiers(attacks, self.figures))
        parts += [term.reason(0) for term in terms if term.code is not Modifier.TERRAIN]
        return [*parts, *engagement.sight.parts]

    @property
    def notes(self) -> list[Reason]:
        engagement, attacker, notes = self._engagement, self._engagement.attacker, []
        if self.twist is not self._twist_asked:
            upright = attacker.type.twists and attacker.posture is Posture.STANDING
            notes.append("This rule set has no torso twist" if upright else "Only a standing 'Mech can twist")
        elif self.twist is not Twist.NONE:
            notes.append(f"With the torso twisted {self.twist}")
        if attacker.weapons and all(own.name != self.weapon.name for own in attacker.weapons):
            notes.append(f"{attacker.name} carries no {self.weapon.name}; this is as if it did")
        if not self.refusal and engagement.attacks.under_water(self.weapon):
            notes.append("No rule for ranges under water, so the usual ones are used")
        about_the_line = self._needs is not None or self.refusal is Refusal.NO_SIGHT
        return [*map(Reason, notes), *(engagement.sight.line_notes if about_the_line else ())]

    @property
    def reasons(self) -> list[Reason]:
        return [*self.parts, *self.notes]


def best(shots: Sequence[Shot]) -> Shot | None:
    """The likeliest shot; or, where there is none, the refusal that came nearest to being one."""

    def rank(shot: Shot) -> tuple[int, int]:
        if shot.to_hit is not None:
            return 0, shot.to_hit
        return (1, _NEAREST_FIRST.index(shot.refusal)) if shot.refusal in _NEAREST_FIRST else (2, 0)

    return min(shots, key=rank, default=None)


def longest_range(unit: BattleTechUnit) -> int:
    known = (figures for weapon in unit.weapons if (figures := weapon.figures))
    return max((figures.range[2] for figures in known if figures.is_aimed), default=0)


def _allowed(attacks: Attacks, weapon: Weapon, ways: Ints) -> Flags:
    """For each of some ways of pointing a weapon, and each attack."""
    terms = sorted((term.values for term in refusals(attacks, weapon, ways)), key=np.ndim)  # the small first
    return np.broadcast_to(~reduce(or_, terms), (len(ways), len(attacks.distance)))


def volleys(attacks: Attacks, weapons: Sequence[Weapon]) -> tuple[Ints, Floats]:
    """By facing and attack: the lowest to-hit number, and the most expected damage that any one twist gives."""
    shape = 2, 6, len(attacks.distance)  # the weapons that a twist leaves alone, and those that it turns
    lowest, damage = np.full(shape, NO_SHOT), np.zeros(shape)
    for weapon, count in Counter(weapons).items():
        if figures := weapon.figures:
            allowed, to_hit = _allowed(attacks, weapon, EVERY_FACING), attacks.to_hit(figures)
            means = np.array([count * mean_damage(figures, band) for band in range(len(BANDS))])
            mount = 0 if in_legs(weapon) else 1
            np.minimum(lowest[mount], np.where(allowed, to_hit, NO_SHOT), out=lowest[mount])
            damage[mount] += allowed * (means[attacks.bands(figures)] * CHANCES.take(to_hit, mode="clip"))
    twists = attacks.attackers.each(lambda unit: can_twist(unit, attacks.scenario.rules.shots)) > 0
    lowest = np.minimum(lowest[0], _best_twist(np.minimum, lowest[1], twists))
    return lowest, damage[0] + _best_twist(np.maximum, damage[1], twists)


def _best_twist(better: np.ufunc, by_facing: NDArray[Number], twists: Flags) -> NDArray[Number]:
    twisted = better(np.roll(by_facing, 1, axis=0), np.roll(by_facing, -1, axis=0))
    return np.where(twists, better(by_facing, twisted), by_facing)


def field_of_fire(
    scenario: BattleTechScenario, unit: BattleTechUnit, weapon: Weapon, twists: Sequence[Twist]
) -> Ints:
    """The range band of each hex as if the map were bare, and 3 where the weapon does not bear or reach."""
    x, y = np.indices(scenario.map.size).reshape(2, -1)
    bare = np.zeros(1, np.int64)
    attacks = Attacks(scenario, Units.one(unit), Units.imagined(x, y, bare), lambda: bare)
    allowed = _allowed(attacks, weapon, np.array([pointing(unit, weapon, twist) for twist in twists]))
    bands = attacks.bands(figures) if (figures := weapon.figures) else 0
    return np.where(allowed.any(axis=0), bands, len(BANDS)).reshape(scenario.map.size)
