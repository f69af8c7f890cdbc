"""A translucent colour or pattern over part of the map, and its entry in the legend."""

from dataclasses import dataclass
from enum import Flag, auto

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

HATCH_INK = "#5c232838"


class Pattern(Flag):
    NONE = 0
    RISING = auto()  # sparse lines
    BETWEEN = auto()  # more lines between those
    FALLING = auto()  # lines across them
    DOTS = auto()


@dataclass(frozen=True)
class Shade:
    meaning: str
    fill: str = "#00000000"
    pattern: Pattern = Pattern.NONE
    edge: str | None = None  # the colour of a line around the whole area


def pattern_lines(pattern: Pattern, half: float, gap: float) -> list[tuple[float, float, float, float]]:
    """The lines of a pattern, long enough to cover a square about the origin."""
    shifts = [n * gap for n in range(-int(2 * half / gap) - 1, int(2 * half / gap) + 2)]
    slants = {Pattern.RISING: (-1, 0.0), Pattern.BETWEEN: (-1, gap / 2), Pattern.FALLING: (1, 0.0)}
    return [
        (-half, shift + extra - slope * half, half, shift + extra + slope * half)
        for part, (slope, extra) in slants.items()
        if part in pattern
        for shift in shifts
    ]


def pattern_dots(pattern: Pattern, half: float, gap: float) -> list[tuple[float, float]]:
    steps = range(-int(2 * half / gap), int(2 * half / gap) + 1) if Pattern.DOTS in pattern else ()
    return [(x * gap / 2, y * gap / 2) for x in steps for y in steps if (x + y) % 2]


def paint_swatch(painter: QPainter, box: QRectF, shade: Shade, ground: str = "#d3dbae") -> None:
    painter.save()
    painter.setClipRect(box)
    painter.fillRect(box, QColor(ground))
    painter.fillRect(box, QColor(shade.fill))
    if shade.edge:
        painter.setPen(QPen(QColor(shade.edge), 4))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
    painter.translate(box.center())
    painter.setPen(QPen(QColor(HATCH_INK).darker(), 1.2))
    for line in pattern_lines(shade.pattern, box.width(), 10):
        painter.drawLine(QLineF(*line))
    painter.setPen(QPen(QColor(HATCH_INK).darker(), 2))
    for dot in pattern_dots(shade.pattern, box.width() / 2, 10):
        painter.drawPoint(QPointF(*dot))
    painter.restore()
