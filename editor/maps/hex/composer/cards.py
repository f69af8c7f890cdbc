"""How a board looks in the list."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from .....scenarios.model.reason import capital
from ....widgets.theme import theme
from .board_list import THUMBNAIL, BoardListModel, Index, Size, size_text
from .boards import Board

_MARGIN, _LINE = 8, 16
CARD = QSize(int(THUMBNAIL.width()) + 2 * _MARGIN, int(THUMBNAIL.height()) + 2 * _MARGIN + 2 * _LINE + 2)


class Cards(QStyledItemDelegate):
    def __init__(self, model: BoardListModel) -> None:
        super().__init__(model)
        self._model = model
        self.fitting: Size | None = None  # boards of any other size are dimmed

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return CARD

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        board, colours, card = self._model.shown[index.row()], theme(), QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            _plate(painter, card.adjusted(2, 2, -2, -2), colours.chosen)
        if board.size and self.fitting not in (None, board.size):
            painter.setOpacity(0.45)
        box = QRectF(card.topLeft() + QPointF(_MARGIN, _MARGIN), THUMBNAIL)
        line = QRectF(box.left(), box.bottom() + 3, box.width(), _LINE)
        # Boards of a set differ at the end of their names.
        _caption(painter, line, board.name, colours.text, 12, Qt.TextElideMode.ElideMiddle)
        details = size_text(board.size) if board.size else "", board.folder.rpartition("/")[2]
        line.translate(0, _LINE)
        _caption(
            painter, line, " · ".join(filter(None, details)), colours.faint, 11, Qt.TextElideMode.ElideRight
        )
        self._picture(painter, box, board)
        painter.restore()

    def _picture(self, painter: QPainter, box: QRectF, board: Board) -> None:
        if image := self._model.thumbnail(board, painter.device().devicePixelRatioF()):
            place = QRectF(QPointF(), image.deviceIndependentSize())
            place.moveCenter(box.center())
            painter.drawImage(place.topLeft().toPoint(), image)
            return
        _plate(painter, box, theme().panel)
        painter.setPen(QColor(theme().bad))
        cause = capital(board.fault.partition(";")[0])  # its tooltip goes on to the remedy
        painter.drawText(
            box.adjusted(6, 6, -6, -6), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, cause
        )


def _plate(painter: QPainter, box: QRectF, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, 6, 6)


def _caption(
    painter: QPainter, line: QRectF, text: str, colour: str, pixels: int, cut: Qt.TextElideMode
) -> None:
    font = QFont(painter.font())
    font.setPixelSize(pixels)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = painter.fontMetrics().elidedText(text, cut, int(line.width()))
    painter.drawText(line, Qt.AlignmentFlag.AlignCenter, shown)
