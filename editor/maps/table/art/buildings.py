"""Roofs within a parapet. Their colour, and the length of their shadow, tell their height."""

import numpy as np
import shapely

from .....geometry.table.shapes import Numbers, Shape, points_of
from ....drawing.tints import faint, mix
from .art import AWAY, DARK, SUN, Art, crescent, moved
from .plot import Plot, blocks, segments

_TILES, _LOW, _MIDDLE, _HIGH = "#d99a7c", "#d3a98f", "#c9b9a3", "#a3b0bd"


def building(plot: Plot) -> Art:
    colour = _LOW if plot.height < 5 else _MIDDLE if plot.height < 7 else _HIGH
    parapet = min(0.24, plot.girth / 7)
    roof = plot.inset(parapet)
    art = Art().cast(plot.plain, 0.1 + 0.085 * plot.height, 0.16)
    art.fill(plot.area, mix(colour, SUN, 0.55)).fill(crescent(plot.area, -parapet * 0.4), faint(DARK, 0.2))
    if plot.height < 5 and plot.axes:
        _pitched(art, *plot.axes, parapet)
    else:
        art.fill(roof, colour).stroke(plot.ruled(0.6, roof), mix(colour, DARK, 0.11), 0.025)
        _furnish(art, plot, colour)
        art.fill(crescent(roof, parapet * 0.75), faint(DARK, 0.22))
    art.rim(roof, mix(colour, DARK, 0.45), 0.025)
    return art.outline(plot.edge, mix(colour, DARK, 0.75), 0.055)


def _pitched(art: Art, centre: complex, along: complex, across: complex, parapet: float) -> None:
    """A hipped roof of tiles, with a chimney."""
    along, across = (step * (1 - parapet / abs(step)) for step in (along, across))
    ridge = along * max(0.0, 1 - 0.85 * abs(across) / abs(along))
    eaves = centre + np.array([-along - across, along - across, along + across, across - along])
    tops = centre + np.array([-ridge, ridge, ridge, -ridge])
    for side, facing in enumerate((-across, along, across, -along)):
        away = (facing / abs(facing) / AWAY).real
        lit = mix(_TILES, DARK, 0.27 * away) if away > 0 else mix(_TILES, SUN, -0.36 * away)
        corners = np.array([eaves[side - 4], eaves[side - 3], tops[side - 3], tops[side - 4]])
        art.fill(shapely.MultiPoint(points_of(corners)).convex_hull, lit)
    rows = np.linspace(0, 1, min(24, 2 + int(abs(across) / 0.26)))[1:-1, None]
    courses = eaves + (tops - eaves) * rows
    art.stroke(segments(courses.ravel(), np.roll(courses, 1, axis=1).ravel()), faint("#5a2c1c", 0.17), 0.025)
    art.stroke(segments(np.append(eaves, tops[0]), np.append(tops, tops[1])), mix(_TILES, DARK, 0.35), 0.04)
    if abs(across) > 0.7:
        at, unit = np.array([centre + along * 0.45 + across * 0.4]), along / abs(along)
        _raised(art, _boxes(at, unit, 0.2, 0.15), "#e9ddd0", 0.16)
        art.fill(_boxes(at, unit, 0.11, 0.06), "#54463f")


def _furnish(art: Art, plot: Plot, colour: str) -> None:
    """Stair heads, skylights and fans, in rows."""
    fine, heading = plot.fineness, plot.heading
    at, _, luck = plot.spots(1.65 * fine, 0.85 * fine, loose=0)
    stairs, lights, fans = (at[(luck[:, 0] * 3.6).astype(int) == n] for n in range(3))
    _raised(art, _boxes(stairs, heading, 0.48 * fine, 0.36 * fine), mix(colour, SUN, 0.4), 0.2 * fine)
    art.rim(_boxes(stairs, heading, 0.36 * fine, 0.24 * fine), mix(colour, DARK, 0.15), 0.025)
    _raised(art, _boxes(lights, heading, 0.48 * fine, 0.24 * fine), "#bcd3dd", 0.06 * fine)
    bars, bar = np.concatenate([lights + heading * n * 0.16 * fine for n in (-1, 1)]), 0.24j * heading * fine
    art.stroke(segments(bars - bar, bars + bar), "#66727c", 0.025)
    _raised(art, _boxes(fans, heading, 0.42 * fine, 0.23 * fine), "#dedcd8", 0.11 * fine)
    hubs = np.concatenate([fans + heading * n * 0.2 * fine for n in (-1, 1)])
    art.fill(shapely.MultiPoint(points_of(hubs)).buffer(0.14 * fine, quad_segs=4), "#6e7178")


def _boxes(at: Numbers, heading: complex, half_length: float, half_width: float) -> Shape:
    return blocks(at, np.array(heading * half_length), np.array(1j * heading * half_width))


def _raised(art: Art, shape: Shape, colour: str, shadow: float) -> None:
    art.fill(moved(shape, AWAY * shadow), faint(DARK, 0.24))
    art.fill(shape, colour).rim(shape, mix(colour, DARK, 0.58), 0.025)
