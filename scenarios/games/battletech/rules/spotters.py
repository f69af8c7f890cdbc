"""The friend whose line of sight serves indirect fire best."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .....geometry.arrays import Ints
from ....designs.weapon_table import WeaponTrait
from ....model.reason import total
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .modifiers import spotter_parts
from .sightlines import BLOCKED, Sightlines


def fires_indirectly(unit: BattleTechUnit) -> bool:
    return any(weapon.figures and WeaponTrait.INDIRECT in weapon.figures.traits for weapon in unit.weapons)


def spotters_for(scenario: BattleTechScenario, unit: BattleTechUnit) -> list[BattleTechUnit]:
    """Its friends on the map, if it has any use for them."""
    return scenario.on_map(scenario.friends_of(unit.name)) if fires_indirectly(unit) else []


class Spotting(NamedTuple):
    """For each of some targets."""

    spotter: Ints  # which is the best
    adds: Ints  # all that it and its line add to a shot; BLOCKED if none sees the target

    def take(self, rows: Ints | int) -> "Spotting":
        return Spotting._make(column[rows] for column in self)


def best_of(scenario: BattleTechScenario, spotters: Sequence[BattleTechUnit], terrain: Ints) -> Spotting:
    """`terrain` has a row for each spotter: what its line to each target adds, or less than 0."""
    own = np.array([total(spotter_parts(scenario, spotter)) for spotter in spotters])
    adds = np.where(terrain >= 0, terrain + own[:, None], np.iinfo(np.int64).max)
    return Spotting(adds.argmin(axis=0), np.where((terrain >= 0).any(axis=0), adds.min(axis=0), BLOCKED))


def spotting(
    scenario: BattleTechScenario, spotters: Sequence[BattleTechUnit], targets: Sequence[BattleTechUnit]
) -> Spotting:
    lines = Sightlines(scenario, [(spotter, target) for spotter in spotters for target in targets])
    return best_of(scenario, spotters, lines.seen.terrain.reshape(len(spotters), -1))
