"""Sight from one point to every point of a grid."""

import numpy as np
import shapely

from .....geometry.arrays import Flags, Floats, Ints
from .....geometry.table.grid import Grid
from .....geometry.table.shapes import Numbers, points_of
from .....geometry.table.sight import Grade
from ....maps.table.scenario import Place
from ..rules.battlefield import Base, Battlefield
from ..rules.view import Skyline
from ..scenario import width_of
from ..unit import UnitType, WarpathUnit

STEP, MOST_POINTS = 1, 6000
_TOLERANCE = 0.04  # inches by which an obstacle's outline may be smoothed


def plain_unit(kind: UnitType = UnitType.INFANTRY) -> WarpathUnit:
    """The one base that is imagined at each point."""
    return WarpathUnit.model_construct(name="", type=kind, bases=(Place(0, 0),))


class GridSight:
    """`target` is imagined at each point, as small as one; None means an aim point. Arrays are flat."""

    def __init__(
        self, field: Battlefield, grid: Grid, target: WarpathUnit | None, only: Flags | None = None
    ) -> None:
        self.points: Numbers = grid.points.ravel()
        self._skyline = Skyline(field, _TOLERANCE)
        self._radius = width_of(target, field.rules) / 2 if target else 0
        inside = {ground: np.flatnonzero(grid.inside(ground.area)) for ground in field.grounds}
        heights, buildings, covers = field.stand(target, len(self.points), inside)
        self.indoors, self._sheltered = buildings.astype(bool), covers.astype(bool)
        self._buildings = [
            (ground.area, inside[ground]) for ground in dict.fromkeys(buildings[self.indoors].tolist())
        ]
        wanted = np.ones(len(heights), bool) if only is None else only.ravel()
        levels = np.unique(heights[wanted]).tolist()
        self._levels = [(level, np.flatnonzero(wanted & (heights == level))) for level in levels]

    def grades(self, eye: Base, point: complex) -> Ints:
        """From one point of an eye. Whoever sees any of a building sees all that is in it."""
        rays, grades = self._skyline.rays(point), np.zeros(len(self.points), np.int64)
        for level, numbers in self._levels:
            seen, clear = rays.covers(self._skyline.reach(eye, rays, level), self.points[numbers] - point)
            grades[numbers] = seen.astype(np.int64) + clear
        for _, numbers in self._buildings:
            grades[numbers] = grades[numbers].max(initial=0)
        return np.minimum(grades, Grade.CLEAR - self._sheltered)

    def gaps(self, point: complex) -> Floats:
        """To the edge of each target's base, or of its building."""
        gaps, place = np.abs(self.points - point) - self._radius, shapely.Point(points_of(point))
        for area, numbers in self._buildings:
            gaps[numbers] = area.distance(place)
        return np.maximum(gaps, 0)
