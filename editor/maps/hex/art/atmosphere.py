"""Darkness, fog, rain and snow. They are painted with the terrain, so they cost a frame nothing."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from .....geometry.hex.lattice import Hex
from .....geometry.hex.plane import centre, hexes_in
from .....scenarios.maps.hex.map import HexMap
from ....drawing.canvas import Canvas
from ....drawing.paths import disc, line, polygon, scatter, together
from ....drawing.sprites import Drawing
from .painting import tint
from .stamps import Grain, corner, variant


class Atmosphere(NamedTuple):
    washes: tuple[str, ...] = ()  # translucent colours, from the bottom up
    fall: str = ""  # "rain" or "snow"
    marks: int = 0  # of it, in each hex


CLEAR = Atmosphere()


def paint_atmosphere(canvas: Canvas, hexmap: HexMap, atmosphere: Atmosphere) -> None:
    """Over the terrain, and before anything else is painted."""
    if atmosphere.fall and Grain.at(canvas.scale) <= Grain.MIDDLE:
        hexes = hexes_in(*canvas.edges, hexmap.size)
        canvas.place((_falling(atmosphere.fall, atmosphere.marks, variant(at)), *centre(at)) for at in hexes)
    if not canvas.raster:
        for wash in atmosphere.washes:
            canvas.shape(_outline(hexmap), wash)
    elif atmosphere.washes:
        tint(canvas.painter, canvas.area, atmosphere.washes)


@lru_cache(maxsize=256)
def _falling(fall: str, marks: int, seed: int) -> Drawing:
    points = scatter(marks, 40, Random(seed))
    if fall == "snow":
        return Drawing().shape(together(disc(point, 2.3) for point in points), "#f0ffffff", "#50506a8a", 0.8)
    slant = QPointF(2.5, -7)
    return Drawing().stroke(together(line([at + slant, at - slant]) for at in points), "#70335f94", 1.4)


def _outline(hexmap: HexMap) -> QPainterPath:
    """Clockwise, from the top left corner."""
    width, height = hexmap.size
    sides = (
        ([Hex(x, 0) for x in range(width)], (5, 0)),
        ([Hex(width - 1, y) for y in range(height)], (1, 2)),
        ([Hex(x, height - 1) for x in reversed(range(width))], (2, 3)),
        ([Hex(0, y) for y in reversed(range(height))], (4, 5)),
    )
    return polygon(QPointF(*centre(at)) + corner(n) for hexes, ends in sides for at in hexes for n in ends)
