"""What an analysis draws on a map of either kind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QTransform

from ...geometry.hex.plane import HEIGHT, centre, in_view
from ...scenarios.maps.hex.map import hexes_where
from ..maps.hex.shading import Shades, outline_places, paint_shaded_hexes
from .canvas import Canvas, Point, disc
from .lettering import INK, PAPER, figure, tag
from .placement import Room
from .scene import cached_path
from .shade import HATCH_INK, Pattern, Shade
from .tints import faint

_FIGURES_FROM = 22  # pixels a hex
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
    shades: Sequence[tuple[Shade, Any]] = ()  # from the bottom up; each a mask of hexes, or a shape in inches
    figures: np.ndarray | None = None  # a text for each hex
    trails: Sequence[Trail] = ()
    tags: Sequence[Tag] = ()
    keys: Sequence[Shade] = ()  # for the legend, beyond the shades

    @cached_property
    def legend(self) -> list[Shade]:
        shown = (
            wash
            for wash, where in self.shades
            if (where.any() if isinstance(where, np.ndarray) else where.area)
        )
        return list(dict.fromkeys([*shown, *self.keys]))

    @property
    def masks(self) -> Shades:
        return [(wash, region) for wash, region in self.shades if isinstance(region, np.ndarray)]


def _as_seen(canvas: Canvas) -> Canvas:
    """A picture has more pixels than a window and is looked at whole, so its lines and tags must be heavier."""
    return replace(canvas, scale=min(canvas.scale, _WINDOW / max(canvas.area.width(), 1)))


def paint_shades(canvas: Canvas, overlay: Overlay, washed: bool = False) -> None:
    """`washed` means that the hexes have been filled already, in some quicker way."""
    seen = _as_seen(canvas)
    if not washed:
        paint_shaded_hexes(canvas, overlay.masks)
    for wash, region in overlay.shades:
        if isinstance(region, np.ndarray):
            if wash.edge:
                x, y = np.nonzero(region)
                outline_places(seen, x, y, wash.edge, 2.2)
            continue
        seen.shape(path := cached_path(region), wash.fill, wash.edge, 1.8)
        if wash.pattern:
            style = (
                Qt.BrushStyle.BDiagPattern if Pattern.RISING in wash.pattern else Qt.BrushStyle.FDiagPattern
            )
            brush = QBrush(QColor(faint(wash.edge, 0.35) if wash.edge else HATCH_INK), style)
            brush.setTransform(QTransform.fromScale(seen.px(1), seen.px(1)))
            canvas.painter.fillPath(path, brush)
    if (texts := overlay.figures) is not None and HEIGHT * canvas.scale >= _FIGURES_FROM:
        size = canvas.px(round(max(10, min(24, 0.26 * HEIGHT * canvas.scale))))
        shown = (texts != "") & in_view(*canvas.area.getCoords(), texts.shape)  # pyright: ignore
        canvas.place((figure(str(texts[at]), size), *centre(at)) for at in hexes_where(shown))


def paint_marks(canvas: Canvas, overlay: Overlay) -> None:
    canvas = _as_seen(canvas)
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
