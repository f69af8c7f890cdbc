"""An armour diagram that is clicked, scrolled over or typed at."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QWidget

from ....scenarios.games.battletech.rules.starting_damage import Layer, Part, Track
from ...drawing.colours import mix
from ...drawing.lettering import PAPER
from ...drawing.paper import draw
from ...drawing.paths import box
from ...widgets.theme import theme
from .armour_diagram import Compartment, Diagram, paint_diagram

_MARGIN, _LARGEST_SCALE = 12, 8.0  # pixels, and pixels to a millimetre
_NOTCH = 120  # of a wheel
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def _fill(part: Part, track: Track) -> str:
    if track.left >= track.whole:
        return ""
    return "#ffc2c2" if part[0] is Layer.STRUCTURE else mix("#ffc98f", "#fff3bd", track.left / track.whole)


class DamageView(QWidget):
    chosen = Signal()
    clicked = Signal(bool)  # whether it is to repair the chosen part
    stepped = Signal(int)  # the points that the chosen part gains
    typed = Signal(str)  # a digit

    def __init__(self, diagram: Diagram, tracks: Mapping[Part, Track]) -> None:
        super().__init__()
        self._diagram, self._tracks = diagram, tracks
        self._open = [each for plate in diagram.plates for each in plate.compartments if each.part in tracks]
        self.current, self._pointed, self._turned = self._open[0], None, 0
        self.setMinimumSize(
            *(round(side * 4) + 2 * _MARGIN for side in (max(84, diagram.size[0]), diagram.size[1]))
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMouseTracking(True)
        self.setAccessibleName("Armour diagram")

    def show_tracks(self, tracks: Mapping[Part, Track]) -> None:
        self._tracks = tracks
        self.update()

    def _placing(self) -> QTransform:
        width, height = self._diagram.size
        room = self.width() - 2 * _MARGIN, self.height() - 2 * _MARGIN
        scale = min(_LARGEST_SCALE, room[0] / width, room[1] / height)
        return QTransform(
            scale, 0, 0, scale, (self.width() - scale * width) / 2, (self.height() - scale * height) / 2
        )

    def middle_of(self, part: Part) -> QPointF:
        """In the widget's pixels."""
        return self._placing().map(next(each for each in self._open if each.part == part).box.center())

    def _under(self, position: QPointF) -> Compartment | None:
        """Anywhere on a plate counts as its nearest compartment."""
        at = self._placing().inverted()[0].map(position)
        plates = (plate for plate in self._diagram.plates if plate.outline.contains(at))
        own = [each for plate in plates for each in plate.compartments if each in self._open]

        def distance(each: Compartment) -> float:
            across = max(each.box.left() - at.x(), at.x() - each.box.right(), 0)
            return across + max(each.box.top() - at.y(), at.y() - each.box.bottom(), 0)

        return min(own, key=distance, default=None)

    def _choose(self, compartment: Compartment | None) -> bool:
        if compartment:
            self.current = compartment
            self.chosen.emit()
            self.update()
        return compartment is not None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (pointed := self._under(event.position())) != self._pointed:
            self._pointed = pointed
            self.setCursor(Qt.CursorShape.PointingHandCursor if pointed else Qt.CursorShape.ArrowCursor)
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._choose(self._under(event.position())):
            is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self.clicked.emit(is_shifted or event.button() is Qt.MouseButton.RightButton)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._choose(self._under(event.position())):
            self._turned += event.angleDelta().y()
            notches = int(self._turned / _NOTCH)
            self._turned -= notches * _NOTCH
            self.stepped.emit(notches)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _ARROWS.get(Qt.Key(event.key())):
            self._choose(self._next(*way))
        elif event.key() == Qt.Key.Key_Space:
            self.clicked.emit(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif event.text() in ("-", "+", "="):
            self.stepped.emit(-1 if event.text() == "-" else 1)
        elif event.text().isdecimal():
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _next(self, across: int, down: int) -> Compartment | None:
        def cost(each: Compartment) -> float:
            step = each.box.center() - self.current.box.center()
            along, aside = step.x() * across + step.y() * down, abs(step.x() * down + step.y() * across)
            return along + 2 * aside if along > 1 and (down or along > aside / 4) else math.inf

        return min((each for each in self._open if cost(each) < math.inf), key=cost, default=None)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, box(0.5, 0.5, self.width() - 1, self.height() - 1, 6), PAPER, theme().line, 1)
        painter.setTransform(self._placing())
        fills = {part: _fill(part, track) for part, track in self._tracks.items()}
        paint_diagram(painter, self._diagram, self._tracks, fills=fills)
        for each, width in ((self._pointed, 0.25), (self.current, 0.6 if self.hasFocus() else 0.35)):
            if each:
                room = each.box
                draw(
                    painter,
                    box(room.x(), room.y(), room.width(), room.height(), 0.9),
                    edge=theme().accent,
                    width=width,
                )
