"""Chooses what an exported picture shows, with a preview."""

from typing import Any, NamedTuple

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from ..drawing.canvas import Picture
from ..export import PICTURE_FORMATS
from ..export.pictures import largest_scale, picture_size
from ..games.workbench import Workbench
from ..widgets import label, row, spin
from .form import FormDialog
from .picture_preview import PicturePreview


class PictureOrder(NamedTuple):
    picture: Picture
    format: str
    pixels: int


class ExportPictureDialog(FormDialog[PictureOrder]):
    def __init__(self, parent: QWidget, bench: Workbench[Any]) -> None:
        super().__init__(parent, "Export Picture", "Export…")
        self._bench = bench
        picture = bench.picture(False, False)
        self.format = QComboBox()
        self.format.addItems([name.upper() for name in PICTURE_FORMATS])
        self.pixels = spin(
            4, min(1000, largest_scale(picture)), picture.usual_scale, lambda _: self._show_size()
        )
        self.units, self.overlays = QCheckBox("Units"), QCheckBox("Overlays, as on screen")
        self._size = label(style="faint")
        self._preview = PicturePreview(460, 320)
        self.body.insertWidget(0, self._preview)
        self.form.addRow("Format", self.format)
        self.form.addRow(f"Pixels per {picture.unit_name}", row(self.pixels, self._size, None))
        self.form.addRow("Show", row(self.units, self.overlays, None))
        for box in (self.units, self.overlays):
            box.setChecked(True)
            box.toggled.connect(self._show_preview)
        self._show_preview()
        self._show_size()

    def value(self) -> PictureOrder:
        picture = self._bench.picture(self.units.isChecked(), self.overlays.isChecked())
        return PictureOrder(picture, self.format.currentText().lower(), self.pixels.value())

    def _show_size(self) -> None:
        size = picture_size(self.value().picture, self.pixels.value())
        self._size.setText(f"{size.width()} x {size.height()} pixels")

    def _show_preview(self) -> None:
        self.overlays.setEnabled(self.units.isChecked())
        self._preview.show_picture(self.value().picture)
