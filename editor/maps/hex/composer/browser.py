"""A folder of boards by thumbnail, with a search and a filter by size."""

from collections import Counter

from PySide6 import QtWidgets
from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QComboBox, QListView, QStyle, QStyleOptionViewItem, QWidget

from .....scenarios.model.reason import capital
from ....drawing.paper import dotted
from ....widgets.controls import column, label, row
from ....widgets.megamek_folder import choose_megamek_folder, megamek_folder
from ....widgets.theme import theme
from .boards import THUMBNAIL, Board, BoardListModel, Index, Size, size_text
from .preview import paint_plate

_MARGIN, _LINE = 8, 16
CARD = QSize(int(THUMBNAIL.width()) + 2 * _MARGIN, int(THUMBNAIL.height()) + 2 * _MARGIN + 2 * _LINE + 2)


class Cards(QtWidgets.QStyledItemDelegate):
    def __init__(self, model: BoardListModel) -> None:
        super().__init__(model)
        self._model = model
        self.fitting: Size | None = None  # boards of any other size are dimmed
        self.marks_selection = (
            False  # for a list in which a click chooses a board, and does not use it at once
        )

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return CARD

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        board, colours, card = self._model.shown[index.row()], theme(), QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.marks_selection and option.state & QStyle.StateFlag.State_Selected:
            paint_plate(painter, card.adjusted(1, 1, -1, -1), colours.accent)
            paint_plate(painter, card.adjusted(3, 3, -3, -3), colours.chosen)
        elif option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            paint_plate(painter, card.adjusted(2, 2, -2, -2), colours.chosen)
        if board.size and self.fitting not in (None, board.size):
            painter.setOpacity(0.45)
        box = QRectF(card.topLeft() + QPointF(_MARGIN, _MARGIN), THUMBNAIL)
        line = QRectF(box.left(), box.bottom() + 3, box.width(), _LINE)
        # Boards of a set differ at the end of their names.
        _caption(painter, line, board.name, colours.text, 12, Qt.TextElideMode.ElideMiddle)
        details = dotted(board.size and size_text(board.size), board.folder.rpartition("/")[2])
        _caption(painter, line.translated(0, _LINE), details, colours.faint, 11, Qt.TextElideMode.ElideRight)
        self._picture(painter, box, board)
        painter.restore()

    def _picture(self, painter: QPainter, box: QRectF, board: Board) -> None:
        if image := self._model.thumbnail(board, painter.device().devicePixelRatioF()):
            place = QRectF(QPointF(), image.deviceIndependentSize())
            place.moveCenter(box.center())
            painter.drawImage(place.topLeft().toPoint(), image)
            return
        paint_plate(painter, box, theme().panel)
        painter.setPen(QColor(theme().bad))
        cause = capital(board.fault.partition(";")[0])  # its tooltip goes on to the remedy
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(box.adjusted(6, 6, -6, -6), flags, cause)


def _caption(
    painter: QPainter, line: QRectF, text: str, colour: str, pixels: int, cut: Qt.TextElideMode
) -> None:
    font = painter.font()
    font.setPixelSize(pixels)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = painter.fontMetrics().elidedText(text, cut, int(line.width()))
    painter.drawText(line, Qt.AlignmentFlag.AlignCenter, shown)


class CardList(QListView):
    def __init__(self, model: BoardListModel) -> None:
        super().__init__(uniformItemSizes=True, viewMode=QListView.ViewMode.IconMode)
        self._model, self.cards = model, Cards(model)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setDragDropMode(QListView.DragDropMode.DragOnly)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(CARD.height() // 6)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setModel(model)
        self.setItemDelegate(self.cards)
        self.verticalScrollBar().valueChanged.connect(self._ask_again)

    def _ask_again(self) -> None:
        self._model.forget_wanted()
        self.viewport().update()


_CARDS_ACROSS = 3
_WHERE = "Choose your MegaMek folder, or any folder of .board files"


class Browser(QWidget):
    picked = Signal(Board)

    def __init__(self) -> None:
        super().__init__()
        self.model = BoardListModel(self)
        self._sizes: list[Size | None] = [None]
        self.search = QtWidgets.QLineEdit(placeholderText="Search names and tags", clearButtonEnabled=True)
        self.sizes = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.count, self.advice = label(style="faint"), label(wrap=True)
        self._choose = QtWidgets.QPushButton("Choose Folder…", autoDefault=False)
        self.list = CardList(self.model)
        heading = row(label("Boards", "heading"), self.count, None, self._choose)
        self.setLayout(column(heading, row(self.search, self.sizes), self.advice, self.list))
        self.setFixedWidth(_CARDS_ACROSS * CARD.width() + 18)
        self._choose.clicked.connect(self._ask_for_folder)
        self.list.clicked.connect(self._pick)
        self.search.textChanged.connect(self._narrow)
        self.sizes.activated.connect(self._narrow)
        self.model.grown.connect(self._list_sizes)
        self._open()

    def favour(self, size: Size | None) -> None:
        """Dims the boards of other sizes."""
        self.list.cards.fitting = size
        self.list.viewport().update()

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.picked.emit(self.model.shown[index.row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Left to the dialog, Enter would close it in the middle of a search.
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.focusWidget() is self.list:
            self._pick(self.list.currentIndex())
        else:
            self.list.setFocus()

    def _ask_for_folder(self) -> None:
        if choose_megamek_folder(self):
            self._open()

    def _open(self) -> None:
        self._folder = megamek_folder()
        self._sizes = [None]
        self._choose.setToolTip(str(self._folder or ""))
        self.sizes.clear()
        self.model.search_folder(self._folder)

    @property
    def _size(self) -> Size | None:
        return self._sizes[max(0, self.sizes.currentIndex())]

    def _narrow(self) -> None:
        self.model.narrow(self.search.text(), self._size)
        self._report()

    def _list_sizes(self) -> None:
        """The commonest first."""
        chosen, counts = self._size, Counter(board.size for board in self.model.boards if board.size)
        if not self.sizes.view().isVisible() or not self.model.searching:  # not from under the pointer
            sizes = sorted(counts, key=lambda size: (-counts[size], size))
            self._sizes = [None, *sizes]
            self.sizes.clear()
            self.sizes.addItems(["Any size", *(f"{size_text(size)}  ({counts[size]:,})" for size in sizes)])
            self.sizes.setCurrentIndex(self._sizes.index(chosen))
        self._report()

    def _report(self) -> None:
        shown, found = len(self.model.shown), len(self.model.boards)
        count = f"{found:,}" if shown == found else f"{shown:,} of {found:,}"
        self.count.setText(f"{count}, still looking…" if self.model.searching else count)
        self.advice.setText(self._advice())
        self.advice.setVisible(bool(self.advice.text()))

    def _advice(self) -> str:
        if not self._folder:
            return f"{_WHERE}, or start with these."
        if self.model.searching:
            return ""
        if all(board.is_built_in for board in self.model.boards):
            return f"No boards were found in '{self._folder.name}'. {_WHERE}."
        return "" if self.model.shown else "No board matches. Try fewer words, or any size."
