"""The boards on offer, as a list model that fills itself and draws a thumbnail when one is asked for."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path

from cachetools import LRUCache
from PySide6 import QtCore
from PySide6.QtCore import QMimeData, QModelIndex, QPersistentModelIndex, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QWidget

from .....resources import FOLDER
from .....scenarios.files.board_names import SIZE_FIRST, legible, sheet_name
from .....scenarios.files.disk import read_bytes
from .....scenarios.files.text import decode
from .....scenarios.formats import load
from .....scenarios.maps.hex.board.reader import read_board
from .....scenarios.maps.hex.map import HexMap
from .....scenarios.maps.hex.sheet import USUAL_SIZE
from .....scenarios.maps.hex.terrain import Terrain
from .....scenarios.model.errors import ScenarioError
from .....scenarios.model.reason import capital
from ....widgets.background import BackgroundJob
from .preview import BOARD_TYPE, MapPainter, fitting_scale

_BUILT_IN = "Built in"
_BLANK_THEMES = ("grass", "desert", "snow", "lunar")
_FIRST_HEX = re.compile(r"^hex ", re.MULTILINE)


@dataclass(eq=False)
class Board:
    name: str
    folder: str
    read: Callable[[], HexMap]
    size: tuple[int, int] | None = None
    tags: tuple[str, ...] = ()
    fault: str = ""  # why it cannot be read, once that is known
    path: Path | None = None

    @property
    def is_built_in(self) -> bool:
        return self.folder == _BUILT_IN

    @cached_property
    def map(self) -> HexMap | None:
        try:
            return self.read()
        except ScenarioError as error:
            self.fault = error.message + (f" (line {error.line})" if error.line else "")
            return None

    @cached_property
    def _words(self) -> str:
        size = "x".join(map(str, self.size or ()))
        return "\n".join((self.name, self.folder, size, *self.tags)).casefold()

    def matches(self, search: str) -> bool:
        return all(word in self._words for word in search.casefold().split())


def _built_in(name: str, hexmap: HexMap) -> Board:
    return Board(name, _BUILT_IN, lambda: hexmap, hexmap.size)


def built_in_boards() -> Iterator[Board]:
    for path in sorted((FOLDER / "examples").glob("*.yaml")):
        if isinstance((example := load(path)).map, HexMap):
            yield _built_in(example.name, example.map)
    for theme in _BLANK_THEMES:
        yield _built_in(f"Blank {theme}", HexMap.blank(*USUAL_SIZE, Terrain(theme=theme)))


def boards_in(root: Path) -> Iterator[Board | None]:
    """By folder, then by name. None marks each folder, so that a caller can give up on a tree without boards."""
    seen: set[str] = set()
    for folder, folders, files in os.walk(root, followlinks=True):
        yield None
        if (real := os.path.realpath(folder)) in seen:  # links may run in a circle
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted((name for name in folders if not name.startswith(".")), key=_natural)
        for name in sorted(files, key=_natural):
            if name.lower().endswith(".board") and not name.startswith("."):
                yield glance(Path(folder, name), root)


def _natural(name: str) -> str:
    """Puts 'Hills 2' before '16x17 Hills 10'."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), SIZE_FIRST.sub("", name).casefold())


def glance(path: Path, root: Path) -> Board:
    """Reads only as far as the first hex, since the size and tags come before it."""
    board = Board(sheet_name(path.stem), legible(_folder_name(path, root)), partial(_read, path), path=path)
    try:
        head = read_board(_FIRST_HEX.split(decode(read_bytes(path)), maxsplit=1)[0])[0]
    except ScenarioError:
        head = board.map  # the hexes may yet give the size, or the true cause
    return replace(board, size=head.size, tags=head.board.tags) if head else board


def _folder_name(path: Path, root: Path) -> str:
    """Without the two that all of MegaMek's boards are in, which a search would match."""
    parts = path.parent.relative_to(root).parts
    return "/".join(parts[2:] if parts[:2] == ("data", "boards") else parts)


def _read(path: Path) -> HexMap:
    hexmap = load(path).map
    assert isinstance(hexmap, HexMap)
    return hexmap


Index = QModelIndex | QPersistentModelIndex
Size = tuple[int, int]

THUMBNAIL = QSizeF(112, 136)
_BATCH = 40  # boards found between two thumbnails
_THUMBNAIL_BYTES = 48 << 20


def size_text(size: Size) -> str:
    return f"{size[0]} × {size[1]}"


class BoardListModel(QtCore.QAbstractListModel):
    grown = Signal()  # more boards were found, or the last of them

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.boards: list[Board] = []
        self.shown: list[Board] = []
        self._unfound: Iterator[Board | None] | None = None
        self._search, self._size = "", None
        self._thumbnails = LRUCache[Board, QImage](_THUMBNAIL_BYTES, QImage.sizeInBytes)
        self._wanted: list[Board] = []
        self._drawing: Board  # the one that is being read or painted
        self._ratio = 1.0  # the screen's pixel ratio
        self._finder, self._reader, self._painter = BackgroundJob(self), BackgroundJob(self), MapPainter(self)
        self._finder.finished.connect(self._add_boards)
        self._reader.finished.connect(self._paint_thumbnail)
        self._painter.finished.connect(self._finish_drawing)

    @property
    def searching(self) -> bool:
        return self._unfound is not None

    @property
    def busy(self) -> bool:
        return self._finder.busy or self._reader.busy or self._painter.busy

    def search_folder(self, folder: Path | None) -> None:
        self.list_boards(chain(boards_in(folder) if folder else (), built_in_boards()))

    def list_boards(self, boards: Iterator[Board | None]) -> None:
        """They are taken a few at a time, in the background."""
        self.stop()
        self.boards = []
        self._thumbnails.clear()
        self._unfound = boards
        self.narrow(self._search, None)
        self._find_boards()
        self.grown.emit()

    def stop(self) -> None:
        self._finder.close()
        self._reader.close()
        self._painter.stop()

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
        self._ratio = ratio
        if board not in self._thumbnails and board not in self._wanted and not board.fault:
            self._wanted.append(board)
            if not self.busy:
                self._read_wanted()
        return self._thumbnails.get(board)

    def forget_wanted(self) -> None:
        """For when the view moves on: what is still in it will ask again."""
        self._wanted.clear()

    # Finding and drawing take turns, or the two threads would fight for the interpreter.

    def _find_boards(self) -> None:
        if unfound := self._unfound:
            self._finder.start(lambda progress: list(islice(unfound, _BATCH)))
        else:
            self._read_wanted()

    def _add_boards(self, batch: list[Board | None]) -> None:
        if len(batch) < _BATCH:
            self._unfound = None
        found = [board for board in batch if board]
        self.boards += found
        if passing := self._passing(found):
            self.beginInsertRows(QModelIndex(), len(self.shown), len(self.shown) + len(passing) - 1)
            self.shown += passing
            self.endInsertRows()
        self._read_wanted()
        self.grown.emit()

    def _read_wanted(self) -> None:
        if self._wanted:
            self._drawing = board = self._wanted[0]
            self._reader.start(lambda progress: board.map)
        elif self._unfound:
            self._find_boards()

    def _paint_thumbnail(self, hexmap: HexMap | None) -> None:
        if hexmap:
            self._painter.image = QImage()  # the last one is kept as it is
            self._painter.start(hexmap, fitting_scale(hexmap, THUMBNAIL), self._ratio)
        else:
            self._finish_drawing(None)

    def _finish_drawing(self, image: QImage | None) -> None:
        if image:
            self._thumbnails[self._drawing] = image
        if self._drawing in self._wanted:
            self._wanted.remove(self._drawing)
        if self._drawing in self.shown:
            index = self.index(self.shown.index(self._drawing))
            self.dataChanged.emit(index, index, [Qt.ItemDataRole.DecorationRole])
        self._find_boards()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.shown)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        board = self.shown[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            lines = board.name, board.folder, ", ".join(board.tags), capital(board.fault)
            text = "\n".join(filter(None, lines))
            return QTextDocument(text).toHtml()  # so that it wraps, and is no markup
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
