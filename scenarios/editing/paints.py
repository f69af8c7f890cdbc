"""What a brush puts on hexes."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from ...geometry.hex.lattice import FACINGS, Hex
from ..model.hexmap import HexMap
from ..model.terrain import Feature, Terrain, exits_mask
from ..model.terrain_words import ARTWORK, read_terrain, with_usual_figures

# A hex has one of these at a time. Anything else, such as smoke or a road, lies on top.
_GROUND = (
    *("woods", "jungle", "rough", "rubble", "swamp", "water", "rapids", "pavement", "building", "fuel_tank"),
    *("planted_fields", "heavy_industrial", "magma", "geyser", "impassable", *ARTWORK),
)
_STRUCTURES = ("building", "fuel_tank")


class Paint(ABC):
    name: str

    @abstractmethod
    def over(self, terrain: Terrain) -> Terrain:
        """What one hex becomes."""

    def on(self, hexmap: HexMap, hexes: Sequence[Hex]) -> HexMap:
        """The map after one whole stroke."""
        results = {terrain: self.over(terrain) for terrain in {hexmap[at] for at in hexes}}
        return mended(hexmap, hexmap.painted({at: results[hexmap[at]] for at in hexes}))


@dataclass(frozen=True)
class Cover(Paint):
    """Terrain that leaves the hex's level alone. With no features it is clear ground."""

    name: str
    features: tuple[Feature, ...] = ()

    @classmethod
    def of(cls, name: str, words: str) -> "Cover":
        return cls(name, read_terrain(words).features)

    def over(self, terrain: Terrain) -> Terrain:
        new = Terrain(features=self.features)
        if not self.features:
            return Terrain(terrain.level, (), terrain.theme)
        if any(name in new for name in _GROUND):
            terrain = terrain.without(*_GROUND)
        if any(name in new for name in _STRUCTURES):
            terrain = terrain.without("road", "bridge")
        if new.depth and (road := terrain.get("road")):
            # A river painted across a road leaves the road whole.
            bridge = [] if "bridge" in terrain else with_usual_figures(Feature("bridge", 2, road.exits))
            terrain = terrain.without("road").plus(*bridge)
        return terrain.plus(*self.features)

    def on(self, hexmap: HexMap, hexes: Sequence[Hex]) -> HexMap:
        painted = super().on(hexmap, hexes)
        for feature in self.features:
            if feature.name in _STRUCTURES:
                painted = _one_structure(painted, hexes, feature)
        return mended(hexmap, painted)


@dataclass(frozen=True)
class Copy(Paint):
    """A whole hex, level and all."""

    name: str
    terrain: Terrain

    def over(self, terrain: Terrain) -> Terrain:
        return self.terrain


@dataclass(frozen=True)
class Erase(Paint):
    name: str = "Erase"

    def over(self, terrain: Terrain) -> Terrain:
        return Terrain(theme=terrain.theme)


@dataclass(frozen=True)
class Lift(Paint):
    name: str
    levels: int

    def over(self, terrain: Terrain) -> Terrain:
        return terrain.at_level(terrain.level + self.levels)


@dataclass(frozen=True)
class SetLevel(Paint):
    name: str
    level: int

    def over(self, terrain: Terrain) -> Terrain:
        return terrain.at_level(self.level)


def _one_structure(hexmap: HexMap, hexes: Sequence[Hex], feature: Feature) -> HexMap:
    """The hexes of one stroke make one building."""
    inside = set(hexes)
    exits = {at: exits_mask(side for side in FACINGS if at.neighbour(side) in inside) for at in inside}
    return hexmap.painted({at: hexmap[at].plus(feature._replace(exits=exits[at] or None)) for at in inside})


def mended(old: HexMap, new: HexMap) -> HexMap:
    """Closes the exits that led to a road, bridge or building that has been painted over."""
    closing: dict[Hex, Terrain] = {}
    joined = [
        terrain
        for terrain in old.palette
        if any(name in terrain for name in ("road", "bridge", *_STRUCTURES))
    ]
    for at in set(new.changed_from(old)).intersection(old.where(joined)):
        for names in (("road", "bridge"), *((name,) for name in _STRUCTURES)):
            lost = {side for name in names for side in old.exits(at, name)}
            lost -= {side for name in names for side in new.exits(at, name)}
            for side in lost:
                if (beside := at.neighbour(side)) in new:
                    terrain = closing.get(beside, new[beside])
                    leading = [f for name in names if (f := terrain.get(name)) and f.exits is not None]
                    closed = (
                        f._replace(exits=(f.exits or 0) & ~exits_mask([side.opposite])) for f in leading
                    )
                    closing[beside] = terrain.plus(*closed)
    return new.painted(closing)


def flood(hexmap: HexMap, start: Hex) -> list[Hex]:
    """The hexes joined to one that have exactly its terrain."""
    alike = set(hexmap.where([hexmap[start]])) - {start}
    found = [start]
    for at in found:
        touching = alike.intersection(at.neighbours())
        alike -= touching
        found += touching
    return found
