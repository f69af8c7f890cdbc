"""Rivers, which run downhill from the start of a stroke."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from .....geometry.hex.lattice import Hex
from ..map import HexMap
from ..terrain import Feature, Terrain
from .paints import Cover, mended


@dataclass(frozen=True)
class River:
    depth: int = 1
    radius: int = 0  # hexes of water on each side of its course
    banks: tuple[Feature, ...] = ()  # put on the clear hexes beside it

    def on(self, hexmap: HexMap, *courses: Sequence[Hex]) -> HexMap:
        """Each course is a chain of neighbours, which may run off the map. It cuts through higher ground."""
        courses = tuple([at for at in course if at in hexmap] for course in courses)
        bed = self._bed(hexmap, courses)
        levels = _levels(hexmap, courses, bed)
        surface = {at: min(levels[middle] for middle in middles) for at, middles in bed.items()}
        changes = {
            at: self._flooded(hexmap[at], level, at.distance(bed[at][0])) for at, level in surface.items()
        }
        for at, level in surface.items():
            for beside in at.neighbours():
                if beside in hexmap and beside not in bed and "water" not in hexmap[beside]:
                    changes[beside] = self._bank(changes.get(beside, hexmap[beside]), level)
        return mended(hexmap, hexmap.painted(changes))

    def _bed(self, hexmap: HexMap, courses: Sequence[Sequence[Hex]]) -> dict[Hex, list[Hex]]:
        """Each hex of water, with the nearest hexes of a course."""
        near: dict[Hex, list[Hex]] = {}
        for middle in {at for course in courses for at in course}:
            for at in middle.within(self.radius):
                if at in hexmap:
                    near.setdefault(at, []).append(middle)
        least = {at: min(map(at.distance, middles)) for at, middles in near.items()}
        return {at: [m for m in middles if at.distance(m) == least[at]] for at, middles in near.items()}

    def _flooded(self, terrain: Terrain, level: int, from_middle: int) -> Terrain:
        """A wide river shelves toward its banks."""
        depth = max(terrain.depth, min(self.depth, 1), self.depth - from_middle)
        wet = Cover("Water", (Feature("water", depth),)).over(terrain).at_level(level)
        if "bridge" in wet:  # its deck stays where the road was
            return wet.plus(Feature("bridge_elev", terrain.level + terrain.level_of("bridge_elev") - level))
        return wet

    def _bank(self, terrain: Terrain, water_level: int) -> Terrain:
        """No bank is lower than the water that it holds."""
        terrain = terrain.at_level(max(terrain.level, water_level))
        return terrain if terrain.features else terrain.plus(*self.banks)


def _levels(hexmap: HexMap, courses: Sequence[Sequence[Hex]], bed: dict[Hex, list[Hex]]) -> dict[Hex, int]:
    """The surface at each hex of a course: as high as the ground allows, and never higher than upstream."""
    levels = {at: hexmap[at].level for course in courses for at in course}
    for at, middles in bed.items():
        for middle in middles:
            levels[middle] = min(levels[middle], hexmap[at].level)
    steps = [step for course in courses for step in pairwise(course)]
    # One pass is enough unless courses cross or loop.
    while any(levels[below] > levels[above] for above, below in steps):
        for above, below in steps:
            levels[below] = min(levels[below], levels[above])
    return levels
