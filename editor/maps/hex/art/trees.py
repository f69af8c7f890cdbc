"""Woods as round crowns, jungle as palms. The denser it is, the more and the darker they are."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from ....drawing.colours import faint, mix
from ....drawing.motifs import LEAF_LIGHT, LEAF_SHADE, crown
from ....drawing.paths import SHADOW, disc, together, toward
from ....drawing.sprites import Drawing
from .stamps import Grain

# By density: rings of (trees, distance from the centre, radius of a crown).
_STANDS = {1: [(3, 22, 14.5)], 2: [(6, 27, 15.5), (1, 0, 17.0)], 3: [(9, 33, 13.5), (3, 12, 15.5)]}
_WOODS = {1: "#86b565", 2: "#54925a", 3: "#3a7356"}
_JUNGLE = {1: "#6cbb78", 2: "#3d9c70", 3: "#277a66"}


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
def trees(jungle: bool, density: int, variant: int, grain: Grain) -> Drawing:
    dice = Random(100 * density + variant)
    stand = _stand(density, dice)
    art = Drawing()
    shadows = (disc(place + SHADOW * radius * 0.33, radius * 0.98) for place, radius in stand)
    art.fill(together(shadows), faint(LEAF_SHADE, 0.24))
    for place, radius in stand:
        green = mix((_JUNGLE if jungle else _WOODS)[density], LEAF_LIGHT, dice.choice((0, 0.06, 0.13)))
        if grain >= Grain.DISTANT:
            art.fill(disc(place, radius), green)
        elif jungle:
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
