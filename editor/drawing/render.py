"""Paints a picture onto an image or another device. `pixels` is the size of its unit, such as a hex."""

import math
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPaintDevice, QPainter, QPainterPath, QPen

from ...scenarios.analysis.progress import Progress, no_progress
from ...scenarios.model.errors import ScenarioError
from .canvas import Canvas, Picture

NO_MEMORY = "there is not enough memory for the picture; use a smaller scale"


def picture_size(picture: Picture, pixels: float) -> QSize:
    scale = pixels / picture.unit
    return QSize(
        *(math.ceil(side * scale - 1e-6) for side in (picture.bounds.width(), picture.bounds.height()))
    )


class _ReportingPainter(QPainter):
    """Bands would each place their labels afresh, so a picture is painted whole, and reports between its marks."""

    def __init__(self, device: QPaintDevice, progress: Progress) -> None:
        super().__init__(device)
        self._progress, self._saved = progress, 0

    def drawImage(self, *arguments: Any) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        self._progress(0)
        super().drawImage(*arguments)

    def fillPath(self, path: QPainterPath, brush: QBrush | QColor) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        self._progress(0)
        super().fillPath(path, brush)

    def strokePath(self, path: QPainterPath, pen: QPen) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        self._progress(0)
        super().strokePath(path, pen)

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


def paint_picture(
    picture: Picture, device: QPaintDevice, pixels: float, raster: bool, progress: Progress = no_progress
) -> None:
    scale = pixels / picture.unit
    painter = QPainter(device) if progress is no_progress else _ReportingPainter(device, progress)
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-picture.bounds.topLeft())
        # Past twice its usual size, lettering and lines grow with the picture, or they would be lost in it.
        seen_at = min(scale, 2 * picture.usual_scale / picture.unit)
        picture.paint(Canvas(painter, picture.bounds, seen_at, raster))
    finally:
        painter.end()


def render(picture: Picture, pixels: float, raster: bool = True, progress: Progress = no_progress) -> QImage:
    image = QImage(picture_size(picture, pixels), QImage.Format.Format_ARGB32_Premultiplied)
    if image.isNull():
        raise ScenarioError(NO_MEMORY)
    image.fill(QColor(0, 0, 0, 0))
    paint_picture(picture, image, pixels, raster, progress)
    return image
