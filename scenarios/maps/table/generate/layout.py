"""Finds room for one piece after another."""

import cmath
import math
from collections.abc import Sequence
from random import Random

import numpy as np
import shapely

from .....geometry.table.shapes import Point, Shape
from ..map import USUAL_WIDTHS, Piece, PieceKind
from ..pieces import Motion, carried, mirroring
from .shapes import new_piece

_TRIES = 400
_CHOICES = 8  # of so many spots the emptiest is taken, which spreads pieces without ranking them
_VERGE = 0.4  # inches kept clear beside a road, and at the edge
_BUILT = (PieceKind.BUILDING, PieceKind.RUINS, PieceKind.LOW_WALL, PieceKind.HIGH_WALL)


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
        return self._inside.contains(area) and not any(
            shapely.distance(self._areas[near], area) <= self._margins[near]
        )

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
