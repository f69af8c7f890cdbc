"""The way to a goal that ends fewest turns in enemy sight, beside the cheapest."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from .....geometry.hex.lattice import Hex
from ....analysis.progress import Progress, no_progress, shared_out
from ....designs.unit_types import UnitKind
from ....maps.hex.map import Mask
from ..rules.route import Route
from ..rules.sight import viewshed
from ..rules.stance import AFLOAT
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit, MoveMode
from .multi_turn import MOVING, Journeys

SIGHT = 60  # hexes


class Journey(NamedTuple):
    turns: list[Route]
    seen: int  # turns that end in sight; shots are fired only then

    @property
    def mp(self) -> int:
        return sum(route.mp for route in self.turns)


class CoveredRoute(NamedTuple):
    watched: Mask  # by the enemies where they stand
    covered: Journey | None
    cheapest: Journey | None  # fewest turns, and then fewest MP


def covered_route(
    scenario: BattleTechScenario,
    unit: BattleTechUnit,
    goal: Collection[Hex],
    modes: Sequence[MoveMode] = MOVING,
    progress: Progress = no_progress,
) -> CoveredRoute:
    kind, watched = UnitKind.of(unit.type), np.zeros(scenario.map.size, bool)
    for enemy in scenario.on_map(scenario.enemies_of(unit.name)):
        watched |= viewshed(scenario, enemy, kind, SIGHT, afloat=unit.motive in AFLOAT).modifier >= 0
    journeys, found = Journeys(scenario, unit, modes), []
    for shunned, part in shared_out((watched, None), progress):
        stop = next((stop for stop in journeys.stops(shunned, progress=part) if stop.at in goal), None)
        if stop is None:
            return CoveredRoute(watched, None, None)
        turns = journeys.routes(stop)
        found.append(Journey(turns, sum(bool(watched[route.end_at]) for route in turns)))
    return CoveredRoute(watched, *found)
