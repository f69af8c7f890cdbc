"""Roofs, which join across the sides where a building has exits, and fuel tanks."""

import math
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from .....geometry.hex.lattice import Facing
from .....geometry.hex.plane import RADIUS
from ....drawing.paths import SHADOW, box, disc, line, polygon, repeated, together, toward, traced, turned
from ....drawing.sprites import Drawing
from ....drawing.tints import faint, mix
from .shapes import APOTHEM
from .stamps import Grain, Layer, Stamp

Exits = tuple[Facing, ...]


class _Roof(NamedTuple):
    colour: str
    eaves: float  # from the ridge line out to the wall
    flat: float  # and out to where the slope begins


_WING = RADIUS / 2  # as wide as a hex's side, so that wings through neighbouring sides close up
WALL = 5
_ROOFS = {
    1: _Roof("#d99a7c", _WING, 0),
    2: _Roof("#c9b49a", _WING, _WING - 5),
    3: _Roof("#a3b0bd", _WING, _WING - 10),
    4: _Roof("#878b93", _WING, _WING - 15),
    WALL: _Roof("#b5ada2", 10, 5),
}
_DARK = "#2a2730"


def _walls(exits: Exits, bearing: int, half: float, overlap: float = 0.0) -> list[list[QPointF]]:
    """The outline clockwise, `half` from the ridge line: one run of points from each exit to the next."""

    def at(side: float, along: float, across: float) -> QPointF:
        return toward(side, along) + toward(side + 1.5, across)

    if not exits:
        ends = ((1, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
        return [[at(bearing, along * (half + 7), across * half) for along, across in ends]]
    runs, mitre = [], half / math.cos(math.pi / 6)
    for side, following in zip(exits, (*exits[1:], exits[0]), strict=True):
        gap = (following - side) % 6 or 6
        if gap == 6:
            bends = [at(side, -half - 4, half), at(side, -half - 4, -half)]
        else:
            bends = [toward(side + turn, mitre) for turn in {2: (1,), 4: (2,), 5: (2, 3)}.get(gap, ())]
        if gap == 1 and half >= _WING:  # an inside corner, with no wall
            runs.append([toward(side + 0.5, RADIUS + overlap)])
        else:
            bends = [toward(side + 0.5, 2 * half)] if gap == 1 else bends
            runs.append([at(side, APOTHEM + overlap, half), *bends, at(following, APOTHEM + overlap, -half)])
    return runs


def _footprint(exits: Exits, bearing: int, half: float, overlap: float = 0.0) -> QPainterPath:
    return polygon(point for run in _walls(exits, bearing, half, overlap) for point in run)


def _shadow(outline: QPainterPath, height: int) -> Drawing:
    art = Drawing(joins=True)
    for share in (0.35, 0.7, 1.0):
        art.fill(outline.translated(SHADOW * share * (5 + 2 * height)), faint(_DARK, 0.12))
    return art


@lru_cache(maxsize=4096)
def building(strength: int, height: int, exits: Exits, bearing: int, grain: Grain) -> tuple[Stamp, ...]:
    """`bearing` turns a building that stands alone."""
    outline = _footprint(exits, bearing, _ROOFS[strength].eaves)
    return (Layer.SHADOWS, _shadow(outline, height)), *_roof(strength, exits, bearing, grain)


@cache
def _roof(strength: int, exits: Exits, bearing: int, grain: Grain) -> tuple[Stamp, ...]:
    colour, eaves, flat = _ROOFS[strength]
    roof = Drawing(joins=True).fill(_footprint(exits, bearing, eaves, grain), colour)
    trim, overlap = Drawing(joins=True), 0.4 * grain
    runs = zip(_walls(exits, bearing, eaves, overlap), _walls(exits, bearing, flat, overlap), strict=True)
    walls = [(outer, inner) for outer, inner in runs if len(outer) > 1]
    for outer, inner in walls:
        for (a, b), (c, d) in zip(pairwise(outer), pairwise(inner), strict=True):
            trim.fill(polygon([a, b, d, c]), _lit(colour, b - a))
    if walls:
        edge = mix(colour, _DARK, 0.62)
        trim.stroke(together(line(outer) for outer, _ in walls), edge, max(1.4, 0.7 * grain))
        if grain <= Grain.MIDDLE:
            trim.stroke(together(line(inner) for _, inner in walls), mix(colour, _DARK, 0.3), 1)
    if grain <= Grain.FAR:
        _furnish(trim, strength, exits[0] if exits else bearing)
    return (Layer.ROOFS, roof), (Layer.TRIM, trim)


def _lit(colour: str, wall: QPointF) -> str:
    """The colour of the slope above a wall that runs clockwise."""
    away = QPointF.dotProduct(QPointF(wall.y(), -wall.x()), SHADOW) / math.hypot(wall.x(), wall.y())
    return mix(colour, _DARK, 0.27 * away) if away > 0 else mix(colour, "#fffaf0", -0.42 * away)


def _furnish(art: Drawing, strength: int, bearing: int) -> None:
    """What stands on a roof tells its strength without colour: chimney, skylights, fans, armoured hatch."""
    colour = _ROOFS[strength].colour
    pale, dark = mix(colour, "#ffffff", 0.5), mix(colour, _DARK, 0.45)
    if strength == 1:
        art.shape(turned(box(7, 2, 6, 8), bearing), pale, dark, 1)
    elif strength == 2:
        panes = repeated(box(-11, -3.5, 22, 7), [QPointF(0, -8), QPointF(0, 8)])
        art.shape(turned(panes, bearing), "#b4c6cf", dark, 1)
    elif strength == 3:
        art.shape(turned(box(-8, -15, 16, 30), bearing), pale, dark, 1)
        art.fill(together(disc(toward(bearing, along), 4.6) for along in (-7, 7)), dark)
    elif strength == 4:
        art.shape(
            turned(traced("M-8 -8 L8 -8 L8 8 L-8 8 Z M-8 -8 L8 8 M8 -8 L-8 8"), bearing), dark, pale, 1.4
        )


@cache
def fuel_tank(height: int, exits: Exits, grain: Grain) -> tuple[Stamp, ...]:
    middle, steel, edge = QPointF(), "#ecebe6", "#5d5a5c"
    below = _shadow(disc(middle, 29), height)
    if exits:
        pipes = together(line([middle, toward(side, APOTHEM + 1)]) for side in exits)
        below.stroke(pipes, edge, 9, flat=True).stroke(pipes, steel, 5.5, flat=True)
    tank = Drawing().shape(disc(middle, 29), "#c9c8c6", edge, max(1.4, 0.7 * grain))
    tank.fill(disc(SHADOW * -2, 25.5), steel).stroke(disc(middle, 19), "#cf6650", 3.5)
    if grain <= Grain.FAR:
        tank.fill(traced("M0 -11 C3 -5 7 -1 7 3 C7 12 -7 12 -7 3 C-7 -1 -3 -5 0 -11 Z"), edge)
    return (Layer.SHADOWS, below), (Layer.TRIM, tank)
