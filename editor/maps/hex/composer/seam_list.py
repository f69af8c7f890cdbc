"""What does not meet at the seams, in words."""

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from .....scenarios.maps.hex.editing.mapsheets import Gap, Layout, Mismatch
from .....scenarios.model.reason import counted
from ....drawing.sprites import blank_image
from ....widgets.controls import column, label
from ....widgets.theme import theme
from .marks import badge

_ICON = 24


class SeamList(QWidget):
    pointed = Signal(object)  # at a mismatch, or at None

    def __init__(self) -> None:
        super().__init__()
        self._mismatches: list[Mismatch] = []
        self._icons = {gap: self._icon(gap) for gap in Gap}
        self.summary = label(wrap=True)
        self.list = QListWidget()
        self.list.setMouseTracking(True)
        self.list.setIconSize(QSize(_ICON, _ICON))
        self.list.setStyleSheet(
            "QListWidget { background: transparent; border: none; outline: none; }"
            "QListWidget::item { padding: 3px; border-radius: 6px; }"
            f"QListWidget::item:hover, QListWidget::item:selected {{ background: {theme().chosen}; color: {theme().text}; }}"
        )
        self.list.entered.connect(lambda index: self._point(index.row()))
        self.list.currentRowChanged.connect(self._point)
        self.setLayout(column(label("Seams", "heading"), self.summary, self.list))

    def _icon(self, gap: Gap) -> QIcon:
        side = round(_ICON * self.devicePixelRatioF())
        image = blank_image(side, side)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(side / 2, side / 2)
            badge(gap, 0.46 * side).paint(painter)
        icon = QIcon(pixmap := QPixmap.fromImage(image))
        icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
        return icon

    def report(self, layout: Layout) -> None:
        self.list.clear()
        self._mismatches = layout.mismatches
        for mismatch in self._mismatches:
            first, *others = map(layout.map.label, mismatch.hexes)
            place = f"{first} to {others[-1]}" if others else f"at {first}"
            self.list.addItem(QListWidgetItem(self._icons[mismatch.gap], f"{mismatch.text}\n{place}"))
        self.summary.setText(_summary(layout))

    def _point(self, row: int) -> None:
        self.pointed.emit(self._mismatches[row] if row >= 0 else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(self.list.currentRow())


def _summary(layout: Layout) -> str:
    if layout.mismatches:
        places = counted(len(layout.mismatches), "place")
        return f"The sheets disagree in {places}. Turn or swap one, or mend the map later."
    if any({(x + 1, y), (x, y + 1)} & layout.sheets.keys() for x, y in layout.sheets):
        return "Roads, water and levels all meet."
    return "Where two sheets touch, the roads, water and levels that do not meet are listed here."
