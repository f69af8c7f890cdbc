"""Outlines and courses in words, so that they can be measured out on a real table."""

from collections.abc import Iterable, Sequence

import shapely

from ....geometry.table.shapes import Point, Shape, area_of, polygons_of

MOST_LISTED = 12
ROUGHLY = 0.5  # inches by which a shape of many corners may be straightened


def places(points: Iterable[Sequence[float]], between: str) -> str:
    def figure(length: float) -> str:
        return f"{round(length, 2) + 0:g}"

    return between.join(f"({figure(x)},\N{NO-BREAK SPACE}{figure(y)})" for x, y in points)


def corners_on(table: Shape, outline: Sequence[Point]) -> list[str]:
    """A phrase for each part of an outline that lies on a table."""
    drawn = shapely.Polygon(outline)
    if not (drawn.is_valid and table.covers(drawn)):
        drawn = area_of(drawn).intersection(table)
    return [_corners(part) for part in polygons_of(drawn)]


def _corners(part: shapely.Polygon) -> str:
    exact, rough = (shapely.get_coordinates(shape)[:-1] for shape in (part, part.simplify(ROUGHLY)))
    if part.interiors or len(rough) > MOST_LISTED:
        return "As drawn"
    if len(exact) <= MOST_LISTED:
        return f"Corners at {places(exact.tolist(), ', ')}"
    return f"Roughly through {places(rough.round(1).tolist(), ', ')}"
