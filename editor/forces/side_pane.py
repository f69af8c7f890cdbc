"""One side in a dialog that builds forces: its limit, its units with their skills, and its total."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHeaderView,
    QMenu,
    QProgressBar,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
)

from ...scenarios.forces.fill import MOST_DRAWN
from ...scenarios.forces.groups import grouped, moved_to_side, with_group_renamed
from ...scenarios.forces.totals import Total, side_total
from ...scenarios.model.generation import fresh_seed
from ...scenarios.model.reason import capital
from ...scenarios.model.unit import Unit
from ..widgets.controls import (
    colour_dot,
    column,
    configured,
    label,
    menu_text,
    plain_tip,
    pop_up,
    push_button,
    row,
    spin,
)
from ..widgets.fields import optional, read
from ..widgets.form import NameDialog
from ..widgets.theme import theme
from .dialogs import limit_field, skill_field
from .draft import ForceDraft
from .units import add_group_menu

_UNIT, _GROUP = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)  # the second is the one that a Mac marks "delete"
_SEEDS = 100_000
_ROWS_AT_ONCE = 8  # that get their fields, which are slow to make
_NAME, _NOTES, _SIZE, _FIRST_SKILL = range(4)

Notes = Callable[[Unit], tuple[list[str], list[str]]]  # plain facts, and warnings


class SidePane(QFrame):
    used = Signal()  # the user has turned to this side
    unit_chosen = Signal(str)
    unit_opened = Signal(str)
    fill_asked = Signal()

    def __init__(self, draft: ForceDraft, side: int, notes: Notes) -> None:
        super().__init__()
        self.setObjectName("side")
        self._draft, self._notes, kind = draft, notes, draft.scenario.UNIT
        self._value_column = _FIRST_SKILL + len(kind.SKILLS)
        self._layout: object = None
        self._items: dict[str, QTreeWidgetItem] = {}
        self._group_items: dict[str, QTreeWidgetItem] = {}
        self.skills: dict[str, dict[str, QSpinBox]] = {}
        self._more_fields = QTimer(self, singleShot=True, interval=10)
        self._more_fields.timeout.connect(self._add_fields)
        self._drawn_with: int | None = None  # the seed of the last Fill

        self.choice = QComboBox()
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choice.setMinimumContentsLength(10)
        for number, each in enumerate(draft.scenario.sides):
            self.choice.addItem(colour_dot(draft.scenario.colour(number)), each.name)
        self.choice.setCurrentIndex(side)
        self.limit, self.count = limit_field(None, kind), optional(1, MOST_DRAWN, None, "any")
        self.count.setToolTip("About how many units the side has after Fill")
        self.seed = spin(0, _SEEDS - 1, fresh_seed() % _SEEDS)
        self.seed.setToolTip("The same seed draws the same force from the same list")
        self.fill = push_button("Fill", self._ask_to_fill, "Draw units from the list above, up to the limit")
        self.units = configured(QTreeWidget(), rootIsDecorated=False, itemsExpandable=False, indentation=12)
        self._set_up_list(kind)
        self.bar = configured(QProgressBar(), textVisible=False, maximumHeight=6)
        self.total = label(wrap=True)
        self._remove = push_button("Remove", self._remove_chosen)
        self.buttons = row(self._remove, None)
        head = row(self.choice, label(f"Limit in {kind.WORTH}"), self.limit, label("Units"), self.count)
        for part in (label("Seed"), self.seed, self.fill):
            head.addWidget(part)
        head.setStretch(0, 1)
        self.setLayout(column(head, self.units, self.bar, self.total, self.buttons, margin=8))

        self.choice.activated.connect(self.used)
        self.choice.currentIndexChanged.connect(lambda: self._show())
        self.limit.valueChanged.connect(self._set_limit)
        draft.changed.connect(self._show)
        self._show()

    def _set_up_list(self, kind: type[Unit]) -> None:
        units, header = self.units, self.units.header()
        units.setHeaderLabels(
            ["Unit", "Notes", "", *(key.capitalize() for key in kind.SKILLS), capital(kind.WORTH)]
        )
        units.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        units.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(_NOTES, QHeaderView.ResizeMode.Interactive)
        units.setColumnWidth(_NOTES, 150)
        units.headerItem().setTextAlignment(self._value_column, _RIGHT)
        for part in (units.viewport(), header.viewport()):  # which keep their clicks to themselves
            part.installEventFilter(self)
        units.itemSelectionChanged.connect(self._tell_choice)
        units.itemDoubleClicked.connect(self._open)
        units.customContextMenuRequested.connect(self._show_menu)

    @property
    def side(self) -> int:
        return self.choice.currentIndex()

    def mark(self, is_current: bool) -> None:
        """As the side that Enter adds to."""
        colour = self._draft.scenario.colour(self.side) if is_current else theme().line
        style = f"QFrame#side {{ border: 2px solid {colour}; border-radius: 6px }}"
        if style != self.styleSheet():  # setting it styles every row's fields again
            self.setStyleSheet(style)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.used.emit()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.used.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends a figure, and not the dialog."""
        if event.key() in _DELETE_KEYS and self.units.hasFocus():
            self._remove_chosen()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def reveal(self, name: str) -> None:
        if item := self._items.get(name):
            self.units.scrollToItem(item)

    def _ask_to_fill(self) -> None:
        for field in (self.limit, self.count, self.seed):
            field.interpretText()
        if self._draft.drawn(self.side) and self.seed.value() == self._drawn_with:
            self.seed.setValue((self.seed.value() + 1) % _SEEDS)
        self._drawn_with = self.seed.value()
        self.used.emit()
        self.fill_asked.emit()

    def _set_limit(self) -> None:
        self._draft.edit(self._draft.scenario.with_side(self.side, limit=read(self.limit)))

    def _set_skill(self, name: str, key: str, skill: int) -> None:
        self._draft.change(name, self._draft.scenario.unit(name).replace(**{key: skill}))

    def _show(self) -> None:
        scenario = self._draft.scenario
        side, total = scenario.sides[self.side], side_total(scenario, self.side)
        groups = grouped(side.units)
        # The rows are kept while they can be, since a skill may be being typed in one.
        layout = [(name, [unit.name for unit in units]) for name, units in groups.items()]
        if layout != self._layout:
            self._layout = layout
            self._list(groups)
        for name, item in self._group_items.items():
            subtotal = Total.of(scenario.UNIT, groups[name])
            item.setText(
                self._value_column, subtotal.brief.removesuffix(f" {total.word}") * subtotal.is_valued
            )
            item.setToolTip(self._value_column, str(subtotal))
        with QSignalBlocker(self.units.model()):  # or each text would have the columns measured again
            for unit in side.units:
                self._show_unit(unit)
        self.units.header().resizeSections()
        self.units.viewport().update()
        with QSignalBlocker(self.limit):
            self.limit.setValue(side.limit or 0)
        self.fill.setText("Fill Again" if self._draft.drawn(self.side) else "Fill")
        self._remove.setEnabled(bool(self._chosen()))
        self._show_total(total)

    def _show_total(self, total: Total) -> None:
        self.total.setText(total.with_room)
        self.total.setStyleSheet(f"color: {theme().bad}" if total.excess else "")
        self.bar.setMaximum(total.limit or 1)
        self.bar.setValue(min(total.worth, total.limit or 0))
        colour = theme().bad if total.excess else self._draft.scenario.colour(self.side)
        self.bar.setStyleSheet(f"QProgressBar::chunk {{ background: {colour} }}")

    def _list(self, groups: dict[str, list[Unit]]) -> None:
        bold, scrolled = self.font(), self.units.verticalScrollBar().value()
        bold.setBold(True)
        self._items, self._group_items, self.skills = {}, {}, {}
        with QSignalBlocker(self.units):
            self.units.clear()
        for name, units in groups.items():
            parent = self.units.invisibleRootItem()
            if name:
                parent = self._group_items[name] = QTreeWidgetItem(parent, [" ".join(name.split())])
                parent.setData(_NAME, _GROUP, name)
                parent.setSizeHint(_NAME, QSize(0, self.limit.sizeHint().height()))
                parent.setTextAlignment(self._value_column, _RIGHT)
                for place in (_NAME, self._value_column):
                    parent.setFont(place, bold)
            for unit in units:
                self._add_unit(parent, unit)
        self._add_fields()
        self.units.expandAll()
        self.units.verticalScrollBar().setValue(scrolled)

    def _add_unit(self, parent: QTreeWidgetItem, unit: Unit) -> None:
        item = self._items[unit.name] = QTreeWidgetItem(parent, [" ".join(unit.name.split())])
        item.setData(_NAME, _UNIT, unit.name)
        item.setSizeHint(_NAME, QSize(0, self.limit.sizeHint().height()))  # as its fields will be
        item.setTextAlignment(_SIZE, _RIGHT)
        item.setTextAlignment(self._value_column, _RIGHT)
        self.units.headerItem().setText(_SIZE, unit.cost[1].capitalize())

    def _add_fields(self) -> None:
        bare = [name for name in self._items if name not in self.skills]
        for unit in map(self._draft.scenario.unit, bare[:_ROWS_AT_ONCE]):
            self.skills[unit.name] = {key: skill_field(getattr(unit, key), type(unit)) for key in unit.SKILLS}
            for place, (key, field) in enumerate(self.skills[unit.name].items(), _FIRST_SKILL):
                field.valueChanged.connect(partial(self._set_skill, unit.name, key))
                self.units.setItemWidget(self._items[unit.name], place, field)
        if bare[_ROWS_AT_ONCE:]:
            self._more_fields.start()

    def _show_unit(self, unit: Unit) -> None:
        item, (facts, warnings) = self._items[unit.name], self._notes(unit)
        notes = "; ".join([*facts, *warnings])
        item.setToolTip(_NAME, plain_tip(f"{unit.name}\n{unit.summary}"))
        item.setText(_NOTES, " ".join(notes.split()))
        item.setToolTip(_NOTES, plain_tip(notes))
        item.setForeground(_NOTES, QColor(theme().warning if warnings else theme().faint))
        item.setText(_SIZE, f"{unit.cost[0]:g}" if unit.cost[0] else "")
        item.setText(self._value_column, "none" if unit.worth is None else f"{unit.worth:,}")
        for key, field in self.skills.get(unit.name, {}).items():
            with QSignalBlocker(field):
                field.setValue(getattr(unit, key))

    def item_of(self, name: str) -> QTreeWidgetItem:
        return self._items[name]

    def _chosen(self) -> list[str]:
        """A chosen group stands for its units."""
        groups = {name for name, item in self._group_items.items() if item.isSelected()}
        units = self._draft.scenario.sides[self.side].units
        return [unit.name for unit in units if unit.group in groups or self._items[unit.name].isSelected()]

    def _tell_choice(self) -> None:
        chosen = self._chosen()
        self._remove.setEnabled(bool(chosen))
        if chosen:
            self.used.emit()
            self.unit_chosen.emit(chosen[0])

    def _remove_chosen(self) -> None:
        self._draft.edit(self._draft.without(self._chosen()))

    def _open(self, item: QTreeWidgetItem) -> None:
        if name := item.data(_NAME, _UNIT):
            self.unit_opened.emit(name)
        else:
            self._rename(item.data(_NAME, _GROUP))

    def _rename(self, group: str) -> None:
        scenario = self._draft.scenario
        if name := NameDialog.ask(self, f"Rename {scenario.UNIT.GROUP.capitalize()}", group):
            self._draft.edit(with_group_renamed(scenario, self.side, group, name))

    def _show_menu(self, position: QPoint) -> None:
        if item := self.units.itemAt(position):
            pop_up(self, partial(self.fill_menu, item), self.units.viewport().mapToGlobal(position))

    def fill_menu(self, item: QTreeWidgetItem, menu: QMenu) -> None:
        scenario, name = self._draft.scenario, item.data(_NAME, _UNIT)
        if name:
            menu.addAction("Edit Unit…", partial(self.unit_opened.emit, name))
            if scenario.UNIT.GROUP:
                add_group_menu(menu, scenario, name, self._regroup)
        else:
            menu.addAction(f"Rename {scenario.UNIT.GROUP.capitalize()}…", lambda: self._open(item))
        sides = menu.addMenu("Move to Side")
        for number, side in enumerate(scenario.sides):
            sides.addAction(menu_text(side.name), partial(self._move, number)).setEnabled(number != self.side)
        menu.addAction("Remove", self._remove_chosen)

    def _regroup(self, group: str) -> None:
        scenario = self._draft.scenario
        for name in self._chosen():
            scenario = scenario.with_unit(name, scenario.unit(name).in_group(group))
        self._draft.edit(scenario)

    def _move(self, side: int) -> None:
        scenario = self._draft.scenario
        for name in self._chosen():
            scenario = moved_to_side(scenario, name, side)
        self._draft.edit(scenario)
