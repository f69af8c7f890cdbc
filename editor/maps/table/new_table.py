"""Starts a table, blank or generated, or changes its size."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import cast

from PySide6.QtWidgets import QLineEdit, QWidget

from ....geometry.table.shapes import Point
from ....scenarios.maps.table.generate.styles import RECIPES, SCATTERED, TableStyle
from ....scenarios.maps.table.generate.tables import USUAL_GAP, generate_table
from ....scenarios.maps.table.map import Table
from ....scenarios.maps.table.resizing import resized
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.model.generation import Generated
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.reason import capital
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.value import validate
from ....scenarios.registry import rule_sets_on, scenario_on
from ...drawing.canvas import Picture
from ...widgets.controls import configured, label, row, spin
from ...widgets.fields import LengthField, choice
from ...widgets.form import FormDialog
from ...widgets.generate_dialog import GenerateDialog
from .renderer import TableRenderer

USUAL_SIZES = ("72 x 48", "48 x 48", "60 x 44", "44 x 30", "36 x 36", "180 x 120 cm", "120 x 120 cm")


class NewTableDialog(FormDialog[AnyScenario]):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "New Table", "Create")
        self.name, self.rules = QLineEdit(placeholderText="Untitled"), choice(rule_sets_on(Table), None)
        self.table_size = configured(choice(USUAL_SIZES, None), editable=True)
        self.form.addRow("Name", self.name)
        self.form.addRow("Size", self.table_size)
        self.form.addRow("", label("Any width x depth, in inches unless it names a unit", "faint"))
        self.form.addRow("Rules", self.rules)

    def value(self) -> AnyScenario:
        table = validate(Table, {"size": self.table_size.currentText()})
        return scenario_on(table, self.name.text().strip(), self.rules.currentText()).with_two_sides()


class TableSizeDialog(FormDialog[TableScenario]):
    def __init__(self, parent: QWidget, scenario: TableScenario, length_unit: LengthUnit) -> None:
        super().__init__(parent, "Table Size")
        self._scenario = scenario
        self.sides = [LengthField(side, length_unit) for side in scenario.map.size]
        self.form.addRow("Size", row(self.sides[0], label("x"), self.sides[1], label(length_unit.value)))

    def value(self) -> TableScenario:
        return resized(self._scenario, [side.value() for side in self.sides])


class TableGenerator(GenerateDialog):
    def __init__(self, parent: QWidget, title: str, styles: Iterable[str]) -> None:
        super().__init__(parent, title, Table, styles)
        self.table_size = configured(choice(USUAL_SIZES, None), editable=True)
        self.table_size.currentTextChanged.connect(self._changed)
        self.gap = LengthField(USUAL_GAP, LengthUnit.INCHES, USUAL_GAP)
        self.gap.textChanged.connect(self._changed)
        self.form.insertRow(1, "Size", self.table_size)
        self.form.addRow("Least gap", row(self.gap, label(LengthUnit.INCHES.value)))

    def _size(self) -> Point:
        return validate(Table, {"size": self.table_size.currentText()}).size

    def _gap(self) -> float:
        gap = self.gap.value()
        return gap if isinstance(gap, int | float) else USUAL_GAP

    def _picture(self, scenario: AnyScenario) -> Picture:
        return TableRenderer(cast(TableScenario, scenario)).picture()


class GenerateTableDialog(TableGenerator):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Generate Table", TableStyle)
        self.form.addRow(label("Mix, in shares", "heading"))
        self.shares = {kind: spin(0, 99, 0, self._changed) for kind in SCATTERED}
        for kind, share in self.shares.items():
            self.form.addRow(capital(kind), share)
        self.land_style.currentIndexChanged.connect(self._use_usual_mix)
        self._use_usual_mix()

    def _use_usual_mix(self) -> None:
        mix = RECIPES[TableStyle.read(self.land_style.currentText())].mix
        for kind, share in self.shares.items():
            share.setValue(round(mix.get(kind, 0)))

    def _generator(self) -> Callable[[int], Generated[Table]]:
        return partial(
            generate_table,
            self._size(),
            style=TableStyle.read(self.land_style.currentText()),
            symmetric=self.symmetric.isChecked(),
            density=self.density.value() / 100,
            gap=self._gap(),
            mix={kind: share.value() for kind, share in self.shares.items()},
        )
