"""Whether two shapes are the same model, however they lie."""

import cmath
from collections.abc import Iterator
from functools import cached_property

import shapely

from .shapes import Shape, numbers_of, points_of

_SAME_SHAPE = 0.12  # inches by which the outlines of two like pieces may differ
_MOST_TURNS = 12  # that are tried, of a nearly round piece


class Outline:
    """A shape, wherever and however it lies."""

    def __init__(self, shape: Shape) -> None:
        self._shape = shape
        self.middle = complex(*shape.convex_hull.centroid.coords[0])
        self._corners = numbers_of(shapely.get_coordinates(shape.convex_hull))[:-1] - self.middle
        self._tip = complex(max(self._corners, key=abs))
        self._area, self._length = shape.area, shape.length

    @cached_property
    def _simple(self) -> Shape:
        return self._shape.simplify(_SAME_SHAPE / 10)

    def is_like(self, other: "Outline") -> bool:
        """Whether one covers the other once it is turned, or turned over."""
        return any(True for mirrored in (False, True) for _ in self._fits(other, mirrored))

    def turn_onto(self, other: "Outline") -> complex | None:
        """The turn about its `middle`, as a factor, that best lays it on the other. None if no turn does."""
        return min(self._fits(other, mirrored=False), key=lambda fit: fit[0], default=(0, None))[1]

    def _fits(self, other: "Outline", mirrored: bool) -> Iterator[tuple[float, complex]]:
        """How far the outlines then differ, for each turn that lays its furthest corner on one of the other's."""
        if abs(abs(self._tip) - abs(other._tip)) > _SAME_SHAPE:
            return
        if abs(self._area - other._area) > _SAME_SHAPE * self._length / 2:
            return
        own_tip = self._tip.conjugate() if mirrored else self._tip
        tips = sorted(other._corners.tolist(), key=lambda corner: abs(abs(corner) - abs(own_tip)))
        for tip in (tip for tip in tips[:_MOST_TURNS] if abs(abs(tip) - abs(own_tip)) <= _SAME_SHAPE):
            turn = cmath.rect(1, cmath.phase(tip) - cmath.phase(own_tip))
            misfit = self._laid(other.middle, turn, mirrored).hausdorff_distance(other._simple)
            if misfit <= _SAME_SHAPE:
                yield misfit, turn

    def _laid(self, at: complex, turn: complex, mirrored: bool) -> Shape:
        points = numbers_of(shapely.get_coordinates(self._simple)) - self.middle
        laid = points_of(at + turn * (points.conjugate() if mirrored else points))
        return shapely.transform(self._simple, lambda _: laid)
