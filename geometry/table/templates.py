"""The outlines of templates. Each starts at the origin and points along x."""

import math

import numpy as np
import shapely

from .shapes import Shape, points_of

_QUARTER = 32  # sides in a quarter circle, which leaves a 5" template 0.001" short


def circle(width: float) -> Shape:
    return shapely.Point(0, 0).buffer(width / 2, quad_segs=_QUARTER)


def teardrop(length: float, width: float) -> Shape:
    head = shapely.Point(length - width / 2, 0).buffer(width / 2, quad_segs=_QUARTER)
    return shapely.GeometryCollection([shapely.Point(0, 0), head]).convex_hull


def cone(length: float, width: float) -> Shape:
    """A slice of a circle, which is `width` across its corners."""
    half = math.asin(min(1, width / 2 / length))
    return shapely.Polygon(points_of(np.append(0, length * np.exp(1j * np.linspace(-half, half, _QUARTER)))))


def beam(length: float, width: float) -> Shape:
    return shapely.box(0, -width / 2, length, width / 2)
