"""What lies in one hex. Features keep MegaMek's names and numbers, so that a board loses nothing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ....geometry.hex.lattice import FACINGS, Facing
from ....resources import FOLDER
from ...model.rule_set import read_builtin

TERRAIN_DATA = read_builtin(FOLDER / "hex_terrain.yaml")  # which explains its keys
MAX_LEVEL = 999  # up or down
MAX_ZONE = 31  # of a board's numbered deployment zones

# The features whose exits are sides. Others use the same number for zones, a picture or a die roll.
SIDED = ("road", "bridge", "building", "fuel_tank", "pavement", "water", "cliff_top", "cliff_bottom")


class Feature(NamedTuple):
    """One item of a hex's terrain. What `level` means depends on the name: density, depth, height..."""

    name: str
    level: int = 1
    exits: int | None = None  # a bit for each side; None where they follow from the neighbours

    @property
    def sides(self) -> list[Facing]:
        return [side for side in FACINGS if (self.exits or 0) >> side & 1]

    @property
    def zones(self) -> list[int]:
        """The numbers of a deployment zone, which has a bit for each in place of exits."""
        if self.name != "deployment_zone":
            return []
        return [zone for zone in range(1, MAX_ZONE + 1) if (self.exits or 0) >> (zone - 1) & 1]


def exits_mask(sides: Iterable[Facing]) -> int:
    return sum(1 << side for side in set(sides))


FIGURES: dict[str, dict[str, str]] = TERRAIN_DATA["figures"]


@dataclass(frozen=True)
class Terrain:
    level: int = 0  # of the ground, or of the water's surface
    features: tuple[Feature, ...] = ()
    theme: str = ""  # chooses artwork only

    def __post_init__(self) -> None:
        # Order has no meaning and the last of a name wins, so equal hexes must compare equal.
        object.__setattr__(self, "features", tuple(sorted({f.name: f for f in self.features}.values())))

    @cached_property
    def _by_name(self) -> dict[str, Feature]:
        return {feature.name: feature for feature in self.features}

    @cached_property
    def _hash(self) -> int:
        return hash((self.level, self.features, self.theme))

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type, tuple[int, tuple[Feature, ...], str]]:
        # Text hashes differently in another process, so the remembered hash must not travel.
        return Terrain, (self.level, self.features, self.theme)

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def get(self, name: str) -> Feature | None:
        return self._by_name.get(name)

    def level_of(self, name: str, default: int = 0) -> int:
        feature = self.get(name)
        return default if feature is None else feature.level

    def plus(self, *features: Feature) -> "Terrain":
        return replace(self, features=(*self.features, *features))

    def without(self, *names: str) -> "Terrain":
        """Takes features away, each with its figures."""
        gone = {*names, *(f for name in names if name in self for f in FIGURES.get(name, {}).values())}
        return replace(self, features=tuple(f for f in self.features if f.name not in gone))

    def at_level(self, level: int) -> "Terrain":
        return replace(self, level=max(-MAX_LEVEL, min(MAX_LEVEL, level)))

    @cached_property
    def depth(self) -> int:
        return max(0, self.level_of("water"))

    @property
    def floor(self) -> int:
        return self.level - self.depth

    @cached_property
    def building_height(self) -> int:
        """Of a building or a fuel tank; 0 without one."""
        structures = [name for name in ("building", "fuel_tank") if name in self]
        return max([0, *(self.level_of(FIGURES[name]["height"]) for name in structures)])

    @cached_property
    def foliage_height(self) -> int:
        density = max(self.level_of("woods"), self.level_of("jungle"))
        return self.level_of("foliage_elev", 3 if density >= 3 else 2) if density > 0 else 0

    def opens(
        self, name: str, side: Facing, beyond: "Terrain | None", roads_join_pavement: bool = True
    ) -> bool:
        """Whether a feature has an exit on a side, given what lies beyond it (None off the map)."""
        feature = self.get(name)
        if feature is None:
            return False
        if feature.exits is not None:
            return bool(feature.exits >> side & 1)
        if beyond is None:
            return name == "water"
        if name == "road" and roads_join_pavement and "pavement" in beyond:
            return True
        return name in ("road", "pavement", "bridge", "water") and name in beyond


CLEAR = Terrain()
