"""The map on paper: fitted to a page as a diagram, or at true size on pages that overlap, with their key."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...drawing.canvas import Canvas, Layer, Point, polygon
from ...drawing.colours import faint
from ...drawing.handouts import Scale, terms_section
from ...drawing.lettering import INK, PAPER
from ...drawing.paper import GREY, Style, dotted, draw, rule, scene_canvas, write
from ...drawing.paths import box
from ...drawing.plan import DARK_GOLD, paint_beneath, zone_colour
from ...drawing.scene import cached_path, outline_of
from ...drawing.sprites import local
from ..request import Options
from .flow import Flow, Page, PrintJob, check_length, draw_ruler
from .typesetting import Block

MARGIN = 10
_EDGE = 7  # round a diagram, for its scales
_SLIVER = 1 / 3  # of a page
_NARROW = 3.5  # the overlap at which each mapsheet in a row of them takes three pages of A4
_SMALL = Style(2.5, colour=GREY)


def _paint_areas(job: PrintJob, canvas: Canvas, tinted: bool = True) -> None:
    scenario = job.scenario
    if tinted and not job.options.low_ink:
        paint_beneath(canvas, scenario)
        return
    areas = [(outline_of(scenario.map, zone), zone_colour(scenario, zone.side)) for zone in scenario.zones]
    for area, colour in areas + [(outline_of(scenario.map, each), DARK_GOLD) for each in scenario.objectives]:
        canvas.shape(cached_path(area, scenario.map.SCALE), edge=colour, pixels=2.4, dashed=True)


def paint_set_up(job: PrintJob, canvas: Canvas) -> None:
    _paint_areas(job, canvas)
    job.handouts.paint_seams(canvas)
    job.renderer.paint_markers(canvas)
    job.renderer.paint_units(canvas)
    job.renderer.paint_above(replace(canvas, hidden={*canvas.hidden, Layer.ORDERS}))


def _paint_true_size(job: PrintJob, canvas: Canvas, bottom: float) -> None:
    job.handouts.paint_ground(canvas)
    _paint_areas(job, canvas, tinted=False)
    job.renderer.paint_markers(canvas)
    job.handouts.paint_terrain_names(canvas, bottom)
    # Drawn as if from further off, so that markers and labels can be read across a table.
    job.renderer.paint_above(Canvas(canvas.painter, canvas.area, canvas.scale / 1.7, False, {Layer.UNITS}))


def _spaced(numbers: Scale, scale: float) -> list[tuple[float, str]]:
    """Those that have room, placed in millimetres."""
    marks = [(at * scale, text) for at, text in numbers.marks]
    pitch = marks[1][0] - marks[0][0] if len(marks) > 1 else 0
    roomy = (stride for stride in numbers.strides if stride * pitch >= 5.5)
    return marks[:: next(roomy, numbers.strides[-1])]


def diagram(flow: Flow, tallest: float, paint: Callable[[Canvas], None]) -> Block:
    """The whole map, with its scales and north. `paint` adds to its ground."""
    job, area = flow.job, flow.job.renderer.bounds()
    across, down = flow.width - 2 * _EDGE, tallest - _EDGE - 2
    scale = min(across / area.width(), down / area.height(), job.true_scale)
    size: Point = area.width() * scale, area.height() * scale

    def paint_all(painter: QPainter) -> None:
        painter.translate((flow.width - size[0]) / 2, _EDGE - 1)
        with scene_canvas(painter, area, scale) as canvas:
            job.handouts.paint_ground(canvas, small=True)
            paint(canvas)
        across, down = (_spaced(numbers, scale) for numbers in job.handouts.scales())
        for x, text in across:
            write(painter, text, (x, -2.4), Style(2.3, colour=GREY), 0.5)
        for y, text in down:
            write(painter, text, (-1.3, y), Style(2.3, colour=GREY), 1)
        x = size[0] + 4.5
        write(painter, "N", (x, 1.5), Style(3, True), 0.5)
        draw(painter, polygon([(x, 3.6), (x + 1.4, 8), (x, 7), (x - 1.4, 8)]), INK)
        rule(painter, (x, 7), (x, 12), INK, 0.3)

    return Block(size[1] + _EDGE + 2, paint_all)


class Tiling(NamedTuple):
    size: Point  # of what is printed
    paper: Point
    overlap: float
    halved: bool = False  # the lowest hexes are cut through, as on a bought mapsheet

    def _longest_step(self, axis: int) -> float:
        return self.paper[axis] - 2 * MARGIN - self.overlap

    def _step(self, axis: int) -> float:
        """Pages are filled, unless that would leave a sliver for the last: then they share alike."""
        step, length, count = self._longest_step(axis), self.size[axis] - self.overlap, self.shape[axis]
        return length / count if count > 1 and length - (count - 1) * step < _SLIVER * step else step

    @property
    def shape(self) -> tuple[int, int]:
        across, down = ((self.size[axis] - self.overlap) / self._longest_step(axis) for axis in (0, 1))
        return max(1, math.ceil(across - 1e-9)), max(1, math.ceil(down - 1e-9))

    @property
    def pages(self) -> int:
        return math.prod(self.shape)

    def places(self) -> list[tuple[int, int]]:
        return [(column, row) for row in range(self.shape[1]) for column in range(self.shape[0])]

    def window(self, column: int, row: int, scale: float = 1) -> QRectF:
        """What a page shows: in millimetres, or in a unit of `scale` millimetres."""
        across, down = self._step(0), self._step(1)
        page = QRectF(column * across, row * down, across + self.overlap, down + self.overlap)
        shown = page & QRectF(0, 0, *self.size)
        return QRectF(shown.topLeft() / scale, shown.size() / scale)

    @property
    def in_words(self) -> str:
        lie = "landscape" if self.paper[0] > self.paper[1] else "portrait"
        return f"{self.shape[0]} across and {self.shape[1]} down, {lie}"


def tiling(job: PrintJob) -> Tiling:
    """The one with the fewest pages. The map is cut short, or the usual overlap narrowed, only to save paper."""
    scale, area, asked = job.true_scale, job.renderer.bounds(), job.options.overlap
    choices = (
        Tiling((area.width() * scale, (area.height() - cut) * scale), paper, overlap, cut > 0)
        for overlap in ((asked, _NARROW) if asked == Options.overlap else (asked,))
        for cut in (0, job.handouts.spare_depth())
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


def _paint_joins(painter: QPainter, tiles: Tiling, column: int, row: int) -> None:
    """Trim marks at the top and left, which are cut; and marks where the next pages' edges will lie."""
    window, (columns, rows) = tiles.window(column, row), tiles.shape
    width, height = window.width(), window.height()
    right, bottom = width - tiles.overlap * (column + 1 < columns), height - tiles.overlap * (row + 1 < rows)

    def write_upwards(text: str, x: float) -> None:
        with local(painter, x, max(25, height / 2)):
            painter.rotate(-90)
            write(painter, text, (0, 0), _SMALL, 0.5)

    for x in (0, right):
        rule(painter, (x, -0.6), (x, -4), INK, 0.15)
        rule(painter, (x, height + 0.6), (x, height + 4), INK, 0.15)
    for y in (0, bottom):
        rule(painter, (-0.6, y), (-4, y), INK, 0.15)
        rule(painter, (width + 0.6, y), (width + 4, y), INK, 0.15)
    if column > 0:
        write_upwards(f"Trim this edge; lay it on {_name(column - 1, row)}", -2.8)
    if column + 1 < columns:
        write_upwards(f"{_name(column + 1, row)} lies over this edge", width + 2.8)


def _paint_key(painter: QPainter, tiles: Tiling, here: tuple[int, int], x: float) -> None:
    """Small enough for the margin; it ends at `x`."""
    columns, rows = tiles.shape
    down = 4.4 / max(rows, 2)
    across = min(down * tiles.paper[0] / tiles.paper[1], 12 / columns)
    for column, row in tiles.places():
        cell = box(x - (columns - column) * across, -5.4 + row * down, across, down)
        draw(painter, cell, INK if (column, row) == here else "", GREY, 0.1)


def _paint_tile(job: PrintJob, tiles: Tiling, column: int, row: int, painter: QPainter, number: str) -> None:
    scale, width, foot = job.true_scale, tiles.paper[0] - 2 * MARGIN, tiles.paper[1] - 2 * MARGIN + 3.4
    painter.translate(MARGIN, MARGIN)
    with scene_canvas(painter, tiles.window(column, row, scale), scale) as canvas:
        _paint_true_size(job.public, canvas, tiles.size[1] / scale)
    _paint_joins(painter, tiles, column, row)
    write(painter, _name(column, row), (2, -3), Style(4, True), widest=11)
    write(painter, job.caption, (14, -3), _SMALL, widest=width / 2 - 20)
    if row:
        write(painter, f"Trim this edge; lay it on {_name(column, row - 1)}", (width / 2, -3), _SMALL)
    end = width - tiles.overlap - 2
    _paint_key(painter, tiles, (column, row), end)
    draw_ruler(painter, 6, foot + 0.2)
    below = f"{_name(column, row + 1)} lies over this edge" if row + 1 < tiles.shape[1] else ""
    footer = dotted("100 mm. Print at 100%", below, f"Page {number}")
    write(painter, footer, (109, foot), _SMALL, widest=end - 109)


def add_true_size_map(flow: Flow) -> None:
    job, tiles = flow.job, tiling(flow.job)
    remedy = "use larger paper" if job.scenario.map.UNIT_SIZE else "use smaller hexes, larger paper"
    check_length(tiles.pages, f"the map alone takes {tiles.pages}: {remedy}, or leave the map out")
    if tiles.pages > 1:
        _add_page_key(flow, tiles)
    else:
        flow.starts.append(len(flow.pages) + 1)
    for place in tiles.places():
        flow.pages.append(Page(f"Map {_name(*place)}", tiles.paper, partial(_paint_tile, job, tiles, *place)))


def _add_page_key(flow: Flow, tiles: Tiling) -> None:
    job, scale = flow.job, flow.job.true_scale

    def paint(canvas: Canvas) -> None:
        size = min(canvas.px(24), min(tiles.paper) / scale / 4)
        for column, row in tiles.places():
            cell = tiles.window(column, row, scale)
            x, y = cell.center().x(), cell.center().y()
            canvas.shape(box(cell.x(), cell.y(), cell.width(), cell.height()), edge=INK, pixels=1)
            canvas.shape(box(x - size, y - 0.7 * size, 2 * size, 1.4 * size, size / 4), faint(PAPER, 0.9))
            write(canvas.painter, _name(column, row), (x, y), Style(size, True), 0.5, 1.8 * size)

    extent = f"{tiles.size[0]:.0f} × {tiles.size[1]:.0f} mm"
    if not job.scenario.map.UNIT_SIZE:
        extent += f", with hexes of {job.options.hex_size:g} mm from flat to flat"
    join = "Start with A1, and add each page in turn, row by row."
    if tiles.overlap:
        join += f" Lay it over its neighbours, up to their marks: they share {tiles.overlap:g} mm."
    steps = (
        ("1  Print", "At 100% or “actual size”, on one side. The ruler on each page should measure 100 mm."),
        ("2  Trim", "Cut off the top and left margins at the trim marks, where the page says so."),
        ("3  Join", join),
    )
    flow.start("Page key", "Putting the map together", true_size=True)
    flow.add(flow.text(f"The map is {extent}. It takes {tiles.pages} pages: {tiles.in_words}."))
    flow.add_sections(terms_section("", steps, 8))
    flow.space(4)
    flow.add(diagram(flow, flow.room, paint))
