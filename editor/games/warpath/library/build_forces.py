"""The two dialogs round the list of profiles: one builds both forces, and one only keeps the library."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QWidget

from .....scenarios.forces.groups import usual_formation
from .....scenarios.games.warpath.deployment import all_deployed
from .....scenarios.games.warpath.library.recruiting import ProfileRecruiter
from .....scenarios.games.warpath.scenario import WarpathScenario
from .....scenarios.games.warpath.unit import WarpathUnit
from .....scenarios.games.warpath.unplayed import near_misses
from .....scenarios.model.lengths import LengthUnit
from .....scenarios.model.unit import Unit
from ....forces.balance import BalanceDialog
from ....forces.builder import ForceBuilder
from ....forces.side_pane import SidePane
from ....widgets.controls import busy, configured
from ....widgets.fields import flag, read
from ....widgets.form import FormDialog
from ..dialogs import WarpathUnitDialog
from .browser import ProfileBrowser
from .store import ProfileLibrary
from .summary import type_in_words


class BuildForcesDialog(ForceBuilder[WarpathScenario]):
    LISTED = "profiles"

    def __init__(
        self,
        parent: QWidget,
        scenario: WarpathScenario,
        side: int,
        length_unit: LengthUnit,
        library: ProfileLibrary,
    ) -> None:
        super().__init__(parent, scenario, side)
        self._length_unit, self.browser = length_unit, ProfileBrowser(library, scenario, length_unit)
        has_zones = any(scenario.deployment_zones(each.name) for each in self.draft.scenario.sides)
        tip = (
            "Otherwise they wait, for you or their players to deploy"
            if has_zones
            else "There are no zones yet"
        )
        placed = [unit.is_placed for unit in scenario.units()]
        all_wait = bool(placed) and not any(placed)
        self.deploys = configured(
            flag(has_zones and not all_wait, "Put new units in their zones"), enabled=has_zones, toolTip=tip
        )
        self._lay_out(self.browser, self.deploys)
        self.browser.activated.connect(lambda: self._add_chosen(self._current))

    def value(self) -> WarpathScenario:
        with busy():
            return all_deployed(self.draft.scenario, self.draft.new if self.deploys.isChecked() else ())

    def _file_buttons(self, pane: SidePane) -> list[QPushButton]:
        return []

    def _notes(self, unit: Unit) -> tuple[list[str], list[str]]:
        assert isinstance(unit, WarpathUnit)
        if near_misses(unit, unit.weapons):
            return [], ["check its keywords"]
        return list(filter(None, (type_in_words(unit), unit.entrance))), []

    def _show_unit(self, name: str) -> None:
        self.browser.show_unit(self.draft.scenario.unit(name))

    def _edit_unit(self, name: str) -> None:
        scenario = self.draft.scenario
        if edited := WarpathUnitDialog.ask(self, scenario, scenario.unit(name), self._length_unit):
            self.draft.change(name, edited)
            self._show_unit(edited.name)

    def _enlist(self, pane: SidePane, profiles: Sequence[WarpathUnit], is_drawn: bool = False) -> None:
        names = self.draft.enlist(pane.side, profiles, usual_formation(WarpathUnit), is_drawn)
        self._use(pane)
        if names:
            pane.reveal(names[-1])

    def _add_chosen(self, pane: SidePane) -> None:
        self._attempt(partial(self._enlist, pane, self.browser.chosen()))
        if pane.isAncestorOf(self.focusWidget()):
            self.browser.setFocus()  # so that the next name can be typed

    def _fill(self, pane: SidePane) -> None:
        kept, recruiter = (
            self.draft.without(self.draft.drawn(pane.side)),
            ProfileRecruiter(self.browser.shown()),
        )
        self._enlist(
            pane, recruiter.fill(kept, pane.side, read(pane.count), pane.seed.value()), is_drawn=True
        )

    def _balance(self) -> None:
        sides, recruiter = (self.panes[0].side, self.panes[1].side), ProfileRecruiter(self.browser.shown())
        if proposal := BalanceDialog.ask(self, self.draft.scenario, sides, recruiter):
            self.draft.apply(proposal)


class ProfilesDialog(FormDialog[WarpathUnit]):
    """Gives a profile to put on the table, if the user wants one."""

    def __init__(
        self, parent: QWidget, scenario: WarpathScenario, length_unit: LengthUnit, library: ProfileLibrary
    ) -> None:
        super().__init__(parent, "My Profiles", "Place")
        self.browser = ProfileBrowser(library, scenario, length_unit)
        self.body.addWidget(self.browser, 1)
        self.browser.activated.connect(self.browser.edit)
        (buttons,) = self.findChildren(QDialogButtonBox)
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setText(
            "Close"
        )  # every change is saved already
        self.resize(QSize(1240, 640).boundedTo(self.screen().availableSize() * 0.94))

    def value(self) -> WarpathUnit:
        if not (chosen := self.browser.chosen()):
            raise ValueError("highlight a profile first")
        return chosen[0]
