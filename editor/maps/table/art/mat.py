"""The table's surface: pale sand, so that shadows, reach and bases all read on it."""

import math
from functools import lru_cache
from random import Random

import numpy as np
import shapely
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor

from .....geometry.table.shapes import Point, points_of
from ....drawing.canvas import Canvas
from ....drawing.colours import faint
from ....drawing.paths import box
from ....drawing.scene import INCH
from ....drawing.sprites import Placed, device_pixels
from .coats import Coat, Mark, grit, tuft

SAND = "#e7dfc1"
_PATCHES = (faint("#a9b56e", 0.03), faint("#fffaf0", 0.05), faint("#b8a468", 0.025))
_GRID = QColor(faint("#4a4028", 0.13))
_CLOSEST_LINES = 7  # pixels
_CELL = 2.4 * INCH  # has at most one speck
_SPECKS_FROM, _MOST_SPECKS = 0.15, 5000  # a scale; and a count, on paper
_NOISE = np.random.default_rng(3).random((53, 47, 3)).tolist()


def table_area(size: Point) -> QRectF:
    return QRectF(0, 0, size[0] * INCH, size[1] * INCH)


def paint_mat(canvas: Canvas, size: Point) -> None:
    table = table_area(size)
    canvas.shape(box(0, 0, table.width(), table.height()), SAND)
    for patch in _patches(size):
        patch.paint(canvas)
    if canvas.scale >= _SPECKS_FROM:
        canvas.place(_specks(canvas, table))


@lru_cache(maxsize=8)
def _patches(size: Point) -> list[Mark]:
    """Changes of tone too faint to be taken for pieces. Each is two blots, one in the other."""
    dice, table = Random(5), shapely.box(0, 0, *size)
    step, turn = max(9.0, max(size) / 12), np.linspace(0, 2 * np.pi, 48, endpoint=False)
    marks = []
    for x in np.arange(0, size[0], step):
        for y in np.arange(0, size[1], step):
            at, colour = complex(x + dice.uniform(0, step), y + dice.uniform(0, step)), dice.choice(_PATCHES)
            for radius in (0.62 * step, 0.38 * step):
                wobble = sum(np.sin(n * turn + dice.uniform(0, 7)) * 0.3 / n for n in (2, 3, 5, 7))
                blot = shapely.Polygon(points_of(at + radius * (1 + wobble) * np.exp(1j * turn)))
                marks.append(Mark(Coat(blot, colour), within=table))
    return marks


def _specks(canvas: Canvas, table: QRectF) -> list[Placed]:
    near = canvas.area.adjusted(-20, -20, 20, 20) & table
    columns = range(int(near.left() / _CELL), math.ceil(near.right() / _CELL))
    rows = range(int(near.top() / _CELL), math.ceil(near.bottom() / _CELL))
    if not canvas.raster and len(columns) * len(rows) > _MOST_SPECKS:
        return []
    inside, specks = table.adjusted(15, 15, -15, -15), []
    for column in columns:
        for row in rows:
            across, down, kind = _NOISE[column % len(_NOISE)][row % len(_NOISE[0])]
            x, y = (column + across) * _CELL, (row + down) * _CELL
            if kind < 0.7 and inside.contains(x, y):
                specks.append((tuft() if kind < 0.25 else grit(), x, y))
    return specks


def paint_grid(canvas: Canvas, size: Point, every: float) -> None:
    """Every other line is left out, again and again, until they are far enough apart to tell."""
    step, table = every * INCH, table_area(size)
    while step < canvas.px(_CLOSEST_LINES):
        step *= 2
    near = canvas.area & table

    def lines(low: float, high: float, end: float) -> list[float]:
        numbers = range(max(1, math.floor(low / step)), math.ceil(high / step) + 1)
        return [number * step for number in numbers if number * step < end - 1e-6]

    xs, ys = lines(near.left(), near.right(), table.width()), lines(near.top(), near.bottom(), table.height())
    painter = canvas.painter
    if canvas.raster:  # on whole pixels, or some lines would look bolder than others
        with device_pixels(painter) as scale:
            thick, width, depth = (round(n * scale) for n in (canvas.px(1), table.width(), table.height()))
            for x in xs:
                painter.fillRect(QRect(int(x * scale), 0, max(1, thick), depth), _GRID)
            for y in ys:
                painter.fillRect(QRect(0, int(y * scale), width, max(1, thick)), _GRID)
    else:
        thick = canvas.px(1)
        for x in xs:
            painter.fillRect(QRectF(x - thick / 2, 0, thick, table.height()), _GRID)
        for y in ys:
            painter.fillRect(QRectF(0, y - thick / 2, table.width(), thick), _GRID)
