"""Moving, turning, resizing and mirroring the pieces of a table."""

import cmath
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from ....geometry.table.shapes import Point, Shape, numbers_of, points_of, tidy, tidy_angle
from ...model.value import validate
from .terrain import Piece

Motion = Callable[[complex], complex]


def turning(degrees: float, about: complex) -> Motion:
    return lambda point: about + (point - about) * cmath.rect(1, math.radians(degrees))


def mirroring(size: Point, across: bool, down: bool) -> Motion:
    """Left to right, top to bottom, or both, which is through the centre."""
    return lambda p: complex(size[0] - p.real if across else p.real, size[1] - p.imag if down else p.imag)


def moved(areas: Shape | np.ndarray, motion: Motion) -> Shape:
    def move(places: np.ndarray) -> np.ndarray:
        return points_of(np.array(list(map(motion, numbers_of(places).tolist())), complex))

    return shapely.transform(areas, move)  # pyright: ignore[reportReturnType]


def heading_after(motion: Motion, at: complex, degrees: float) -> float:
    heading = motion(at + cmath.rect(1, math.radians(degrees))) - motion(at)
    return tidy_angle(math.degrees(cmath.phase(heading)))


def revised(piece: Piece, **changes: object) -> Piece:
    """Raises ScenarioError if the changes leave it without a shape."""
    return validate(Piece, {**dict(piece), **changes})


def carried(piece: Piece, motion: Motion) -> Piece:
    """A rectangle or an ellipse stays one, so the motion must keep its axes square."""
    if piece.at is None or piece.size is None:
        key = "outline" if piece.outline else "line"
        return revised(piece, **{key: [tidy(motion(complex(*corner))) for corner in corners_of(piece)]})
    at, along = complex(*piece.at), cmath.rect(1, math.radians(piece.angle))
    length, width = (abs(motion(at + axis) - motion(at)) for axis in (along, 1j * along))
    size = tidy(complex(piece.size[0] * length, piece.size[1] * width))
    heading = heading_after(motion, at, piece.angle)
    angle = piece.angle if heading == tidy_angle(piece.angle) else heading % 180
    return revised(piece, at=tidy(motion(at)), size=size, angle=angle)


def corners_of(piece: Piece) -> list[Point]:
    """An ellipse gives twelve."""
    if given := piece.outline or piece.line:
        return list(given)
    ring = numbers_of(piece.area.boundary.coords).tolist()[:-1]
    return [tidy(corner) for corner in ring[:: max(1, len(ring) // 12)]]


def with_corners(piece: Piece, corners: Sequence[Point]) -> Piece:
    if piece.line:
        return revised(piece, line=corners)
    return revised(piece, outline=corners, shape=None, at=None, size=None, angle=0)


class Frame(NamedTuple):
    """The box around some pieces, in which they are resized."""

    centre: complex
    half: complex  # half its width, and half its depth
    along: complex = 1  # the direction of its width

    @classmethod
    def around(cls, pieces: Sequence[Piece]) -> "Frame":
        if len(pieces) == 1 and (at := pieces[0].at) and (size := pieces[0].size):
            return cls(complex(*at), complex(*size) / 2, cmath.rect(1, math.radians(pieces[0].angle)))
        return cls.of_shapes([piece.area for piece in pieces])

    @classmethod
    def of_shapes(cls, shapes: Sequence[Shape]) -> "Frame":
        left, top, right, bottom = shapely.total_bounds(shapes).tolist()
        return cls(complex(left + right, top + bottom) / 2, complex(right - left, bottom - top) / 2)

    def spot(self, grip: complex) -> complex:
        """A grip runs from -1 - 1j at the top left to 1 + 1j at the bottom right."""
        return self.centre + self.along * complex(grip.real * self.half.real, grip.imag * self.half.imag)

    def stretching(self, across: float, down: float, about: complex) -> Motion:
        def motion(point: complex) -> complex:
            local = (point - about) / self.along
            return about + self.along * complex(local.real * across, local.imag * down)

        return motion

    def pulled(self, grip: complex, to: complex, evenly: bool, snap: Callable[[float], float]) -> Motion:
        """Takes a grip to a point while the opposite one stays."""
        fixed = self.spot(-grip)
        span = (to - fixed) / self.along
        across = max(0.1, snap(span.real * grip.real)) / (2 * self.half.real) if grip.real else 1
        down = max(0.1, snap(span.imag * grip.imag)) / (2 * self.half.imag) if grip.imag else 1
        if evenly:
            across = down = max(factor for factor, hand in ((across, grip.real), (down, grip.imag)) if hand)
        return self.stretching(across, down, fixed)
