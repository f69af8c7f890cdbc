"""Short questions and reports. Their text is always plain, since it holds users' names."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

Role = QMessageBox.ButtonRole


def _box(parent: QWidget, icon: QMessageBox.Icon, text: str, detail: str) -> QMessageBox:
    box = QMessageBox(icon, "Defilade", f"{text}\n\n{detail}".strip(), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return box


def tell(
    parent: QWidget, text: str, detail: str = "", icon: QMessageBox.Icon = QMessageBox.Icon.Warning
) -> None:
    box = _box(parent, icon, text, detail)
    box.exec()
    box.deleteLater()


def choose(parent: QWidget, text: str, detail: str, safe: str, unsafe: str) -> str | None:
    """The text of the button that was pressed, or None for Cancel."""
    box = _box(parent, QMessageBox.Icon.Question, text, detail)
    buttons = {
        box.addButton(safe, Role.AcceptRole): safe,
        box.addButton(unsafe, Role.DestructiveRole): unsafe,
    }
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(next(iter(buttons)))
    box.exec()
    answer = next((name for button, name in buttons.items() if button is box.clickedButton()), None)
    box.deleteLater()
    return answer
