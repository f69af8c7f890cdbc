"""A small copy of a picture, for a dialog."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel

from ..drawing.canvas import Picture
from ..drawing.renderer import render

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
