"""The form of a profile, and the ways in which profiles come into the library and leave it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QTreeWidget, QTreeWidgetItem, QWidget

from .....scenarios.games.warpath.library.csv_file import BadRows, Sheet, read_csv, write_csv
from .....scenarios.games.warpath.library.profiles import as_profile, clashing, merged, replaced
from .....scenarios.games.warpath.scenario import WarpathScenario
from .....scenarios.games.warpath.unit import WarpathUnit
from .....scenarios.model.errors import ScenarioError
from .....scenarios.model.lengths import LengthUnit
from .....scenarios.model.reason import capital, counted
from ....forces.panel import as_list
from ....widgets.controls import busy, label
from ....widgets.fields import titled_choice
from ....widgets.form import FormDialog
from ....widgets.messages import Answer, choose, tell, tell_of_list
from ....widgets.theme import theme
from ..dialogs import WarpathUnitDialog
from .store import ProfileLibrary, Profiles

_STATE = ("token", "pinned", "arrives", "hidden")  # which a unit has only in a scenario
_CSV = "Spreadsheets as text (*.csv *.tsv *.txt);;All files (*)"
_DELIMITERS = {"CSV with commas (*.csv)": ",", "CSV with semicolons (*.csv)": ";"}
_CLASHES = {
    "both": "Keep both, and number the new ones",
    "replace": "Replace the old ones",
    "skip": "Keep only the old ones",
}


class ProfileDialog(WarpathUnitDialog):
    """It saves before it closes, so that a change which the library refuses is not lost."""

    def __init__(
        self,
        parent: QWidget,
        scenario: WarpathScenario,
        profile: WarpathUnit,
        length_unit: LengthUnit,
        library: ProfileLibrary,
    ) -> None:
        super().__init__(parent, scenario.replace(sides=()), profile, length_unit)
        self.setWindowTitle("Profile")
        self._library, self._old = library, profile if profile in library.own else None
        for form in self.groups.values():
            for field in (self.fields[key] for key in _STATE if form.indexOf(self.fields[key]) >= 0):
                form.setRowVisible(field, False)

    def value(self) -> WarpathUnit:
        profile = as_profile(super().value())
        self._library.change(lambda own: replaced(own, self._old, profile))
        return profile


def attempt(parent: QWidget, library: ProfileLibrary, change: Callable[[Profiles], Profiles]) -> bool:
    try:
        library.change(change)
    except ScenarioError as error:
        tell(parent, "My profiles are as they were.", f"{capital(str(error))}.")
        return False
    return True


def keep(parent: QWidget, library: ProfileLibrary, unit: WarpathUnit) -> bool:
    """A unit that is numbered as a copy of a profile is kept under that profile's name."""
    library.refresh()
    stem = unit.stem_and_number[0]
    profile = as_profile(unit.replace(name=stem) if stem in library.groups() else unit)
    old, answer = clashing(library.profiles, [profile]), Answer.SAFE
    if old:
        whose = "You have a" if old[0] in library.own else "There is a built-in"
        text = f"{whose} profile called '{old[0].name}', with other figures."
        answer = choose(parent, text, "", "Keep Both", "Replace It")
    gone = old if answer is Answer.UNSAFE else []
    return answer is not None and attempt(parent, library, lambda own: merged(own, [profile], gone))


class ImportDialog(FormDialog[Profiles]):
    """Shows what a file holds, before any of it joins the library."""

    def __init__(self, parent: QWidget, library: ProfileLibrary, path: Path, sheet: Sheet) -> None:
        super().__init__(parent, f"Import {path.name}", "Import")
        self._library, self._profiles = library, sheet.profiles
        self._old = clashing(library.profiles, sheet.profiles)
        self._clashing = set(clashing(sheet.profiles, library.profiles))
        states = dict.fromkeys(self._clashing, "differs from the built-in one")
        states |= dict.fromkeys(clashing(sheet.profiles, library.own), "differs from mine")
        states |= dict.fromkeys(library.profiles, "unchanged")
        self.units, self.clashes = as_list(QTreeWidget()), titled_choice(_CLASHES, "both")
        self.units.setUniformRowHeights(True)
        for profile in sheet.profiles:
            state = states.get(profile)
            figures = profile.summary, counted(len(profile.weapons), "weapon"), profile.points_in_words
            name = f"{profile.name}  ({state})" if state else profile.name
            QTreeWidgetItem(self.units, [name, ", ".join(figures)])
        self.body.addWidget(label(f"{counted(len(sheet.profiles), 'profile', commas=True)} for My Profiles"))
        self.body.addWidget(self.units, 3)
        self.notes = QPlainTextEdit("\n".join(map(capital, sheet.notes)), readOnly=True)
        self.notes.setStyleSheet(f"color: {theme().warning}")
        if sheet.notes:
            self.body.addWidget(label("Check these", "heading"))
            self.body.addWidget(self.notes, 1)
        if self._old:
            differ = counted(len(self._old), "profile has", "profiles have")
            self.body.addWidget(label(f"{differ} the name of one in the library, and other figures."))
            self.body.addWidget(self.clashes)
        self.resize(760, 520)

    def value(self) -> Profiles:
        way = self.clashes.currentData()
        new = [each for each in self._profiles if way != "skip" or each not in self._clashing]
        self._library.change(lambda own: merged(own, new, self._old if way == "replace" else ()))
        return new


def import_csv(parent: QWidget, library: ProfileLibrary, paths: Sequence[Path] = ()) -> Profiles:
    """It asks for the files if it is given none. Gives the profiles that were taken."""
    taken = list[WarpathUnit]()
    for path in paths or map(Path, QFileDialog.getOpenFileNames(parent, "Import Profiles", "", _CSV)[0]):
        try:
            with busy():
                sheet = read_csv(path)
        except ScenarioError as error:
            faults = error.faults if isinstance(error, BadRows) else [error.message]
            tell_of_list(parent, f"Nothing was imported from {path.name}.", list(map(capital, faults)))
        else:
            library.refresh()
            taken += ImportDialog.ask(parent, library, path, sheet) or []
    return taken


def export_csv(parent: QWidget, profiles: Profiles) -> None:
    """Where numbers have decimal commas, spreadsheets expect semicolons between cells."""
    kinds = list(_DELIMITERS)[:: -1 if QLocale.system().decimalPoint() == "," else 1]
    title = f"Export {counted(len(profiles), 'Profile', commas=True)}"
    name, kind = QFileDialog.getSaveFileName(parent, title, "warpath-profiles.csv", ";;".join(kinds))
    try:
        if name:
            write_csv(profiles, name, _DELIMITERS[kind or kinds[0]])
    except ScenarioError as error:
        tell(parent, "The profiles were not exported.", f"{error}.")
