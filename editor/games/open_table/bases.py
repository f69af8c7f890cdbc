"""Units on an open table: plain bases with an initial, and their names."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain

from PySide6.QtGui import QTransform

from ....scenarios.games.open_table.scenario import OpenScenario, OpenUnit
from ....scenarios.maps.table.bases import Footprint
from ...drawing.canvas import Canvas, Layer, polygon
from ...drawing.colours import faint
from ...drawing.lettering import LabelPlacer, letters, tag
from ...drawing.livery import Livery
from ...drawing.scene import INCH
from ...drawing.sprites import Drawing, Placed
from ...maps.table.base_art import bare_base, base_outline
from ...maps.table.name_tags import name_tags

Marks = Mapping[int, str]  # a colour for some of a unit's bases


@lru_cache(maxsize=1024)
def base_drawing(
    initial: str,
    footprint: Footprint,
    angle: float,
    livery: Livery,
    ring: str,
    pixel: float,
    is_away: bool = False,
) -> Drawing:
    """One that is not round has a point at its front."""
    turned, ink = QTransform().rotate(angle), faint(livery.ink, 0.92)
    drawing = bare_base(turned.map(base_outline(footprint)), livery, ring, pixel, is_away)
    size = min(footprint.size) * INCH
    drawing.fill(letters(initial, 0.52 * size), ink)
    if footprint.is_round:
        return drawing.upright()
    nose, arm = footprint.size[0] * INCH / 2 - 0.07 * size, 0.13 * size
    return drawing.fill(turned.map(polygon([(nose, 0), (nose - arm, -arm), (nose - arm, arm)])), ink)


def initial_of(unit: OpenUnit) -> str:
    return unit.name.strip()[:1].upper()


def placed_bases(
    canvas: Canvas, scenario: OpenScenario, unit: OpenUnit, livery: Livery, marks: Marks, is_away: bool
) -> list[Placed]:
    initial, footprint, pixel = initial_of(unit), scenario.footprint_of(unit), canvas.px(1)
    return [
        (
            base_drawing(initial, footprint, angle, livery, marks.get(n, ""), pixel, is_away),
            x * INCH,
            y * INCH,
        )
        for n, (x, y, angle) in enumerate(unit.bases)
    ]


def paint_units(canvas: Canvas, scenario: OpenScenario, marks: Mapping[str, Marks]) -> None:
    if Layer.UNITS in canvas.hidden:
        return
    liveries = [Livery(scenario.colour(number), number) for number in range(len(scenario.sides))]
    units = (
        (unit, livery) for side, livery in zip(scenario.sides, liveries, strict=True) for unit in side.units
    )
    canvas.stack(
        chain.from_iterable(
            placed_bases(canvas, scenario, unit, livery, marks.get(unit.name, {}), bool(unit.entrance))
            for unit, livery in units
        )
    )


def unit_tags(canvas: Canvas, room: LabelPlacer, scenario: OpenScenario) -> list[Placed]:
    def tagged(canvas: Canvas, unit: OpenUnit, name: str, livery: Livery) -> Drawing:
        words = name, unit.entrance, f"up {unit.elevation:g}" if unit.elevation else ""
        return tag(" · ".join(filter(None, words)), canvas.px(9), livery.fill, livery.ink)

    return name_tags(canvas, room, scenario, tagged)
