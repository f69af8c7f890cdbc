"""Keeps the pixels of something that is dear to draw and seldom changes."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from ..drawing.canvas import Canvas
from ..drawing.sprites import blank_image, device_pixels


class CachedLayer:
    def __init__(self) -> None:
        self._of: object = None
        self._image = QImage()

    def paint(self, canvas: Canvas, subject: object, draw: Callable[[Canvas], None]) -> None:
        """Draws afresh only if the subject or the view is another."""
        with device_pixels(canvas.painter) as scale:
            box = QRectF(canvas.area.topLeft() * scale, canvas.area.size() * scale).toAlignedRect()
            if self._of != (subject, box, scale):
                self._of, self._image = (subject, box, scale), blank_image(box.width(), box.height())
                painter = QPainter(self._image)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-box.topLeft())
                painter.scale(scale, scale)
                try:
                    draw(replace(canvas, painter=painter))
                finally:
                    painter.end()
            canvas.painter.drawImage(box.topLeft(), self._image)
