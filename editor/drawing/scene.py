"""From a map's own unit to the scene, whose origin is the map's top left corner."""

import struct
from functools import lru_cache
from threading import Lock

import numpy as np
import shapely
from cachetools import LRUCache, cached
from PySide6.QtCore import QByteArray, QDataStream, QIODevice
from PySide6.QtGui import QPainterPath

from ...geometry.table.shapes import Point, Shape
from ...scenarios.maps.table.map import Table
from ...scenarios.model.map import Map, Place, Region
from ...scenarios.model.plan import Objective, Zone

INCH = Table.SCALE  # scene units

# A path as QDataStream writes it. Reading one is many times quicker than a call to Qt for each corner.
_ELEMENT = np.dtype([("joined", ">i4"), ("place", ">f8", 2)])
_WINDING_FILL = 1


def scene_point(map: Map, place: object) -> Point:
    x, y = map.point(place)
    return x * map.SCALE, y * map.SCALE


def scene_extent(map: Map) -> Point:
    width, height = map.extent
    return width * map.SCALE, height * map.SCALE


def place_under(map: Map[Place, Region], point: Point) -> Place | None:
    return map.place_at((point[0] / map.SCALE, point[1] / map.SCALE))


@cached(LRUCache(256), key=lambda map, of: (map.extent, of), lock=Lock())
def outline_of(map: Map, of: Zone | Objective) -> Shape:
    """In the map's own unit. Terrain plays no part in it, so the cache need not hold the map."""
    return map.outline(map.region(of))


def path_of(shape: Shape, scale: float = INCH) -> QPainterPath:
    """The areas and lines of a shape, in scene units. Holes stay open under either fill rule."""
    path = QPainterPath()
    plain = isinstance(shape, shapely.Polygon) and not shapely.get_num_interior_rings(shape)
    if strokes := [shape] if plain and not shape.is_empty else _strokes(shapely.orient_polygons(shape)):
        places, stroke = shapely.get_coordinates(strokes, return_index=True)
        elements = np.zeros(len(places), _ELEMENT)
        elements["place"] = places * scale
        elements["joined"][1:] = stroke[1:] == stroke[:-1]
        last_start = int(np.searchsorted(stroke, stroke[-1]))
        head, tail = struct.pack(">i", len(places)), struct.pack(">ii", last_start, _WINDING_FILL)
        data = QByteArray(head + elements.tobytes() + tail)
        QDataStream(data).__rshift__(path)
    return path


cached_path = lru_cache(maxsize=512)(path_of)  # for shapes that are drawn in every frame


def _strokes(shape: Shape) -> list[Shape]:
    if shape.is_empty or isinstance(shape, shapely.Point):
        return []
    if isinstance(shape, shapely.LineString):
        return [shape]
    if isinstance(shape, shapely.Polygon):
        return list(shapely.get_rings(shape))
    return [stroke for part in shapely.get_parts(shape) for stroke in _strokes(part)]


def elements_of(path: QPainterPath) -> tuple[np.ndarray, np.ndarray]:
    """The type of each, and its point."""
    written = QByteArray()
    QDataStream(written, QIODevice.OpenModeFlag.WriteOnly).__lshift__(path)
    elements = np.frombuffer(written.data(), _ELEMENT, 0 if path.isEmpty() else path.elementCount(), offset=4)
    return elements["joined"], elements["place"]
