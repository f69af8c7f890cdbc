"""Trees, rocks and other small things that look the same on a hex map and on a table."""

from collections.abc import Iterable
from random import Random

from PySide6.QtCore import QPointF

from .colours import faint, mix
from .paths import SHADOW, polygon, puff, together, toward, traced
from .sprites import Drawing

LEAF_SHADE, LEAF_LIGHT = "#173626", "#f2f5b4"
SLAB_COLOURS = ("#dcd7cf", "#98938f", "#bb9482")

TUFT = traced("M-1.6 0 L-3.2 -3.6 M0 0 L0 -5 M1.6 0 L3.2 -3.6")
GRIT = traced("M0 0 L.6 0 M4.5 2 L4.7 2 M1.5 4.5 L1.6 4.5")
RIPPLE = traced("M-9 0 Q-6 -3 -3 0 Q0 3 3 0 Q6 -3 9 0")
REEDS = traced("M-8 1 L8 1 M0 0 L0 -10 M-3 0 L-5.5 -7 M3 0 L5.5 -7")


def crown(art: Drawing, place: QPointF, radius: float, green: str, dice: Random, sunlit: bool = True) -> None:
    lobes = 8 if radius > 10 else 6
    art.fill(puff(place, radius, lobes, dice, 0.13), mix(green, LEAF_SHADE, 0.3))
    art.fill(puff(place - SHADOW * radius * 0.14, radius * 0.8, lobes - 1, dice, 0.15), green)
    if sunlit:
        top = puff(place - SHADOW * radius * 0.32, radius * 0.43, 5, dice, 0.2)
        art.fill(top, mix(green, LEAF_LIGHT, 0.27))


def rocks(art: Drawing, places_and_sizes: Iterable[tuple[QPointF, float]], dice: Random) -> None:
    bodies, faces = [], []
    for place, size in places_and_sizes:
        start = dice.uniform(0, 6)
        points = [toward(start + 1.2 * n + dice.uniform(-0.25, 0.25), size) for n in range(5)]
        bodies.append(polygon(place + point for point in points))
        faces.append(polygon(place + point * 0.62 - SHADOW * size * 0.24 for point in points))
    art.fill(together(bodies).translated(SHADOW * 2.4), faint("#3a3028", 0.26))
    art.shape(together(bodies), "#a39a89", "#756c5e", 0.9).fill(together(faces), "#d3ccbb")
