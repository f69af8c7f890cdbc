"""Ruins and walls."""

import numpy as np

from ...tints import faint
from .art import AWAY, DARK, SUN, Art, crescent, moved
from .ornaments import debris
from .plot import Plot, blocks, segments


def ruins(plot: Plot) -> Art:
    """A paved floor within what is left of the walls."""
    thick = min(0.27, plot.girth / 5)
    floor = plot.inset(thick)
    art = Art().cast(plot.plain, 0.08, 0.1).fill(plot.area, "#d0c8bb")
    art.stroke(plot.ruled(0.75, crossed=True).intersection(plot.area), "#b9b0a2", 0.025)

    at, ahead, luck = plot.around(1.15 * plot.fineness)
    fallen = luck[:, 1] < 0.36
    slant = ahead * np.exp(0.9j * (luck[:, 2] - 0.5))
    reach = (0.35 + 0.35 * luck[:, 0]) * plot.fineness
    breaches = blocks(
        at[fallen], (slant * reach)[fallen], 1j * slant[fallen] * (thick + 0.35 * plot.fineness)
    )
    spills = (at + 1j * ahead * (thick + 0.12))[fallen]

    corners, _, chance = plot.spots(2.3, 1.15, loose=0.4)
    arm = plot.heading * 1j ** (chance[:, 0] * 4).astype(int)
    arms = np.concatenate([arm * (0.4 + 0.5 * chance[:, 1]), 1j * arm * (0.3 + 0.3 * chance[:, 2])])
    half = arms / abs(arms) * thick * 0.4
    partitions = blocks(np.tile(corners, 2) + arms, arms + half, 1j * half)

    walls = plot.area.difference(floor).difference(breaches)
    if not partitions.is_empty:
        walls = walls.union(partitions.intersection(plot.area))
    for share in (0.5, 1):
        shadow = moved(walls, AWAY * thick * share * min(1.2, 0.3 + plot.height / 5))
        art.fill(shadow.intersection(plot.area), faint(DARK, 0.16))
    art.fill(walls, "#8f8780").fill(crescent(walls, thick * 0.35), "#b9b1a8").rim(walls, "#4f4945", 0.025)

    at, _, luck = plot.spots(0.7 * plot.fineness, thick + 0.25 * plot.fineness, loose=0.9)
    lying = luck[:, 2] < 0.4
    art.strew(map(debris, (0.08 + 0.15 * luck[lying, 0]) * plot.fineness, luck[lying, 1]), at[lying])
    spills = spills[plot.room_at(spills) > thick]
    art.strew((debris(thick * 0.8, n * 0.37 % 1) for n in range(len(spills))), spills)
    return art.outline(plot.edge, "#5c554f", 0.04)


def low_wall(plot: Plot) -> Art:
    """Pale dry stone."""
    course = min(0.3, plot.girth * 0.53)
    art = Art().cast(plot.plain, _shadow(plot)).fill(plot.area, "#d9cfbc")
    art.fill(crescent(plot.area, -course * 0.6), faint(DARK, 0.14))
    at, ahead, luck = plot.around(0.42)
    at = at + ahead * (luck[:, 0] - 0.5) * 0.14
    joints = segments(at, at + 1j * ahead * course).intersection(plot.area)
    art.stroke(joints, "#7d7362", 0.025).rim(plot.inset(course * 0.92), "#9a8f7c", 0.018)
    return art.outline(plot.edge, "#665d4e", 0.035)


def high_wall(plot: Plot) -> Art:
    """Dark, with battlements."""
    parapet = min(0.2, plot.girth * 0.3)
    art = (
        Art().cast(plot.plain, _shadow(plot)).fill(plot.area, "#66676d").fill(plot.inset(parapet), "#8e8f93")
    )
    at, ahead, _ = plot.around(0.55)
    merlons = blocks(at + 0.5j * ahead * parapet, ahead * 0.15, 0.5j * ahead * parapet)
    if not merlons.is_empty:
        art.fill(merlons.intersection(plot.area), "#bfbfbf")
    art.fill(crescent(plot.area, parapet * 0.5), faint(SUN, 0.2))
    return art.outline(plot.edge, "#393940", 0.04)


def _shadow(plot: Plot) -> float:
    return 0.04 + 0.11 * plot.height
