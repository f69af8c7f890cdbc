"""The points of a piece that a tape is run to, and the figures that it reads there."""

import cmath
import math
from bisect import insort
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import combinations, pairwise
from typing import NamedTuple

import shapely

from ....geometry.table.shapes import Point, Shape, numbers_of, polygons_of
from ....scenarios.maps.table.map import Table
from ....scenarios.maps.table.terrain import Piece
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.plan import Edge

_STEPS = {LengthUnit.INCHES: 0.25, LengthUnit.CENTIMETRES: 0.5}
ROUNDING = {
    LengthUnit.INCHES: "inches, to the nearest quarter",
    LengthUnit.CENTIMETRES: "centimetres, to the nearest half",
}
_NEAR = 0.02  # inches
_SHARP = math.radians(40)  # a gentler bend is part of a curve
_SQUARE, _MOSTLY_SQUARE = math.radians(55), math.radians(240)
_MOST_CORNERS, _MOST_PAIRS, _MOST_LEGS = 12, 6, 4
_USUAL_BENDS, _MOST_BENDS = 6, 24


def rounded(length: float, unit: LengthUnit) -> str:
    """As a tape is read."""
    step = _STEPS[unit]
    return f"{math.floor(length * unit.per_inch / step + 0.5 + 1e-6) * step:g}"


def with_unit(figures: str, unit: LengthUnit) -> str:
    return f'{figures}"' if unit is LengthUnit.INCHES else f"{figures} cm"


def nearest_edges(point: Point, size: Point) -> tuple[Edge, Edge]:
    across = Edge.WEST if point[0] <= size[0] / 2 else Edge.EAST
    return across, Edge.NORTH if point[1] <= size[1] / 2 else Edge.SOUTH


def distance_from(edge: Edge, point: Point, size: Point) -> float:
    (x, y), (width, depth) = point, size
    return {Edge.WEST: x, Edge.EAST: width - x, Edge.NORTH: y, Edge.SOUTH: depth - y}[edge]


def readings(point: Point, size: Point, unit: LengthUnit) -> dict[Edge, str]:
    return {edge: rounded(distance_from(edge, point, size), unit) for edge in nearest_edges(point, size)}


class Feature(Enum):
    """What is measured to, in the words of a piece's row."""

    AS_DRAWN = ""  # corners, or where it crosses the table's edge
    CENTRE = "to its centre"
    TIPS = "to its far ends"
    COURSE = "along its middle"


class Way(NamedTuple):
    """One way to fix a piece's place."""

    feature: Feature
    points: tuple[Point, ...]
    awkwardness: float = 0  # from 0 to about 1


def overhangs(piece: Piece, table: Table) -> bool:
    return not piece.line and not table.area.buffer(0.1).covers(piece.area)


def ways_to_measure(piece: Piece, table: Table) -> list[Way]:
    """The best first. Every point is on the table, where a tape reaches."""
    if piece.line and (course := _course(piece, table)):
        return [Way(Feature.COURSE, course)]
    area, reach = piece.area, table.area.buffer(_NEAR)
    if is_round(area) and reach.covers(area.centroid):
        return [Way(Feature.CENTRE, ((area.centroid.x, area.centroid.y),))]
    shown = area.intersection(table.area)
    rim = _points(shown.convex_hull.simplify(_NEAR / 4))[:-1]
    own = [point for point in rim if area.boundary.dwithin(shapely.Point(point), _NEAR)]
    tips = max(combinations(own if len(own) > 1 else rim, 2), key=lambda pair: math.dist(*pair))
    corners = sharp_corners(area.convex_hull) if _is_angular(area) else []
    corners = [each for each in corners if reach.covers(shapely.Point(each))]
    # Two corners that are close together would leave the angle in doubt.
    longest = math.dist(*tips)
    pairs = [pair for pair in combinations(corners, 2) if math.dist(*pair) >= 0.6 * longest]
    ways = [Way(Feature.AS_DRAWN, pair, _awkwardness(pair, area, longest)) for pair in pairs]
    ways.sort(key=lambda way: round(way.awkwardness, 3))
    return ways[:_MOST_PAIRS] or [Way(Feature.AS_DRAWN if overhangs(piece, table) else Feature.TIPS, tips)]


def _awkwardness(pair: tuple[Point, Point], area: Shape, longest: float) -> float:
    """The ends of a long side are best, since a piece can be laid against the line between them."""
    is_side = area.boundary.buffer(_NEAR).covers(shapely.LineString(pair))
    return 1 - math.dist(*pair) / longest + (0 if is_side else 0.5)


def is_round(area: Shape) -> bool:
    return area.area > 0.96 * math.pi * shapely.minimum_bounding_radius(area) ** 2


def _turns(area: Shape) -> Iterator[tuple[float, Point]]:
    """How far its outline turns at each point."""
    for ring in shapely.get_rings(polygons_of(area.simplify(_NEAR / 4))):
        points = numbers_of(shapely.get_coordinates(ring)).tolist()[:-1]
        for number, point in enumerate(points):
            before, after = points[number - 1], points[(number + 1) % len(points)]
            yield abs(cmath.phase((after - point) * (point - before).conjugate())), (point.real, point.imag)


def _is_angular(area: Shape) -> bool:
    """Whether it has corners that could be found on a model, as a wood that was drawn freehand has not."""
    return sum(turn for turn, _ in _turns(area.convex_hull) if turn >= _SQUARE) >= _MOSTLY_SQUARE


def sharp_corners(area: Shape) -> list[Point]:
    """The sharpest of them if there are very many, in their order round the outline."""
    found = [(turn, point) for turn, point in _turns(area) if turn >= _SHARP]
    sharpest = sorted(found, reverse=True)[:_MOST_CORNERS]
    return [point for turn, point in found if (turn, point) in sharpest]


def _course(piece: Piece, table: Table) -> tuple[Point, ...]:
    """The ends and the main bends of a line's middle. Empty if that runs beside the table."""
    points = _points(shapely.clip_by_rect(shapely.LineString(piece.line), *table.area.buffer(1e-6).bounds))
    if len(points) < 2:
        return ()
    kept = [0, len(points) - 1]
    while (bends := len(kept) - 2) < _MOST_BENDS:
        stray, number = max(_furthest(points, start, end) for start, end in pairwise(kept))
        if stray <= (max(0.125, piece.breadth / 4) if bends < _USUAL_BENDS else max(0.5, piece.breadth / 2)):
            break
        insort(kept, number)
    return tuple(dict.fromkeys(points[number] for number in kept))


def _furthest(points: Sequence[Point], start: int, end: int) -> tuple[float, int]:
    """Of the points between two, the one that strays most from the straight way: how far, and which."""
    strays = shapely.distance(
        shapely.points(points[start:end]), shapely.LineString([points[start], points[end]])
    )
    return float(strays.max()), start + int(strays.argmax())


def _points(shape: Shape) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def box_round(area: Shape) -> tuple[complex, complex, float]:
    """The smallest at any angle: its centre, its longer side, and its width."""
    first, second, third = numbers_of(shapely.get_coordinates(area.oriented_envelope)).tolist()[:3]
    short, long = sorted((second - first, third - second), key=abs)
    return (first + third) / 2, long, abs(short)


def size_in_words(piece: Piece, table: Table, unit: LengthUnit) -> str:
    def length(inches: float) -> str:
        return rounded(inches, unit) if inches > 0.22 else f"{inches * unit.per_inch:.1g}"

    if piece.line:
        line = shapely.LineString(piece.line)
        legs = [math.dist(*leg) for leg in pairwise(_points(line.simplify(_NEAR)))]
        if 1 < len(legs) <= _MOST_LEGS and table.area.contains_properly(line):
            return with_unit(f"({' + '.join(map(length, legs))}) × {length(piece.breadth)}", unit)
        sides = [line.intersection(table.area).length or line.length, piece.breadth]
    elif is_round(piece.area):
        return f"{with_unit(length(2 * shapely.minimum_bounding_radius(piece.area)), unit)} across"
    else:
        _, side, width = box_round(piece.area)
        sides = sorted(piece.size or (abs(side), width), reverse=True)
    return with_unit(" × ".join(map(length, sides)), unit)
