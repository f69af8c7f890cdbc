"""Keeps the pixels of something that is slow to draw and seldom changes."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QImage

from ..drawing.canvas import Canvas
from ..drawing.sprites import blank_image, device_pixels, pixels_of, smooth_painter


class CachedLayer:
    def __init__(self) -> None:
        self._of: object = None
        self._image = QImage()

    def paint(self, canvas: Canvas, subject: object, draw: Callable[[Canvas], None]) -> None:
        """Draws afresh only if the subject or the view is another."""
        with device_pixels(canvas.painter) as scale:
            box = pixels_of(canvas.area, scale)
            if self._of != (subject, box, scale):
                self._of, self._image = (subject, box, scale), blank_image(box.width(), box.height())
                with smooth_painter(self._image) as painter:
                    painter.translate(-box.topLeft())
                    painter.scale(scale, scale)
                    draw(replace(canvas, painter=painter))
            canvas.painter.drawImage(box.topLeft(), self._image)
