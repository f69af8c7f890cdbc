"""Water and roads. Pieces of one such kind are painted a coat at a time, so they run into each other."""

import numpy as np
import shapely

from .....geometry.table.shapes import Shape, numbers_of
from .art import Art
from .ornaments import reeds, ripple
from .plot import Plot, segments, stations

# Inches and least pixels. Twice the usual, as the next coat hides its inner half.
_BANK = 0.08, 2


def _channel(plot: Plot, bank: float) -> Shape:
    """All but the banks. Along a line it runs out to the ends, where another piece may carry it on."""
    if plot.line is None:
        return plot.inset(bank)
    return plot.line.buffer(plot.breadth / 2 - bank, quad_segs=4, cap_style="flat").intersection(plot.area)


def river(plot: Plot) -> Art:
    bank = min(0.3, plot.girth / 9)
    art = Art().outline(plot.edge, "#5b86a0", *_BANK).fill(plot.area, "#c9e3e6")
    art.fill(_channel(plot, bank), "#aed4e6").fill(_channel(plot, bank * 2.7), "#9bc8e3")
    at = plot.spots(1.35 * plot.fineness, 0.65 * plot.fineness).at
    return art.strew([ripple(plot.fineness)] * len(at), at)


def marsh(plot: Plot) -> Art:
    fine = plot.fineness
    art = Art().outline(plot.edge, "#587c66", *_BANK).fill(plot.area, "#b9caa6")
    art.fill(plot.rounded_inset(0.3 * fine, 0.3 * fine), "#a7c2a6")
    at, room, luck = plot.spots(0.95 * fine, 0.33 * fine, loose=0.5)
    pools = np.where(room > 0.55 * fine, luck[:, 0] * 5, 0).astype(int)
    return art.strew((reeds(fine, pool) for pool in pools.tolist()), at)


def road(plot: Plot) -> Art:
    art = Art().outline(plot.edge, "#847d70", *_BANK).fill(plot.area, "#ece6d6")
    art.fill(_channel(plot, min(0.16, plot.girth / 12)), "#bdb9b1")
    if plot.line is not None:
        middle = numbers_of(shapely.get_coordinates(plot.line))
    elif plot.axes and abs(plot.axes[1]) > 1.5 * abs(plot.axes[2]):
        middle = plot.axes[0] + np.array([-1, 1]) * plot.axes[1]
    else:  # a square or a yard is paved
        return art.stroke(plot.ruled(1, plot.area, crossed=True), "#aba79f", 0.03)
    at, ahead, _ = stations(middle, 1.5)
    dashes = segments(at - ahead * 0.33, at + ahead * 0.33).intersection(plot.area)
    return art.stroke(dashes, "#f6f2e4", min(0.09, plot.girth / 12))
