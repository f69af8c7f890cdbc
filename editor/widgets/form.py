"""The base of dialogs that make a value, and stay open while it is wrong; and parts for them."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QWidget,
)

from ...scenarios.model.reason import capital
from ..drawing.canvas import Picture
from ..drawing.renderer import render
from .controls import column, label, row
from .fields import group

T = TypeVar("T")


class FormDialog(QDialog, Generic[T]):
    def __init__(self, parent: QWidget, title: str, verb: str = "OK") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.form = QFormLayout()
        self.error = label(style="error", wrap=True)
        self.error.hide()
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.button(standard.Ok).setText(verb)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.body = column(self.form, spacing=10)
        self.body.addStrut(350)  # a minimum on the dialog itself would let it shrink past its contents
        self.setLayout(column(self.body, self.error, buttons, margin=14, spacing=10))
        self._value: T | None = None

    def add_rows(self, fields: Mapping[str, QWidget | QLayout]) -> None:
        for title, field in fields.items():
            self.form.addRow(title, field)

    def add_groups(self, groups: Mapping[str, dict[str, QWidget]]) -> dict[str, QWidget]:
        """Side by side, under their titles. Gives all of their fields."""
        self.groups = {title: group(title, fields) for title, fields in groups.items()}
        self.body.addLayout(row(*self.groups.values(), spacing=18))
        return {key: field for fields in groups.values() for key, field in fields.items()}

    def showEvent(self, event: QShowEvent) -> None:
        # The buttons were made first, so Qt would give them the focus and typing would go nowhere.
        fields = (field for field in self.findChildren(QWidget) if isinstance(field, QLineEdit | QComboBox))
        if first := next((field for field in fields if field.isEnabled() and field.isVisible()), None):
            first.setFocus(Qt.FocusReason.TabFocusReason)
        super().showEvent(event)

    def value(self) -> T:
        """Raises ValueError, with a sentence for the user, if the fields do not make one."""
        raise NotImplementedError

    def accept(self) -> None:
        try:
            self._value = self.value()
        except ValueError as error:
            self.error.setText(capital(str(error)))
            self.error.show()
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        else:
            super().accept()

    @classmethod
    def ask(cls, parent: QWidget, *arguments: Any) -> T | None:
        dialog = cls(parent, *arguments)
        dialog.exec()
        dialog.deleteLater()
        return dialog._value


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


_OVERSAMPLING = 3  # drawn large and then shrunk, so that fine lines survive


class PicturePreview(QLabel):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter, wordWrap=True)
        self.setTextFormat(Qt.TextFormat.PlainText)  # it may show why there is no picture
        self.setFixedSize(width, height)

    def show_picture(self, picture: Picture, raster: bool = True) -> None:
        width, height = picture.bounds.width(), picture.bounds.height()
        fitting = picture.unit * min(self.width() / width, self.height() / height)
        image = render(picture, _OVERSAMPLING * fitting, raster)
        ratio, smooth = self.devicePixelRatioF(), Qt.TransformationMode.SmoothTransformation
        image = image.scaled(self.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio, smooth)
        image.setDevicePixelRatio(ratio)
        self.setPixmap(QPixmap.fromImage(image))
