"""Forms for a side, and for every unit of every side in one table."""

from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QLineEdit, QSpinBox, QWidget

from ...scenarios.model.plan import MAX_TURN, Edge
from ...scenarios.model.scalars import NAMED_COLOURS
from ...scenarios.model.scenario import MAX_POINTS, MAX_SIDES, AnyScenario, Unit
from ...scenarios.model.value import validate
from ..widgets.controls import column, holding, label, scrolling, spin
from ..widgets.fields import choice, flag, optional, read, read_all
from ..widgets.form import FormDialog

_EDITED = ("pilot", "gunnery", "piloting", "arrives", "hidden")  # as far as a kind of unit has them
_MARGINS = 60  # of the form, with its scroll bar


def _field(key: str, value: str | bool | int) -> QWidget:
    if isinstance(value, str):
        line = QLineEdit(value)
        line.setMinimumWidth(120)
        return line
    if isinstance(value, bool):
        return flag(value)
    return spin(1, MAX_TURN, value) if key == "arrives" else spin(0, 12, value)


def _live_value(unit: Unit, fields: dict[str, QWidget]) -> QLabel:
    """Its Battle Value, which follows the skills as they are typed."""
    shown = label()
    skills = {key: field for key, field in fields.items() if isinstance(field, QSpinBox)}

    def show() -> None:
        value = getattr(
            unit.replace(**{key: field.value() for key, field in skills.items()}), "battle_value", None
        )
        shown.setText("no Battle Value" if value is None else f"BV {value:,}")

    for field in skills.values():
        field.valueChanged.connect(show)
    show()
    return shown


class ForceListDialog(FormDialog[AnyScenario]):
    def __init__(self, parent: QWidget, scenario: AnyScenario) -> None:
        super().__init__(parent, "Force List")
        self._scenario = scenario
        self.fields: dict[str, dict[str, QWidget]] = {}
        self.values: dict[str, QLabel] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1, 1)
        for number, side in enumerate(scenario.sides):
            line, title = grid.rowCount(), label(side.name)
            title.setStyleSheet(f"font-weight: bold; color: {scenario.colour(number)}; margin-top: 8px")
            grid.addWidget(title, line, 0)
            grid.addWidget(label(side.totals, "heading"), line, 1)
            for unit in side.units:
                fields = {key: _field(key, getattr(unit, key)) for key in _EDITED if hasattr(unit, key)}
                self.fields[unit.name] = fields
                cells = [label(unit.name), label(unit.summary, "faint"), *fields.values()]
                if hasattr(unit, "battle_value"):
                    self.values[unit.name] = _live_value(unit, fields)
                    cells.append(self.values[unit.name])
                below = grid.rowCount()
                for place, cell in enumerate(cells):
                    grid.addWidget(cell, below, place)
            for place, key in enumerate(self.fields[side.units[0].name] if side.units else (), 2):
                heading = "Arrives on turn" if key == "arrives" else key.capitalize()
                grid.addWidget(label(heading, "faint"), line, place)
        table = holding(column(grid, None))
        self.body.addWidget(scrolling(table))
        self.resize(max(900, table.sizeHint().width() + _MARGINS), 520)

    def value(self) -> AnyScenario:
        scenario = self._scenario
        for name, fields in self.fields.items():
            unit = scenario.unit(name)
            scenario = scenario.with_unit(name, validate(type(unit), dict(unit) | read_all(fields)))
        return scenario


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
        team, points = read(self.team), read(self.points)
        return scenario.with_side(number, name=name, team=team, home=home, points=points, colour=colour)
