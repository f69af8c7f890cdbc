"""Shifts, turns and mirrors of the grid. They work on axial offsets, so shapes stay true on any column."""

import cmath
import math
from enum import Enum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..arrays import Ints
from .lattice import FACINGS, Counts, Facing, Hex, Offset
from .plane import Point, centre

Size = tuple[int, int]
ORIGIN = Hex(0, 0)


class Motion(NamedTuple):
    """Mirrors left to right about the first hex, then turns clockwise about it, then shifts."""

    turns: int = 0  # sixths, 0 to 5
    mirrored: bool = False
    shift: Offset = (0, 0)

    def _moved(self, x: Counts, y: Counts) -> tuple[Counts, Counts]:
        """For single numbers and arrays alike."""
        q, r = x, y - x // 2
        if self.mirrored:
            q, r = -q, q + r
        for _ in range(self.turns):
            q, r = -r, q + r
        q, r = q + self.shift[0], r + self.shift[1]
        return q, r + q // 2

    def __call__(self, at: Hex) -> Hex:
        return Hex(*self._moved(*at))

    def grid(self, size: Size) -> tuple[Ints, Ints]:
        """The column and row to which each hex of a map goes, as two arrays indexed [x, y]."""
        return self._moved(*np.indices(size))

    def side(self, side: Facing) -> Facing:
        return FACINGS[(self.turns + (-side if self.mirrored else side)) % 6]

    def bearing(self, degrees: float) -> float:
        """Clockwise from north."""
        return (60 * self.turns + (-degrees if self.mirrored else degrees)) % 360

    def point(self, point: Point) -> Point:
        arm = complex(*point) - complex(*centre(ORIGIN))
        arm = (-arm.conjugate() if self.mirrored else arm) * cmath.rect(1, self.turns * math.pi / 3)
        moved = complex(*centre(self(ORIGIN))) + arm
        return moved.real, moved.imag

    def taking(self, start: Hex, end: Hex) -> "Motion":
        """The same turn and mirror, shifted so that one hex lands on another."""
        return self._replace(shift=self._replace(shift=(0, 0))(start).offset_to(end))

    def then(self, other: "Motion") -> "Motion":
        both = Motion(int(other.side(self.side(Facing.N))), self.mirrored != other.mirrored)
        return both.taking(ORIGIN, other(self(ORIGIN)))


STILL = Motion()


def turning(sixths: int) -> Motion:
    return Motion(sixths % 6)


class Symmetry(Enum):
    LEFT_RIGHT = Motion(0, True)
    TOP_BOTTOM = Motion(3, True)
    HALF_TURN = Motion(3)

    def of_map(self, size: Size) -> Motion:
        """Pairs off the hexes of a map. Columns are staggered, so some on the east or south edge may be left over."""
        right, bottom = size[0] - 1, size[1] - 1
        corners = {
            Symmetry.LEFT_RIGHT: Hex(right - right % 2, 0),
            Symmetry.TOP_BOTTOM: Hex(0, bottom),
            Symmetry.HALF_TURN: Hex(right, bottom),
        }
        return self.value.taking(ORIGIN, corners[self])


def fitted(motion: Motion, size: Size) -> tuple[Motion, Size]:
    """The same turn and mirror, shifted onto the smallest map that holds all of one; and that map's size."""
    motion = motion.then(STILL.taking(Hex(int(motion.grid(size)[0].min()), 0), ORIGIN))
    x, y = motion.grid(size)
    top = int(y.min())
    return motion.then(Motion(shift=(0, -top))), (int(x.max()) + 1, int(y.max()) - top + 1)


def centred(motion: Motion, size: Size) -> Motion:
    """The same turn and mirror, shifted to leave as much of a map as it can on a map of the same size."""
    middle = Hex(size[0] // 2, size[1] // 2)
    choices = (motion.taking(middle, at) for at in middle.within(2))
    return max(choices, key=lambda choice: int(inside(*choice.grid(size), size).sum()))


def resized(size: Size, north: int, east: int, south: int, west: int) -> tuple[Motion, Size]:
    """Adds rows and columns, or takes them away. An odd number on the west drops every other column by a row."""
    dropped = west % 2 if size[0] > 1 else 0
    return STILL.taking(ORIGIN, Hex(west, north)), (size[0] + west + east, size[1] + north + south + dropped)


def inside(x: Ints, y: Ints, size: Size) -> NDArray[np.bool_]:
    return (x >= 0) & (x < size[0]) & (y >= 0) & (y < size[1])
