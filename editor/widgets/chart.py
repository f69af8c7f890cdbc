"""A bar for the chance of each number."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from .theme import theme

CHART_HEIGHT = 96
_TEXT, _MOST_BARS = 15, 10


def bars(chances: Sequence[float]) -> list[tuple[str, float]]:
    """The numbers that are at all likely, each with its chance. A long run is gathered into ranges."""
    likely = [number for number, chance in enumerate(chances) if chance >= 0.0005]
    first, last = (0 if likely[-1] < _MOST_BARS else likely[0]), max(likely[-1], min(len(chances), 4) - 1)
    step = (last - first) // _MOST_BARS + 1
    return [
        (str(low) if step == 1 else f"{low}–{low + step - 1}", sum(chances[low : low + step]))
        for low in range(first, last + 1, step)
    ]


def paint_chart(painter: QPainter, box: QRectF, chances: Sequence[float]) -> None:
    shown, colours, font = bars(chances), theme(), painter.font()
    font.setPixelSize(10)
    font.setBold(False)
    painter.setFont(font)
    width, tallest = min(56, box.width() / len(shown)), max(chance for _, chance in shown)
    for number, (name, chance) in enumerate(shown):
        left, floor = box.left() + number * width, box.bottom() - _TEXT
        height = max(1, (box.height() - 2 * _TEXT) * chance / tallest)
        painter.fillRect(QRectF(left + 2, floor - height, width - 4, height), QColor(colours.accent))
        percent = "<1%" if 0 < chance < 0.005 else f"{chance:.0%}"
        above = floor - height - _TEXT
        for text, top, colour in ((percent, above, colours.text), (name, floor, colours.faint)):
            painter.setPen(QColor(colour))
            painter.drawText(QRectF(left - 8, top, width + 16, _TEXT), Qt.AlignmentFlag.AlignCenter, text)
