"""Starts a hex map."""

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from ....scenarios.games.battletech.rule_set import BattleTechRules
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.maps.hex.map import HexMap
from ....scenarios.maps.hex.places import MAX_SIDE
from ....scenarios.maps.hex.terrain import Terrain
from ...widgets.controls import label, row, spin
from ...widgets.form import FormDialog

THEMES = ("", "grass", "desert", "snow", "tropical", "mars", "lunar", "volcano")
_SHEETS = {
    "One mapsheet": (16, 17),
    "Two, side by side": (32, 17),
    "Two, end to end": (16, 34),
    "Four": (32, 34),
}


class NewMapDialog(FormDialog[BattleTechScenario]):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "New Hex Map", "Create")
        self.name = QLineEdit(placeholderText="Untitled")
        self.columns, self.rows = spin(1, MAX_SIDE, 16), spin(1, MAX_SIDE, 17)
        sheets, self.theme, self.rules = QComboBox(), QComboBox(), QComboBox()
        sheets.addItems(list(_SHEETS))
        sheets.textActivated.connect(self._use_sheets)
        for theme in THEMES:
            self.theme.addItem(theme or "plain", theme)
        self.rules.addItems(BattleTechRules.BUILT_IN)
        self.form.addRow("Name", self.name)
        self.form.addRow("Sheets", sheets)
        self.form.addRow("Hexes", row(self.columns, label("columns by"), self.rows, label("rows"), None))
        self.form.addRow("Theme", self.theme)
        self.form.addRow("Rules", self.rules)

    def _use_sheets(self, choice: str) -> None:
        self.columns.setValue(_SHEETS[choice][0])
        self.rows.setValue(_SHEETS[choice][1])

    def value(self) -> BattleTechScenario:
        hexmap = HexMap.blank(
            self.columns.value(), self.rows.value(), Terrain(theme=self.theme.currentData())
        )
        scenario = BattleTechScenario.on(hexmap, self.name.text().strip()).replace(
            rules=BattleTechRules.named(self.rules.currentText())
        )
        return scenario.with_two_sides()
