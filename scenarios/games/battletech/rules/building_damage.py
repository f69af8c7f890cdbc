"""What damage does to a building hex, and what its collapse does to the units in it."""

import math
from typing import NamedTuple

from .....geometry.hex.lattice import Hex
from ....maps.hex.map import HexMap
from ....maps.hex.terrain import Feature, Terrain
from ..unit import BattleTechUnit
from .buildings import EMPLACEMENT, FORTRESS, WALL, building_at, construction_factor


def tenth(amount: float) -> int:
    """Rounded up."""
    return math.ceil(amount / 10)


def _is_fortified(terrain: Terrain) -> bool:
    return terrain.level_of("bldg_class") in (FORTRESS, EMPLACEMENT)


class Strength(NamedTuple):
    """Of a building hex, or a fuel tank."""

    cf: int
    armour: int

    @classmethod
    def of(cls, terrain: Terrain) -> "Strength":
        return cls(construction_factor(terrain), terrain.level_of("bldg_armor"))

    def given_to(self, terrain: Terrain) -> Terrain:
        if self.cf != construction_factor(terrain):
            terrain = terrain.plus(Feature("bldg_cf" if "building" in terrain else "fuel_tank_cf", self.cf))
        if self.armour != terrain.level_of("bldg_armor"):
            terrain = terrain.plus(Feature("bldg_armor", self.armour))
        return terrain


def past_armour(terrain: Terrain, points: int) -> int:
    """What a hit takes off the hex's CF."""
    return max(0, points - Strength.of(terrain).armour) // (2 if _is_fortified(terrain) else 1)


def struck(terrain: Terrain, points: int) -> Terrain:
    """At CF 0 it still stands, until it is made `rubble`."""
    cf, armour = Strength.of(terrain)
    return Strength(max(0, cf - past_armour(terrain, points)), max(0, armour - points)).given_to(terrain)


def rubble(terrain: Terrain) -> Terrain:
    kind = max(1, min(terrain.level_of("building"), WALL))
    return terrain.without("building", "fuel_tank").plus(Feature("rubble", kind))


def brought_down_with(built: HexMap, now: HexMap, at: Hex) -> list[Hex]:
    """The rest of a collapsed hex's building, once more than half of what was `built` has gone."""
    building = building_at(built, at)
    standing = sorted(each for each in building if now[each].building_height)
    return standing if 2 * len(standing) < len(building) else []


def collapse_damage(terrain: Terrain, unit: BattleTechUnit, elevation: int) -> int:
    """`terrain` is as it was at the start of the phase. For a platoon, the result is in troopers."""
    floors_above = max(1, terrain.building_height - elevation)  # the roof counts as the top floor
    points = tenth(construction_factor(terrain) * floors_above) * (2 if _is_fortified(terrain) else 1)
    if not unit.type.is_infantry:
        return points
    return points * (3 if unit.type.is_platoon and not unit.is_mechanized else 2)


def falling_damage(unit: BattleTechUnit, levels: int) -> int:
    return tenth(unit.weight) * (levels + 1)


def wall_damage(terrain: Terrain, unit: BattleTechUnit) -> int:
    """To a unit that fails its roll."""
    return terrain.level_of("building") + 1 if unit.type.is_infantry else tenth(construction_factor(terrain))
