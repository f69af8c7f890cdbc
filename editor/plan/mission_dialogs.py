"""Forms for a victory condition, a scoring rule, an event and a result. Each reads its item back as a sentence."""

from collections.abc import Collection, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QListWidgetItem, QSpinBox, QWidget

from ...scenarios.model.mission import (
    HALF,
    MAX_COUNT,
    MAX_PER_WORTH,
    MAX_WITHIN,
    Condition,
    Event,
    Goal,
    Result,
    Scoring,
    Task,
    When,
)
from ...scenarios.model.plan import MAX_TURN
from ...scenarios.model.reason import capital
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.sentences import achievement, sentence
from ...scenarios.model.value import Data, validate
from ...scenarios.model.victory import candidates
from ..widgets.controls import column, configured, holding, label, push_button, row, spin
from ..widgets.fields import choice, flag, optional, read, titled_choice
from ..widgets.form import FormDialog

C = TypeVar("C", bound=Condition)
_ROLE = Qt.ItemDataRole.UserRole
_GOALS = {
    Goal.DESTROY: "Destroy enemy units",
    Goal.SURVIVE: "Keep its units alive",
    Goal.EXIT: "Get its units off the map",
    Goal.HOLD: "Hold objectives",
    Goal.CONTROL: "Control a zone",
    Goal.OCCUPY: "Have units in a zone",
    Goal.SCAN: "Scan objectives",
    Goal.CARRY: "Carry objectives off the map",
    Goal.DEMOLISH: "Destroy buildings",
    Goal.PROTECT: "Protect buildings",
    Goal.ALL: "All of these goals",
    Goal.ANY: "Any of these goals",
}


class TickList(QListWidget):
    def show_names(self, titles: Iterable[tuple[str, str]], ticked: Collection[str]) -> None:
        """Each name comes with the text to show for it."""
        self.clear()
        for name, title in titles:
            item = QListWidgetItem(title)
            item.setData(_ROLE, name)
            item.setCheckState(Qt.CheckState.Checked if name in ticked else Qt.CheckState.Unchecked)
            self.addItem(item)

    def ticked(self) -> list[str]:
        items = (self.item(number) for number in range(self.count()))
        return [item.data(_ROLE) for item in items if item.checkState() == Qt.CheckState.Checked]


class TaskDialog(FormDialog[C], Generic[C]):
    """The fields of a side's task. A subclass adds those of what comes of it."""

    def __init__(self, parent: QWidget, title: str, scenario: AnyScenario, given: C) -> None:
        super().__init__(parent, title)
        self._scenario, self._kind, self._parts = scenario, type(given), list(given.of)
        self._single: Task | None = None  # what it last was, to be the first of joined goals
        self.side = choice((side.name for side in scenario.sides), given.side)
        self.goal = titled_choice({str(goal): text for goal, text in _GOALS.items()}, given.goal)
        self.names, self.advice, self.zone = TickList(), label(style="faint", wrap=True), QComboBox()
        self.parts = configured(QListWidget(), wordWrap=True)
        self._edit, self._remove = (
            push_button("&Edit…", self._edit_part),
            push_button("&Remove", self._remove_part),
        )
        buttons = row(push_button("&Add Goal…", self._add_part), self._edit, self._remove, None)
        self._joined = holding(column(self.parts, buttons))
        self.count = optional(1, MAX_COUNT, None if given.count == HALF else given.count, "all")
        self.half = flag(given.count == HALF, "Half")
        self._counting = holding(row(self.count, self.half))
        self.turn = optional(1, MAX_TURN, given.turn, "the last")
        self.sentence = label(wrap=True)
        self.sentence.setStyleSheet("font-weight: bold")
        self.sentence.setMinimumHeight(3 * self.fontMetrics().height())
        self.add_rows({"Side": self.side, "Goal": self.goal, "Which": self.names, "": self.advice})
        self.add_rows(
            {"Goals": self._joined, "How many": self._counting, "Zone": self.zone, "Turn": self.turn}
        )
        self.body.addWidget(self.sentence)
        self._list({*given.units, *given.objectives}, given.zone)
        self.resize(500, 480)

    def _watch(self) -> None:
        """Once every field is there."""
        for box in (self.side, self.goal):
            box.currentIndexChanged.connect(lambda: self._list(self.names.ticked(), self.zone.currentText()))
        self.parts.itemDoubleClicked.connect(self._edit_part)
        self.parts.currentRowChanged.connect(self._read_back)
        self.half.toggled.connect(self._read_back)
        for box in self.findChildren(QComboBox):
            box.currentIndexChanged.connect(self._read_back)
        for figure in self.findChildren(QSpinBox):
            figure.valueChanged.connect(self._read_back)
        for ticks in self.findChildren(TickList):
            ticks.itemChanged.connect(self._read_back)
        self._read_back()

    @property
    def _goal(self) -> Goal:
        return Goal(self.goal.currentData())

    def _list(self, ticked: Collection[str], zone: str) -> None:
        scenario, side, goal = self._scenario, self.side.currentText(), self._goal
        if goal.joins and not self._parts and self._single:
            self._parts = [self._single]
            self.count.setValue(0)
            self.half.setChecked(False)
            self.turn.setValue(0)
        titles = {each.letter: each.title for each in scenario.objectives if goal.counts_objectives}
        has_names = goal.counts_units or goal.counts_objectives
        names = candidates(scenario, side, goal) if has_names else []
        self.names.show_names(((name, titles.get(name, name)) for name in names), ticked)
        self.advice.setText("With none ticked, any of them counts." if names else _first_step(goal))
        self.zone.clear()
        self.zone.setPlaceholderText("It has no exit zone yet" if goal.needs_exit else "There is no zone yet")
        zones = scenario.exit_zones(side) if goal.needs_exit else scenario.zones
        self.zone.addItems([each.name for each in zones])
        self.zone.setCurrentIndex(max(0, self.zone.findText(zone)))
        self.count.setSpecialValueText("one" if goal is Goal.ANY else "all")
        shown = {self.names: has_names, self.advice: has_names, self._joined: goal.joins}
        shown |= {self._counting: goal.takes_count, self.zone: goal.needs_zone}
        for field, is_shown in shown.items():
            self.form.setRowVisible(field, is_shown)
        self._list_parts()

    def _part(self, task: Task) -> Condition:
        return Condition.of_side(self.side.currentText(), task)

    def _list_parts(self) -> None:
        self.parts.clear()
        self.parts.addItems([capital(achievement(self._part(each))) for each in self._parts])
        self.parts.setCurrentRow(len(self._parts) - 1)

    def _add_part(self) -> None:
        if part := PartDialog.ask(self, self._scenario, self._part(Task(goal=Goal.DESTROY))):
            self._parts.append(part.task)
            self._list_parts()

    def _edit_part(self) -> None:
        number = self.parts.currentRow()
        if part := PartDialog.ask(self, self._scenario, self._part(self._parts[number])):
            self._parts[number] = part.task
            self._list_parts()

    def _remove_part(self) -> None:
        del self._parts[self.parts.currentRow()]
        self._list_parts()

    def _read_back(self) -> None:
        self.count.setEnabled(not self.half.isChecked())
        for button in (self._edit, self._remove):
            button.setEnabled(0 <= self.parts.currentRow() < len(self._parts))
        try:
            if not self._goal.joins:
                self._single = validate(Task, self._task())
            self.sentence.setText(f"{self._words(self.value())}.")
        except ValueError as error:
            self.sentence.setText(capital(str(error)))

    def _words(self, condition: C) -> str:
        return sentence(self._scenario, condition)

    def accept(self) -> None:
        super().accept()
        self.error.hide()  # the sentence already says what is wrong

    def _task(self) -> Data:
        goal = self._goal
        if goal.needs_exit and not self.zone.count():
            raise ValueError("first add a zone for this side, and set its kind to exit")
        if goal.is_in_a_zone and not self.zone.count():
            raise ValueError("first add a zone, and set its kind to scoring")
        if goal.joins and not self._parts:
            raise ValueError("add the goals that are to be joined")
        data: Data = {
            "goal": goal,
            "turn": read(self.turn),
            "zone": read(self.zone) if goal.needs_zone else None,
        }
        if goal.takes_count:
            data["count"] = HALF if self.half.isChecked() else read(self.count)
        if goal.joins:
            return data | {"of": self._parts}
        return data | {"units" if goal.counts_units else "objectives": self.names.ticked()}

    def _own_keys(self) -> Data:
        return {}

    def value(self) -> C:
        return validate(self._kind, {"side": read(self.side), **self._task(), **self._own_keys()})


def _first_step(goal: Goal) -> str:
    if goal.concerns_buildings:
        return "No objective stands on a building that can be destroyed."
    return "There are no objectives yet." if goal.counts_objectives else "There are no such units yet."


class ConditionDialog(TaskDialog[Condition]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, condition: Condition) -> None:
        super().__init__(parent, "Victory Condition", scenario, condition)
        self._watch()


class PartDialog(TaskDialog[Condition]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, part: Condition) -> None:
        super().__init__(parent, "Goal", scenario, part)
        self.form.setRowVisible(self.side, False)
        self.turn.setSpecialValueText("as the others")
        self._watch()

    def _words(self, condition: Condition) -> str:
        return f"{condition.side} {achievement(condition)}"


class ScoringDialog(TaskDialog[Scoring]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, scoring: Scoring) -> None:
        super().__init__(parent, "Scoring", scenario, scoring)
        self.points = spin(1, 9999, scoring.points)
        ways = {"once": "for the whole goal", "each": "for each one", "worth": "by the units' value"}
        self.each = titled_choice(ways, "worth" if scoring.per_worth else "each" if scoring.each else "once")
        self.per_worth = spin(1, MAX_PER_WORTH, scoring.per_worth or 1)
        self.per_worth.setSuffix(f" {scenario.UNIT.WORTH or 'points'} of value")
        self.when = titled_choice(
            {When.END: "At the end of the game", When.EACH_TURN: "Each turn"}, scoring.when
        )
        self.add_rows(
            {"Points": row(self.points, self.each), "For every full": self.per_worth, "When": self.when}
        )
        self.resize(500, 570)
        self._watch()

    @property
    def _is_countable(self) -> bool:
        return self._goal.counts_units or self._goal.counts_objectives

    @property
    def _way(self) -> str:
        return self.each.currentData() if self._is_countable else "once"

    def _read_back(self) -> None:
        self.each.setVisible(self._is_countable)
        self.form.setRowVisible(self.per_worth, self._way == "worth")
        self._counting.setEnabled(self._way == "once")
        self.turn.setEnabled(self.when.currentData() == When.END and self._way != "worth")
        super()._read_back()

    def _own_keys(self) -> Data:
        if self._way == "worth" and not self._goal.counts_units:
            raise ValueError("only units have a value; choose another way to count the points")
        keys: Data = {
            "points": self.points.value(),
            "each": self._way == "each",
            "per_worth": self.per_worth.value() if self._way == "worth" else None,
            "when": self.when.currentData(),
        }
        unused = {"count": self._counting, "turn": self.turn}
        return keys | {key: None for key, field in unused.items() if not field.isEnabled()}


class EventDialog(TaskDialog[Event]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, event: Event) -> None:
        super().__init__(parent, "Event", scenario, event)
        self.turn.setSpecialValueText("any")
        self.arrive, self.withdraw, self.within = TickList(), TickList(), spin(1, MAX_WITHIN, event.within)
        units = ((unit.name, f"{unit.name} ({side.name})") for side in scenario.sides for unit in side.units)
        self.arrive.show_names(units, event.arrive)
        self.withdraw.show_names(((side.name, side.name) for side in scenario.sides), event.withdraw)
        self.withdraw.setMaximumHeight(4 * self.fontMetrics().height())
        self.form.addRow(label("Then", "heading"))
        self.add_rows(
            {"These arrive": self.arrive, "These withdraw": self.withdraw, "Turns to leave": self.within}
        )
        self.resize(500, 700)
        self._watch()

    def _read_back(self) -> None:
        self.within.setEnabled(bool(self.withdraw.ticked()))
        super()._read_back()

    def _own_keys(self) -> Data:
        if not (self.arrive.ticked() or self.withdraw.ticked()):
            raise ValueError("tick the units that arrive, or a side that must withdraw")
        return {
            "arrive": self.arrive.ticked(),
            "withdraw": self.withdraw.ticked(),
            "within": self.within.value(),
        }


class ResultDialog(FormDialog[Result]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, result: Result) -> None:
        super().__init__(parent, "Result")
        self.name, self.lead = QLineEdit(result.name), spin(1, 9999, result.lead)
        self.name.selectAll()
        self.add_rows({"Name": self.name, "Least lead in points": self.lead})
        self.body.addWidget(label("A lead that is less than every result's is a draw.", "faint", wrap=True))

    def value(self) -> Result:
        return validate(Result, {"name": self.name.text().strip(), "lead": self.lead.value()})
