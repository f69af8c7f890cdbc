"""Edits a side."""

from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from ...scenarios.model.plan import Edge
from ...scenarios.model.scalars import NAMED_COLOURS
from ...scenarios.model.scenario import MAX_POINTS, MAX_SIDES, AnyScenario
from ..widgets.controls import spin
from ..widgets.fields import choice, optional, read
from ..widgets.form import FormDialog


class SideDialog(FormDialog[AnyScenario]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, number: int) -> None:
        super().__init__(parent, "Side")
        self._scenario, self._number = scenario, number
        self.name, self.colour = QLineEdit(scenario.sides[number].name), QComboBox()
        self.name.selectAll()
        names = {code: name for name, code in NAMED_COLOURS.items()}
        for code in dict.fromkeys([*names, scenario.colour(number)]):
            patch = QPixmap(16, 16)
            patch.fill(QColor(code))
            self.colour.addItem(QIcon(patch), names.get(code, code), code)
        self.colour.setCurrentIndex(self.colour.findData(scenario.colour(number)))
        self.form.addRow("Name", self.name)
        self.form.addRow("Colour", self.colour)
        self.team = optional(1, MAX_SIDES, scenario.sides[number].team, "its own")
        self.home = choice(["", *Edge], scenario.sides[number].home)
        self.form.addRow("Team", self.team)
        self.form.addRow("Home edge", self.home)
        self.points = spin(0, MAX_POINTS, scenario.sides[number].points)
        self.form.addRow("Starting score", self.points)

    def value(self) -> AnyScenario:
        scenario, number, name = self._scenario, self._number, self.name.text().strip()
        if number >= MAX_SIDES:
            raise ValueError(f"a scenario has at most {MAX_SIDES} sides")
        if not name:
            raise ValueError("a side needs a name")
        if any(side.name == name for other, side in enumerate(scenario.sides) if other != number):
            raise ValueError(f"there is already a side called '{name}'")
        colour = self.colour.currentData()
        kept = colour == scenario.colour(number)
        home = Edge(self.home.currentText()) if self.home.currentText() else None
        return scenario.with_side(
            number,
            name=name,
            team=read(self.team),
            home=home,
            points=read(self.points),
            colour=scenario.sides[number].colour if kept else colour,
        )
