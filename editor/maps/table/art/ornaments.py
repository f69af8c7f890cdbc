"""The small things that are strewn over pieces. There are few of each, so the screen can keep their pixels."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF

from ....drawing.colours import faint, mix
from ....drawing.motifs import GRIT, LEAF_LIGHT, LEAF_SHADE, REEDS, RIPPLE, SLAB_COLOURS, TUFT, crown, rocks
from ....drawing.paths import SHADOW, box, disc, puff, repeated, scaled, scatter, turned
from ....drawing.scene import INCH
from ....drawing.sprites import Drawing

_MIDDLE = QPointF()
_GREENS = ("#86b565", "#6ea65f", "#5c9a5c", "#79ad60", "#4f8d5a", "#93b966")


def _size(inches: float) -> int:
    """In scene units, rounded down to one of a few."""
    return max(2, int(inches * INCH / 2) * 2)


def tree(radius: float, noise: float) -> Drawing:
    return _tree(_size(radius), int(noise * len(_GREENS)))


@cache
def _tree(radius: int, variant: int) -> Drawing:
    art = Drawing().fill(disc(SHADOW * radius * 0.26, radius * 0.95), faint(LEAF_SHADE, 0.24))
    green = _GREENS[variant] if radius > 16 else mix(_GREENS[variant], LEAF_LIGHT, 0.1)
    crown(art, _MIDDLE, radius, green, Random(radius * 10 + variant))
    return art


def debris(radius: float, noise: float) -> Drawing:
    """A broken slab, or now and then a rock."""
    return rock(radius * 0.8, noise * 5) if noise < 0.2 else _slab(_size(radius), int(noise * 15))


@cache
def _slab(radius: int, variant: int) -> Drawing:
    dice = Random(variant)
    half = radius * dice.uniform(0.35, 0.55)
    slab = turned(box(-0.85 * radius, -half, 1.7 * radius, 2 * half), variant * 0.77)
    art = Drawing().fill(repeated(box(-1, -1, 2.4, 2.4), scatter(3, radius * 1.25, dice)), "#8a827b")
    art.fill(slab.translated(SHADOW * min(3, radius / 3)), faint("#2f2a28", 0.3))
    return art.shape(slab, SLAB_COLOURS[variant % 3], "#655e5a", 1)


def rock(radius: float, noise: float) -> Drawing:
    return _rock(_size(radius), int(noise * 5))


@cache
def _rock(radius: int, variant: int) -> Drawing:
    art = Drawing()
    rocks(art, [(_MIDDLE, radius)], Random(variant))
    return art


@cache
def reeds(size: float, pool: int) -> Drawing:
    """Pools are numbered; 0 is none."""
    art = Drawing()
    if pool:
        water = scaled(puff(QPointF(0, 8), 23, 5, Random(pool), 0.1), size, size * 0.45)
        art.shape(water, "#bcdce2", "#8db3ab", 1.2)
    return art.stroke(scaled(REEDS, 1.55 * size).translated(0, 3 * size), "#456f50", 2.1 * size)


@cache
def ripple(size: float) -> Drawing:
    return Drawing().stroke(scaled(RIPPLE, 1.6 * size), faint("#ffffff", 0.62), 2.2 * size)


@cache
def tuft() -> Drawing:
    return Drawing().stroke(scaled(TUFT, 1.9), faint("#66752f", 0.3), 1.7)


@cache
def grit() -> Drawing:
    return Drawing().stroke(scaled(GRIT, 2), faint("#5a4630", 0.17), 3)
