"""Shortest ways for a point through free space: a visibility graph on its corners, searched by networkx."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from .shapes import (
    NOTHING,
    Numbers,
    Point,
    Shape,
    area_of,
    cross,
    edges_of,
    numbers_of,
    points_of,
    rings_of,
    union,
)

_SLACK = 1e-5  # lets a way run along an edge
_SOURCE = -1
_ARC = np.radians(4)  # between the rays that trace the rim of an area
_ASIDE = 1e-4  # radians to each side of a corner


class Way(NamedTuple):
    points: tuple[Point, ...]

    @property
    def length(self) -> float:
        return float(np.abs(np.diff(numbers_of(self.points))).sum())

    def cut(self, length: float) -> "Way":
        """Its first part."""
        kept = [self.points[0]]
        for start, end in pairwise(self.points):
            leg = Way((start, end)).length
            if leg >= length:
                share = length / leg if leg else 0
                return Way(
                    (*kept, (start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])))
                )
            kept.append(end)
            length -= leg
        return self


class Space:
    """Where a base's centre may be. A shortest way bends only at corners that jut into it."""

    def __init__(self, free: Shape) -> None:
        import networkx  # slow to import, and most commands search no path

        self.free, self.loose = free, free.buffer(_SLACK, join_style="mitre")
        shapely.prepare(self.loose)
        rings = [ring[:-1] for ring in rings_of(free)]
        corners, before, after = (
            np.concatenate([np.empty(0, complex), *(np.roll(r, n) for r in rings)]) for n in (0, 1, -1)
        )
        juts = cross(corners - before, after - corners) < 0
        self.corners: Numbers = corners[juts]
        self.back, self.onward = before[juts] - self.corners, after[juts] - self.corners

        self.graph: Any = networkx.DiGraph()
        self.search: Any = networkx.single_source_dijkstra
        for start in range(0, len(self.corners), 500):  # in blocks, to bound the memory
            lines = self.corners - self.corners[start : start + 500, None]
            one, other = np.nonzero(self.grazes(lines))
            one += start
            keep = (one < other) & self.grazes(lines[one - start, other], one)
            one, other = one[keep], other[keep]
            seen = self.joins(self.corners[one], self.corners[other])
            lengths = np.abs(self.corners[one] - self.corners[other])[seen].tolist()
            for a, b in ((one, other), (other, one)):
                self.graph.add_weighted_edges_from(
                    zip(a[seen].tolist(), b[seen].tolist(), lengths, strict=True)
                )

    def grazes(self, lines: Numbers, which: Any = slice(None)) -> NDArray[np.bool_]:
        """Whether lines through corners pass them by, rather than run into them."""
        return cross(lines, self.back[which]) * cross(lines, self.onward[which]) >= -1e-12

    def joins(self, starts: Numbers, ends: Numbers) -> NDArray[np.bool_]:
        lines = shapely.linestrings(
            np.stack([points_of(each) for each in np.broadcast_arrays(starts, ends)], axis=1)
        )
        return np.asarray(shapely.covers(self.loose, lines))

    def holds(self, point: complex) -> bool:
        return bool(shapely.intersects_xy(self.loose, point.real, point.imag))

    @cached_property
    def edges(self) -> Numbers:
        return edges_of(self.loose)


class Ways:
    """The shortest ways from any of some starts, as far as a limit."""

    def __init__(self, space: Space, starts: Sequence[complex], limit: float) -> None:
        self._space, self._limit = space, limit
        self._starts = np.array([start for start in starts if space.holds(start)], complex)
        lines = space.corners - self._starts[:, None]
        start, corner = np.nonzero(space.grazes(lines) & (np.abs(lines) <= limit))
        seen = space.joins(self._starts[start], space.corners[corner])
        # Starts are numbered after the corners, and hang from one source.
        count, graph = len(space.corners), space.graph
        numbers = list(range(count, count + len(self._starts)))
        graph.add_node(_SOURCE)
        graph.add_edges_from(((_SOURCE, number) for number in numbers), weight=0)
        links = (
            (count + start[seen]).tolist(),
            corner[seen].tolist(),
            np.abs(lines[start, corner])[seen].tolist(),
        )
        graph.add_weighted_edges_from(zip(*links, strict=True))
        spent, self._chains = space.search(graph, _SOURCE, cutoff=limit)
        graph.remove_nodes_from([_SOURCE, *numbers])
        del spent[_SOURCE]
        self._all = np.concatenate([space.corners, self._starts])
        self._nodes, self._spent = np.array(list(spent), int), np.array(list(spent.values()), float)

    def to(self, goal: Shape) -> Way | None:
        """To a point, or to the nearest part of an area."""
        places, parts = self._all[self._nodes], shapely.get_parts(goal)
        if not len(places) or goal.is_empty:
            return None
        nearest = shapely.shortest_line(np.asarray(shapely.points(points_of(places)))[:, None], parts)
        ends = numbers_of(shapely.get_coordinates(nearest.ravel()))[1::2]
        which = np.repeat(np.arange(len(places)), len(parts))
        totals = self._spent[which] + np.abs(ends - places[which])
        order = np.argsort(totals)
        order = order[totals[order] <= self._limit]
        for batch in (order[:4], order[4:]):  # the first few nearly always serve
            if len(found := batch[self._space.joins(places[which[batch]], ends[batch])]):
                chain = self._all[self._chains[self._nodes[which[found[0]]]][1:]]
                return Way(tuple(map(tuple, points_of(np.append(chain, ends[found[0]])).tolist())))
        return None

    def area(self, length: float) -> Shape:
        """All that is within a length: what each start sees, and what each corner opens up behind it."""
        fans = [
            self._fan(node, length - spent)
            for node, spent in zip(self._nodes.tolist(), self._spent.tolist(), strict=True)
            if spent < length - 0.01
        ]
        # Growing and shrinking closes the hairline cracks between fans.
        return (
            union(fans).buffer(0.01, quad_segs=1).buffer(-0.01, quad_segs=1).simplify(0.004)
            if fans
            else NOTHING
        )

    def _fan(self, node: int, radius: float) -> Shape:
        space, at = self._space, self._all[node]
        if node >= len(space.corners):
            first, sweep = 0.0, 2 * np.pi
        else:
            heading = at - self._all[self._chains[node][-2]]
            turns = np.angle(np.array([space.back[node], space.onward[node]]) / (heading or 1))
            turn = turns[np.argmin(np.abs(turns))]
            first, sweep = np.angle(heading) + min(0, turn) - 0.002, abs(turn) + 0.004
        tails, heads = space.edges - at
        facing = cross(tails, heads) > 0
        tails, heads = tails[facing], heads[facing]
        corners = (np.angle(tails[np.abs(tails) < radius]) - first) % (2 * np.pi)
        corners = np.concatenate([corners, (np.angle(heads[np.abs(heads) < radius]) - first) % (2 * np.pi)])
        corners = corners[corners < sweep]
        angles = np.sort(
            np.concatenate([np.linspace(0, sweep, int(sweep / _ARC) + 2), corners - _ASIDE, corners + _ASIDE])
        )
        rays = np.exp(1j * (first + angles[(angles >= 0) & (angles <= sweep)]))[:, None]
        left, right = cross(rays, heads), cross(rays, tails)
        hit = (left >= 0) & (right < 0)
        reach = np.divide(cross(tails, heads), left - right, out=np.full(hit.shape, radius), where=hit).min(
            axis=1, initial=radius
        )
        rim = at + rays[:, 0] * reach
        return area_of(shapely.Polygon(points_of(rim[:-1] if sweep == 2 * np.pi else np.append(rim, at))))
