"""Builds both forces of a scenario in points: from the library, from files of cards, and from typed cards."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton, QWidget

from ....scenarios.games.alpha_strike.deployment import all_deployed
from ....scenarios.games.alpha_strike.recruiting import CardRecruiter, unit_class
from ....scenarios.games.alpha_strike.unit import AlphaStrikeUnit
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.unit import Unit
from ...forces.side_pane import SidePane
from ...library.browser import LibraryBrowser
from ...library.forces_dialog import ForcesDialog, Recruit
from ...widgets.controls import push_button
from ...widgets.form import FormDialog
from ...widgets.messages import tell_of_list
from .card_import import ask_files, read_units
from .card_summary import CardSummary
from .catalogue import CATALOGUE
from .unit_dialog import UnitDialog, blank_unit


class BuildForcesDialog(ForcesDialog[AnyScenario]):
    CATALOGUE = CATALOGUE

    def __init__(self, parent: QWidget, scenario: AnyScenario, side: int, length_unit: LengthUnit) -> None:
        self._length_unit = length_unit
        super().__init__(parent, scenario, side)

    def _file_buttons(self, pane: SidePane) -> list[QPushButton]:
        tip = "From MekBay's CSV, the JSON of Jeff's BattleTech Tools, or unit files"
        return [
            push_button("Type a Card…", partial(self._type_card, pane)),
            push_button("Import Cards…", partial(self._import, pane), tip),
        ]

    def value(self) -> AnyScenario:
        return all_deployed(self.draft.scenario, self.draft.new)

    def _notes(self, unit: Unit) -> tuple[list[str], list[str]]:
        assert isinstance(unit, AlphaStrikeUnit)
        facts = [
            f"{unit.card.move}, {unit.card.damage}",
            unit.pilot,
            "damaged" if unit.is_damaged else "",
            "hidden" if unit.hidden else "",
            f"arrives on {unit.arrival}" if unit.arrives > 1 else "",
        ]
        return list(filter(None, facts)), []

    def _show_unit(self, name: str) -> None:
        scenario, summary = self.draft.scenario, self.browser.summary
        assert isinstance(summary, CardSummary)
        summary.show_unit(
            scenario.unit(name), scenario.rules, scenario.colour_of(name), self._designs.get(name)
        )

    def _edit_unit(self, name: str) -> None:
        scenario = self.draft.scenario
        if edited := UnitDialog.ask(self, scenario, scenario.unit(name), self._length_unit):
            self.draft.change(name, edited)

    def _type_card(self, pane: SidePane) -> None:
        scenario = self.draft.scenario
        if typed := UnitDialog.ask(self, scenario, blank_unit(scenario), self._length_unit):
            self._attempt(partial(self._enlist, pane, [Recruit(typed)]))

    def _import(self, pane: SidePane) -> None:
        units, faults = read_units(ask_files(self), unit_class(self.draft.scenario))
        self._attempt(partial(self._enlist, pane, [Recruit(unit) for unit in units]))
        if faults:
            tell_of_list(self, "Some cards could not be read." if units else "No card could be read.", faults)


class DesignDialog(FormDialog[list[AlphaStrikeUnit]]):
    """Gives a unit of each design that is chosen in the library."""

    def __init__(self, parent: QWidget, kind: type[AlphaStrikeUnit]) -> None:
        super().__init__(parent, "Library", "Choose")
        self._kind, self.browser = kind, LibraryBrowser(CATALOGUE)
        self.body.addWidget(self.browser, 1)
        self.browser.activated.connect(self.accept)
        self.finished.connect(self.browser.stop)
        self.resize(QSize(1180, 680).boundedTo(self.screen().availableSize() * 0.94))

    def value(self) -> list[AlphaStrikeUnit]:
        if not (designs := self.browser.chosen()):
            raise ValueError("highlight a design first")
        return [CardRecruiter.unit_of(design, self._kind) for design in designs]
