"""Shows the ways to balance two forces, and gives the one that is chosen."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QListWidget, QWidget

from ...scenarios.forces.balance import Aim, Proposal, proposals
from ...scenarios.forces.plans import MOST_CHANGES
from ...scenarios.forces.recruiter import Recruiter
from ...scenarios.forces.totals import team_name, team_of, team_total
from ...scenarios.model.reason import capital
from ...scenarios.model.scenario import MAX_LIMIT, MAX_SIDES, AnyScenario
from ..widgets.background import BackgroundJob
from ..widgets.controls import configured, label, row, spin
from ..widgets.form import FormDialog
from ..widgets.theme import theme


def _ratio_of_limits(scenario: AnyScenario, sides: tuple[int, int]) -> tuple[int, int]:
    """1 to 1, unless every side has a limit."""
    limits = [[scenario.sides[number].limit or 0 for number in team_of(scenario, side)] for side in sides]
    if not all(map(all, limits)):
        return 1, 1
    first, second = map(sum, limits)
    return first // math.gcd(first, second), second // math.gcd(first, second)


class BalanceDialog(FormDialog[Proposal]):
    def __init__(
        self, parent: QWidget, scenario: AnyScenario, sides: tuple[int, int], recruiter: Recruiter
    ) -> None:
        super().__init__(parent, "Balance", "Apply")
        self._scenario, self._sides, self._recruiter = scenario, sides, recruiter
        self._found: list[Proposal] = []
        self._names = [team_name([scenario.sides[n] for n in team_of(scenario, side)]) for side in sides]
        self.ratio = [
            spin(1, MAX_LIMIT * MAX_SIDES, part, self._propose) for part in _ratio_of_limits(scenario, sides)
        ]
        self.margin = spin(0, 50, round(Aim().margin * 100), self._propose)
        self.margin.setSuffix("%")
        for field in self.ratio:
            field.setFixedWidth(80)
        (buttons,) = self.findChildren(QDialogButtonBox)
        self._apply = buttons.button(QDialogButtonBox.StandardButton.Ok)
        self.status = label(wrap=True)
        self.choices = configured(QListWidget(), wordWrap=True)
        self.choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        colours = theme()
        self.choices.setStyleSheet(
            "QListView { outline: none }"
            f"QListView::item {{ padding: 8px; border-bottom: 1px solid {colours.line} }}"
            f"QListView::item:selected {{ background: {colours.chosen}; color: {colours.text} }}"
        )
        self.choices.itemDoubleClicked.connect(self.accept)
        aim = row(
            label("Ratio"), self.ratio[0], label("to"), self.ratio[1], label("within"), self.margin, None
        )
        self.body.addLayout(aim)
        self.body.addWidget(self.status)
        self.body.addWidget(self.choices, 1)
        self.resize(620, 560)
        self.job = BackgroundJob(self)
        self.job.finished.connect(self._show)
        self.job.failed.connect(lambda why: self.status.setText(f"{capital(why).removesuffix('.')}."))
        self.finished.connect(self.job.close)
        self._propose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a new figure shows its proposals, and applies none unseen."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self.focusWidget() in (*self.ratio, self.margin):
            self.choices.setFocus()
        else:
            super().keyPressEvent(event)

    def _in_words(self, worths: tuple[int, ...]) -> str:
        first, second = (f"{name} {worth:,}" for name, worth in zip(self._names, worths, strict=True))
        return f"{first} against {second} {self._scenario.UNIT.WORTH}"

    def _propose(self, _: int = 0) -> None:
        aim = Aim((self.ratio[0].value(), self.ratio[1].value()), self.margin.value() / 100)
        self.choices.clear()
        self.error.hide()
        self._found = []
        self._apply.setEnabled(False)
        self.status.setText("Looking for ways…")
        self.job.start(lambda progress: proposals(self._scenario, self._sides, aim, self._recruiter))

    def _show(self, found: list[Proposal]) -> None:
        scenario = self._scenario
        now = self._in_words(
            tuple(team_total(scenario, team_of(scenario, side)).worth for side in self._sides)
        )
        if not found:
            advice = (
                f"Balance finds no way to that ratio within the limits by {MOST_CHANGES} changes or fewer. "
                "Widen the margin or the library's filter, change a limit, or add or remove a unit."
            )
        elif not found[0].changes:
            advice = "That is within the margin, so nothing needs to change."
        else:
            advice, self._found = "Choose one of these; the fewest and mildest changes come first.", found
        self.status.setText(f"It is now {now}. {advice}")
        for proposal in self._found:
            lines = [*map(str, proposal.changes), f"→ {self._in_words(proposal.worths)}"]
            self.choices.addItem("\n".join(" ".join(line.split()) for line in lines))
        self.choices.setCurrentRow(0)
        self._apply.setEnabled(bool(self._found))

    def value(self) -> Proposal:
        if not self._found:
            raise ValueError("there is nothing to apply")
        return self._found[max(0, self.choices.currentRow())]
