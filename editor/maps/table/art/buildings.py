"""Buildings, ruins, walls, and a timber bridge wherever a road crosses a river."""

from functools import lru_cache

import numpy as np
import shapely

from .....geometry.table.shapes import Numbers, Point, Shape, numbers_of, points_of, union
from .....scenarios.maps.table.bridges import Bridge
from ....drawing.colours import faint, mix
from ....drawing.scene import INCH
from .coats import AWAY, DARK, SUN, Art, PlacedArt, crescent, debris, moved, scene_box, shadow_of
from .plot import Plot, blocks, segments

_TILES, _LOW, _MIDDLE, _HIGH = "#d99a7c", "#d3a98f", "#c9b9a3", "#a3b0bd"


def building(plot: Plot) -> Art:
    """A roof within a parapet. Its colour, and the length of its shadow, tell its height."""
    colour = _LOW if plot.height < 5 else _MIDDLE if plot.height < 7 else _HIGH
    parapet = min(0.24, plot.girth / 7)
    roof = plot.inset(parapet)
    art = Art().cast(plot.plain, shadow_of(plot.height), 0.19)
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
    at, _, noise = plot.spots(1.65 * fine, 0.85 * fine, loose=0)
    stairs, lights, fans = (at[(noise[:, 0] * 3.6).astype(int) == n] for n in range(3))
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


def ruins(plot: Plot) -> Art:
    """A paved floor within what is left of the walls."""
    fine, thick = plot.fineness, min(0.3, plot.girth / 5)
    art = Art().fill(plot.area, "#d0c8bb").stroke(plot.ruled(0.75, plot.area, crossed=True), "#b9b0a2", 0.025)
    breaches, spills = _breaches(plot, thick)
    walls = plot.area.difference(plot.inset(thick).difference(_partitions(plot, thick))).difference(breaches)
    shadow = moved(walls, AWAY * thick * min(1, 0.2 + plot.height / 6))
    art.cast(plot.plain, 0.6 * shadow_of(plot.height)).fill(shadow.intersection(plot.area), faint(DARK, 0.27))
    art.fill(walls, "#978e86").rim(walls, "#4f4945", 0.035)
    at, _, noise = plot.spots(0.8 * fine, thick + 0.25 * fine, loose=0.9)
    lying = noise[:, 2] < 0.42
    art.scatter(map(debris, (0.09 + 0.17 * noise[lying, 0]) * fine, noise[lying, 1]), at[lying])
    art.scatter((debris(thick * 0.8, n * 0.37 % 1) for n in range(len(spills))), spills)
    return art.outline(plot.edge, "#5c554f", 0.04)


def _breaches(plot: Plot, thick: float) -> tuple[Shape, Numbers]:
    """What is gone from the outer wall, and where its stones fell."""
    at, ahead, noise = plot.around(1.15 * plot.fineness)
    fallen = noise[:, 1] < 0.36
    at, ahead, noise = at[fallen], ahead[fallen], noise[fallen]
    slant = ahead * np.exp(0.9j * (noise[:, 2] - 0.5))
    along, across = (0.35 + 0.35 * noise[:, 0]) * plot.fineness, thick + 0.35 * plot.fineness
    spills = at + 1j * ahead * (thick + 0.12)
    return blocks(at, slant * along, 1j * slant * across), spills[plot.room_at(spills) > thick]


def _partitions(plot: Plot, thick: float) -> Shape:
    """The corners of rooms. A large ruin has them further apart."""
    corners, _, noise = plot.spots(max(2.6, plot.area.area**0.5 / 8), 1.0, loose=0.4)
    arm = plot.heading * 1j ** (noise[:, 0] * 4).astype(int)
    arms = np.concatenate([arm * (0.4 + 0.5 * noise[:, 1]), 1j * arm * (0.3 + 0.3 * noise[:, 2])])
    half = arms / abs(arms) * thick * 0.36
    return blocks(np.tile(corners, 2) + arms, arms + half, 1j * half)


def low_wall(plot: Plot) -> Art:
    """Pale dry stone."""
    course = min(0.3, plot.girth * 0.53)
    art = Art().cast(plot.plain, shadow_of(plot.height), 0.19).fill(plot.area, "#d9cfbc")
    art.fill(crescent(plot.area, -course * 0.6), faint(DARK, 0.14))
    at, ahead, noise = plot.around(0.42)
    at = at + ahead * (noise[:, 0] - 0.5) * 0.14
    joints = segments(at, at + 1j * ahead * course).intersection(plot.area)
    art.stroke(joints, "#7d7362", 0.025).rim(plot.inset(course * 0.92), "#9a8f7c", 0.018)
    return art.outline(plot.edge, "#665d4e", 0.035)


def high_wall(plot: Plot) -> Art:
    """Dark, with battlements."""
    parapet = min(0.2, plot.girth * 0.3)
    art = Art().cast(plot.plain, shadow_of(plot.height), 0.19).fill(plot.area, "#66676d")
    art.fill(plot.inset(parapet), "#8e8f93")
    at, ahead, _ = plot.around(0.55)
    merlons = blocks(at + 0.5j * ahead * parapet, ahead * 0.15, 0.5j * ahead * parapet)
    if not merlons.is_empty:
        art.fill(merlons.intersection(plot.area), "#bfbfbf")
    art.fill(crescent(plot.area, parapet * 0.5), faint(SUN, 0.2))
    return art.outline(plot.edge, "#393940", 0.04)


_PLANK, _RAIL, _ON_THE_BANK = 0.3, 0.2, 0.45  # inches
_MOST_PLANKS = 200


def _run_on(side: Shape) -> Shape:
    """A line, a little longer at each end."""
    points = numbers_of(shapely.get_coordinates(side.simplify(0.02)))
    for end, before in ((0, 1), (-1, -2)):
        points[end] += _ON_THE_BANK * np.exp(1j * np.angle(points[end] - points[before]))
    return shapely.LineString(points_of(points))


def rails(bridge: Bridge) -> Shape:
    return union(_run_on(side).buffer(_RAIL / 2, cap_style="flat") for side in bridge.sides)


def planks(bridge: Bridge) -> Shape:
    """The lines between them, square to the longest side."""
    side = numbers_of(shapely.get_coordinates(max(bridge.sides, key=lambda each: each.length)))
    heading = np.exp(1j * np.angle(side[-1] - side[0]))
    corners = numbers_of(shapely.get_coordinates(bridge.deck)) / heading
    step = max(_PLANK, np.ptp(corners.real) / _MOST_PLANKS)
    along = np.arange(corners.real.min(), corners.real.max(), step)
    starts, ends = ((along + 1j * across) * heading for across in (corners.imag.min(), corners.imag.max()))
    return segments(starts, ends).intersection(bridge.deck)


class PlacedBridge:
    """Get one from `placed_bridge`, so that a bridge that has not changed is not repainted."""

    def __init__(self, bridge: Bridge, size: Point) -> None:
        beams = rails(bridge)
        art = Art().cast(bridge.deck, 0.4, 0.2).fill(bridge.deck, "#cfae7c")
        art.stroke(planks(bridge), "#96744a", 0.035).rim(bridge.deck, "#96744a", 0.05)
        art.fill(beams, "#7d5734").outline(beams.boundary, "#46301c")
        self.art = PlacedArt(art, 0, shapely.box(0, 0, *size))
        self.bounds = scene_box(bridge.deck).adjusted(-INCH, -INCH, INCH, INCH)


placed_bridge = lru_cache(maxsize=64)(PlacedBridge)
