"""A map as one colour a hex, for when hexes are a few pixels high or there is no time for more."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from .....geometry.hex.plane import hexes_at
from .....scenarios.maps.hex.map import HexMap
from ....drawing.sprites import device_pixels, pixels_of, scene_area
from .colours import distant_colour

_SKETCH_GRAIN = 4  # logical pixels


def _shaded(hexmap: HexMap, columns: range, rows: range) -> NDArray[np.uint32]:
    """The pixel for each hex of a window, lit from the north-west. Clear off the map."""
    width, height = hexmap.size
    x, y = np.meshgrid(columns, rows, indexing="ij")
    # The hex itself, and its neighbours to the north and north-west.
    xs, ys = np.stack([x, x, x - 1]), np.stack([y, y - 1, y - 1 + x % 2])
    numbers = hexmap.grid[xs.clip(0, width - 1), ys.clip(0, height - 1)]
    table = np.zeros((len(hexmap.palette), 4), np.int32)
    for number in np.flatnonzero(np.bincount(numbers.ravel())).tolist():
        table[number] = *distant_colour(hexmap.palette[number]), hexmap.palette[number].level
    own, north, north_west = table[numbers, 3]
    light = 1 + 0.04 * (2 * own - north - north_west).clip(-6, 3)
    pixels = np.full((*x.shape, 4), 255, np.uint8)
    pixels[..., :3] = (table[numbers[0], :3] * light[..., None]).clip(0, 255)
    pixels[(x < 0) | (x >= width) | (y < 0) | (y >= height)] = 0
    return pixels.view(np.uint32)[..., 0]


def _picture(hexmap: HexMap, pixels: QRect, scale: float) -> QImage:
    across = (np.arange(pixels.left(), pixels.right() + 1) + 0.5) / scale
    down = (np.arange(pixels.top(), pixels.bottom() + 1) + 0.5) / scale
    x, y = hexes_at(across[None, :], down[:, None])
    x, y = x.clip(-1, hexmap.size[0]), y.clip(-1, hexmap.size[1])
    columns, rows = range(x.min(), x.max() + 1), range(y.min(), y.max() + 1)
    data = np.ascontiguousarray(_shaded(hexmap, columns, rows)[x - columns.start, y - rows.start])
    image = QImage(data.data, pixels.width(), pixels.height(), QImage.Format.Format_RGBA8888_Premultiplied)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def paint_overview(painter: QPainter, hexmap: HexMap, area: QRectF) -> None:
    with device_pixels(painter) as scale:
        pixels = pixels_of(area, scale)
        painter.drawImage(pixels.topLeft(), _picture(hexmap, pixels, scale))


def sketch_terrain(painter: QPainter, hexmap: HexMap, area: QRectF, scale: float) -> None:
    """A coarse likeness of the terrain, in a few milliseconds for any map."""
    coarse = scale / _SKETCH_GRAIN
    pixels = pixels_of(area, coarse)
    if not pixels.isEmpty():
        painter.drawImage(scene_area(pixels, coarse), _picture(hexmap, pixels, coarse))
