"""The area seen from a point, by rays through every corner and all the way round."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from ..arrays import Flags, Floats
from .shapes import Numbers, Shape, area_of, cross, edges, points_of, segments

_ASIDE = 2e-5  # radians to each side of a corner


class Walls:
    """The edges of some shapes, each with the number of its shape."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        sides = [edges(shape) for shape in shapes]
        self.shapes = np.array(shapes, object)
        self.tails, self.heads = np.concatenate([np.empty((2, 0), complex), *sides], axis=1)
        self.previous = np.arange(len(self.tails)) - 1
        self.starts_ring = self.tails != self.heads[self.previous]
        self.owners = np.repeat(np.arange(len(shapes)), [each.shape[1] for each in sides])
        self._bounds = shapely.bounds(self.shapes).T

    def holding(self, point: complex) -> Flags:
        """Which shapes a point is in."""
        (left, top, right, bottom), x, y = self._bounds, point.real, point.imag
        inside = (left < x) & (x < right) & (top < y) & (y < bottom)
        if inside.any():
            inside[inside] = shapely.contains_xy(self.shapes[inside], x, y)
        return inside

    def reach(self, origins: Numbers, headings: Numbers, limits: Floats) -> Floats:
        """How far some rays go before they leave a shape."""
        ray, edge = self._tree.query(segments(origins, origins + headings * limits))
        tails, heads = self.tails[edge] - origins[ray], self.heads[edge] - origins[ray]
        left, right = cross(headings[ray], heads), cross(headings[ray], tails)
        twice_area = cross(tails, heads)
        hit = (left >= 0) & (right < 0) & (twice_area > 0)
        reach = limits.copy()
        np.minimum.at(reach, ray[hit], twice_area[hit] / (left - right)[hit])
        return reach

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(segments(self.tails, self.heads))


class Rays:
    """Where rays from one point cross the walls. Flags passed to its methods have an item for each shape."""

    def __init__(self, walls: Walls, origin: complex, far: float, all_round: int = 360) -> None:
        self.origin, self.far = origin, far
        self.inside = walls.holding(origin)
        tails, heads = walls.tails - origin, walls.heads - origin
        twice_area = cross(tails, heads)
        entering, is_edge_on = twice_area < 0, np.abs(twice_area) <= 1e-12
        # A shadow starts only at a corner where the outline turns back. One ray is enough for any other.
        turns = (
            (entering != entering[walls.previous])
            | is_edge_on
            | is_edge_on[walls.previous]
            | walls.starts_ring
        )
        corners, evenly = np.angle(tails), np.arange(all_round) * (2 * np.pi / all_round) - np.pi + 1e-3
        angles = np.concatenate([corners - _ASIDE, corners[turns] + _ASIDE, evenly])
        self.angles = np.sort((angles + np.pi) % (2 * np.pi) - np.pi)
        self.headings: Numbers = np.cos(self.angles) + 1j * np.sin(self.angles)

        # An edge is crossed by the run of rays between the bearings of its ends.
        first, last = self.angles.searchsorted(corners), self.angles.searchsorted(np.angle(heads))
        first, last = np.where(entering, last, first), np.where(entering, first, last)
        counts = np.where(is_edge_on, 0, (last - first) % len(self.angles))
        edge = np.repeat(np.arange(len(counts)), counts)
        onward = np.arange(len(edge)) + np.repeat(first - np.cumsum(counts) + counts, counts)
        self.ray = onward - len(self.angles) * (onward >= len(self.angles))
        self.distance = np.abs(twice_area[edge] / cross(self.headings[self.ray], (heads - tails)[edge]))
        self.owner, self.entering = walls.owners[edge], entering[edge]
        self._side = self.owner + len(walls.shapes) * self.entering  # each shape's ways out, then its ways in

    def _nearest(self, ray: NDArray[np.intp], distance: Floats) -> Floats:
        reach = np.full(len(self.angles), self.far)
        np.minimum.at(reach, ray, distance)
        return reach

    def until(self, entered: Flags, left: Flags) -> Floats:
        """How far each ray goes before it enters one of some shapes, or leaves one of others."""
        if (entered & self.inside).any():
            return np.zeros(len(self.angles))
        hit = np.concatenate([left, entered]).take(self._side).nonzero()
        return self._nearest(self.ray[hit], self.distance[hit])

    def through(self, shapes: Flags, depth: float) -> Floats:
        """How far each ray goes before it has run `depth` inside some shapes, which must not overlap."""
        if not shapes.any():
            return np.full(len(self.angles), self.far)
        hit = shapes[self.owner].nonzero()
        ray, distance, entering = self.ray[hit], self.distance[hit], self.entering[hit]
        order = np.lexsort((distance, ray))
        ray, distance, leaving = ray[order], distance[order], ~entering[order]
        signed = np.where(leaving, distance, -distance)
        running = np.cumsum(signed)
        run = running - (running - signed)[ray.searchsorted(ray)]
        spent = leaving & (run > depth)
        return self._nearest(ray[spent], (distance - run + depth)[spent])

    def covers(self, reaches: Sequence[Floats], offsets: Numbers) -> list[Flags]:
        """For each reach: whether points, given from the origin, lie in the area that the rays sweep."""
        after = self.angles.searchsorted(np.angle(offsets)) % len(self.angles)
        ends = ((rim[after - 1], rim[after]) for rim in (self.headings * reach for reach in reaches))
        return [cross(other - one, offsets - one) > 0 for one, other in ends]

    def star(self, reach: Floats) -> Numbers:
        """The closed outline of the area that the rays sweep."""
        if not reach.any():
            return np.empty(0, complex)
        tips = self.origin + self.headings * np.maximum(reach, 1e-3)
        # Most rays end along straight walls, and it is quicker to drop those here than to smooth them away.
        steps = tips[1:] - tips[:-1]
        bends = steps[1:] * steps[:-1].conjugate()
        turning = tips[1:-1][np.abs(bends.imag) >= 1e-6 * bends.real]
        return np.concatenate([tips[:1], turning, tips[-1:], tips[:1]])


def smoothed(outlines: Sequence[Numbers], tolerance: float) -> list[Shape]:
    """The areas within some closed outlines."""
    if not (outlines := [outline for outline in outlines if len(outline) > 3]):
        return []
    numbers = np.arange(len(outlines)).repeat([len(outline) for outline in outlines])
    lines = shapely.linestrings(points_of(np.concatenate(outlines)), indices=numbers)
    lines = shapely.simplify(np.asarray(lines), tolerance, preserve_topology=False)
    corners, numbers = shapely.get_coordinates(lines[shapely.get_num_points(lines) > 3], return_index=True)
    areas = (
        np.asarray(shapely.polygons(shapely.linearrings(corners, indices=numbers))) if len(corners) else []
    )
    return [
        area if valid else area_of(area) for area, valid in zip(areas, shapely.is_valid(areas), strict=True)
    ]


class View(NamedTuple):
    """The parts of a table that are out of sight, and in sight but obscured. The rest is clear."""

    blocked: Shape
    cover: Shape
