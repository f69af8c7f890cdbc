"""How far a unit's bases can go, and by which way."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely.ops import substring

from .....geometry.table.paths import Space, Way, Ways
from .....geometry.table.shapes import NOTHING, Body, Point, Shape, area_of, polygons_of, union, vertices_of
from ....analysis.progress import checkpoint
from ....maps.table.terrain import PieceKind
from ....model.cache import cached
from ....model.lengths import Inches, Phrase
from ....model.reason import Reason
from ..scenario import speed_of, width_of
from ..unit import Keyword, Token, WarpathUnit
from .battlefield import TOUCHING, Base, Battlefield, Ground
from .placing import Obstruction, cutting_off, in_the_way

MOVING = (Token.ADVANCE, Token.SPRINT)
_ROUNDING = 1e-6
_FURTHEST = 100_000  # a horizon that takes in any table
_CUT = 0.009  # inches by which a rounded corner may be cut


@cached(8192)
def _grown(body: Body, by: float) -> Shape:
    return body.grown(by).simplify(_CUT)


@cached(1024)
def _kept_off(bodies: tuple[Body, ...], by: tuple[float, ...]) -> Shape:
    return union(map(_grown, bodies, by))


@cached(64)
def _room(bodies: tuple[Body, ...], radius: float, horizon: float, size: Point) -> tuple[Shape, Shape]:
    """All that matters to a move: for the centres of the bases, and for the whole of them."""
    if min(size) <= 2 * radius:
        return NOTHING, NOTHING
    around = shapely.GeometryCollection([body.core for body in bodies]).envelope
    inner = shapely.box(radius, radius, size[0] - radius, size[1] - radius)
    room = inner.intersection(around.buffer(horizon * 1.03 + 0.1, quad_segs=4))
    return room, room.buffer(radius)


@cached(64)
def _space(room: Shape, barred: tuple[Shape, ...], longest: float) -> Space:
    """Cached, so that a change elsewhere on the table costs nothing."""
    return Space(area_of(room.difference(union(barred))), longest)


_ways = cached(256)(Ways)
_way = cached(256)(Ways.to)
_area = cached(64)(Ways.area)


@cached(256)
def _contact(body: Body, targets: tuple[Body, ...]) -> Shape:
    """The thin band in which the centre of a base puts it in contact with any of some others."""
    within = union(map(body.kept_from, targets))
    return within.difference(within.buffer(-TOUCHING / 4, join_style="mitre"))


class Course(NamedTuple):
    """One kind of ground to move over, and how far each token goes on it."""

    name: str
    space: Space
    allowance: tuple[float, float]  # advancing, sprinting


@dataclass(frozen=True)
class Route:
    """The shortest way round closed terrain; and for each token that gets there, the way that it would take."""

    shortest: Way | None
    by_token: dict[Token, Way]
    reasons: list[Reason]

    @property
    def length(self) -> float | None:
        return self.shortest.length if self.shortest else None

    @property
    def points(self) -> tuple[Point, ...]:
        return self.shortest.points if self.shortest else ()

    @property
    def tokens(self) -> list[Token]:
        return list(self.by_token)


def worst(routes: Sequence[Route]) -> Route:
    return min(routes, key=lambda r: (len(r.by_token), -(math.inf if r.length is None else r.length)))


@cached(16)
def _open_parts(goals: tuple[Shape, ...], free: Shape) -> Shape:
    """Every base of a unit charges at the same ones."""
    parts = [part for goal in goals for part in polygons_of(goal.intersection(free))]
    return shapely.GeometryCollection(parts)


def bears_on_moves(ground: Ground, unit: WarpathUnit) -> bool:
    """Whether a `Mover` of the unit heeds it at all. It does not heed a hill, for one."""
    hinders = unit.type in ground.rules.closed or unit.type in ground.rules.difficult
    return hinders or ground.kind in (PieceKind.BUILDING, PieceKind.ROAD, PieceKind.FORD)


class Mover:
    """Plans for one unit. It looks no further than `horizon`, which by default is a little past a sprint."""

    def __init__(
        self, field: Battlefield, unit: WarpathUnit, assaulting: WarpathUnit | None = None, horizon: float = 0
    ) -> None:
        self.field, self.unit, self._assaulting = field, unit, assaulting
        self.bases, self._rules = field.bases(unit), field.rules.movement
        self.speed, self.radius = speed_of(unit, field.rules), width_of(unit, field.rules) / 2
        on_road = any(ground.kind is PieceKind.ROAD for base in self.bases for ground in base.within)
        self._bonus = self._rules.road_bonus if on_road and unit.type in self._rules.road_users else (0, 0)
        self.horizon = max(horizon, self.speed[1] + max(self._bonus[1], 2))
        self.tokens = (Token.ADVANCE,) if unit.pinned else MOVING
        outlines = field.outlines(unit)
        self._room, swept = _room(outlines, self.radius, self.horizon, field.scenario.map.size)
        self._grounds = field.grounds_at(swept)
        self._closed = [ground for ground in self._grounds if unit.type in ground.rules.closed]
        self._barriers = [ground for ground in self._closed if not self._crosses(ground)]
        rough = (ground for ground in self._grounds if unit.type in ground.rules.difficult)
        self._difficult = [ground for ground in rough if not self._crosses(ground)]
        self._assaulted = field.outlines(assaulting) if assaulting else ()  # touched, but not passed through
        self._centres = shapely.multipoints(np.array([place[:2] for place in unit.bases]))

    def _crosses(self, ground: Ground) -> bool:
        if ground.piece.impassable:
            return False
        limits = (self._rules.anti_grav, Keyword.ANTI_GRAV), (self._rules.strider, Keyword.STRIDER)
        return any(ground.height <= limit and self.unit.has(keyword) for limit, keyword in limits)

    def _keep_off(self, grounds: Sequence[Ground]) -> tuple[Shape, ...]:
        """A base that starts just touching something may still slide away from it."""
        gaps = [float(ground.area.distance(self._centres)) for ground in grounds]
        return tuple(
            _grown(ground.body, gap - _CUT if abs(gap - self.radius) < TOUCHING else self.radius)
            for ground, gap in zip(grounds, gaps, strict=True)
        )

    @cached_property
    def _shut(self) -> tuple[Shape, ...]:
        return self._keep_off(self._closed)

    @cached_property
    def _walls(self) -> tuple[Shape, ...]:
        return self._keep_off(self._barriers)

    @cached_property
    def _enemies(self) -> list[tuple[WarpathUnit, Shape]]:
        """How near each enemy may be approached. One that is already nearer may only not be closed on."""
        scenario, found, gap = self.field.scenario, [], self._rules.enemy_gap + self.radius
        own = scenario.team_of(self.unit.name)
        for enemy in self.field.units_near(self._room, gap):
            if scenario.team_of(enemy.name) != own and enemy is not self._assaulting:
                bodies = self.field.outlines(enemy)
                radii = [body.radius for body in bodies]
                gaps = shapely.distance(self._centres, [body.core for body in bodies]) - radii
                found.append((enemy, _kept_off(bodies, tuple(np.minimum(gap, gaps - _CUT).tolist()))))
        return found

    @cached_property
    def _held(self) -> list[Ground]:
        """Buildings that hold another unit, or are too small for this one: they can be crossed but not entered."""
        others = [u for u in self.field.units_near(self._room) if u.name != self.unit.name]
        held = {base.building for unit in others for base in self.field.bases(unit)}
        buildings = (ground for ground in self._grounds if ground.kind is PieceKind.BUILDING)
        return [each for each in buildings if each in held or self.field.capacity(each) < len(self.bases)]

    @cached_property
    def courses(self) -> list[Course]:
        """Difficult terrain is a cap and not a cost, so each kind of ground is a plain shortest-path problem."""
        (advance, sprint), room, horizon = self.speed, self._room, self.horizon
        touched = (_grown(body, max(0, self.radius - TOUCHING)) for body in self._assaulted)
        barred = (*self._walls, *(zone for _, zone in self._enemies), *touched)
        rough = (*barred, *self._keep_off(self._difficult))
        capped = advance, advance if self._difficult else sprint
        courses = [Course("", _space(room, barred, horizon), capped)]
        if self._difficult:
            courses.append(Course("round difficult terrain", _space(room, rough, horizon), self.speed))
        if any(self._bonus):
            roads = room.intersection(union(g.area for g in self._grounds if g.kind is PieceKind.ROAD))
            faster = advance + self._bonus[0], sprint + self._bonus[1]
            courses.append(Course("along the road", _space(area_of(roads), rough, horizon), faster))
        return courses

    def open_ground(self) -> Shape:
        """Where the centres of its bases can get to past closed terrain, with no other unit in the way."""
        parts = polygons_of(area_of(self._room.difference(union(self._walls))))
        centres = [base.body.core.centroid for base in self.bases]
        return union(part for part in parts if any(part.dwithin(centre, TOUCHING) for centre in centres))

    def _starts(self, base: Base) -> tuple[complex, ...]:
        """A unit in a building measures from its outline."""
        if base.building is None:
            return (base.body.centre,)
        inner = base.building.area.buffer(-self.radius).segmentize(1)
        return base.body.centre, *vertices_of(inner).tolist()

    def _search(self, course: Course, bases: Sequence[Base]) -> Ways:
        checkpoint()
        starts = dict.fromkeys(start for base in bases for start in self._starts(base))
        return _ways(course.space, tuple(starts), self.horizon)

    def area(self, token: Token, bases: Sequence[Base] | None = None) -> Shape:
        """Where the centre of any of these bases can end its move."""
        if token not in self.tokens:
            return NOTHING
        which, bases = MOVING.index(token), bases or self.bases
        usual, *others = self.courses
        courses = [usual, *(course for course in others if course.allowance[which] > usual.allowance[which])]
        reached = union(_area(self._search(course, bases), course.allowance[which]) for course in courses)
        buildings = (ground.area for ground in self._grounds if self._can_enter(ground))
        entered = [area for area in buildings if area.distance(reached) <= self.radius]
        closed = union([*self._shut, *(ground.area for ground in self._held)])
        return area_of(union([reached, *entered]).difference(closed))

    def turns_to(self, goal: Shape) -> tuple[int, Way] | None:
        """For any base to get into an area: the fewer of straight through and round difficult terrain."""
        (advance, sprint), found = self.speed, []
        rough = union(self._keep_off(self._difficult)).buffer(-2 * _CUT)
        for course in self.courses[: 1 + bool(self._difficult)]:
            way = _way(self._search(course, self.bases), _open_parts((goal,), course.space.free))
            if way is None or (way.length and not advance):
                continue
            track, gone, turns = shapely.LineString(way.points), 0.0, 0
            while gone < way.length - _ROUNDING:
                ahead = shapely.LineString(substring(track, gone, gone + sprint).coords)
                met = shapely.points(shapely.get_coordinates(ahead.intersection(rough)))
                gone += max(advance, float(np.min(shapely.line_locate_point(ahead, met), initial=sprint)))
                turns += 1
            found.append((turns, way))
        return min(found, key=lambda trip: (trip[0], trip[1].length), default=None)

    def _can_enter(self, ground: Ground) -> bool:
        return ground.can_be_entered_by(self.unit) and ground not in self._held

    def route(self, base: Base, to: Point) -> Route:
        """To enter a building, a base need only reach it."""
        goal: Shape = shapely.Point(to)
        if refusal := self.refusal(goal):
            return Route(None, {}, [refusal])
        if building := next((g for g in self.field.grounds_at(goal) if self._can_enter(g)), None):
            route = self._route(base, [_grown(building.body, self.radius)])
            entering = Reason(f"It enters the {building.piece.title} on reaching it", None, (building.area,))
            return Route(route.shortest, route.by_token, [*route.reasons, entering])
        return self._route(base, [goal])

    def contact(self, base: Base) -> Shape:
        """Where its centre puts it in contact with the unit that is being assaulted."""
        return _contact(base.body, self._assaulted)

    def charge(self, base: Base) -> Route:
        return self._route(base, [self.contact(base)])

    def free_part(self, base: Base, area: Shape, taken: Sequence[Body]) -> Shape:
        """Where in an area a base can end on none of some bodies, and not in closed terrain or a building."""
        solid = [*taken, *(ground.body for ground in self._closed)]
        near = (body for body in solid if body.core.dwithin(area, body.radius + base.body.extent))
        buildings = (ground.area for ground in self._grounds if ground.kind is PieceKind.BUILDING)
        return area.difference(union([*map(base.body.kept_from, near), *buildings]))

    def sprint_to(self, base: Base, area: Shape) -> Way | None:
        """To the nearest part of it."""
        return self._route(base, [area]).by_token.get(Token.SPRINT) if area.area else None

    def refusal(self, goal: Shape) -> Reason | None:
        (x, y), (width, depth) = goal.coords[0], self.field.scenario.map.size
        if min(x, y, width - x, depth - y) < self.radius - _ROUNDING:
            return Reason("The whole base must stay on the table")
        for ground, zone in zip(self._closed, self._shut, strict=True):
            if zone.contains(goal):
                return Reason(
                    f"The {ground.piece.title} is closed to {self.unit.type.plural}", None, (ground.area,)
                )
        for enemy, zone in self._enemies:
            if zone.contains(goal):
                text = Phrase("It must keep ", Inches(self._rules.enemy_gap), f" from {enemy.name}")
                return Reason(Phrase(text, ", unless it assaults"), None, (zone,))
        for held in self._held:
            if held.area.contains(goal):
                text = f"The {held.piece.title} is occupied, or too small for the unit"
                return Reason(text, None, (held.area,))
        return None

    def _route(self, base: Base, goals: Sequence[Shape]) -> Route:
        ways, is_point = dict[int, Way | None](), not goals[0].area

        def way_over(number: int) -> Way | None:
            if number not in ways:
                course = self.courses[number]
                goal = goals[0] if is_point else _open_parts(tuple(goals), course.space.free)
                ways[number] = _way(self._search(course, [base]), goal)
            return ways[number]

        shortest, by_token, reasons = way_over(0), {}, []
        least = shortest.length if shortest else 0  # the other courses lie within the first
        for which, token in enumerate(self.tokens):
            for number, course in enumerate(self.courses):
                most = course.allowance[which] + _ROUNDING
                if least <= most and (way := way_over(number)) and way.length <= most:
                    detour = shortest is not None and way.length > shortest.length + 0.01
                    if not by_token and (detour or way.length > self.speed[which] + _ROUNDING):
                        text = Phrase(f"{token.capitalize()}: ", Inches(way.length), f" {course.name}")
                        reasons.append(Reason(text))
                    by_token[token] = way
                    break
        if self.unit.token is Token.OVERWATCH:
            reasons.append(Reason("It must give up its overwatch token to move"))
        return Route(shortest, by_token, reasons if by_token else self._why_not(base, goals, shortest))

    def _why_not(self, base: Base, goals: Sequence[Shape], shortest: Way | None) -> list[Reason]:
        if not self.courses[0].space.holds(base.body.centre):
            return [Reason("It starts in closed terrain, or partly off the table", None, (base.body.shape,))]
        start = base.outline.core if base.building else base.body.core.centroid
        straight = shapely.shortest_line(start, union(goals))
        if shortest is None:
            return self._why_no_way(straight)
        if self.unit.pinned:
            return [Reason(Phrase("A pinned unit can only advance, ", Inches(self.speed[0])))]
        if shortest.length > self.speed[1]:
            return [self.too_far(shortest.length), *in_the_way(straight, self._obstructions)]
        capped = Phrase("is difficult, which limits the move to ", Inches(self.speed[0]))
        crossed = self.difficult_on(shortest)
        return [Reason(Phrase(f"The {g.piece.title} ", capped), None, (g.area,)) for g in crossed]

    def difficult_on(self, way: Way) -> list[Ground]:
        track = shapely.LineString(way.points)
        return [ground for ground in self._difficult if ground.area.distance(track) < self.radius]

    def too_far(self, length: float) -> Reason:
        sprint = self.speed[1]
        return Reason(
            Phrase("It is ", Inches(length, limit=sprint), " away, and a sprint is ", Inches(sprint))
        )

    def _why_no_way(self, straight: Shape) -> list[Reason]:
        if self.horizon >= _FURTHEST:
            # An enemy who stands by a river is not to blame for it.
            blamed = cutting_off(straight, self._terrain_obstructions, self._room)
            named = in_the_way(straight, blamed or cutting_off(straight, self._obstructions, self._room))
            return [*named, Reason("There is no way round")] if named else [Reason("There is no way there")]
        named = in_the_way(straight, self._obstructions)
        if straight.length > self.horizon:
            return [self.too_far(straight.length), *named]
        if named:
            return [*named, Reason("There is no way round that is short enough")]
        return [Reason("There is no way there that is short enough")]

    @cached_property
    def _terrain_obstructions(self) -> list[Obstruction]:
        closed = f"is in the way, and is closed to {self.unit.type.plural}"
        reasons = (Reason(f"The {g.piece.title} {closed}", None, (g.area,)) for g in self._barriers)
        return list(map(Obstruction, self._walls, reasons))

    @cached_property
    def _obstructions(self) -> list[Obstruction]:
        kept = Phrase(" is in the way, and a move keeps ", Inches(self._rules.enemy_gap), " from it")
        enemies = [Obstruction(z, Reason(Phrase(enemy.name, kept), None, (z,))) for enemy, z in self._enemies]
        return self._terrain_obstructions + enemies


def unlimited_mover(field: Battlefield, unit: WarpathUnit) -> Mover:
    """One that looks over the whole table."""
    return Mover(field, unit, horizon=_FURTHEST)


def route_anywhere(field: Battlefield, unit: WarpathUnit, to: Point) -> Route:
    """For the unit's first base, whatever its speed; but into a building, for the base that has furthest to go.

    The horizon widens until the way is found.
    """
    entering = any(ground.kind is PieceKind.BUILDING for ground in field.grounds_at(shapely.Point(to)))
    horizon, table = 1.3 * float(np.hypot(*np.subtract(unit.bases[0][:2], to))), field.scenario.map
    while True:
        mover = Mover(field, unit, horizon=horizon)
        route = worst([mover.route(base, to) for base in (mover.bases if entering else mover.bases[:1])])
        if route.shortest or horizon == _FURTHEST or mover.refusal(shapely.Point(to)):
            return route
        horizon = 2 * mover.horizon if mover.horizon < sum(table.size) else _FURTHEST
