"""Pieces that are the lie of the land: hills, craters, rubble, woods, water and roads."""

import numpy as np
import shapely

from .....geometry.table.shapes import Shape, numbers_of
from ....drawing.colours import faint, mix
from .coats import AWAY, SUN, Art, crescent, debris, moved, reeds, ripple, rock, shadow_of, tree, tuft
from .plot import Plot, segments, stations

_EARTH = "#4a3620"


def hill(plot: Plot) -> Art:
    """The higher it is, the more contours it has."""
    art = Art().cast(plot.plain, min(0.6 * shadow_of(plot.height), plot.girth / 6), 0.13)
    count = int(min(5, max(2, plot.height), 1 + plot.depth / 0.3))
    step = min(1.1, plot.depth / (count + 0.35))
    for level in range(count):
        terrace = plot.rounded_inset(step * level, step * 0.6) if level else plot.area
        if level:
            for share in (0.2, 0.42):
                art.fill(moved(terrace, AWAY * step * share), faint(_EARTH, 0.13))
        art.fill(terrace, mix("#e0d29a", "#c9a472", level / max(2, count - 1)))
        art.fill(crescent(terrace, min(0.12, step / 5)), faint(SUN, 0.5))
        if level:
            art.rim(terrace, "#8d744c", 0.03)
    at, ahead, _ = plot.around(0.3)
    tips = at + 1j * ahead * min(0.42, step * 0.55) * (0.55 + 0.45 * (np.arange(len(at)) % 2))
    fits = plot.room_at(tips) > 0.9 * abs(tips - at)
    art.stroke(segments(at[fits], tips[fits]), faint("#6d5632", 0.5), 0.03)
    at, _, noise = plot.spots(1.7, 0.6)
    art.scatter((rock(0.13, b) if a < 0.2 else tuft() for a, b, _ in noise), at)
    return art.outline(plot.edge, "#6d5836")


def crater(plot: Plot) -> Art:
    lip = min(0.7, plot.depth * 0.28)
    bowl = plot.rounded_inset(lip, lip * 0.8)
    art = Art().fill(plot.area, "#cfbd9b")
    for share in (0.45, 0.95):
        art.fill(crescent(plot.area, lip * share), faint(SUN, 0.22))
        art.fill(crescent(plot.area, -lip * share), faint(_EARTH, 0.1))
    at, ahead, noise = plot.around(0.27)
    starts, ends = at + 1j * ahead * lip * (0.1 + 0.55 * noise[:, 0]), at + 1j * ahead * lip * 1.1
    fits = plot.room_at(ends) > lip * 0.9
    art.stroke(segments(starts[fits], ends[fits]), faint(_EARTH, 0.35), 0.035)
    art.rim(bowl, "#eadfc4", min(0.16, lip / 2)).fill(bowl, "#ad9a7f")
    for share in (1.6, 2.3):
        art.fill(plot.rounded_inset(lip * share, lip * 0.6), faint(_EARTH, 0.11))
    for share in (0.4, 0.85):
        art.fill(crescent(bowl, lip * share), faint("#2c2118", 0.17))
    art.fill(crescent(bowl, -lip * 0.35), faint(SUN, 0.25)).rim(bowl, "#75634b", 0.03)
    at, _, noise = plot.spots(1.0, lip + 0.25, loose=0.9)
    art.scatter((rock(0.07 + 0.08 * size, look) for size, look, _ in noise), at)
    return art.outline(plot.edge, "#77654a")


def rubble(plot: Plot) -> Art:
    art = Art().fill(plot.area, "#cdc5b6").fill(plot.rounded_inset(min(0.4, plot.girth / 4), 0.2), "#bfb7aa")
    at, room, noise = plot.spots(0.52 * plot.fineness, 0.14 * plot.fineness, loose=0.8)
    radii = np.minimum(room * 0.8, (0.13 + 0.22 * noise[:, 0]) * plot.fineness)
    return art.scatter(map(debris, radii, noise[:, 1]), at).outline(plot.edge, "#756d63")


def woods(plot: Plot) -> Art:
    """No crown overhangs the outline: small ones follow it, and large ones fill the middle."""
    fine = plot.fineness
    art = Art().cast(plot.plain, min(0.7 * shadow_of(plot.height), plot.girth / 3), 0.11)
    art.fill(plot.area, "#b5c98c").fill(plot.rounded_inset(0.45 * fine, 0.3 * fine), "#a0ba7c")
    at, ahead, noise = plot.around(0.92 * fine)
    radii = (0.27 + 0.2 * noise[:, 0]) * fine
    at = at + ahead * (1j * (radii * 1.2 + 0.04) + (noise[:, 2] - 0.5) * 0.3 * fine)
    radii = np.minimum(radii, plot.room_at(at) / 1.15)
    fits = radii > 0.2 * fine
    art.scatter(map(tree, radii[fits], noise[fits, 1]), at[fits])
    at, room, noise = plot.spots(1.05 * fine, 0.78 * fine, loose=0.5)
    radii = np.minimum((0.5 + 0.24 * noise[:, 0]) * fine, room * 0.68)
    order = np.argsort(noise[:, 0])
    art.scatter(map(tree, radii[order], noise[order, 1]), at[order])
    return art.outline(plot.edge, "#4c7040")


# Inches and least pixels. Twice the usual, as the next coat hides its inner half.
_BANK = 0.08, 2


def _channel(plot: Plot, bank: float) -> Shape:
    """All but the banks. Along a line it runs out to the ends, where another piece may carry it on."""
    if plot.line is None:
        return plot.inset(bank)
    return plot.line.buffer(plot.breadth / 2 - bank, quad_segs=4, cap_style="flat").intersection(plot.area)


def river(plot: Plot) -> Art:
    bank = min(0.3, plot.girth / 9)
    art = Art().outline(plot.edge, "#41708f", *_BANK).fill(plot.area, "#c9e3e6")
    art.fill(_channel(plot, bank), "#8fc0de").fill(_channel(plot, bank * 2.7), "#72abd2")
    at = plot.spots(1.35 * plot.fineness, 0.65 * plot.fineness).at
    return art.scatter([ripple(plot.fineness)] * len(at), at)


def ford(plot: Plot) -> Art:
    """Shallows over gravel, with stones to cross by."""
    fine = plot.fineness
    art = Art().fill(plot.area, "#cfe2e0").fill(plot.rounded_inset(0.35 * fine, 0.3 * fine), "#dfe2cd")
    at, _, noise = plot.spots(0.62 * fine, 0.24 * fine, loose=0.7)
    stones = (ripple(0.6 * fine) if a < 0.3 else rock((0.1 + 0.11 * b) * fine, c) for a, b, c in noise)
    return art.scatter(stones, at).outline(plot.edge, "#5d8aa0")


def marsh(plot: Plot) -> Art:
    fine = plot.fineness
    art = Art().outline(plot.edge, "#587c66", *_BANK).fill(plot.area, "#b9caa6")
    art.fill(plot.rounded_inset(0.3 * fine, 0.3 * fine), "#a7c2a6")
    at, room, noise = plot.spots(0.95 * fine, 0.33 * fine, loose=0.5)
    pools = np.where(room > 0.55 * fine, noise[:, 0] * 5, 0).astype(int)
    return art.scatter((reeds(fine, pool) for pool in pools.tolist()), at)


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
