"""Every unit of every side in one table, with totals."""

from typing import Any

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from ...scenarios.model.plan import MAX_TURN
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.value import validate
from ..widgets.controls import column, holding, label, scrolling, spin
from ..widgets.fields import flag, read_all
from ..widgets.form import FormDialog

_EDITED = ("pilot", "gunnery", "piloting", "arrives", "hidden")  # as far as a kind of unit has them


def _field(key: str, value: Any) -> QWidget:
    if key == "pilot":
        return QLineEdit(value)
    if key == "hidden":
        return flag(value)
    return spin(1, MAX_TURN, value) if key == "arrives" else spin(0, 12, value)


class ForceListDialog(FormDialog[AnyScenario]):
    def __init__(self, parent: QWidget, scenario: AnyScenario) -> None:
        super().__init__(parent, "Force List")
        self._scenario = scenario
        self.fields: dict[str, dict[str, QWidget]] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1, 1)
        for number, side in enumerate(scenario.sides):
            line, title = grid.rowCount(), label(side.name)
            title.setStyleSheet(f"font-weight: bold; color: {scenario.colour(number)}; margin-top: 8px")
            grid.addWidget(title, line, 0)
            grid.addWidget(label(side.totals, "heading"), line, 1)
            for unit in side.units:
                self.fields[unit.name] = {
                    key: _field(key, getattr(unit, key)) for key in _EDITED if hasattr(unit, key)
                }
                cells = [label(unit.name), label(unit.summary, "faint"), *self.fields[unit.name].values()]
                below = grid.rowCount()
                for place, cell in enumerate(cells):
                    grid.addWidget(cell, below, place)
            for place, key in enumerate(self.fields[side.units[0].name] if side.units else (), 2):
                grid.addWidget(
                    label("Arrives on turn" if key == "arrives" else key.capitalize(), "faint"), line, place
                )
        self.body.addWidget(scrolling(holding(column(grid, None))))
        self.resize(900, 520)

    def value(self) -> AnyScenario:
        scenario = self._scenario
        for name, fields in self.fields.items():
            unit = scenario.unit(name)
            scenario = scenario.with_unit(name, validate(type(unit), dict(unit) | read_all(fields)))
        return scenario
