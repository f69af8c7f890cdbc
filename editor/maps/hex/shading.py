"""Shaded and outlined hexes. On screen they are one image, which costs the same on a map of any size."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from ....geometry.arrays import Ints
from ....geometry.hex.lattice import Hex, border
from ....geometry.hex.plane import CORNERS, RADIUS, centre, centres, extent, numbered_pixels
from ....scenarios.maps.hex.map import Mask, hexes_where
from ...drawing.canvas import Canvas, Point, disc, polygon
from ...drawing.overlay import HATCH_INK, Pattern, Shade, pattern_dots, pattern_lines
from ...drawing.paths import together
from ...drawing.sprites import Drawing, Placed, blank_image, device_pixels, pixels_of

Shades = Sequence[tuple[Shade, Mask]]

# What a pixel is part of, if its hex has that pattern.
_PARTS = (Pattern.NONE, Pattern.RISING, Pattern.BETWEEN, Pattern.FALLING, Pattern.DOTS)


@lru_cache(maxsize=512)
def _colours(shades: tuple[Shade, ...]) -> list[int]:
    """Some shades laid over each other, for each part of the pattern."""
    image = blank_image(len(_PARTS), 1)
    with QPainter(image) as painter:
        for shade in shades:
            painter.fillRect(image.rect(), QColor(shade.fill))
            for x, part in enumerate(_PARTS):
                if part & shade.pattern:
                    painter.fillRect(x, 0, 1, 1, QColor(HATCH_INK))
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

    def paint(self, canvas: Canvas, shades: Shades) -> None:
        if not shades:
            return
        size = shades[0][1].shape
        area = canvas.area & QRectF(0, 0, *extent(size))
        with device_pixels(canvas.painter) as scale:
            box = pixels_of(area, scale)
            if box.isEmpty():
                return
            if self._view != (box, scale, size):
                self._view = box, scale, size
                self._lay_out(box, scale, size, max(1, round(scale / canvas.scale)))
            _table(shades).take(self._index, out=self._pixels, mode="wrap")
            form = QImage.Format.Format_ARGB32_Premultiplied
            image = QImage(self._pixels.data, box.width(), box.height(), form)
            canvas.painter.drawImage(box.topLeft(), image)

    def _lay_out(self, box: QRect, scale: float, size: tuple[int, int], weight: int) -> None:
        xs, ys = np.arange(box.width()) + box.left(), np.arange(box.height()) + box.top()
        self._index = numbered_pixels((xs + 0.5) / scale, (ys + 0.5) / scale, size)
        self._index *= len(_PARTS)
        pattern = _pattern(weight)
        for row in range(len(pattern)):
            self._index[row :: len(pattern)] += pattern[(box.top() + row) % len(pattern), xs % len(pattern)]
        self._pixels = np.empty(self._index.shape, np.uint32)


def _table(shades: Shades) -> NDArray[np.uint32]:
    """The colour of each part of each hex, on the map with an empty border."""
    width, height = shades[0][1].shape
    codes = np.zeros((width + 2, height + 2), np.int64)
    for bit, (_, mask) in enumerate(shades):
        codes[1:-1, 1:-1] += mask * (1 << bit)
    used = np.flatnonzero(np.bincount(codes.ravel())).tolist()
    colours = np.zeros((1 << len(shades), len(_PARTS)), np.uint32)
    colours[used] = list(map(_mixer(tuple(shade for shade, _ in shades)), used))
    return colours[codes].ravel()


@lru_cache(maxsize=64)
def _mixer(shades: tuple[Shade, ...]) -> Callable[[int], list[int]]:
    """Gives the colours of those shades whose bits are set."""
    return cache(lambda code: _colours(tuple(shade for bit, shade in enumerate(shades) if code >> bit & 1)))


@lru_cache(maxsize=2048)
def _sides(sides: int, colour: str, width: float) -> Drawing:
    """`sides` has a bit for each."""
    ends = ((CORNERS[side], CORNERS[(side + 1) % 6]) for side in range(6) if sides >> side & 1)
    return Drawing(joins=True).stroke(together([polygon(each, closed=False) for each in ends]), colour, width)


def outline(canvas: Canvas, hexes: Iterable[Hex] | Ints, colour: str, pixels: float) -> None:
    """A line around a group of hexes, which may be an array with a row for each."""
    places = np.array(hexes if isinstance(hexes, np.ndarray) else list(hexes), np.int64)
    canvas.place(_outline(places.tobytes(), colour, canvas.px(pixels)))


def outline_shades(canvas: Canvas, shades: Shades) -> None:
    for shade, mask in shades:
        if shade.edge:
            outline(canvas, np.argwhere(mask), shade.edge, 2.2)


@lru_cache(maxsize=32)  # most outlines stay the same from frame to frame
def _outline(hexes: bytes, colour: str, width: float) -> list[Placed]:
    x, y, outward = border(*np.frombuffer(hexes, np.int64).reshape(-1, 2).T)
    by_hex = defaultdict[Point, int](int)  # one sprite for all the sides of a hex
    for across, down, side in zip(*(each.tolist() for each in (*centres(x, y), outward)), strict=True):
        by_hex[across, down] |= 1 << side
    return [(_sides(sides, colour, width), *middle) for middle, sides in by_hex.items()]


@lru_cache(maxsize=256)
def _shaded_hex(shade: Shade) -> Drawing:
    drawing, shape = Drawing(joins=True).fill(polygon(CORNERS), shade.fill), shapely.Polygon(CORNERS)
    for x1, y1, x2, y2 in pattern_lines(shade.pattern, RADIUS, 25):
        if (piece := shapely.LineString([(x1, y1), (x2, y2)]).intersection(shape)).length:
            drawing.stroke(polygon(piece.coords, closed=False), HATCH_INK, 1.6, flat=True)  # pyright: ignore[reportArgumentType]
    for x, y in pattern_dots(shade.pattern, RADIUS, 25):
        if shape.contains(shapely.Point(x, y)):
            drawing.fill(disc(1.8, x, y), HATCH_INK)
    return drawing


def paint_shaded_hexes(canvas: Canvas, found: Shades) -> None:
    for shade, mask in found:
        canvas.place((_shaded_hex(shade), *centre(at)) for at in hexes_where(mask))
