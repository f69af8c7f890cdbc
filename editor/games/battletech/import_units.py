"""Brings MegaMek's units into a scenario: from a library, from their files, or as a force."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QDir, QSettings, Qt
from PySide6.QtGui import QColor, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from ....scenarios.designs.description import (
    fittings,
    in_tons,
    size_and_speed,
    unknown_weapons,
    value_in_figures,
    weapon_in_words,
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
from ...widgets.controls import colour_dot, column, configured, holding, label, push_button, row, scrolling
from ...widgets.form import FormDialog
from ...widgets.messages import bullets, tell
from ...widgets.theme import theme
from .design_list import DesignList, as_table
from .value_parts import ValueParts

FOLDER_SETTING = "megamek/units"
_DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)  # the second is the one that a Mac marks "delete"
_counted = partial(counted, commas=True)


class _Summary(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.figures = label(wrap=True), label(style="faint", wrap=True)
        self.title.setStyleSheet("font-size: 15px; font-weight: bold")
        self.weapons, self.armour = label(wrap=True), label(wrap=True)
        self.not_kept = label(wrap=True)
        self.not_kept.setStyleSheet(f"color: {theme().warning}")
        self.equipment, self.value = label(wrap=True), ValueParts()
        texts = {
            "Weapons": self.weapons,
            "Armour": self.armour,
            "Equipment": self.equipment,
            "Battle Value": self.value,
        }
        self._sections = {
            text: holding(column(label(title, "heading"), text)) for title, text in texts.items()
        }
        details = column(*self._sections.values(), spacing=12)
        self._details = holding(details)
        parts = self.title, self.figures, self.not_kept, self._details
        self.setLayout(column(*parts, None, margin=4, spacing=8))
        self.show_unit(None)

    def show_unit(
        self,
        unit: BattleTechUnit | None,
        design: Design | None = None,
        not_kept: Sequence[str] = (),
        other_type: str | None = None,
    ) -> None:
        self.not_kept.setText(f"Not kept: {', '.join(not_kept)}.")
        self.not_kept.setVisible(bool(not_kept))
        self.title.setText(unit.design if unit else "")
        self._details.setVisible(unit is not None and not unit.placeholder)
        if unit is None:
            self.figures.setText("Highlight a unit to see its figures.")
        elif unit.placeholder and other_type:
            self.figures.setText(f"This stays a placeholder, because {other_type} are not covered.")
        elif unit.placeholder:
            self.figures.setText(
                "This design is not in the library. Add its file, or type its figures later."
            )
        else:
            value = "no BV" if unit.battle_value is None else f"BV\N{NO-BREAK SPACE}{unit.battle_value:,}"
            self.figures.setText(f"{', '.join(size_and_speed(unit, unit.weight)).capitalize()}, {value}")
            self.value.clear()
            if design:
                self.value.show_value(unit, design.value)
            weapons = (
                f"{count} × {weapon_in_words(unit, weapon)}{'' if weapon.figures else ', unknown'}"
                for weapon, count in Counter(unit.weapons).items()
            )
            self.weapons.setText("\n".join(weapons) or "None")
            self.armour.setText(_armour_in_words(unit.armour))
            self.equipment.setText("\n".join(fact[0].upper() + fact[1:] for fact in fittings(unit)))
            for text, section in self._sections.items():
                section.setVisible(bool(text.text()))


def _armour_in_words(armour: Armour) -> str:
    if armour.trooper is not None:
        return f"{_counted(armour.trooper, 'point')} on each trooper"
    points = armour.model_dump(exclude_none=True)
    places = ", ".join(f"{place}\N{NO-BREAK SPACE}{each}" for place, each in points.items())
    return f"{_counted(sum(points.values()), 'point')}\n{places}" if points else ""


class ImportUnitsDialog(FormDialog[BattleTechScenario]):
    """Gives the scenario with the chosen units added, none of them placed yet."""

    def __init__(self, parent: QWidget, scenario: BattleTechScenario, side: int) -> None:
        super().__init__(parent, "Import Units", "Import")
        self._scenario = scenario if scenario.sides else scenario.with_two_sides()
        # A force's designs are looked up late, as the library may change.
        self._wanted: list[Design | ForceUnit] = []
        self._from_files = Library()

        hint = "Search by name, tons, movement, type or equipment"
        self.search = QLineEdit(placeholderText=hint, clearButtonEnabled=True)
        self.designs, self.summary, self.status = DesignList(), _Summary(), label(style="faint")
        self.folder = QLineEdit(readOnly=True, placeholderText="MegaMek's folder, or any with unit files")
        # Only the button changes it. A label would widen the dialog to fit a long path.
        self.folder.setStyleSheet("border: none; background: transparent")
        self.folder.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.folder.setCursor(Qt.CursorShape.ArrowCursor)
        self.added, self.total, self.side = QTreeWidget(), label(style="faint"), QComboBox()
        self.added.setHeaderLabels(["Name", "Tons", "BV", "Pilot", "Skills", "Notes"])
        as_table(self.added, (7, 8, 18, 7, 36))
        for number, each in enumerate(self._scenario.sides):
            self.side.addItem(colour_dot(self._scenario.colour(number)), each.name)
        self.side.setCurrentIndex(max(0, min(side, self.side.count() - 1)))
        self._add = push_button("&Add", self._add_chosen)
        self._remove = push_button("&Remove", self._remove_chosen)
        self._faults = push_button("Show Unreadable Files", lambda: self._report(self.designs.faults))
        self._lay_out()

        self.search.textChanged.connect(self.designs.search)
        self.designs.progressed.connect(self._show_progress)
        self.designs.highlighted.connect(self._show_design)
        self.designs.doubleClicked.connect(self._add_chosen)
        self.added.itemSelectionChanged.connect(self._show_added_unit)
        self.finished.connect(self.designs.stop)
        if folder := str(QSettings().value(FOLDER_SETTING) or ""):
            self._read(folder)
        self._show_progress()
        self._show_design()

    def _lay_out(self) -> None:
        library = column(self.search, self.designs, row(self.status, self._faults, None, self._add))
        summary = configured(scrolling(self.summary), minimumWidth=270, maximumWidth=270)
        add = self._add_files
        files = push_button("Add Unit &Files…", partial(add, "Add Unit Files", "Units (*.mtf *.blk)"))
        force = push_button("Add a F&orce…", partial(add, "Add a Force", "Unit lists (*.mul)"))
        self.side.setMinimumWidth(160)
        buttons = row(files, force, self._remove, None, label("Side"), self.side)
        lower = column(row(label("To be added", "heading"), self.total, None), self.added, buttons)
        self.form.addRow("Library", row(self.folder, push_button("&Choose Folder…", self._choose_folder)))
        self.body.addLayout(row(library, summary, spacing=12), 3)
        self.body.addLayout(lower, 2)
        self.resize(980, 700)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A force can be typed: a name, the arrows, Enter, and the next name."""
        key, searching = event.key(), self.search.hasFocus()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (searching or self.designs.hasFocus()):
            self._add_chosen()
            self.search.selectAll()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and searching:
            self.designs.keyPressEvent(event)
        elif key in _DELETE_KEYS and self.added.hasFocus():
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
        if self.designs.is_reading and any(unit.placeholder for unit in units):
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
        return find_design(name, self._from_files, self.designs.library)

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Choose a Folder of Units", self.folder.text()):
            QSettings().setValue(FOLDER_SETTING, folder)
            self._read(folder)

    def _read(self, folder: str) -> None:
        self.folder.setText(QDir.toNativeSeparators(folder))
        self.designs.read(folder)

    def _add_files(self, title: str, kinds: str) -> None:
        faults: list[ScenarioError] = []
        notices: list[Notice] = []
        names, _ = QFileDialog.getOpenFileNames(self, title, self.folder.text(), f"{kinds};;All files (*)")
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
        return [name for name in names if not self.designs.library.design(name)]

    def _report(self, faults: list[ScenarioError]) -> None:
        tell(self, f"{_counted(len(faults), 'file')} could not be read.", bullets(map(str, faults)))

    def _add_chosen(self) -> None:
        self._wanted += self.designs.chosen()
        self._show_added()
        self.added.scrollToBottom()

    def _chosen_rows(self) -> list[int]:
        return sorted(index.row() for index in self.added.selectionModel().selectedRows())

    def _remove_chosen(self) -> None:
        for number in reversed(self._chosen_rows()):
            del self._wanted[number]
        self._show_added()

    def _show_progress(self) -> None:
        count = _counted(len(self.designs.library), "design")
        self._faults.setVisible(bool(self.designs.faults))
        if self.designs.is_reading:
            self.status.setText(f"Reading… {count}")
        else:
            self.status.setText(count if self.folder.text() else "Choose a folder to search its units.")
            self._show_added()

    def _show_design(self) -> None:
        chosen = self.designs.chosen()
        self._add.setEnabled(bool(chosen))
        if chosen:
            self.summary.show_unit(BattleTechUnit.of(chosen[0].machine), chosen[0], chosen[0].not_kept)
        else:
            self.summary.show_unit(None)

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
            self.summary.show_unit(unit, design, not_kept, self.designs.library.other_type(unit.design))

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
