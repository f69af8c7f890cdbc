"""How a unit stands in a hex: how high, and how deep in water."""

from enum import IntEnum
from typing import NamedTuple

from ....designs.unit_types import STANDING_MECH, Motive, Posture, UnitKind
from ....maps.hex.map import Hex, HexMap
from ....maps.hex.terrain import Terrain
from ....model.cache import cached
from ....model.errors import ScenarioError
from ..rule_set import SightRules
from ..unit import BattleTechUnit

AFLOAT = (Motive.HOVER, Motive.VTOL, Motive.WIGE, Motive.NAVAL, Motive.HYDROFOIL, Motive.SUBMARINE)


class Water(IntEnum):
    DRY = 0
    WADING = 1
    SUBMERGED = 2


class Stance(NamedTuple):
    feet: int
    sight_level: int
    water: Water
    takes_cover: bool  # whether it can have partial cover
    covered: bool  # it has that from every side, by wading or by standing in a building one level high


def ground_elevation(terrain: Terrain, afloat: bool = False) -> int:
    return 0 if afloat or "ice" in terrain else -terrain.depth


def usual_elevation(terrain: Terrain, afloat: bool = False) -> int:
    """The bridge deck, else the roof, else the ground."""
    if "bridge" in terrain:
        return terrain.level_of("bridge_elev")
    return terrain.building_height or ground_elevation(terrain, afloat)


def is_on_deck(terrain: Terrain, elevation: int) -> bool:
    return "bridge" in terrain and elevation == terrain.level_of("bridge_elev")


def is_inside(terrain: Terrain, elevation: int) -> bool:
    """Whether that is one of a building's floors."""
    return 0 <= elevation < terrain.building_height


def is_airborne(terrain: Terrain, elevation: int) -> bool:
    """For a unit that flies: whether it is clear of the ground, the roof and the deck."""
    return elevation > terrain.building_height and elevation != usual_elevation(terrain, afloat=True)


@cached(16384)
def stance(
    terrain: Terrain, rules: SightRules, kind: UnitKind, afloat: bool, elevation: int | None
) -> Stance:
    elevation = usual_elevation(terrain, afloat) if elevation is None else elevation
    feet = terrain.level + elevation
    sight_level = feet + (0 if kind.type.is_building else rules.heights[kind])
    if not terrain.depth or feet >= terrain.level:
        water = Water.DRY
    else:
        water = Water.SUBMERGED if sight_level <= terrain.level else Water.WADING
    takes_cover = kind.type.takes_partial_cover and kind.posture is Posture.STANDING
    behind_walls = elevation == 0 and terrain.building_height == 1
    covered = takes_cover and (water is Water.WADING or behind_walls)
    return Stance(feet, sight_level, water, takes_cover, covered)


class Figure(NamedTuple):
    """A kind of unit that is imagined in every hex."""

    kind: UnitKind = STANDING_MECH
    afloat: bool = False
    # None is its usual place. A unit that flies is this high, or on whatever is higher. Another is on this floor
    # of a building, or on the roof of one that is too low.
    elevation: int | None = None
    flies: bool = False

    @classmethod
    def like(cls, unit: BattleTechUnit, elevation: int | None = None) -> "Figure":
        """Standing."""
        return cls(UnitKind.of(unit.type), unit.motive in AFLOAT, elevation, unit.flies)

    def elevation_in(self, terrain: Terrain) -> int:
        usual = usual_elevation(terrain, self.afloat)
        if self.elevation is None:
            return usual
        if self.flies:
            return max(self.elevation, terrain.building_height)
        if terrain.building_height and self.elevation >= 0:
            return min(self.elevation, terrain.building_height)
        return self.elevation if self.elevation == ground_elevation(terrain, self.afloat) else usual

    def stance(self, terrain: Terrain, rules: SightRules) -> Stance:
        return stance(terrain, rules, self.kind, self.afloat, self.elevation_in(terrain))


ANY_STANDING_MECH = Figure()


def terrain_under(hexmap: HexMap, at: Hex) -> Terrain:
    terrain = hexmap.get(at)
    if terrain is None:
        width, height = hexmap.size
        raise ScenarioError(f"{hexmap.label(at)} is off the map, which has {width} columns and {height} rows")
    return terrain


def elevation_of(hexmap: HexMap, unit: BattleTechUnit) -> int:
    terrain = terrain_under(hexmap, unit.at)
    return usual_elevation(terrain, unit.motive in AFLOAT) if unit.elevation is None else unit.elevation


def is_aloft(hexmap: HexMap, unit: BattleTechUnit) -> bool:
    """Whether it is a VTOL in the air."""
    return unit.flies and is_airborne(hexmap[unit.at], elevation_of(hexmap, unit))


def unless_usual(terrain: Terrain, unit: BattleTechUnit, elevation: int) -> int | None:
    """An elevation as a unit keeps it: None where it goes without saying."""
    return None if elevation == usual_elevation(terrain, unit.motive in AFLOAT) else elevation


def stance_of(hexmap: HexMap, rules: SightRules, unit: BattleTechUnit) -> Stance:
    return stance(terrain_under(hexmap, unit.at), rules, unit.kind, unit.motive in AFLOAT, unit.elevation)
