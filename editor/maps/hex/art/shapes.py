"""The outline of a hex."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from .....geometry.hex.plane import HEIGHT, RADIUS
from ....drawing.paths import polygon, toward

APOTHEM = HEIGHT / 2


def corner(number: int, grown: float = 0.0) -> QPointF:
    """Side n runs from corner n to corner n + 1."""
    return toward(number - 0.5, RADIUS + grown)


def hexagon(grown: float = 0.0) -> QPainterPath:
    return polygon(corner(number, grown) for number in range(6))
