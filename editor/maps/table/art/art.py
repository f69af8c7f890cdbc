"""What a piece looks like: coats of paint on shapes in inches, with small ornaments on top."""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np
import shapely

from .....geometry.table.shapes import Numbers, Shape, cross, edges_of, points_of
from ....drawing.paths import SHADOW
from ....drawing.sprites import Drawing
from ....drawing.tints import faint

AWAY = complex(SHADOW.x(), SHADOW.y())  # from the sun
DARK, SUN = "#2a2730", "#fffaf0"
LONGEST_SHADOW = 1.2  # inches


class Coat(NamedTuple):
    shape: Shape
    colour: str
    width: float = 0  # of a line, in inches; 0 fills
    pixels: float = 0  # the least width of a line that must show however far out the view is


class Art:
    def __init__(self) -> None:
        self.shadows: list[Coat] = []  # these lie beneath all the pieces of its kind
        self.coats: list[Coat] = []
        self.traces: list[Coat] = []  # over all pieces, so that a buried outline can be followed
        self.ornaments: list[tuple[Drawing, complex]] = []

    def fill(self, shape: Shape, colour: str) -> Self:
        self.coats.append(Coat(shape, colour))
        return self

    def stroke(self, lines: Shape, colour: str, width: float) -> Self:
        self.coats.append(Coat(lines, colour, width))
        return self

    def rim(self, area: Shape, colour: str, width: float) -> Self:
        return self.stroke(area if area.is_empty else area.boundary, colour, width)

    def outline(self, edge: Shape, colour: str, width: float = 0.045, pixels: float = 1) -> Self:
        """The line that the rules go by."""
        self.coats.append(Coat(edge, colour, width, pixels))
        return self

    def cast(self, area: Shape, length: float, opacity: float = 0.14) -> Self:
        """Two shadows, one inside the other, make a soft one."""
        length = min(length, LONGEST_SHADOW)
        self.shadows += [
            Coat(swept(area, AWAY * length * share), faint(DARK, opacity)) for share in (0.55, 1)
        ]
        return self

    def strew(self, drawings: Iterable[Drawing], places: Numbers) -> Self:
        self.ornaments += zip(drawings, places.tolist(), strict=True)
        return self


def moved(shape: Shape, by: complex) -> Shape:
    return shapely.transform(shape, lambda places: places + np.array([by.real, by.imag]))


def crescent(area: Shape, width: float) -> Shape:
    """The inside of the edge that is nearest the sun; with a negative width, of the furthest."""
    return area.difference(moved(area, AWAY * width))


def swept(area: Shape, by: complex) -> Shape:
    """All that an area passes over as it moves."""
    if area.convex_hull.area <= area.area * (1 + 1e-6):
        return shapely.GeometryCollection([area, moved(area, by)]).convex_hull
    edges = edges_of(area)
    starts, ends = edges[:, cross(edges[1] - edges[0], np.array(by)) < -1e-9]
    sides = shapely.polygons(points_of(np.stack([starts, ends, ends + by, starts + by], axis=-1)))
    return shapely.union_all([area, *np.asarray(sides)])
