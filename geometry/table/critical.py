"""Critical lines: those that just clear two corners or rims.

A line that sees can be slid and turned until it is one of these, so trying them all settles whether any does.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from ..arrays import Floats
from .shapes import Body, Numbers, Shape, area_of, cross, edges_of, rings_of

HAIR = 1e-4  # inches by which a line clears a corner; a narrower gap counts as closed
edges = lru_cache(maxsize=8192)(edges_of)


class Tangents(NamedTuple):
    """What a line can rest on: corners, and rims, each rim once for either hand of the line."""

    centres: Numbers
    radii: Floats
    before: Numbers  # toward a solid corner's neighbours, which a line must not pass between
    after: Numbers

    @classmethod
    def bare(cls, points: Numbers, radii: Floats | float = 0) -> "Tangents":
        zeros = np.zeros(len(points))
        return cls(points, zeros + radii, zeros, zeros)

    @classmethod
    def joined(cls, *some: "Tangents") -> "Tangents":
        return cls(*map(np.concatenate, zip(cls.bare(np.empty(0, complex)), *some, strict=True)))

    def only(self, which: Numbers) -> "Tangents":
        return Tangents(*(column[which] for column in self))

    def within(self, shape: Shape) -> "Tangents":
        return self.only(shapely.intersects_xy(shape, self.centres.real, self.centres.imag))


class Lines(NamedTuple):
    """Endless both ways."""

    origins: Numbers
    headings: Numbers  # of length 1


@lru_cache(maxsize=8192)
def swollen(shape: Shape, by: float) -> Shape:
    return area_of(shape.buffer(by, join_style="mitre"))


@lru_cache(maxsize=8192)
def corners(shape: Shape) -> Tangents:
    """Those that stick out, a hair outside the shape."""
    pegs = []
    for ring in rings_of(swollen(shape, HAIR)):
        points = ring[:-1]
        before, after = np.roll(points, 1) - points, np.roll(points, -1) - points
        pegs.append(Tangents(points, np.zeros(len(points)), before, after).only(cross(after, before) > 0))
    return Tangents.joined(*pegs)


def rim(body: Body) -> Tangents:
    """A hair inside it, so that lines which rest here do meet it."""
    if body.is_round:
        return Tangents.bare(np.full(2, body.centre), max(0, body.radius - HAIR) * np.array([1, -1]))
    return Tangents.bare(edges(swollen(body.core, -HAIR))[0])


def cuts(body: Body, shapes: Sequence[Shape]) -> Tangents:
    """Where a rim runs into shapes that overlap it."""
    found = [np.empty(0, complex)]
    for shape in shapes:
        if shape.dwithin(body.core, body.radius + HAIR):
            tails, heads = edges(swollen(shape, HAIR))
            lengths = np.abs(heads - tails)
            lines = Lines(tails, (heads - tails) / lengths)
            along = meetings(lines, body)
            found.append(points_along(lines, along)[(along >= 0) & (along <= lengths[:, None])])
    return Tangents.bare(np.concatenate(found))


def resting_on(some: Tangents, others: Tangents | None = None) -> Lines:
    """The lines on one of each; or, with no others, on any two."""
    if others is None:
        others, (first, second) = some, np.triu_indices(len(some.centres), 1)
    else:
        first, second = np.indices((len(some.centres), len(others.centres))).reshape(2, -1)
    one, other = some.only(first), others.only(second)
    apart, aside = other.centres - one.centres, other.radii - one.radii
    possible = np.abs(apart) > np.abs(aside) + 1e-12
    sine = aside / np.where(possible, np.abs(apart), np.inf)
    headings = np.exp(1j * (np.angle(apart) - np.arcsin(sine)))
    for pegs in (one, other):
        possible &= cross(headings, pegs.before) * cross(headings, pegs.after) > -1e-12
    return Lines((one.centres - 1j * headings * one.radii)[possible], headings[possible])


def meetings(lines: Lines, body: Body) -> Floats:
    """A row for each line: how far along it meets the rim, padded with NaN."""
    origins, headings = lines.origins[:, None], lines.headings[:, None]
    if body.is_round:
        centre = (body.centre - origins) / headings
        squared = body.radius**2 - centre.imag**2
        return centre.real + np.where(squared > -1e-18, np.sqrt(np.abs(squared)), np.nan) * (-1, 1)
    tails, heads = ((ends - origins) / headings for ends in edges(body.core))
    crossed = (tails.imag > 0) != (heads.imag > 0)
    return cross(tails, heads) / np.where(crossed, heads.imag - tails.imag, np.nan)


def points_along(lines: Lines, along: Floats) -> Numbers:
    return lines.origins[:, None] + lines.headings[:, None] * along


def spans(lines: Lines, one: Body, other: Body) -> Numbers:
    """Two rows: the ends of each stretch that runs from one's rim to the other's."""
    own = meetings(lines, one)
    along = np.concatenate([own, meetings(lines, other)], axis=1)
    order = np.argsort(along, axis=1)
    points, first = points_along(lines, np.take_along_axis(along, order, axis=1)), order < own.shape[1]
    bridging = (first[:, :-1] != first[:, 1:]) & ~np.isnan(points[:, 1:])
    near, far = points[:, :-1][bridging], points[:, 1:][bridging]
    return np.where(first[:, :-1][bridging], [near, far], [far, near])
