"""Where a unit's models can get to with a move of some length, round closed terrain and enemy bases."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import shapely

from ....geometry.table.paths import Space, Ways
from ....geometry.table.shapes import NOTHING, Body, Point, Shape, area_of, polygons_of, union
from ...maps.table.bases import Place
from ...model.lengths import Inches, Phrase
from ...model.reason import Reason, capital
from .battlefield import TOUCHING, Battlefield, Stand
from .scenario import OpenUnit

ANYWHERE = 100_000  # a horizon that takes in any table
_CUT = 0.009  # inches by which a rounded corner may be cut
_ROUNDING = 1e-6
_OFF_THE_TABLE = "The whole base must stay on the table"


class Route(NamedTuple):
    length: float | None  # of the shortest way, whatever the move
    points: tuple[Point, ...]
    allowed: bool
    reasons: list[Reason]


class _Barrier(NamedTuple):
    title: str
    area: Shape
    zone: Shape  # where it keeps the centre of a base from going
    is_crossed: bool  # though no move ends there
    body: Body | None = None  # of a base
    gap: float = 0  # that is kept from that base


class Mover:
    """It looks no further than `horizon`, which by default is a little past the move."""

    def __init__(
        self, field: Battlefield, unit: OpenUnit, move: float | None = None, horizon: float = 0
    ) -> None:
        self._field, self.unit, self.stands = field, unit, field.stands(unit)
        scenario = field.scenario
        self.move = scenario.move_of(unit) if move is None else move
        self.radius = radius = min(scenario.footprint_of(unit).size) / 2
        self._horizon, (width, depth) = max(horizon, self.move + 3), scenario.map.size
        self._centres = shapely.MultiPoint([place[:2] for place in unit.bases])
        fits = min(width, depth) > 2 * radius
        self._inner = shapely.box(radius, radius, width - radius, depth - radius) if fits else NOTHING
        self._room = self._inner.intersection(
            self._centres.envelope.buffer(1.03 * self._horizon + 0.1, quad_segs=4)
        )
        self._ways: dict[tuple[Stand, ...], Ways] = {}

    def _kept_off(self, body: Body, by: float) -> Shape:
        """A base that starts nearer than that may still move away, but no nearer."""
        gap = body.core.distance(self._centres) - body.radius
        return body.grown(min(by, gap - _CUT) if gap > 0 else by).simplify(_CUT)

    @cached_property
    def _barriers(self) -> list[_Barrier]:
        """A unit may leave a piece that it stands on, such as a roof."""
        scenario, radius, flies = self._field.scenario, self.radius, self.unit.flies
        stood_on = {ground for stand in self.stands for ground in stand.on}
        found = [
            _Barrier(f"the {g.piece.title}", g.area, self._kept_off(g.body, radius), flies)
            for g in self._field.terrain.near(self._room, radius)
            if g.is_closed and g not in stood_on
        ]
        if scenario.find(self.unit.name):
            for enemy in scenario.enemies_of(self.unit.name):
                found += self._bases_of(enemy, scenario.rules.enemy_gap, is_crossed=flies)
            for friend in scenario.friends_of(self.unit.name):
                if friend.elevation == self.unit.elevation:
                    found += self._bases_of(friend, -TOUCHING, is_crossed=True)
        return found

    def _bases_of(self, other: OpenUnit, gap: float, is_crossed: bool) -> list[_Barrier]:
        extent = max(stand.body.extent for stand in self.stands)
        return [
            _Barrier(other.name, body.shape, self._kept_off(body, gap + self.radius), is_crossed, body, gap)
            for body in self._field.scenario.bodies_of(other)
            if body.core.dwithin(self._room, gap + extent + body.radius)
        ]

    def _misfit(self, start: Stand, end: Stand) -> Reason | None:
        """Why the real base cannot stand there. The way is found for a circle, which an oval or a hull outreaches."""
        field, body = self._field, end.body
        if not field.is_on_table(end):
            return Reason(_OFF_THE_TABLE, None, (body.shape,))
        would = "The base would" if body.is_round else "As it is turned, the base would"
        for ground in field.closed_to(end):
            return Reason(f"{would} be in the {ground.piece.title}, which is closed", None, (body.shape,))
        for each in () if body.is_round else self._barriers:
            if (
                each.body is None
                or abs(body.centre - each.body.centre) > body.extent + each.body.extent + each.gap
            ):
                continue
            least = min(each.gap, start.body.gap(each.body)) - TOUCHING
            if body.overlaps(each.body, TOUCHING) or (least > 0 and body.gap(each.body) < least):
                return Reason(f"{would} be too near {each.title}", None, (body.shape,))
        return None

    @cached_property
    def _free(self) -> Shape:
        return area_of(
            self._room.difference(union(each.zone for each in self._barriers if not each.is_crossed))
        )

    @cached_property
    def _space(self) -> Space:
        return Space(self._free, self._horizon)

    def _search(self, stands: Sequence[Stand]) -> Ways:
        if (key := tuple(stands)) not in self._ways:
            self._ways[key] = Ways(self._space, [stand.body.centre for stand in stands], self._horizon)
        return self._ways[key]

    def area(self, stands: Sequence[Stand]) -> Shape:
        """Where the centre of any of these bases can end the move."""
        if not self.move:
            return NOTHING
        crossed = union(each.zone for each in self._barriers if each.is_crossed)
        return area_of(self._search(stands).area(self.move).difference(crossed))

    def open_ground(self) -> Shape:
        """Where the centres of its bases can get to in the end."""
        return union(part for part in polygons_of(self._free) if part.dwithin(self._centres, TOUCHING))

    def route(self, stand: Stand, to: Point, angle: float | None = None) -> Route:
        """The base ends at that `angle`, or else as it is turned now."""
        goal, start = shapely.Point(to), stand.body.centre
        if not self._inner.dwithin(goal, _ROUNDING):
            return Route(None, (), False, [Reason(_OFF_THE_TABLE)])
        if there := next((each for each in self._barriers if each.zone.contains(goal)), None):
            return Route(
                None, (), False, [Reason(f"The base would be too near {there.title}", None, (there.area,))]
            )
        place = Place(*to, self.unit.bases[stand.number].angle if angle is None else angle)
        if misfit := self._misfit(stand, self._field.stand_at(self.unit, stand.number, place)):
            return Route(None, (), False, [misfit])
        if not self._space.holds(start):
            text = "It starts in closed terrain, or partly off the table"
            return Route(None, (), False, [Reason(text, None, (stand.body.shape,))])
        straight = shapely.LineString([(start.real, start.imag), to])
        way = self._search([stand]).to(goal)
        if way and way.length <= self.move + _ROUNDING:
            return Route(way.length, way.points, True, [])
        met = {
            each.title: each.area
            for each in self._barriers
            if not each.is_crossed and each.zone.intersects(straight)
        }
        named = [Reason(f"{capital(title)} is in the way", None, (area,)) for title, area in met.items()][:3]
        if way:
            far = Phrase(
                "It is ", Inches(way.length, limit=self.move), " away, and the move is ", Inches(self.move)
            )
            return Route(way.length, way.points, False, [Reason(far), *named])
        none = (
            "There is no way there"
            if self._horizon >= ANYWHERE
            else "There is no way there that is short enough"
        )
        return Route(None, (), False, [*named, Reason(none)])
