"""The strip beneath a picture that names an analysis and its colours."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from .canvas import Canvas, Picture
from .lettering import INK, PAPER, letters
from .overlay import Overlay
from .shade import paint_swatch

_COLUMNS = 4


def with_legend(picture: Picture, overlay: Overlay) -> Picture:
    """With the overlay's title and legend in a strip beneath."""
    bounds, legend = picture.bounds, overlay.legend
    size, column = bounds.width() / 70, bounds.width() / _COLUMNS
    rows = math.ceil(len(legend) / _COLUMNS)
    strip = QRectF(bounds.left(), bounds.bottom(), bounds.width(), size * (3.6 + 1.9 * rows))

    def write(canvas: Canvas, text: str, at: QPointF, height: float, widest: float) -> None:
        path = letters(text, height, widest)
        canvas.shape(path.translated(at + QPointF(path.boundingRect().width() / 2, 0)), INK)

    def paint(canvas: Canvas) -> None:
        picture.paint(canvas)
        canvas.painter.fillRect(strip, QColor(PAPER))
        write(
            canvas,
            overlay.title,
            strip.topLeft() + QPointF(size, 1.7 * size),
            1.3 * size,
            strip.width() - 2 * size,
        )
        for number, wash in enumerate(legend):
            down, across = divmod(number, _COLUMNS)
            at = strip.topLeft() + QPointF(size + across * column, size * (3.9 + 1.9 * down))
            canvas.painter.save()
            canvas.painter.translate(at)
            canvas.painter.scale(size / 11, size / 11)
            paint_swatch(canvas.painter, QRectF(0, -7, 20, 14), wash)
            canvas.painter.restore()
            write(canvas, wash.meaning, at + QPointF(2.3 * size, 0), 0.9 * size, column - 3.6 * size)

    return picture._replace(bounds=bounds | strip, paint=paint, has_legend=True)
