"""What some bases see of an area or a grid. It is sampled from points on their rims, for a point-sized target."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from numpy.typing import NDArray

from .....geometry.arrays import Flags, Floats, Ints
from .....geometry.table.grid import Grid
from .....geometry.table.pixels import Runs
from .....geometry.table.shadows import Rays, View, Walls, smoothed
from .....geometry.table.shapes import (
    Numbers,
    Shape,
    area_of,
    edges,
    per_shape,
    points_of,
    spread_out,
    union,
    vertices_of,
)
from .....geometry.table.sight import Grade
from ....analysis.progress import Progress, no_progress, tracked
from ....maps.table.bases import Place
from ....maps.table.terrain import PieceKind
from ....model.cache import IdentityCache, cached
from ..scenario import width_of
from ..unit import UnitType, WarpathUnit
from .battlefield import Base, Battlefield
from .sight import Effect, Obstacle, obstacles

COARSE, FINE = 2, 20  # points looked from, in a drag and at rest
Stars = tuple[
    list[Numbers], list[Numbers]
]  # an outline from each point: what is in sight at all, and what is clear


@per_shape
def _simplified(area: Shape, tolerance: float) -> Shape:
    return area_of(area.simplify(tolerance))


_union = cached(64)(union)


def _outline(areas: tuple[Shape, ...], tolerance: float) -> Shape:
    return _simplified(areas[0] if len(areas) == 1 else _union(areas), tolerance)


@cached(16)
def _without(table: Shape, areas: tuple[Shape, ...]) -> Shape:
    return table.difference(union(areas))


def viewpoints(eyes: Sequence[Base], count: int) -> list[tuple[Base, complex]]:
    """Rim points, each as far as can be from those before it."""
    rims = [
        body.rim if body.is_round else vertices_of(body.shape.segmentize(0.5))
        for body in (eye.outline for eye in eyes)
    ]
    points, owners = np.concatenate(rims), np.arange(len(rims)).repeat([len(rim) for rim in rims])
    return [(eyes[owners.item(number)], complex(points[number])) for number in spread_out(points, count)]


class Skyline:
    """The obstacles as walls for rays."""

    def __init__(self, field: Battlefield, tolerance: float, without: WarpathUnit | None = None) -> None:
        self._rules, self.tolerance = field.rules.sight, tolerance
        # Woods of one height count as one, so that where they overlap the depth is not counted twice.
        others, woods = [], dict[float, list[Obstacle]]()
        for obstacle in obstacles(field).all:
            if obstacle.kind is PieceKind.WOODS:
                woods.setdefault(obstacle.height, []).append(obstacle)
            elif obstacle.ground or obstacle.unit is not without:
                others.append(obstacle)
        self._parts = [[obstacle] for obstacle in others] + list(woods.values())
        self._firsts = [first for first, *_ in self._parts]
        self._units = {obstacle.unit.name for obstacle in others if obstacle.unit}
        self._low_walls = [n for n, o in enumerate(self._firsts) if o.kind is PieceKind.LOW_WALL]
        self._walls = Walls([_outline(tuple(o.area for o in parts), tolerance) for parts in self._parts])
        self._far = float(np.hypot(*field.scenario.map.size)) * 1.01
        # A target may stand in these, and then only what lies beyond them is hidden.
        self._hollow = np.array([not o.ground or o.ground.can_be_stood_in for o in self._firsts], bool)
        self._effects: dict[float, Flags] = {}
        self._ignored = WeakKeyDictionary[Base, tuple[Flags, Flags]]()

    def rays(self, point: complex, all_round: int = 360) -> Rays:
        return Rays(self._walls, point, self._far, all_round)

    def _effects_at(self, height: float) -> Flags:
        """Three rows: the parts that stop a line whose higher end is so high, are deep to it, and obscure it."""
        if height not in self._effects:
            effects = np.array([first.effect(height, self._rules) for first in self._firsts], int)
            self._effects[height] = effects == [[Effect.STOPS], [Effect.DEEP], [Effect.OBSCURES]]
        return self._effects[height]

    def _ignored_by(self, eye: Base) -> tuple[Flags, Flags]:
        """The parts that are its own, and those that never obscure its lines."""
        if eye not in self._ignored:
            own, looked_past = np.zeros((2, len(self._firsts)), bool)
            if eye.within or eye.unit is None or eye.unit.name in self._units:
                own[:] = [first.is_own(eye) for first in self._firsts]
            for number in self._low_walls:
                looked_past[number] = self._firsts[number].obscuring(eye) is None
            self._ignored[eye] = own, looked_past
        return self._ignored[eye]

    def reach(self, eye: Base, rays: Rays, target_height: float) -> tuple[Floats, Floats]:
        """How far along each ray a target is in sight, and how far it is clear."""
        own, looked_past = self._ignored_by(eye)
        stops, deep, obscures = self._effects_at(max(eye.height, target_height)) & ~own
        obscures &= ~looked_past
        thin, hollow = obscures | deep, self._hollow
        reach = rays.until(stops & ~hollow, stops & hollow)
        reach = np.minimum(reach, rays.through(deep, self._rules.woods_depth))
        return reach, np.minimum(reach, rays.until(thin & ~hollow, thin & hollow))


_skylines = IdentityCache[Skyline](2)


def _skyline_for(field: Battlefield, unit: WarpathUnit | None, tolerance: float) -> Skyline:
    """A unit is no obstacle to itself, so this lasts while it is dragged."""
    others = (other for other in field.scenario.present() if other is not unit)
    return _skylines.get((field.grounds, *others), tolerance, lambda: Skyline(field, tolerance, unit))


@dataclass(frozen=True, eq=False)
class Sweep:
    """What each point sees, not yet merged. Merging is the slow part, and a screen can do it in pixels."""

    table: Shape
    shelters: Shape
    ground: Stars
    hills: list[tuple[Shape, Stars]]
    tolerance: float  # inches by which an outline may be smoothed
    is_coarse: bool

    @cached_property
    def view(self) -> View:
        def area(stars: list[Numbers]) -> Shape:
            return union(smoothed(stars, self.tolerance))

        # Shapely's functions let other threads run meanwhile, which its operators do not.
        both, either, without = shapely.intersection, shapely.union, shapely.difference
        seen, clear = map(area, self.ground)
        for hill, (seen_on_top, clear_on_top) in self.hills:
            # A target on a hill is seen wherever one on the ground would be, and in more places.
            seen = either(seen, area_of(both(area(seen_on_top), hill)))
            clear = either(clear, area_of(both(area(clear_on_top), hill)))
        obscured = without(area_of(both(self.table, seen)), area_of(without(clear, self.shelters)))
        return View(area_of(without(self.table, seen)), area_of(obscured))

    def pixels(
        self, scale: float, corner: complex, size: tuple[int, int], colours: NDArray[np.unsignedinteger]
    ) -> NDArray[np.unsignedinteger]:
        """The same as a picture, row after row. The colours are for the rest, for blocked and for obscured."""

        def outlines(stars: list[Numbers]) -> list[Numbers]:
            return [np.array([star[:-1], star[1:]]) for star in stars]

        groups = [[edges(self.table)], [edges(self.shelters)], *map(outlines, self.ground)]
        for hill, stars in self.hills:
            groups += [[edges(hill)], *map(outlines, stars)]
        runs = Runs(groups, scale, corner, size)
        table, shelters, seen, clear, *tops = runs.in_group
        for hill, seen_on_top, clear_on_top in zip(tops[::3], tops[1::3], tops[2::3], strict=True):
            seen, clear = seen | seen_on_top & hill, clear | clear_on_top & hill
        blocked, obscured = table & ~seen, table & seen & (shelters | ~clear)
        return runs.pixels(blocked + obscured * np.uint8(2), colours)


def sweep(
    field: Battlefield,
    eyes: Sequence[Base],
    height: float,
    kind: UnitType | None,
    points: int = FINE,
    progress: Progress = no_progress,
) -> Sweep:
    """For a target of some height and type. Buildings are left out: a unit in one is judged by its outline."""
    scene, grounds = _skyline_for(field, eyes[0].unit, 0.12 if points <= COARSE else 0.01), field.grounds
    all_round = 90 if points <= COARSE else 360
    looks = [
        (eye, scene.rays(point, all_round)) for eye, point in tracked(viewpoints(eyes, points), progress)
    ]

    def seen(target_height: float, count: int) -> Stars:
        reaches = [
            (rays, scene.reach(eye, rays, target_height)) for eye, rays in tracked(looks[:count], progress)
        ]
        in_sight = [rays.star(reach) for rays, (reach, _) in reaches]
        return in_sight, [rays.star(clear) for rays, (_, clear) in reaches]

    hills, tops = [ground for ground in grounds if ground.kind is PieceKind.HILL], []
    for level in sorted({hill.height for hill in hills}):
        if height + level > min(eye.height for eye in eyes):
            outline = _outline(tuple(hill.area for hill in hills if hill.height == level), scene.tolerance)
            tops.append((outline, seen(height + level, 1 if points <= COARSE else points)))
    table = _without(field.scenario.map.area, tuple(g.area for g in grounds if g.kind is PieceKind.BUILDING))
    shelters = _outline(tuple(g.area for g in grounds if kind in g.rules.covers), scene.tolerance)
    return Sweep(table, shelters, seen(height, points), tops, scene.tolerance, points <= COARSE)


_TOLERANCE = 0.04  # inches by which an obstacle's outline may be smoothed


def plain_unit(kind: UnitType = UnitType.INFANTRY) -> WarpathUnit:
    """The one base that is imagined at each point."""
    return WarpathUnit.model_construct(name="", type=kind, bases=(Place(0, 0),))


class GridSight:
    """`target` is imagined at each point, as small as one; None means an aim point. Arrays are flat."""

    def __init__(
        self, field: Battlefield, grid: Grid, target: WarpathUnit | None, only: Flags | None = None
    ) -> None:
        self.points: Numbers = grid.points.ravel()
        self._skyline = Skyline(field, _TOLERANCE)
        self._radius = width_of(target, field.rules) / 2 if target else 0
        inside = {ground: np.flatnonzero(grid.inside(ground.area)) for ground in field.grounds}
        heights, buildings, covers = field.stand(target, len(self.points), inside)
        self.indoors, self._sheltered = buildings.astype(bool), covers.astype(bool)
        self._buildings = [(g.area, inside[g]) for g in dict.fromkeys(buildings[self.indoors].tolist())]
        wanted = np.ones(len(heights), bool) if only is None else only.ravel()
        levels = np.unique(heights[wanted]).tolist()
        self._levels = [(level, np.flatnonzero(wanted & (heights == level))) for level in levels]

    def grades(self, eye: Base, point: complex) -> Ints:
        """From one point of an eye. Whoever sees any of a building sees all that is in it."""
        rays, grades = self._skyline.rays(point), np.zeros(len(self.points), np.int64)
        for level, numbers in self._levels:
            seen, clear = rays.covers(self._skyline.reach(eye, rays, level), self.points[numbers] - point)
            grades[numbers] = seen.astype(np.int64) + clear
        for _, numbers in self._buildings:
            grades[numbers] = grades[numbers].max(initial=0)
        return np.minimum(grades, Grade.CLEAR - self._sheltered)

    def gaps(self, point: complex) -> Floats:
        """To the edge of each target's base, or of its building."""
        gaps, place = np.abs(self.points - point) - self._radius, shapely.Point(points_of(point))
        for area, numbers in self._buildings:
            gaps[numbers] = area.distance(place)
        return np.maximum(gaps, 0)
