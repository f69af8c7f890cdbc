"""The exits of roads, bridges, buildings and cliffs, when their hexes move."""

from collections.abc import Collection

from .....geometry.hex.lattice import FACINGS, Facing, Hex
from .....geometry.hex.transforms import Motion
from ..map import HexMap
from ..terrain import SIDED, Feature, Terrain, exits_mask

WAYS = ("road", "bridge")
STRUCTURES = ("building", "fuel_tank")


def _with_sides(feature: Feature, sides: Collection[Facing]) -> Feature:
    """Boards keep other things in the bits above the six sides."""
    return feature._replace(exits=(feature.exits or 0) & ~exits_mask(FACINGS) | exits_mask(sides))


def _written(terrain: Terrain, names: Collection[str]) -> list[Feature]:
    """Exits that are not written follow from the neighbours, and look after themselves."""
    return [feature for feature in terrain.features if feature.name in names and feature.exits is not None]


def turned(terrain: Terrain, motion: Motion) -> Terrain:
    sided = _written(terrain, SIDED)
    if not sided:
        return terrain
    return terrain.plus(*(_with_sides(f, [motion.side(side) for side in f.sides]) for f in sided))


def closed(terrain: Terrain, names: Collection[str], sides: Collection[Facing]) -> Terrain:
    return terrain.plus(*(_with_sides(f, {*f.sides} - {*sides}) for f in _written(terrain, names)))


def met(hexmap: HexMap, hexes: Collection[Hex]) -> HexMap:
    """Opens the roads around some hexes to those that lead out of them."""
    opened: dict[Hex, Terrain] = {}
    for at in hexes:
        for side in (side for name in WAYS if name in hexmap[at] for side in hexmap.exits(at, name)):
            if (beside := at.neighbour(side)) in hexmap and beside not in hexes:
                terrain = opened.get(beside, hexmap[beside])
                ways = _written(terrain, WAYS)
                opened[beside] = terrain.plus(*(_with_sides(f, [*f.sides, side.opposite]) for f in ways))
    return hexmap.painted(opened)
