"""Sample points over a table, and areas drawn back from values at them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray

from ..arrays import Flags, Floats, Ints
from .shapes import NOTHING, Numbers, Point, Shape, area_of


@dataclass(frozen=True)
class Outlines:
    """Closed rings, end to end."""

    corners: Floats
    rings: Ints  # the corner at which each starts
    parts: Ints  # the ring at which each polygon starts

    @classmethod
    def between(cls, x: Floats, y: Floats, values: Floats, low: float, high: float) -> "Outlines | None":
        """Round where values, indexed [y, x], lie above `low` and up to `high`; if they do anywhere."""
        from contourpy import contour_generator

        contours = contour_generator(x, y, values, fill_type="ChunkCombinedOffsetOffset")
        (corners,), (rings,), (parts,) = cast(
            tuple[list[Floats | None], list[Ints], list[Ints]], contours.filled(low, high)
        )
        return None if corners is None else cls(corners, rings.astype(int), parts.astype(int))

    def area(self) -> Shape:
        offsets = self.rings, self.parts, np.array([0, len(self.parts) - 1])
        return area_of(shapely.from_ragged_array(shapely.GeometryType.MULTIPOLYGON, self.corners, offsets)[0])


@dataclass(frozen=True)
class Grid:
    """Centred on the table, so that a half turn changes nothing. Arrays over it are indexed [x, y]."""

    size: Point
    step: float

    @classmethod
    def over(cls, size: Point, step: float, most: int) -> "Grid":
        """A table too large for `most` points gets a multiple of the step."""
        return cls(size, step * max(1, math.ceil(math.sqrt(size[0] * size[1] / most) / step - 1e-9)))

    @cached_property
    def points(self) -> Numbers:
        def along(side: float) -> NDArray[np.floating]:
            count = max(1, math.ceil(side / self.step - 1e-9))
            return side / 2 + self.step * (np.arange(count) - (count - 1) / 2)

        return along(self.size[0])[:, None] + 1j * along(self.size[1])

    def inside(self, shape: Shape) -> Flags:
        return shapely.intersects_xy(shape, self.points.real, self.points.imag)

    def nearest(self, point: Point) -> tuple[int, int]:
        offset, (columns, rows) = (complex(*point) - self.points[0, 0]) / self.step, self.points.shape
        return max(0, min(columns - 1, round(offset.real))), max(0, min(rows - 1, round(offset.imag)))

    def box(self, shape: Shape) -> tuple[slice, slice]:
        """The part of the grid that holds a shape."""
        (left, top), (right, bottom) = self.nearest(shape.bounds[:2]), self.nearest(shape.bounds[2:])
        return slice(left, right + 1), slice(top, bottom + 1)

    def tiles(self, side: float) -> Iterator[tuple[slice, slice]]:
        count, (columns, rows) = max(1, round(side / self.step)), self.points.shape
        for x in range(0, columns, count):
            for y in range(0, rows, count):
                yield slice(x, x + count), slice(y, y + count)

    def area(self, values: Floats | Flags, low: float = 0.5, high: float = math.inf) -> Shape:
        """Where the values lie above `low` and up to `high`, going smoothly from point to point."""
        first = self.points[0, 0]
        padded: Floats = np.pad(np.asarray(values, float), 1, "edge").T
        x = first.real + self.step * (np.arange(padded.shape[1]) - 1)
        y = first.imag + self.step * (np.arange(padded.shape[0]) - 1)
        found = Outlines.between(x, y, padded, low, high)
        return area_of(found.area().intersection(shapely.box(0, 0, *self.size))) if found else NOTHING
