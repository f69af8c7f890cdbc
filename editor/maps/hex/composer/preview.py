"""The joined map, with its sheets' outlines and mismatches. Slots are chosen on it, and sheets dropped and moved."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import numpy as np
from PySide6 import QtGui
from PySide6.QtCore import QObject, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath
from PySide6.QtWidgets import QSizePolicy, QWidget

from .....geometry.hex.plane import HEIGHT, PITCH, RADIUS, centre, extent, hex_at, side_ends
from .....scenarios.maps.hex.editing.mapsheets import Gap, Layout, Mismatch, Slot
from .....scenarios.maps.hex.map import HexMap
from ....drawing.canvas import Canvas
from ....drawing.colours import HIGHLIGHT, SELECTED, faint
from ....drawing.lettering import INK, PAPER, shortened, tag
from ....drawing.paths import box
from ....drawing.scene import path_of
from ....drawing.sprites import Drawing, blank_image
from ....widgets.theme import theme
from ..art.painting import paint_terrain
from ..shading import outline

_HEXES_A_BAND = 50
_THINNEST_BAND = 12  # pixels
_FEW_HEXES, _LEAST_DETAIL = 600, 0.1  # however small they are, so few keep their art


def fitting_scale(hexmap: HexMap, room: QSizeF) -> float:
    width, height = extent(hexmap.size)
    return max(1e-4, min(room.width() / width, room.height() / height))


def paint_plate(painter: QPainter, area: QRectF, colour: str) -> None:
    painter.fillPath(box(area.x(), area.y(), area.width(), area.height(), 6), QColor(colour))


class MapPainter(QObject):
    """Paints a band at each turn of the event loop. Another thread cannot, since the sprites are shared."""

    finished = Signal(QImage)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.image = QImage()
        self._bands = deque[Callable[[], None]]()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._paint_next)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, hexmap: HexMap, scale: float, ratio: float) -> None:
        """Whatever was under way is given up. A picture of the same size is painted over, so that it does not flicker."""
        width, height = extent(hexmap.size)
        size = math.ceil(width * scale * ratio), math.ceil(height * scale * ratio)
        if self.image.size().toTuple() != size:
            self.image = blank_image(*size)
            self.image.setDevicePixelRatio(ratio)
        step = max(_THINNEST_BAND, round(_HEXES_A_BAND * PITCH / width * HEIGHT * scale))
        tops = range(0, math.ceil(height * scale), step)
        self._bands = deque(partial(self._paint_band, hexmap, scale, top, step) for top in tops)
        self._timer.start(0)

    def stop(self) -> None:
        self._timer.stop()

    def _paint_next(self) -> None:
        if self._bands:
            self._bands.popleft()()
        else:
            self.stop()
            self.finished.emit(self.image)

    def _paint_band(self, hexmap: HexMap, scale: float, top: int, depth: int) -> None:
        width, _ = extent(hexmap.size)
        detail = max(scale, _LEAST_DETAIL) if hexmap.grid.size <= _FEW_HEXES else scale
        with QPainter(self.image) as painter:
            painter.setClipRect(band := QRect(0, top, math.ceil(width * scale), depth))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
            painter.fillRect(band, 0)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.scale(scale, scale)
            area = QRectF(0, (top - 1) / scale, width, (depth + 2) / scale)
            paint_terrain(Canvas(painter, area, detail, raster=True), hexmap, numbers=False)


# Each has a letter as well, for those who cannot tell the colours apart.
_COLOURS = {Gap.ROAD: "#d42a4e", Gap.WATER: "#7b45c9", Gap.LEVEL: "#c2560a"}
_NAME_SIZE, _BADGE_SIZE = 11, 10  # pixels


def badge(gap: Gap, size: float) -> Drawing:
    return tag(gap[0].upper(), size, _COLOURS[gap])


def slot_box(layout: Layout, slot: Slot) -> QRectF:
    """Through the middle of the sheet's ragged edges."""
    (x, y), (width, height) = layout.corner(slot), layout.sheet_size
    return QRectF(x * PITCH + RADIUS / 4, (y + 0.25) * HEIGHT, width * PITCH, height * HEIGHT)


@lru_cache(maxsize=4)
def _shape(size: tuple[int, int]) -> QPainterPath:
    """A sheet's ragged edge, about the centre of its first hex."""
    return path_of(HexMap.blank(*size).outline(np.ones(size, bool)), HEIGHT).translated(-RADIUS, -HEIGHT / 2)


def _edge(layout: Layout, slot: Slot) -> QPainterPath:
    return _shape(layout.sheet_size).translated(*centre(layout.corner(slot)))


def paint_slot(canvas: Canvas, layout: Layout, slot: Slot, chosen: bool) -> None:
    """A sheet's name, or a veil over the clear ground of an empty slot."""
    box, sheet = slot_box(layout, slot), layout.sheets.get(slot)
    letters = int(box.width() * canvas.scale / (0.65 * _NAME_SIZE)) - 4
    if sheet:
        name = shortened(sheet.name, letters)
        text = f"↻ {name}" if sheet.turned else name
    else:
        canvas.shape(_edge(layout, slot), faint(theme().desk, 0.9))
        text = "Click a board" if chosen else "Empty"
    if letters >= 5:
        fill = theme().accent if chosen else faint(INK, 0.72)
        canvas.stack([(tag(text, canvas.px(_NAME_SIZE), fill), box.center().x(), box.center().y())])


def paint_mismatches(canvas: Canvas, mismatches: Sequence[Mismatch], lit: Mismatch | None) -> None:
    # Roads come first in the list, and should lie on top.
    for mismatch in reversed(mismatches):
        sides = [side_ends(*side) for side in mismatch.sides]
        canvas.lines(sides, PAPER, 5.5)
        canvas.lines(sides, _COLOURS[mismatch.gap], 3)
    if lit:
        outline(canvas, lit.hexes, INK, 5)
        outline(canvas, lit.hexes, HIGHLIGHT, 2.5)
    if HEIGHT * canvas.scale >= _BADGE_SIZE:
        size = canvas.px(_BADGE_SIZE)
        for mismatch in reversed(mismatches):
            at, side = mismatch.sides[len(mismatch.sides) // 2]
            (x, y), (out_x, out_y) = centre(at), centre(at.neighbour(side))
            back = canvas.px(_BADGE_SIZE + 4) / HEIGHT - 0.5  # clear of the seam, on its own sheet
            canvas.stack([(badge(mismatch.gap, size), x - (out_x - x) * back, y - (out_y - y) * back)])


BOARD_TYPE = "application/x-defilade-board"
_MARGIN = 12
_ARROWS: dict[int, Slot] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class Preview(QWidget):
    chose = Signal()
    dropped = Signal(int)  # a board, by its number in the list, into the chosen slot
    moved = Signal(object)  # the sheet in the chosen slot, to another
    double_clicked = Signal()

    def __init__(self, sheets: Layout) -> None:
        super().__init__()
        self.sheets = sheets
        self.slot: Slot = 0, 0
        self.lit: Mismatch | None = None
        self.map_painter = MapPainter(self)
        self.map_painter.finished.connect(lambda: self.update())
        self._holding = False  # the chosen sheet, by the mouse
        self._target: Slot | None = None  # of a drag
        self.setMinimumSize(320, 320)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setAcceptDrops(True)

    def lay_out(self, sheets: Layout) -> None:
        self.sheets, self.lit = sheets, None
        self.choose((min(self.slot[0], sheets.columns - 1), min(self.slot[1], sheets.rows - 1)))
        self._paint_map()

    def choose(self, slot: Slot | None) -> None:
        if slot and slot in self.sheets.slots:
            self.slot = slot
            self.chose.emit()
            self.update()

    def light(self, mismatch: Mismatch | None) -> None:
        self.lit = mismatch
        self.update()

    @property
    def _scale(self) -> float:
        return fitting_scale(self.sheets.map, QSizeF(self.width() - 2 * _MARGIN, self.height() - 2 * _MARGIN))

    @property
    def _origin(self) -> QPoint:
        return self.rect().center() - (QPointF(*extent(self.sheets.map.size)) * self._scale / 2).toPoint()

    def middle_of(self, slot: Slot) -> QPoint:
        return self._origin + (slot_box(self.sheets, slot).center() * self._scale).toPoint()

    def _slot_at(self, point: QPointF) -> Slot | None:
        scene = (point - QPointF(self._origin)) / self._scale
        at = hex_at(scene.x(), scene.y())
        return self.sheets.slot_of(at) if at in self.sheets.map else None

    def _paint_map(self) -> None:
        self.map_painter.start(self.sheets.map, self._scale, self.devicePixelRatioF())

    def resizeEvent(self, event: QtGui.QResizeEvent) -> None:
        self._paint_map()

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        sheets, scale, colours = self.sheets, self._scale, theme()
        area = QRectF(0, 0, *extent(sheets.map.size))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_plate(painter, QRectF(self.rect()), colours.desk)
            painter.translate(self._origin)
            painter.drawImage(0, 0, self.map_painter.image)
            painter.scale(scale, scale)
            canvas = Canvas(painter, area, scale, raster=False)
            for slot in sheets.slots:
                paint_slot(canvas, sheets, slot, slot == self.slot)
                edge = faint(INK, 0.6) if slot in sheets.sheets else colours.faint
                canvas.shape(_edge(sheets, slot), edge=edge, pixels=1)
            canvas.shape(_edge(sheets, self.slot), edge=colours.accent, pixels=2.5)
            paint_mismatches(canvas, sheets.mismatches, self.lit)
            if self._target:
                canvas.shape(_edge(sheets, self._target), edge=SELECTED, pixels=3)

    def _aim(self, slot: Slot | None) -> None:
        if slot != self._target:
            self._target = slot
            self.update()

    def keyPressEvent(self, event: QtGui.QKeyEvent) -> None:
        if step := _ARROWS.get(event.key()):
            self.choose((self.slot[0] + step[0], self.slot[1] + step[1]))
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        slot = self._slot_at(event.position())
        self._holding = event.button() == Qt.MouseButton.LeftButton and slot in self.sheets.sheets
        self.choose(slot)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        slot = self._slot_at(event.position())
        self._aim(slot if self._holding and slot != self.slot else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._target:
            self.moved.emit(self._target)
        self._holding = False
        self._aim(None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._slot_at(event.position()) == self.slot:
            self.double_clicked.emit()

    def dragEnterEvent(self, event: QtGui.QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(BOARD_TYPE))

    def dragMoveEvent(self, event: QtGui.QDragMoveEvent) -> None:
        self._aim(self._slot_at(event.position()))
        event.setAccepted(self._target is not None)

    def dragLeaveEvent(self, event: QtGui.QDragLeaveEvent) -> None:
        self._aim(None)

    def dropEvent(self, event: QtGui.QDropEvent) -> None:
        self._aim(None)
        if slot := self._slot_at(event.position()):
            event.acceptProposedAction()
            self.choose(slot)
            self.dropped.emit(int(bytes(event.mimeData().data(BOARD_TYPE).data())))
