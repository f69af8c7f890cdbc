"""Which hexes are washed with what, and the washes as vectors."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
import shapely

from ....geometry.hex.lattice import Hex, Ints, border, lengths, offsets_from
from ....geometry.hex.plane import CORNERS, RADIUS, centre, centres
from ....scenarios.games.battletech.rules.shots import BANDS
from ....scenarios.games.battletech.rules.sight import HIDDEN, UNKNOWN
from ....scenarios.games.battletech.unit import MoveMode
from ....scenarios.maps.hex.map import Mask, hexes_where, mask_of
from ...drawing.canvas import Canvas, disc, polygon
from ...drawing.shade import HATCH_INK, Pattern, Shade, pattern_dots, pattern_lines
from ...drawing.sprites import Drawing
from .preview import Preview, Shading

Shades = list[tuple[Shade, Mask]]

MODE_COLOURS = {
    MoveMode.STAND: "#1670c8",
    MoveMode.WALK: "#1670c8",
    MoveMode.RUN: "#0b8794",
    MoveMode.JUMP: "#7b45c9",
}
_TINTS = {MoveMode.WALK: "#3c3d9bff", MoveMode.RUN: "#3810d8e8", MoveMode.JUMP: "#30d070ff"}
BAND_COLOURS = ("#d42a4e", "#e8791a", "#a88a00")
_GRADES = (
    Pattern.RISING,
    Pattern.RISING | Pattern.BETWEEN,
    Pattern.RISING | Pattern.BETWEEN | Pattern.FALLING,
)


def washes(preview: Preview) -> Shades:
    """Only those that cover something, from the bottom up."""
    return [
        (wash, mask) for wash, mask in (*_sight(preview), *_bands(preview), *_reach(preview)) if mask.any()
    ]


def _sight(preview: Preview) -> Shades:
    view = preview.viewshed
    if view is None:
        return []
    inward = preview.focus.shading is Shading.SEEN_BY
    seen = "Sees it" if inward else "Seen"
    grade = np.where(view.modifier >= 0, np.minimum(view.modifier + view.target_terrain, 3), 0)
    beyond = view.modifier == UNKNOWN
    beyond[view.origin] = False
    return [
        *(
            (Shade(f"{seen} at +{n}{' or more' * (n == 3)}", pattern=p), grade == n)
            for n, p in enumerate(_GRADES, 1)
        ),
        (Shade("Partial cover", "#38ffffff", Pattern.DOTS), view.partial_cover),
        (Shade("Cannot see it" if inward else "Hidden", "#7a161b2c"), view.modifier == HIDDEN),
        (Shade(f"Not judged: over {preview.shading_range} hexes away", "#90ffffff"), beyond),
    ]


def _bands(preview: Preview) -> Shades:
    bands, actor = preview.range_bands, preview.actor
    figures = actor.weapons[preview.weapon].figures if actor and preview.weapon is not None else None
    if bands is None or actor is None or figures is None:
        return []
    modifiers = preview.scenario.rules.shots.range
    too_near = (lengths(*offsets_from(actor.at, preview.scenario.map.size)) <= figures.min_range) & (
        bands < 3
    )
    # Only the borders are coloured, since tints this wide would change what the terrain looks like.
    return [
        *(
            (
                Shade(f"{BANDS[n].capitalize()}: to {figures.range[n]}, {modifiers[n]:+}", edge=colour),
                bands == n,
            )
            for n, colour in reversed(list(enumerate(BAND_COLOURS)))
        ),
        (Shade(f"Minimum: to {figures.min_range}", "#28000000", edge="#4a1020"), too_near),
    ]


def _reach(preview: Preview) -> Shades:
    reach = preview.reach
    if reach is None or preview.focus.bare or reach.mode is MoveMode.STAND or not reach.costs:
        return []
    mask = mask_of(reach.costs, preview.scenario.map.size)
    colour = MODE_COLOURS[reach.mode]
    return [(Shade(f"Can {reach.mode}, with MP", _TINTS[reach.mode], edge=colour), mask)]


@lru_cache(maxsize=256)
def _side(side: int, colour: str, width: float) -> Drawing:
    return Drawing(joins=True).stroke(
        polygon((CORNERS[side], CORNERS[(side + 1) % 6]), closed=False), colour, width
    )


def outline(canvas: Canvas, hexes: Iterable[Hex], colour: str, pixels: float) -> None:
    """A line around a group of hexes."""
    places = np.array(list(hexes), np.int64).reshape(-1, 2)
    outline_places(canvas, places[:, 0], places[:, 1], colour, pixels)


def outline_places(canvas: Canvas, x: Ints, y: Ints, colour: str, pixels: float) -> None:
    sides = [_side(side, colour, canvas.px(pixels)) for side in range(6)]
    x, y, outward = border(x, y)
    across, down = centres(x, y)
    canvas.place(zip(map(sides.__getitem__, outward.tolist()), across.tolist(), down.tolist(), strict=True))


@cache
def _washed_hex(wash: Shade) -> Drawing:
    drawing, shape = Drawing(joins=True).fill(polygon(CORNERS), wash.fill), shapely.Polygon(CORNERS)
    for x1, y1, x2, y2 in pattern_lines(wash.pattern, RADIUS, 25):
        if (piece := shapely.LineString([(x1, y1), (x2, y2)]).intersection(shape)).length:
            drawing.stroke(polygon(piece.coords, closed=False), HATCH_INK, 1.6, flat=True)  # pyright: ignore[reportArgumentType]
    for x, y in pattern_dots(wash.pattern, RADIUS, 25):
        if shape.contains(shapely.Point(x, y)):
            drawing.fill(disc(1.8, x, y), HATCH_INK)
    return drawing


def paint_shaded_hexes(canvas: Canvas, found: Shades) -> None:
    for wash, mask in found:
        canvas.place((_washed_hex(wash), *centre(at)) for at in hexes_where(mask))
