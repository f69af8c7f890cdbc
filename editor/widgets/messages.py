"""Short questions and reports. Their text is always plain, since it holds users' names."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMessageBox, QWidget

Role = QMessageBox.ButtonRole
_MOST_LINES = 12


def bullets(lines: Iterable[str]) -> str:
    listed = [f"• {line}" for line in lines]
    if len(listed) > _MOST_LINES:
        listed[_MOST_LINES:] = [f"and {len(listed) - _MOST_LINES} more"]
    return "\n".join(listed)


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


def tell_of_list(parent: QWidget, text: str, lines: Sequence[str]) -> None:
    """A list that is too long for the message is given whole under its details."""
    box = _box(parent, QMessageBox.Icon.Warning, text, bullets(lines))
    if len(lines) > _MOST_LINES:
        box.setDetailedText("\n".join(lines))
    box.exec()
    box.deleteLater()


def tell_with_details(parent: QWidget, text: str, advice: str, details: str) -> None:
    box = _box(parent, QMessageBox.Icon.Critical, text, advice)
    box.setDetailedText(details)
    copy = box.addButton("Copy Details", Role.ActionRole)
    box.setEscapeButton(box.addButton(QMessageBox.StandardButton.Close))
    box.exec()
    if box.clickedButton() is copy:
        QGuiApplication.clipboard().setText(details)
    box.deleteLater()


class Answer(Enum):
    SAFE = auto()
    UNSAFE = auto()


def choose(parent: QWidget, text: str, detail: str, safe: str, unsafe: str = "") -> Answer | None:
    """Which of the two buttons was pressed, or None for Cancel."""
    box = _box(parent, QMessageBox.Icon.Question, text, detail)
    answers = {box.addButton(safe, Role.AcceptRole): Answer.SAFE}
    if unsafe:
        answers[box.addButton(unsafe, Role.DestructiveRole)] = Answer.UNSAFE
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(next(iter(answers)))
    box.exec()
    answer = next((answer for button, answer in answers.items() if button is box.clickedButton()), None)
    box.deleteLater()
    return answer
