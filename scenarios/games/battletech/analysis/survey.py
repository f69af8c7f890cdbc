"""The fairness report's measurements on a hex map."""

from collections.abc import Sequence

import numpy as np

from .....geometry.hex.lattice import Hex
from ....analysis.fairness import Arrival, Part, Survey
from ....analysis.progress import Progress
from ....designs.unit_types import STANDING_MECH
from ....maps.hex.map import Mask, hexes_where, mask_of
from ....model.plan import Zone
from ..rules.sight_table import sight_table
from ..rules.stance import Water
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .exposure import exposure
from .multi_turn import SIGHT, MultiTurnMoves, Stop
from .threat import HOPELESS, threat

_NEAR, _ROUND_UNITS, _USUAL_GUN = 3, 2, 21  # hexes


def _part(whole: Mask, marked: Mask) -> Part:
    return Part(whole, whole & marked, float(marked[whole].mean()))


def _track(stop: Stop | None) -> list[Hex]:
    track = []
    while stop:
        track, stop = [stop.at, *track], stop.before
    return track


class BattleTechSurvey(Survey[BattleTechUnit, Mask]):
    NOTE = f"Near a zone means in it or within {_NEAR} hexes. Sight is judged to {SIGHT} hexes."

    def __init__(self, scenario: BattleTechScenario) -> None:
        self._scenario, self._map = scenario, scenario.map
        self._stances = sight_table(self._map, scenario.rules.sight).stances(STANDING_MECH, self._map.grid)

    def _around(self, hexes: Sequence[Hex], radius: int) -> Mask:
        return mask_of((near for at in hexes for near in at.within(radius)), self._map.size)

    def camp(self, zones: Sequence[Zone], units: Sequence[BattleTechUnit]) -> Mask | None:
        camp = self._around([unit.at for unit in units], _ROUND_UNITS)
        for zone in zones:
            camp |= self._map.region(zone)
        return camp if camp.any() else None

    def _in_sight(self, camp: Mask, enemy_camps: Sequence[Mask], radius: int, progress: Progress) -> Part:
        watching, only = hexes_where(np.logical_or.reduce(enemy_camps)), hexes_where(camp)
        return _part(camp, exposure(self._scenario, radius, watching, only=only, progress=progress).seen > 0)

    def seen(self, camp: Mask, enemy_camps: Sequence[Mask], progress: Progress) -> Part:
        return self._in_sight(camp, enemy_camps, SIGHT, progress)

    def shot(
        self,
        camp: Mask,
        enemy_camps: Sequence[Mask],
        enemies: Sequence[BattleTechUnit] | None,
        progress: Progress,
    ) -> Part:
        if enemies is not None:
            return _part(camp, threat(self._scenario, enemies, progress).lowest < HOPELESS)
        return self._in_sight(camp, enemy_camps, _USUAL_GUN, progress)

    def cover(self, camp: Mask) -> Part:
        return _part(
            self._around(hexes_where(camp), _NEAR),
            (self._stances.shelter > 0) | (self._stances.water == Water.WADING),
        )

    def high_ground(self, camp: Mask) -> Part:
        return _part(
            self._around(hexes_where(camp), _NEAR), self._stances.feet > np.median(self._stances.feet)
        )

    def arrivals(self, unit: BattleTechUnit | None, camp: Mask, progress: Progress) -> list[Arrival | None]:
        scenario, goals = self._scenario, self._scenario.objectives
        if unit is None:
            scenario, unit = scenario.replace(sides=()), BattleTechUnit.model_construct()
        found: list[Arrival | None] = [None] * len(goals)
        waiting = {number for number, goal in enumerate(goals) if goal.at in self._map}
        starts = () if unit.at in self._map else hexes_where(camp)
        # An enemy that stands on an objective must not make it look out of reach.
        alone = scenario.replace(sides=tuple(side.replace(units=()) for side in scenario.sides))
        for stop in MultiTurnMoves(alone, unit).stops(starts=starts, progress=progress) if waiting else ():
            for number in [n for n in waiting if goals[n].at.distance(stop.at) <= goals[n].radius]:
                found[number] = Arrival(stop.turns, _track(stop))
                waiting.remove(number)
            if not waiting:
                break
        return found
