"""Names every colour and pattern on the map."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ..drawing.overlay import Shade, paint_swatch
from .theme import theme

_MARGIN, _ROW, _SWATCH = 14, 19, 26


class Legend(QWidget):
    """Two entries to a row where they fit, to leave the verdict its room."""

    def __init__(self) -> None:
        super().__init__()
        font = self.font()
        font.setPixelSize(11)
        self.setFont(font)
        self.shades: Sequence[Shade] = ()
        self._spots: list[QPointF] = []

    def show_shades(self, shades: Sequence[Shade]) -> None:
        if shades != self.shades:
            self.shades = shades
            self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        half, cell, self._spots = self.width() / 2 - _MARGIN + 4, 0, []
        for shade in self.shades:
            wide = _SWATCH + self.fontMetrics().horizontalAdvance(shade.meaning) > half - 4
            cell += wide and cell % 2
            self._spots.append(QPointF(_MARGIN + half * (cell % 2), 8 + _ROW * (cell // 2)))
            cell += 1 + wide
        self.setFixedHeight(12 + _ROW * ((cell + 1) // 2) if cell else 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(_MARGIN, 0, self.width() - 2 * _MARGIN, 1, QColor(theme().line))
        painter.setPen(QColor(theme().faint))
        for shade, spot in zip(self.shades, self._spots, strict=True):
            paint_swatch(painter, QRectF(spot.x(), spot.y(), _SWATCH - 6, 14), shade)
            painter.drawText(spot + QPointF(_SWATCH, 11), shade.meaning)
