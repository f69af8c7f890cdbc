"""Which drawings a hex's features call for."""

from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random

from .....geometry.hex.lattice import Facing
from .....scenarios.maps.hex.terrain import Terrain
from .....scenarios.maps.hex.terrain_words import KNOWN_NAMES
from ....drawing.sprites import Drawing
from . import patterns
from .colours import theme_of
from .labels import height_words, heights
from .stamps import Grain, Layer, Stamp
from .structures import bridge, building, fuel_tank, road
from .trees import trees

# Each with the coarsest grain at which it is still drawn.
_PATTERNS = (
    (Layer.TEXTURE, patterns.FLAT, Grain.FAR),
    (Layer.LITTER, patterns.LOOSE | patterns.STANDING, Grain.DISTANT),
    (Layer.SHADOWS, patterns.ON_ROADS, Grain.FAR),
    (Layer.AIR, patterns.AIRBORNE, Grain.DISTANT),
    (Layer.SIGNS, patterns.SIGNS, Grain.DISTANT),
)
_HIDE_RIPPLES = ("ice", "rapids", "hazardous_liquid", "swamp")  # they take the place of the water's own
_TALLEST = 5  # shadows grow no longer


def _between(least: int, value: int, most: int) -> int:
    return max(least, min(value, most))


@cache
def _drawn(pattern: patterns.Pattern, level: int, variant: int) -> Drawing:
    art = Drawing()
    pattern(art, level, Random(f"{pattern.__name__} {variant}"))
    return art


@lru_cache(maxsize=16384)
def features(terrain: Terrain, variant: int, grain: Grain) -> tuple[Stamp, ...]:
    """All that does not depend on the neighbours."""
    return tuple(_features(terrain, variant, grain))


def _features(terrain: Terrain, variant: int, grain: Grain) -> Iterator[Stamp]:
    covered = False
    ruffled = any(name in terrain for name in _HIDE_RIPPLES)
    for layer, by_name, coarsest in _PATTERNS:
        for name, pattern in by_name.items():
            if name in terrain and grain <= coarsest and not (name == "water" and ruffled):
                covered = True
                yield layer, _drawn(pattern, _between(0, terrain.level_of(name), 6), variant)
    for name in ("woods", "jungle"):
        if (density := terrain.level_of(name)) > 0:
            covered = True
            yield Layer.TREES, trees(name == "jungle", min(density, 3), variant, grain)
    if not covered and grain <= Grain.NEAR and variant % 2:
        green = theme_of(terrain) in ("grass", "tropical")
        yield Layer.TEXTURE, _drawn(patterns.grass if green else patterns.grit, 0, variant)
    # These join only by written exits, so they need not look at their neighbours.
    height = min(terrain.building_height, _TALLEST)
    if feature := terrain.get("building"):
        exits = tuple(feature.sides)
        yield from building(_between(1, feature.level, 5), height, exits, 0 if exits else variant % 3, grain)
    if feature := terrain.get("fuel_tank"):
        yield from fuel_tank(height, tuple(feature.sides), grain)
    if grain <= Grain.FAR and any(feature.name not in KNOWN_NAMES for feature in terrain.features):
        yield Layer.SIGNS, _drawn(patterns.unknown, 0, 0)
    if grain <= Grain.FAR and (zone := terrain.get("deployment_zone")) and zone.zones:
        yield Layer.SIGNS, patterns.zone_numbers(tuple(zone.zones))
    if grain <= Grain.MIDDLE and (words := height_words(terrain)):
        yield Layer.LABELS, heights(words, grain)


def way(terrain: Terrain, name: str, exits: tuple[Facing, ...], grain: Grain) -> tuple[Stamp, ...]:
    """A road or a bridge."""
    if name == "road":
        return road(_between(0, terrain.level_of(name), 5), exits, grain)
    height = _between(0, terrain.level_of("bridge_elev"), 3)
    return bridge(_between(1, terrain.level_of(name), 4), height, exits, grain)
