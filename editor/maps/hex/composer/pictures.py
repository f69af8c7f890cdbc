"""Maps fitted into a box of pixels."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from .....geometry.hex.plane import HEIGHT, PITCH, extent
from .....scenarios.maps.hex.map import HexMap
from ....drawing.sprites import blank_image
from ..art import paint_terrain

_HEXES_A_BAND = 50
_THINNEST_BAND = 12  # pixels
_FEW_HEXES, _LEAST_DETAIL = 600, 0.1  # however small they are, so few keep their art


def fitting_scale(hexmap: HexMap, box: QSizeF) -> float:
    width, height = extent(hexmap.size)
    return max(1e-4, min(box.width() / width, box.height() / height))


def blank_for(hexmap: HexMap, scale: float, ratio: float) -> QImage:
    image = blank_image(*(math.ceil(side * scale * ratio) for side in extent(hexmap.size)))
    image.setDevicePixelRatio(ratio)
    return image


def paint_in_bands(image: QImage, hexmap: HexMap, scale: float) -> Iterator[None]:
    """Replaces what the image holds, from the top down, with a pause after each band."""
    width, height = extent(hexmap.size)
    step = max(_THINNEST_BAND, round(_HEXES_A_BAND * PITCH / width * HEIGHT * scale))
    detail = max(scale, _LEAST_DETAIL) if hexmap.grid.size <= _FEW_HEXES else scale
    for top in range(0, math.ceil(height * scale), step):
        band = QRect(0, top, math.ceil(width * scale), step)
        with QPainter(image) as painter:
            painter.setClipRect(band)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillRect(band, 0)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.scale(scale, scale)
            area = QRectF(0, (top - 1) / scale, width, (step + 2) / scale)
            paint_terrain(painter, hexmap, area, detail, numbers=False, raster=True)
        yield
