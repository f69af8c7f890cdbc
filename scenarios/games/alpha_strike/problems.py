"""What is wrong with a scenario, on either map."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from ....geometry.arrays import Flags
from ...analysis.map_problems import hexes_of, piece_problems, shapes_of
from ...analysis.problems import PlanChecker, Problem
from ...model.lengths import Phrase
from ...model.plan import Objective, Zone
from ...model.reason import counted
from .analysis.trips import Trips
from .battlefields import battlefield
from .places import is_within, overlapped, stands_on_map, where_of, zone_area
from .scenario import AlphaStrikeOnHexes, AlphaStrikeOnTable, AlphaStrikeScenario
from .unit import AlphaStrikeUnit


def table_problems(scenario: AlphaStrikeOnTable) -> Iterator[Problem]:
    for unit, fault in _misplacements(scenario):
        text = Phrase(f"{unit.name} cannot stand where it is. ", fault)
        yield Problem(text, True, where_of(scenario, unit), unit.name)
    yield from piece_problems(scenario.map)
    yield from _TableChecker(scenario).problems()


def hex_problems(scenario: AlphaStrikeOnHexes) -> Iterator[Problem]:
    for unit, fault in _misplacements(scenario):
        yield Problem(fault, True, where_of(scenario, unit), unit.name)
    yield from _HexChecker(scenario).problems()


def _misplacements(scenario: AlphaStrikeScenario) -> Iterator[tuple[AlphaStrikeUnit, str]]:
    """Two units in one place are one fault: that of the later."""
    field, names = battlefield(scenario), [unit.name for unit in scenario.units()]
    for number, unit in enumerate(scenario.units()):
        if unit.is_placed and (fault := field.misplaced(unit)):
            other = overlapped(field, unit) if unit.arrives == 1 and stands_on_map(scenario, unit) else None
            if other is None or names.index(other.name) < number:
                yield unit, fault.text


class _Checker(PlanChecker[Any, Any, Any]):
    @cached_property
    def _trips(self) -> Trips:
        return Trips(self.scenario)  # pyright: ignore[reportArgumentType]

    def _covered(self, zones: Sequence[Zone]) -> Flags:
        return self._trips.samples.covered(self.scenario, zones)

    def is_inside(self, unit: AlphaStrikeUnit, zones: Sequence[Zone]) -> bool:
        return is_within(self._trips.field, unit, zone_area(self.scenario, zones))

    def can_leave(self, unit: AlphaStrikeUnit, zones: Sequence[Zone]) -> bool:
        return self._trips.can_leave(_fresh(unit), self._covered(zones))

    def can_reach(self, unit: AlphaStrikeUnit, zones: Sequence[Zone], goal: Zone | Objective) -> bool:
        trips, unit = self._trips, _fresh(unit)
        is_spot = isinstance(goal, Objective)
        places = trips.holding(unit, goal) if is_spot else trips.samples.places(self._covered([goal]))
        starts = trips.starts(unit, self._covered(zones))
        if not starts or trips.field.misplaced(starts[0]):
            return True
        return any(trips.leads_to(start, places) for start in starts)


def _fresh(unit: AlphaStrikeUnit) -> AlphaStrikeUnit:
    """Without what stops it for only a turn."""
    return unit.replace(heat=0, hits=unit.hits.replace(stunned=False))


class _TableChecker(_Checker):
    scenario: AlphaStrikeOnTable

    def places(self, thing: Any) -> tuple:
        if not isinstance(thing, AlphaStrikeUnit):
            return shapes_of(self.scenario.map, thing)
        return where_of(self.scenario, thing) if stands_on_map(self.scenario, thing) else ()

    def shortage(self, units: Sequence[AlphaStrikeUnit], zones: Sequence[Zone]) -> str:
        needed = sum(math.pi * self._trips.field.radius(unit) ** 2 for unit in units)
        room = zone_area(self.scenario, zones).area
        return f"its bases need {needed:.0f} square inches, and have {room:.0f}" if needed > room else ""


class _HexChecker(_Checker):
    scenario: AlphaStrikeOnHexes

    def places(self, thing: Any) -> tuple:
        if isinstance(thing, AlphaStrikeUnit):
            return where_of(self.scenario, thing)
        return hexes_of(self.scenario.map, thing)

    def shortage(self, units: Sequence[AlphaStrikeUnit], zones: Sequence[Zone]) -> str:
        trips, room = self._trips, 0
        for at in trips.samples.places(self._covered(zones)):
            if (room := room + any(trips.fits(unit, at) for unit in units)) >= len(units):
                return ""
        have = "has" if len(units) == 1 else "have"
        return f"{counted(len(units), 'unit')} {have} {counted(room, 'hex', 'hexes')} to stand in"
