"""PNG and SVG. They need no display, and do not depend on what a window shows."""

import math
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QColor, QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from ...scenarios.errors import ScenarioError
from ...scenarios.formats import write_atomically
from ..drawing.canvas import Canvas, Picture

MAX_PIXELS, MAX_SIDE = 100_000_000, 32_000


def picture_size(picture: Picture, pixels: int) -> QSize:
    scale = pixels / picture.unit
    return QSize(math.ceil(picture.bounds.width() * scale), math.ceil(picture.bounds.height() * scale))


def largest_scale(picture: Picture) -> int:
    width, height = picture.bounds.width(), picture.bounds.height()
    return math.floor(
        picture.unit * min(math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / max(width, height))
    )


def _paint(picture: Picture, device: QPaintDevice, pixels: int, raster: bool) -> None:
    scale, painter = pixels / picture.unit, QPainter(device)
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-picture.bounds.topLeft())
        picture.paint(Canvas(painter, picture.bounds, scale, raster))
    finally:
        painter.end()


def render(picture: Picture, pixels: int) -> QImage:
    image = QImage(picture_size(picture, pixels), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(0, 0, 0, 0))
    _paint(picture, image, pixels, raster=True)
    return image


def save_picture(picture: Picture, path: Path, format: str, pixels: int | None = None) -> None:
    """`pixels` is the size of the picture's unit, such as a hex."""
    most = largest_scale(picture)
    pixels = min(picture.usual_scale, most) if pixels is None else pixels
    size, buffer = picture_size(picture, pixels), QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if format == "svg":
        svg = QSvgGenerator()
        svg.setOutputDevice(buffer)
        svg.setSize(size)
        svg.setResolution(96)
        svg.setViewBox(QRect(0, 0, size.width(), size.height()))
        svg.setTitle("".join(letter for letter in picture.title if letter.isprintable()))
        svg.setDescription("Drawn by Defilade")
        _paint(picture, svg, pixels, raster=False)
    elif pixels > most:
        message = f"the picture would be {size.width()} x {size.height()}; use at most {most} pixels per {picture.unit_name}"
        raise ScenarioError(message, path)
    elif not render(picture, pixels).save(buffer, "PNG"):  # pyright: ignore
        raise ScenarioError("there is not enough memory for the picture; use a smaller scale", path)
    write_atomically(path, bytes(buffer.data().data()))
