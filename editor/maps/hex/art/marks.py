"""The rarer things that stand in a hex or hang over it."""

from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF

from ....drawing.paths import (
    SHADOW,
    box,
    disc,
    line,
    puff,
    repeated,
    scatter,
    together,
    toward,
    traced,
    turned,
)
from ....drawing.sprites import Drawing
from ....drawing.tints import faint
from .labels import lettering
from .shapes import hexagon
from .textures import Pattern

_MIDDLE = QPointF()
_INK, _PAPER, _ZONE = "#4d4a50", "#f7f5ee", "#5d54a0"


def _industry(art: Drawing, _: int, dice: Random) -> None:
    bearing = dice.randrange(6)
    sheds = turned(together([box(-30, -22, 26, 20), box(2, 8, 26, 17)]), bearing)
    vats = turned(together([disc(QPointF(17, -17), 11), disc(QPointF(-18, 18), 9)]), bearing)
    pipes = turned(traced("M-17 -12 L17 -12 M17 -17 L17 15 L-18 15 M-22 18 L-22 -10"), bearing)
    art.fill(together([sheds, vats]).translated(SHADOW * 5), faint("#2a2730", 0.28))
    art.stroke(pipes, _INK, 4.5).stroke(pipes, "#dcae5c", 2.3)
    art.shape(sheds, "#9fa6ad", _INK).shape(vats, "#e3e1dc", _INK)
    ribs = "M-23 -22 L-23 -2 M-17 -22 L-17 -2 M-11 -22 L-11 -2 M2 14 L28 14 M2 19 L28 19"
    art.stroke(turned(together([traced(ribs), disc(QPointF(17, -17), 4)]), bearing), _INK, 0.9)


def _geyser(art: Drawing, level: int, dice: Random) -> None:
    art.shape(puff(_MIDDLE, 23, 7, dice, 0.08), "#e6dcc2", "#9a8a68")
    art.shape(disc(_MIDDLE, 11), "#e8702e" if level > 2 else "#8fcfd8", "#6f634c")
    if level > 1:
        jets = together(line([toward(n * 0.6, 15), toward(n * 0.6, 34 - 6 * (n % 2))]) for n in range(10))
        art.stroke(jets, "#8f3420" if level > 2 else "#5f9db8", 4.4)
        art.stroke(jets, "#f5a04a" if level > 2 else "#ffffff", 2.2)


def _fortified(art: Drawing, _: int, __: Random) -> None:
    ring = disc(_MIDDLE, 31)
    bags = (7, 194.8 / 13 - 7)
    art.stroke(ring.translated(SHADOW * 2.5), faint("#2a2730", 0.25), 9)
    art.stroke(ring, "#6c5c40", 9, dashes=bags).stroke(ring, "#d6c497", 6.4, dashes=bags)


def _smoke(art: Drawing, level: int, dice: Random) -> None:
    heavy = level in (2, 4)
    places = scatter(7 if heavy else 4, 25, dice)
    body, top = ("#6f7078", "#a3a4ab") if heavy else ("#a9abb1", "#f4f4f4")
    sizes = [dice.uniform(15, 19) for _ in places]
    for shift, share, colour in ((0, 1.0, faint(body, 0.66)), (-3, 0.72, faint(top, 0.7))):
        puffs = (disc(p + SHADOW * shift, size * share) for p, size in zip(places, sizes, strict=True))
        art.fill(together(puffs), colour)
    curl = traced("M-7 3 C-9 -7 5 -9 6 -1 C6 4 -1 5 -1 0")
    art.stroke(repeated(curl, places[::2]), faint("#45464e", 0.55), 1.3)
    if level > 2:  # what is mixed into it: glitter against lasers, strips of chaff
        speck = traced("M-3 3 L3 -3" if level > 4 else "M-3 0 L3 0 M0 -3 L0 3")
        art.stroke(repeated(speck, scatter(8, 32, dice)), "#3c3d58", 1.5)


def _fire(art: Drawing, level: int, dice: Random) -> None:
    places = scatter(2 + max(1, min(level, 4)), 24, dice)
    flame = traced("M1 -17 C2 -9 10 -6 10 3 C10 15 -10 15 -10 3 Q-10 -3 -6 -8 Q-5 -4 -3 -3 Q-4 -11 1 -17 Z")
    core = traced("M0 -2 C2 2 5 3 5 6 C5 12 -5 12 -5 6 C-5 3 -1 2 0 -2 Z")
    art.fill(disc(_MIDDLE, 41), faint("#f08a3c", 0.22))
    art.shape(repeated(flame, places), "#ea6c2e", "#9c3a1c", 1).fill(repeated(core, places), "#ffd970")


def _screen(art: Drawing, _: int, dice: Random) -> None:
    art.shape(puff(_MIDDLE, 38, 11, dice, 0.1), faint("#c9c2e2", 0.6), "#7d75a3")


def _impassable(art: Drawing, _: int, __: Random) -> None:
    art.fill(hexagon(-9), faint("#5a3030", 0.16))
    sign = together([disc(_MIDDLE, 19), traced("M-13 13 L13 -13")])
    art.stroke(sign, faint(_PAPER, 0.8), 7.5).stroke(sign, "#a2463c", 4.2)


def _elevator(art: Drawing, _: int, __: Random) -> None:
    art.shape(box(-19, -19, 38, 38), "#ddd9cf", _INK, 1.6)
    art.fill(traced("M0 -14 L9 -3 L-9 -3 Z M0 14 L-9 3 L9 3 Z"), _INK)


def _industrial_elevator(art: Drawing, level: int, dice: Random) -> None:
    frame = box(-23, -23, 46, 46)
    art.stroke(frame, "#e5c04e", 6).stroke(frame, _INK, 6, flat=True, dashes=(5.75, 5.75))
    _elevator(art, level, dice)


def _deployment_zone(art: Drawing, _: int, __: Random) -> None:
    art.stroke(hexagon(-10), faint(_ZONE, 0.75), 2.2, dashes=(6, 5.93))


@lru_cache(maxsize=256)
def zone_numbers(zones: tuple[int, ...]) -> Drawing:
    """Under the hex's own number. Many zones make small figures, which stay inside the hex."""
    text = ",".join(map(str, zones))
    height = min(16.0, 75 / len(text))
    path = lettering(text, 0, -29, height)
    path.translate(-path.boundingRect().center().x(), 0)
    return Drawing().stroke(path, faint(_PAPER, 0.8), height * 0.35).stroke(path, _ZONE, height * 0.15)


def unknown(art: Drawing, _: int, __: Random) -> None:
    art.shape(disc(QPointF(31, -13), 9.5), faint(_PAPER, 0.9), "#85828a")
    art.stroke(lettering("?", 28, -18.5, 11), _INK, 1.6)


STANDING: dict[str, Pattern] = {
    "heavy_industrial": _industry,
    "geyser": _geyser,
    "fortified": _fortified,
}
AIRBORNE: dict[str, Pattern] = {"fire": _fire, "smoke": _smoke, "screen": _screen}
SIGNS: dict[str, Pattern] = {
    "elevator": _elevator,
    "industrial_elevator": _industrial_elevator,
    "deployment_zone": _deployment_zone,
    "impassable": _impassable,
}
