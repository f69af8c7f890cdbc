"""Paints a picture onto an image or another device. `pixels` is the size of its unit, such as a hex."""

import math
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPaintDevice, QPainter, QPainterPath, QPen

from ...scenarios.analysis.progress import Progress, no_progress
from ...scenarios.model.errors import ScenarioError
from .canvas import Canvas, Picture
from .sprites import blank_image

NO_MEMORY = "there is not enough memory for the picture; use a smaller scale"


def picture_size(picture: Picture, pixels: float) -> QSize:
    size = picture.bounds.size() * (pixels / picture.unit)
    return QSize(math.ceil(size.width() - 1e-6), math.ceil(size.height() - 1e-6))


class _ReportingPainter(QPainter):
    """Bands would each place their labels afresh, so a picture is painted whole, and reports between its marks."""

    def __init__(self, device: QPaintDevice, progress: Progress) -> None:
        super().__init__(device)
        self._progress = progress

    def drawImage(self, *arguments: Any) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        self._progress(0)
        super().drawImage(*arguments)

    def fillPath(self, path: QPainterPath, brush: QBrush | QColor) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        self._progress(0)
        super().fillPath(path, brush)

    def strokePath(self, path: QPainterPath, pen: QPen) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        self._progress(0)
        super().strokePath(path, pen)


def paint_picture(
    picture: Picture, device: QPaintDevice, pixels: float, raster: bool, progress: Progress = no_progress
) -> None:
    scale = pixels / picture.unit
    with QPainter(device) if progress is no_progress else _ReportingPainter(device, progress) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-picture.bounds.topLeft())
        # Past twice its usual size, lettering and lines grow with the picture, or they would be lost in it.
        seen_at = min(scale, 2 * picture.usual_scale / picture.unit)
        picture.paint(Canvas(painter, picture.bounds, seen_at, raster))


def render(picture: Picture, pixels: float, raster: bool = True, progress: Progress = no_progress) -> QImage:
    size = picture_size(picture, pixels)
    if (image := blank_image(size.width(), size.height())).isNull():
        raise ScenarioError(NO_MEMORY)
    paint_picture(picture, image, pixels, raster, progress)
    return image
