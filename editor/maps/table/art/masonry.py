"""Ruins and walls."""

import numpy as np

from .....geometry.table.shapes import Numbers, Shape
from ....drawing.tints import faint
from .art import AWAY, DARK, SUN, Art, crescent, moved
from .ornaments import debris
from .plot import Plot, blocks, segments


def ruins(plot: Plot) -> Art:
    """A paved floor within what is left of the walls."""
    fine, thick = plot.fineness, min(0.3, plot.girth / 5)
    art = Art().fill(plot.area, "#d0c8bb").stroke(plot.ruled(0.75, plot.area, crossed=True), "#b9b0a2", 0.025)
    breaches, spills = _breaches(plot, thick)
    walls = plot.area.difference(plot.inset(thick).difference(_partitions(plot, thick))).difference(breaches)
    shadow = moved(walls, AWAY * thick * min(1, 0.2 + plot.height / 6))
    art.fill(shadow.intersection(plot.area), faint(DARK, 0.27))
    art.fill(walls, "#978e86").rim(walls, "#4f4945", 0.035)
    at, _, luck = plot.spots(0.8 * fine, thick + 0.25 * fine, loose=0.9)
    lying = luck[:, 2] < 0.42
    art.strew(map(debris, (0.09 + 0.17 * luck[lying, 0]) * fine, luck[lying, 1]), at[lying])
    art.strew((debris(thick * 0.8, n * 0.37 % 1) for n in range(len(spills))), spills)
    return art.outline(plot.edge, "#5c554f", 0.04)


def _breaches(plot: Plot, thick: float) -> tuple[Shape, Numbers]:
    """What is gone from the outer wall, and where its stones fell."""
    at, ahead, luck = plot.around(1.15 * plot.fineness)
    fallen = luck[:, 1] < 0.36
    at, ahead, luck = at[fallen], ahead[fallen], luck[fallen]
    slant = ahead * np.exp(0.9j * (luck[:, 2] - 0.5))
    along, across = (0.35 + 0.35 * luck[:, 0]) * plot.fineness, thick + 0.35 * plot.fineness
    spills = at + 1j * ahead * (thick + 0.12)
    return blocks(at, slant * along, 1j * slant * across), spills[plot.room_at(spills) > thick]


def _partitions(plot: Plot, thick: float) -> Shape:
    """The corners of rooms. A large ruin has them further apart."""
    corners, _, luck = plot.spots(max(2.6, plot.area.area**0.5 / 8), 1.0, loose=0.4)
    arm = plot.heading * 1j ** (luck[:, 0] * 4).astype(int)
    arms = np.concatenate([arm * (0.4 + 0.5 * luck[:, 1]), 1j * arm * (0.3 + 0.3 * luck[:, 2])])
    half = arms / abs(arms) * thick * 0.36
    return blocks(np.tile(corners, 2) + arms, arms + half, 1j * half)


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
