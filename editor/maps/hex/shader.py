"""Washes on screen, as one image: a look-up for each pixel costs the same on a map of any size."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from ....geometry.hex.lattice import Ints
from ....geometry.hex.plane import extent, numbered_pixels
from ...drawing.canvas import Canvas
from ...drawing.shade import HATCH_INK, Pattern, Shade
from ...drawing.sprites import blank_image, device_pixels
from ...games.battletech.shading import Shades

# What a pixel is part of, if its hex has that pattern.
_PARTS = (Pattern.NONE, Pattern.RISING, Pattern.BETWEEN, Pattern.FALLING, Pattern.DOTS)


@lru_cache(maxsize=512)
def _colours(washes: tuple[Shade, ...]) -> list[int]:
    """Some washes laid over each other, for each part of the pattern."""
    image = blank_image(len(_PARTS), 1)
    painter = QPainter(image)
    for wash in washes:
        painter.fillRect(image.rect(), QColor(wash.fill))
        for x, part in enumerate(_PARTS):
            if part & wash.pattern:
                painter.fillRect(x, 0, 1, 1, QColor(HATCH_INK))
    painter.end()
    return np.frombuffer(image.constBits(), np.uint32).tolist()


@lru_cache(maxsize=4)
def _pattern(weight: int) -> Ints:
    """One repeat of the patterns, with lines `weight` pixels thick."""
    y, x = np.indices((10 * weight, 10 * weight))
    rising, falling = (x + y) // weight % 10, (x - y) // weight % 10
    dots = (y // weight % 5 // 2 == 1) & ((x // weight + y // weight // 5 * 5) % 10 < 2)
    return np.select([rising == 0, rising == 5, falling == 0, dots], [1, 2, 3, 4], 0)


class Shader:
    def __init__(self) -> None:
        self._view: object = None
        self._index: Ints = np.zeros((0, 0), np.int64)  # for each pixel, its place in the table of colours
        self._pixels: NDArray[np.uint32] = np.zeros((0, 0), np.uint32)

    def paint(self, canvas: Canvas, washes: Shades) -> None:
        if not washes:
            return
        size = washes[0][1].shape
        area = canvas.area & QRectF(0, 0, *extent(size))
        with device_pixels(canvas.painter) as scale:
            box = QRectF(area.topLeft() * scale, area.size() * scale).toAlignedRect()
            if box.isEmpty():
                return
            if self._view != (box, scale, size):
                self._view = box, scale, size
                self._lay_out(box, scale, size, max(1, round(scale / canvas.scale)))
            _table(washes).take(self._index, out=self._pixels, mode="wrap")
            image = QImage(
                self._pixels.data, box.width(), box.height(), QImage.Format.Format_ARGB32_Premultiplied
            )
            canvas.painter.drawImage(box.topLeft(), image)

    def _lay_out(self, box: QRect, scale: float, size: tuple[int, int], weight: int) -> None:
        xs, ys = np.arange(box.width()) + box.left(), np.arange(box.height()) + box.top()
        self._index = numbered_pixels((xs + 0.5) / scale, (ys + 0.5) / scale, size)
        self._index *= len(_PARTS)
        pattern = _pattern(weight)
        for row in range(len(pattern)):
            self._index[row :: len(pattern)] += pattern[(box.top() + row) % len(pattern), xs % len(pattern)]
        self._pixels = np.empty(self._index.shape, np.uint32)


def _table(washes: Shades) -> NDArray[np.uint32]:
    """The colour of each part of each hex, on the map with an empty border."""
    codes = np.pad(sum(mask.astype(np.int64) << bit for bit, (_, mask) in enumerate(washes)), 1).ravel()
    colours = np.zeros((1 << len(washes), len(_PARTS)), np.uint32)
    for code in np.flatnonzero(np.bincount(codes)).tolist():
        colours[code] = _colours(tuple(wash for bit, (wash, _) in enumerate(washes) if code >> bit & 1))
    return colours[codes].ravel()
