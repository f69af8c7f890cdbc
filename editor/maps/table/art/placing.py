"""Art set down on a table: cut to its edges, and turned into paths."""

import numpy as np
import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen

from .....geometry.table.shapes import Shape, area_of
from ....drawing.canvas import Canvas
from ....drawing.scene import INCH, path_of
from ....drawing.sprites import Placed
from .art import Art, Coat, moved

# In pixels. Qt draws thinner lines another way, in which their pixels depend on where a tile ends.
_THINNEST = 1.05
_LARGEST_ORNAMENT = 50.0  # scene units from its middle


class Mark:
    """A coat, ready to paint."""

    def __init__(self, coat: Coat, origin: complex = 0, within: Shape | None = None) -> None:
        shape = coat.shape
        if within is not None:
            shape = shape.intersection(within) if coat.width else area_of(area_of(shape).intersection(within))
        self._path = path_of(shape).translated(origin.real * INCH, origin.imag * INCH)
        self._colour, self._width, self._pixels = QColor(coat.colour), coat.width * INCH, coat.pixels
        spread = self._width / 2
        box = self._path.controlPointRect().adjusted(-spread, -spread, spread, spread)
        self.bounds = QRectF() if shape.is_empty else box

    def paint(self, canvas: Canvas) -> None:
        if not self.bounds.intersects(canvas.area):
            return
        if not self._width:
            canvas.painter.fillPath(self._path, self._colour)
            return
        colour, width = QColor(self._colour), max(self._width, canvas.px(max(_THINNEST, self._pixels)))
        if not self._pixels:  # a fine line that had to be widened is paler for it
            colour.setAlphaF(colour.alphaF() * self._width / width)
        pen = QPen(colour, width, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.RoundJoin)
        canvas.painter.strokePath(self._path, pen)


class PlacedArt:
    def __init__(self, art: Art, origin: complex, table: Shape | None) -> None:
        """`table` is what to cut it to; leave it out if all of it lies well inside."""
        within = None if table is None else moved(table, -origin)
        self.shadows, self.coats, self.traces = (
            [Mark(coat, origin, within) for coat in coats] for coats in (art.shadows, art.coats, art.traces)
        )
        self._ornaments: list[Placed] = [
            (drawing, (origin + at).real * INCH, (origin + at).imag * INCH) for drawing, at in art.ornaments
        ]
        if table is not None:
            edges = scene_box(table)
            self._ornaments = [
                (drawing, x, y)
                for drawing, x, y in self._ornaments
                if edges.contains(drawing.bounds.translated(x, y))
            ]
        self._places = np.array([placed[1:] for placed in self._ornaments]).reshape(-1, 2)

    def ornaments(self, area: QRectF) -> list[Placed]:
        middle, half = area.center(), (area.width() / 2, area.height() / 2)
        near = abs(self._places - (middle.x(), middle.y())) - half < _LARGEST_ORNAMENT
        return [self._ornaments[index] for index in np.flatnonzero(near.all(axis=1))]


def scene_box(shape: Shape) -> QRectF:
    left, top, right, bottom = (shapely.bounds(shape) * INCH).tolist()
    return QRectF(left, top, right - left, bottom - top)
