"""Pieces that are the lie of the land: hills, craters, rubble and woods."""

import numpy as np

from ....drawing.tints import faint, mix
from .art import AWAY, SUN, Art, crescent, moved
from .ornaments import debris, rock, tree, tuft
from .plot import Plot, segments

_EARTH = "#4a3620"


def hill(plot: Plot) -> Art:
    """The higher it is, the more contours it has."""
    art = Art().cast(plot.plain, min(0.16, plot.girth / 6), 0.1)
    count = int(min(5, max(2, plot.height), 1 + plot.depth / 0.3))
    step = min(1.1, plot.depth / (count + 0.35))
    for level in range(count):
        terrace = plot.rounded_inset(step * level, step * 0.6) if level else plot.area
        if level:
            for share in (0.13, 0.3):
                art.fill(moved(terrace, AWAY * step * share), faint(_EARTH, 0.1))
        art.fill(terrace, mix("#e0d29a", "#c9a472", level / max(2, count - 1)))
        art.fill(crescent(terrace, min(0.12, step / 5)), faint(SUN, 0.5))
        if level:
            art.rim(terrace, "#8d744c", 0.03)
    at, ahead, _ = plot.around(0.3)
    tips = at + 1j * ahead * min(0.42, step * 0.55) * (0.55 + 0.45 * (np.arange(len(at)) % 2))
    fits = plot.room_at(tips) > 0.9 * abs(tips - at)
    art.stroke(segments(at[fits], tips[fits]), faint("#6d5632", 0.5), 0.03)
    at, _, luck = plot.spots(1.7, 0.6)
    art.strew((rock(0.13, b) if a < 0.2 else tuft() for a, b, _ in luck), at)
    return art.outline(plot.edge, "#6d5836")


def crater(plot: Plot) -> Art:
    lip = min(0.7, plot.depth * 0.28)
    bowl = plot.rounded_inset(lip, lip * 0.8)
    art = Art().fill(plot.area, "#cfbd9b")
    for share in (0.45, 0.95):
        art.fill(crescent(plot.area, lip * share), faint(SUN, 0.22))
        art.fill(crescent(plot.area, -lip * share), faint(_EARTH, 0.1))
    at, ahead, luck = plot.around(0.27)
    starts, ends = at + 1j * ahead * lip * (0.1 + 0.55 * luck[:, 0]), at + 1j * ahead * lip * 1.1
    fits = plot.room_at(ends) > lip * 0.9
    art.stroke(segments(starts[fits], ends[fits]), faint(_EARTH, 0.35), 0.035)
    art.rim(bowl, "#eadfc4", min(0.16, lip / 2)).fill(bowl, "#ad9a7f")
    for share in (1.6, 2.3):
        art.fill(plot.rounded_inset(lip * share, lip * 0.6), faint(_EARTH, 0.11))
    for share in (0.4, 0.85):
        art.fill(crescent(bowl, lip * share), faint("#2c2118", 0.17))
    art.fill(crescent(bowl, -lip * 0.35), faint(SUN, 0.25)).rim(bowl, "#75634b", 0.03)
    at, _, luck = plot.spots(1.0, lip + 0.25, loose=0.9)
    art.strew((rock(0.07 + 0.08 * size, look) for size, look, _ in luck), at)
    return art.outline(plot.edge, "#77654a")


def rubble(plot: Plot) -> Art:
    art = Art().fill(plot.area, "#cdc5b6").fill(plot.rounded_inset(min(0.4, plot.girth / 4), 0.2), "#bfb7aa")
    at, room, luck = plot.spots(0.52 * plot.fineness, 0.14 * plot.fineness, loose=0.8)
    radii = np.minimum(room * 0.8, (0.13 + 0.22 * luck[:, 0]) * plot.fineness)
    return art.strew(map(debris, radii, luck[:, 1]), at).outline(plot.edge, "#756d63")


def woods(plot: Plot) -> Art:
    """No crown overhangs the outline: small ones follow it, and large ones fill the middle."""
    fine = plot.fineness
    art = Art().fill(plot.area, "#b5c98c").fill(plot.rounded_inset(0.45 * fine, 0.3 * fine), "#a0ba7c")
    at, ahead, luck = plot.around(0.92 * fine)
    radii = (0.27 + 0.2 * luck[:, 0]) * fine
    at = at + ahead * (1j * (radii * 1.2 + 0.04) + (luck[:, 2] - 0.5) * 0.3 * fine)
    radii = np.minimum(radii, plot.room_at(at) / 1.15)
    fits = radii > 0.2 * fine
    art.strew(map(tree, radii[fits], luck[fits, 1]), at[fits])
    at, room, luck = plot.spots(1.05 * fine, 0.78 * fine, loose=0.5)
    radii = np.minimum((0.5 + 0.24 * luck[:, 0]) * fine, room * 0.68)
    order = np.argsort(luck[:, 0])
    art.strew(map(tree, radii[order], luck[order, 1]), at[order])
    return art.outline(plot.edge, "#4c7040")
