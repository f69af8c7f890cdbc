"""The profiles as a list to search and to change, with the chosen one's figures beside it."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from .....scenarios.games.warpath.library.profiles import free_name, search_text
from .....scenarios.games.warpath.scenario import WarpathScenario, speed_of
from .....scenarios.games.warpath.unit import WarpathUnit, roll_in_words
from .....scenarios.model.lengths import LengthUnit
from .....scenarios.model.reason import counted
from .....scenarios.model.value import normalise, validate
from ....widgets.controls import FAINT, column, configured, label, push_button, row, scrolling
from ....widgets.messages import bullets, choose
from ....widgets.report import RowsView
from ....widgets.rows import note
from ....widgets.theme import theme
from .forms import ProfileDialog, attempt, export_csv, import_csv
from .store import BUILT_IN, OWN, ProfileLibrary
from .summary import profile_rows, speed_in_words, type_in_words

_ALL = "All profiles"
# Each with its width in characters, or 0 to share what is left.
_COLUMNS = {
    "Name": 0,
    "Faction": 16,
    "Type": 14,
    "Bases": 8,
    "Speed": 12,
    "Shoot": 8,
    "Armour": 9,
    "Weapons": 0,
    "Points": 8,
}
_FIGURES = [list(_COLUMNS).index(title) for title in ("Bases", "Speed", "Shoot", "Armour")]
_POINTS = len(_COLUMNS) - 1
_ROW_HEIGHT = 21  # pixels
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _Item(QTreeWidgetItem):
    def __init__(
        self, profile: WarpathUnit, group: str, scenario: WarpathScenario, length_unit: LengthUnit
    ) -> None:
        speed = length_unit.show(speed_in_words(profile, scenario.rules)).replace(" cm /", " /")
        weapons = ", ".join(weapon.name for weapon in profile.weapons)
        words = [profile.name, group, type_in_words(profile)]
        figures = [str(profile.base_count), speed, *map(roll_in_words, (profile.shown_shoot, profile.armour))]
        super().__init__(
            [*words, *figures, weapons, "none" if profile.points is None else f"{profile.points:,}"]
        )
        self.profile, self.group, self.words = profile, group, search_text(profile)
        shoot = profile.shown_shoot or math.inf
        numbers = profile.base_count, speed_of(profile, scenario.rules), shoot, profile.armour
        self._order = [*map(str.casefold, words), *numbers, weapons.casefold(), profile.points or 0]
        for place in _FIGURES:
            self.setTextAlignment(place, Qt.AlignmentFlag.AlignCenter)
        self.setTextAlignment(_POINTS, _RIGHT)
        self.setSizeHint(0, QSize(0, _ROW_HEIGHT))
        if group in (BUILT_IN, OWN):
            self.setForeground(1, QColor(FAINT))

    def __lt__(self, other: QTreeWidgetItem) -> bool:
        """Figures go by their values, and not by their digits."""
        assert isinstance(other, _Item)
        place = self.treeWidget().sortColumn()
        return self._order[place] < other._order[place]


class ProfileBrowser(QWidget):
    """Its changes go straight to the library, whatever becomes of the dialog that holds it."""

    activated = Signal()  # by a double click or Enter

    def __init__(self, library: ProfileLibrary, scenario: WarpathScenario, length_unit: LengthUnit) -> None:
        super().__init__()
        self.library, self._scenario, self._length_unit = library, scenario, length_unit
        self._items: list[_Item] = []
        self.search = QLineEdit(placeholderText="Search names, factions, types, weapons and keywords")
        self.search.setClearButtonEnabled(True)
        self.group = configured(QComboBox(), minimumWidth=190, maximumWidth=260, maxVisibleItems=20)
        self.list, self.summary = self._new_list(), RowsView(lambda _: None)
        self.status, self.trouble = label(style="faint"), label(wrap=True)
        self.trouble.setStyleSheet(f"color: {theme().warning}")
        self._edit = push_button("Edit…", self.edit, "Your edit of a built-in profile takes its place")
        self._duplicate, self._delete = (
            push_button("Duplicate…", self.duplicate),
            push_button("Delete", self.delete),
        )
        self._export = push_button(
            "Export CSV…", self.export, "Write the profiles that the list shows, for a spreadsheet"
        )
        importing = push_button(
            "Import CSV…", self.import_files, "Read profiles that a spreadsheet has saved"
        )
        changes = row(push_button("New…", self.new), self._edit, self._duplicate, self._delete)
        summary = scrolling(self.summary)
        summary.setFixedWidth(280)
        listed = column(
            row(self.search, self.group),
            self.trouble,
            self.list,
            row(changes, importing, self._export, None, self.status),
        )
        self.setLayout(row(listed, summary, spacing=12))
        self.setFocusProxy(self.search)

        library.refresh()
        library.changed.connect(self._show_library)
        self.search.textChanged.connect(lambda: self._narrow())
        self.group.currentIndexChanged.connect(lambda: self._narrow())
        self.list.itemSelectionChanged.connect(self._show_chosen)
        self.list.itemDoubleClicked.connect(self.activated)
        self._show_library()

    def _new_list(self) -> QTreeWidget:
        tree = configured(QTreeWidget(), rootIsDecorated=False, uniformRowHeights=True, indentation=0)
        tree.setHeaderLabels(list(_COLUMNS))
        tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        tree.header().setStretchLastSection(False)
        for place, width in enumerate(_COLUMNS.values()):
            tree.setColumnWidth(place, width * self.fontMetrics().horizontalAdvance("0"))
            if not width:
                tree.header().setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        for place in _FIGURES:
            tree.headerItem().setTextAlignment(place, Qt.AlignmentFlag.AlignCenter)
        tree.headerItem().setTextAlignment(_POINTS, _RIGHT)
        tree.setSortingEnabled(True)
        tree.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        return tree

    def chosen(self) -> list[WarpathUnit]:
        return [
            item.profile
            for item in self.list.selectedItems()
            if isinstance(item, _Item) and not item.isHidden()
        ]

    def shown(self) -> list[WarpathUnit]:
        """Those that pass the search, in the library's order."""
        return [item.profile for item in self._items if not item.isHidden()]

    def show_unit(self, unit: WarpathUnit) -> None:
        self.summary.show_rows(list(profile_rows(unit, self._scenario.rules)), self._length_unit)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.library.refresh()  # another window may have changed it

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A force can be typed: a name, the arrows, Enter, and the next name."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.activated.emit()
            self.search.selectAll()
        elif event.key() in _LIST_KEYS and self.search.hasFocus():
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _show_library(self) -> None:
        library, chosen, group = self.library, [each.name for each in self.chosen()], self.group.currentText()
        groups = library.groups()
        with QSignalBlocker(self.list), QSignalBlocker(self.group):
            self.list.clear()
            self._items = [
                _Item(each, groups[each.name], self._scenario, self._length_unit) for each in library.profiles
            ]
            self.list.addTopLevelItems(self._items)
            self.group.clear()
            self.group.addItems(
                list(dict.fromkeys([_ALL, *([OWN] if library.own else []), *groups.values()]))
            )
            self.group.setCurrentText(group)
        self.trouble.setText(library.trouble)
        self.trouble.setVisible(bool(library.trouble))
        self._narrow(chosen)

    def _narrow(self, chosen: Sequence[str] = ()) -> None:
        """It highlights the chosen profiles, or else the best match."""
        words, group = normalise(self.search.text()).split(), self.group.currentText()
        for item in self._items:
            is_in_group = group in (_ALL, item.group) or (group == OWN and item.group != BUILT_IN)
            item.setHidden(not (is_in_group and all(word in item.words for word in words)))
        in_order = map(self.list.topLevelItem, range(len(self._items)))
        shown = [item for item in in_order if isinstance(item, _Item) and not item.isHidden()]
        named = (item for item in shown if words and item.words.startswith(" ".join(words)))
        wanted = [item for item in shown if item.profile.name in chosen] or [*named, *shown][:1]
        with QSignalBlocker(self.list):
            self.list.clearSelection()
            for item in wanted[:1]:
                self.list.setCurrentItem(item)
            for item in wanted:
                item.setSelected(True)
        whole = counted(len(self._items), "profile", commas=True)
        self.status.setText(whole if len(shown) == len(self._items) else f"{len(shown):,} of {whole}")
        self._export.setEnabled(bool(shown))
        self._show_chosen()

    def _show_chosen(self) -> None:
        chosen = self.chosen()
        self._edit.setEnabled(len(chosen) == 1)
        self._duplicate.setEnabled(len(chosen) == 1)
        self._delete.setEnabled(bool(self._own_chosen()))
        if chosen:
            self.show_unit(chosen[0])
        else:
            advice = "Highlight a profile to see its figures." if self.shown() else "No profile matches."
            self.summary.show_rows([note(advice)])

    def _own_chosen(self) -> list[WarpathUnit]:
        own = {profile.name for profile in self.library.own}
        return [profile for profile in self.chosen() if profile.name in own]

    def _reveal(self, profile: WarpathUnit) -> None:
        if profile.name not in [each.name for each in self.shown()]:
            self.search.clear()
            self.group.setCurrentText(_ALL)
        self._narrow([profile.name])

    def _ask(self, profile: WarpathUnit) -> None:
        if saved := ProfileDialog.ask(self, self._scenario, profile, self._length_unit, self.library):
            self._reveal(saved)

    def new(self) -> None:
        faction = "" if (group := self.group.currentText()) in (_ALL, OWN, BUILT_IN) else group
        figures = {"faction": faction, "bases": 6, "weapons": [{"name": "Weapon", "range": 12}]}
        self._ask(validate(WarpathUnit, {"name": free_name("New unit", self.library.profiles), **figures}))

    def edit(self) -> None:
        for profile in self.chosen()[:1]:
            self._ask(profile)

    def duplicate(self) -> None:
        for profile in self.chosen()[:1]:
            self._ask(profile.replace(name=free_name(profile.name, self.library.profiles)))

    def delete(self) -> None:
        doomed = self._own_chosen()
        question = (
            f"Delete {counted(len(doomed), 'profile', commas=True)}? Units in scenarios stay as they are."
        )
        if choose(self, question, bullets(each.name for each in doomed), "Delete"):
            gone = set(doomed)
            attempt(self, self.library, lambda own: [each for each in own if each not in gone])

    def import_files(self) -> None:
        for profile in import_csv(self, self.library)[:1]:
            self._reveal(profile)

    def export(self) -> None:
        export_csv(self, self.shown())
