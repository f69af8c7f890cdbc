"""Brings MegaMek's units into a scenario: from a library, from their files, or as a force."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QTreeWidget, QTreeWidgetItem, QWidget

from ....scenarios.designs.description import (
    in_tons,
    unknown_weapons,
    value_in_figures,
)
from ....scenarios.designs.design import Design
from ....scenarios.designs.files import read_design
from ....scenarios.designs.library import Library, find_design
from ....scenarios.designs.unit_types import Armour, Structure
from ....scenarios.formats.megamek.damage import ImportedUnit, filled
from ....scenarios.formats.megamek.mul import ForceUnit, is_force, read_force
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.errors import Notice, ScenarioError
from ....scenarios.model.reason import counted
from ....scenarios.model.scenario import Side
from ....scenarios.model.value import validate
from ...widgets.controls import colour_dot, column, label, push_button, row
from ...widgets.form import FormDialog
from ...widgets.messages import bullets, tell
from ...widgets.theme import theme
from .design_list import as_table
from .library_browser import LibraryBrowser

_DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)  # the second is the one that a Mac marks "delete"
_counted = partial(counted, commas=True)


class ImportUnitsDialog(FormDialog[BattleTechScenario]):
    """Gives the scenario with the chosen units added, none of them placed yet."""

    def __init__(self, parent: QWidget, scenario: BattleTechScenario, side: int) -> None:
        super().__init__(parent, "Import Units", "Import")
        self._scenario = scenario if scenario.sides else scenario.with_two_sides()
        # A force's designs are looked up late, as the library may change.
        self._wanted: list[Design | ForceUnit] = []
        self._from_files = Library()

        self.browser = LibraryBrowser()
        self.added, self.total, self.side = QTreeWidget(), label(style="faint"), QComboBox()
        self.added.setHeaderLabels(["Name", "Tons", "BV", "Pilot", "Skills", "Notes"])
        as_table(self.added, (7, 8, 18, 7, 36))
        for number, each in enumerate(self._scenario.sides):
            self.side.addItem(colour_dot(self._scenario.colour(number)), each.name)
        self.side.setCurrentIndex(max(0, min(side, self.side.count() - 1)))
        self._add = push_button("&Add", self._add_chosen)
        self._remove = push_button("&Remove", self._remove_chosen)
        self._lay_out()

        self.browser.progressed.connect(self._show_progress)
        self.browser.highlighted.connect(self._enable_add)
        self.browser.activated.connect(self._add_chosen)
        self.added.itemSelectionChanged.connect(self._show_added_unit)
        self.finished.connect(self.browser.stop)
        self._show_progress()
        self._enable_add()

    def _lay_out(self) -> None:
        self.browser.add_button(self._add)
        add = self._add_files
        files = push_button("Add Unit &Files…", partial(add, "Add Unit Files", "Units (*.mtf *.blk)"))
        force = push_button("Add a F&orce…", partial(add, "Add a Force", "Unit lists (*.mul)"))
        self.side.setMinimumWidth(160)
        buttons = row(files, force, self._remove, None, label("Side"), self.side)
        lower = column(row(label("To be added", "heading"), self.total, None), self.added, buttons)
        self.body.addWidget(self.browser, 3)
        self.body.addLayout(lower, 2)
        self.resize(980, 700)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.browser.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _DELETE_KEYS and self.added.hasFocus():
            self._remove_chosen()
        else:
            super().keyPressEvent(event)

    def value(self) -> BattleTechScenario:
        scenario, side = self._scenario, self.side.currentIndex()
        units = [each.unit for each in self._imported()]
        for old in filter(lambda unit: unit.placeholder, self._scenario.units()):
            if design := self._design(old.design):
                new = filled(old, design).replace(name=old.name)
                scenario = scenario.with_unit(old.name, new)
        if not units and scenario == self._scenario:
            raise ValueError("add a unit from the library, a unit file or a force first")
        if self.browser.is_reading and any(unit.placeholder for unit in units):
            raise ValueError(
                "the folder is still being read, and may hold the missing designs; try again soon"
            )
        # Raises if the side has no room for them.
        validate(Side[BattleTechUnit], {"name": "Side", "units": (*scenario.sides[side].units, *units)})
        for unit in units:
            scenario = scenario.plus_unit(side, unit.replace(name=scenario.free_name(unit.name)))
        return scenario

    def _imported(self) -> list[ImportedUnit]:
        return [
            ImportedUnit(BattleTechUnit.of(each.machine), list(each.not_kept))
            if isinstance(each, Design)
            else each.imported(self._design(each.placeholder.design))
            for each in self._wanted
        ]

    def _design(self, name: str) -> Design | None:
        return find_design(name, self._from_files, self.browser.library)

    def _add_files(self, title: str, kinds: str) -> None:
        faults: list[ScenarioError] = []
        notices: list[Notice] = []
        names, _ = QFileDialog.getOpenFileNames(self, title, self.browser.folder, f"{kinds};;All files (*)")
        for name in names:
            try:
                if is_force(name):
                    force = read_force(name)
                    self._wanted += force.units
                    notices += force.notices
                else:
                    self._from_files.add(design := read_design(name))
                    # The file of a missing design fills its placeholders, and adds no unit beside them.
                    if not any(self._design(each) is design for each in self._missing()):
                        self._wanted.append(design)
            except ScenarioError as error:
                faults.append(error)
        self._show_added()
        if faults:
            self._report(faults)
        if notices:
            tell(self, "Part of the list was left out.", bullets(map(str, notices)))

    def _missing(self) -> list[str]:
        """The designs that placeholders wait for, and that the library lacks."""
        names = [unit.design for unit in self._scenario.units() if unit.placeholder]
        forces = (each for each in self._wanted if isinstance(each, ForceUnit))
        names += [each.placeholder.design for each in forces if not each.design]
        return [name for name in names if not self.browser.library.design(name)]

    def _report(self, faults: list[ScenarioError]) -> None:
        tell(self, f"{_counted(len(faults), 'file')} could not be read.", bullets(map(str, faults)))

    def _add_chosen(self) -> None:
        self._wanted += self.browser.chosen()
        self._show_added()
        self.added.scrollToBottom()

    def _chosen_rows(self) -> list[int]:
        return sorted(index.row() for index in self.added.selectionModel().selectedRows())

    def _remove_chosen(self) -> None:
        for number in reversed(self._chosen_rows()):
            del self._wanted[number]
        self._show_added()

    def _show_progress(self) -> None:
        if not self.browser.is_reading:
            self._show_added()

    def _enable_add(self) -> None:
        self._add.setEnabled(bool(self.browser.chosen()))

    def _show_added_unit(self) -> None:
        rows = self._chosen_rows()
        self._remove.setEnabled(bool(rows))
        if rows:
            unit, not_kept = self._imported()[rows[0]]
            wanted = self._wanted[rows[0]]
            design = (
                wanted
                if isinstance(wanted, Design)
                else wanted.design or self._design(wanted.placeholder.design)
            )
            self.browser.show_unit(unit, design, not_kept, self.browser.library.other_type(unit.design))

    def _show_added(self) -> None:
        units = self._imported()
        self.error.hide()
        self.added.clear()
        self.added.addTopLevelItems([_added_row(*each) for each in units])
        tons = sum(each.unit.weight for each in units if not each.unit.placeholder)
        totals = [f"{_counted(len(units), 'unit')}, {round(tons, 2):,g} tons"] if units else []
        if found := sum(1 for old in self._scenario.units() if old.placeholder and self._design(old.design)):
            totals.append(f"figures for {_counted(found, 'placeholder')} in the scenario")
        self.total.setText("; ".join(totals))
        self._show_added_unit()


def _added_row(unit: BattleTechUnit, not_kept: list[str]) -> QTreeWidgetItem:
    warnings = ["placeholder"] if unit.placeholder else [f"unknown: {name}" for name in unknown_weapons(unit)]
    if not_kept:
        warnings.append(f"not kept: {', '.join(not_kept)}")
    notes = list(warnings)
    if unit.full_armour != Armour() or unit.structure != Structure():
        notes.insert(0, "damaged")
    if unit.type.is_infantry and not unit.placeholder:
        notes.insert(0, _counted(unit.troopers, "trooper"))
    if unit.hidden:
        notes.append("hidden")
    if unit.arrives > 1:
        notes.append(f"arrives on turn {unit.arrives}")
    tons = in_tons(unit.weight) if unit.weight and not unit.placeholder else ""
    value, skills = value_in_figures(unit.battle_value), f"{unit.gunnery}/{unit.piloting}"
    item = QTreeWidgetItem([unit.name, tons, value, unit.pilot, skills, "; ".join(notes)])
    if warnings:
        item.setForeground(5, QColor(theme().warning))
    return item
