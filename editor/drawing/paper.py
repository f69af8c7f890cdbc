"""Lines and real text on paper. Every length is in millimetres."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QTextDocument

from .canvas import Canvas, Point, polygon
from .lettering import INK
from .sprites import local

GREY, RULE = "#5d6572", "#c3c8d0"
FINE = 20  # a font's size is a whole number, so type is set this many times too large
_PIXEL = 0.23  # of paper, for a pixel of the screen
_FAMILIES = ["Segoe UI", "Helvetica Neue", "Nimbus Sans", "Liberation Sans", "Arial", "DejaVu Sans"]


class Style(NamedTuple):
    size: float = 3.2
    bold: bool = False
    colour: str = INK


BODY, SUMMARY, NOTE = Style(), Style(bold=True, colour=GREY), Style(2.8, colour=GREY)


@lru_cache(maxsize=256)
def font(pixels: int, bold: bool = False) -> QFont:
    made = QFont(_FAMILIES)
    made.setPixelSize(max(1, pixels))
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setFeature(QFont.Tag("liga"), 0)  # a reader's search does not find a ligature
    return made


def plain(text: str) -> str:
    return " ".join("".join(c if c >= " " else " " for c in text).split())


def dotted(*texts: str | None) -> str:
    return " · ".join(filter(None, texts))


def _font(style: Style) -> QFont:
    return font(round(style.size * FINE), style.bold)


def width_of(text: str, style: Style) -> float:
    return QFontMetricsF(_font(style)).horizontalAdvance(text) / FINE


def write(
    painter: QPainter, text: str, at: Point, style: Style = BODY, align: float = 0, widest: float = 1000
) -> None:
    """One line, with its middle at `at`'s height. `align` is 0 for left and 1 for right. It is made to fit."""
    text = plain(text)
    if (width := width_of(text, style)) > widest:
        style = style._replace(size=style.size * max(0.7, 0.97 * widest / width))
        text = QFontMetricsF(_font(style)).elidedText(text, Qt.TextElideMode.ElideRight, widest * FINE)
        width = width_of(text, style)
    with local(painter, at[0] - align * width, at[1] + 0.36 * style.size, 1 / FINE):
        painter.setFont(_font(style))
        painter.setPen(QColor(style.colour))
        painter.drawText(QPointF(), text)


def write_wrapped(painter: QPainter, text: str, box: QRectF, style: Style) -> None:
    """In the middle of the box: on several lines if they fit, and otherwise on one."""
    fine = QRectF(box.topLeft() * FINE, box.size() * FINE)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    if not fine.contains(QFontMetricsF(_font(style)).boundingRect(fine, flags, plain(text))):
        write(painter, text, (box.center().x(), box.center().y()), style, 0.5, box.width())
        return
    with local(painter, scale=1 / FINE):
        painter.setFont(_font(style))
        painter.setPen(QColor(style.colour))
        painter.drawText(fine, flags, plain(text))


def draw(painter: QPainter, path: QPainterPath, fill: str = "", edge: str = "", width: float = 0.2) -> None:
    if fill:
        painter.fillPath(path, QColor(fill))
    if edge:
        pen = QPen(QColor(edge), width, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)


def rule(painter: QPainter, start: Point, end: Point, colour: str = RULE, width: float = 0.2) -> None:
    draw(painter, polygon([start, end], closed=False), edge=colour, width=width)


def legible(colour: str) -> str:
    """A side's colour, dark enough to read on white and to carry white."""
    shade = QColor(colour)
    while 0.3 * shade.redF() + 0.59 * shade.greenF() + 0.11 * shade.blueF() > 0.55:
        shade = shade.darker(115)
    return shade.name()


@contextmanager
def scene_canvas(painter: QPainter, area: QRectF, scale: float, pixel: float = _PIXEL) -> Iterator[Canvas]:
    """Puts the top left of `area` at the origin, and shows nothing beyond it."""
    with local(painter, scale=scale):
        painter.translate(-area.topLeft())
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        yield Canvas(painter, area, scale / pixel, False)


class SealedDocument(QTextDocument):
    """For Markdown that may come from anyone."""

    def loadResource(self, type: int, name: object) -> None:
        """It reads no files."""

    def set_markdown(self, text: str) -> None:
        """Any HTML in it stays plain text."""
        features = QTextDocument.MarkdownFeature
        self.setMarkdown(text, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
