"""Where the bases of an assault end up."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
import shapely

from .....geometry.table.paths import Way
from .....geometry.table.shapes import Body, Shape, area_of, polygons_of, tidy, union
from ....maps.table.bases import Place
from ....maps.table.terrain import PieceKind
from ..scenario import bodies_of
from ..unit import Token, WarpathUnit
from .battlefield import TOUCHING, Base, footprint
from .movement import Mover, Route
from .placing import Misplacement, new_fault

_BACK = 0.2  # inches by which a base that finds its place taken looks further back
_LEADERS = 3  # how many of the nearest bases are tried as the first into contact
_SPARE = 0.005  # inches kept within the limits of coherency, since places are rounded


class Arrival(NamedTuple):
    unit: WarpathUnit
    in_contact: int  # bases
    fault: Misplacement | None  # that the move has brought about

    @property
    def is_legal(self) -> bool:
        return self.in_contact > 0 and self.fault is None


def _end_of(way: Way, start: Place) -> Place:
    x, y = way.points[-1]
    return Place(round(x, 3), round(y, 3), start.angle)


def _best(arrivals: Sequence[Arrival]) -> Arrival:
    return max(arrivals, key=lambda each: (each.is_legal, each.in_contact))


class Closing:
    """The ways in which a unit may sprint into contact. Bases are given by their numbers."""

    def __init__(self, mover: Mover, target: WarpathUnit) -> None:
        self._mover, self._field, self._unit, self._target = mover, mover.field, mover.unit, target
        self._route = cache(mover.charge)

    @property
    def routes(self) -> list[Route]:
        return list(map(self._route, self._mover.bases))

    @cached_property
    def _first(self) -> Base | None:
        """The base with the shortest sprint into contact. One that stands further off than that is not tried."""
        enemy, ways = self._field.outlines(self._target), dict[Base, Way]()
        gaps = {base: 0 if base.building else min(map(base.body.gap, enemy)) for base in self._mover.bases}
        for base in sorted(gaps, key=gaps.__getitem__):
            is_beaten = any(way.length < gaps[base] - TOUCHING for way in ways.values())
            if not is_beaten and (way := self._route(base).by_token.get(Token.SPRINT)):
                ways[base] = way
        return min(ways, key=lambda base: (ways[base].length, base.number), default=None)

    @property
    def shortest(self) -> Way | None:
        """The shortest sprint of any base into contact."""
        return self._first and self._route(self._first).by_token[Token.SPRINT]

    @cached_property
    def _plainest(self) -> Arrival | None:
        """As a block behind the first base, if that is legal."""
        first = self._first
        place = first and self._sprint(first.number, self._mover.contact(first), self._bystanders)
        block = first and place and self._as_a_block(first.number, place)
        return block if block and block.is_legal else None

    @property
    def has_room(self) -> bool:
        """Whether `arrival` is legal. The plainest move usually shows that, and is quick enough for a drag."""
        return self._plainest is not None or self.arrival.is_legal

    @cached_property
    def _able(self) -> list[int]:
        """The bases whose sprint reaches the target, nearest first."""
        routes = self.routes
        able = (number for number, route in enumerate(routes) if Token.SPRINT in route.by_token)
        return sorted(able, key=lambda number: routes[number].length or 0)

    @cached_property
    def arrival(self) -> Arrival:
        """The best that is found, which is legal if any is."""
        able, tried = self._able, []
        # The furthest have least to spare, so they may do better to pick first. Or all may go straight ahead.
        for order in (able, able[::-1], []):
            tried.append(arrival := self._fan_out(order))
            if arrival.fault is None and arrival.in_contact >= len(able):
                return arrival
        if (best := _best(tried)).is_legal:
            return best
        return next(
            (each for each in self._kept_together() if each and each.is_legal), self._plainest or best
        )

    def _judged(self, places: Sequence[Place]) -> Arrival:
        after = self._field.with_moved(moved := self._unit.replace(bases=tuple(places)))
        enemies = after.bases(self._target)
        touching = sum(any(base.gap(each) < TOUCHING for each in enemies) for base in after.bases(moved))
        return Arrival(moved, touching, new_fault(self._field, self._unit, after, moved))

    def _body(self, place: Place) -> Body:
        return bodies_of(self._unit.replace(bases=(place,)), self._field.rules)[0]

    @cached_property
    def _bystanders(self) -> list[Body]:
        around = footprint(bodies_of(self._unit, self._field.rules))
        near = self._field.units_near(around, self._mover.horizon + 1)
        others = (other for other in near if other.name not in (self._unit.name, self._target.name))
        return [base.body for other in others for base in self._field.bases(other)]

    def _sprint(self, number: int, goal: Shape, taken: Sequence[Body]) -> Place | None:
        """To the nearest free place in an area."""
        base = self._mover.bases[number]
        way = self._mover.sprint_to(base, self._mover.free_part(base, goal, taken))
        return way and _end_of(way, self._unit.bases[number])

    # Each base for itself

    def _fan_out(self, order: Sequence[int]) -> Arrival:
        """Each of some bases in turn takes the nearest free place in contact, and the others close up behind."""
        places, taken, placed = list(self._unit.bases), list(self._bystanders), set[int]()
        for number in order:
            if place := self._sprint(number, self._mover.contact(self._mover.bases[number]), taken):
                places[number] = place
                placed.add(number)
                taken.append(self._body(place))
        taken += self._field.outlines(self._target)
        for number, way in self._approaches if len(placed) < len(places) else ():
            if number not in placed:
                places[number] = self._last_free(way, places[number], taken) if way else places[number]
                taken.append(self._body(places[number]))
        return self._judged(places)

    @cached_property
    def _approaches(self) -> list[tuple[int, Way | None]]:
        """For each base, nearest first: as much of its shortest way to the target as it can go."""
        speed, routes, approaches = self._mover.speed, self.routes, []
        if not all(route.shortest for route in routes):  # the rear bases must follow too
            horizon = 2 * self._mover.horizon + self._field.rules.movement.spread
            far = Mover(self._field, self._unit, self._target, horizon)
            both = zip(routes, far.bases, strict=True)
            routes = [route if route.shortest else far.charge(base) for route, base in both]
        for number, route in sorted(enumerate(routes), key=lambda each: each[1].length or math.inf):
            way = route.by_token.get(Token.SPRINT)
            if way is None and route.shortest:
                way = route.shortest.cut(speed[1])
                if route.shortest.length <= speed[1] or self._mover.difficult_on(way):
                    way = way.cut(speed[0])
            approaches.append((number, way))
        return approaches

    def _last_free(self, way: Way, start: Place, taken: list[Body]) -> Place:
        """As far along a way as a base can stand without overlapping another, or stopping in a building."""

        def place(length: float) -> Place:
            return _end_of(way.cut(length), start)

        def is_free(length: float) -> bool:
            body = self._body(place(length))
            near = (other for other in taken if abs(body.centre - other.centre) < body.extent + other.extent)
            if any(body.overlaps(other, 0.9 * TOUCHING) for other in near):
                return False
            centre = shapely.Point(place(length)[:2])
            return not any(ground.kind is PieceKind.BUILDING for ground in self._field.grounds_at(centre))

        free = next((length for length in np.arange(way.length, 0, -_BACK).tolist() if is_free(length)), None)
        if free is None:
            return start
        finer = np.arange(min(free + _BACK, way.length), free, -TOUCHING / 2).tolist()
        return place(next(filter(is_free, finer), free))

    # Behind one leader, where friends or terrain would part bases that each went their own way

    def _kept_together(self) -> Iterator[Arrival | None]:
        for leader in self._able[:_LEADERS]:
            for place in self._openings(leader):
                yield self._gathered(leader, place)
                yield self._as_a_block(leader, place)

    def _openings(self, number: int) -> list[Place]:
        """The nearest place in each free stretch of the target's edge, nearest first."""
        mover, base = self._mover, self._mover.bases[number]
        stretches = polygons_of(mover.free_part(base, mover.contact(base), self._bystanders))
        ways = filter(None, (mover.sprint_to(base, stretch) for stretch in stretches))
        return [_end_of(way, self._unit.bases[number]) for way in sorted(ways, key=lambda way: way.length)]

    def _gathered(self, leader: int, place: Place) -> Arrival | None:
        """The other bases join the leader one at a time. One that cannot yet may do so once the rest have."""
        places, waiting = {leader: place}, [number for number, _ in self._approaches if number != leader]
        while waiting:
            bodies = list(map(self._body, places.values()))
            joining = ((number, at) for number in waiting if (at := self._joining(number, bodies)))
            if (found := next(joining, None)) is None:
                return None
            places[found[0]] = found[1]
            waiting.remove(found[0])
        return self._judged([places[number] for number in sorted(places)])

    def _joining(self, number: int, placed: Sequence[Body]) -> Place | None:
        """In coherency with some bases: in contact if it can be, or else where it strikes, or else behind."""
        base, rules = self._mover.bases[number], self._field.rules.movement
        enemies = self._field.outlines(self._target)

        def within(gap: float, bodies: Sequence[Body]) -> list[Shape]:
            return [base.body.kept_from(Body(each.core, each.radius + gap - _SPARE)) for each in bodies]

        front = [body for body in placed if min(map(body.gap, enemies)) < TOUCHING]
        coherent = shapely.intersection_all(
            [union(within(rules.link, placed)), *within(rules.spread, placed)]
        )
        taken = [*self._bystanders, *placed]
        # Only a base that makes contact may come right up to the target.
        goals = (
            (self._mover.contact(base), taken),
            (union(within(rules.link, front)), [*taken, *enemies]),
            (coherent, [*taken, *enemies]),
        )
        places = (self._sprint(number, area_of(coherent.intersection(goal)), solid) for goal, solid in goals)
        return next(filter(None, places), None)

    def _as_a_block(self, leader: int, place: Place) -> Arrival | None:
        """In its formation, which serves even for a unit that losses have left out of coherency."""
        starts = self._unit.bases
        shift = complex(*place[:2]) - complex(*starts[leader][:2])
        places = [Place(*tidy(complex(*start[:2]) + shift), start.angle) for start in starts]
        routes = (self._mover.route(base, places[base.number][:2]) for base in self._mover.bases)
        return self._judged(places) if all(Token.SPRINT in route.by_token for route in routes) else None
