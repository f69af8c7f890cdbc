"""A timber bridge, wherever a road crosses a river."""

from functools import lru_cache

import numpy as np
import shapely

from .....geometry.table.shapes import Point, Shape, numbers_of, points_of, union
from .....scenarios.maps.table.bridges import Bridge
from ....drawing.scene import INCH
from .coats import Art, PlacedArt, scene_box
from .plot import segments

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
