"""What the games of bases share in measuring a table: who sees each place, and the ground round a camp."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ...geometry.arrays import Floats
from ...geometry.table.grid import Grid
from ...geometry.table.shapes import Numbers, Shape, area_of, union, vertices_of
from ..maps.table.map import Table
from ..maps.table.scenario import TableScenario, U
from ..maps.table.terrain import PieceKind
from ..model.plan import Zone
from .fairness import Part, Survey
from .progress import Progress

STEP, MOST_POINTS = 1, 6000
MOST_WATCHERS, _CAMP_WATCHERS = 400, 80
_NEAR, _ROUND_UNITS = 6, 3  # inches


@dataclass(frozen=True, eq=False)
class Exposure:
    grid: Grid
    share: Floats  # of the watchers within range that see each point
    watchers: Numbers


def sample_grid(table: Table) -> Grid:
    return Grid.over(table.size, STEP, MOST_POINTS)


def watchers_in(area: Shape, size: tuple[float, float], most: int) -> Numbers:
    """Evenly spaced points: 3" apart over a usual table, and closer in a zone."""
    step = max(STEP, math.ceil(2 * math.sqrt(area.area / most)) / 2)
    points = (grid := Grid(size, step)).points[grid.inside(area)]
    return points if len(points) or area.is_empty else vertices_of(area.representative_point())


def exact_part(whole: Shape, marked: Shape) -> Part:
    part = area_of(whole.intersection(marked))
    return Part(whole, part, part.area / whole.area)


class TableSurvey(Survey[U, Shape]):
    NOTE = f'Near a zone means in it or within {_NEAR}".'
    SIGHT = math.inf

    def __init__(self, scenario: TableScenario) -> None:
        self._scenario, self._table = scenario, scenario.map

    @abstractmethod
    def _exposure(
        self, radius: float, watching: Shape, most_watchers: int, progress: Progress
    ) -> Exposure: ...

    @abstractmethod
    def _covering(self) -> Iterable[Shape]:
        """The ground that gives cover."""

    def _around(self, shape: Shape, distance: float) -> Shape:
        return area_of(shape.buffer(distance).intersection(self._table.area))

    def camp(self, zones: Sequence[Zone], units: Sequence[U]) -> Shape | None:
        bases = ([body.shape for body in self._scenario.bodies_of(unit)] for unit in units)
        standing = union(shapely.GeometryCollection(shapes).convex_hull for shapes in bases)
        camp = area_of(union([self._around(standing, _ROUND_UNITS), *map(self._table.region, zones)]))
        return camp if camp.area else None

    def seen(self, camp: Shape, others: Sequence[Shape], radius: float, progress: Progress) -> Part:
        found = self._exposure(radius, union(others), _CAMP_WATCHERS, progress)
        return exact_part(camp, found.grid.area(found.share > 0))

    def view(self, camp: Shape, progress: Progress) -> Part:
        found = self._exposure(math.inf, camp, _CAMP_WATCHERS, progress)
        seen = found.grid.area(found.share > 0)
        return Part(camp, seen, float(np.mean(found.share > 0)))

    def cover(self, camp: Shape) -> Part:
        return exact_part(self._around(camp, _NEAR), union(self._covering()))

    def high_ground(self, camp: Shape) -> Part:
        hills = (piece for piece in self._table.pieces if piece.kind is PieceKind.HILL)
        return exact_part(
            self._around(camp, _NEAR), union(p.area for p in hills if self._scenario.height_of(p))
        )
