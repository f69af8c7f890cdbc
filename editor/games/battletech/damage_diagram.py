"""Small damage diagrams: each location with its armour over its structure."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ....scenarios.games.battletech.rules.damage import RecordSheet
from ...drawing.colours import mix
from ...drawing.lettering import INK, PAPER
from ...widgets.theme import theme

_WIDTH = 116
# As on a record sheet, the unit is seen from behind, so that its left is on the left.
_BOXES = {
    "HD": (46, 18, 24, 24),
    "LA": (0, 46, 20, 40),
    "LT": (22, 40, 22, 34),
    "CT": (46, 44, 24, 36),
    "RT": (72, 40, 22, 34),
    "RA": (96, 46, 20, 40),
    "LL": (26, 76, 18, 34),
    "RL": (72, 76, 18, 34),
    "LTR": (34, 114, 22, 14),
    "CTR": (58, 114, 22, 14),
    "RTR": (82, 114, 22, 14),
    "front": (32, 24, 52, 28),
    "left": (22, 54, 34, 40),
    "right": (60, 54, 34, 40),
    "back": (32, 96, 52, 28),
}
_CENTRED = Qt.AlignmentFlag.AlignCenter


def _colours(sheet: RecordSheet, place: str) -> tuple[str, str]:
    """The fill, and the ink."""
    if place in sheet.lost or place[:-1] in sheet.lost:
        return INK, "#8b93a3"
    if sheet.left.structure.get(place) != sheet.whole.structure.get(place):
        return "#c8202f", PAPER
    whole, left = sheet.whole.armour[place], sheet.left.armour[place]
    return "#cfe3cf" if left == whole else mix("#ff8c1a", "#ffe98a", left / whole), INK


class DamageDiagrams(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sheets: Sequence[tuple[str, RecordSheet]] = ()
        self.setFixedHeight(136)
        self.setToolTip(
            "Armour over structure. Yellow has lost armour, red has lost structure, and black is gone."
        )
        self.hide()

    def show_sheets(self, sheets: Sequence[tuple[str, RecordSheet]]) -> None:
        if sheets != self.sheets:
            self.sheets = sheets
            self.setVisible(bool(sheets))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, font = QPainter(self), self.font()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(14, 0, self.width() - 28, 1, QColor(theme().line))
        font.setPixelSize(10)
        painter.setFont(font)
        for number, (name, sheet) in enumerate(self.sheets):
            painter.save()
            painter.translate(self.width() * (2 * number + 1) / 4 - _WIDTH / 2, 3)
            self._paint_sheet(painter, name, sheet)
            painter.restore()

    def _paint_sheet(self, painter: QPainter, name: str, sheet: RecordSheet) -> None:
        painter.setPen(QColor(theme().text))
        short = painter.fontMetrics().elidedText(" ".join(name.split()), Qt.TextElideMode.ElideRight, _WIDTH)
        painter.drawText(QRectF(0, 0, _WIDTH, 16), _CENTRED, short)
        painter.setPen(QColor(theme().faint))
        if not sheet.whole.armour:
            painter.drawText(QRectF(0, 20, _WIDTH, 60), _CENTRED, f"No locations\n{sheet.taken} damage")
        elif sheet.type.rear_armour:
            painter.drawText(QRectF(6, 114, 26, 14), _CENTRED, "rear")
        for place, armour in sheet.left.armour.items():
            box, (fill, ink) = QRectF(*_BOXES[place]), _colours(sheet, place)
            painter.setPen(QColor(theme().line))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(box, 4, 4)
            painter.setPen(QColor(ink))
            structure = f"\n{sheet.left.structure[place]}" if place in sheet.left.structure else ""
            painter.drawText(box, _CENTRED, "×" if fill == INK else f"{armour}{structure}")
