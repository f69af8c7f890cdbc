"""One piece on its own, for a palette."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from .....scenarios.maps.table.map import Piece
from ....drawing.canvas import Canvas
from ....drawing.scene import path_of
from ....drawing.sprites import blank_image
from .mat import SAND
from .painting import paint_kind
from .pieces import art_of
from .placing import PlacedArt, scene_box
from .plot import Plot

_MARGIN = 2  # logical pixels
_USUAL_HEIGHT = 3.0  # with no shadow to draw, this only picks a roof or a number of contours


def piece_picture(piece: Piece, height: int, ratio: float = 1.0) -> QPixmap:
    """`height` is in logical pixels, and `ratio` is the screen's device pixel ratio."""
    image = blank_image(math.ceil(1.2 * height * ratio), math.ceil(height * ratio))
    plot, origin = Plot.of(piece, _USUAL_HEIGHT if piece.height is None else piece.height)
    box, margin = scene_box(piece.area), min(_MARGIN, height / 8)
    scale = min((1.2 * height - 2 * margin) / box.width(), (height - 2 * margin) / box.height())
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(image.width() / 2, image.height() / 2)
        painter.scale(scale * ratio, scale * ratio)
        painter.translate(-box.center())
        # A rim of the table's sand sets a dark piece off from a dark panel.
        painter.strokePath(path_of(piece.area), QPen(QColor(SAND), 3 / scale, j=Qt.PenJoinStyle.RoundJoin))
        art = PlacedArt(art_of(piece.kind, plot), origin, None)
        art.shadows.clear()
        paint_kind(Canvas(painter, box, scale, raster=False), [art], merges=False)
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)
