"""What the problems of every game on one kind of map share."""

import math
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

import shapely

from ...geometry.hex.lattice import Hex
from ...geometry.table.shapes import Shape, polygons_of, union
from ..maps.hex.map import HexMap
from ..maps.hex.places import HexObjective, HexZone
from ..maps.table.bases import OnBases
from ..maps.table.bridges import areas_of, joins_banks
from ..maps.table.map import Table, TableObjective, TableZone
from ..maps.table.scenario import TableScenario
from ..maps.table.symmetry import singles
from ..maps.table.terrain import PieceKind
from .problems import PlanChecker, Problem

S = TypeVar("S", bound=TableScenario)
U = TypeVar("U", bound=OnBases)
_SPECK = 0.02  # inches; the least radius of an objective's shape


def shapes_of(table: Table, thing: TableZone | TableObjective) -> tuple[Shape, ...]:
    """Empty if it is off the table."""
    if isinstance(thing, TableZone):
        return tuple(polygons_of(table.region(thing)))
    spot = shapely.Point(thing.at)
    return (spot.buffer(max(thing.radius, _SPECK)),) if table.area.intersects(spot) else ()


def hexes_of(hexmap: HexMap, thing: HexZone | HexObjective) -> tuple[Hex, ...]:
    """Empty if it is off the map."""
    if isinstance(thing, HexZone):
        return tuple(hexmap.hexes_of(thing))
    return tuple(at for at in thing.at.within(thing.radius) if at in hexmap) if thing.at in hexmap else ()


def piece_problems(table: Table) -> Iterator[Problem]:
    rivers = areas_of(table.pieces, PieceKind.RIVER)
    lone = set(singles(table))
    for number, piece in enumerate(table.pieces):
        where, keys = (piece.area,), ("table", "pieces", number)
        if piece.crosses_itself:
            text = f"The outline of the {piece.title} crosses itself; all that it encloses counts as inside"
            yield Problem(text, False, where, keys=keys)
        if piece.kind is PieceKind.FORD and not any(map(piece.area.intersects, rivers)):
            yield Problem(f"The {piece.title} lies on no river", False, where, keys=keys)
        elif piece.kind is PieceKind.FORD and not joins_banks(piece, table):
            yield Problem(f"The {piece.title} does not reach from bank to bank", False, where, keys=keys)
        if number in lone:
            yield Problem(
                f"The {piece.title} has no twin, though the table is symmetric", False, where, keys=keys
            )


class TablePlanChecker(PlanChecker[U, TableZone, TableObjective], Generic[S, U]):
    """For a game of bases, which says where the centres of those can get to."""

    scenario: S

    def places(self, thing: TableZone | TableObjective | U) -> tuple[Shape, ...]:
        if isinstance(thing, TableZone | TableObjective):
            return shapes_of(self.scenario.map, thing)
        return tuple(body.shape for body in self.scenario.bodies_of(thing))

    def _area(self, things: Sequence[TableZone | TableObjective | U]) -> Shape:
        return union(shape for thing in things for shape in self.places(thing))

    def is_inside(self, unit: U, zones: Sequence[TableZone]) -> bool:
        return self._area(zones).buffer(_SPECK).covers(self._area([unit]))

    def shortage(self, units: Sequence[U], zones: Sequence[TableZone]) -> str:
        needed = sum(unit.base_count * math.prod(self.scenario.footprint_of(unit).size) for unit in units)
        room = self._area(zones).area
        return f"its bases need {needed:.0f} square inches, and have {room:.0f}" if needed > room else ""

    def _leads_out(self, reachable: Shape, zones: Sequence[TableZone]) -> bool:
        zone = self._area(zones)
        return reachable.is_empty or zone.covers(self.scenario.map.area) or not zone.covers(reachable)

    def _leads_to(self, reachable: Shape, unit: U, goal: TableZone | TableObjective) -> bool:
        radius = min(self.scenario.footprint_of(unit).size) / 2
        return reachable.is_empty or reachable.distance(self._area([goal])) <= radius
