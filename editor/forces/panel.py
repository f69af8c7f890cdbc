"""The sides and their units, and the roster of designs that can join them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QIcon, QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHeaderView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ...scenarios.forces.groups import grouped, with_group_renamed
from ...scenarios.forces.totals import Total, side_total
from ...scenarios.model.scenario import AnyScenario, U
from ..widgets.controls import FAINT, colour_dot, column, configured, plain_tip, pop_up
from ..widgets.fields import narrow_choice
from ..widgets.form import NameDialog
from ..widgets.theme import theme
from ..workbench.workbench import Tool, Workbench
from .dialogs import SideDialog
from .units import UnitHandler, with_new_unit

_ROLE = Qt.ItemDataRole.UserRole
_AROUND_NAME = 38  # pixels, for its icon and a gap before its note


@dataclass(frozen=True)
class Group:
    side: int
    name: str


Meaning = int | Group | str | None  # a side's number, a part of a side, a unit's name, or a side to add


class _Line(NamedTuple):
    text: str
    meaning: Meaning
    note: str = ""
    tip: str = ""
    colour: str = ""
    is_over: bool = False


def _lines(scenario: AnyScenario, number: int) -> Iterator[_Line]:
    side, total = scenario.sides[number], side_total(scenario, number)
    tip = f"{side.name}: {total}"
    yield _Line(side.name, number, total.brief, tip, scenario.colour(number), total.excess > 0)
    for name, units in grouped(side.units).items():
        if name:
            subtotal = Total.of(scenario.UNIT, units)
            yield _Line(name, Group(number, name), subtotal.brief, f"{name}: {subtotal}")
        for unit in units:
            state = ", ".join(filter(None, (unit.entrance, "" if unit.is_placed else "not placed")))
            worth = "" if unit.worth is None else f"{unit.worth:,}"
            tip = ", ".join(filter(None, (unit.name, worth and f"{worth} {unit.WORTH}", state)))
            yield _Line(unit.name, unit.name, state or worth, tip)


def add_side(bench: Workbench) -> None:
    scenario = bench.document.committed
    number = len(scenario.sides)
    if edited := SideDialog.ask(bench.view, scenario.plus_side(f"Side {number + 1}"), number):
        bench.document.edit("Add side", edited)
        bench.selection.select_side(number)


class _Noted(QStyledItemDelegate):
    """Draws a row's note at its right. A column of notes would take the room of the widest from every name."""

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        note, shown = index.sibling(index.row(), 1), QStyleOptionViewItem(option)
        self.initStyleOption(shown, index)
        room = shown.rect.width() - option.fontMetrics.horizontalAdvance(note.data()) - _AROUND_NAME
        shown.text = QFontMetrics(shown.font).elidedText(shown.text, Qt.TextElideMode.ElideRight, room)
        shown.widget.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, shown, painter, shown.widget)
        painter.save()
        painter.setFont(option.font)
        painter.setPen(note.data(Qt.ItemDataRole.ForegroundRole).color())
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(shown.rect.adjusted(0, 0, -4, 0), right, note.data())
        painter.restore()


class ForcesPanel(QTreeWidget):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._units = bench.parts.find(UnitHandler)
        as_list(self).setItemsExpandable(False)
        self.hideColumn(1)
        self.setItemDelegate(_Noted(self))
        self._bench, self._document = bench, bench.document
        self._shown: object = None
        self._sides: object = None
        if self._document.is_editable:
            self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setViewportMargins(8, 4, 4, 0)
        self.customContextMenuRequested.connect(self._show_menu)
        self.currentItemChanged.connect(self._choose)
        self.itemClicked.connect(self._click)
        self.itemDoubleClicked.connect(lambda item: self._edit(item.data(0, _ROLE)))
        self._document.changed.connect(self._show)
        bench.selection.unit_changed.connect(self._show_selection)
        self._show()

    def _show(self) -> None:
        scenario = self._bench.scenario
        if scenario.sides is self._sides:  # as in a brush stroke
            return
        self._sides = scenario.sides
        lines = [line for number in range(len(scenario.sides)) for line in _lines(scenario, number)]
        if lines == self._shown:
            return
        self._shown = lines
        if self._document.is_editable:
            lines = [*lines, _Line("Add a side…", None)]
        scrolled, blank = self.verticalScrollBar().value(), colour_dot("#00000000")
        with QSignalBlocker(self):
            self.clear()
            for line in lines:
                self._add(line, colour_dot(line.colour) if line.colour else blank)
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self._show_selection()

    def sizeHint(self) -> QSize:
        """Room for every row."""
        row = self.rowHeight(self.model().index(0, 0)) or self.sizeHintForRow(0)
        return QSize(240, max(4, self.topLevelItemCount()) * row + 10)

    def _add(self, line: _Line, icon: QIcon) -> None:
        item = QTreeWidgetItem(self, [" ".join(line.text.split()), line.note])
        item.setForeground(1, QColor(theme().bad if line.is_over else FAINT))
        item.setData(0, _ROLE, line.meaning)
        item.setIcon(0, icon)
        item.setToolTip(0, plain_tip(line.tip))
        if line.meaning is None or isinstance(line.meaning, Group):
            item.setForeground(0, QColor(FAINT))
        if isinstance(line.meaning, int | Group):
            bold = self.font()
            bold.setBold(True)
            item.setFont(0, bold)

    def item_of(self, meaning: Meaning) -> QTreeWidgetItem | None:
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
            self._bench.selection.select_side(meaning.side if isinstance(meaning, Group) else meaning)

    def _click(self, item: QTreeWidgetItem) -> None:
        self._bench.view.setFocus()
        if item.data(0, _ROLE) is None:
            add_side(self._bench)
        else:
            self._choose(item)

    def _edit(self, meaning: Meaning) -> None:
        if not self._document.is_editable:
            return
        if isinstance(meaning, str):
            self._units.edit_unit(meaning)
        elif isinstance(meaning, Group):
            self._rename(meaning)
        elif meaning is not None and (edited := SideDialog.ask(self, self._document.committed, meaning)):
            self._document.edit("Edit side", edited)

    def _rename(self, group: Group) -> None:
        scenario = self._document.committed
        word = scenario.UNIT.GROUP
        if name := NameDialog.ask(self, f"Rename {word.capitalize()}", group.name):
            self._document.edit(f"Rename {word}", with_group_renamed(scenario, group.side, group.name, name))

    def _show_menu(self, position: QPoint) -> None:
        item = self.itemAt(position)
        fill = partial(self._fill_menu, item.data(0, _ROLE) if item else None)
        pop_up(self, fill, self.viewport().mapToGlobal(position))

    def _fill_menu(self, meaning: Meaning, menu: QMenu) -> None:
        if isinstance(meaning, str):
            self._units.fill_unit_menu(menu, meaning)
            return
        if isinstance(meaning, Group):
            word = self._bench.scenario.UNIT.GROUP.capitalize()
            menu.addAction(f"Rename {word}…", lambda: self._rename(meaning))
            return
        menu.addAction("Add Side…", lambda: add_side(self._bench))
        if meaning is not None:
            menu.addAction("Edit Side…", lambda: self._edit(meaning))
            without = self._document.committed.without_side(meaning)
            menu.addAction("Delete Side and Its Units", lambda: self._document.edit("Delete side", without))


class Entry(NamedTuple):
    name: str
    figures: str
    details: list[str]
    group: str = ""  # such as its kind of unit


def as_list(tree: QTreeWidget) -> QTreeWidget:
    """Of names, each with a few figures on its right."""
    configured(tree, columnCount=2, headerHidden=True, rootIsDecorated=False, indentation=0)
    tree.header().setStretchLastSection(False)
    tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
    return tree


class SideChoice(QComboBox):
    """The side that new things join."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(placeholderText="Attacker")
        self._bench = bench
        self._shown: object = None
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.activated.connect(bench.selection.select_side)
        bench.document.changed.connect(self._show)
        bench.selection.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        scenario = self._bench.scenario
        sides = [(side.name, scenario.colour(number)) for number, side in enumerate(scenario.sides)]
        if sides != self._shown:
            self._shown = sides
            self.clear()
            for name, colour in sides:
                self.addItem(colour_dot(colour), name)
        self.setCurrentIndex(min(self._bench.selection.side, len(sides) - 1))


class RosterPage(QWidget):
    """A click on a design takes up the tool. Where there are groups of designs, it lists one at a time."""

    chosen = Signal()  # another design

    def __init__(self, tool: Tool, entries: Sequence[Entry], groups: str = "Kind") -> None:
        super().__init__()
        self._tool, self._bench, self.design = tool, tool.bench, entries[0].name
        self.side, self.designs = SideChoice(self._bench), as_list(QTreeWidget())
        self._entries, self.kind = entries, narrow_choice(dict.fromkeys(entry.group for entry in entries))
        self.kind.currentTextChanged.connect(self._list)
        self.kind.activated.connect(self._take_up_tool)
        self.designs.itemClicked.connect(self._choose)
        self.designs.itemActivated.connect(self._choose)
        self.form = QFormLayout()
        self.form.addRow("Side", self.side)
        self.form.addRow(groups, self.kind)
        self.column = column(self.form, self.designs, margin=8)
        self.setLayout(self.column)
        self.form.setRowVisible(self.kind, self.kind.count() > 1)  # any sooner, it would show as a window
        self._list(entries[0].group)

    def _list(self, group: str, chosen: str = "") -> None:
        listed = [entry for entry in self._entries if entry.group == group]
        self.design = chosen or listed[0].name
        self.designs.clear()
        for name, figures, details, _ in listed:
            item = QTreeWidgetItem(self.designs, [name, figures])
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setToolTip(0, plain_tip("\n".join(details)))
            item.setSelected(name == self.design)
        self.chosen.emit()

    def show_entries(self, entries: Sequence[Entry], chosen: str) -> None:
        """In place of all that it had. Without the chosen one, it keeps to its group if it can."""
        same_group = (entry for entry in entries if entry.group == self.kind.currentText())
        shown = next((entry for entry in entries if entry.name == chosen), None) or next(
            same_group, entries[0]
        )
        self._entries = entries
        with QSignalBlocker(self.kind):
            self.kind.clear()
            self.kind.addItems(list(dict.fromkeys(entry.group for entry in entries)))
            self.kind.setCurrentText(shown.group)
        self.form.setRowVisible(self.kind, self.kind.count() > 1)
        self._list(shown.group, shown.name)

    def put_first(self, entries: Sequence[Entry]) -> None:
        """In place of any of their names. It takes up the tool with the first."""
        names = {entry.name for entry in entries}
        self._entries = [*entries, *(entry for entry in self._entries if entry.name not in names)]
        self._list(entries[0].group)
        self._take_up_tool()

    def draft(self, unit: U) -> U:
        """Shows a new unit on the chosen side, selected, and gives it with the name that it has there."""
        scenario, unit = with_new_unit(self._bench.document.committed, unit, self._bench.selection.side)
        self._bench.document.draft(scenario)
        self._bench.selection.select(unit.name)
        return unit

    def _choose(self, item: QTreeWidgetItem) -> None:
        self.design = item.text(0)
        self.chosen.emit()
        self._take_up_tool()

    def _take_up_tool(self) -> None:
        self._bench.use(type(self._tool))
        self._bench.view.setFocus()
