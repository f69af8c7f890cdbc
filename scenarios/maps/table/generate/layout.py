"""Lays the roads and the river, and then makes one piece after another and finds room for it."""

import cmath
import math
from collections.abc import Sequence
from random import Random

import numpy as np
import shapely

from .....geometry.table.shapes import Point, Shape, tidy
from ..pieces import Motion, carried, mirroring
from ..terrain import USUAL_WIDTHS, Piece, PieceKind, PieceShape
from .styles import STYLE_DATA, Recipe

_STEP, _OVERHANG = 1.5, 2.5
_ROAD, _RIVER = USUAL_WIDTHS[PieceKind.ROAD], USUAL_WIDTHS[PieceKind.RIVER]
_LANE = 2.5
_HEIGHTS = (None, None, None, 6, 6, 8)  # of buildings; mostly the rule set's
_CORNERS = 18
_TRIES = 400
_CHOICES = 8  # of so many spots the emptiest is taken, which spreads pieces without ranking them
_VERGE = 0.4  # inches kept clear beside a road, and at the edge
_BUILT = (PieceKind.BUILDING, PieceKind.RUINS, PieceKind.LOW_WALL, PieceKind.HIGH_WALL)


def lay_ways(dice: Random, size: Point, recipe: Recipe, symmetric: bool) -> list[Piece]:
    """They all leave one hub at right angles, so they meet squarely and nowhere else."""
    stray = 0 if symmetric else 0.14
    hub = complex(*(side * (0.5 + dice.uniform(-stray, stray)) for side in size))
    along = cmath.rect(1, dice.uniform(-0.3, 0.3)) * (1 if size[0] >= size[1] else 1j)
    across = along * 1j

    def arms(heading: complex, clear: float, winding: float) -> tuple[list[complex], list[complex]]:
        one = _arm(dice, size, hub + heading * clear, heading, winding)
        if symmetric:
            return one, [2 * hub - point for point in one]
        return one, _arm(dice, size, hub - heading * clear, -heading, winding)

    def road(heading: complex, width: float) -> Piece:
        one, other = arms(heading, _RIVER, recipe.winding)
        return _line(PieceKind.ROAD, one[::-1] + other, width)

    ways = [road(along, _ROAD)]
    if recipe.crossroads:
        ways.append(road(across, _LANE))
    if recipe.river:
        one, other = arms(across, _ROAD, 1.4)
        ways.append(_line(PieceKind.RIVER, one[::-1] + other, _RIVER))
    return ways


def _arm(dice: Random, size: Point, start: complex, heading: complex, winding: float) -> list[complex]:
    """It sets off straight, and winds until it is off the table."""
    bends = [
        (dice.choice((-1, 1)) * dice.uniform(0.6, 1) * swing * winding, dice.uniform(0.8, 1.3) * period)
        for swing, period in ((0.3, 60), (0.35, 24))
    ]
    points = [start]
    while all(-_OVERHANG < at < side + _OVERHANG for at, side in zip(tidy(points[-1]), size, strict=True)):
        gone = (len(points) - 1) * _STEP
        turn = sum(swing * math.sin(math.tau * gone / period) for swing, period in bends)
        points.append(points[-1] + heading * cmath.rect(_STEP, turn))
    return points


def _line(kind: PieceKind, points: list[complex], width: float) -> Piece:
    return Piece(kind=kind, line=tuple(map(tidy, points)), width=width)


def new_piece(dice: Random, kind: PieceKind, scale: float) -> Piece:
    length = _halves(dice.uniform(*STYLE_DATA["lengths"][kind]) * scale)
    width = _halves(length * dice.uniform(0.62, 0.9))
    if kind in USUAL_WIDTHS:
        ends = [(-length / 2, 0), (length / 2, 0)]
        return Piece(kind=kind, line=(*ends, (length / 2, width / 2)) if dice.random() < 0.4 else tuple(ends))
    if kind is PieceKind.CRATER:
        return Piece(kind=kind, shape=PieceShape.ELLIPSE, at=(0, 0), size=(length, length))
    if kind not in (PieceKind.BUILDING, PieceKind.RUINS):
        return Piece(kind=kind, outline=_blob(dice, length, width))
    height = dice.choice(_HEIGHTS) if kind is PieceKind.BUILDING else None
    if length >= 5 and dice.random() < 0.35:
        x, y = length / 2, max(width, 4.5) / 2
        return Piece(kind=kind, height=height, outline=((-x, -y), (x, -y), (x, 0), (0, 0), (0, y), (-x, y)))
    return Piece(kind=kind, height=height, shape=PieceShape.RECTANGLE, at=(0, 0), size=(length, width))


def _halves(length: float) -> float:
    """Sizes that someone could build."""
    return round(length * 2) / 2


def _blob(dice: Random, length: float, width: float) -> tuple[Point, ...]:
    lobes = [(count, dice.uniform(0.3, 1) * 0.36 / count, dice.uniform(0, math.tau)) for count in (2, 3, 5)]
    rim = (
        cmath.rect(0.5 + 0.5 * sum(depth * math.sin(n * angle + phase) for n, depth, phase in lobes), angle)
        for angle in (math.tau * corner / _CORNERS for corner in range(_CORNERS))
    )
    return tuple(tidy(complex(point.real * length, point.imag * width)) for point in rim)


class Layout:
    def __init__(self, dice: Random, size: Point, ways: Sequence[Piece], gap: float, symmetric: bool) -> None:
        self._dice, self._size, self._gap, self._symmetric = dice, size, gap, symmetric
        self._inside = shapely.box(_VERGE, _VERGE, size[0] - _VERGE, size[1] - _VERGE)
        self._roads = [way for way in ways if way.kind is PieceKind.ROAD]
        self._streets = shapely.MultiLineString([road.line or () for road in self._roads])
        self.pieces: list[Piece] = []
        self._areas, self._margins = np.empty(0, object), np.empty(0)
        self._boxes, self._centres = np.empty((0, 4)), np.empty(0, complex)
        for way in ways:
            self._keep(way)

    def add(self, kind: PieceKind, scale: float) -> bool:
        """One piece, and its twin if the table is symmetric. False if there is no room."""
        for attempt in range(_TRIES):
            pressed = min(1, 3 * attempt / _TRIES)  # as room runs out, pieces get smaller and less choosy
            piece = new_piece(self._dice, kind, scale * (1 - 0.4 * pressed))
            by_road = kind in _BUILT and self._dice.random() < (0.3 if kind in USUAL_WIDTHS else 0.75)
            piece = carried(piece, self._by_road(piece) if by_road else self._in_the_open(kind, pressed))
            if not self._has_room(piece.area):
                continue
            twins = [carried(piece, mirroring(self._size, True, True))] if self._symmetric else []
            if not any(piece.area.distance(twin.area) <= self._gap for twin in twins):
                for each in (piece, *twins):
                    self._keep(each)
                return True
        return False

    def _keep(self, piece: Piece) -> None:
        margin = _VERGE if piece.kind is PieceKind.ROAD else self._gap
        self.pieces.append(piece)
        self._areas = np.append(self._areas, np.array([piece.area], object))
        self._margins = np.append(self._margins, margin)
        self._boxes = np.vstack([self._boxes, piece.area.bounds + margin * np.array([-1, -1, 1, 1])])
        self._centres = np.append(self._centres, complex(*piece.area.centroid.coords[0]))

    def _has_room(self, area: Shape) -> bool:
        box = np.array(area.bounds)
        near = ((self._boxes[:, :2] <= box[2:]) & (self._boxes[:, 2:] >= box[:2])).all(axis=1)
        others, margins = self._areas[near], self._margins[near]
        return self._inside.contains(area) and all(shapely.distance(others, area) > margins)

    def _in_the_open(self, kind: PieceKind, pressed: float) -> Motion:
        def room(spot: complex) -> float:
            x, y = spot.real, spot.imag
            to_edge = min(x, y, self._size[0] - x, self._size[1] - y)
            return min(float(np.abs(self._centres - spot).min()), 1.6 * to_edge)

        count = 1 if pressed > 0.4 else _CHOICES
        spots = [complex(*(self._dice.uniform(0, side) for side in self._size)) for _ in range(count)]
        at = max(spots, key=room)
        if kind in _BUILT:  # square to the nearest road
            _, along = self._road_at(self._streets.project(shapely.Point(at.real, at.imag)))
            along *= 1j ** self._dice.randrange(4)
        else:
            along = cmath.rect(1, self._dice.uniform(0, math.tau))
        return lambda point: at + point * along

    def _by_road(self, piece: Piece) -> Motion:
        at, along = self._road_at(self._dice.uniform(0, self._streets.length))
        along *= self._dice.choice((-1, 1))
        setback = self._roads[0].breadth / 2 + 2 * _VERGE - piece.area.bounds[1]
        return lambda point: at + (point + 1j * setback) * along

    def _road_at(self, distance: float) -> tuple[complex, complex]:
        """The point so far along the roads, and their direction there."""
        behind, ahead = (
            complex(*self._streets.interpolate(max(0, distance + step)).coords[0]) for step in (-0.01, 0.01)
        )
        return ahead, cmath.rect(1, cmath.phase(ahead - behind))
