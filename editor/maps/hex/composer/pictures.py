"""Maps fitted into a box of pixels."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QObject, QRect, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from .....geometry.hex.plane import HEIGHT, PITCH, extent
from .....scenarios.maps.hex.map import HexMap
from ....drawing.canvas import Canvas
from ....drawing.paths import box
from ....drawing.sprites import blank_image
from ..art.painting import paint_terrain

_HEXES_A_BAND = 50
_THINNEST_BAND = 12  # pixels
_FEW_HEXES, _LEAST_DETAIL = 600, 0.1  # however small they are, so few keep their art


def fitting_scale(hexmap: HexMap, room: QSizeF) -> float:
    width, height = extent(hexmap.size)
    return max(1e-4, min(room.width() / width, room.height() / height))


def blank_for(hexmap: HexMap, scale: float, ratio: float) -> QImage:
    image = blank_image(*(math.ceil(side * scale * ratio) for side in extent(hexmap.size)))
    image.setDevicePixelRatio(ratio)
    return image


def paint_plate(painter: QPainter, area: QRectF, colour: str) -> None:
    painter.fillPath(box(area.x(), area.y(), area.width(), area.height(), 6), QColor(colour))


class MapPainter(QObject):
    """Paints a band at each turn of the event loop. Another thread cannot, since the sprites are shared."""

    finished = Signal(QImage)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._image = QImage()
        self._bands: Iterator[QRect] = iter(())
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._paint_band)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, image: QImage, hexmap: HexMap, scale: float) -> None:
        """Whatever was under way is given up."""
        self._image, self._bands = image, _paint_in_bands(image, hexmap, scale)
        self._timer.start(0)

    def stop(self) -> None:
        self._bands = iter(())
        self._timer.stop()

    def _paint_band(self) -> None:
        if next(self._bands, None) is None:
            self.stop()
            self.finished.emit(self._image)


def _paint_in_bands(image: QImage, hexmap: HexMap, scale: float) -> Iterator[QRect]:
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
            paint_terrain(Canvas(painter, area, detail, raster=True), hexmap, numbers=False)
        yield band
