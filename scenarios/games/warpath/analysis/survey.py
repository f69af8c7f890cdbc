"""The fairness report's measurements on a table."""

import math
from collections.abc import Sequence

import shapely

from .....geometry.table.shapes import Shape, area_of, spread_out, union, vertices_of
from ....analysis.fairness import Arrival, Part, Survey
from ....analysis.progress import Progress
from ....maps.table.map import PieceKind
from ....maps.table.scenario import Place
from ....model.plan import Zone
from ..rules.battlefield import battlefield, footprint
from ..rules.movement import unlimited_mover
from ..rules.view import plain_unit
from ..scenario import WarpathScenario, bodies_of
from ..unit import UnitType, WarpathUnit
from .exposure import exposure
from .threat import under_fire

_NEAR, _ROUND_UNITS = 6, 3  # inches
_WATCHERS, _STARTS = 80, 40


def _exact(whole: Shape, marked: Shape) -> Part:
    part = area_of(whole.intersection(marked))
    return Part(whole, part, part.area / whole.area)


class WarpathSurvey(Survey[WarpathUnit, Shape]):
    NOTE = f'Near a zone means in it or within {_NEAR}".'
    SIGHT, USUAL_GUN = math.inf, 36

    def __init__(self, scenario: WarpathScenario) -> None:
        self._scenario, self._table = scenario, scenario.map
        self._empty = battlefield(scenario.replace(sides=()))

    def _around(self, shape: Shape, distance: float) -> Shape:
        return area_of(shape.buffer(distance).intersection(self._table.area))

    def camp(self, zones: Sequence[Zone], units: Sequence[WarpathUnit]) -> Shape | None:
        standing = union(footprint(bodies_of(unit, self._scenario.rules)) for unit in units)
        camp = area_of(union([self._around(standing, _ROUND_UNITS), *map(self._table.region, zones)]))
        return camp if camp.area else None

    def seen(self, camp: Shape, others: Sequence[Shape], radius: float, progress: Progress) -> Part:
        found = exposure(self._scenario, radius, union(others), most_watchers=_WATCHERS, progress=progress)
        return _exact(camp, found.grid.area(found.share > 0))

    def shot(self, camp: Shape, enemies: Sequence[WarpathUnit], progress: Progress) -> Part:
        return _exact(camp, under_fire(self._scenario, enemies, camp, progress))

    def cover(self, camp: Shape) -> Part:
        covering = (g.area for g in self._empty.grounds if UnitType.INFANTRY in g.rules.covers)
        return _exact(self._around(camp, _NEAR), union(covering))

    def high_ground(self, camp: Shape) -> Part:
        hills = (g.area for g in self._empty.grounds if g.kind is PieceKind.HILL and g.height)
        return _exact(self._around(camp, _NEAR), union(hills))

    def arrivals(self, unit: WarpathUnit | None, camp: Shape, progress: Progress) -> list[Arrival | None]:
        if unit is None or not unit.is_placed:
            edge = vertices_of(camp.buffer(-0.5).segmentize(1))
            starts = edge[spread_out(edge, _STARTS)] if len(edge) else vertices_of(camp.centroid)
            unit = (unit or plain_unit()).replace(
                bases=tuple(Place(at.real, at.imag) for at in starts.tolist())
            )
        mover, found = unlimited_mover(self._empty, unit), []
        for goal in self._scenario.objectives:
            trip = mover.turns_to(shapely.Point(goal.at).buffer(goal.radius + mover.radius))
            found.append(trip and Arrival(trip[0], trip[1].points))
        return found
