"""Names and describes the scenario."""

from typing import Any

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from ...scenarios.model.scenario import Scenario
from .form import FormDialog


class DetailsDialog(FormDialog[Scenario[Any, Any]]):
    def __init__(self, parent: QWidget, scenario: Scenario[Any, Any]) -> None:
        super().__init__(parent, "Name and Description")
        self._scenario = scenario
        self.name, self.description = QLineEdit(scenario.name), QPlainTextEdit(scenario.description)
        self.description.setTabChangesFocus(True)
        self.form.addRow("Name", self.name)
        self.form.addRow("Description", self.description)

    def value(self) -> Scenario[Any, Any]:
        return self._scenario.but(name=self.name.text().strip(), description=self.description.toPlainText())
