"""The form of a side."""

from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from ...scenarios.forces.totals import Total
from ...scenarios.model.plan import Edge
from ...scenarios.model.scalars import NAMED_COLOURS
from ...scenarios.model.scenario import MAX_LIMIT, MAX_POINTS, MAX_SIDES, AnyScenario
from ...scenarios.model.unit import Unit
from ..widgets.controls import label, spin
from ..widgets.fields import choice, optional, read
from ..widgets.form import FormDialog


def limit_field(limit: int | None, kind: type[Unit]) -> QSpinBox:
    field = optional(1, MAX_LIMIT, limit, "none")
    field.setSingleStep(kind.LIMIT_STEP)
    field.setGroupSeparatorShown(True)
    return field


def skill_field(skill: int, kind: type[Unit]) -> QSpinBox:
    return spin(0, kind.WORST_SKILL, skill)


class SideDialog(FormDialog[AnyScenario]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, number: int) -> None:
        super().__init__(parent, "Side")
        self._scenario, self._number, side = scenario, number, scenario.sides[number]
        self.name, self.colour = QLineEdit(side.name), QComboBox()
        self.name.selectAll()
        names = {code: name for name, code in NAMED_COLOURS.items()}
        for code in dict.fromkeys([*names, scenario.colour(number)]):
            patch = QPixmap(16, 16)
            patch.fill(QColor(code))
            self.colour.addItem(QIcon(patch), names.get(code, code), code)
        self.colour.setCurrentIndex(self.colour.findData(scenario.colour(number)))
        self.team, self.home = optional(1, MAX_SIDES, side.team, "its own"), choice(["", *Edge], side.home)
        self.points = spin(0, MAX_POINTS, side.points)
        self.add_rows({"Name": self.name, "Colour": self.colour, "Team": self.team})
        self.add_rows({"Home edge": self.home, "Starting score": self.points})
        self.limit, self.total = limit_field(side.limit, scenario.UNIT), label(style="faint", wrap=True)
        if scenario.UNIT.WORTH:
            self.add_rows({f"Limit in {scenario.UNIT.WORTH}": self.limit})
        self.body.addWidget(self.total)
        self.limit.valueChanged.connect(self._show_total)
        self._show_total()

    def _show_total(self) -> None:
        total = Total.of(self._scenario.UNIT, self._scenario.sides[self._number].units, read(self.limit))
        self.total.setText(f"It has {total.with_room}.")

    def value(self) -> AnyScenario:
        scenario, number, name = self._scenario, self._number, self.name.text().strip()
        if number >= MAX_SIDES:
            raise ValueError(f"a scenario has at most {MAX_SIDES} sides")
        if not name:
            raise ValueError("a side needs a name")
        if any(side.name == name for other, side in enumerate(scenario.sides) if other != number):
            raise ValueError(f"there is already a side called '{name}'")
        colour = self.colour.currentData()
        if colour == scenario.colour(number):
            colour = scenario.sides[number].colour
        home = Edge(self.home.currentText()) if self.home.currentText() else None
        figures = {"team": read(self.team), "points": read(self.points), "limit": read(self.limit)}
        return scenario.with_side(number, name=name, home=home, colour=colour, **figures)
