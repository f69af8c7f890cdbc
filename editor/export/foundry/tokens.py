"""Units as Foundry's tokens. Those that look alike share one picture, which faces south as Foundry expects."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF

from ....geometry.hex.lattice import Facing
from ....geometry.hex.plane import HEIGHT, RADIUS, centre
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.warpath.scenario import WarpathScenario, hull_of, width_of
from ....scenarios.model.scenario import AnyScenario, Unit
from ...drawing.canvas import Picture, Point
from ...drawing.scene import INCH
from ...drawing.sprites import Drawing
from ...games.battletech.counters import counter
from ...games.warpath.bases import base_drawing
from ..raster import png_bytes

_ART_PIXELS = 256
_COUNTER = 108  # scene units across, with its point and its edge


class Art(NamedTuple):
    name: str
    look: tuple[object, ...]  # what tells it from others of that name


class Token(NamedTuple):
    unit: Unit
    side: int
    at: Point  # its centre, in scene units
    box: Point  # likewise
    cells: float  # across
    rotation: float  # degrees clockwise from south
    art: Art
    drawing: Drawing
    across: float  # the width of the art, in the drawing's units
    elevation: int = 0
    named: bool = True  # one base speaks for a unit

    def png(self) -> bytes:
        bounds = QRectF(-self.across / 2, -self.across / 2, self.across, self.across)
        art = Picture(
            "", bounds, self.across, "token", _ART_PIXELS, lambda on: self.drawing.paint(on.painter)
        )
        return png_bytes(art, _ART_PIXELS)


def tokens_of(scenario: AnyScenario) -> list[Token]:
    if isinstance(scenario, BattleTechScenario):
        return list(_counters(scenario))
    assert isinstance(scenario, WarpathScenario)
    return list(_bases(scenario))


def _counters(scenario: BattleTechScenario) -> Iterator[Token]:
    for number, side in enumerate(scenario.sides):
        for unit in scenario.on_map(side.units):
            # Lettering would turn with the token, so the name is left to Foundry.
            drawing = counter("", unit.kind, Facing.S, scenario.colour(number))
            art, rotation = Art(f"{side.name} {unit.kind}", (number,)), 60 * (unit.facing - Facing.S) % 360
            box = 2 * RADIUS, HEIGHT
            yield Token(
                unit, number, centre(unit.at), box, 1, rotation, art, drawing, _COUNTER, unit.elevation or 0
            )


def _bases(scenario: WarpathScenario) -> Iterator[Token]:
    for number, side in enumerate(scenario.sides):
        for unit in side.units:
            hull, width = hull_of(unit, scenario.rules), width_of(unit, scenario.rules)
            # Foundry sizes tokens in half cells. The art is true to size within that square.
            cells = math.ceil(2 * max(hull or [width]) - 1e-6) / 2
            across, art = cells * INCH, Art(f"{side.name} {unit.type}", (number, hull, width))
            drawing = base_drawing(unit.type, hull, width, 90, scenario.colour(number), "", 0.6)
            for base, (x, y, angle) in enumerate(unit.bases):
                at, rotation = (x * INCH, y * INCH), (angle - 90) % 360
                yield Token(
                    unit, number, at, (across, across), cells, rotation, art, drawing, across, named=not base
                )
