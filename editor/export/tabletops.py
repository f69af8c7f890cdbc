"""What the exports to virtual tabletops and map editors have in common."""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace

import shapely
from PySide6.QtCore import QRectF

from ...geometry.arrays import Floats
from ...geometry.table.shapes import Shape, polygons_of
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.reason import counted
from ...scenarios.model.scenario import AnyScenario
from ..drawing.canvas import Canvas, Layer, Picture
from ..drawing.plan import paint_beneath
from ..drawing.renderer import CellShape, Renderer, picture_size
from .pictures import checked_scale, largest_scale

_USUAL_SCALE = 100  # pixels a cell, as virtual tabletops have it
_LARGEST_TEXTURE = 4096  # pixels a side, on a modest graphics card


def ground_picture(
    renderer: Renderer[AnyScenario], markings: bool = False, drawn: Collection[Layer] = ()
) -> Picture:
    """The terrain, to the map's edges, with only the layers that are `drawn`. Square cells are made whole."""
    scenario, bounds, cell = renderer.scenario, renderer.bounds(), renderer.scenario.map.SCALE
    if renderer.CELL is CellShape.SQUARE:
        width, height = (math.ceil(side / cell - 1e-9) * cell for side in (bounds.width(), bounds.height()))
        bounds = QRectF(0, 0, width, height)

    def paint(canvas: Canvas) -> None:
        canvas = replace(canvas, hidden=set(Layer) - set(drawn))
        renderer.paint_terrain(canvas, markings)
        paint_beneath(canvas, scenario)
        renderer.paint_above(canvas)

    usual = min(_USUAL_SCALE, math.floor(_LARGEST_TEXTURE * cell / max(bounds.width(), bounds.height())))
    return Picture(scenario.name, bounds, cell, scenario.map.UNIT, max(1, usual), paint)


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


def count_phrase(**counts: int) -> str:
    """Such as `2 zones, 1 label`; empty if there are none."""
    return ", ".join(counted(count, noun) for noun, count in counts.items() if count)


def count_marks(scenario: AnyScenario, **more: int) -> str:
    zones, objectives, labels = map(len, (scenario.zones, scenario.objectives, scenario.labels))
    return count_phrase(**more, zone=zones, objective=objectives, label=labels)


def lost_tracing(scenario: AnyScenario) -> list[str]:
    """A backdrop is part of the table, but a photo to trace over would only hide it."""
    return ["the tracing"] if scenario.tracing and not scenario.backdrop else []


def plan_words(scenario: AnyScenario) -> list[str]:
    """What a scenario has that a virtual tabletop's map does not."""
    briefed = scenario.briefing or scenario.game_master or any(side.briefing for side in scenario.sides)
    has = {
        "briefings": briefed,
        "victory conditions": scenario.victory,
        "the scoring": scenario.scoring or scenario.results,
        "events": scenario.events,
        "orders": scenario.orders(),
        "the turn limit": scenario.turns,
    }
    return [*(words for words, there in has.items() if there), *lost_tracing(scenario), "the rule set"]
