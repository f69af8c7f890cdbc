"""A table of designs that sorts by any column, and stays quick with ten thousand of them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QTextDocument
from PySide6.QtWidgets import QHeaderView, QTableView, QTreeView

from ....scenarios.designs.description import in_tons, value_in_figures
from ....scenarios.designs.filter import Filter, plain, searched_text
from ....scenarios.designs.listing import Listing
from ....scenarios.designs.technology import RulesLevel, TechBase
from ...widgets.theme import theme

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_TECH_BASES = {TechBase.INNER_SPHERE: "IS", TechBase.CLAN: "Clan"}
_LEVEL_NUMBERS = {level: number for number, level in enumerate(RulesLevel)}


class Column(NamedTuple):
    title: str
    width: int  # in characters; the first column takes what the others leave
    text: Callable[[Listing], str]
    order: Callable[[Listing], Any]  # None where it is not known
    is_figure: bool = False


def _tech_base(row: Listing) -> str:
    return _TECH_BASES.get(row.tech_base, "Mixed") if row.tech_base else ""


COLUMNS = (
    Column("Name", 0, lambda row: row.name, lambda row: plain(row.name)),
    Column("Tons", 7, lambda row: in_tons(row.tons) if row.tons else "", lambda row: row.tons or None, True),
    Column("BV", 7, lambda row: value_in_figures(row.bv), lambda row: row.bv, True),
    Column("Move", 8, lambda row: row.movement, lambda row: (row.walk, row.jump), True),
    Column("Type", 17, lambda row: row.type, lambda row: row.type),
    Column("Year", 7, lambda row: str(row.year or ""), lambda row: row.year),
    Column("Tech", 7, _tech_base, lambda row: _tech_base(row) or None),
    Column(
        "Rules",
        12,
        lambda row: (row.rules_level or "").capitalize(),
        lambda row: row.rules_level and _LEVEL_NUMBERS[row.rules_level],
    ),
)


def as_table(view: QTreeView, widths: Sequence[int]) -> None:
    """The first column takes what the others, whose widths are in characters, leave."""
    view.setRootIsDecorated(False)
    view.setUniformRowHeights(True)
    view.setAllColumnsShowFocus(True)
    view.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
    view.setSelectionMode(QTreeView.SelectionMode.ExtendedSelection)
    view.header().setStretchLastSection(False)
    view.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    for number, width in enumerate(widths, 1):
        view.setColumnWidth(number, width * view.fontMetrics().horizontalAdvance("0"))


def _alignment(column: Column) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignRight if column.is_figure else Qt.AlignmentFlag.AlignLeft
    return across | Qt.AlignmentFlag.AlignVCenter


class _Rows(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.shown: list[Listing] = []

    def show(self, listings: list[Listing]) -> None:
        self.beginResetModel()
        self.shown = listings
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(COLUMNS)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        answer = _ANSWERS.get(role)
        return answer(COLUMNS[index.column()], self.shown[index.row()]) if answer else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Role.TextAlignmentRole:
            return _alignment(COLUMNS[section])
        return COLUMNS[section].title if role == Role.DisplayRole else None


_ANSWERS: dict[int, Callable[[Column, Listing], object]] = {
    Role.DisplayRole: lambda column, row: column.text(row),
    Role.TextAlignmentRole: lambda column, _: _alignment(column),
    Role.ForegroundRole: lambda column, row: QColor(theme().faint) if column.order(row) is None else None,
    # For a long name. As a document, since a tooltip would read a name as markup.
    Role.ToolTipRole: lambda _, row: QTextDocument(f"{row.name}\n{row.type}").toHtml(),
}


class DesignList(QTableView):
    """Not a tree, which would ask Python about every row at each keystroke."""

    highlighted = Signal()

    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self._filter = Filter()
        self._sorted: list[Listing] = []
        self._texts: dict[str, str] = {}
        self._suggested: Listing | None = None  # the row that was highlighted for the user, and not by them
        self._rows = _Rows(self)
        self.setModel(self._rows)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setStyleSheet("QTableView { outline: none } QTableView::item { padding: 0 3px }")
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 4)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for number, column in enumerate(COLUMNS[1:], 1):
            self.setColumnWidth(number, column.width * self.fontMetrics().horizontalAdvance("0"))
        self.setSortingEnabled(True)
        self.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._sort_again)
        self.selectionModel().selectionChanged.connect(self.highlighted)

    @property
    def shown(self) -> list[Listing]:
        return self._rows.shown

    def chosen(self) -> list[Listing]:
        spans = self.selectionModel().selection()
        numbers = {number for span in spans for number in range(span.top(), span.bottom() + 1)}
        return [self.shown[number] for number in sorted(numbers)]

    def show_listings(self, listings: Sequence[Listing]) -> None:
        self._sorted, self._texts = [], {}
        self.add_listings(listings)

    def add_listings(self, listings: Sequence[Listing]) -> None:
        """The user may be looking through the list while it grows, and keeps their place."""
        self._texts |= {each.name: searched_text(each) for each in listings}
        self._sorted += listings
        self._sort()
        scrolled = self.verticalScrollBar().value()
        self._show(self._picked())
        if scrolled:
            self.verticalScrollBar().setValue(scrolled)

    def narrow(self, wanted: Filter) -> None:
        """New words highlight their best match. Any other change keeps the user's rows, if they pass."""
        kept = self._picked() if wanted.words == self._filter.words else set[str]()
        self._filter = wanted
        self._show(kept)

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
        order = COLUMNS[header.sortIndicatorSection()].order
        backwards = header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
        by_name = sorted(self._sorted, key=COLUMNS[0].order)
        known = sorted((row for row in by_name if order(row) is not None), key=order, reverse=backwards)
        self._sorted = known + [row for row in by_name if order(row) is None]

    def _show(self, kept: set[str]) -> None:
        shown = self._filter.passing(self._sorted, self._texts)
        self._rows.show(shown)
        if not shown:
            self.highlighted.emit()  # a reset clears the selection without a word
            return
        numbers = [number for number, row in enumerate(shown) if row.name in kept] if kept else []
        if not numbers:
            numbers = [self._filter.best_match(shown)]
            self._suggested = shown[numbers[0]]
        selection, flag = QItemSelection(), QItemSelectionModel.SelectionFlag
        for number in numbers:
            selection.select(self._rows.index(number, 0), self._rows.index(number, len(COLUMNS) - 1))
        first = self._rows.index(numbers[0], 0)
        self.selectionModel().setCurrentIndex(first, flag.NoUpdate)
        self.selectionModel().select(selection, flag.Select)
        self.doItemsLayout()  # so that it scrolls by the new rows
        self.scrollTo(first, QTableView.ScrollHint.PositionAtCenter)
