"""A line of sight across a table, seen from the side; and beside that, the target as the attacker sees it."""

from collections.abc import Callable, Sequence
from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from ....geometry.table.shapes import Shape
from ....scenarios.games.alpha_strike.rules.battlefield import Grade
from ....scenarios.games.alpha_strike.table.profile import MARGIN, Span
from ....scenarios.games.alpha_strike.table.sight import TableSight
from ....scenarios.games.alpha_strike.table.standing import Standing
from ....scenarios.maps.table.terrain import PieceKind
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.scenario import AnyScenario
from ...drawing.canvas import polygon
from ...drawing.colours import faint
from ...widgets.side_panel import PIXELS, SidePanel
from ...widgets.text import laid_out
from ...widgets.theme import theme

_GROUND, _BUILT, _HIDDEN = "#b9c58d", "#9298a3", "#e6565c68"
_FILLS = {PieceKind.HILL: "#c9a76c", PieceKind.RIVER: "#6fa8d4", PieceKind.WOODS: "#904c8a48"}
_LEFT, _TOP, _BOTTOM, _BESIDE = 38, 8, 19, 74  # pixels; the last is the room for the target
_EARTH = 0.3  # inches of ground that are drawn beneath the lowest thing


class TableSideView(SidePanel):
    ADVICE = "The line of a shot is shown here from the side."

    def __init__(self, highlight: Callable[[Sequence[Shape]], None]) -> None:
        super().__init__(highlight)
        self.sight: TableSight | None = None
        self._colours, self._length_unit = ("", ""), LengthUnit.INCHES

    def show_sight(self, scenario: AnyScenario, sight: TableSight | None, length_unit: LengthUnit) -> None:
        if sight is not self.sight or length_unit is not self._length_unit:
            self.sight, self._length_unit = sight, length_unit
            if sight:
                first, second = (scenario.colour_of(end.unit.name) for end in (sight.attacker, sight.target))
                self._colours = first, second
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Lights the pieces that stand at that distance."""
        if self.sight:
            section, x = _Section(self, self.sight), event.position().x()
            under = (s for s in self.sight.profile if section.x(s.start) <= x <= section.x(s.end))
            self._highlight([span.piece.area for span in under if span.piece])

    def _paint_line(self, painter: QPainter) -> bool:
        if self.sight is None:
            return False
        box = QRectF(self.width() - _BESIDE, _TOP, _BESIDE, self.height() - _TOP - _BOTTOM)
        _Section(self, self.sight).paint(painter, self._colours, self._length_unit)
        _paint_target(painter, box, self.sight, self._colours[1])
        return True


def _write(painter: QPainter, x: float, y: float, words: str) -> None:
    text = laid_out(words, PIXELS)
    painter.drawStaticText(round(x - text.width / 2), round(y - text.height / 2), text.laid)


class _Section:
    def __init__(self, view: QWidget, sight: TableSight) -> None:
        self._sight, ends = sight, (sight.attacker, sight.target)
        self._start, self._end = -sight.attacker.radius - MARGIN, sight.along + sight.target.radius + MARGIN
        self._high = max(each.top for each in (*ends, *sight.profile)) + 0.2
        self._low = min(0, *(each.foot for each in ends), *(s.bottom for s in sight.profile)) - _EARTH
        self._base = view.height() - _BOTTOM
        self._across = max(1, view.width() - _LEFT - _BESIDE - 8) / (self._end - self._start)
        self._up = max(1, self._base - _TOP) / (self._high - self._low)

    def x(self, inches: float) -> float:
        return _LEFT + (inches - self._start) * self._across

    def _y(self, inches: float) -> float:
        return self._base - (inches - self._low) * self._up

    def _box(self, start: float, end: float, bottom: float, top: float) -> QRectF:
        return QRectF(QPointF(self.x(start), self._y(top)), QPointF(self.x(end), self._y(bottom)))

    def paint(self, painter: QPainter, colours: tuple[str, str], length_unit: LengthUnit) -> None:
        sight = self._sight
        self._scales(painter, length_unit)
        painter.fillRect(self._box(self._start, self._end, self._low, 0), QColor(_GROUND))
        for span in sight.profile:
            painter.fillRect(self._box(*span[:4]), QColor(_fill(span)))
        self._unit(painter, 0, sight.attacker, colours[0])
        self._unit(painter, sight.along, sight.target, colours[1])
        self._lines(painter)

    def _scales(self, painter: QPainter, length_unit: LengthUnit) -> None:
        left, right, inch = self.x(self._start), self.x(self._end), length_unit.per_inch
        for step in range(0, int(self._high * inch) + 1, int(15 * inch // self._up) + 1):
            painter.fillRect(QRectF(left, self._y(step / inch), right - left, 1), QColor(theme().line))
            _write(painter, _LEFT / 2, self._y(step / inch), length_unit.length(step / inch))
        edge = self._sight.attacker.radius  # that ranges are measured from
        for step in range(0, int((self._end - edge) * inch) + 1, int(44 * inch // self._across) + 1):
            words = length_unit.length(step / inch)
            _write(painter, self.x(edge + step / inch), self._base + _BOTTOM / 2, words)

    def _unit(self, painter: QPainter, along: float, unit: Standing, colour: str) -> None:
        half = min(unit.radius, 6 / self._across)
        box = self._box(along - half, along + half, unit.foot, unit.top)
        painter.fillRect(box, QColor(colour))
        if unit.elevation:
            painter.setPen(QPen(QColor(colour), 1, Qt.PenStyle.DotLine))
            painter.drawLine(box.center(), QPointF(box.center().x(), self._y(unit.foot - unit.elevation)))

    def _lines(self, painter: QPainter) -> None:
        """From the eye to the top of the target, and to the lowest part of it that is seen."""
        sight, target = self._sight, self._sight.target
        eye, x = (self.x(0), self._y(sight.eye)), self.x(sight.along)
        lowest = min(target.top, max(target.foot, sight.hidden[len(sight.hidden) // 2]))
        is_blocked = sight.sight is Grade.BLOCKED
        colour = theme().bad if is_blocked else theme().figure
        if not is_blocked:
            wedge = polygon([eye, (x, self._y(target.top)), (x, self._y(lowest))])
            painter.fillPath(wedge, QColor(faint(colour, 0.16)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(
            QPen(QColor(colour), 1.6, Qt.PenStyle.DashLine if is_blocked else Qt.PenStyle.SolidLine)
        )
        painter.drawLine(QLineF(*eye, x, self._y(target.top)))
        if not is_blocked and lowest < target.top:
            painter.drawLine(QLineF(*eye, x, self._y(lowest)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


def _fill(span: Span) -> str:
    return _FILLS.get(span.piece.kind, _BUILT) if span.piece else _HIDDEN


def _paint_target(painter: QPainter, room: QRectF, sight: TableSight, colour: str) -> None:
    """Its outline, with the part that solids hide in grey."""
    target, colours = sight.target, theme()
    tall = target.top - target.foot
    scale = min(room.height() / tall, (room.width() - 24) / (2 * target.radius))
    width, height = round(2 * target.radius * scale), round(tall * scale)
    box = QRectF(round(room.center().x() - width / 2), room.bottom() - height, width, height)
    painter.fillRect(QRectF(room.left(), room.top(), 1, room.height()), QColor(colours.line))
    painter.fillRect(box, QColor(colour))
    left, step = box.left(), width / len(sight.hidden)
    covered = (round(max(0, min(1, (each - target.foot) / tall)) * height) for each in sight.hidden)
    for pixels, columns in groupby(covered):
        wide = step * len(list(columns))
        painter.fillRect(QRectF(left, box.bottom() - pixels, wide, pixels), QColor(_HIDDEN))
        left += wide
    share = min(sight.share, 0.99) if sight.share < 1 else 1
    painter.setPen(QColor(colours.bad if sight.sight is Grade.BLOCKED else colours.text))
    words = "blocked" if sight.sight is Grade.BLOCKED and share == 1 else f"{share:.0%} seen"
    _write(painter, room.center().x(), room.bottom() + _BOTTOM / 2, words)
