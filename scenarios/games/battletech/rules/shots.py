"""The to-hit number of a shot, with its parts."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from .....geometry.hex.lattice import Hex, Ints, lengths
from ....designs.machine import MoveMode
from ....designs.unit_types import Posture
from ....designs.weapons import Weapon, WeaponType
from ....model.reason import Reason, capital, counted, total
from ..rule_set import ShotRules
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .arcs import Twist, arc_of, bears, bears_on, can_twist, in_legs
from .route import target_movement
from .sight import Sight, hidden_target
from .stance import Water

BANDS = ("short", "medium", "long")
_MOVED = {
    MoveMode.STAND: "stood still",
    MoveMode.WALK: "walked",
    MoveMode.RUN: "ran",
    MoveMode.JUMP: "jumped",
}


def chance_of(to_hit: int) -> float:
    """Of rolling that or more on 2D6."""
    return sum(6 - abs(total - 7) for total in range(max(2, to_hit), 13)) / 36


def range_band(figures: WeaponType, distance: int) -> int:
    """0, 1 or 2 for short, medium or long; 3 beyond."""
    return bisect_left(figures.range, distance)


def range_parts(
    figures: WeaponType, distance: int, rules: ShotRules, where: tuple[Hex, ...] = ()
) -> list[Reason]:
    """What a weapon adds at a distance within its range."""
    band = range_band(figures, distance)
    parts = [Reason(f"{capital(BANDS[band])} range", rules.range[band], where)]
    if distance <= figures.min_range:
        parts.append(
            Reason(f"Inside minimum range {figures.min_range}", figures.min_range - distance + 1, where)
        )
    if figures.to_hit[band]:
        parts.append(Reason(figures.name, figures.to_hit[band]))
    return parts


def prone_target(target: BattleTechUnit, distance: int, rules: ShotRules) -> list[Reason]:
    value = rules.prone_adjacent if distance == 1 else rules.prone_distant
    return [Reason("Target prone", value, (target.at,))] * (target.posture is Posture.PRONE)


def is_under_water(weapon: Weapon, attacker: Water) -> bool:
    return attacker is Water.SUBMERGED or (attacker is Water.WADING and in_legs(weapon))


def crosses_surface(weapon: Weapon, attacker: Water, target: Water) -> bool:
    return target is (Water.DRY if is_under_water(weapon, attacker) else Water.SUBMERGED)


def field_of_fire(unit: BattleTechUnit, weapon: Weapon, twists: Sequence[Twist], dq: Ints, dr: Ints) -> Ints:
    """The range band of each offset, and 3 where the weapon does not bear or reach."""
    figures, distance = weapon.figures, lengths(dq, dr)
    if figures is None or not figures.is_aimed:
        return np.full_like(distance, 3)
    in_arc = np.logical_or.reduce([bears(unit, weapon, twist, dq, dr) for twist in twists])
    bands = np.array([3, *(range_band(figures, hexes) for hexes in range(1, distance.max() + 1))])
    return np.where(in_arc, bands[distance], 3)


class Engagement:
    """One unit shooting at another. What all its weapons share is worked out once."""

    def __init__(
        self, scenario: BattleTechScenario, attacker: BattleTechUnit, target: BattleTechUnit
    ) -> None:
        self.scenario, self.attacker, self.target = scenario, attacker, target
        self.distance = attacker.at.distance(target.at)

    @cached_property
    def sight(self) -> Sight:
        return Sight(self.scenario, self.attacker, self.target)

    def shots(self, may_twist: bool = False, first: int | None = None) -> list["Shot"]:
        """Every weapon's shot. The torso twists only one way: the one that suits weapon `first`, then the whole volley."""

        def worth(shots: list[Shot]) -> tuple[bool, float]:
            suits = first is not None and first < len(shots) and not shots[first].refusal
            return suits, sum(shot.weight for shot in shots)

        twists = Twist if may_twist and can_twist(self.attacker, self.scenario.rules.shots) else [Twist.NONE]
        return max(
            ([self.shot(weapon, twist) for weapon in self.attacker.weapons] for twist in twists), key=worth
        )

    def shot(self, weapon: Weapon, twist: Twist = Twist.NONE) -> "Shot":
        return Shot(self, weapon, twist)

    @cached_property
    def common_parts(self) -> list[Reason]:
        rules, attacker, target = self.scenario.rules.shots, self.attacker, self.target
        return [
            Reason("Gunnery", attacker.gunnery, (attacker.at,)),
            Reason(
                f"Attacker {_MOVED[attacker.moved]}", rules.attacker_moved[attacker.moved], (attacker.at,)
            ),
            *target_movement(target, rules),
            *prone_target(target, self.distance, rules),
        ]


class Shot:
    """One weapon's shot. `to_hit` is None where there is none, and `refusal` says why in a word or two."""

    def __init__(self, engagement: Engagement, weapon: Weapon, twist: Twist) -> None:
        self._engagement, self.weapon, self._twist_asked = engagement, weapon, twist
        self.twist = twist if can_twist(engagement.attacker, engagement.scenario.rules.shots) else Twist.NONE
        self.refusal, self._why = self._refused()
        self.to_hit: int | None = None
        self._needs: int | None = None  # what it needs, or would if the target were not hidden
        if not self.refusal:
            sight = engagement.sight
            self._needs = total(self._own_parts) + sight.modifier + sight.target_terrain
            if engagement.target.hidden:
                self.refusal = "target hidden"
            else:
                self.to_hit = self._needs

    @property
    def chance(self) -> float:
        return 0.0 if self.to_hit is None else chance_of(self.to_hit)

    @property
    def weight(self) -> float:
        """For comparing shots: the chance times the most damage, and a trifle for one that is only legal."""
        figures = self.weapon.figures
        if self._needs is None or figures is None:
            return 0
        damage = figures.damage[range_band(figures, self._engagement.distance)]
        return 1e-3 + chance_of(self._needs) * damage * max(1, figures.cluster)

    @property
    def verdict(self) -> str:
        return self.refusal or f"needs {self.to_hit}+, {self.chance:.0%}"

    @property
    def parts(self) -> list[Reason]:
        """What adds up to `to_hit`, or why there is no shot."""
        target, sight = self._engagement.target, self._engagement.sight
        parts = [hidden_target(target)] if target.hidden else []
        if self._why:
            return [*parts, Reason(self._why, None, (target.at,))]
        if self._needs is None:
            return [*parts, *sight.parts]
        if target.hidden:
            parts.append(Reason(f"Once it is revealed, the shot needs {self._needs}+"))
        return [*parts, *self._own_parts, *sight.parts]

    @property
    def notes(self) -> list[Reason]:
        notes = []
        if self.twist is not self._twist_asked:
            upright = (
                self._engagement.attacker.type.twists
                and self._engagement.attacker.posture is Posture.STANDING
            )
            notes.append("This rule set has no torso twist" if upright else "Only a standing 'Mech can twist")
        elif self.twist is not Twist.NONE:
            notes.append(f"With the torso twisted {self.twist}")
        carried = self._engagement.attacker.weapons
        if carried and all(own.name != self.weapon.name for own in carried):
            notes.append(
                f"{self._engagement.attacker.name} carries no {self.weapon.name}; this is as if it did"
            )
        if not self.refusal and is_under_water(self.weapon, self._engagement.sight.stances[0].water):
            notes.append("No rule for ranges under water, so the usual ones are used")
        return [*map(Reason, notes), *([] if self._why else self._engagement.sight.line_notes)]

    @property
    def reasons(self) -> list[Reason]:
        return [*self.parts, *self.notes]

    def _refused(self) -> tuple[str, str]:
        engagement, weapon, figures = self._engagement, self.weapon, self.weapon.figures
        attacker, distance = engagement.attacker, engagement.distance
        if figures is None:
            return "unknown weapon", f"{weapon.name} is not in the weapon table, and has no range of its own"
        if not figures.is_aimed:
            return "not covered", f"{weapon.name} is {figures.kind} equipment, which has no ordinary shot"
        if not distance:
            return "same hex", "The target is in the attacker's own hex"
        if range_band(figures, distance) == 3:
            away = counted(distance, "hex", "hexes")
            return "out of range", f"The target is {away} away, and long range ends at {figures.range[2]}"
        if not engagement.sight.visible:
            return "no sight", ""  # the line has its own reasons
        if not bears_on(attacker, weapon, self.twist, engagement.target.at):
            return "out of arc", f"The target is outside the {arc_of(weapon).name} arc"
        if crosses_surface(weapon, *(stance.water for stance in engagement.sight.stances)):
            return "water's surface", "No shot passes through the water's surface"
        return "", ""

    @cached_property
    def _own_parts(self) -> list[Reason]:
        """All but the line's."""
        engagement, figures = self._engagement, self.weapon.figures
        assert figures is not None
        rules, where = engagement.scenario.rules.shots, (engagement.target.at,)
        return [*engagement.common_parts, *range_parts(figures, engagement.distance, rules, where)]


def best(shots: Sequence[Shot]) -> Shot | None:
    """The likeliest shot; or, where there is none, the refusal that came nearest to being one."""
    nearness = ("target hidden", "out of arc", "water's surface", "no sight", "out of range")

    def rank(shot: Shot) -> tuple[int, int]:
        if shot.to_hit is not None:
            return 0, shot.to_hit
        return 1, nearness.index(shot.refusal) if shot.refusal in nearness else len(nearness)

    return min(shots, key=rank, default=None)
