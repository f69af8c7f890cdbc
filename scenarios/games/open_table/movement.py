"""Where a unit's models can get to with a move of some length, round closed terrain and enemy bases."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import shapely

from ....geometry.table.paths import Space, Ways
from ....geometry.table.shapes import NOTHING, Body, Point, Shape, area_of, polygons_of, union
from ...model.lengths import Inches, Phrase
from ...model.reason import Reason, capital
from .battlefield import TOUCHING, Battlefield, Stand
from .scenario import OpenUnit

ANYWHERE = 100_000  # a horizon that takes in any table
_CUT = 0.009  # inches by which a rounded corner may be cut
_ROUNDING = 1e-6


class Route(NamedTuple):
    length: float | None  # of the shortest way, whatever the move
    points: tuple[Point, ...]
    allowed: bool
    reasons: list[Reason]


class _Barrier(NamedTuple):
    title: str
    area: Shape
    zone: Shape  # where it keeps the centre of a base from going
    is_flown_over: bool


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
        gap, is_known = scenario.rules.enemy_gap + radius, scenario.find(self.unit.name) is not None
        for enemy in scenario.enemies_of(self.unit.name) if is_known else ():
            for body in scenario.bodies_of(enemy):
                if body.core.dwithin(self._room, gap + body.radius):
                    found.append(_Barrier(enemy.name, body.shape, self._kept_off(body, gap), flies))
        return found

    @cached_property
    def _free(self) -> Shape:
        return area_of(
            self._room.difference(union(each.zone for each in self._barriers if not each.is_flown_over))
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
        flown_over = union(each.zone for each in self._barriers if each.is_flown_over)
        return area_of(self._search(stands).area(self.move).difference(flown_over))

    def open_ground(self) -> Shape:
        """Where the centres of its bases can get to in the end."""
        return union(part for part in polygons_of(self._free) if part.dwithin(self._centres, TOUCHING))

    def route(self, stand: Stand, to: Point) -> Route:
        goal, start = shapely.Point(to), stand.body.centre
        if not self._inner.dwithin(goal, _ROUNDING):
            return Route(None, (), False, [Reason("The whole base must stay on the table")])
        if there := next((each for each in self._barriers if each.zone.contains(goal)), None):
            return Route(
                None, (), False, [Reason(f"The base would be too near {there.title}", None, (there.area,))]
            )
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
            if not each.is_flown_over and each.zone.intersects(straight)
        }
        named = [Reason(f"{capital(title)} is in the way", None, (area,)) for title, area in met.items()][:3]
        if way:
            far = Phrase("It is ", Inches(way.length), " away, and the move is ", Inches(self.move))
            return Route(way.length, way.points, False, [Reason(far), *named])
        none = (
            "There is no way there"
            if self._horizon >= ANYWHERE
            else "There is no way there that is short enough"
        )
        return Route(None, (), False, [*named, Reason(none)])
