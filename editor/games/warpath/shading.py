"""Shades what a unit cannot see on a table."""

from functools import lru_cache, reduce
from operator import or_

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QRegion, QTransform

from ....geometry.table.shapes import Shape
from ....scenarios.games.warpath.rules.view import Sweep
from ...drawing.canvas import Canvas
from ...drawing.scene import INCH, path_of


@lru_cache(maxsize=32)
def _region(shape: Shape, box: tuple[float, ...], scale: float, dx: float, dy: float) -> QRegion:
    outline = path_of(shapely.clip_by_rect(shape, *box)).toFillPolygon(QTransform(scale, 0, 0, scale, dx, dy))
    return QRegion(outline.toPolygon(), Qt.FillRule.OddEvenFill)


def paint_sight(canvas: Canvas, sweep: Sweep, fills: tuple[str, str], rough: bool) -> None:
    """`fills` are for blocked and for cover. A rough one is merged in whole pixels, which is quicker."""
    if not (rough and canvas.raster):
        for shape, fill in zip(sweep.view, fills, strict=True):
            canvas.shape(path_of(shape), fill)
        return
    painter, placing = canvas.painter, canvas.painter.worldTransform()
    shown = canvas.area
    part = shapely.box(shown.left() / INCH, shown.top() / INCH, shown.right() / INCH, shown.bottom() / INCH)
    if not (part := part.intersection(sweep.table.envelope)).area:
        return
    box = part.bounds

    def pixels(shapes: list[Shape]) -> QRegion:
        return reduce(
            or_, (_region(shape, box, placing.m11(), placing.dx(), placing.dy()) for shape in shapes)
        )

    for region, fill in zip(sweep.merged(pixels, lambda region: region), fills, strict=True):
        painter.save()
        painter.resetTransform()
        painter.setClipRegion(region, Qt.ClipOperation.IntersectClip)
        painter.fillRect(region.boundingRect(), QColor(fill))
        painter.restore()
