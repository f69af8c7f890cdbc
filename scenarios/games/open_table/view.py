"""What some models see of the whole table. It is sampled from points on their rims, for a target as thin as a pin."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from ....geometry.arrays import Ints
from ....geometry.table.grid import Grid
from ....geometry.table.horizon import Horizon
from ....geometry.table.shadows import View
from ....geometry.table.shapes import Shape, area_of, spread_out, vertices_of
from ....geometry.table.sight import Grade
from ....geometry.table.true_sight import Prism
from ...analysis.progress import Progress, checkpoint, no_progress, tracked
from ...analysis.table_survey import MOST_WATCHERS, Exposure, sample_grid, watchers_in
from ...maps.table.bases import Place
from .battlefield import Battlefield, Stand, battlefield
from .scenario import OpenScenario, OpenUnit

# Inches between the places judged, points looked from, and rays all the way round.
_ROUGH, _FINE = (0.4, 3, 360), (0.125, 14, 1440)
_MOST_PLACES = 250_000
_LEVEL = 1e-9  # radians


class GridSight:
    """A model of some height is imagined at each point of a grid, on top of whatever is solid there. Arrays are flat."""

    def __init__(self, field: Battlefield, grid: Grid, height: float) -> None:
        self._obstacles, self._height, self.points = field.obstacles, height, grid.points.ravel()
        prisms = [Prism(area_of(each.prism.area.simplify(0.02)), each.prism.top) for each in self._obstacles]
        hollow = [not (each.ground and each.ground.is_solid) for each in self._obstacles]
        self._horizon = Horizon(prisms, hollow, math.hypot(*grid.size) * 1.01)
        floors, canopies = np.zeros(grid.points.shape), np.zeros(grid.points.shape)
        for ground in (each.ground for each in self._obstacles if each.ground):
            box, tops = grid.box(ground.area), floors if ground.is_solid else canopies
            inside = shapely.intersects_xy(ground.area, grid.points[box].real, grid.points[box].imag)
            tops[box] = np.maximum(tops[box], inside * ground.top)
        self._floors, self.most = floors.ravel(), Grade.CLEAR - (canopies > floors).ravel().astype(int)

    def grades(self, eye: Stand, point: complex, all_round: int, only: Ints | slice = slice(None)) -> Ints:
        """From one point of a model's top."""
        checkpoint()
        own = np.array([each.is_own(eye) for each in self._obstacles], bool)
        points, feet = self.points[only], self._floors[only] - eye.model.top
        horizon, distances = (
            self._horizon.angles(point, eye.model.top, points, own, all_round),
            abs(points - point),
        )
        is_seen = np.arctan2(feet + self._height, distances) > horizon + _LEVEL
        is_whole = np.arctan2(feet, distances) >= horizon - _LEVEL
        return np.minimum(is_seen * (1 + is_whole), self.most[only])


def view(field: Battlefield, eyes: Sequence[Stand], height: float, rough: bool = False) -> View:
    step, count, all_round = _ROUGH if rough else _FINE
    sight = GridSight(field, grid := Grid.over(field.scenario.map.size, step, _MOST_PLACES), height)
    rims = [vertices_of(eye.body.grown(-0.01).segmentize(0.5)) for eye in eyes]
    points, owners = np.concatenate(rims), np.arange(len(eyes)).repeat([len(rim) for rim in rims])
    grades = np.zeros(len(sight.points), int)
    for number in spread_out(points, count) if len(points) else ():
        open_ = np.flatnonzero(grades < sight.most)
        found = sight.grades(eyes[owners.item(number)], complex(points[number]), all_round, open_)
        grades[open_] = np.maximum(grades[open_], found)

    def where(grade: Grade) -> Shape:
        area = grid.area(grades.reshape(grid.points.shape) == grade)
        return area_of(area.simplify(grid.step, preserve_topology=False))

    return View(where(Grade.BLOCKED), where(Grade.COVER))


def exposure(
    scenario: OpenScenario,
    radius: float = math.inf,
    watching: Shape | None = None,
    height: float | None = None,
    most_watchers: int = MOST_WATCHERS,
    progress: Progress = no_progress,
) -> Exposure:
    """Between models of one height, as thin as pins. Units are left out."""
    table, field, height = (
        scenario.map,
        battlefield(scenario.replace(sides=())),
        height or scenario.rules.usual.height,
    )
    sight = GridSight(field, grid := sample_grid(table), height)
    watchers = watchers_in(table.area if watching is None else watching, table.size, most_watchers)
    seen, near = np.zeros((2, len(sight.points)))
    for point in tracked(watchers.tolist(), progress):
        (eye,) = field.stands(OpenUnit(base=0.05, height=height, bases=(Place(point.real, point.imag),)))
        within = np.abs(sight.points - point) <= radius
        seen, near = seen + (within & (sight.grades(eye, point, _ROUGH[2]) > 0)), near + within
    return Exposure(grid, (seen / np.maximum(near, 1)).reshape(grid.points.shape), watchers)
