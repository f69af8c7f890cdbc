"""Firing arcs, and the side that a shot strikes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .....geometry.hex.lattice import Hex, Ints
from .....geometry.hex.plane import bearings, within
from ....designs.unit_types import HitSide, Posture
from ....designs.weapons import LEGS, Mount, Weapon
from ....model.cache import cached
from ....model.scalars import TextEnum
from ..rule_set import ShotRules
from ..unit import BattleTechUnit


class Twist(TextEnum):
    NONE = "none"
    LEFT = "left"
    RIGHT = "right"

    @property
    def sides(self) -> int:
        return {"none": 0, "left": -1, "right": 1}[self]


@dataclass(frozen=True)
class Arc:
    """Degrees clockwise from the facing, edges included."""

    name: str
    start: float
    stop: float


_HAIR = 1e-6
FORWARD = Arc("forward", 300, 60)
LEFT_ARM = Arc("left arm", 240, 60)
RIGHT_ARM = Arc("right arm", 300, 120)
REAR = Arc("rear", 120 + _HAIR, 240 - _HAIR)
_BY_MOUNT = {
    Mount.LEFT_ARM: LEFT_ARM,
    Mount.RIGHT_ARM: RIGHT_ARM,
    Mount.LEFT: Arc("left", 210, 330),
    Mount.RIGHT: Arc("right", 30, 150),
    Mount.BACK: Arc("back", 120, 240),
    Mount.TURRET: Arc("turret", 0, 360 - _HAIR),
}
# In the defender's order of choice, for a shot exactly between two.
_SIDES = (Arc("front", 270, 90), Arc("right", 90, 150), Arc("left", 210, 270), Arc("rear", 150, 210))


def can_twist(unit: BattleTechUnit, rules: ShotRules) -> bool:
    return rules.torso_twist and unit.type.twists and unit.posture is Posture.STANDING


def arc_of(weapon: Weapon) -> Arc:
    return REAR if weapon.rear and weapon.mount is not Mount.BACK else _BY_MOUNT.get(weapon.mount, FORWARD)


def in_legs(weapon: Weapon) -> bool:
    return weapon.mount in LEGS


def covers(arc: Arc, facing: int, dq: Ints | int, dr: Ints | int) -> NDArray[np.bool_]:
    return within(bearings(dq, dr, facing), arc.start, arc.stop)


def _pointing(unit: BattleTechUnit, weapon: Weapon, twist: Twist) -> int:
    """A twist does not turn the legs."""
    return unit.facing + (0 if in_legs(weapon) else twist.sides)


def bears(
    unit: BattleTechUnit, weapon: Weapon, twist: Twist, dq: Ints | int, dr: Ints | int
) -> NDArray[np.bool_]:
    """Whether a weapon can be brought to bear on some offsets."""
    return covers(arc_of(weapon), _pointing(unit, weapon, twist), dq, dr)


def bears_on(unit: BattleTechUnit, weapon: Weapon, twist: Twist, target: Hex) -> bool:
    return _covers_one(arc_of(weapon), _pointing(unit, weapon, twist), *unit.at.offset_to(target))


@cached(8192)
def _covers_one(arc: Arc, facing: int, dq: int, dr: int) -> bool:
    return bool(covers(arc, facing, dq, dr))


def side_hit(unit: BattleTechUnit, fire_from: Hex) -> HitSide:
    return next(
        HitSide(side.name) for side in _SIDES if _covers_one(side, unit.facing, *unit.at.offset_to(fire_from))
    )


def strikes_rear(dq: Ints, dr: Ints) -> NDArray[np.bool_]:
    """By the target's facing first: whether fire from some offsets strikes its back."""
    rear = _SIDES[-1]
    turned = (bearings(dq, dr) - 60 * np.arange(6)[:, None]) % 360
    return (turned > rear.start) & (turned < rear.stop)


@dataclass(frozen=True)
class Arcs:
    forward: bool
    left_arm: bool
    right_arm: bool
    rear: bool
    side_hit: str  # the side of the unit that fire from the other hex strikes


def arcs(unit: BattleTechUnit, other: Hex) -> Arcs:
    offset = unit.at.offset_to(other)
    forward, left, right, rear = (
        _covers_one(arc, unit.facing, *offset) for arc in (FORWARD, LEFT_ARM, RIGHT_ARM, REAR)
    )
    return Arcs(forward, left, right, rear, side_hit(unit, other))
