"""Which hexes the preview shades with what."""

import numpy as np

from ....geometry.hex.lattice import lengths, offsets_from
from ....scenarios.designs.machine import MoveMode
from ....scenarios.games.battletech.rules.attacks import BANDS
from ....scenarios.games.battletech.rules.sight import BLOCKED, UNKNOWN
from ....scenarios.maps.hex.map import mask_of
from ...drawing.shade import Pattern, Shade
from ...maps.hex.shading import Shades
from .preview import Preview, Shading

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


def shades_of(preview: Preview) -> Shades:
    """Only those that cover something, from the bottom up."""
    return [
        (shade, mask) for shade, mask in (*_sight(preview), *_bands(preview), *_reach(preview)) if mask.any()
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
        (Shade("Cannot see it" if inward else "Hidden", "#7a161b2c"), view.modifier == BLOCKED),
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
