"""A table scenario as bodies with heights, which is how every rule reads it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from threading import Lock
from typing import cast
from weakref import WeakValueDictionary

import numpy as np
import shapely
from cachetools import LRUCache
from numpy.typing import NDArray

from .....geometry.arrays import Floats, Ints
from .....geometry.table.shapes import NOTHING, Body, Point, Shape, points_of
from ....maps.table.bridges import areas_in_play
from ....maps.table.map import Table
from ....maps.table.terrain import Piece, PieceKind
from ....model.cache import by_identity, cached
from ..rule_set import KindRules, WarpathRules
from ..scenario import WarpathScenario, bodies_of, height_of
from ..unit import WarpathUnit

TOUCHING = 0.02  # inches; nearer than this counts as contact
_MOST_KEPT = 2000  # units, as they stood in the steps of drags
_STOOD_IN = (PieceKind.HILL, PieceKind.RUINS, PieceKind.CRATER, PieceKind.BUILDING)


def assault_of(unit: WarpathUnit) -> int:
    return unit.assault or unit.shoot


def strength_of(unit: WarpathUnit) -> int:
    """At an objective, unless it is pinned."""
    return unit.base_count if unit.strength is None else unit.strength


@cached(2048)
def footprint(bodies: tuple[Body, ...]) -> Shape:
    """All of a unit, with the gaps between its bases."""
    if not bodies:
        return NOTHING
    corners = np.concatenate([bodies[0].rim[:1], *(body.rim for body in bodies)])  # a line needs two
    return cast(Shape, shapely.convex_hull(shapely.linestrings(points_of(corners))))


@cached(256)
def _least_gap(bodies: tuple[Body, ...], others: tuple[Body, ...]) -> float:
    if all(body.is_round for body in bodies + others):
        return max(0.0, min([abs(a.centre - b.centre) - a.radius - b.radius for a in bodies for b in others]))
    return min(body.gap(other) for body in bodies for other in others)


_whole = cached(4096)(Body)


@dataclass(frozen=True, eq=False)
class Ground:
    """A piece, with what the rule set says of it."""

    piece: Piece
    area: Shape  # as `areas_in_play` gives it
    height: float
    rules: KindRules

    @property
    def kind(self) -> PieceKind:
        return self.piece.kind

    @property
    def body(self) -> Body:
        return _whole(self.area)

    @property
    def can_be_stood_in(self) -> bool:
        """Whether it is no obstacle for whoever does."""
        return self.kind in _STOOD_IN

    def can_be_entered_by(self, unit: WarpathUnit | None) -> bool:
        """Whether it is a building that is open to the unit's type."""
        return self.kind is PieceKind.BUILDING and not (unit and unit.type in self.rules.closed)

    def holds(self, body: Body) -> bool:
        """Whether a base is wholly inside."""
        if body.is_round:
            area, centre = self.area, body.core
            return area.contains(centre) and area.boundary.distance(centre) >= body.radius - 1e-9
        return self.area.covers(body.core)


@dataclass(frozen=True, eq=False)
class Base:
    """One base where it stands; or, with no unit, a bare point."""

    unit: WarpathUnit | None
    number: int
    body: Body
    height: float
    within: tuple[Ground, ...]  # the pieces that its centre is in
    building: Ground | None
    cover: Ground | None  # the piece that gives it cover

    @property
    def outline(self) -> Body:
        """What it sees, is seen and measures from."""
        return self.building.body if self.building else self.body

    def gap(self, other: "Base") -> float:
        return self.outline.gap(other.outline)


def shapes_of(bases: Iterable[Base]) -> tuple[Shape, ...]:
    return tuple(base.body.shape for base in bases)


class Standing:
    """A unit's bases where they stand, and the ground that they take up."""

    def __init__(self, bases: tuple[Base, ...], made_from: object) -> None:
        self.bases, self._made_from = bases, made_from  # which is kept alive
        self.outlines = tuple(dict.fromkeys(base.outline for base in bases))
        self.outdoors = [base for base in bases if not base.building]
        self.footprint = footprint(tuple(base.body for base in self.outdoors))
        self.height = max((base.height for base in self.outdoors), default=0)
        self.around = footprint(tuple(dict.fromkeys(body for b in bases for body in (b.body, b.outline))))


_lock = Lock()  # previews and pictures are worked out in threads of their own
_in_use = WeakValueDictionary[tuple[int, int], Standing]()


def _in_the_open(unit: WarpathUnit, rules: WarpathRules) -> Standing:
    """As if there were no pieces. It outlasts the steps of a piece's drag, since each holds it for the next."""
    if (known := _in_use.get(key := (id(unit), id(rules)))) is None:
        bodies, height = bodies_of(unit, rules), float(height_of(unit, rules))
        bases = tuple(Base(unit, number, body, height, (), None, None) for number, body in enumerate(bodies))
        known = _in_use.setdefault(key, Standing(bases, rules))
    return known


class Terrain:
    """The pieces alone. They outlast the moves of units, and so do the bases of those that stay."""

    def __init__(self, table: Table, rules: WarpathRules) -> None:
        self._rules = rules
        self.grounds = [
            Ground(piece, area, rules.height_of(piece), rules.for_piece(piece))
            for piece, area in zip(table.pieces, areas_in_play(table.pieces), strict=True)
        ]
        self._tree = shapely.STRtree([ground.area for ground in self.grounds])
        self._standings = LRUCache[int, Standing](_MOST_KEPT)

    def at(self, shape: Shape) -> list[Ground]:
        return [self.grounds[number] for number in sorted(self._tree.query(shape, "intersects").tolist())]

    def stand(
        self, unit: WarpathUnit | None, count: int, inside: Mapping[Ground, Ints], bodies: Sequence[Body] = ()
    ) -> tuple[Floats, NDArray[np.object_], NDArray[np.object_]]:
        """For a unit at each of `count` places: its height, its building and its cover, or None for those.

        `inside` gives the numbers of the places in each piece. Without `bodies`, a place is a mere point.
        """
        own = height_of(unit, self._rules) if unit else 0
        heights, (buildings, covers) = np.full(count, float(own)), np.full((2, count), None)
        # Where pieces overlap, a building counts over a hill, the higher over the lower, and else the first.
        pieces = list(inside.items())[::-1]
        for ground, places in sorted(pieces, key=lambda p: (p[0].kind is PieceKind.BUILDING, p[0].height)):
            if ground.kind is PieceKind.HILL:
                heights[places] = own + ground.height
            elif ground.can_be_entered_by(unit):
                heights[places], buildings[places] = ground.height, ground
        for ground, places in pieces:
            if unit and unit.type in ground.rules.covers:
                if bodies:
                    places = [n for n in places if buildings[n] is ground or ground.holds(bodies[n])]
                covers[places] = ground
        return heights, buildings, covers

    def bases_at(
        self, unit: WarpathUnit | None, centres: Sequence[Point], bodies: Sequence[Body], around: Shape
    ) -> tuple[Base, ...]:
        inside = {g: np.flatnonzero(shapely.intersects_xy(g.area, centres)) for g in self.at(around)}
        inside = {ground: numbers for ground, numbers in inside.items() if len(numbers)}
        within: list[list[Ground]] = [[] for _ in bodies]
        for ground, numbers in inside.items():
            for number in numbers.tolist():
                within[number].append(ground)
        columns = (column.tolist() for column in self.stand(unit, len(bodies), inside, bodies))
        return tuple(
            Base(unit, number, body, height, tuple(within[number]), building, cover)
            for number, (body, height, building, cover) in enumerate(zip(bodies, *columns, strict=True))
        )

    def standing(self, unit: WarpathUnit) -> Standing:
        # Each base keeps its unit alive, so an identity cannot be reused.
        with _lock:
            known = self._standings.get(id(unit))
        if known is None:
            known = _in_the_open(unit, self._rules)
            if len(self._tree.query(known.footprint, "intersects")):
                centres, bodies = [place[:2] for place in unit.bases], [base.body for base in known.bases]
                known = Standing(self.bases_at(unit, centres, bodies, known.footprint), known)
            with _lock:
                known = self._standings.setdefault(id(unit), known)
        return known


_terrain = by_identity(Terrain)


class Battlefield:
    def __init__(self, scenario: WarpathScenario) -> None:
        self.scenario, self.rules = scenario, scenario.rules
        self._terrain = terrain = _terrain(scenario.map, scenario.rules)
        self.grounds, self.grounds_at, self.stand = terrain.grounds, terrain.at, terrain.stand
        self._standings: dict[int, Standing] = {}

    def standing(self, unit: WarpathUnit) -> Standing:
        if id(unit) not in self._standings:
            self._standings[id(unit)] = self._terrain.standing(unit)
        return self._standings[id(unit)]

    def bases(self, unit: WarpathUnit) -> tuple[Base, ...]:
        """The very same ones each time."""
        return self.standing(unit).bases

    def outlines(self, unit: WarpathUnit) -> tuple[Body, ...]:
        return self.standing(unit).outlines

    def point(self, at: Point, unit: WarpathUnit | None = None) -> Base:
        """A bare point; or one at the height of a unit that stood there."""
        body = Body.disc(at, 0)
        return self._terrain.bases_at(unit, [at], [body], body.core)[0]

    def building_for(self, unit: WarpathUnit, point: Shape) -> Ground | None:
        """One at a point that is open to the unit's type."""
        return next((ground for ground in self.grounds_at(point) if ground.can_be_entered_by(unit)), None)

    def capacity(self, building: Ground) -> int:
        """In bases."""
        return int(building.area.area * self.rules.movement.bases_per_square_inch + 1e-6)

    def gap(self, unit: WarpathUnit, other: WarpathUnit) -> float:
        return _least_gap(self.outlines(unit), self.outlines(other))

    @cached_property
    def _units(self) -> tuple[list[WarpathUnit], shapely.STRtree]:
        units = list(self.scenario.present())
        return units, shapely.STRtree([self.standing(unit).around for unit in units])

    def units_near(self, shape: Shape, distance: float = 0) -> list[WarpathUnit]:
        """A unit counts with the gaps between its bases, and with the building that it is in."""
        units, tree = self._units
        near = tree.query(shape, "dwithin", distance) if distance else tree.query(shape, "intersects")
        return [units[number] for number in sorted(near.tolist())]

    def which_near_units(self, shapes: Sequence[Shape], distance: float) -> set[int]:
        """The numbers of those that have any `units_near`."""
        return set(self._units[1].query(np.array(shapes, object), "dwithin", distance)[0].tolist())

    def in_contact(self, unit: WarpathUnit) -> list[WarpathUnit]:
        """The enemies that it is in base contact with."""
        own = self.scenario.team_of(unit.name)
        around = footprint(tuple(base.outline for base in self.bases(unit)))
        near = [] if own is None else self.units_near(around, 2 * TOUCHING)
        return [e for e in near if self.scenario.team_of(e.name) != own and self.gap(unit, e) < TOUCHING]

    def with_moved(self, unit: WarpathUnit) -> "Battlefield":
        """With the unit in place of the one of its name, if there is one."""
        return (
            Battlefield(self.scenario.with_unit(unit.name, unit)) if self.scenario.find(unit.name) else self
        )

    def fighting(self, unit: WarpathUnit) -> WarpathUnit | None:
        return next(iter(self.in_contact(unit)), None)


@by_identity
def battlefield(scenario: WarpathScenario) -> Battlefield:
    """It reads a shallow copy, so that it can die with the scenario."""
    return Battlefield(scenario.model_copy())
