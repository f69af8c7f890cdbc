"""Builds both forces of a scenario from the library. A game derives its own dialog from this one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Generic, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QSplitter, QWidget

from ...scenarios.designs.design import Design
from ...scenarios.designs.recruiting import DesignRecruiter, formation_for
from ...scenarios.forces.strength import compare_forces
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.reason import capital
from ...scenarios.model.scenario import U, Unit
from ..forces.balance import BalanceDialog
from ..forces.draft import ForceDraft
from ..forces.side_pane import SidePane
from ..widgets.controls import action, column, holding, label, push_button, row
from ..widgets.fields import read
from ..widgets.form import FormDialog
from ..widgets.messages import Answer, choose
from ..widgets.theme import theme
from ..widgets.waiting import take_turn, wait_for
from ..widgets.worker_process import Cancelled
from ..workbench.document import S
from .browser import LibraryBrowser
from .catalogue import Catalogue

_STILL_READING = "the library is still being read; try again in a moment"


class Recruit(NamedTuple, Generic[U]):
    unit: U
    design: Design | None = None
    not_kept: Sequence[str] = ()  # what its file has, and it lacks


class ForcesDialog(FormDialog[S], Generic[S]):
    """Gives the scenario with its new forces, and the new units in their deployment zones."""

    CATALOGUE: ClassVar[Catalogue]

    def __init__(self, parent: QWidget, scenario: S, side: int) -> None:
        super().__init__(parent, "Build Forces")
        self.draft = ForceDraft(scenario.with_two_sides())
        self._designs: dict[str, Design] = {}  # of the units that were added here, by their names
        self._not_kept: dict[str, Sequence[str]] = {}
        self._to_fill: list[SidePane] = []  # once the library has been read
        self._refusal = ""  # why the last step that failed did

        side = max(0, min(side, len(self.draft.scenario.sides) - 1))
        other = (self.draft.scenario.opponents(side) or [0 if side else 1])[0]
        self.panes = [self._pane(number) for number in sorted((side, other))]
        self._use(self.panes[side > other])
        take_turn(parent)
        self.browser = LibraryBrowser(self.CATALOGUE)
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

    # What a game gives, beside `value`

    def _file_buttons(self, pane: SidePane) -> list[QPushButton]:
        """They add units from elsewhere than the list."""
        raise NotImplementedError

    def _notes(self, unit: Unit) -> tuple[list[str], list[str]]:
        """Plain facts, and warnings."""
        raise NotImplementedError

    def _show_unit(self, name: str) -> None:
        raise NotImplementedError

    def _edit_unit(self, name: str) -> None:
        raise NotImplementedError

    def _complete(self) -> None:
        """Gives the units what the library has since learnt of them."""

    # The dialog

    def _pane(self, side: int) -> SidePane:
        pane = SidePane(self.draft, side, self._notes)
        tip = "Add the highlighted designs. Enter in the library adds them to the framed side."
        pane.buttons.insertWidget(0, push_button("Add", partial(self._add_chosen, pane), tip))
        for button in self._file_buttons(pane):
            pane.buttons.addWidget(button)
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

    # Adding units

    def _recruit(self, design: Design) -> Recruit:
        return Recruit(
            self.CATALOGUE.recruiter.unit_of(design, self.draft.scenario.UNIT), design, design.not_kept
        )

    def _enlist(self, pane: SidePane, recruits: Sequence[Recruit], is_drawn: bool = False) -> list[str]:
        """Gives the names that they get."""
        kept = self.draft.without(self.draft.drawn(pane.side)) if is_drawn else self.draft.scenario
        designs = [each.design for each in recruits if each.design]
        formation = formation_for(kept.UNIT, kept.sides[pane.side].units, designs)
        names = self.draft.enlist(pane.side, [each.unit for each in recruits], formation, is_drawn)
        for name, (_, design, not_kept) in zip(names, recruits, strict=True):
            self._remember(name, design, not_kept)
        self.draft.changed.emit()  # for the notes
        self._use(pane)
        if names:
            pane.reveal(names[-1])
        return names

    def _remember(self, name: str, design: Design | None, not_kept: Sequence[str]) -> None:
        """In place of what was known of an earlier unit of that name."""
        self._designs.pop(name, None)
        self._not_kept[name] = not_kept
        if design:
            self._designs[name] = design

    def _add_chosen(self, pane: SidePane) -> None:
        self._attempt(lambda: self._enlist(pane, [self._recruit(each) for each in self.browser.chosen()]))
        if pane.isAncestorOf(self.focusWidget()):
            self.browser.setFocus()  # so that the next name can be typed

    # Fill and Balance

    def _recruiter(self) -> DesignRecruiter:
        """Half a library would give another force from the same seed."""
        if self.browser.is_reading:
            raise ScenarioError(_STILL_READING)
        return self.CATALOGUE.recruiter(self.browser.shown(), self.browser.library.called)

    def _fill(self, pane: SidePane) -> None:
        if self.browser.is_reading:
            self._to_fill.append(pane)
            self._say("Fill will draw as soon as the library has been read.")
            return
        kept = self.draft.without(self.draft.drawn(pane.side))
        draw = partial(self._recruiter().fill, kept, pane.side, read(pane.count), pane.seed.value())
        designs = wait_for(self, "Drawing units…", lambda progress: draw())
        self._enlist(pane, [self._recruit(each) for each in designs], is_drawn=True)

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
                    self._remember(unit.name, design, design.not_kept)
            self.draft.apply(proposal)
