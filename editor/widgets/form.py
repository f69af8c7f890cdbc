"""The base of dialogs that make a value, and stay open while it is wrong; and parts for them."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QImage, QPixmap, QShowEvent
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

from ...scenarios.analysis.progress import Progress
from ...scenarios.model.reason import capital
from ..drawing.canvas import Picture
from ..drawing.renderer import render
from .background import BackgroundJob
from .controls import column, label, row
from .fields import group
from .waiting import QUIET_MS
from .worker_process import Cancelled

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
        except Cancelled:
            return
        except ValueError as error:
            self.error.setText(capital(str(error)))
            self.error.show()
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        else:
            super().accept()

    def done(self, result: int) -> None:
        for preview in self.findChildren(PicturePreview):
            preview.stop()
        super().done(result)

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
    """It draws in the background, and shows the last picture until the next is ready."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter, wordWrap=True)
        self.setTextFormat(Qt.TextFormat.PlainText)  # it may show why there is no picture
        self.setFixedSize(width, height)
        self.job = BackgroundJob(self, draws=True)
        self.job.finished.connect(self._show_image)
        self.job.failed.connect(self.say)
        self._slow = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._slow.timeout.connect(lambda: self.setText("Drawing…"))

    def show_picture(self, picture: Picture, raster: bool = True) -> None:
        self.job.start(partial(_fitted, picture, raster, self.size(), self.devicePixelRatioF()))
        self._slow.start()

    def say(self, text: str) -> None:
        """In place of a picture."""
        self.stop()
        self.setText(text)

    def stop(self) -> None:
        self.job.cancel()
        self._slow.stop()

    def _show_image(self, image: QImage) -> None:
        self._slow.stop()
        self.setPixmap(QPixmap.fromImage(image))


def _fitted(picture: Picture, raster: bool, size: QSize, ratio: float, progress: Progress) -> QImage:
    width, height = picture.bounds.width(), picture.bounds.height()
    fitting = picture.unit * min(size.width() / width, size.height() / height)
    image = render(picture, _OVERSAMPLING * fitting, raster, progress)
    smooth = Qt.TransformationMode.SmoothTransformation
    image = image.scaled(size * ratio, Qt.AspectRatioMode.KeepAspectRatio, smooth)
    image.setDevicePixelRatio(ratio)
    return image
