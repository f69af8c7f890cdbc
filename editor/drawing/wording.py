"""Figures as panels, analyses and paper all write them."""

from ...geometry.table.shapes import Point
from ...scenarios.model.lengths import Inches, Phrase


def coordinates(point: Point) -> str:
    """Of a place on a table."""
    return Phrase(Inches(round(point[0], 1)), ", ", Inches(round(point[1], 1)))
