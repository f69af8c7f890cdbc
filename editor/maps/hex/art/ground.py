"""The lie of the land: surfaces, contours, cliffs, shores and the grid."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from ....drawing.paths import polygon, together
from ....drawing.sprites import Drawing
from ....drawing.tints import faint
from .borders import Around, Border, band, borders, curve, cut_corner, stations
from .colours import Surface
from .shapes import corner, hexagon
from .stamps import Grain, Layer, Stamp

_CONTOUR = "#7d6140"
_STEEP = "#59412a"
_SHADE = "#3a2f2a"


@lru_cache(maxsize=16384)
def ground(own: Surface, around: Around, grain: Grain) -> tuple[Stamp, ...]:
    stamps = [(Layer.GROUND, _whole(own.colour, grain))]
    for border, beyond in borders(own, around):
        if border.only_side is None:
            stamps.append((Layer.CORNERS, _corner(border, beyond.colour, grain)))
        if drop := own.level - beyond.level:
            stamps.append((Layer.SLOPES, _contour(border, drop > 0, min(abs(drop), 3), grain)))
        elif own.wet != beyond.wet:
            stamps.append((Layer.SLOPES, _shore(border, beyond.wet, grain)))
    # A side belongs to the hex below or to the right of it, unless there is none.
    sides = tuple(side for side in range(6) if side in (0, 4, 5) or around[side] is None)
    return (*stamps, (Layer.GRID, _grid(sides, grain)))


@lru_cache(maxsize=2048)
def _whole(colour: str, grain: Grain) -> Drawing:
    return Drawing(joins=True).fill(hexagon(0.9 * grain), colour)


@lru_cache(maxsize=8192)
def _corner(border: Border, colour: str, grain: Grain) -> Drawing:
    return Drawing(joins=True).fill(cut_corner(border, 1.3 * grain), colour)


@cache
def _grid(sides: tuple[int, ...], grain: Grain) -> Drawing:
    path = QPainterPath()
    for side in sorted(sides, key=lambda side: (side + 2) % 6):
        if path.isEmpty() or path.currentPosition() != corner(side):
            path.moveTo(corner(side))
        path.lineTo(corner((side + 1) % 6))
    opacity = 0.2 if grain <= Grain.MIDDLE else 0.13 if grain == Grain.FAR else 0.08
    return Drawing(joins=True).stroke(path, faint("#2f3a2c", opacity), 0.4 + 0.65 * grain, flat=True)


@cache
def _contour(border: Border, falls_outward: bool, drop: int, grain: Grain) -> Drawing:
    art = Drawing(joins=True)
    reach = 5 + 4 * drop
    steps = {Grain.CLOSE: 5, Grain.NEAR: 3, Grain.MIDDLE: 2}.get(grain, 1)
    for step in range(1, steps + 1):
        share = step / (steps + 0.5)
        shadow = band(border, falls_outward, (2 + drop) * share, 1.15 * reach * share)
        art.fill(shadow, faint(_SHADE, (0.25 + 0.04 * drop) / steps))
    if grain <= Grain.MIDDLE:
        art.fill(band(border, not falls_outward, 1.2, 4.5), faint("#fffdf0", 0.42))
    width = max(0.8 + drop, grain * (0.45 + 0.25 * drop)) if drop > 1 else max(1.4, min(0.9 * grain, 5))
    return art.stroke(curve(border), _CONTOUR if drop == 1 else _STEEP, width, flat=True)


@cache
def _shore(border: Border, water_outside: bool, grain: Grain) -> Drawing:
    art = Drawing(joins=True)
    if grain <= Grain.FAR:
        art.fill(band(border, not water_outside, 4.5), faint("#f6eecb", 0.75))
        art.fill(band(border, water_outside, 9), faint("#ffffff", 0.17))
        art.fill(band(border, water_outside, 4.5), faint("#ffffff", 0.24))
    return art.stroke(curve(border), "#5c93b4", max(1.2, 0.55 * grain), flat=True)


@lru_cache(maxsize=1024)
def cliffs(exits: int, own: Surface, around: Around) -> Drawing:
    """Teeth that point down the drop, as on a survey map. They follow the border where this hex has it."""
    cut = {border.corner: border for border, _ in borders(own, around) if border.only_side is None}
    halves = [(side, end % 6) for side in range(6) if exits >> side & 1 for end in (side, side + 1)]
    teeth = []
    for side, number in halves:
        if number in cut:
            along = stations(cut[number], 12)
            places = [along[step] for step in ((7, 9, 11) if number == side else (1, 3, 5))]
        else:
            along = stations(Border(number, only_side=side), 6)
            places = [along[step] for step in (1, 3, 5)]
        for point, normal in places:
            across = QPointF(-normal.y(), normal.x())
            teeth.append(polygon([point - across * 3.6, point + normal * 9, point + across * 3.6]))
    return Drawing(joins=True).fill(together(teeth), _STEEP)
