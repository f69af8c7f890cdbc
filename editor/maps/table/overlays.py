"""What the games of bases draw alike over a table: rings, ways, lines, faults and a tape, each with its label."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import shapely

from ....geometry.table.shapes import Body, Point, Shape, union
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.reason import Reason
from ...drawing.canvas import Canvas
from ...drawing.colours import faint
from ...drawing.lettering import INK, PAPER, LabelPlacer, tag
from ...drawing.overlay import Shade, line_of_fire
from ...drawing.scene import INCH, path_of
from ...drawing.sprites import Drawing, Placed
from .tape import paint_tape

BLOCKED, COVER = Shade("Out of sight", "#48161b38"), Shade("Seen, in cover", "#1c161b38")
RANGE, TEMPLATE = Shade("Range", edge="#7b3fc4"), Shade("Template", "#40e02838", edge="#c8202f")
GHOST = faint(PAPER, 0.5)


class Ring(NamedTuple):
    name: str
    range: float
    within: Shape


def range_rings(bodies: Sequence[Body], names: Mapping[float, str]) -> list[Ring]:
    """Round the edges of some bases, for each range."""
    return [
        Ring(name, far, union(body.grown(far, 24) for body in bodies)) for far, name in names.items() if far
    ]


def scene_point(point: Point) -> Point:
    return point[0] * INCH, point[1] * INCH


@lru_cache(maxsize=256)
def _ghost(body: Body, colour: str, width: float) -> Placed:
    """Where a base stood."""
    x, y = scene_point((body.centre.real, body.centre.imag))
    outline = path_of(body.shape).translated(-x, -y)
    return Drawing().shape(outline, GHOST, colour, width), x, y


class TableOverlays:
    def __init__(self, canvas: Canvas, length_unit: LengthUnit, room: LabelPlacer) -> None:
        self._canvas, self._length_unit = canvas, length_unit
        self._room, self._tags = room, list[Placed]()

    def _label(self, text: str, near: Point, fill: str = INK, ink: str = PAPER, gap: float = 0.6) -> None:
        label = tag(self._length_unit.show(text), self._canvas.px(11), fill, ink)
        self._tags.append(self._room.around(label, scene_point(near), gap * INCH + self._canvas.px(3)))

    def _trails(self, ways: Iterable[Sequence[Point]], colour: str, dashed: bool = False) -> None:
        segments = [segment for points in ways for segment in pairwise(map(scene_point, points))]
        self._canvas.lines(segments, faint(PAPER, 0.85), 4)
        self._canvas.lines(segments, colour, 2, dashed)

    def _line(self, ends: Iterable[Point], is_open: bool, text: str, gap: float = 7) -> None:
        canvas, (start, end) = self._canvas, map(scene_point, ends)
        self._tags.append(line_of_fire(canvas, self._room, start, end, is_open, text, canvas.px(gap)))

    def _paint_rings(self, rings: Iterable[Ring], table: Shape) -> None:
        canvas = self._canvas
        for name, far, within in rings:
            ring = within.boundary.intersection(table)
            canvas.shape(path_of(ring), edge=RANGE.edge, pixels=1.8, dashed=True)
            if len(corners := shapely.get_coordinates(ring)):
                label = tag(
                    f"{name} {self._length_unit.length(far)}".strip(), canvas.px(10), RANGE.edge or INK
                )
                self._tags.append(self._room.place(label, (corners[len(corners) // 10 :: 7] * INCH).tolist()))

    def _paint_ghosts(self, bodies: Iterable[Body], colour: str) -> None:
        self._canvas.stack(_ghost(body, colour, self._canvas.px(1.4)) for body in bodies)

    def _paint_faults(self, faults: Iterable[Reason]) -> None:
        for number, fault in enumerate(faults):
            for shape in fault.where:
                self._canvas.shape(path_of(shape), edge="#e01020", pixels=2.4, dashed=True)
            if number == 0 and fault.where:
                middle = fault.where[0].centroid.coords[0]
                self._label(f"⚠ {fault.text.split(':')[0]}", middle, "#c8202f", gap=1)

    def _paint_tape(self, ends: tuple[Body, Body] | None) -> None:
        if ends:
            self._tags.append(paint_tape(self._canvas, self._room, ends, self._length_unit))
