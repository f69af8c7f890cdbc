"""Builds both forces of a scenario: from the library, from unit files and from MegaMek's lists."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QSplitter, QWidget

from ....scenarios.designs.description import unknown_weapons
from ....scenarios.designs.design import Design
from ....scenarios.designs.files import read_design
from ....scenarios.designs.library import Library, find_design
from ....scenarios.forces.strength import compare_forces
from ....scenarios.formats.megamek.damage import filled
from ....scenarios.formats.megamek.mul import ForceUnit, is_force, read_force
from ....scenarios.formats.megamek.report import is_stock
from ....scenarios.games.battletech.deployment import all_deployed
from ....scenarios.games.battletech.recruiting import LibraryRecruiter, formation_for
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.errors import Notice, ScenarioError
from ....scenarios.model.reason import capital, counted
from ....scenarios.model.scenario import Unit
from ...forces.balance import BalanceDialog
from ...forces.draft import ForceDraft
from ...forces.side_pane import SidePane
from ...widgets.controls import action, column, holding, label, push_button, row
from ...widgets.fields import read
from ...widgets.form import FormDialog
from ...widgets.messages import Answer, bullets, choose, tell
from ...widgets.theme import theme
from ...widgets.waiting import wait_for
from ...widgets.worker_process import Cancelled
from .library_browser import LibraryBrowser
from .unit_dialog import BattleTechUnitDialog

_SET_HERE = ("name", "lance", "pilot", "gunnery", "piloting", "arrives", "hidden")
_STILL_READING = "the library is still being read; try again in a moment"


class BuildForcesDialog(FormDialog[BattleTechScenario]):
    """Gives the scenario with its new forces, and the new units in their deployment zones."""

    def __init__(self, parent: QWidget, scenario: BattleTechScenario, side: int) -> None:
        super().__init__(parent, "Build Forces")
        self.draft = ForceDraft(scenario.with_two_sides())
        self._from_files = Library()
        self._designs: dict[str, Design] = {}  # of the units that were added here, by their names
        self._not_kept: dict[str, list[str]] = {}
        self._awaited: dict[str, ForceUnit] = {}  # a list's units, whose designs the library may yet give
        self._completed: dict[str, str] = {}  # what the library has given to units that were here before
        self._to_fill: list[SidePane] = []  # once the library has been read
        self._refusal = ""  # why the last step that failed did

        self.browser = LibraryBrowser()
        side = max(0, min(side, len(self.draft.scenario.sides) - 1))
        other = (self.draft.scenario.opponents(side) or [0 if side else 1])[0]
        self.panes = [self._pane(number) for number in sorted((side, other))]
        self._use(self.panes[side > other])
        self.verdict = label(wrap=True)
        self._undo = push_button("&Undo", self._take_back)
        self.addAction(action(self, "Undo", self._take_back, "Ctrl+Z"))
        self._lay_out()

        self.browser.activated.connect(lambda: self._add_chosen(self._current))
        self.browser.progressed.connect(self._follow_library)
        self.draft.changed.connect(self._show)
        self.finished.connect(self.browser.stop)
        self._complete()
        self._show()

    def _pane(self, side: int) -> SidePane:
        pane = SidePane(self.draft, side, self._notes)
        tip = "Add the highlighted designs. Enter in the library adds them to the framed side."
        pane.buttons.insertWidget(0, push_button("Add", partial(self._add_chosen, pane), tip))
        for text, title, kinds in (
            ("Add Unit Files…", "Add Unit Files", "Units (*.mtf *.blk)"),
            ("Add a Force…", "Add a Force", "Unit lists (*.mul)"),
        ):
            pane.buttons.addWidget(push_button(text, partial(self._add_files, pane, title, kinds)))
        pane.used.connect(partial(self._use, pane))
        pane.unit_chosen.connect(self._show_unit)
        pane.unit_opened.connect(self._edit_unit)
        pane.fill_asked.connect(lambda: self._attempt(partial(self._fill, pane)))
        return pane

    def _lay_out(self) -> None:
        tip = "Propose changes of skill or of unit that bring the two sides to a ratio"
        balance = push_button("&Balance…", lambda: self._attempt(self._balance), tip)
        fill = push_button("&Fill Both", self._fill_both, "Draw designs for both sides, up to their limits")
        foot = row(self.verdict, self._undo, fill, balance)
        foot.setStretch(0, 1)
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=10)
        halves.addWidget(self.browser)
        halves.addWidget(holding(column(row(*self.panes, spacing=10), foot)))
        halves.setSizes([1000, 1150])
        self.body.addWidget(halves, 1)
        self.resize(QSize(1360, 900).boundedTo(self.screen().availableSize() * 0.94))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.browser.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A stray Escape must not throw two forces away."""
        if event.key() == Qt.Key.Key_Escape and self.draft.can_undo:
            answer = choose(self, "Keep the changes to the forces?", "", "Keep", "Discard")
            if answer:
                self.accept() if answer is Answer.SAFE else self.reject()
        else:
            super().keyPressEvent(event)

    def value(self) -> BattleTechScenario:
        if self.browser.is_reading and self._awaited.keys() & self.draft.new:
            raise ValueError(
                "the folder is still being read, and may hold the list's designs; try again soon"
            )
        return all_deployed(self.draft.scenario, self.draft.new)

    def _use(self, pane: SidePane) -> None:
        self._current = pane
        for each in self.panes:
            each.mark(each is pane)

    def _attempt(self, step: Callable[[], object]) -> None:
        try:
            step()
        except Cancelled:
            pass
        except ScenarioError as error:
            self._refusal = f"{capital(str(error))}."
            self._say(self._refusal, theme().bad)

    def _say(self, text: str, colour: str = "") -> None:
        """In a line that is always there, so that nothing moves under the pointer."""
        self.verdict.setText(text)
        self.verdict.setStyleSheet(f"font-weight: bold; color: {colour or theme().text}")

    def _take_back(self) -> None:
        self.draft.undo()
        self._complete()

    def _show(self) -> None:
        strength = compare_forces(self.draft.scenario)
        has_both = strength and sum(total.count > 0 for total in strength.totals.values()) > 1
        hint = "Add designs from the list, or type a limit and click Fill."
        self._say(strength.verdict if strength and has_both else hint)
        self._undo.setEnabled(self.draft.can_undo)
        self.error.hide()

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
        self.browser.summary.show_unit(unit, design, self._not_kept.get(name, ()), other_type)

    def _edit_unit(self, name: str) -> None:
        if edited := BattleTechUnitDialog.ask(self, self.draft.scenario, self.draft.scenario.unit(name)):
            self._awaited.pop(name, None)
            self.draft.change(name, edited)

    def _design(self, name: str) -> Design | None:
        return find_design(name, self._from_files, self.browser.library)

    # Adding units

    def _enlist(self, pane: SidePane, wanted: Sequence[Design | ForceUnit], is_drawn: bool = False) -> None:
        recruits = [self._recruit(each) for each in wanted]
        kept = self.draft.without(self.draft.drawn(pane.side)) if is_drawn else self.draft.scenario
        formation = formation_for(
            kept.sides[pane.side].units, [design for _, design, _ in recruits if design]
        )
        names = self.draft.enlist(pane.side, [unit for unit, _, _ in recruits], formation, is_drawn)
        for name, source, (unit, design, not_kept) in zip(names, wanted, recruits, strict=True):
            self._remember(name, design, not_kept)
            if (
                isinstance(source, ForceUnit)
                and not source.design
                and (unit.placeholder or self.browser.is_reading)
            ):
                self._awaited[name] = source
        self.draft.changed.emit()  # for the notes
        self._use(pane)
        if names:
            pane.reveal(names[-1])

    def _recruit(self, source: Design | ForceUnit) -> tuple[BattleTechUnit, Design | None, list[str]]:
        if isinstance(source, Design):
            return BattleTechUnit.of(source.machine), source, list(source.not_kept)
        design = source.design or self._design(source.placeholder.design)
        unit, not_kept = source.imported(design)
        return unit, design, not_kept

    def _remember(self, name: str, design: Design | None, not_kept: list[str]) -> None:
        """In place of what was known of an earlier unit of that name."""
        for known in (self._designs, self._awaited, self._completed):
            known.pop(name, None)
        self._not_kept[name] = not_kept
        if design:
            self._designs[name] = design

    def _add_chosen(self, pane: SidePane) -> None:
        self._attempt(partial(self._enlist, pane, self.browser.chosen()))
        if pane.isAncestorOf(self.focusWidget()):
            self.browser.setFocus()  # so that the next name can be typed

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
        self._attempt(partial(self._enlist, pane, wanted))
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
            whole, design, not_kept = self._recruit(source)
            self._remember(unit.name, design, not_kept)
            return whole.replace(**{key: getattr(unit, key) for key in _SET_HERE})
        if unit.placeholder:
            self._completed[unit.name] = "figures filled in"
            return filled(unit, design).replace(name=unit.name)
        if design.machine.bv is not None and is_stock(unit) and is_stock(BattleTechUnit.of(design.machine)):
            self._completed[unit.name] = "BV from your file"
            return unit.replace(bv=design.machine.bv)
        return None

    # Fill and Balance

    def _recruiter(self) -> LibraryRecruiter:
        """Half a library would give another force from the same seed."""
        if self.browser.is_reading:
            raise ScenarioError(_STILL_READING)
        return LibraryRecruiter(self.browser.shown(), self.browser.library.called)

    def _fill(self, pane: SidePane) -> None:
        if self.browser.is_reading:
            self._to_fill.append(pane)
            self._say("Fill will draw as soon as the library has been read.")
            return
        kept = self.draft.without(self.draft.drawn(pane.side))
        draw = partial(self._recruiter().fill, kept, pane.side, read(pane.count), pane.seed.value())
        designs = wait_for(self, "Drawing units…", lambda progress: draw())
        self._enlist(pane, designs, is_drawn=True)

    def _fill_both(self) -> None:
        """A side that cannot be filled does not stop the other, and its reason stays on show."""
        self._refusal = ""
        for pane in self.panes:
            pane.fill.click()
        if self._refusal:
            self._say(self._refusal, theme().bad)

    def _follow_library(self) -> None:
        self._complete()
        while self._to_fill and not self.browser.is_reading:
            self._attempt(partial(self._fill, self._to_fill.pop(0)))

    def _balance(self) -> None:
        sides = self.panes[0].side, self.panes[1].side
        if proposal := BalanceDialog.ask(self, self.draft.scenario, sides, self._recruiter()):
            for _, unit, offer in proposal.changes:
                if offer and (design := self.browser.library.called(offer.name)):
                    self._remember(unit.name, design, list(design.not_kept))
            self.draft.apply(proposal)
