"""A picture as a PNG file, and how large one may be."""

from bisect import bisect_left

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from ...scenarios.analysis.progress import Progress, no_progress
from ...scenarios.model.errors import ScenarioError
from ..drawing.canvas import Picture
from ..drawing.render import NO_MEMORY, picture_size, render
from ..widgets.background import call_with_progress

MAX_PIXELS, MAX_SIDE = 100_000_000, 32_000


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


def encoded(image: QImage) -> bytes:
    """As PNG."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if not image.save(buffer, "PNG"):  # pyright: ignore
        raise ScenarioError(NO_MEMORY)
    return bytes(buffer.data().data())


def png_bytes(picture: Picture, pixels: float, dpi: float = 96, progress: Progress = no_progress) -> bytes:
    image = render(picture, pixels, progress=progress)
    image.setDotsPerMeterX(round(dpi / 0.0254))
    image.setDotsPerMeterY(round(dpi / 0.0254))
    return call_with_progress(lambda: encoded(image), progress)
