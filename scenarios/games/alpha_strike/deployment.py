"""Puts waiting units into their deployment zones, on either kind of map."""

import math
from collections.abc import Container, Sequence
from typing import Any

import numpy as np
import shapely

from ...maps.hex.map import HexMap
from ...maps.table.map import Table
from ...maps.table.terrain import PieceKind
from ...model.scenario import AnyScenario
from ...model.view import K
from .battlefields import battlefield
from .rules.battlefield import Battlefield, U

_APART = 4  # inches between centres, where the zone has the room
_INSIDE = 0.75  # inches from a zone's edge, so that a base is wholly in it
_MOST_PLACES = 4000  # that are tried in a side's zones


def put_facing_middle(field: Battlefield[U, Any], unit: U, place: object) -> U:
    map, placed = field.scenario.map, field.put(unit, place)
    middle = map.place_at((map.extent[0] / 2, map.extent[1] / 2))
    return placed if middle in (None, place) else field.facing(placed, middle)


def places_for(scenario: AnyScenario, side: int) -> list[Any]:
    """In its deployment zones, from their middle outwards. Without any zone, on the whole map."""
    map, zones = scenario.map, scenario.deployment_zones(scenario.sides[side].name)
    outlines = [map.outline(map.region(zone)) for zone in zones] or [shapely.box(0, 0, *map.extent)]
    area = shapely.union_all(outlines).buffer(-_INSIDE / battlefield(scenario).inches)
    if area.is_empty:
        return []
    left, top, right, bottom = area.bounds
    step = 0.25 * math.ceil(math.sqrt(area.area / _MOST_PLACES) / 0.25)
    x, y = np.mgrid[left:right:step, top:bottom:step].reshape(2, -1)
    points = np.column_stack([x, y])[shapely.intersects_xy(area, x, y)]
    order = np.argsort(np.hypot(*(points - area.representative_point().coords[0]).T), kind="stable")
    places = (map.place_at((x, y)) for x, y in points[order].tolist())
    return [place for place in dict.fromkeys(places) if place is not None]


def _is_built_on(map: object, place: Any) -> bool:
    if isinstance(map, HexMap):
        return map[place].building_height > 0
    assert isinstance(map, Table)
    buildings = (piece.area for piece in map.pieces if piece.kind is PieceKind.BUILDING)
    return any(area.dwithin(shapely.Point(place), _INSIDE) for area in buildings)


class _Room:
    """The places that are left in a side's zones."""

    def __init__(self, scenario: AnyScenario, side: int) -> None:
        self._map, self._inches = scenario.map, battlefield(scenario).inches
        self._free = self._roomy = places_for(scenario, side)
        for unit in scenario.units():
            if unit.is_placed:
                self.take(unit.place)

    def take(self, taken: object) -> None:
        def beyond(inches: float, places: Sequence[Any]) -> list[Any]:
            return [place for place in places if self._map.distance(place, taken) * self._inches >= inches]

        self._free, self._roomy = beyond(2 * _INSIDE, self._free), beyond(_APART, self._roomy)

    def best(self, field: Battlefield[U, Any], unit: U) -> U | None:
        """Dry ground first, off the roofs, and with room between units."""
        for place in self._roomy:
            placed = put_facing_middle(field, unit, place)
            if not (_is_built_on(self._map, place) or field.misplaced(placed) or field.is_in_water(placed)):
                return placed
        anywhere = (put_facing_middle(field, unit, place) for place in self._free)
        return next((placed for placed in anywhere if not field.misplaced(placed)), None)


def all_deployed(scenario: K, only: Container[str] | None = None) -> K:
    """Each unit without a place goes near the middle of its side's zone, facing the middle of the map.

    `only` names the units to deploy, where others are to go on waiting.
    """
    for number, side in enumerate(scenario.sides):
        waiting = [unit for unit in side.units if not unit.is_placed and (only is None or unit.name in only)]
        if waiting and scenario.deployment_zones(side.name):
            room = _Room(scenario, number)
            for unit in waiting:
                if placed := room.best(battlefield(scenario), unit):
                    room.take(placed.place)
                    scenario = scenario.with_unit(unit.name, placed)
    return scenario
