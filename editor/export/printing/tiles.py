"""The map at true size, cut into pages that overlap, and the key that says how they join."""

import math
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ....geometry.hex.plane import HEIGHT
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ...drawing.canvas import Canvas, Point
from ...drawing.lettering import INK, PAPER
from ...drawing.tints import faint
from .flow import Flow, Job, Page, check_length
from .maps import diagram, paint_ground, paint_true_size, scene, true_scale, whole
from .pen import GREY, Style, dotted, draw, plate, rule, ruler, write

MARGIN = 10
_SHEET_ROWS = 17
_SMALL = Style(2.5, colour=GREY)


class Tiling(NamedTuple):
    size: Point  # of what is printed
    paper: Point
    overlap: float
    halved: bool = False  # the lowest hexes are cut through, as on a bought mapsheet

    def _count(self, axis: int) -> int:
        return max(1, math.ceil((self.size[axis] - self.overlap) / self._step(axis) - 1e-9))

    def _step(self, axis: int) -> float:
        return self.paper[axis] - 2 * MARGIN - self.overlap

    @property
    def shape(self) -> tuple[int, int]:
        return self._count(0), self._count(1)

    @property
    def pages(self) -> int:
        return math.prod(self.shape)

    def places(self) -> list[tuple[int, int]]:
        return [(column, row) for row in range(self.shape[1]) for column in range(self.shape[0])]

    def window(self, column: int, row: int) -> QRectF:
        across, down = self._step(0), self._step(1)
        return QRectF(column * across, row * down, across + self.overlap, down + self.overlap) & QRectF(
            0, 0, *self.size
        )

    @property
    def in_words(self) -> str:
        lie = "landscape" if self.paper[0] > self.paper[1] else "portrait"
        return f"{self.shape[0]} across and {self.shape[1]} down, {lie}"


def tiling(job: Job) -> Tiling:
    """The one with the fewest pages. Hexes are halved only on whole mapsheets, and only to save paper."""
    scale, area = true_scale(job), whole(job.scenario)
    sheets = isinstance(job.scenario, BattleTechScenario) and job.scenario.map.size[1] % _SHEET_ROWS == 0
    choices = (
        Tiling(
            (area.width() * scale, (area.height() - halved * HEIGHT / 2) * scale),
            paper,
            job.options.overlap,
            halved,
        )
        for halved in ((False, True) if sheets else (False,))
        for paper in (job.paper, (job.paper[1], job.paper[0]))
    )
    return min(choices, key=lambda choice: choice.pages)


def _name(column: int, row: int) -> str:
    """Rows are lettered as a spreadsheet's columns are, and columns are numbered."""
    letters, row = "", row + 1
    while row:
        row, letter = divmod(row - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{column + 1}"


def _in_scene(window: QRectF, scale: float) -> QRectF:
    return QRectF(window.topLeft() / scale, window.size() / scale)


def _paint_joins(painter: QPainter, tiles: Tiling, column: int, row: int) -> None:
    """Trim marks at the top and left, which are cut; and marks where the next pages' edges will lie."""
    window, (columns, rows) = tiles.window(column, row), tiles.shape
    width, height = window.width(), window.height()
    right, bottom = width - tiles.overlap * (column + 1 < columns), height - tiles.overlap * (row + 1 < rows)
    for x in (0, right):
        rule(painter, (x, -0.6), (x, -4), INK, 0.15)
        rule(painter, (x, height + 0.6), (x, height + 4), INK, 0.15)
    for y in (0, bottom):
        rule(painter, (-0.6, y), (-4, y), INK, 0.15)
        rule(painter, (width + 0.6, y), (width + 4, y), INK, 0.15)
    for there, x, text in (
        (column > 0, -2.8, f"Trim this edge; lay it on {_name(column - 1, row)}"),
        (column + 1 < columns, width + 2.8, f"{_name(column + 1, row)} lies over this edge"),
    ):
        if there:
            painter.save()
            painter.translate(x, max(25, height / 2))
            painter.rotate(-90)
            write(painter, text, (0, 0), _SMALL, 0.5)
            painter.restore()


def _paint_key(painter: QPainter, tiles: Tiling, here: tuple[int, int], x: float) -> None:
    """Small enough for the margin; it ends at `x`."""
    columns, rows = tiles.shape
    down = 4.4 / max(rows, 2)
    across = min(down * tiles.paper[0] / tiles.paper[1], 12 / columns)
    for column, row in tiles.places():
        cell = plate(x - (columns - column) * across, -5.4 + row * down, across, down)
        draw(painter, cell, INK * ((column, row) == here), GREY, 0.1)


def _paint_tile(job: Job, tiles: Tiling, column: int, row: int, painter: QPainter, number: str) -> None:
    scale, width, foot = true_scale(job), tiles.paper[0] - 2 * MARGIN, tiles.paper[1] - 2 * MARGIN + 3.4
    painter.translate(MARGIN, MARGIN)
    with scene(painter, _in_scene(tiles.window(column, row), scale), scale) as canvas:
        paint_true_size(canvas, job, tiles.size[1] / scale)
    _paint_joins(painter, tiles, column, row)
    write(painter, _name(column, row), (2, -3), Style(4, True), widest=11)
    write(painter, job.caption, (14, -3), _SMALL, widest=width / 2 - 20)
    if row:
        write(painter, f"Trim this edge; lay it on {_name(column, row - 1)}", (width / 2, -3), _SMALL)
    end = width - tiles.overlap - 2
    _paint_key(painter, tiles, (column, row), end)
    ruler(painter, 6, foot + 0.2)
    below = f"{_name(column, row + 1)} lies over this edge" * (row + 1 < tiles.shape[1])
    write(
        painter,
        dotted("100 mm. Print at 100%", below, f"Page {number}"),
        (109, foot),
        _SMALL,
        widest=end - 109,
    )


def true_size_map(flow: Flow) -> None:
    job, tiles, scale = flow.job, tiling(flow.job), true_scale(flow.job)
    smaller = "smaller hexes, " * isinstance(job.scenario, BattleTechScenario)
    check_length(
        tiles.pages, f"the map alone takes {tiles.pages}: use {smaller}larger paper, or leave the map out"
    )

    def paint(canvas: Canvas) -> None:
        paint_ground(canvas, job.scenario, job.options.low_ink, small=True)
        size = min(canvas.px(24), min(tiles.paper) / scale / 4)
        for column, row in tiles.places():
            cell = _in_scene(tiles.window(column, row), scale)
            x, y = cell.center().x(), cell.center().y()
            canvas.shape(plate(cell.x(), cell.y(), cell.width(), cell.height()), edge=INK, pixels=1)
            draw(
                canvas.painter,
                plate(x - size, y - 0.7 * size, 2 * size, 1.4 * size, size / 4),
                faint(PAPER, 0.9),
            )
            write(canvas.painter, _name(column, row), (x, y), Style(size, True), 0.5, 1.8 * size)

    if tiles.pages > 1:
        flow.start("Page key", "Putting the map together", true_size=True)
        hexes = f", with hexes of {job.options.hex_size:g} mm from flat to flat" * isinstance(
            job.scenario, BattleTechScenario
        )
        size = f"{tiles.size[0]:.0f} × {tiles.size[1]:.0f} mm"
        flow.add(flow.text(f"The map is {size}{hexes}. It takes {tiles.pages} pages: {tiles.in_words}."))
        laid = (
            f"Lay it over its neighbours, up to their marks: they share {tiles.overlap:g} mm."
            if tiles.overlap
            else ""
        )
        steps = (
            (
                "1  Print",
                "At 100% or “actual size”, on one side. The ruler on each page should measure 100 mm.",
            ),
            ("2  Trim", "Cut off the top and left margins at the trim marks, where the page says so."),
            ("3  Join", f"Start with A1, and add each page in turn, row by row. {laid}"),
        )
        flow.table("", {"": 1, " ": 8}, steps)
        flow.space(4)
        flow.add(diagram(flow, flow.room, paint))
    else:
        flow.starts.append(len(flow.pages) + 1)
    flow.pages += [
        Page(f"Map {_name(*place)}", tiles.paper, partial(_paint_tile, job, tiles, *place))
        for place in tiles.places()
    ]
