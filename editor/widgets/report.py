"""Shows rows that open into their reasons, with the legend beneath."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby, tee, zip_longest
from typing import Any, NamedTuple

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QImage,
    QPainter,
    QPen,
)
from PySide6.QtWidgets import QWidget

from ...scenarios.model.lengths import LengthUnit
from ..drawing.canvas import polygon
from ..drawing.overlay import Shade, paint_swatch
from ..drawing.sprites import blank_image, smooth_painter
from .controls import column, make_opaque, scrolling
from .rows import Row, RowStyle
from .text import Text, font, laid_out
from .theme import theme

_MARGIN, _INDENT = 14, 12
_ABOVE = 3  # pixels over its own box, in which a row may draw a rule
_REST_MS = 120  # for which the rows that are out of sight are put off


@cache
def _pen(colour: str) -> QPen:
    return QPen(QColor(colour))


@lru_cache(maxsize=4096)
def _side_by_side(text: str, value: str, style: RowStyle, width: float) -> tuple[Text, Text]:
    """The text takes the room that the value leaves. A value wraps where it would leave too little for a word."""
    face = style.pixels, style.bold
    right, room = laid_out(value, *face), width - 2 * style.padding - 8 * bool(value)
    if right.width > room / 3:
        word = max(map(QFontMetricsF(font(*face)).horizontalAdvance, text.split()), default=0)
        most = max(room / 3, room - word - 2)
        right = laid_out(value, *face, most) if right.width > most else right
    return laid_out(text, *face, max(40, room - right.width)), right


class _Line(NamedTuple):
    row: Row
    path: tuple[str, ...]
    top: float
    bottom: float
    left: float
    width: int
    is_open: bool
    texts: tuple[Text, Text]

    @property
    def box(self) -> QRectF:
        return QRectF(0, self.top, self.width, self.bottom - self.top)

    @property
    def looks(self) -> tuple[object, ...]:
        row = self.row
        return self[2:], row.style, row.chosen, row.chart, not row.opens, not (row.where or row.choose)


class RowsView(QWidget):
    def __init__(self, highlight: Callable[[Sequence[Any]], None]) -> None:
        super().__init__(mouseTracking=True)
        self._highlight = highlight
        self._rows: Sequence[Row] = ()
        self._waiting: Iterator[Row] | None = None  # every row, while only the first are shown
        self._length_unit = LengthUnit.INCHES
        self._open: set[tuple[str, ...]] = set()
        self._pointed: float | None = None  # the top of the row under the pointer
        self.lines: list[_Line] = []

    def show_rows(self, rows: Sequence[Row], length_unit: LengthUnit = LengthUnit.INCHES) -> None:
        if self._waiting or (rows, length_unit) != (self._rows, self._length_unit):
            self._rows, self._waiting, self._length_unit = rows, None, length_unit
            self._lay_out()

    def show_first_rows(self, rows: Iterator[Row], length_unit: LengthUnit, edge: float) -> None:
        """Takes only those that begin above an edge. Its height stays as it is, so that a scroll bar keeps still."""
        (first, self._waiting), self._length_unit, lines = tee(rows), length_unit, []
        for line in self._lines(first):
            lines.append(line)
            if line.bottom >= edge:
                self._show_lines(lines)
                return
        self.show_the_rest()

    def show_the_rest(self) -> None:
        if self._waiting:
            self._lay_out()

    def _unfolded(self, rows: Iterable[Row], above: tuple[str, ...]) -> Iterator[tuple[Row, tuple[str, ...]]]:
        for row in rows:
            path = (*above, row.key or row.text)
            if self._length_unit is not LengthUnit.INCHES:
                show = self._length_unit.show
                row = replace(row, text=show(row.text), value=show(row.value))
            yield row, path
            if row.opens and path in self._open:
                yield from self._unfolded(row.opens(), path)

    def _lay_out(self) -> None:
        if self._waiting:
            self._rows, self._waiting = list(self._waiting), None
        self._show_lines(list(self._lines(self._rows)))
        self.setMinimumHeight(round(self.lines[-1].bottom) + 8 if self.lines else 0)

    def _lines(self, rows: Iterable[Row]) -> Iterator[_Line]:
        top, width = None, self.width()
        for row, path in self._unfolded(rows, ()):
            style = row.style
            left = _MARGIN + _INDENT * (len(path) - 1 + bool(row.opens)) + 2 * style.padding
            top = 2.0 if top is None else top + style.above
            text, value = texts = _side_by_side(row.text, row.value, style, width - _MARGIN - left)
            height = CHART_HEIGHT if row.chart else max(text.height, value.height) + 4 + 2 * style.padding
            yield _Line(row, path, top, top + height, left, width, path in self._open, texts)
            top += height

    def _show_lines(self, lines: list[_Line]) -> None:
        """In a drag most rows stay as they are, and painting text is dear."""
        pairs = zip_longest(self.lines, lines)
        changed = [
            line
            for old, new in pairs
            if not (old and new and old.looks == new.looks)
            for line in (old, new)
            if line
        ]
        self.lines = lines
        if changed:
            top, bottom = min(line.top for line in changed), max(line.bottom for line in changed)
            self.update(0, int(top) - _ABOVE, self.width(), int(bottom - top) + _ABOVE + 2)

    def resizeEvent(self, event: QtGui.QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        painter, colours, exposed = QPainter(self), theme(), event.rect()
        painter.fillRect(exposed, QColor(colours.panel))
        first, last = exposed.top(), exposed.bottom() + _ABOVE
        lines = [line for line in self.lines if line.bottom >= first and line.top <= last]
        for line in lines:
            self._paint_beneath(painter, line)
        # A change of font or pen takes as long as a row's text.
        for style, alike in groupby(lines, lambda line: line.row.style):
            painter.setFont(font(style.pixels, style.bold))
            painter.setPen(_pen(getattr(colours, style.ink)))
            worded = [line for line in alike if not line.row.chart]
            for line in worded:
                painter.drawStaticText(QPointF(line.left, line.top + 2 + style.padding), line.texts[0].laid)
            if style.value_ink != style.ink:
                painter.setPen(_pen(getattr(colours, style.value_ink)))
            for line in worded:
                if line.row.value:
                    left = line.width - _MARGIN - 2 * style.padding - line.texts[1].width
                    painter.drawStaticText(QPointF(left, line.top + 2 + style.padding), line.texts[1].laid)

    def _paint_beneath(self, painter: QPainter, line: _Line) -> None:
        """All of a row but its words."""
        row = line.row
        pointed = line.top == self._pointed and bool(row.where or row.opens or row.choose)
        if row.style.padding:
            _button(painter, line.box.adjusted(_MARGIN, 0.5, -_MARGIN, -0.5), row.style, pointed)
        elif row.chosen or pointed:
            painter.fillRect(line.box, QColor(theme().chosen))
        if row.style is RowStyle.TOTAL:
            painter.fillRect(QRectF(_MARGIN, line.top - 2, line.width - 2 * _MARGIN, 1), QColor(theme().line))
        if row.chart:
            paint_chart(painter, line.box.adjusted(line.left, 2, -_MARGIN, -2), row.chart)
        elif row.opens:
            arrow = _arrow(line.is_open, theme().faint, self.devicePixelRatioF())
            painter.drawImage(round(line.left - _INDENT) - 1, round(line.top) + 6, arrow)

    def _line_at(self, event: QtGui.QMouseEvent) -> _Line | None:
        return next((line for line in self.lines if line.box.contains(event.position())), None)

    def _point(self, line: _Line | None) -> None:
        top = line.top if line else None
        if top != self._pointed:
            self._pointed = top
            self._highlight(line.row.where if line else ())
            active = line and (line.row.opens or line.row.choose)
            self.setCursor(Qt.CursorShape.PointingHandCursor if active else Qt.CursorShape.ArrowCursor)
            self.update()

    def mouseMoveEvent(self, event: QtGui.QMouseEvent) -> None:
        self._point(self._line_at(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def mousePressEvent(self, event: QtGui.QMouseEvent) -> None:
        if (line := self._line_at(event)) and event.button() == Qt.MouseButton.LeftButton:
            if line.row.opens:
                self._open ^= {line.path}
                self._lay_out()
            if line.row.choose:
                line.row.choose()


def _button(painter: QPainter, box: QRectF, style: RowStyle, pointed: bool) -> None:
    colours = theme()
    fills = {RowStyle.MAIN: colours.accent, RowStyle.BUTTON: colours.chosen if pointed else colours.field}
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(colours.accent if style is RowStyle.MAIN else colours.line))
    lightness = 112 if pointed and style is RowStyle.MAIN else 100
    painter.setBrush(QColor(fills.get(style, colours.panel)).lighter(lightness))
    painter.drawRoundedRect(box, 6, 6)
    painter.restore()


@cache
def _arrow(is_open: bool, colour: str, ratio: float) -> QImage:
    corners = [(0.5, 2), (7.5, 2), (4, 7)] if is_open else [(2, 0.5), (2, 7.5), (7, 4)]
    image = blank_image(math.ceil(8 * ratio), math.ceil(8 * ratio))
    image.setDevicePixelRatio(ratio)
    with smooth_painter(image) as painter:
        painter.fillPath(polygon(corners), QColor(colour))
    return image


class ReportPanel(QWidget):
    def __init__(self, highlight: Callable[[Sequence[Any]], None]) -> None:
        super().__init__()
        self.rows, self.legend = RowsView(highlight), Legend()
        self._area = scrolling(self.rows)
        make_opaque(self.rows)
        self._layout = column(self._area, self.legend, spacing=6)
        self._layout.setStretch(0, 1)
        self.setLayout(self._layout)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self.rows.show_the_rest)
        self._area.verticalScrollBar().valueChanged.connect(lambda: self.rows.show_the_rest())

    def show_rows(
        self, rows: Iterable[Row], shades: Sequence[Shade], length_unit: LengthUnit = LengthUnit.INCHES
    ) -> None:
        """From an iterator, the rows below the panel's edge are taken only once the pointer rests, or it scrolls."""
        self.legend.show_shades(shades[::-1])
        if isinstance(rows, Iterator):
            self.rows.show_first_rows(rows, length_unit, self._edge)
            self._rest.start()
        else:
            self.rows.show_rows(list(rows), length_unit)

    def put_above(self, widget: QWidget) -> None:
        """Over the rows, where it does not scroll with them."""
        self._layout.insertWidget(0, widget)

    def reveal_total(self) -> None:
        """Scrolls no further than it must to show the figure that matters most."""
        self.rows.show_the_rest()
        totals = (line for line in self.rows.lines if line.row.style in (RowStyle.TOTAL, RowStyle.REFUSED))
        if total := next(totals, None):
            self._area.ensureVisible(0, round(total.box.center().y()), 0, round(total.box.height()))

    def scroll_to_top(self) -> None:
        self._area.verticalScrollBar().setValue(0)

    def rows_to_fill(self) -> int | None:
        """Enough to reach past the panel's edge; None if those that it has do not."""
        lines, edge = self.rows.lines, self._edge
        in_view = sum(len(line.path) == 1 and line.top < edge for line in lines)
        return in_view + 1 if lines and lines[-1].bottom >= edge else None

    @property
    def _edge(self) -> int:
        return self._area.verticalScrollBar().value() + self._area.viewport().height()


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
    shown, colours = bars(chances), theme()
    painter.setFont(font(10))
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


_ROW, _SWATCH = 19, 26  # of the legend


class Legend(QWidget):
    """Two entries to a row where they fit, to leave the verdict its room."""

    def __init__(self) -> None:
        super().__init__()
        self.setFont(font(11))
        self.shades: Sequence[Shade] = ()
        self._spots: list[QPointF] = []

    def show_shades(self, shades: Sequence[Shade]) -> None:
        if shades != self.shades:
            self.shades = shades
            self._lay_out()

    def resizeEvent(self, event: QtGui.QResizeEvent) -> None:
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

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(_MARGIN, 0, self.width() - 2 * _MARGIN, 1, QColor(theme().line))
        painter.setPen(QColor(theme().faint))
        for shade, spot in zip(self.shades, self._spots, strict=True):
            paint_swatch(painter, QRectF(spot.x(), spot.y(), _SWATCH - 6, 14), shade)
            painter.drawText(spot + QPointF(_SWATCH, 11), shade.meaning)
