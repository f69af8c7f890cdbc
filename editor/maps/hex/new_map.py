"""Starts a hex map, blank or generated."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from ....scenarios.maps.hex.generate.maps import SMALLEST, generate_map
from ....scenarios.maps.hex.generate.styles import MapStyle
from ....scenarios.maps.hex.map import HexMap
from ....scenarios.maps.hex.places import MAX_SIDE
from ....scenarios.maps.hex.scenario import HexScenario
from ....scenarios.maps.hex.terrain import Terrain
from ....scenarios.model.generation import Generated
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.registry import generated_scenario, rule_sets_on, scenario_on
from ...drawing.canvas import Picture
from ...widgets.controls import label, row, spin
from ...widgets.fields import choice
from ...widgets.form import FormDialog
from ...widgets.generate_dialog import GenerateDialog
from ...widgets.waiting import wait_for
from .renderer import HexRenderer

THEMES = ("", "grass", "desert", "snow", "tropical", "mars", "lunar", "volcano")
_MOST_PREVIEWED = 10_000  # hexes; more would take seconds at each change
_SHEETS = {
    "One mapsheet": (16, 17),
    "Two, side by side": (32, 17),
    "Two, end to end": (16, 34),
    "Four": (32, 34),
}


class NewMapDialog(FormDialog[AnyScenario]):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "New Hex Map", "Create")
        self.name = QLineEdit(placeholderText="Untitled")
        self.columns, self.rows = spin(1, MAX_SIDE, 16), spin(1, MAX_SIDE, 17)
        sheets, self.theme = choice(_SHEETS, None), QComboBox()
        self.rules = choice(rule_sets_on(HexMap), None)
        sheets.textActivated.connect(self._use_sheets)
        for theme in THEMES:
            self.theme.addItem(theme or "plain", theme)
        self.form.addRow("Name", self.name)
        self.form.addRow("Sheets", sheets)
        self.form.addRow("Hexes", row(self.columns, label("columns by"), self.rows, label("rows"), None))
        self.form.addRow("Theme", self.theme)
        self.form.addRow("Rules", self.rules)

    def _use_sheets(self, chosen: str) -> None:
        self.columns.setValue(_SHEETS[chosen][0])
        self.rows.setValue(_SHEETS[chosen][1])

    def value(self) -> AnyScenario:
        ground = Terrain(theme=self.theme.currentData())
        hexmap = HexMap.blank(self.columns.value(), self.rows.value(), ground)
        return scenario_on(hexmap, self.name.text().strip(), self.rules.currentText()).with_two_sides()


class GenerateMapDialog(GenerateDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Generate Hex Map", HexMap, MapStyle)
        self.columns, self.rows = (spin(SMALLEST, MAX_SIDE, side, self._changed) for side in (32, 34))
        self.form.insertRow(1, "Hexes", row(self.columns, label("columns by"), self.rows, label("rows")))

    @property
    def _is_huge(self) -> bool:
        return self.columns.value() * self.rows.value() > _MOST_PREVIEWED

    def _generate(self) -> AnyScenario:
        if not self._is_huge:
            return super()._generate()
        work = partial(self._generator(), self.seed.value())
        made = wait_for(self, "Generating…", work, in_process=True)
        return generated_scenario(lambda _: made, self.seed.value(), self.rules.currentText())

    def _refresh(self) -> None:
        if self._is_huge:
            self._say(f"maps of more than {_MOST_PREVIEWED:,} hexes have no preview")
        else:
            super()._refresh()

    def _generator(self) -> Callable[[int], Generated[HexMap]]:
        size, style = (self.columns.value(), self.rows.value()), MapStyle.read(self.land_style.currentText())
        symmetric, density = self.symmetric.isChecked(), self.density.value() / 100
        return partial(generate_map, size, style=style, symmetric=symmetric, density=density)

    def _picture(self, scenario: AnyScenario) -> Picture:
        return HexRenderer(cast(HexScenario, scenario)).picture(markings=False)
