"""Paths to draw terrain with. Bearings are in sixths of a turn, clockwise from north: 1.5 is east."""

import math
import re
from collections.abc import Iterable, Sequence
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

SHADOW = QPointF(0.6, 0.8)  # the way that shadows fall


def toward(bearing: float, distance: float = 1.0) -> QPointF:
    angle = bearing * math.pi / 3
    return QPointF(distance * math.sin(angle), -distance * math.cos(angle))


def line(points: Iterable[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(list(points)))
    return path


def polygon(points: Iterable[QPointF]) -> QPainterPath:
    path = line(points)
    path.closeSubpath()
    return path


def disc(centre: QPointF, radius: float, squash: float = 1.0) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(centre, radius, radius * squash)
    return path


def box(left: float, top: float, width: float, height: float, radius: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(left, top, width, height, radius, radius)
    return path


def together(paths: Iterable[QPainterPath]) -> QPainterPath:
    whole = QPainterPath()
    for path in paths:
        whole.addPath(path)
    return whole


def turned(path: QPainterPath, bearing: float) -> QPainterPath:
    return QTransform().rotate(60 * bearing).map(path)


def scaled(path: QPainterPath, across: float, down: float | None = None) -> QPainterPath:
    return QTransform.fromScale(across, down or across).map(path)


def repeated(path: QPainterPath, places: Iterable[QPointF]) -> QPainterPath:
    return together(path.translated(place) for place in places)


def traced(text: str) -> QPainterPath:
    """A path in SVG's notation, of which it knows M, L, Q, C and Z."""
    path = QPainterPath()
    pens = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo, "Z": path.closeSubpath}
    for command, numbers in re.findall(r"([MLQCZ])([^A-Z]*)", text):
        pens[command](*map(float, numbers.split()))
    return path


def puff(centre: QPointF, radius: float, lobes: int, dice: Random, depth: float = 0.18) -> QPainterPath:
    """A disc with a scalloped edge: a crown, a cloud. A negative depth makes it spiky."""
    start = dice.uniform(0, 6)
    bearings = [start + 6 * (lobe + dice.uniform(-0.2, 0.2)) / lobes for lobe in range(lobes)]
    notches = [centre + toward(bearing, radius * (1 - max(depth, 0))) for bearing in bearings]
    path = QPainterPath(notches[0])
    for lobe in range(lobes):
        bulge = radius * (1 + 1.6 * depth * dice.uniform(0.8, 1.2))
        path.quadTo(centre + toward(start + 6 * (lobe + 0.5) / lobes, bulge), notches[(lobe + 1) % lobes])
    path.closeSubpath()
    return path


def scatter(count: int, reach: float, dice: Random) -> Sequence[QPointF]:
    """Points spread evenly but loosely over a disc, as on a sunflower, from the top down."""
    start, slack = dice.uniform(0, 6), 0.22 * reach / math.sqrt(count)
    points = (
        toward(start + 2.2918 * n, reach * math.sqrt((n + 0.6) / count)) + toward(dice.uniform(0, 6), slack)
        for n in range(count)
    )
    return sorted(points, key=QPointF.y)
