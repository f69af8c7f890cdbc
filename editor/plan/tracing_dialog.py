"""Reads a picture to trace over, and asks for its scale."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QLineEdit, QWidget

from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.lengths import read_length
from ..widgets.fields import flag
from ..widgets.form import FormDialog

_LONGEST = 3000  # pixels; the picture is kept in the scenario's file


def read_picture(path: Path) -> tuple[bytes, QSize]:
    """As a PNG or JPEG of moderate size, the right way up, and without the camera's notes of where it was taken."""
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    if max(reader.size().width(), reader.size().height()) > _LONGEST:
        reader.setScaledSize(reader.size().scaled(_LONGEST, _LONGEST, Qt.AspectRatioMode.KeepAspectRatio))
    image = reader.read()
    if image.isNull():
        raise ScenarioError(f"it cannot be read as a picture: {reader.errorString().lower()}", path)
    buffer = QBuffer()
    is_drawing = image.hasAlphaChannel() and image.width() * image.height() < 4_000_000
    image.save(buffer, "PNG" if is_drawing else "JPEG", -1 if is_drawing else 85)  # pyright: ignore
    return bytes(buffer.data().data()), image.size()


class Scale(NamedTuple):
    distance: float
    square: bool


class ScaleDialog(FormDialog[Scale]):
    def __init__(self, parent: QWidget, now: float, units: str) -> None:
        super().__init__(parent, "Scale the Picture")
        self.distance, self.square = QLineEdit(f"{now:.2f}"), flag(False)
        self.square.setText("Turn the picture so that the line is level or upright")
        self.form.addRow(f"True distance, in {units}", self.distance)
        self.form.addRow(self.square)

    def value(self) -> Scale:
        if (distance := read_length(self.distance.text())) <= 0:
            raise ValueError("the distance must be more than 0")
        return Scale(distance, self.square.isChecked())
