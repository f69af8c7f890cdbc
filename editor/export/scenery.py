"""What the exports to virtual tabletops and map editors have in common."""

import math
from collections.abc import Iterator
from typing import Any

import shapely
from PySide6.QtCore import QRectF

from ...geometry.arrays import Floats
from ...geometry.table.shapes import Shape, polygons_of
from ...scenarios.games.battletech.scenario import BattleTechScenario
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.reason import counted
from ...scenarios.model.scenario import AnyScenario
from ..drawing.canvas import Canvas, Layer, Picture
from ..drawing.plan import paint_above, paint_beneath
from ..drawing.render import picture_size
from ..drawing.scene import INCH, scene_extent
from ..maps.hex.art.painting import paint_terrain
from ..maps.table.art.painting import paint_table
from .raster import checked_scale, largest_scale

_USUAL_SCALE = 100  # pixels a cell, as virtual tabletops have it
_LARGEST_TEXTURE = 4096  # pixels a side, on a modest graphics card


def ground(scenario: AnyScenario, markings: bool = False, drawn: tuple[Layer, ...] = ()) -> Picture:
    """The terrain, to the map's edges, with only the layers named in `drawn`. A table is padded to whole inches."""
    is_hexes = isinstance(scenario, BattleTechScenario)
    size = scene_extent(scenario.map)
    bounds = QRectF(0, 0, *(size if is_hexes else (math.ceil(side / INCH - 1e-9) * INCH for side in size)))
    hidden = set(Layer) - set(drawn)

    def paint(canvas: Canvas) -> None:
        painter, area, scale, raster = canvas.painter, canvas.area, canvas.scale, canvas.raster
        either: Any = scenario
        if is_hexes:
            paint_terrain(painter, either.map, area, scale, numbers=markings, raster=raster)
        else:
            paint_table(painter, either, area, scale, grid=6 * markings, raster=raster)
        plan = Canvas(painter, area, scale, raster, hidden)
        paint_beneath(plan, scenario)
        paint_above(plan, scenario, lambda *_: None)

    usual = min(
        _USUAL_SCALE, math.floor(_LARGEST_TEXTURE * scenario.map.SCALE / max(bounds.width(), bounds.height()))
    )
    return Picture(
        scenario.name, bounds, scenario.map.SCALE, "hex" if is_hexes else "inch", max(1, usual), paint
    )


def whole_scale(picture: Picture, asked: int | None, least: int = 1) -> int:
    """`least` is the smallest cell that the other tool takes."""
    needs = f"this format needs at least {least} pixels per {picture.unit_name}"
    if largest_scale(picture) < least:
        raise ScenarioError(f"the map is too large, since {needs}; crop it, or export a PNG picture")
    if asked and asked < least:
        raise ScenarioError(f"{needs}; use a larger scale")
    return max(least, int(checked_scale(picture, asked)))


def picture_phrase(picture: Picture, pixels: int) -> str:
    size = picture_size(picture, pixels)
    return f"a picture of {size.width()} x {size.height()} pixels, {pixels} to the {picture.unit_name}"


def rings(area: Shape, scale: float) -> Iterator[tuple[Floats, bool]]:
    """The corners of each, in scene units, and whether it is a hole. What lies within another comes after it."""
    for part in sorted(polygons_of(area.simplify(1e-4)), key=lambda part: -part.envelope.area):
        for number, ring in enumerate(shapely.get_rings(part)):
            yield shapely.get_coordinates(ring)[:-1] * scale, number > 0


def tally(**counts: int) -> str:
    """Such as `2 zones, 1 label`; empty if there are none."""
    return ", ".join(counted(count, noun) for noun, count in counts.items() if count)


def lost_tracing(scenario: AnyScenario) -> list[str]:
    """A backdrop is part of the table, but a photo to trace over would only hide it."""
    return said((scenario.tracing and not scenario.backdrop, "the tracing"))


def plan_words(scenario: AnyScenario) -> list[str]:
    """What a scenario has that a virtual tabletop's map does not."""
    briefed = scenario.briefing or scenario.game_master or any(side.briefing for side in scenario.sides)
    has = {"briefings": briefed, "victory conditions": scenario.victory, "the turn limit": scenario.turns}
    return [*(words for words, there in has.items() if there), *lost_tracing(scenario), "the rule set"]


def said(*phrases: tuple[object, str]) -> list[str]:
    """Those phrases whose condition holds."""
    return [phrase for holds, phrase in phrases if holds]
