"""The to-hit number of a shot, with its parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ....geometry.hex.lattice import Ints, lengths
from ...model.hex_scenario import HexScenario
from ...model.hex_unit import HexUnit, Kind, Mode
from ...model.weapons import Weapon, WeaponType
from ..reason import Reason, capital, counted, total
from .arcs import Twist, arc_of, bears, can_twist, in_legs
from .route import target_movement
from .sight import Sight
from .stance import Water

BANDS = ("short", "medium", "long")
_MOVED = {Mode.STAND: "stood still", Mode.WALK: "walked", Mode.RUN: "ran", Mode.JUMP: "jumped"}


def chance_of(to_hit: int) -> float:
    """Of rolling that or more on 2D6."""
    return sum(6 - abs(total - 7) for total in range(max(2, to_hit), 13)) / 36


def range_band(figures: WeaponType, distance: Ints | int) -> Ints:
    """0, 1 or 2 for short, medium or long; 3 beyond."""
    return np.searchsorted(figures.range, distance)


def field_of_fire(unit: HexUnit, weapon: Weapon, twists: Sequence[Twist], dq: Ints, dr: Ints) -> Ints:
    """The range band of each offset, and 3 where the weapon does not bear or reach."""
    figures, distance = weapon.figures, lengths(dq, dr)
    if figures is None or not figures.is_aimed:
        return np.full_like(distance, 3)
    in_arc = np.logical_or.reduce([bears(unit, weapon, twist, dq, dr) for twist in twists])
    return np.where(in_arc & (distance > 0), range_band(figures, distance), 3)


@dataclass(frozen=True)
class Shot:
    weapon: Weapon
    twist: Twist
    to_hit: int | None  # None where there is no shot
    refusal: str  # in a word or two, such as "out of arc"
    parts: tuple[Reason, ...]  # what adds up to `to_hit`, or why there is no shot
    notes: tuple[Reason, ...]

    @property
    def chance(self) -> float:
        return 0.0 if self.to_hit is None else chance_of(self.to_hit)

    @property
    def verdict(self) -> str:
        return self.refusal or f"needs {self.to_hit}+, {self.chance:.0%}"

    @property
    def reasons(self) -> list[Reason]:
        return [*self.parts, *self.notes]


class Engagement:
    """One unit shooting at another. What all its weapons share is worked out once."""

    def __init__(self, scenario: HexScenario, attacker: HexUnit, target: HexUnit) -> None:
        self.scenario, self.attacker, self.target = scenario, attacker, target
        self.distance = attacker.at.distance(target.at)

    @cached_property
    def sight(self) -> Sight:
        return Sight(self.scenario, self.attacker, self.target)

    def shots(self, may_twist: bool = False) -> list[Shot]:
        """Every weapon's shot. The torso can twist only one way, so all take the way that serves them best."""
        twists = Twist if may_twist and can_twist(self.attacker, self.scenario.rules.shots) else [Twist.NONE]
        volleys = [[self.shot(weapon, twist) for weapon in self.attacker.weapons] for twist in twists]
        return max(volleys, key=lambda shots: sum(shot.to_hit is not None for shot in shots))

    def shot(self, weapon: Weapon, twist: Twist = Twist.NONE) -> Shot:
        notes = []
        if twist is not Twist.NONE and not can_twist(self.attacker, self.scenario.rules.shots):
            why = (
                "This rule set has no torso twist"
                if self.attacker.kind is Kind.MECH
                else "Only a standing 'Mech can twist"
            )
            twist, notes = Twist.NONE, [Reason(why)]
        refusal, reasons = self._refusal(weapon, twist)
        figures = weapon.figures
        if refusal or figures is None:
            return Shot(weapon, twist, None, refusal, tuple(reasons), tuple(notes))
        parts = self._parts(figures)
        if twist is not Twist.NONE:
            notes.append(Reason(f"With the torso twisted {twist}"))
        if self._under_water(weapon):
            notes.append(Reason("No rule for ranges under water, so the usual ones are used"))
        return Shot(weapon, twist, total(parts), "", tuple(parts), (*notes, *self._notes))

    @cached_property
    def _notes(self) -> list[Reason]:
        return self.sight.notes

    def _under_water(self, weapon: Weapon) -> bool:
        water = self.sight.stances[0].water
        return water is Water.SUBMERGED or (water is Water.WADING and in_legs(weapon))

    def _refusal(self, weapon: Weapon, twist: Twist) -> tuple[str, list[Reason]]:
        figures, where = weapon.figures, (self.target.at,)
        if figures is None:
            return "unknown weapon", [
                Reason(f"{weapon.name} is not in the weapon table, and has no range of its own")
            ]
        if not figures.is_aimed:
            return "not covered", [
                Reason(f"{weapon.name} is {figures.kind} equipment, which has no ordinary shot")
            ]
        if not self.distance:
            return "same hex", [Reason("The target is in the attacker's own hex", None, where)]
        if range_band(figures, self.distance) == 3:
            text = f"The target is {counted(self.distance, 'hex', 'hexes')} away, and long range ends at {figures.range[2]}"
            return "out of range", [Reason(text, None, where)]
        if not self.sight.visible:
            return "no sight", self.sight.reasons
        if not bears(self.attacker, weapon, twist, *self.attacker.at.offset_to(self.target.at)):
            return "out of arc", [Reason(f"The target is outside the {arc_of(weapon).name} arc", None, where)]
        if self.sight.stances[1].water is (Water.DRY if self._under_water(weapon) else Water.SUBMERGED):
            return "water's surface", [Reason("No shot passes through the water's surface", None, where)]
        return "", []

    def _parts(self, figures: WeaponType) -> list[Reason]:
        rules, attacker, target = self.scenario.rules.shots, self.attacker, self.target
        band = int(range_band(figures, self.distance))
        parts = [
            Reason("Gunnery", attacker.gunnery, (attacker.at,)),
            Reason(
                f"Attacker {_MOVED[attacker.moved]}", rules.attacker_moved[attacker.moved], (attacker.at,)
            ),
            *target_movement(target, rules),
            Reason(f"{capital(BANDS[band])} range", rules.range[band], (target.at,)),
        ]
        if self.distance <= figures.min_range:
            inside = figures.min_range - self.distance + 1
            parts.append(Reason(f"Inside minimum range {figures.min_range}", inside, (target.at,)))
        parts += self.sight.parts
        if target.kind is Kind.PRONE:
            parts.append(
                Reason(
                    "Target prone",
                    rules.prone_adjacent if self.distance == 1 else rules.prone_distant,
                    (target.at,),
                )
            )
        if figures.to_hit[band]:
            parts.append(Reason(figures.name, figures.to_hit[band]))
        return parts


def best(shots: Sequence[Shot]) -> Shot | None:
    """The likeliest shot; or, where there is none, the refusal that came nearest to being one."""
    nearness = ("out of arc", "water's surface", "no sight", "out of range")

    def rank(shot: Shot) -> tuple[int, int]:
        if shot.to_hit is not None:
            return 0, shot.to_hit
        return 1, nearness.index(shot.refusal) if shot.refusal in nearness else len(nearness)

    return min(shots, key=rank, default=None)
