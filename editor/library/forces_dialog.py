"""Builds both forces of a scenario from the library. A game derives its own dialog from this one."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, Generic, NamedTuple

from PySide6.QtWidgets import QWidget

from ...scenarios.designs.design import Design
from ...scenarios.designs.recruiting import DesignRecruiter, formation_for
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.scenario import U
from ..forces.balance import BalanceDialog
from ..forces.builder import ForceBuilder
from ..forces.side_pane import SidePane
from ..widgets.fields import read
from ..widgets.waiting import take_turn, wait_for
from ..workbench.document import S
from .browser import LibraryBrowser
from .catalogue import Catalogue

_STILL_READING = "the library is still being read; try again in a moment"


class Recruit(NamedTuple, Generic[U]):
    unit: U
    design: Design | None = None
    not_kept: Sequence[str] = ()  # what its file has, and it lacks


class ForcesDialog(ForceBuilder[S], Generic[S]):
    """Gives the scenario with its new forces, and the new units in their deployment zones."""

    CATALOGUE: ClassVar[Catalogue]

    def __init__(self, parent: QWidget, scenario: S, side: int) -> None:
        self._designs: dict[str, Design] = {}  # of the units that were added here, by their names
        self._not_kept: dict[str, Sequence[str]] = {}
        super().__init__(parent, scenario, side)
        self._to_fill: list[SidePane] = []  # once the library has been read
        take_turn(parent)
        self.browser = LibraryBrowser(self.CATALOGUE)
        self._lay_out(self.browser)
        self.browser.activated.connect(lambda: self._add_chosen(self._current))
        self.browser.progressed.connect(self._follow_library)
        self.finished.connect(self.browser.stop)
        self._complete()

    def _take_back(self) -> None:
        super()._take_back()
        self._complete()

    def _complete(self) -> None:
        """Gives the units what the library has since learnt of them."""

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
