"""The shapes that stand on a table."""

import math
import weakref
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar, TypeVarTuple, cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry as Shape

from ..arrays import Floats

Point = tuple[float, float]
Numbers = NDArray[np.complexfloating]  # points as complex numbers, which makes turning them a multiplication
T = TypeVar("T")
Ts = TypeVarTuple("Ts")

NOTHING: Shape = shapely.Polygon()
_ROUND: Numbers = np.exp(2j * np.pi * np.arange(48) / 48)
_RIM: Numbers = np.exp(-2j * np.pi * (np.arange(33) % 32) / 32)


def per_shape(function: Callable[[Shape, *Ts], T]) -> Callable[[Shape, *Ts], T]:
    """Keeps each result for as long as its shape lives, so it must not hold the shape. Hashing one is slow."""
    known: dict[tuple[object, ...], tuple[T, object]] = {}

    def call(shape: Shape, *others: *Ts) -> T:
        if (found := known.get(key := (id(shape), *others))) is None:
            found = known[key] = function(shape, *others), weakref.ref(shape, lambda _: known.pop(key, None))
        return found[0]

    return call


def points_of(numbers: Numbers | complex) -> Floats:
    return np.array(numbers, complex, order="C")[..., None].view(float)


def numbers_of(points: Floats | Sequence[Point]) -> Numbers:
    return np.array(points, float, order="C").reshape(-1).view(complex)


def vertices_of(shape: Shape) -> Numbers:
    return numbers_of(shapely.get_coordinates(shape))


def segments(starts: Numbers, ends: Numbers) -> NDArray[np.object_]:
    return np.asarray(shapely.linestrings(points_of(np.array([starts, ends]).T)))


def _placed(local: Numbers, at: Point, angle: float) -> Shape:
    return shapely.Polygon(points_of(complex(*at) + local * np.exp(1j * math.radians(angle))))


def rectangle(at: Point, size: Point, angle: float = 0) -> Shape:
    """`angle` is in degrees, clockwise."""
    corners: Numbers = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
    return _placed(corners.real * size[0] / 2 + 1j * corners.imag * size[1] / 2, at, angle)


def ellipse(at: Point, size: Point, angle: float = 0) -> Shape:
    return _placed(_ROUND.real * size[0] / 2 + 1j * _ROUND.imag * size[1] / 2, at, angle)


def strip(line: Sequence[Point], width: float) -> Shape:
    """A wall, road or river along a line, with square ends."""
    return area_of(shapely.LineString(line).buffer(width / 2, quad_segs=4, cap_style="flat"))


def polygons_of(shape: Shape) -> list[shapely.Polygon]:
    parts = [shape] if isinstance(shape, shapely.Polygon) else shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def area_of(shape: Shape) -> Shape:
    """A valid shape without stray lines or points. An outline that crosses itself gives all that it encloses."""
    parts = polygons_of(shape if shape.is_valid else shapely.make_valid(shape, method="structure"))
    return parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts)


def union(shapes: Iterable[Shape]) -> Shape:
    listed = list(shapes)
    return NOTHING if not listed else listed[0] if len(listed) == 1 else shapely.union_all(listed)


def rings_of(shape: Shape) -> list[Numbers]:
    """Each closed ring, turning so that the inside lies where the cross product is positive."""
    shape = shapely.orient_polygons(shape)
    if isinstance(shape, shapely.Polygon) and not shapely.get_num_interior_rings(shape):
        return [] if shape.is_empty else [vertices_of(shape)]
    return list(map(vertices_of, shapely.get_rings(shapely.get_parts(shape))))


def edges_of(shape: Shape) -> Numbers:
    """Two rows: where each edge starts and ends, in the order of `rings_of`."""
    by_ring = (np.stack([ring[:-1], ring[1:]]) for ring in rings_of(shape))
    ends = np.concatenate([np.empty((2, 0), complex), *by_ring], axis=1)
    return ends[:, ends[0] != ends[1]]


edges = per_shape(edges_of)


def bends(shape: Shape) -> tuple[Numbers, Numbers, Numbers]:
    """Every corner, and the steps from it to the corners before and after it, in the order of `rings_of`."""
    rings = [np.empty(0, complex), *(ring[:-1] for ring in rings_of(shape))]
    corners = np.concatenate(rings)
    before, after = (np.concatenate([part for r in rings for part in (r[n:], r[:n])]) for n in (-1, 1))
    return corners, before - corners, after - corners


def spread_out(points: Numbers, count: int) -> list[int]:
    """The numbers of some of the points, each as far as can be from those before it."""
    chosen, apart = [], np.abs(points - points.mean())
    for _ in range(count):
        chosen.append(int(np.argmax(apart.round(9))))
        away = np.abs(points - points[chosen[-1]])
        apart = away if len(chosen) == 1 else np.minimum(apart, away)
    return list(dict.fromkeys(chosen))


def cross(one: Numbers, other: Numbers) -> Floats:
    return one.real * other.imag - one.imag * other.real


@dataclass(frozen=True, eq=False)
class Body:
    """A base, a hull or a building: all that lies within `radius` of a core. So a round base is exactly round."""

    core: Shape
    radius: float = 0

    @classmethod
    def disc(cls, at: Point, radius: float) -> "Body":
        body = cls(cast(Shape, shapely.points(at)), radius)
        vars(body).update(centre=complex(*at), is_round=True)  # which are slow to ask of the point
        return body

    @cached_property
    def centre(self) -> complex:
        return complex(*shapely.get_coordinates(self.core if self.is_round else self.core.centroid)[0])

    @cached_property
    def is_round(self) -> bool:
        return isinstance(self.core, shapely.Point)

    @cached_property
    def rim(self) -> Numbers:
        """The corners of `shape`."""
        return self.centre + self.radius * _RIM if self.is_round and self.radius else vertices_of(self.shape)

    @cached_property
    def shape(self) -> Shape:
        if self.is_round and self.radius:  # as `grown` would give, but far sooner
            return cast(Shape, shapely.polygons(shapely.linearrings(points_of(self.rim))))
        return self.grown(0) if self.radius else self.core

    @cached_property
    def extent(self) -> float:
        """How far it reaches from its centre."""
        if self.is_round:
            return self.radius
        return self.radius + float(np.abs(vertices_of(self.core) - self.centre).max())

    def grown(self, by: float, quarter: int = 8) -> Shape:
        return self.core.buffer(self.radius + by, quad_segs=quarter)

    def gap(self, other: "Body") -> float:
        """Between nearest edges; 0 where they overlap."""
        both_round = self.is_round and other.is_round
        cores = abs(self.centre - other.centre) if both_round else self.core.distance(other.core)
        return max(0.0, cores - self.radius - other.radius)

    def overlaps(self, other: "Body", by: float) -> bool:
        if self.is_round and other.is_round and self.radius + other.radius > by:
            return abs(self.centre - other.centre) < self.radius + other.radius - by
        if self.radius + other.radius > by:
            return self.core.distance(other.core) < self.radius + other.radius - by
        return self.grown(-by).intersects(other.core)

    def kept_from(self, other: "Body") -> Shape:
        """Where its centre cannot be without overlapping another body, if it does not turn. On the rim they touch."""
        core = other.core
        if not self.is_round:
            offsets = self.centre - vertices_of(self.core)
            # The other's outline is swept by this one, an edge at a time.
            sides = np.array([[other.centre]]) if other.is_round else edges_of(core).T
            corners = (sides[:, :, None] + offsets).reshape(len(sides), -1)
            swept = np.asarray(shapely.convex_hull(shapely.multipoints(points_of(corners))))
            core = union([core, *swept])
        return core.buffer(self.radius + other.radius, quad_segs=16)

    def tape(self, other: "Body") -> tuple[Point, Point]:
        """The ends of the shortest line between their edges."""
        if self.is_round and other.is_round:
            start, end = self.centre, other.centre
        else:
            start, end = vertices_of(shapely.shortest_line(self.core, other.core)).tolist()
        toward = (end - start) / (abs(end - start) or 1)
        start += toward * self.radius
        end = start + toward * self.gap(other)
        return (start.real, start.imag), (end.real, end.imag)


def tidy(point: complex) -> Point:
    """To a thousandth of an inch, which keeps files readable."""
    return round(point.real, 3) + 0.0, round(point.imag, 3) + 0.0


def tidy_angle(degrees: float) -> float:
    return round(degrees, 2) % 360
