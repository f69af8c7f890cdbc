"""Smooth borders between surfaces, worked out one hex at a time.

A border passes through the middle of every hex side that it follows, and cuts across the corners between.
The corner that it cuts off lies in the hex that is higher, or lower, than both of the others there.
So each hex can draw its share from its six neighbours alone, and always keeps most of its own area.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from ....drawing.paths import SHADOW, line, polygon, toward
from .colours import Surface
from .shapes import APOTHEM, corner

Around = tuple[Surface | None, ...]  # clockwise from north; None off the map

_LEAN = 0.36  # sides; at 0.5 a run of hexes would have a ruler-straight border
_SAMPLES = 6


class Border(NamedTuple):
    """From the middle of the side before a corner to the middle of the side after it."""

    corner: int
    leans: tuple[bool, bool] = (False, False)  # at each end: does it cross the side, rather than graze it?
    only_side: int | None = None  # at the map's edge, it follows half of this side instead


def borders(own: Surface, around: Around) -> Iterator[tuple[Border, Surface]]:
    """A hex's share of the borders, each with the surface beyond it."""
    for number in range(6):
        before, after = around[number - 1], around[number]
        if before and after:
            lowest, middle, highest = sorted((own, before, after), key=lambda surface: surface.rank)
            if middle.rank != own.rank and own in (lowest, highest):
                leans = (
                    _leans(own, before, after, around[number - 2]),
                    _leans(own, after, before, around[(number + 1) % 6]),
                )
                yield Border(number, leans), middle
        elif (other := before or after) and other.rank < own.rank:
            yield Border(number, only_side=number - 1 if before else number), other


def _leans(own: Surface, across: Surface, near: Surface, far: Surface | None) -> bool:
    """Whether the border turns one way at one end of a side, and the other way at the other."""
    if far is None:
        return False
    if across.rank < own.rank:
        return near.rank <= across.rank and far.rank >= own.rank
    return near.rank >= across.rank and far.rank <= own.rank


@cache
def curve(border: Border) -> QPainterPath:
    """It runs clockwise about the hex's centre."""
    number = border.corner
    start, end = toward(number - 1, APOTHEM), toward(number, APOTHEM)
    if border.only_side is not None:
        return line([corner(number), end] if border.only_side == number else [start, corner(number)])
    path = QPainterPath(start)
    path.cubicTo(
        start + toward(number + 0.5 + _LEAN * border.leans[0], 17.5),
        end + toward(number - 1.5 - _LEAN * border.leans[1], 17.5),
        end,
    )
    return path


def cut_corner(border: Border, overlap: float) -> QPainterPath:
    """What lies beyond a border. It overlaps the next hexes a little, so that no seam shows."""
    number = border.corner
    path = QPainterPath(curve(border))
    path.lineTo(toward(number, APOTHEM + overlap) + toward(number - 1.5, 8))
    path.lineTo(corner(number, 1.2 * overlap))
    path.lineTo(toward(number - 1, APOTHEM + overlap) + toward(number + 0.5, 8))
    path.closeSubpath()
    return path


@cache
def stations(border: Border, count: int = _SAMPLES) -> list[tuple[QPointF, QPointF]]:
    """Points along a border from end to end, each with the direction that leads out of the hex."""
    path = curve(border)
    shares = [step / count for step in range(count + 1)]
    return [(path.pointAtPercent(share), toward(-path.angleAtPercent(share) / 60)) for share in shares]


def band(border: Border, outward: bool, width: float, swell: float = 0.0) -> QPainterPath:
    """A strip along one side of a border, which swells where that side is the south-east one."""
    near, far = [], []
    for point, normal in stations(border):
        side = normal if outward else -normal
        away = QPointF.dotProduct(side, SHADOW)
        near.append(point)
        far.append(point + side * (width + swell * ((1 + away) / 2) ** 2))
    return polygon([*near, *reversed(far)])
