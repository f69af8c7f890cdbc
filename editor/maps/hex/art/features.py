"""Which drawings a hex's features call for, and its trees: woods as round crowns, jungle as palms."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from .....geometry.hex.lattice import Facing
from .....scenarios.maps.hex.terrain import Terrain
from .....scenarios.maps.hex.terrain_words import KNOWN_NAMES
from ....drawing.colours import faint, mix
from ....drawing.motifs import LEAF_LIGHT, LEAF_SHADE, crown
from ....drawing.paths import SHADOW, disc, together, toward
from ....drawing.sprites import Drawing
from . import patterns
from .ground import COLOURS, theme_of
from .labels import height_words, heights
from .stamps import Grain, Layer, Stamp
from .structures import bridge, building, fuel_tank, road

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
def features(terrain: Terrain, variant: int, grain: Grain) -> Sequence[Stamp]:
    """All that does not depend on the neighbours."""
    stamps, ruffled = list[Stamp](), any(name in terrain for name in _HIDE_RIPPLES)
    for layer, by_name, coarsest in _PATTERNS:
        for name, pattern in by_name.items():
            if name in terrain and grain <= coarsest and not (name == "water" and ruffled):
                stamps.append((layer, _drawn(pattern, _between(0, terrain.level_of(name), 6), variant)))
    for name in ("woods", "jungle"):
        if (density := terrain.level_of(name)) > 0:
            stamps.append((Layer.TREES, trees(name, min(density, 3), variant, grain)))
    if not stamps and grain <= Grain.NEAR and variant % 2:
        green = theme_of(terrain) in ("grass", "tropical")
        stamps.append((Layer.TEXTURE, _drawn(patterns.grass if green else patterns.grit, 0, variant)))
    # These join only by written exits, so they need not look at their neighbours.
    height = min(terrain.building_height, _TALLEST)
    if feature := terrain.get("building"):
        exits = tuple(feature.sides)
        stamps += building(_between(1, feature.level, 5), height, exits, 0 if exits else variant % 3, grain)
    if feature := terrain.get("fuel_tank"):
        stamps += fuel_tank(height, tuple(feature.sides), grain)
    if grain <= Grain.FAR and any(feature.name not in KNOWN_NAMES for feature in terrain.features):
        stamps.append((Layer.SIGNS, _drawn(patterns.unknown, 0, 0)))
    if grain <= Grain.FAR and (zone := terrain.get("deployment_zone")) and zone.zones:
        stamps.append((Layer.SIGNS, patterns.zone_numbers(tuple(zone.zones))))
    if grain <= Grain.MIDDLE and (words := height_words(terrain)):
        stamps.append((Layer.LABELS, heights(words, grain)))
    return stamps


def way(terrain: Terrain, name: str, exits: tuple[Facing, ...], grain: Grain) -> tuple[Stamp, ...]:
    """A road or a bridge."""
    if name == "road":
        return road(_between(0, terrain.level_of(name), 5), exits, grain)
    height = _between(0, terrain.level_of("bridge_elev"), 3)
    return bridge(_between(1, terrain.level_of(name), 4), height, exits, grain)


# By density: rings of (trees, distance from the centre, radius of a crown).
_STANDS = {1: [(3, 22, 14.5)], 2: [(6, 27, 15.5), (1, 0, 17.0)], 3: [(9, 33, 13.5), (3, 12, 15.5)]}


def _stand(density: int, dice: Random) -> list[tuple[QPointF, float]]:
    trees = []
    for count, distance, radius in _STANDS[density]:
        start = dice.uniform(0, 6)
        for n in range(count):
            bearing = start + 6 * (n + dice.uniform(-0.13, 0.13)) / count
            place = toward(bearing, distance + dice.uniform(-3, 2))
            trees.append((place + QPointF(0, 1.5), radius * dice.uniform(0.86, 1.1)))
        if density == 1:  # saplings in the gaps
            gaps = dice.sample(range(count), 2)
            trees += [(toward(start + 6 * (n + 0.5) / count, 31), dice.uniform(7, 9)) for n in gaps]
    return trees


@cache
def trees(name: str, density: int, variant: int, grain: Grain) -> Drawing:
    dice = Random(100 * density + variant)
    stand = _stand(density, dice)
    art = Drawing()
    shadows = (disc(place + SHADOW * radius * 0.33, radius * 0.98) for place, radius in stand)
    art.fill(together(shadows), faint(LEAF_SHADE, 0.24))
    for place, radius in stand:
        green = mix(COLOURS[name][density], LEAF_LIGHT, dice.choice((0, 0.06, 0.13)))
        if grain >= Grain.DISTANT:
            art.fill(disc(place, radius), green)
        elif name == "jungle":
            _palm(art, place, radius, green, dice, grain)
        else:
            crown(art, place, radius, green, dice, sunlit=grain <= Grain.MIDDLE)
    return art


def _palm(art: Drawing, place: QPointF, radius: float, green: str, dice: Random, grain: Grain) -> None:
    start = dice.uniform(0, 6)
    art.fill(_fronds(place, radius * 1.14, start, 7), mix(green, LEAF_SHADE, 0.35))
    art.fill(_fronds(place - SHADOW, radius * 0.98, start + 3 / 7, 7), mix(green, LEAF_LIGHT, 0.16))
    if grain <= Grain.MIDDLE:
        art.fill(disc(place - SHADOW, radius * 0.13), mix(green, LEAF_LIGHT, 0.7))


def _fronds(place: QPointF, length: float, start: float, count: int) -> QPainterPath:
    path = QPainterPath(place)
    for bearing in (start + 6 * n / count for n in range(count)):
        path.quadTo(place + toward(bearing - 0.5, length * 0.72), place + toward(bearing + 0.08, length))
        path.quadTo(place + toward(bearing + 0.42, length * 0.62), place)
    return path
