"""Builds both forces of a scenario: from the library, from unit files and from MegaMek's lists."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFileDialog, QPushButton, QWidget

from ....scenarios.designs.description import unknown_weapons
from ....scenarios.designs.design import Design
from ....scenarios.designs.files import read_design
from ....scenarios.designs.library import Library, find_design, roster_designs
from ....scenarios.formats.megamek.damage import filled
from ....scenarios.formats.megamek.mul import ForceUnit, is_force, read_force
from ....scenarios.formats.megamek.report import is_stock
from ....scenarios.games.battletech.deployment import all_deployed
from ....scenarios.games.battletech.recruiting import LibraryRecruiter
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.errors import Notice, ScenarioError
from ....scenarios.model.reason import counted
from ....scenarios.model.unit import Unit
from ...forces.side_pane import SidePane
from ...library import columns
from ...library.catalogue import Catalogue
from ...library.forces_dialog import ForcesDialog, Recruit
from ...widgets.controls import push_button
from ...widgets.messages import bullets, tell
from .unit_dialog import BattleTechUnitDialog
from .unit_summary import UnitSummary

_SET_HERE = ("name", "lance", "pilot", "gunnery", "piloting", "arrives", "hidden")
CATALOGUE = Catalogue(
    recruiter=LibraryRecruiter,
    columns=(
        columns.NAME,
        columns.TONS,
        columns.worth(LibraryRecruiter.MEASURE),
        columns.Column("Move", 9, lambda row: row.movement, lambda row: (row.walk, row.jump)),
        columns.TYPE,
        columns.YEAR,
        columns.TECH,
        columns.RULES,
    ),
    spans={
        "year": ("Year", 4),
        "tons": ("Tons", 3),
        "bv": ("BV", 4),
        "walk": ("Walk", 2),
        "jump": ("Jump", 2),
    },
    summary=UnitSummary,
    built_in=roster_designs,
    about_built_in="These are the built-in designs, which have no Battle Value, year, tech base or rules level.",
)


class BuildForcesDialog(ForcesDialog[BattleTechScenario]):
    CATALOGUE = CATALOGUE

    def __init__(self, parent: QWidget, scenario: BattleTechScenario, side: int) -> None:
        self._from_files = Library()
        self._awaited: dict[str, ForceUnit] = {}  # a list's units, whose designs the library may yet give
        self._completed: dict[str, str] = {}  # what the library has given to units that were here before
        super().__init__(parent, scenario, side)

    def _file_buttons(self, pane: SidePane) -> list[QPushButton]:
        return [
            push_button(f"{title}…", partial(self._add_files, pane, title, kinds))
            for title, kinds in (
                ("Add Unit Files", "Units (*.mtf *.blk)"),
                ("Add a Force", "Unit lists (*.mul)"),
            )
        ]

    def value(self) -> BattleTechScenario:
        if self.browser.is_reading and self._awaited.keys() & self.draft.new:
            raise ValueError(
                "the folder is still being read, and may hold the list's designs; try again soon"
            )
        return all_deployed(self.draft.scenario, self.draft.new)

    def _notes(self, unit: Unit) -> tuple[list[str], list[str]]:
        assert isinstance(unit, BattleTechUnit)
        facts = [self._completed.get(unit.name, ""), unit.pilot, "damaged" if unit.is_damaged else ""]
        if unit.type.is_infantry and not unit.placeholder:
            facts.append(counted(unit.troopers, "trooper"))
        facts += [
            "hidden" if unit.hidden else "",
            f"arrives on {unit.arrival}" if unit.arrives > 1 else "",
        ]
        warnings = (
            ["placeholder"] if unit.placeholder else [f"unknown: {name}" for name in unknown_weapons(unit)]
        )
        if not_kept := self._not_kept.get(unit.name):
            warnings.append(f"not kept: {', '.join(not_kept)}")
        return list(filter(None, facts)), warnings

    def _show_unit(self, name: str) -> None:
        unit = self.draft.scenario.unit(name)
        design = self._designs.get(name) or self._design(unit.design)
        other_type = self.browser.library.other_type(unit.design)
        assert isinstance(self.browser.summary, UnitSummary)
        self.browser.summary.show_unit(unit, design, self._not_kept.get(name, ()), other_type)

    def _edit_unit(self, name: str) -> None:
        if edited := BattleTechUnitDialog.ask(self, self.draft.scenario, self.draft.scenario.unit(name)):
            self._awaited.pop(name, None)
            self.draft.change(name, edited)

    def _design(self, name: str) -> Design | None:
        return find_design(name, self._from_files, self.browser.library)

    # Adding units

    def _enlist_all(self, pane: SidePane, wanted: Sequence[Design | ForceUnit]) -> None:
        recruits = [
            self._recruit(each) if isinstance(each, Design) else self._listed(each) for each in wanted
        ]
        for name, source in zip(self._enlist(pane, recruits), wanted, strict=True):
            is_awaited = self.draft.scenario.unit(name).placeholder or self.browser.is_reading
            if isinstance(source, ForceUnit) and not source.design and is_awaited:
                self._awaited[name] = source

    def _listed(self, source: ForceUnit) -> Recruit[BattleTechUnit]:
        design = source.design or self._design(source.placeholder.design)
        unit, not_kept = source.imported(design)
        return Recruit(unit, design, not_kept)

    def _remember(self, name: str, design: Design | None, not_kept: Sequence[str]) -> None:
        self._awaited.pop(name, None)
        self._completed.pop(name, None)
        super()._remember(name, design, not_kept)

    def _add_files(self, pane: SidePane, title: str, kinds: str) -> None:
        wanted: list[Design | ForceUnit] = []
        faults: list[ScenarioError] = []
        notices: list[Notice] = []
        names, _ = QFileDialog.getOpenFileNames(self, title, self.browser.folder, f"{kinds};;All files (*)")
        for name in names:
            try:
                if is_force(name):
                    force = read_force(name)
                    wanted += force.units
                    notices += force.notices
                else:
                    self._from_files.add(design := read_design(name))
                    # The file of a missing design fills its placeholders, and adds no unit beside them.
                    if not any(self._design(each) is design for each in self._missing(wanted)):
                        wanted.append(design)
            except ScenarioError as error:
                faults.append(error)
        self._complete()
        self._attempt(partial(self._enlist_all, pane, wanted))
        if faults:
            count = counted(len(faults), "file", commas=True)
            tell(self, f"{count} could not be read.", bullets(map(str, faults)))
        if notices:
            tell(self, "Part of the list was left out.", bullets(map(str, notices)))

    def _missing(self, wanted: list[Design | ForceUnit]) -> list[str]:
        """The designs that placeholders wait for, and that the library lacks."""
        names = [unit.design for unit in self.draft.scenario.units() if unit.placeholder]
        names += [
            each.placeholder.design for each in wanted if isinstance(each, ForceUnit) and not each.design
        ]
        return [name for name in names if not self.browser.library.design(name)]

    def _complete(self) -> None:
        """Gives placeholders their figures, and the roster's designs their values, from the user's own files."""
        scenario = self.draft.scenario
        for unit in self.draft.scenario.units():
            if better := self._completed_unit(unit):
                scenario = scenario.with_unit(unit.name, better)
        if scenario is not self.draft.scenario:
            self.draft.amend(scenario)

    def _completed_unit(self, unit: BattleTechUnit) -> BattleTechUnit | None:
        if not (unit.placeholder or unit.name in self._awaited or (unit.design and unit.bv is None)):
            return None
        # Until the library has been read, only a file that was added is sure to be the design that is meant.
        design = self._from_files.find(unit.design) if self.browser.is_reading else self._design(unit.design)
        if design is None:
            return None
        if source := self._awaited.get(unit.name):
            whole, design, not_kept = self._listed(source)
            self._remember(unit.name, design, not_kept)
            return whole.replace(**{key: getattr(unit, key) for key in _SET_HERE})
        if unit.placeholder:
            self._completed[unit.name] = "figures filled in"
            return filled(unit, design).replace(name=unit.name)
        if design.machine.bv is not None and is_stock(unit) and is_stock(BattleTechUnit.of(design.machine)):
            self._completed[unit.name] = "BV from your file"
            return unit.replace(bv=design.machine.bv)
        return None
