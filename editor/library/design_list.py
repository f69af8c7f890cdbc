"""A table of designs that sorts by any column, and stays quick with ten thousand of them."""

from collections.abc import Sequence
from operator import attrgetter, itemgetter

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSignalBlocker,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextDocument
from PySide6.QtWidgets import (
    QHeaderView,
    QTableView,
)

from ...scenarios.designs.filter import Filter, Searchable
from ...scenarios.designs.listing import Listing
from ..widgets.theme import theme
from .columns import LEFT, Column

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_PADDING = 5


class _Rows(QAbstractTableModel):
    def __init__(self, parent: QTableView, columns: Sequence[Column]) -> None:
        super().__init__(parent)
        self._columns = columns
        self.shown: list[Listing] = []

    def show(self, listings: list[Listing]) -> None:
        self.beginResetModel()
        self.shown = listings
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self._columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        row = self.shown[index.row()]
        if role == Role.ToolTipRole:  # for a long name; as a document, or it would be read as markup
            return QTextDocument(f"{row.name}\n{row.type}").toHtml()
        return self._columns[index.column()].text(row) if role == Role.DisplayRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Role.TextAlignmentRole:
            return LEFT  # clear of the arrow that shows the order
        return self._columns[section].title if role == Role.DisplayRole else None


class DesignList(QTableView):
    """Not a tree, which would ask Python about every row at each keystroke."""

    highlighted = Signal()

    def __init__(self, columns: Sequence[Column]) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self._columns = columns
        self._filter = Filter()
        self._by_name: list[Searchable] = []
        self._sorted: list[Searchable] = []
        self._suggested: Listing | None = None  # the row that was highlighted for the user, and not by them
        self._rows = _Rows(self, self._columns)
        self.setModel(self._rows)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 4)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setStyleSheet(f"QHeaderView::section {{ padding: 2px {_PADDING}px }}")
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for number, column in enumerate(self._columns[1:], 1):
            self.setColumnWidth(number, column.width * self.fontMetrics().horizontalAdvance("0"))
        self.setSortingEnabled(True)
        self.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._sort_again)
        self.selectionModel().selectionChanged.connect(self.highlighted)

    @property
    def shown(self) -> list[Listing]:
        return self._rows.shown

    def chosen(self) -> list[Listing]:
        return [self.shown[number] for number in sorted(self._chosen_numbers())]

    def _chosen_numbers(self) -> set[int]:
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return {number for span in spans for number in range(span.top(), span.bottom() + 1)}

    def show_rows(self, rows: Sequence[Searchable]) -> None:
        self._by_name = []
        self.add_rows(rows)
        self.highlighted.emit()

    def add_rows(self, rows: Sequence[Searchable]) -> None:
        """The user may be looking through the list while it grows, and keeps their place."""
        self._by_name = sorted([*self._by_name, *rows], key=attrgetter("name"))
        self._sort()
        scrolled = self.verticalScrollBar().value()
        chosen = self.chosen()
        with QSignalBlocker(self):  # the summary may be showing another unit, which must stay
            self._show(self._picked())
        if self.chosen() != chosen:
            QTimer.singleShot(0, self, self.highlighted.emit)  # the summary takes as long again
        if scrolled:
            self.verticalScrollBar().setValue(scrolled)

    def narrow(self, wanted: Filter) -> None:
        """New words highlight their best match. Any other change keeps the user's rows, if they pass."""
        kept = self._picked() if wanted.words == self._filter.words else set[str]()
        self._filter = wanted
        self._show(kept)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt's own would ask Python seven questions about each cell, which takes most of a keystroke's time."""
        if (first := self.rowAt(event.rect().top())) < 0:
            return
        last = self.rowAt(event.rect().bottom())
        chosen = self._chosen_numbers()
        with QPainter(self.viewport()) as painter:
            for number in range(first, len(self.shown) if last < 0 else last + 1):
                self._paint_row(painter, number, number in chosen)

    def _paint_row(self, painter: QPainter, number: int, is_chosen: bool) -> None:
        row, colours, metrics = self.shown[number], theme(), self.fontMetrics()
        top, height = self.rowViewportPosition(number), self.rowHeight(number)
        if is_chosen:
            painter.fillRect(0, top, self.viewport().width(), height, QColor(colours.accent))
        for place, column in enumerate(self._columns):
            usual = colours.faint if column.order(row) is None else colours.text
            painter.setPen(QColor(colours.on_accent if is_chosen else usual))
            left, width = (
                self.columnViewportPosition(place) + _PADDING,
                self.columnWidth(place) - 2 * _PADDING,
            )
            text = metrics.elidedText(column.text(row), Qt.TextElideMode.ElideMiddle, width)
            painter.drawText(QRect(left, top, width, height), column.alignment, text)

    def _picked(self) -> set[str]:
        chosen = self.chosen()
        return set() if chosen == [self._suggested] else {each.name for each in chosen}

    def _sort_again(self) -> None:
        self._sort()
        self._show(self._picked())
        self.scrollToTop()

    def _sort(self) -> None:
        """Equals go by name, and what is not known comes last either way."""
        header = self.horizontalHeader()
        column = self._columns[header.sortIndicatorSection()]
        backwards = header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
        if column is self._columns[0]:
            self._sorted = self._by_name[::-1] if backwards else self._by_name
            return
        keyed = [(column.order(row.listing), row) for row in self._by_name]
        known = sorted((pair for pair in keyed if pair[0] is not None), key=itemgetter(0), reverse=backwards)
        self._sorted = [row for _, row in known] + [row for key, row in keyed if key is None]

    def _show(self, kept: set[str]) -> None:
        passing = self._filter.passing(self._sorted)
        shown = [row.listing for row in passing]
        self._rows.show(shown)
        if not shown:
            self.highlighted.emit()  # a reset clears the selection without a word
            return
        numbers = [number for number, row in enumerate(shown) if row.name in kept] if kept else []
        if not numbers:
            numbers = [self._filter.best_match(passing)]
            self._suggested = shown[numbers[0]]
        selection, flag = QItemSelection(), QItemSelectionModel.SelectionFlag
        for number in numbers:
            selection.select(self._rows.index(number, 0), self._rows.index(number, len(self._columns) - 1))
        first = self._rows.index(numbers[0], 0)
        self.selectionModel().setCurrentIndex(first, flag.NoUpdate)
        self.selectionModel().select(selection, flag.Select)
        self.doItemsLayout()  # so that it scrolls by the new rows
        self.scrollTo(first, QTableView.ScrollHint.PositionAtCenter)
