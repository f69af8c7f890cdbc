"""One hex on its own, for a palette."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from .....geometry.hex.lattice import Facing
from .....geometry.hex.plane import HEIGHT, RADIUS
from .....scenarios.maps.hex.map import HexMap
from .....scenarios.maps.hex.terrain import Terrain, exits_mask
from ....drawing.sprites import blank_image
from .buildings import WALL
from .colours import surface_of
from .ground import cliffs
from .painting import map_area, paint_terrain
from .shapes import hexagon

_LEAST_DETAIL = 0.3  # however small, a picture keeps its pattern and its label


def terrain_picture(terrain: Terrain, height: int, ratio: float = 1.0) -> QPixmap:
    """`height` is in logical pixels, and `ratio` is the screen's device pixel ratio."""
    size = math.ceil(2 * RADIUS / HEIGHT * height * ratio), math.ceil(height * ratio)
    picture, mask = blank_image(*size), blank_image(*size)
    with _centred(mask) as painter:
        painter.fillPath(hexagon(), Qt.GlobalColor.black)
    with _centred(picture) as painter:
        single = HexMap.blank(1, 1, _running_through(terrain).without("cliff_top"))
        painter.translate(-RADIUS, -HEIGHT / 2)
        paint_terrain(painter, single, map_area(single), max(height / HEIGHT, _LEAST_DETAIL), numbers=False)
        if "cliff_top" in terrain:  # its teeth hang outside the hex, so they are moved in
            painter.translate(RADIUS, HEIGHT / 2 - 28)
            sides = exits_mask((Facing.SE, Facing.S, Facing.SW))
            cliffs(sides, surface_of(terrain), (None,) * 6).paint(painter)
        painter.resetTransform()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, mask)
    picture.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(picture)


def _centred(image: QImage) -> QPainter:
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(image.width() / 2, image.height() / 2)
    painter.scale(image.height() / HEIGHT, image.height() / HEIGHT)
    return painter


def _running_through(terrain: Terrain) -> Terrain:
    """Roads, bridges and walls that lead nowhere are shown running north to south."""
    north_south = exits_mask((Facing.N, Facing.S))
    long = (f for f in terrain.features if f.name in ("road", "bridge") or f[:2] == ("building", WALL))
    return terrain.plus(*(feature._replace(exits=north_south) for feature in long if not feature.sides))
