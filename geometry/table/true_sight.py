"""Sight in three dimensions: from the top of one upright model to any part of another, past upright prisms."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from .shapes import Body, Numbers, Point, Shape, points_of, vertices_of
from .sight import (
    HAIR,
    Grade,
    Lines,
    Look,
    Screen,
    Tangents,
    corners,
    corridor,
    cuts,
    depths,
    meetings,
    resting_on,
    rim,
    swollen,
)

_AROUND = 48  # points of a rim, where no exact test applies
_GRAZE = 1e-6


class Prism(NamedTuple):
    area: Shape
    top: float


class Model(NamedTuple):
    body: Body
    bottom: float
    top: float


def _solid(prisms: Sequence[Prism]) -> Screen:
    return Screen(tuple(prism.area for prism in prisms), (), (), 0)


def _around(body: Body) -> Numbers:
    """A hair inside its rim, with its corners if it has few."""
    if body.is_round:
        return body.centre + max(0, body.radius - HAIR) * np.exp(2j * np.pi * np.arange(_AROUND) / _AROUND)
    inner = swollen(body.core, -HAIR)
    return vertices_of(inner.segmentize(1.5 * inner.length / _AROUND))[:-1]


def _lines_over(low: Body, high: Body, prisms: Sequence[Prism]) -> Numbers:
    """Two rows of ends. Each line ends at the near rim of the higher, and is tried from both rims of the lower."""
    areas, ends = [prism.area for prism in prisms], [Tangents.bare(_around(body)) for body in (low, high)]
    between = Tangents.joined(*map(corners, areas)).within(corridor(low, high))
    between = Tangents.joined(between, cuts(low, areas), cuts(high, areas))
    tried = (
        resting_on(*ends),
        resting_on(between, Tangents.joined(*ends)),
        resting_on(Tangents.joined(rim(low), rim(high), between)),
    )
    origins, headings = map(np.concatenate, zip(*tried, strict=True))
    lines = Lines(origins, np.where(((high.centre - low.centre) / headings).real < 0, -headings, headings))
    own, other = meetings(lines, low), meetings(lines, high)
    met = ~np.isnan(own).all(axis=1) & ~np.isnan(other).all(axis=1)
    origins, headings, own, end = (
        lines.origins[met],
        lines.headings[met],
        own[met],
        np.nanmin(other[met], axis=1),
    )
    starts = np.nanmin(own, axis=1), np.nanmax(own, axis=1)
    return np.concatenate([origins + headings * np.array([start, end]) for start in starts], axis=1)


class TrueLook:
    """A line that only touches the top of a prism is stopped by it. Each answer is found when it is asked for."""

    def __init__(self, eye: Model, target: Model, prisms: Sequence[Prism]) -> None:
        self._eye, self._target = eye, target
        self._low, self._high = sorted((eye, target), key=lambda model: model.top)
        self._tall = [prism for prism in prisms if prism.top >= self._high.top]
        self._between = [prism for prism in prisms if self._low.top < prism.top < self._high.top]
        self._hiding = [prism for prism in prisms if prism.top >= eye.top or prism.top > target.bottom]

    @property
    def grade(self) -> Grade:
        return Grade.BLOCKED if self.line is None else Grade.CLEAR if self.is_whole else Grade.COVER

    @cached_property
    def line(self) -> tuple[Point, Point] | None:
        """One that sees, as it looks from above."""
        eye, target = self._eye.body, self._target.body
        if line := Look(eye, target, _solid(self._tall + self._between)).line:
            return line
        if not self._between or not Look(eye, target, _solid(self._tall)).is_seen:
            return None
        lines = _lines_over(self._low.body, self._high.body, self._tall + self._between)
        for prism in self._tall + self._between:
            # The line rises from the lower model, and is below the prism's top for this share of its way.
            share = min(1, (prism.top - self._low.top) / (self._high.top - self._low.top))
            below = np.array([lines[0], lines[0] + share * (lines[1] - lines[0])])
            lines = lines[:, depths(below, [swollen(prism.area, HAIR / 2)]) <= _GRAZE]
        if not lines.size:
            return None
        start, end = map(tuple, points_of(lines[:, np.abs(lines[1] - lines[0]).argmin()]).tolist())
        return (start, end) if self._eye is self._low else (end, start)

    @cached_property
    def is_whole(self) -> bool:
        """Whether, from some one point of the eye's top, all of the target is in sight, down to its base."""
        eye, target = self._eye.body, self._target.body
        if Look(eye, target, _solid(self._hiding)).is_clear:
            return True
        if all(self._stretch(prism) == (0, 1) for prism in self._hiding):
            return False
        points = _around(eye)
        for prism in self._hiding:
            points = points[~self._hides(prism, points)]
        return len(points) > 0

    def _stretch(self, prism: Prism) -> tuple[float, float]:
        """The shares of the way from the eye to the target's base between which a line is below a prism's top."""
        start, end = self._eye.top, self._target.bottom
        if prism.top >= max(start, end):
            return 0, 1
        share = (prism.top - start) / (end - start)
        return (share, 1) if start > end else (0, share)

    def _hides(self, prism: Prism, points: Numbers) -> np.ndarray:
        """For each point of the eye, whether the prism hides some of the target from it."""
        if not len(points):
            return np.zeros(0, bool)
        eyes, base = points[:, None], self._target.body.rim
        swept = np.concatenate([eyes + share * (base - eyes) for share in self._stretch(prism)], axis=1)
        hulls = shapely.convex_hull(shapely.linestrings(points_of(swept)))
        return np.asarray(shapely.intersects(hulls, swollen(prism.area, -HAIR)))

    @cached_property
    def causes(self) -> list[Prism]:
        """Those that would each give its grade alone; or else some that give it together, and none to spare."""
        if self.grade is Grade.CLEAR:
            return []
        needed = self._hiding if self.line else self._tall + self._between
        if len(needed) == 1:
            return needed
        if alone := [prism for prism in needed if self._give_the_grade([prism])]:
            return alone
        for prism in sorted(needed, key=lambda prism: prism.top):
            if self._give_the_grade(rest := [each for each in needed if each is not prism]):
                needed = rest
        return needed

    def _give_the_grade(self, prisms: Sequence[Prism]) -> bool:
        look = TrueLook(self._eye, self._target, prisms)
        return not look.is_whole if self.line else look.line is None
