"""Arrows with bends, for labels and orders."""

import cmath
from collections.abc import Sequence
from itertools import pairwise

import shapely
from shapely.ops import substring

from .canvas import Canvas, Point
from .colours import faint
from .lettering import PAPER


def trimmed(way: Sequence[Point], start: float, end: float) -> list[Point]:
    """Without some length at each end. Empty if that leaves nothing."""
    if len(way) < 2 or (line := shapely.LineString(way)).length <= start + end:
        return []
    return [(x, y) for x, y in substring(line, start, line.length - end).coords]


def paint_arrow(
    canvas: Canvas, way: Sequence[Point], ink: str, pixels: float = 3, dashed: bool = False
) -> None:
    shaft = [(start, end) for start, end in pairwise(way) if start != end]
    if not shaft:
        return
    tail, head = (complex(*point) for point in shaft[-1])
    # The head of a short arrow must not reach back over the unit that it starts from.
    barb = min(canvas.px(pixels * 14 / 3), 1.2 * shapely.LineString(way).length)
    back = (tail - head) / abs(tail - head) * barb
    tips = (head + back * cmath.rect(1, turn) for turn in (-0.45, 0.45))
    barbs = [((tip.real, tip.imag), shaft[-1][1]) for tip in tips]
    canvas.lines([*shaft, *barbs], faint(PAPER, 0.9), pixels * 6.5 / 3)
    canvas.lines(shaft, ink, pixels, dashed)
    canvas.lines(barbs, ink, pixels)
