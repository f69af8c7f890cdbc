"""A searchable list of the designs in a folder, which fills while the folder is read."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRegularExpression, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QTreeView

from ....scenarios.analysis.progress import Progress
from ....scenarios.designs.description import fittings, in_tons, movement, value_in_figures
from ....scenarios.designs.design import Design, DesignKind, OtherUnitType
from ....scenarios.designs.files import NameChanges, designs_in, name_changes_in
from ....scenarios.designs.library import Library
from ....scenarios.designs.listing import Listing
from ....scenarios.model.errors import ScenarioError
from ...widgets.background import BackgroundJob

_ORDER, _WORDS = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_BATCH = 150  # rows at a time, so that typing gets its turn

Found = deque[Design | NameChanges | ScenarioError]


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


def _read(folder: str, found: Found, progress: Progress) -> None:
    def wanted(_: Path) -> bool:
        progress(0)  # at every file, so that the search of a large folder without designs can be cancelled
        return True

    found.append(name_changes_in(folder, wanted))
    for each in designs_in(folder, wanted, found.append):
        found.append(each)


class DesignList(QTreeView):
    progressed = Signal()
    highlighted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.library, self.faults = Library(), list[ScenarioError]()
        self._found: Found = deque()
        self._job = BackgroundJob(self)
        self._job.progressed.connect(self._take_some)
        for ended in (self._job.finished, self._job.failed):
            ended.connect(lambda: self._take(len(self._found)))
        # Qt's own models, so that painting and filtering never wait for Python while the reader has it.
        self._rows, self._shown = QStandardItemModel(self), QSortFilterProxyModel(self)
        self._rows.setHorizontalHeaderLabels(["Name", "Tons", "BV", "Move", "Type"])
        self._shown.setSourceModel(self._rows)
        self._shown.setSortRole(_ORDER)
        self._shown.setFilterRole(_WORDS)
        self.setModel(self._shown)
        as_table(self, (7, 8, 9, 20))
        self.setSortingEnabled(True)
        self.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.selectionModel().selectionChanged.connect(self.highlighted)

    @property
    def is_reading(self) -> bool:
        return self._job.busy

    def read(self, folder: str) -> None:
        self.stop()
        self._rows.setRowCount(0)
        self.library, self.faults = Library(), []
        self._found = deque()
        self._job.start(partial(_read, folder, self._found))
        self.progressed.emit()

    def stop(self) -> None:
        self._job.close()

    def search(self, text: str) -> None:
        """Shows the rows that hold every word, and highlights the first."""
        words = (QRegularExpression.escape(word) for word in text.casefold().split())
        self._shown.setFilterRegularExpression("^" + "".join(f"(?=.*{word})" for word in words))
        self.setCurrentIndex(self._shown.index(0, 0))
        self.scrollToTop()

    def chosen(self) -> list[Design]:
        rows = sorted(self.selectionModel().selectedRows(), key=lambda index: index.row())
        return [design for index in rows if (design := self.library.called(index.data()))]

    def shown(self) -> list[Listing]:
        names = (self._shown.index(row, 0).data() for row in range(self._shown.rowCount()))
        return [Listing.of(design) for name in names if (design := self.library.called(name))]

    def _take_some(self) -> None:
        if self._found:
            self._take(min(_BATCH, len(self._found)))

    def _take(self, count: int) -> None:
        for _ in range(count):
            found = self._found.popleft()
            if isinstance(found, OtherUnitType):
                self.library.add_other_type(found)
            elif isinstance(found, ScenarioError):
                self.faults.append(found)
            elif isinstance(found, list):
                self.library.add_name_changes(found)
            elif self.library.add(found):
                self._rows.appendRow(_row(found))
        if not self.currentIndex().isValid():  # what was searched for may only now have come
            self.setCurrentIndex(self._shown.index(0, 0))
        self.progressed.emit()


def _row(design: Design) -> list[QStandardItem]:
    unit = design.machine
    tons, value = in_tons(unit.weight) if unit.weight else "", -1 if unit.bv is None else unit.bv
    texts = (design.name, tons, value_in_figures(unit.bv), movement(unit), design.type)
    orders = (design.name.casefold(), float(unit.weight), value, unit.walk * 100 + unit.jump, design.type)
    items = [QStandardItem(text) for text in texts]
    for item, order in zip(items, orders, strict=True):
        item.setData(order, _ORDER)
    # Without the value, whose digits would match a search for tons or a model.
    words = (design.name, tons, movement(unit), design.type, design.kind)
    if design.kind is DesignKind.BATTLE_ARMOUR:
        words += ("battle armor infantry",)
    items[0].setData(" ".join((*words, *fittings(unit))).casefold(), _WORDS)
    return items
