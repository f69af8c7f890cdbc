"""How a unit stands in a hex: how high, and how deep in water."""

from enum import IntEnum
from typing import NamedTuple

from ....designs.unit_types import Motive, Posture, UnitKind
from ....maps.hex.map import Hex, HexMap
from ....maps.hex.terrain import Terrain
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


def usual_elevation(terrain: Terrain, afloat: bool = False) -> int:
    """The bridge deck, else the roof, else the floor."""
    if "bridge" in terrain:
        return terrain.level_of("bridge_elev")
    if terrain.building_height:
        return terrain.building_height
    return 0 if afloat or "ice" in terrain else -terrain.depth


def stance(
    terrain: Terrain, rules: SightRules, kind: UnitKind, afloat: bool, elevation: int | None
) -> Stance:
    feet = terrain.level + (usual_elevation(terrain, afloat) if elevation is None else elevation)
    sight_level = feet + rules.heights[kind]
    if not terrain.depth or feet >= terrain.level:
        water = Water.DRY
    else:
        water = Water.SUBMERGED if sight_level <= terrain.level else Water.WADING
    takes_cover = kind.type.takes_partial_cover and kind.posture is Posture.STANDING
    return Stance(feet, sight_level, water, takes_cover)


def terrain_under(hexmap: HexMap, at: Hex) -> Terrain:
    terrain = hexmap.get(at)
    if terrain is None:
        width, height = hexmap.size
        raise ScenarioError(f"{hexmap.label(at)} is off the map, which has {width} columns and {height} rows")
    return terrain


def elevation_of(hexmap: HexMap, unit: BattleTechUnit) -> int:
    terrain = terrain_under(hexmap, unit.at)
    return usual_elevation(terrain, unit.motive in AFLOAT) if unit.elevation is None else unit.elevation


def stance_of(hexmap: HexMap, rules: SightRules, unit: BattleTechUnit) -> Stance:
    return stance(terrain_under(hexmap, unit.at), rules, unit.kind, unit.motive in AFLOAT, unit.elevation)
