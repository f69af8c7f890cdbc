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
from ....drawing.paths import SHADOW, disc, polygon, together, toward
from ....drawing.sprites import Drawing
from . import patterns
from .buildings import fuel_tank
from .ground import COLOURS, THEMES, theme_of
from .labels import height_words, heights
from .roads import bridge, road
from .shadows import TALLEST
from .stamps import Grain, Layer, Stamp
from .texture import stain

# Each with the coarsest grain at which it is still drawn.
_PATTERNS = (
    (Layer.TEXTURE, patterns.FLAT, Grain.FAR),
    (Layer.LITTER, patterns.LOOSE | patterns.STANDING, Grain.DISTANT),
    (Layer.SHADOWS, patterns.ON_ROADS, Grain.FAR),
    (Layer.AIR, patterns.AIRBORNE, Grain.DISTANT),
    (Layer.SIGNS, patterns.SIGNS, Grain.DISTANT),
)
_HIDE_RIPPLES = ("ice", "rapids", "hazardous_liquid", "swamp")  # they take the place of the water's own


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
            stamps.append((Layer.TREES, trees(name, min(density, 3), theme_of(terrain), variant, grain)))
    if feature := terrain.get("fuel_tank"):
        stamps += fuel_tank(min(terrain.building_height, TALLEST), tuple(feature.sides), grain)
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
    height = _between(0, terrain.level_of("bridge_elev"), 4)
    return bridge(_between(1, terrain.level_of(name), 4), height, exits, grain)


# By density: rings of (trees, distance from the centre, radius of a crown).
_STANDS = {1: [(3, 23, 17.0)], 2: [(6, 29, 18.0), (1, 0, 19.0)], 3: [(9, 35, 15.5), (3, 13, 18.0)]}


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
            trees += [(toward(start + 6 * (n + 0.5) / count, 34), dice.uniform(8, 10)) for n in gaps]
    return trees


@cache
def trees(name: str, density: int, theme: str, variant: int, grain: Grain) -> Drawing:
    dice = Random(100 * density + variant)
    stand = _stand(density, dice)
    art, leaves = Drawing(), mix(COLOURS[name][density], *THEMES[theme]["leaves"])
    stain(art, name, Random(variant))
    shadows = (disc(place + SHADOW * radius * 0.55, radius * 0.98) for place, radius in stand)
    art.fill(together(shadows), faint(LEAF_SHADE, 0.28))
    for place, radius in stand:
        green = mix(leaves, LEAF_LIGHT, dice.choice((0, 0.06, 0.13)))
        if grain >= Grain.DISTANT:
            art.fill(disc(place, radius), green)
        elif name == "jungle":
            _palm(art, place, radius, green, dice, grain)
        elif THEMES[theme].get("firs"):
            _fir(art, place, radius, green, dice)
        else:
            crown(art, place, radius, green, dice, sunlit=grain <= Grain.MIDDLE)
    return art


def _fir(art: Drawing, place: QPointF, radius: float, green: str, dice: Random) -> None:
    """With snow on its upper boughs."""
    tiers = ((1.1, mix(green, LEAF_SHADE, 0.35)), (0.8, green), (0.45, "#f1f6f8"))
    for tier, (share, colour) in enumerate(tiers):
        middle, start, tips = place - SHADOW * tier, dice.uniform(0, 6), 9 - tier
        reaches = [radius * share, 0.62 * radius * share] * tips
        art.fill(polygon(middle + toward(start + 3 * n / tips, far) for n, far in enumerate(reaches)), colour)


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
