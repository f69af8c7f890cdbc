"""The boards as a list model that fills itself, and draws a thumbnail when one is asked for."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QMimeData,
    QModelIndex,
    QPersistentModelIndex,
    QSizeF,
    Qt,
    Signal,
)
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QWidget

from .....scenarios.model.reason import capital
from .boards import Board, boards_in, built_in_boards
from .chores import Chore, in_background
from .pictures import blank_for, fitting_scale, paint_in_bands

Index = QModelIndex | QPersistentModelIndex
Size = tuple[int, int]

BOARD_TYPE = "application/x-defilade-board"
THUMBNAIL = QSizeF(112, 136)
_BATCH = 40  # boards found between two thumbnails
_KEPT_THUMBNAILS = 400


def size_text(size: Size) -> str:
    return f"{size[0]} × {size[1]}"


class BoardListModel(QAbstractListModel):
    grown = Signal()  # more boards were found, or the last of them

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.boards: list[Board] = []
        self.shown: list[Board] = []
        self.chore = Chore(self)
        self._unfound: Iterator[Board | None] | None = None
        self._search, self._size = "", None
        self._thumbnails: dict[Board, QImage] = {}
        self._wanted: dict[Board, float] = {}  # each with the screen's pixel ratio

    @property
    def searching(self) -> bool:
        return self._unfound is not None

    def stock(self, folder: Path | None) -> None:
        self.boards, self._thumbnails = [], {}
        self._unfound = chain(boards_in(folder) if folder else (), built_in_boards())
        self.narrow(self._search, None)
        self.chore.start(self._work())
        self.grown.emit()

    def narrow(self, search: str, size: Size | None) -> None:
        self.beginResetModel()
        self._search, self._size = search, size
        self.shown = self._passing(self.boards)
        self.forget_wanted()
        self.endResetModel()

    def _passing(self, boards: list[Board]) -> list[Board]:
        return [board for board in boards if self._size in (None, board.size) and board.matches(self._search)]

    def thumbnail(self, board: Board, ratio: float) -> QImage | None:
        """None for now if it has yet to be drawn."""
        if board not in self._thumbnails and not board.fault:
            self._wanted[board] = ratio
            if not self.chore.busy:
                self.chore.start(self._work())
        return self._thumbnails.get(board)

    def forget_wanted(self) -> None:
        """For when the view moves on: what is still in it will ask again."""
        self._wanted.clear()

    def _work(self) -> Iterator[None]:
        # By turns, because painting while the other thread reads would make them fight for the interpreter.
        while self._unfound or self._wanted:
            if self._unfound:
                yield from self._find(self._unfound)
            if self._wanted:
                yield from self._draw(*next(iter(self._wanted.items())))

    def _find(self, unfound: Iterator[Board | None]) -> Iterator[None]:
        batch = yield from in_background(lambda: list(islice(unfound, _BATCH)))
        if len(batch) < _BATCH:
            self._unfound = None
        found = [board for board in batch if board]
        self.boards += found
        if passing := self._passing(found):
            self.beginInsertRows(QModelIndex(), len(self.shown), len(self.shown) + len(passing) - 1)
            self.shown += passing
            self.endInsertRows()
        self.grown.emit()

    def _draw(self, board: Board, ratio: float) -> Iterator[None]:
        if hexmap := (yield from in_background(lambda: board.map)):
            scale = fitting_scale(hexmap, THUMBNAIL)
            image = blank_for(hexmap, scale, ratio)
            yield from paint_in_bands(image, hexmap, scale)
            self._thumbnails[board] = image
            if len(self._thumbnails) > _KEPT_THUMBNAILS:
                del self._thumbnails[next(iter(self._thumbnails))]
        self._wanted.pop(board, None)
        if board in self.shown:
            index = self.index(self.shown.index(board))
            self.dataChanged.emit(index, index, [Qt.ItemDataRole.DecorationRole])

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.shown)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        board = self.shown[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            lines = board.name, board.folder, ", ".join(board.tags), capital(board.fault)
            return QTextDocument(
                "\n".join(filter(None, lines))
            ).toHtml()  # so that it wraps, and is no markup
        return board.name if role == Qt.ItemDataRole.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled

    def mimeTypes(self) -> list[str]:
        return [BOARD_TYPE]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        """It holds the board's place in `boards`."""
        data = QMimeData()
        data.setData(BOARD_TYPE, b"%d" % self.boards.index(self.shown[indexes[0].row()]))
        return data
