"""All of a unit's weapons along many lines at once, from the same parts as one shot."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .....geometry.arrays import Floats
from .....geometry.hex.lattice import Ints, lengths
from .....geometry.hex.plane import bearings, within
from ....designs.weapons import WeaponType
from ....model.cache import cached
from ....model.reason import total
from ..rule_set import ShotRules
from ..unit import BattleTechUnit
from .arcs import Arc, arc_of, in_legs
from .damage import mean_damage
from .shots import chance_of, crosses_surface, range_band, range_parts
from .stance import Water

NO_SHOT = 9999
_CHANCES = np.array([chance_of(number) for number in range(14)])


class Aims(NamedTuple):
    """Arrays with an item for each line that has sight."""

    dq: Ints
    dr: Ints
    modifier: Ints  # all but gunnery and what depends on the weapon
    attacker_water: Ints
    target_water: Ints


def longest_range(unit: BattleTechUnit) -> int:
    return max(
        (figures.range[2] for w in unit.weapons if (figures := w.figures) and figures.is_aimed), default=0
    )


@cached(256)
def _by_distance(figures: WeaponType, rules: ShotRules) -> tuple[Ints, Floats]:
    """What the weapon adds, and its mean damage. The first and last distances have no shot."""
    distances = range(1, figures.range[2] + 1)
    means = [mean_damage(figures, band) for band in range(3)]
    return (
        np.array([2 * NO_SHOT, *(total(range_parts(figures, far, rules)) for far in distances), 2 * NO_SHOT]),
        np.array([0, *(means[range_band(figures, far)] for far in distances), 0]),
    )


@cached(16)
def _by_sector(arc: Arc) -> NDArray[np.bool_]:
    """By facing. Arcs end on multiples of 30 degrees, so a bearing is on one of those or between two."""
    return within(
        (np.arange(25, dtype=np.float64) * 15 - 60 * np.arange(6)[:, None]) % 360, arc.start, arc.stop
    )


def volleys(
    unit: BattleTechUnit, rules: ShotRules, aims: Aims, may_twist: NDArray[np.bool_]
) -> tuple[Ints, Floats]:
    """By facing and line: the lowest to-hit number, and the most expected damage that any one twist gives."""
    distance, twelfths = lengths(aims.dq, aims.dr), bearings(aims.dq, aims.dr) / 30
    sector = (np.floor(twelfths) + np.ceil(twelfths)).astype(np.int64)
    waters = 3 * aims.attacker_water + aims.target_water
    mounts: dict[tuple[Arc, bool], tuple[Ints, Floats]] = {}
    for weapon, count in Counter(unit.weapons).items():
        if (figures := weapon.figures) and figures.is_aimed:
            adds, means = (row.take(distance, mode="clip") for row in _by_distance(figures, rules))
            stopped = np.array([crosses_surface(weapon, one, other) for one in Water for other in Water])
            number = np.where(
                stopped[waters], NO_SHOT, np.minimum(unit.gunnery + aims.modifier + adds, NO_SHOT)
            )
            damage = count * means * _CHANCES.take(number, mode="clip")
            lowest, most = mounts.get(mount := (arc_of(weapon), in_legs(weapon)), (number, np.zeros(1)))
            mounts[mount] = np.minimum(lowest, number), most + damage

    to_hit, by_twist = np.full((6, len(distance)), NO_SHOT), np.zeros((3, 6, len(distance)))
    for (arc, fixed), (number, damage) in mounts.items():
        ahead = _by_sector(arc)[:, sector]
        for twist in (-1, 0, 1):
            bears = ahead if fixed or not twist else np.where(may_twist, np.roll(ahead, twist, axis=0), ahead)
            np.minimum(to_hit, number, out=to_hit, where=bears)
            by_twist[twist] += bears * damage
    return to_hit, by_twist.max(axis=0)
