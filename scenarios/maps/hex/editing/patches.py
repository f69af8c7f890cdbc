"""Groups of hexes that are picked out of a map, to be put down somewhere else."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from .....geometry.hex.lattice import FACINGS, Hex
from .....geometry.hex.plane import Point, centre, hex_at, hexes_in
from .....geometry.hex.transforms import Motion
from ..map import HexMap
from ..places import hex_label, read_hex
from ..terrain import Terrain
from ..terrain_words import read_terrain, write_terrain
from .exits import STRUCTURES, closed, met, turned
from .paints import mended


@dataclass(frozen=True)
class Patch:
    terrains: Mapping[Hex, Terrain]

    @classmethod
    def of(cls, hexmap: HexMap, hexes: Collection[Hex]) -> "Patch":
        """A building that is cut through gets a wall there. A road keeps its end, to meet another."""

        def taken(at: Hex) -> Terrain:
            terrain = hexmap[at]
            if not any(name in terrain for name in STRUCTURES):
                return terrain
            return closed(terrain, STRUCTURES, [side for side in FACINGS if at.neighbour(side) not in hexes])

        return cls({at: taken(at) for at in sorted(hexes)})

    @classmethod
    def read(cls, written: Mapping[str, str], usual_theme: str) -> "Patch":
        if not written:
            raise ValueError("there are no hexes")
        terrains = {words: read_terrain(str(words), usual_theme) for words in set(written.values())}
        return cls({read_hex(label): terrains[words] for label, words in written.items()})

    def to_data(self, usual_theme: str) -> dict[str, str]:
        """Hexes of the map's usual theme name none, and so take that of the map on which they are put."""
        words = {terrain: write_terrain(terrain, usual_theme) for terrain in set(self.terrains.values())}
        return {hex_label(at): words[terrain] for at, terrain in self.terrains.items()}

    @cached_property
    def middle(self) -> Hex:
        """The hex that it is held by and turns about."""
        return hex_at(*np.mean([centre(at) for at in self.terrains], axis=0))

    def moved(self, motion: Motion) -> "Patch":
        results = {terrain: turned(terrain, motion) for terrain in set(self.terrains.values())}
        return Patch({motion(at): results[terrain] for at, terrain in self.terrains.items()})

    def on(self, hexmap: HexMap) -> HexMap:
        """Whatever hangs over the edge is left out."""
        landed = {at: terrain for at, terrain in self.terrains.items() if at in hexmap}
        # Mending is for the hexes around it, so its own are put down again.
        return met(mended(hexmap, hexmap.painted(landed)).painted(landed), landed)


def boxed(hexmap: HexMap, one: Hex, other: Hex) -> list[Hex]:
    """The columns and rows from one corner to the other."""
    columns, rows = (
        range(max(0, min(a, b)), min(side, max(a, b) + 1))
        for a, b, side in zip(one, other, hexmap.size, strict=True)
    )
    return [Hex(x, y) for x in columns for y in rows]


def lassoed(hexmap: HexMap, loop: Sequence[Point]) -> list[Hex]:
    """The hexes whose centres are inside a loop or on it."""
    if len(loop) < 3:
        return []
    area = shapely.make_valid(shapely.Polygon(loop))
    near = list(hexes_in(*area.bounds, hexmap.size))
    x, y = np.array([centre(at) for at in near]).reshape(-1, 2).T
    return [near[number] for number in np.flatnonzero(shapely.intersects_xy(area, x, y))]


def like(hexmap: HexMap, at: Hex) -> list[Hex]:
    """Every hex with the terrain and level of one, whichever way its exits lead."""

    def kind(terrain: Terrain) -> object:
        return terrain.level, [(feature.name, feature.level) for feature in terrain.features]

    return hexmap.where(terrain for terrain in hexmap.palette if kind(terrain) == kind(hexmap[at]))
