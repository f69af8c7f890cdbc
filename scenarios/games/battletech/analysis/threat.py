"""Where some units can shoot after one move, and how hard. The target is a 'Mech that stood still."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .....geometry.arrays import Floats, Ints
from .....geometry.hex.lattice import FACINGS, Hex
from ....analysis.progress import Progress, no_progress, shared_out, tracked
from ....designs.machine import MOVING
from ....designs.unit_types import STANDING_MECH, HitSide, UnitKind
from ....maps.hex.map import Mask, hexes_where
from ..rules.arcs import EVERY_FACING, HIT_SIDES, sides_hit
from ..rules.attacks import Attacks, Units
from ..rules.movement import reach
from ..rules.reach import arrived, stood_still
from ..rules.shots import NO_SHOT, longest_range, volleys
from ..rules.sight import viewshed
from ..rules.sight_table import sight_table
from ..rules.stance import elevation_of
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit

_AT_ONCE = 40  # places; it bounds the memory
HOPELESS = 13  # on 2D6
# From a place, two rows: the hexes seen, and what the terrain adds.
Sights = dict[tuple[Hex, UnitKind, int], Ints]


class FiringPlace(NamedTuple):
    """A hex that a unit can shoot from, and the facings that it can have there."""

    unit: BattleTechUnit  # after its move
    facings: Mask


class Shooter(NamedTuple):
    unit: BattleTechUnit  # where its shots do most damage
    to_hit: int  # its lowest, from anywhere
    damage: float


@dataclass(frozen=True, eq=False)
class UnitThreat:
    start: BattleTechUnit
    places: list[FiringPlace]
    to_hit: Ints  # the lowest from anywhere, or NO_SHOT
    damage: Floats  # expected, from the best place
    source: Ints  # that place: six times its number, and the facing
    rear: Mask  # by the target's facing first: whether a shot that can hit strikes its back

    def at(self, at: Hex) -> Shooter:
        place, facing = divmod(int(self.source[at]), 6)
        unit = self.places[place].unit.replace(facing=FACINGS[facing])
        return Shooter(unit, int(self.to_hit[at]), float(self.damage[at]))


class Threat:
    def __init__(self, size: tuple[int, int], units: list[UnitThreat]) -> None:
        self.size, self.units = size, units
        self.lowest: Ints = np.minimum.reduce([np.full(size, NO_SHOT), *(each.to_hit for each in units)])
        # Each unit from its own best place, though two may want the same hex.
        self.total: Floats = sum((each.damage for each in units), np.zeros(size))
        self.backs: Mask = np.logical_or.reduce([np.zeros((6, *size), bool), *(each.rear for each in units)])

    @property
    def to_hit(self) -> dict[Hex, int]:
        return {at: int(self.lowest[at]) for at in hexes_where(self.lowest < NO_SHOT)}

    @property
    def damage(self) -> dict[Hex, float]:
        return {at: float(self.total[at]) for at in hexes_where(self.lowest < NO_SHOT)}

    @property
    def rear(self) -> dict[Hex, list[str]]:
        """The facings in which a 'Mech there can be shot in the back."""
        exposed = hexes_where(np.logical_or.reduce(self.backs))
        return {at: [facing.name for facing in FACINGS if self.backs[facing][at]] for at in exposed}

    def shooters(self, at: Hex) -> list[Shooter]:
        """Those that can hit a hex, the hardest first."""
        found = (each.at(at) for each in self.units if each.to_hit[at] < HOPELESS)
        return sorted(found, key=lambda shooter: -shooter.damage)


def _firing_places(scenario: BattleTechScenario, unit: BattleTechUnit) -> list[FiringPlace]:
    """Each facing only in the mode that costs its shots least."""
    penalty = scenario.rules.shots.attacker_moved
    still = FiringPlace(stood_still(unit), np.arange(6) == unit.facing)
    places, known = [still], dict[Hex, Mask]()
    for mode in sorted(MOVING, key=penalty.__getitem__):
        for at, costs in reach(scenario, unit, mode).costs.items():
            facings = np.array([bool(mp) for mp in costs]) & ~known.setdefault(at, np.zeros(6, bool))
            if facings.any():
                known[at] |= facings
                places.append(FiringPlace(arrived(unit, mode, at, unit.facing), facings))
    return places


def _unit_threat(
    scenario: BattleTechScenario, unit: BattleTechUnit, sights: Sights, progress: Progress
) -> UnitThreat:
    hexmap, rules = scenario.map, scenario.rules
    places, radius, count = _firing_places(scenario, unit), longest_range(unit), hexmap.grid.size
    lowest, most, source = np.full(count, NO_SHOT), np.full(count, -1.0), np.zeros(count, np.int64)
    rear = np.zeros((6, count), bool)
    water = sight_table(hexmap, rules.sight).stances(STANDING_MECH, hexmap.grid.ravel()).water

    def lines(shooter: BattleTechUnit) -> Ints:
        if (place := (shooter.at, shooter.kind, elevation_of(hexmap, shooter))) not in sights:
            terrain = viewshed(scenario, shooter, STANDING_MECH, radius).terrain.ravel()
            seen = np.flatnonzero(terrain >= 0)
            sights[place] = np.array([seen, terrain[seen]])
        return sights[place]

    for first in tracked(range(0, len(places), _AT_ONCE), progress):
        shooters, facings = zip(*places[first : first + _AT_ONCE], strict=True)
        found = [lines(shooter) for shooter in shooters]
        which = np.repeat(np.arange(len(found)), [each.shape[1] for each in found])
        target, terrain = np.concatenate(found, axis=1)
        targets = Units.imagined(*np.divmod(target, hexmap.size[1]), water[target])
        attacks = Attacks(scenario, Units.of(scenario, shooters).take(which), targets, terrain.copy)
        to_hit, damage = volleys(attacks, unit.weapons)
        is_open = np.array(facings)[which].T
        to_hit, damage = np.where(is_open, to_hit, NO_SHOT).min(axis=0), np.where(is_open, damage, -1)
        facing, damage = damage.argmax(axis=0), damage.max(axis=0)
        np.minimum.at(lowest, target, to_hit)
        np.maximum.at(most, target, damage)
        best = damage == most[target]
        source[target[best]] = 6 * (first + which[best]) + facing[best]
        sides = sides_hit(EVERY_FACING[:, None], -attacks.dq, -attacks.dr)
        backs, line = np.nonzero((sides == HIT_SIDES.index(HitSide.REAR)) & (to_hit < HOPELESS))
        rear[backs, target[line]] = True
    size = hexmap.size
    damage, rear = np.maximum(most, 0).reshape(size), rear.reshape(6, *size)
    return UnitThreat(unit, places, lowest.reshape(size), damage, source.reshape(size), rear)


def threat(
    scenario: BattleTechScenario, units: Sequence[BattleTechUnit], progress: Progress = no_progress
) -> Threat:
    armed, sights = [unit for unit in scenario.on_map(units) if longest_range(unit)], Sights()
    # The longest range goes first, so that what is seen from a hex serves every unit that can get there.
    order = sorted(armed, key=longest_range, reverse=True)
    found = {u.name: _unit_threat(scenario, u, sights, part) for u, part in shared_out(order, progress)}
    return Threat(scenario.map.size, [found[unit.name] for unit in armed])
