"""Asks for a name."""

from PySide6.QtWidgets import QLineEdit, QWidget

from .form import FormDialog


class NameDialog(FormDialog[str]):
    def __init__(self, parent: QWidget, title: str, name: str) -> None:
        super().__init__(parent, title)
        self.name = QLineEdit(name)
        self.name.selectAll()
        self.form.addRow("Name", self.name)

    def value(self) -> str:
        if not self.name.text().strip():
            raise ValueError("it needs a name")
        return self.name.text().strip()
