"""The quiet texture of open ground and water: mottling, and the small things that belong to each theme.

Its inks are solid shades of the ground's own colour, because a PDF holds a translucent line as a far longer outline.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from ....drawing.colours import faint, mix
from ....drawing.motifs import TUFT
from ....drawing.paths import (
    SHADOW,
    disc,
    line,
    polygon,
    repeated,
    scaled,
    scatter,
    together,
    toward,
    traced,
    turned,
)
from ....drawing.sprites import Drawing
from .ground import COLOURS, THEMES, Surface
from .stamps import Grain, Layer, Stamp

# From a hex's centre. Among its own kind a hex's texture runs into the next, so that no pattern of cells shows.
_WITHIN, _ACROSS = 46, 72
_WIND = -0.4  # the patches all lie one way
_DEEP = "#1c5a8c"

_SPECK = traced("M0 0 L1 0")


class Mark(NamedTuple):
    path: QPainterPath
    share: float  # by which it is darker than the ground, or lighter if negative
    width: float = 0  # 0 fills


def _tufts(places: Sequence[QPointF], _: Random) -> list[Mark]:
    return [Mark(repeated(TUFT, places), 0.28, 0.9)]


def _ferns(places: Sequence[QPointF], _: Random) -> list[Mark]:
    return [Mark(repeated(traced("M-6 -3 Q-2 -5 0 1 Q2 -5 6 -3 M0 1 L0 -6"), places), 0.26, 1)]


def _drifts(places: Sequence[QPointF], dice: Random) -> list[Mark]:
    crest = traced("M-15 6 C-8 7 -5 -3 2 -3 Q9 -3 15 -7 Q10 0 3 0 C-3 0 -6 9 -15 6 Z")
    crests = together(scaled(crest, dice.uniform(0.6, 1.1)).translated(place) for place in places[::2])
    return [Mark(crests.translated(-SHADOW * 1.6), -0.3), Mark(crests, 0.15)]


def _scrub(places: Sequence[QPointF], dice: Random) -> list[Mark]:
    """Dry bushes, on ground that the sun has cracked."""
    bush = traced("M-4 -2 L0 0 L-2 -4.5 M1.5 -5 L0 0 L4.5 -2.5")
    return [Mark(repeated(bush, places[1::2]), 0.36, 0.8), _cracks(places, dice)[0]._replace(share=0.16)]


def _craters(places: Sequence[QPointF], dice: Random) -> list[Mark]:
    pits = [(place, 2 + 7 * dice.random() ** 2) for place in places[::2]]
    return [
        Mark(together(disc(place, 1.2 * size) for place, size in pits), -0.26),
        Mark(together(disc(place, size) for place, size in pits), 0.26),
        Mark(together(disc(place + SHADOW * 0.24 * size, 0.76 * size) for place, size in pits), 0.07),
    ]


def _stones(places: Sequence[QPointF], dice: Random) -> list[Mark]:
    stones = together(
        polygon(place + toward(1.5 * n + dice.random(), dice.uniform(1.5, 3)) for n in range(4))
        for place in places
    )
    return [Mark(stones.translated(SHADOW * 1.5), 0.3), Mark(stones, -0.22)]


def _cracks(places: Sequence[QPointF], dice: Random) -> list[Mark]:
    def crack(place: QPointF) -> QPainterPath:
        way = dice.uniform(0, 6)
        trunk = [place + toward(way, far) + toward(dice.uniform(0, 6), 2.5) for far in (-12, -4, 4, 12)]
        return together([line(trunk), line([trunk[1], trunk[1] + toward(way + 1.2, 8)])])

    return [Mark(together(map(crack, places[::2])), 0.3, 0.8)]


_MOTIFS = {
    "tufts": _tufts,
    "ferns": _ferns,
    "drifts": _drifts,
    "scrub": _scrub,
    "craters": _craters,
    "stones": _stones,
    "cracks": _cracks,
}


def texture(surface: Surface, among_its_kind: bool, variant: int, grain: Grain) -> Stamp:
    reach, variant = (_ACROSS, variant) if among_its_kind else (_WITHIN, variant % 4)
    theme, is_bare = THEMES[surface.theme], not surface.wet and not surface.cover
    motif = theme["motif"] if is_bare and grain <= Grain.NEAR else ""
    dark = _DEEP if surface.wet else theme["shade"]
    return Layer.MOTTLE, _coloured(surface.colour, dark, motif, reach, variant)


@lru_cache(maxsize=4096)
def _coloured(colour: str, dark: str, motif: str, reach: int, variant: int) -> Drawing:
    art = Drawing()
    for path, share, width in _marks(motif, reach, variant):
        ink = mix(colour, dark, share) if share > 0 else _lighter(colour, -share)
        if width:
            art.stroke(path, ink, width)
        else:
            art.fill(path, ink)
    return art


def stain(art: Drawing, name: str, dice: Random) -> None:
    """The ground beneath woods or stones, over nearly all of the hex."""
    rim = [toward(n / 2, dice.uniform(46, 53) if n % 2 == 0 else dice.uniform(51, 60)) for n in range(12)]
    art.fill(_rounded(rim), faint(*COLOURS["stains"][name]))


def _lighter(colour: str, share: float) -> str:
    """By the same amount on pale ground as on dark."""
    return "#" + bytes(min(255, round(part + 70 * share)) for part in bytes.fromhex(colour[1:])).hex()


@cache
def _marks(motif: str, reach: int, variant: int) -> list[Mark]:
    dice, marks = Random(variant), []
    for share in (0.04, -0.07):
        size = reach * dice.uniform(0.45, 0.7)
        rim = [toward(0.6 * n, size * dice.uniform(0.5, 1.1)) for n in range(10)]
        patch = turned(scaled(_rounded(rim), 1, 0.6), _WIND)
        marks.append(Mark(patch.translated(toward(dice.uniform(0, 6), reach - size)), share))
    if motif:
        for share in (0.17, -0.3):
            specks = [toward(dice.uniform(0, 6), reach * dice.random() ** 0.5) for _ in range(reach // 8)]
            marks.append(Mark(repeated(_SPECK, specks), share, 1.5))
        marks += _MOTIFS[motif](dice.sample(scatter(9, reach - 16, dice), 2 + variant % 3), dice)
    return marks


def _rounded(points: Sequence[QPointF]) -> QPainterPath:
    """A smooth, closed curve through the middles of a polygon's sides."""
    path = QPainterPath((points[-1] + points[0]) / 2)
    for point, following in pairwise([*points, points[0]]):
        path.quadTo(point, (point + following) / 2)
    return path
