"""The list under a terrain plan: each piece with its picture, and the figures of its dots."""

import math
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from ....scenarios.maps.table.terrain import Piece
from ...drawing.lettering import INK
from ...drawing.paper import GREY, Style, dotted, draw, rule, write
from ...drawing.scene import path_of
from ...drawing.sprites import local
from ..printing.typesetting import Block
from .arrows import paint_badge, paint_dot
from .dimensions import RED, Badge, Dot
from .layout import ACCENT, Chapter
from .likeness import extent_of
from .measuring import Way, overhangs, readings
from .models import Model
from .steps import Step

LIST_HEAD = 5.5  # millimetres high
_ROW, _MORE = 10, 7.6  # high: a row with two dots, and each further two
_WORDS, _CELL = 16.5, 20.5  # where the words start, and the width of a dot's figures
_DETAIL = Style(2.5, colour=GREY)


class Measured(NamedTuple):
    """A step, with the one of its twins that has the arrows."""

    step: Step
    piece: Piece
    way: Way
    model: Model


def dots_of(way: Way) -> list[Dot]:
    count = len(way.points)
    return [Dot.FIRST, *[Dot.BEND] * (count - 2), Dot.LAST][:count]


def paint_list_head(width: float, painter: QPainter) -> None:
    style = Style(2.6, True, GREY)
    write(painter, "Piece", (0, 3.2), style)
    write(painter, "Each dot, from these edges", (width - 2 * _CELL + 1.5, 3.2), style)
    rule(painter, (0, LIST_HEAD), (width, LIST_HEAD), ACCENT, 0.3)


def step_row(chapter: Chapter, measured: Measured, width: float) -> Block:
    height = _ROW + (math.ceil(len(measured.way.points) / 2) - 1) * _MORE
    return Block(height, partial(_paint_row, chapter, measured, width, height))


def _paint_row(chapter: Chapter, measured: Measured, width: float, height: float, painter: QPainter) -> None:
    (step, piece, way, model), middle = measured, _ROW / 2
    has_twin = len(step.pieces) > 1
    paint_badge(painter, Badge(str(step.number), (), True), (2.6, middle - 2.1 * has_twin))
    if has_twin:
        paint_badge(painter, Badge(f"{step.number}′", (), False), (2.6, middle + 2.1))
    with local(painter, 10.8, middle):
        _paint_thumbnail(painter, chapter, measured)
    kind, size = model.describe()
    names = " / ".join(dict.fromkeys(each.name for each in (piece, *step.pieces) if each.name.strip()))
    title = names or kind
    overhang = "overhangs" if overhangs(piece, chapter.table) else ""
    notes = dotted(
        f"item {model.number}",
        "" if title.casefold() == kind.casefold() else kind,
        way.feature.value,
        overhang,
        "impassable" if piece.impassable else "",
    )
    lines = [(title, Style(2.8, True)), *((text, _DETAIL) for text in (size, notes) if text)]
    for number, (text, style) in enumerate(lines):
        y = middle + 3 * (number - (len(lines) - 1) / 2)
        write(painter, text, (_WORDS, y), style, widest=width - _WORDS - 2 * _CELL)
    for number, (point, dot) in enumerate(zip(way.points, dots_of(way), strict=True)):
        with local(painter, width - (2 - number % 2) * _CELL, middle + number // 2 * _MORE):
            paint_dot(painter, dot, (2.2, 0), 0.85)
            for y, (edge, text) in zip(
                (-1.7, 1.7), readings(point, chapter.table.size, chapter.unit).items(), strict=True
            ):
                write(painter, text, (11.7, y), Style(2.9, True, RED), 1, 7.8)
                write(painter, edge.value, (12.6, y), Style(2.7))
    rule(painter, (0, height), (width, height), width=0.15)


def _paint_thumbnail(painter: QPainter, chapter: Chapter, measured: Measured) -> None:
    """As it lies, which says on which side of its dots it is."""
    shape = extent_of(measured.piece, chapter.table)
    left, top, right, bottom = shape.bounds
    scale = min(8 / (right - left), 7.2 / (bottom - top))
    painter.translate(-scale * (left + right) / 2, -scale * (top + bottom) / 2)
    draw(painter, path_of(shape, scale), chapter.handouts.plan_colour(measured.piece), INK, 0.15)
    for (x, y), dot in zip(measured.way.points, dots_of(measured.way), strict=True):
        if dot is not Dot.BEND:
            paint_dot(painter, dot, (x * scale, y * scale), 0.6)
