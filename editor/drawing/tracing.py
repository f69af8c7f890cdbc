"""The picture that a scenario carries: a photo to trace over, or a table's backdrop."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QTransform

from ...scenarios.model.picture import MAX_PICTURE_PIXELS
from ...scenarios.model.plan import Tracing
from .canvas import Canvas

_LONGEST = 8192  # pixels; a larger picture is not kept whole in memory


@lru_cache(maxsize=4)
def _image(data: bytes, halvings: int) -> QImage:
    """A null image if the data is damaged."""
    smoothly = Qt.TransformationMode.SmoothTransformation
    if halvings:
        whole = _image(data, 0)
        return whole.scaledToWidth(max(1, whole.width() >> halvings), smoothly)
    QImageReader.setAllocationLimit(4 * MAX_PICTURE_PIXELS >> 20)  # Qt's own is too low for a battle map
    whole = QImage.fromData(data)
    if max(whole.width(), whole.height()) > _LONGEST:
        whole = whole.scaled(_LONGEST, _LONGEST, Qt.AspectRatioMode.KeepAspectRatio, smoothly)
    return whole.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def paint_tracing(canvas: Canvas, tracing: Tracing, unit: float) -> None:
    whole, width, painter = _image(tracing.picture, 0), tracing.width * unit, canvas.painter
    if whole.isNull():
        return
    # A photo has many more pixels than the screen, and a smaller copy draws faster and without sparkle.
    shown = width * abs(painter.deviceTransform().m11()) if canvas.raster else whole.width()
    image = _image(tracing.picture, max(0, int(whole.width() / max(1, shown)).bit_length() - 1))
    height = width * whole.height() / whole.width()
    painter.save()
    painter.setOpacity(tracing.opacity)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if tracing.backdrop:  # it is painted once, into tiles, so it can afford this
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    placing = QTransform().translate(tracing.at[0] * unit, tracing.at[1] * unit).rotate(tracing.angle)
    painter.setTransform(placing.scale(-1 if tracing.mirrored else 1, 1), combine=True)
    painter.drawImage(QRectF(-width / 2, -height / 2, width, height), image)
    painter.restore()
