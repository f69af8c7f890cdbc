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

_NEAR, _ROUND_UNITS = 3, 2  # hexes


def _part(whole: Mask, marked: Mask) -> Part:
    return Part(whole, whole & marked, float(marked[whole].mean()))


def _track(stop: Stop | None) -> list[Hex]:
    track = []
    while stop:
        track, stop = [stop.at, *track], stop.before
    return track


class BattleTechSurvey(Survey[BattleTechUnit, Mask]):
    NOTE = f"Near a zone means in it or within {_NEAR} hexes. Sight is judged to {SIGHT} hexes."
    SIGHT, USUAL_GUN = SIGHT, 21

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

    def seen(self, camp: Mask, others: Sequence[Mask], radius: float, progress: Progress) -> Part:
        watching, only = hexes_where(np.logical_or.reduce(others)), hexes_where(camp)
        found = exposure(self._scenario, int(radius), watching, only=only, progress=progress)
        return _part(camp, found.seen > 0)

    def shot(self, camp: Mask, enemies: Sequence[BattleTechUnit], progress: Progress) -> Part:
        return _part(camp, threat(self._scenario, enemies, progress).lowest < HOPELESS)

    def cover(self, camp: Mask) -> Part:
        covering = (self._stances.shelter > 0) | (self._stances.water == Water.WADING)
        return _part(self._around(hexes_where(camp), _NEAR), covering)

    def high_ground(self, camp: Mask) -> Part:
        feet = self._stances.feet
        return _part(self._around(hexes_where(camp), _NEAR), feet > np.median(feet))

    def arrivals(self, unit: BattleTechUnit | None, camp: Mask, progress: Progress) -> list[Arrival | None]:
        unit, goals = unit or BattleTechUnit.model_construct(), self._scenario.objectives
        found: list[Arrival | None] = [None] * len(goals)
        waiting = {number for number, goal in enumerate(goals) if goal.at in self._map}
        starts = () if unit.at in self._map else hexes_where(camp)
        # An enemy that stands on an objective must not make it look out of reach.
        alone = self._scenario.replace(sides=())
        for stop in MultiTurnMoves(alone, unit).stops(starts=starts, progress=progress) if waiting else ():
            for number in [n for n in waiting if goals[n].at.distance(stop.at) <= goals[n].radius]:
                found[number] = Arrival(stop.turns, _track(stop))
                waiting.remove(number)
            if not waiting:
                break
        return found
