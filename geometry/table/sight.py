"""Sight from any point of one body to any point of another.

shapely finds the obstacles in the corridor between them. Lines are then tried between the two rims, at
points so close that every possible line is within half of `SPACING` of one that is tried.
"""

import math
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from .shapes import Body, Floats, Numbers, Point, Shape, cross, edges_of, points_of, polygons_of, union

SPACING = 0.04
_GRAZE = 1e-6  # a line that runs less than this through a shape only touches it
_AROUND = np.exp(2j * np.pi * np.arange(16) / 16) / math.cos(math.pi / 16)  # just encloses a unit circle
_LONGEST_RIM = 400  # points; a building that shows a longer front is tried more coarsely
_MOST = 400_000  # lines times edges, at once


class Grade(IntEnum):
    BLOCKED = 0
    COVER = 1
    CLEAR = 2


class Screen(NamedTuple):
    """What stands between two bodies."""

    solid: tuple[Shape, ...]  # stops a line
    deep: tuple[Shape, ...]  # stops one that runs further than `depth` through them in all
    thin: tuple[Shape, ...]  # obscures one
    depth: float


class Look(NamedTuple):
    grade: Grade
    line: tuple[Point, Point] | None  # one that sees


_edges = lru_cache(maxsize=8192)(edges_of)
_merged = lru_cache(maxsize=1024)(union)


def _facing(body: Body, other: Body) -> Numbers:
    """Points of a rim from which some of the other body is in front."""
    toward = other.centre - body.centre
    if body.is_round:
        if not body.radius:
            return np.array([body.centre])
        half = math.acos(max(-1, min(1, (body.radius - other.extent) / max(abs(toward), _GRAZE))))
        steps = math.ceil(half * body.radius / SPACING)
        # Counted from the line between the centres, so that turning the whole table changes nothing.
        return body.centre + body.radius * np.exp(
            1j * (np.angle(toward) + np.linspace(-half, half, 2 * steps + 1))
        )
    starts, ends = _edges(body.core)
    front = cross(ends - starts, other.centre - starts) / np.abs(ends - starts) < other.extent + _GRAZE
    sides = zip(starts[front], ends[front], strict=True) if front.any() else zip(starts, ends, strict=True)
    return np.concatenate([np.linspace(a, b, math.ceil(abs(b - a) / SPACING - _GRAZE) + 1) for a, b in sides])


def corridor(one: Body, other: Body) -> Shape:
    """All lines between two bodies lie in this."""
    rims = [
        body.centre + (body.radius + 0.001) * _AROUND if body.is_round else _edges(body.core)[0]
        for body in (one, other)
    ]
    return shapely.LineString(points_of(np.concatenate(rims))).convex_hull


def depths(starts: Numbers, ends: Numbers, shapes: Sequence[Shape]) -> Floats:
    """How far the line from each start to each end runs inside the shapes, added up."""
    share = np.zeros((len(starts), len(ends)))
    if not shapes:
        return share
    for shape in shapes:
        share += shapely.contains_xy(shape, starts.real, starts.imag)[:, None]
    tails, heads = np.concatenate([_edges(shape) for shape in shapes], axis=1)
    before, after = (cross(heads - tails, points[:, None] - tails) for points in (starts, ends))
    # Only an edge with rim points on both sides of it, and not wholly to one side of every line, can be crossed.
    useful = ((before > 0).any(0) & (after <= 0).any(0)) | ((before <= 0).any(0) & (after > 0).any(0))
    across = 1j * (ends.mean() - starts.mean())
    rims, first, second = (
        (points / across).real for points in (np.concatenate([starts, ends]), tails, heads)
    )
    useful &= (np.maximum(first, second) >= rims.min()) & (np.minimum(first, second) <= rims.max())
    lines = ends - starts[:, None]
    turning = cross(starts[:, None], ends)
    for edges in np.array_split(np.flatnonzero(useful), int(useful.sum()) * share.size // _MOST + 1):
        sides = [
            turning + cross(ends, corners[:, None])[:, None] > cross(starts, corners[:, None])[:, :, None]
            for corners in (tails[edges], heads[edges])
        ]
        near, far = before.T[edges, :, None], after.T[edges, None, :]
        crossed = (sides[0] != sides[1]) & ((near > 0) != (far > 0))
        # Entering a shape adds the rest of the line, and leaving takes the rest away again.
        share += np.divide(far, np.abs(far - near), out=np.zeros(crossed.shape), where=crossed).sum(0)
    return share * np.abs(lines)


@lru_cache(maxsize=8192)
def _is_convex(shape: Shape) -> bool:
    return shape.convex_hull.area - shape.area < _GRAZE


def _barred(one: Body, other: Body, solid: Sequence[Shape]) -> bool:
    """The usual way to be blocked, and quick to see: one convex shape lies right across the way."""
    along = other.centre - one.centre
    if abs(along) <= one.extent + other.extent:
        return False
    along /= abs(along)
    ends, aside = np.array([one.centre + along * one.extent, other.centre - along * other.extent]), 1j * along
    sides = shapely.linestrings(
        points_of(ends + np.array([[1], [-1]]) * aside * max(one.extent, other.extent))
    )
    return any(_is_convex(shape) and np.all(shapely.intersects(shape, sides)) for shape in solid)


def _walled_off(one: Body, other: Body, solid: Sequence[Shape]) -> bool:
    rooms = polygons_of(corridor(one, other).difference(union(solid)))
    return not any(room.intersects(one.shape) and room.intersects(other.shape) for room in rooms)


def _thinned(rim: Numbers, most: int) -> Numbers:
    """Evenly, and alike from either end, so that a mirror image gives the same points."""
    if len(rim) <= most:
        return rim
    half = np.arange(0, (len(rim) + 1) // 2, math.ceil(len(rim) / most))
    return rim[np.union1d(half, len(rim) - 1 - half)]


def _stopped(starts: Numbers, ends: Numbers, screen: Screen) -> NDArray[np.bool_]:
    stopped = depths(starts, ends, screen.solid) > _GRAZE
    if screen.deep:
        stopped |= depths(starts, ends, [_merged(screen.deep)]) > screen.depth + _GRAZE
    return stopped


def _clear_from(starts: Numbers, ends: Numbers, screen: Screen) -> Numbers:
    """The starts from which no line to any end is stopped or obscured."""
    for tried in (_thinned(ends, 8), ends):  # a few ends rule most of them out
        if len(starts):
            starts = starts[~_stopped(starts, tried, screen).any(axis=1)]
        if len(starts):
            starts = starts[~(depths(starts, tried, screen.thin) > _GRAZE).any(axis=1)]
    return starts


def _best_line(starts: Numbers, ends: Numbers, handicap: Floats | float) -> tuple[Point, Point]:
    score = handicap + np.abs(ends - starts[:, None])
    row, column = np.unravel_index(np.argmin(score), score.shape)
    start, end = points_of(np.array([starts[row], ends[column]])).tolist()
    return tuple(start), tuple(end)


def look(eye: Body, target: Body, screen: Screen) -> Look:
    """Clear if, from some one point, no line to the target is stopped or obscured."""
    if not (screen.solid or screen.deep or screen.thin) or abs(eye.centre - target.centre) < _GRAZE:
        return Look(Grade.CLEAR, eye.tape(target))
    if screen.solid and _barred(eye, target, screen.solid):
        return Look(Grade.BLOCKED, None)
    rims = _thinned(_facing(eye, target), _LONGEST_RIM), _thinned(_facing(target, eye), _LONGEST_RIM)

    # Any one line that sees will do, so a few are tried before all.
    starts, ends = (_thinned(rim, 16) for rim in rims)
    if (stopped := _stopped(starts, ends, screen)).all():
        starts, ends = rims
        walled_off = (
            screen.solid and len(starts) * len(ends) > 10_000 and _walled_off(eye, target, screen.solid)
        )
        if walled_off or (stopped := _stopped(starts, ends, screen)).all():
            return Look(Grade.BLOCKED, None)

    overlapped = any(target.overlaps(Body(shape), 0.005) for shape in (*screen.solid, *screen.thin))
    if not overlapped and len(clear := _clear_from(*rims, screen)):
        return Look(Grade.CLEAR, _best_line(clear, rims[1], 0))
    return Look(
        Grade.COVER,
        _best_line(starts, ends, np.where(stopped, np.inf, 1000 * depths(starts, ends, screen.thin))),
    )
