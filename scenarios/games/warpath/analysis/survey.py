"""The fairness report's measurements on a table."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import shapely

from .....geometry.table.shapes import Shape, spread_out, vertices_of
from ....analysis.fairness import Arrival, Part
from ....analysis.progress import Progress
from ....analysis.table_survey import Exposure, TableSurvey, exact_part
from ....maps.table.bases import Place
from ..rules.battlefield import Battlefield, battlefield
from ..rules.movement import unlimited_mover
from ..rules.view import plain_unit
from ..scenario import WarpathScenario
from ..unit import UnitType, WarpathUnit
from .exposure import exposure
from .threat import under_fire

_STARTS = 40


class WarpathSurvey(TableSurvey[WarpathUnit]):
    USUAL_GUN = 36

    _scenario: WarpathScenario

    @cached_property
    def _empty(self) -> Battlefield:
        return battlefield(self._scenario.replace(sides=()))

    def _exposure(self, radius: float, watching: Shape, most_watchers: int, progress: Progress) -> Exposure:
        return exposure(self._scenario, radius, watching, most_watchers=most_watchers, progress=progress)

    def _covering(self) -> Iterable[Shape]:
        return (ground.area for ground in self._empty.grounds if UnitType.INFANTRY in ground.rules.covers)

    def shot(self, camp: Shape, enemies: Sequence[WarpathUnit], progress: Progress) -> Part:
        return exact_part(camp, under_fire(self._scenario, enemies, camp, progress))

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
