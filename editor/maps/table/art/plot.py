"""The ground that a piece covers, and places on it for decoration. Points are complex numbers, in inches."""

import cmath
import math
import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self, cast

import numpy as np
import shapely

from .....geometry.arrays import Floats, Ints
from .....geometry.table.shapes import Numbers, Shape, area_of, numbers_of, points_of, rings_of
from .....scenarios.maps.table.terrain import Piece

# On a vast piece, decoration thins out to keep within these.
_MOST_SPOTS, _MOST_TRIED, _MOST_STATIONS, _MOST_RULES = 2500, 40_000, 500, 120
_DIGITS = 6  # rounding to these makes a piece that was only moved equal to what it was
_NOISE = np.random.default_rng(7).random((61, 59, 5))


class Spots(NamedTuple):
    at: Numbers
    room: Floats  # to the outline
    noise: Floats  # three numbers from 0 to 1 for each, which stay with it as the piece is moved or turned


class Stations(NamedTuple):
    at: Numbers
    ahead: Numbers  # of length 1. On an outline, `1j * ahead` points inwards
    noise: Floats


@dataclass(frozen=True)
class Plot:
    """A piece about an origin of its own, so that its art is built once wherever it is dragged."""

    area: Shape
    line: Shape | None
    breadth: float  # of the line
    heading: complex  # of length 1; patterns turn with it
    height: float
    seed: int  # pieces of the same shape look different if their names are

    @classmethod
    def of(cls, piece: Piece, height: float) -> tuple[Self, complex]:
        """Also gives where its origin lies on the table."""
        corners = numbers_of(piece.outline or piece.line or [piece.at or (0, 0)])
        origin = complex(corners[0])

        def local(shape: Shape) -> Shape:
            # Adding zero turns -0.0 into 0.0, which would hash differently.
            return shapely.transform(shape, lambda xy: (xy - (origin.real, origin.imag)).round(_DIGITS) + 0.0)

        angle = math.radians(piece.angle) if piece.shape else _bearing(corners)
        line = local(shapely.LineString(piece.line)) if piece.line else None
        heading = cmath.rect(1, round(angle, _DIGITS))
        seed = zlib.crc32(f"{piece.name} {len(corners)}".encode(errors="replace")) % 997
        return cls(area_of(local(piece.area)), line, piece.breadth, heading, height, seed), origin

    @cached_property
    def edge(self) -> Shape:
        edge = self.area.boundary
        shapely.prepare(edge)
        return edge

    @cached_property
    def girth(self) -> float:
        """The width of a long strip; the radius of a disc."""
        return 2 * self.area.area / self.area.length

    @cached_property
    def depth(self) -> float:
        """How far from the outline one can get."""
        return shapely.maximum_inscribed_circle([self.plain], [self.girth / 30])[0].length

    @cached_property
    def fineness(self) -> float:
        """What to scale a pattern by, so that a narrow piece still has some."""
        return 1.0 if self.girth > 1.55 else 0.7 if self.girth > 0.85 else 0.45

    @cached_property
    def plain(self) -> Shape:
        """Without corners too small to see, which are slow to offset."""
        is_fine = shapely.count_coordinates(self.area) > 100
        return self.area.simplify(self.girth / 80) if is_fine else self.area

    @property
    def is_scribble(self) -> bool:
        """Whether the outline doubles back so often that offsetting it would take seconds."""
        area = self.area
        return shapely.count_coordinates(area) > 200 and area.length > 10 * area.convex_hull.length

    @cached_property
    def frame(self) -> tuple[float, float, float, float]:
        """Its bounds, along and across its heading."""
        corners = numbers_of(shapely.get_coordinates(self.area)) / self.heading
        return corners.real.min(), corners.imag.min(), corners.real.max(), corners.imag.max()

    @cached_property
    def axes(self) -> tuple[complex, complex, complex] | None:
        """Of a rectangle: its centre, and the steps from there to an end and to a long side."""
        left, top, right, bottom = self.frame
        if self.area.area < 0.985 * (right - left) * (bottom - top):
            return None
        along, across = self.heading * (right - left) / 2, 1j * self.heading * (bottom - top) / 2
        centre = complex(left + right, top + bottom) / 2 * self.heading
        return (centre, along, across) if abs(along) > abs(across) - 0.02 else (centre, across, -along)

    def inset(self, by: float) -> Shape:
        return self.plain.buffer(-by, join_style="mitre", mitre_limit=2)

    def rounded_inset(self, by: float, radius: float) -> Shape:
        return self.plain.buffer(-by - radius, quad_segs=4).buffer(radius, quad_segs=5)

    def room_at(self, places: Numbers) -> Floats:
        """The distance from each place to the outline, or 0 if it is outside."""
        room, inside = np.zeros(len(places)), shapely.contains_xy(self.area, places.real, places.imag)
        points = shapely.points(points_of(places[inside]))
        room[inside] = shapely.length(shapely.shortest_line(self.edge, points))
        return room

    def spots(self, spacing: float, room: float, loose: float = 0.6) -> Spots:
        """Spread evenly but loosely, and at least `room` inside the outline."""
        left, top, right, bottom = self.frame
        crowd = max(self.area.area / _MOST_SPOTS, (right - left) * (bottom - top) / _MOST_TRIED)
        step = max(spacing, math.sqrt(crowd))
        rise = step * 0.87
        columns, rows = np.meshgrid(_steps(left - step, right, step), _steps(top, bottom, rise))
        columns, rows = columns.ravel(), rows.ravel()
        noise = _NOISE[(columns + self.seed) % _NOISE.shape[0], (rows + self.seed) % _NOISE.shape[1]]
        astray = loose * (noise[:, 3] - 0.5 + 1j * (noise[:, 4] - 0.5))
        at = ((columns + rows % 2 / 2 + astray) * step + 1j * rows * rise) * self.heading
        found = self.room_at(at)
        return Spots(at[found >= room], found[found >= room], noise[found >= room, :3])

    def around(self, spacing: float) -> Stations:
        """Along the outline and round any holes."""
        spacing = max(spacing, self.area.length / _MOST_STATIONS)
        each = [stations(ring, spacing, self.seed) for ring in rings_of(self.area)]
        return Stations(*(np.concatenate(column) for column in zip(*each, strict=True)))

    def ruled(self, spacing: float, within: Shape, *, crossed: bool = False) -> Shape:
        """Lines across its heading, and along it too if `crossed`."""
        left, top, right, bottom = self.frame
        step = max(spacing, (right - left) / _MOST_RULES, (bottom - top) / _MOST_RULES)
        xs, ys = _steps(left, right, step) * step, _steps(top, bottom, step) * 1j * step
        sets = [(xs + 1j * top, xs + 1j * bottom)]
        if crossed:
            sets.append((left + ys, right + ys))
        # Each set is cut by itself, or GEOS would split the lines wherever they cross.
        lines = [segments(starts * self.heading, ends * self.heading) for starts, ends in sets]
        return shapely.GeometryCollection([each.intersection(within) for each in lines])


def _steps(low: float, high: float, step: float) -> Ints:
    return np.arange(math.floor(low / step), math.ceil(high / step) + 1)


def _bearing(corners: Numbers) -> float:
    """Along a long side, if there are few. A freehand outline's sides are too short to go by."""
    if len(corners) > 16:
        return cmath.phase(corners[len(corners) // 2] - corners[0])
    sides = np.diff(corners)
    return cmath.phase(sides[np.argmax(abs(sides) > 0.77 * abs(sides).max())])


def stations(line: Numbers, spacing: float, seed: int = 0) -> Stations:
    """At even steps along a line, half a step from each end."""
    run = np.concatenate([[0], np.cumsum(abs(np.diff(line)))])
    count = min(_MOST_STATIONS, int(run[-1] / spacing + 0.37))
    marks = (np.arange(count) + 0.5) * run[-1] / max(1, count)
    ahead = np.interp(marks + spacing / 8, run, line) - np.interp(marks - spacing / 8, run, line)
    noise = _NOISE.reshape(-1, 5)[seed : seed + count, :3]
    return Stations(np.interp(marks, run, line), np.exp(1j * np.angle(ahead)), noise)


def segments(starts: Numbers, ends: Numbers) -> Shape:
    lines = np.asarray(shapely.linestrings(points_of(np.stack([starts, ends], axis=-1))))
    return cast(Shape, shapely.multilinestrings(lines)) if len(starts) else shapely.MultiLineString()


def blocks(at: Numbers, along: Numbers, across: Numbers) -> Shape:
    """Rectangles, each given by its centre and the steps to two of its sides. They may overlap."""
    corners = [at - along - across, at + along - across, at + along + across, at - along + across]
    return shapely.union_all(shapely.polygons(points_of(np.stack(corners, -1))))
