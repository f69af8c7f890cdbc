"""What an analysis draws on a map of either kind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from .canvas import Canvas, Point, disc
from .lettering import INK, PAPER, Room, tag
from .shade import Shade
from .tints import faint

_WINDOW = 1100  # pixels across the map, in a usual one


class Trail(NamedTuple):
    points: Sequence[Point]  # of the scene
    colour: str
    dashed: bool = False
    stops: Sequence[Point] = ()


class Tag(NamedTuple):
    at: Point
    text: str
    colour: str = INK
    beside: bool = False  # clear of its place, rather than on it


@dataclass(frozen=True, eq=False)
class Overlay:
    title: str = ""
    shades: Sequence[tuple[Shade, Any]] = ()  # from the bottom up, each with a region of the map
    figures: np.ndarray | None = None  # a text for each hex
    trails: Sequence[Trail] = ()
    tags: Sequence[Tag] = ()
    keys: Sequence[Shade] = ()  # for the legend, beyond the shades

    @cached_property
    def legend(self) -> list[Shade]:
        shown = (shade for shade, region in self.shades if np.any(region))
        return list(dict.fromkeys([*shown, *self.keys]))


def as_seen(canvas: Canvas) -> Canvas:
    """A picture has more pixels than a window and is looked at whole, so its lines and tags must be heavier."""
    return replace(canvas, scale=min(canvas.scale, _WINDOW / max(canvas.area.width(), 1)))


def paint_marks(canvas: Canvas, overlay: Overlay) -> None:
    canvas = as_seen(canvas)
    for trail in overlay.trails:
        segments = [(start, end) for start, end in pairwise(trail.points) if start != end]
        canvas.lines(segments, faint(PAPER, 0.9), 5.5)
        canvas.lines(segments, trail.colour, 2.8, trail.dashed)
        for stop in trail.stops:
            canvas.shape(disc(canvas.px(5), *stop), trail.colour, PAPER, 1.6)
    room, placed, size = Room(canvas), [], canvas.px(11)
    room.avoid([each.at for each in overlay.tags], canvas.px(8))
    for each in sorted(overlay.tags, key=lambda each: each.beside):
        label = tag(each.text, size, each.colour)
        placed.append(
            room.around(label, each.at, 1.2 * size) if each.beside else room.take((label, *each.at))
        )
    canvas.stack(placed)
