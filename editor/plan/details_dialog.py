"""Names and describes the scenario."""

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from ...scenarios.model.scenario import AnyScenario
from ..widgets.form import FormDialog


class DetailsDialog(FormDialog[AnyScenario]):
    def __init__(self, parent: QWidget, scenario: AnyScenario) -> None:
        super().__init__(parent, "Name and Description")
        self._scenario = scenario
        self.name, self.description = QLineEdit(scenario.name), QPlainTextEdit(scenario.description)
        self.description.setTabChangesFocus(True)
        self.form.addRow("Name", self.name)
        self.form.addRow("Description", self.description)

    def value(self) -> AnyScenario:
        return self._scenario.replace(
            name=self.name.text().strip(), description=self.description.toPlainText()
        )
