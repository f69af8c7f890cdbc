"""From inches on a table to the scene, whose origin is the table's top left corner."""

import struct

import numpy as np
import shapely
from PySide6.QtCore import QByteArray, QDataStream
from PySide6.QtGui import QPainterPath

from ....geometry.table.shapes import Shape

INCH = 50.0  # scene units

# A path as QDataStream writes it. Reading one is many times quicker than a call to Qt for each corner.
_ELEMENT = np.dtype([("joined", ">i4"), ("place", ">f8", 2)])
_WINDING_FILL = 1


def path_of(shape: Shape) -> QPainterPath:
    """The areas and lines of a shape, in scene units. Holes stay open under either fill rule."""
    path = QPainterPath()
    plain = isinstance(shape, shapely.Polygon) and not (
        shape.is_empty or shapely.get_num_interior_rings(shape)
    )
    if strokes := [shape] if plain else _strokes(shapely.orient_polygons(shape)):
        places, stroke = shapely.get_coordinates(strokes, return_index=True)
        elements = np.zeros(len(places), _ELEMENT)
        elements["place"] = places * INCH
        elements["joined"][1:] = stroke[1:] == stroke[:-1]
        last_start = int(np.searchsorted(stroke, stroke[-1]))
        head, tail = struct.pack(">i", len(places)), struct.pack(">ii", last_start, _WINDING_FILL)
        data = QByteArray(head + elements.tobytes() + tail)
        QDataStream(data).__rshift__(path)
    return path


def _strokes(shape: Shape) -> list[Shape]:
    if shape.is_empty or isinstance(shape, shapely.Point):
        return []
    if isinstance(shape, shapely.LineString):
        return [shape]
    if isinstance(shape, shapely.Polygon):
        return list(shapely.get_rings(shape))
    return [stroke for part in shapely.get_parts(shape) for stroke in _strokes(part)]
