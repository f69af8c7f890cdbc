"""How much of a table, or of a zone, sees each place. Units are left out."""

import math

import numpy as np

from .....geometry.table.shapes import Shape, spread_out, vertices_of
from ....analysis.progress import Progress, no_progress, tracked
from ....analysis.table_survey import MOST_WATCHERS, Exposure, sample_grid, watchers_in
from ..rules.battlefield import Base, battlefield
from ..rules.view import GridSight, plain_unit
from ..scenario import WarpathScenario
from ..unit import UnitType

_FROM_BUILDING = 4  # points of its outline


def windows(eye: Base) -> list[complex]:
    """Where one that is a mere point looks from: itself, or the outline of its building."""
    if eye.building is None:
        return [eye.body.centre]
    corners = vertices_of(eye.building.area)
    return corners[spread_out(corners, _FROM_BUILDING)].tolist()


def exposure(
    scenario: WarpathScenario,
    radius: float = math.inf,
    watching: Shape | None = None,
    kind: UnitType = UnitType.INFANTRY,
    most_watchers: int = MOST_WATCHERS,
    progress: Progress = no_progress,
) -> Exposure:
    """Between bases of one type, as small as points."""
    table, field, unit = scenario.map, battlefield(scenario.replace(sides=())), plain_unit(kind)
    sight = GridSight(field, grid := sample_grid(table), unit)
    watchers = watchers_in(table.area if watching is None else watching, table.size, most_watchers)
    seen, near, known = *np.zeros((2, len(sight.points))), {}
    for point in tracked(watchers.tolist(), progress):
        eye = field.point((point.real, point.imag), unit)
        if (place := eye.building or point) not in known:
            known[place] = np.logical_or.reduce([sight.grades(eye, each) > 0 for each in windows(eye)])
        within = np.abs(sight.points - point) <= radius
        seen, near = seen + (known[place] & within), near + within
    return Exposure(grid, (seen / np.maximum(near, 1)).reshape(grid.points.shape), watchers)
