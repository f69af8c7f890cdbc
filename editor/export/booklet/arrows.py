"""Paints what `dimensions.py` has arranged."""

from collections.abc import Sequence

import shapely
from PySide6.QtGui import QPainter

from ....geometry.table.shapes import NOTHING, Point
from ...drawing.canvas import disc, polygon
from ...drawing.colours import mix
from ...drawing.lettering import INK, PAPER
from ...drawing.paper import Style, draw, rule, write
from ...drawing.paths import box
from ...drawing.scene import path_of
from ...drawing.sprites import local
from .dimensions import DOT, FIGURE, HEAD, RED, Arrow, Badge, Dot, Drawn, along, badge_half

_HAIRLINE = mix(RED, PAPER, 0.5)


def paint_dot(painter: QPainter, dot: Dot, at: Point, radius: float = DOT, colour: str = RED) -> None:
    with local(painter, *at, radius):
        if dot is Dot.BEND:
            draw(painter, polygon([(0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)]), colour, PAPER, 0.2)
        elif dot is Dot.FIRST:
            draw(painter, disc(1.1), colour, PAPER, 0.2)
        elif dot is Dot.LAST:
            draw(painter, disc(0.85), PAPER, colour, 0.42)


def paint_badge(painter: QPainter, badge: Badge, at: Point) -> None:
    across, down = (half - 0.1 for half in badge_half(badge))
    fill, ink = (INK, PAPER) if badge.is_filled else (PAPER, INK)
    draw(painter, box(at[0] - across, at[1] - down, 2 * across, 2 * down, down), fill, INK, 0.2)
    write(painter, badge.text, at, Style(2.5, True, ink), 0.5)


def paint_hairlines(painter: QPainter, drawn: Sequence[Drawn]) -> None:
    """The long part of each arrow. It may lie under the pieces, since the figure and the head say all."""
    for arrow in (arrow for each in drawn for arrow in each.arrows):
        # It stops short of the figure, or it would look like a minus sign.
        gap = shapely.box(*arrow.figure).buffer(0.9) if _is_inline(arrow) else NOTHING
        draw(
            painter,
            path_of(shapely.LineString([arrow.shaft, arrow.tail]).difference(gap), 1),
            edge=_HAIRLINE,
            width=0.13,
        )


def _is_inline(arrow: Arrow) -> bool:
    return shapely.box(*arrow.figure).intersects(shapely.Point(arrow.shaft))


def paint_dimensions(painter: QPainter, drawn: Sequence[Drawn]) -> None:
    arrows = [arrow for each in drawn for arrow in each.arrows]
    badges = [placed for each in drawn for placed in each.badges]
    for arrow in arrows:
        _paint_shaft(painter, arrow)
    for _, spot, target in badges:
        if spot != target:
            rule(painter, spot, target, INK, 0.2)
            draw(painter, disc(0.35, *target), INK)
    for arrow in arrows:
        _paint_figure(painter, arrow)
    for badge, spot, _ in badges:
        paint_badge(painter, badge, spot)
    for mark in sorted((mark for each in drawn for mark in each.marks), key=lambda mark: bool(mark.readings)):
        paint_dot(painter, mark.dot, mark.at, colour=RED if mark.readings else INK)


def _paint_shaft(painter: QPainter, arrow: Arrow) -> None:
    (x, y), (back_x, back_y) = arrow.tip, along(arrow.tip, arrow.edge, HEAD)
    across, down = 0.36 * (back_y - y), 0.36 * (back_x - x)
    rule(painter, (back_x, back_y), arrow.shaft, RED, 0.25)
    draw(painter, polygon([(x, y), (back_x + across, back_y + down), (back_x - across, back_y - down)]), RED)


def _paint_figure(painter: QPainter, arrow: Arrow) -> None:
    left, top, right, bottom = arrow.figure
    draw(painter, box(left, top, right - left, bottom - top, 0.6), PAPER)
    with local(painter, (left + right) / 2, (top + bottom) / 2):
        painter.rotate(-90 if arrow.label.is_turned else 0)
        write(painter, arrow.label.text, (0, 0), FIGURE, 0.5)
