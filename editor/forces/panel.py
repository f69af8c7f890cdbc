"""The sides and their units."""

from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QMenu, QTreeWidget, QTreeWidgetItem

from ..widgets.controls import FAINT, colour_dot, pop_up
from ..workbench.workbench import Workbench
from .dialogs import SideDialog
from .roster import as_list
from .units import UnitHandler

_ROLE = Qt.ItemDataRole.UserRole  # a side's number, or a unit's name


def add_side(bench: Workbench) -> None:
    scenario = bench.document.committed
    number = len(scenario.sides)
    if edited := SideDialog.ask(bench.view, scenario.plus_side(f"Side {number + 1}"), number):
        bench.document.edit("Add side", edited)
        bench.selection.select_side(number)


class ForcesPanel(QTreeWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._units = bench.parts.find(UnitHandler)
        as_list(self).setItemsExpandable(False)
        self._bench, self._document = bench, bench.document
        self._shown: object = None
        if self._document.is_editable:
            self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setViewportMargins(8, 0, 4, 0)
        self.customContextMenuRequested.connect(self._show_menu)
        self.currentItemChanged.connect(self._choose)
        self.itemClicked.connect(self._click)
        self.itemDoubleClicked.connect(lambda item: self._edit(item.data(0, _ROLE)))
        self._document.changed.connect(self._show)
        bench.selection.unit_changed.connect(self._show_selection)
        self._show()

    def _show(self) -> None:
        scenario = self._bench.scenario
        listed = [(u.name, u.entrance, u.is_placed) for u in scenario.units()]
        shown = listed, [(side.name, side.colour, side.totals, len(side.units)) for side in scenario.sides]
        if shown == self._shown:
            return
        self._shown = shown
        bold, blank = self.font(), colour_dot("#00000000")
        bold.setBold(True)
        with QSignalBlocker(self):
            self.clear()
            for number, side in enumerate(scenario.sides):
                dot = colour_dot(scenario.colour(number))
                item = self._add(side.name, number, dot, side.totals.rpartition(", ")[2])
                item.setToolTip(1, side.totals)
                item.setFont(0, bold)
                for unit in side.units:
                    self._add(unit.name, unit.name, blank, unit.entrance if unit.is_placed else "not placed")
            if self._document.is_editable:
                self._add("Add a side…", None, blank).setForeground(0, QColor(FAINT))
        self._show_selection()

    def _add(self, text: str, meaning: int | str | None, icon: QIcon, note: str = "") -> QTreeWidgetItem:
        item = QTreeWidgetItem(self, [" ".join(text.split()), note])
        item.setForeground(1, QColor(FAINT))
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        item.setData(0, _ROLE, meaning)
        item.setIcon(0, icon)
        return item

    def item_of(self, meaning: int | str | None) -> QTreeWidgetItem | None:
        items = (self.topLevelItem(number) for number in range(self.topLevelItemCount()))
        return next((item for item in items if item and item.data(0, _ROLE) == meaning), None)

    def _show_selection(self) -> None:
        with QSignalBlocker(self):
            if self._bench.selection.unit and (item := self.item_of(self._bench.selection.unit)):
                self.setCurrentItem(item)
            else:
                self.clearSelection()
        self.viewport().update()

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        meaning = item.data(0, _ROLE) if item else None
        if isinstance(meaning, str):
            self._bench.selection.select(meaning)
        elif meaning is not None:
            self._bench.selection.select_side(meaning)

    def _click(self, item: QTreeWidgetItem) -> None:
        self._bench.view.setFocus()
        if item.data(0, _ROLE) is None:
            add_side(self._bench)
        else:
            self._choose(item)

    def _edit(self, meaning: int | str | None) -> None:
        if isinstance(meaning, str):
            self._units.edit_unit(meaning)
        elif meaning is not None and (edited := SideDialog.ask(self, self._document.committed, meaning)):
            self._document.edit("Edit side", edited)

    def _show_menu(self, position: QPoint) -> None:
        item = self.itemAt(position)
        fill = partial(self._fill_menu, item.data(0, _ROLE) if item else None)
        pop_up(self, fill, self.viewport().mapToGlobal(position))

    def _fill_menu(self, meaning: int | str | None, menu: QMenu) -> None:
        if isinstance(meaning, str):
            self._units.fill_unit_menu(menu, meaning)
            return
        menu.addAction("Add Side…", lambda: add_side(self._bench))
        if meaning is not None:
            menu.addAction("Edit Side…", lambda: self._edit(meaning))
            without = self._document.committed.without_side(meaning)
            menu.addAction("Delete Side and Its Units", lambda: self._document.edit("Delete side", without))
