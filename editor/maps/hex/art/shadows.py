"""The shadows that hills and buildings cast. Where several fall on one place, it is no darker than under one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from ....drawing.colours import faint
from ....drawing.paths import SHADOW, polygon, together
from ....drawing.sprites import (
    Drawing,
    Placed,
    blank_image,
    device_pixels,
    local,
    paint_sprites,
    pixels_of,
    scene_area,
)
from .stamps import Grain

_COLOUR, _OPACITY = "#1d2142", 0.3
_ACROSS_LIGHT = QPointF(-SHADOW.y(), SHADOW.x())
_BAND = 1024  # rows of pixels, so that a large picture needs no second one of its size
TALLEST = 30  # levels; the shadows of higher things grow no longer


def shadow_length(levels: int) -> float:
    """Each level adds a little less than the last, so that a hut has a shadow and a tower does not bury its town."""
    return 16 * max(0, min(levels, TALLEST)) ** 0.74


def swept(edge: Sequence[QPointF], levels: int, last_levels: int | None = None) -> QPainterPath:
    """The shadow of an edge that runs clockwise round something high. Its height may change from end to end."""
    first, last = shadow_length(levels), shadow_length(levels if last_levels is None else last_levels)
    start, step = SHADOW * first, SHADOW * ((last - first) / (len(edge) - 1))
    fallen = [point + start + step * n for n, point in enumerate(edge)]
    pieces = []
    for is_turned_away, run in groupby(range(len(edge) - 1), lambda n: _faces_away(edge[n + 1] - edge[n])):
        if is_turned_away:
            steps = list(run)
            part = slice(steps[0], steps[-1] + 2)
            pieces.append(polygon([*fallen[part], *reversed(edge[part])]))
    return together(pieces)


def _faces_away(along: QPointF) -> bool:
    return QPointF.dotProduct(along, _ACROSS_LIGHT) > 0


def clockwise(path: QPainterPath) -> QPainterPath:
    """Qt cuts a path into pieces that run either way, and two that differ would cancel where they overlap."""

    def turned_right(piece: QPolygonF) -> QPainterPath:
        points = piece.toList()
        area = sum(a.x() * b.y() - b.x() * a.y() for a, b in pairwise(points))
        return polygon(points if area > 0 else reversed(points))

    return together(map(turned_right, path.toSubpathPolygons()))


def shadow(path: QPainterPath, grain: Grain) -> Drawing:
    """Solid, and a little too large, so that no seam shows between it and the next."""
    return Drawing(joins=True).shape(path, _COLOUR, _COLOUR, 0.9 * grain)


def shape_of(drawing: Drawing) -> QPainterPath:
    return drawing.marks[0][1]


@lru_cache(maxsize=4096)
def without(drawing: Drawing, gaps: tuple[Drawing, ...], grain: Grain) -> Drawing:
    """A shadow, less the shapes of other drawings."""
    path = shape_of(drawing)
    for gap in gaps:
        path = path.subtracted(shape_of(gap))
    return shadow(clockwise(path), grain)


def paint_shadow_vectors(painter: QPainter, shadows: Sequence[Placed]) -> None:
    whole = together(shape_of(drawing).translated(x, y) for drawing, x, y in shadows)
    whole.setFillRule(Qt.FillRule.WindingFill)
    with local(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(whole, QColor(faint(_COLOUR, _OPACITY)))


def paint_shadow_sprites(painter: QPainter, shadows: Sequence[Placed], area: QRectF) -> None:
    """They are gathered in a picture of their own, which is then laid on faintly."""
    with device_pixels(painter) as scale:
        painter.setOpacity(_OPACITY * painter.opacity())
        pixels = pixels_of(area, scale)
        for top in range(pixels.top(), pixels.bottom() + 1, _BAND):
            band = QRect(pixels.left(), top, pixels.width(), _BAND) & pixels
            near = scene_area(band.adjusted(-2, -2, 2, 2), scale)
            image = blank_image(band.width(), band.height())
            with QPainter(image) as gathering:
                gathering.translate(-band.topLeft())
                gathering.scale(scale, scale)
                inside = (
                    (art, x, y) for art, x, y in shadows if near.intersects(art.bounds.translated(x, y))
                )
                paint_sprites(gathering, [inside])
            painter.drawImage(band.topLeft(), image)
