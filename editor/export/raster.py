"""A picture as pixels. `pixels` is always the size of the picture's unit, such as a hex."""

import math
from bisect import bisect_left
from typing import Any

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QColor, QImage, QPaintDevice, QPainter

from ...scenarios.model.errors import ScenarioError
from ..drawing.canvas import Canvas, Picture
from .progress import aside, is_watched, pause

MAX_PIXELS, MAX_SIDE = 100_000_000, 32_000
_NO_MEMORY = "there is not enough memory for the picture; use a smaller scale"


def picture_size(picture: Picture, pixels: float) -> QSize:
    scale = pixels / picture.unit
    return QSize(
        *(math.ceil(side * scale - 1e-6) for side in (picture.bounds.width(), picture.bounds.height()))
    )


def _is_too_large(picture: Picture, pixels: float) -> bool:
    size = picture_size(picture, pixels)
    return size.width() * size.height() > MAX_PIXELS or max(size.width(), size.height()) > MAX_SIDE


def largest_scale(picture: Picture, step: float = 1) -> int:
    """In steps of so many pixels."""
    return bisect_left(range(1, 4 * MAX_SIDE), True, key=lambda n: _is_too_large(picture, n * step))


def checked_scale(picture: Picture, asked: int | None, inches: float | None = None) -> float:
    """The scale that was asked for, or else the usual one. Given the unit's true `inches`, it was asked in dpi."""
    step, words = (inches, "dpi") if inches else (1, f"pixels per {picture.unit_name}")
    if asked is None:
        return min(picture.usual_scale, largest_scale(picture))
    if _is_too_large(picture, asked * step):
        size = picture_size(picture, asked * step)
        raise ScenarioError(
            f"the picture would be {size.width()} x {size.height()}, and the limit is {MAX_PIXELS // 10**6} million "
            f"pixels or {MAX_SIDE:,} a side; use at most {largest_scale(picture, step)} {words}"
        )
    return asked * step


class _PausingPainter(QPainter):
    """Bands would each place their labels afresh, so a picture is painted whole, with pauses between its marks."""

    _saved = 0

    def drawImage(self, *arguments: Any) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        pause()
        super().drawImage(*arguments)

    def fillPath(self, *arguments: Any) -> None:
        pause()
        super().fillPath(*arguments)

    def strokePath(self, *arguments: Any) -> None:
        pause()
        super().strokePath(*arguments)

    def save(self) -> None:
        self._saved += 1
        super().save()

    def restore(self) -> None:
        self._saved -= 1
        super().restore()

    def end(self) -> bool:
        while self._saved:  # it was cancelled
            self.restore()
        return super().end()


def paint_picture(picture: Picture, device: QPaintDevice, pixels: float, raster: bool) -> None:
    scale, painter = pixels / picture.unit, (_PausingPainter if is_watched() else QPainter)(device)
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-picture.bounds.topLeft())
        # Past twice its usual size, lettering and lines grow with the picture, or they would be lost in it.
        seen_at = min(scale, 2 * picture.usual_scale / picture.unit)
        picture.paint(Canvas(painter, picture.bounds, seen_at, raster))
    finally:
        painter.end()


def render(picture: Picture, pixels: float, raster: bool = True) -> QImage:
    image = QImage(picture_size(picture, pixels), QImage.Format.Format_ARGB32_Premultiplied)
    if image.isNull():
        raise ScenarioError(_NO_MEMORY)
    image.fill(QColor(0, 0, 0, 0))
    paint_picture(picture, image, pixels, raster)
    return image


def encoded(image: QImage) -> bytes:
    """As PNG."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if not image.save(buffer, "PNG"):  # pyright: ignore
        raise ScenarioError(_NO_MEMORY)
    return bytes(buffer.data().data())


def png_bytes(picture: Picture, pixels: float, dpi: float = 96) -> bytes:
    image = render(picture, pixels)
    image.setDotsPerMeterX(round(dpi / 0.0254))
    image.setDotsPerMeterY(round(dpi / 0.0254))
    return aside(lambda: encoded(image))
