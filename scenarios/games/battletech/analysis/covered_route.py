"""The way to a goal that ends the fewest turns in the enemy's sight."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from .....geometry.hex.lattice import Hex
from ....analysis.progress import Progress, no_progress, shared_out
from ....designs.machine import MOVING, MoveMode
from ....maps.hex.map import Mask
from ..rules.route import Route
from ..rules.stance import Figure, elevation_of
from ..rules.viewshed import viewshed
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .multi_turn import SIGHT, MultiTurnMoves, Spot


class MultiTurnRoute(NamedTuple):
    turns: list[Route]
    in_sight: list[bool]  # where each turn ends; shots are fired only then

    @property
    def seen(self) -> int:
        return sum(self.in_sight)

    @property
    def mp(self) -> int:
        return sum(route.mp for route in self.turns)


class CoveredRoute(NamedTuple):
    watched: Mask  # by the enemies where they stand, with the unit at its usual elevation
    covered: MultiTurnRoute | None
    cheapest: MultiTurnRoute | None  # fewest turns, and then fewest MP


def covered_route(
    scenario: BattleTechScenario,
    unit: BattleTechUnit,
    goal: Collection[Hex],
    modes: Sequence[MoveMode] = MOVING,
    progress: Progress = no_progress,
) -> CoveredRoute:
    @cache
    def watched_at(elevation: int | None) -> Mask:
        watched = np.zeros(scenario.map.size, bool)
        for enemy in scenario.on_map(scenario.enemies_of(unit.name)):
            watched |= viewshed(scenario, enemy, Figure.like(unit, elevation), SIGHT).modifier >= 0
            watched[enemy.at] = True
        return watched

    def is_watched(spot: Spot) -> bool:
        return watched_at(spot[1]).item(spot[0])

    usual = watched_at(unit.elevation if unit.flies else None)
    moves, found = MultiTurnMoves(scenario, unit, modes), []
    for shunned, part in shared_out((is_watched, None), progress):
        stop = next((stop for stop in moves.stops(shunned, progress=part) if stop.at in goal), None)
        if stop is None:
            return CoveredRoute(usual, None, None)
        turns = moves.routes(stop)
        ends = ((route.end_at, elevation_of(scenario.map, route.end)) for route in turns)
        found.append(MultiTurnRoute(turns, list(map(is_watched, ends))))
    return CoveredRoute(usual, *found)
