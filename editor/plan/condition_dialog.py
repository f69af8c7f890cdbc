"""Builds a victory condition, and reads it back as a sentence."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from ...scenarios.model.plan import MAX_TURN, Condition, Goal, ZoneKind
from ...scenarios.model.reason import capital
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.value import validate
from ...scenarios.model.victory import candidates, sentence
from ..widgets.controls import label
from ..widgets.fields import choice, optional, read
from ..widgets.form import FormDialog


class ConditionDialog(FormDialog[Condition]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, condition: Condition) -> None:
        super().__init__(parent, "Victory Condition")
        self._scenario = scenario
        self.side = choice((side.name for side in scenario.sides), condition.side)
        exits = (zone.name for zone in scenario.zones if zone.kind is ZoneKind.EXIT)
        self.goal, self.zone = choice(Goal, condition.goal), choice(exits, condition.zone)
        self.zone.setPlaceholderText("There is no exit zone yet")
        self.names = QListWidget()
        self.count = optional(1, 9999, condition.count, "all")
        self.turn = optional(1, MAX_TURN, condition.turn, "the last")
        self.sentence = label(wrap=True)
        self.sentence.setStyleSheet("font-weight: bold")
        self.sentence.setMinimumHeight(3 * self.fontMetrics().height())
        self.add_rows({"Side": self.side, "Goal": self.goal, "Which": self.names})
        self.form.addRow("", label("With none ticked, any of them counts.", "faint"))
        self.add_rows({"How many": self.count, "Exit zone": self.zone, "Turn": self.turn})
        self.body.addWidget(self.sentence)
        self._list({*condition.units, *condition.objectives})
        for box in (self.side, self.goal):
            box.currentTextChanged.connect(lambda: self._list(set(self._ticked())))
        figures = self.count.valueChanged, self.turn.valueChanged
        for signal in (self.names.itemChanged, self.zone.currentTextChanged, *figures):
            signal.connect(self._read_back)
        self.resize(460, 460)

    def _ticked(self) -> list[str]:
        items = (self.names.item(row) for row in range(self.names.count()))
        return [item.text() for item in items if item.checkState() == Qt.CheckState.Checked]

    def _list(self, ticked: set[str]) -> None:
        goal = Goal(self.goal.currentText())
        self.names.clear()
        for name in candidates(self._scenario, self.side.currentText(), goal):
            item = QListWidgetItem(name)
            item.setCheckState(Qt.CheckState.Checked if name in ticked else Qt.CheckState.Unchecked)
            self.names.addItem(item)
        self.form.setRowVisible(self.zone, goal is Goal.EXIT)
        self._read_back()

    def _read_back(self) -> None:
        try:
            self.sentence.setText(f"{sentence(self._scenario, self.value())}.")
        except ValueError as error:
            self.sentence.setText(capital(str(error)))

    def accept(self) -> None:
        super().accept()
        self.error.hide()  # the sentence already says what is wrong

    def value(self) -> Condition:
        goal = Goal(self.goal.currentText())
        if goal is Goal.EXIT and not self.zone.count():
            raise ValueError("first add a zone, and set its kind to exit")
        data = {"side": read(self.side), "goal": goal, "count": read(self.count), "turn": read(self.turn)}
        data["objectives" if goal is Goal.HOLD else "units"] = self._ticked()
        return validate(Condition, data | {"zone": read(self.zone) if goal is Goal.EXIT else None})
