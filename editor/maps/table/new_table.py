"""Starts a table, or changes its size."""

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from ....scenarios.games.warpath.rule_set import WarpathRules
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.maps.table.map import Table
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.value import validate
from ...widgets.controls import label, row
from ...widgets.fields import LengthField, choice
from ...widgets.form import FormDialog

USUAL_SIZES = ("72 x 48", "48 x 48", "60 x 44", "44 x 30", "36 x 36", "180 x 120 cm", "120 x 120 cm")


class NewTableDialog(FormDialog[WarpathScenario]):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "New Table", "Create")
        self.name, self.rules = QLineEdit(placeholderText="Untitled"), choice(WarpathRules.BUILT_IN, None)
        self.table_size = QComboBox(editable=True)
        self.table_size.addItems(USUAL_SIZES)
        self.form.addRow("Name", self.name)
        self.form.addRow("Size", self.table_size)
        self.form.addRow("", label("Any width x depth, in inches unless it names a unit", "faint"))
        self.form.addRow("Rules", self.rules)

    def value(self) -> WarpathScenario:
        data = {
            "name": self.name.text().strip(),
            "rules": self.rules.currentText(),
            "table": {"size": self.table_size.currentText()},
        }
        return validate(WarpathScenario, data).with_two_sides()


class TableSizeDialog(FormDialog[WarpathScenario]):
    def __init__(self, parent: QWidget, scenario: WarpathScenario, length_unit: LengthUnit) -> None:
        super().__init__(parent, "Table Size")
        self._scenario = scenario
        self.sides = [LengthField(side, length_unit) for side in scenario.map.size]
        self.form.addRow("Size", row(self.sides[0], label("x"), self.sides[1], label(length_unit.value)))

    def value(self) -> WarpathScenario:
        table = validate(
            Table, {"size": [side.value() for side in self.sides], "pieces": self._scenario.map.pieces}
        )
        return self._scenario.replace(map=table)
