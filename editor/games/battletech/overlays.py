"""What the preview draws: shaded hexes, and over them borders, figures, the path, lines of sight and units."""

from itertools import accumulate, pairwise

import numpy as np

from ....geometry.hex.lattice import Hex, lengths, offsets_from
from ....geometry.hex.plane import HEIGHT, centre, heading, in_view
from ....scenarios.designs.machine import MoveMode
from ....scenarios.games.battletech.rules.arcs import FORWARD, LEFT_ARM, RIGHT_ARM
from ....scenarios.games.battletech.rules.attacks import BANDS
from ....scenarios.games.battletech.rules.route import Route
from ....scenarios.games.battletech.rules.sight import Sight
from ....scenarios.games.battletech.rules.sightlines import BLOCKED, UNKNOWN
from ....scenarios.maps.hex.map import Mask, hexes_where, mask_of
from ...drawing.canvas import Canvas, Point
from ...drawing.colours import SELECTED, SHUT, WARNING, faint
from ...drawing.lettering import INK, PAPER, LabelPlacer, figure, tag
from ...drawing.overlay import Pattern, Shade, line_of_fire
from ...drawing.sprites import Placed
from ...maps.hex.shading import Shades, outline, outline_shades
from .counters import paint_units, placed_counter
from .preview import Preview, Shading

MODE_COLOURS = {
    MoveMode.STAND: "#1670c8",
    MoveMode.WALK: "#1670c8",
    MoveMode.RUN: "#0b8794",
    MoveMode.JUMP: "#7b45c9",
}
_TINTS = {MoveMode.WALK: "#3c3d9bff", MoveMode.RUN: "#3810d8e8", MoveMode.JUMP: "#30d070ff"}
BAND_COLOURS = ("#d42a4e", "#e8791a", "#a88a00")
_DENSE = Pattern.RISING | Pattern.BETWEEN
_GRADES = {"+1": Pattern.RISING, "+2": _DENSE, "+3 or more": _DENSE | Pattern.FALLING}


def shades_of(preview: Preview) -> Shades:
    """Only those that cover something, from the bottom up."""
    shades = *_sight(preview), *_bands(preview), *_reach(preview)
    return [(shade, mask) for shade, mask in shades if mask.any()]


def _sight(preview: Preview) -> Shades:
    view = preview.viewshed
    if view is None:
        return []
    inward = preview.focus.shading is Shading.SEEN_BY
    seen = "Sees it" if inward else "Seen"
    grade = np.where(view.modifier >= 0, np.minimum(view.modifier + view.target_terrain, 3), 0)
    beyond = view.modifier == UNKNOWN
    beyond[view.origin] = False
    grades = [Shade(f"{seen} at {modifier}", pattern=pattern) for modifier, pattern in _GRADES.items()]
    return [
        *((shade, grade == number) for number, shade in enumerate(grades, 1)),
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
    near = lengths(*offsets_from(actor.at, preview.scenario.map.size)) <= figures.min_range
    # Only the borders are coloured, since tints this wide would change what the terrain looks like.
    shades = [
        (Shade(f"{BANDS[n].capitalize()}: to {figures.range[n]}, {modifiers[n]:+}", edge=colour), bands == n)
        for n, colour in enumerate(BAND_COLOURS)
    ]
    minimum = Shade(f"Minimum: to {figures.min_range}", "#28000000", edge="#4a1020")
    return [*reversed(shades), (minimum, near & (bands < 3))]


def _reach(preview: Preview) -> Shades:
    reach = preview.reach
    if reach is None or preview.focus.bare or reach.mode is MoveMode.STAND or not reach.costs:
        return []
    mask = mask_of(reach.costs, preview.scenario.map.size)
    colour = MODE_COLOURS[reach.mode]
    return [(Shade(f"Can {reach.mode}, with MP", _TINTS[reach.mode], edge=colour), mask)]


SIDE_COLOURS = ("#00a3bf", "#c23fb0")  # the two sides of a divided line
# Pixels a hex below which figures drop out.
_MP_FROM, _MODIFIERS_FROM = 19, 29
_ARC_NAMES_AT = 3.5, 4.5, 2.5, 5.5, 6.5  # hexes away, the best first


def paint_overlays(canvas: Canvas, preview: Preview, shades: Shades) -> list[Placed]:
    """Gives its labels, which go over the scenario's own."""
    outline_shades(canvas, shades)
    _figures(canvas, preview)
    room = LabelPlacer(canvas)
    units = [*preview.scenario.on_map(preview.scenario.units()), *filter(None, [preview.actor])]
    room.avoid([centre(unit.at) for unit in units], max(42, canvas.px(10)), weight=20)
    room.avoid([centre(at) for at in preview.reach.costs] if preview.reach else [], canvas.px(5))
    tags = [room.take(placed) for placed in _path(canvas, preview)]
    tags += [label for part in (_ruler, _shot, _refusal, _arcs) for label in part(canvas, preview, room)]
    paint_units(canvas, preview.scenario, preview.focus.unit)
    if preview.route and preview.route.steps:
        ghost = preview.route.end
        canvas.stack([placed_counter(canvas, ghost, preview.scenario.colour_of(ghost.name), "ghost")])
    if preview.eye and not preview.ends:
        _ring(canvas, preview.eye, SELECTED)
    return tags


def _size(canvas: Canvas, share: float, least: float, most: float) -> float:
    """Lettering grows with the hexes, between two sizes in pixels."""
    return canvas.px(round(max(least, min(most, share * HEIGHT * canvas.scale))))


def _ring(canvas: Canvas, at: Hex, colour: str) -> None:
    outline(canvas, [at], INK, 5)
    outline(canvas, [at], colour, 3)


def _figures(canvas: Canvas, preview: Preview) -> None:
    pixels, reach, view = HEIGHT * canvas.scale, preview.reach, preview.viewshed
    if view and pixels >= _MODIFIERS_FROM:
        total, size = view.modifier + view.target_terrain, _size(canvas, 0.2, 10, 22)
        shown: Mask = (view.modifier >= 0) & (total > 0) & in_view(*canvas.edges, total.shape)
        canvas.place((figure(f"+{total[at]}", size), *_from_centre(at, 20, 33)) for at in hexes_where(shown))
    if reach and not preview.focus.bare and reach.mode is not MoveMode.STAND and pixels >= _MP_FROM:
        size, colour = _size(canvas, 0.27, 10, 30), MODE_COLOURS[reach.mode]
        canvas.place((figure(str(reach.cheapest(at)), size, colour), *centre(at)) for at in reach.costs)


def _from_centre(at: Hex, dx: float, dy: float) -> Point:
    x, y = centre(at)
    return x + dx, y + dy


def _arcs(canvas: Canvas, preview: Preview, room: LabelPlacer) -> list[Placed]:
    unit = preview.actor
    if unit is None or not preview.focus.arcs:
        return []
    edges = (FORWARD.start, FORWARD.stop, RIGHT_ARM.stop, LEFT_ARM.start)

    def out(degrees: float, hexes: float) -> Point:
        dx, dy = heading(60 * unit.facing + degrees)
        return _from_centre(unit.at, dx * hexes * HEIGHT, dy * hexes * HEIGHT)

    canvas.lines([(out(edge, 0.5), out(edge, 5)) for edge in edges], faint(INK, 0.75), 1.6, dashed=True)
    if HEIGHT * canvas.scale < _MP_FROM:
        return []
    return [
        room.place(tag(name, canvas.px(10), faint(INK, 0.7)), (out(degrees, far) for far in _ARC_NAMES_AT))
        for degrees, name in {0: "forward", 90: "right arm", 180: "rear", 270: "left arm"}.items()
    ]


def _path(canvas: Canvas, preview: Preview) -> list[Placed]:
    route, size = preview.route, _size(canvas, 0.24, 10, 18)
    colour = MODE_COLOURS[preview.focus.mode]
    via = preview.focus.via if preview.unit else ()
    for at in via:
        _ring(canvas, at, PAPER)
    if route is None or not route.steps:
        return []
    jumping = route.mode is MoveMode.JUMP
    stops = [route.start.at, *([route.end_at] if jumping else (step.at for step in route.steps))]
    segments = [(centre(a), centre(b)) for a, b in pairwise(stops) if a != b]
    canvas.lines(segments, PAPER, 6)
    canvas.lines(segments, colour, 3.2, dashed=jumping)
    tags = [] if jumping else _milestones(route, size, colour)
    roll, above = tag("roll", size * 0.85, WARNING), -max(38, 1.6 * size)
    tags += [(roll, *_from_centre(step.at, 0, above)) for step in route.steps if step.rolls]
    summary = tag(f"{route.mp} MP · {route.target_modifier:+}", size, colour)
    return [*tags, (summary, *_from_centre(route.end_at, 0, max(48, canvas.px(12)) + 0.7 * size))]


def _milestones(route: Route, size: float, colour: str) -> list[Placed]:
    """The MP spent on leaving each hex of the way, turns included."""
    spent = {step.at: mp for step, mp in zip(route.steps, accumulate(s.mp for s in route.steps), strict=True)}
    between = (at for at in spent if at not in (route.start.at, route.end_at))
    return [(tag(str(spent[at]), size, colour), *centre(at)) for at in between]


def _line(canvas: Canvas, room: LabelPlacer, sight: Sight, is_open: bool, text: str) -> list[Placed]:
    start, end = centre(sight.attacker.at), centre(sight.target.at)
    return [line_of_fire(canvas, room, start, end, is_open, text, 0.4 * HEIGHT)]


def _shot(canvas: Canvas, preview: Preview, room: LabelPlacer) -> list[Placed]:
    shot, sight = preview.shot, preview.sight
    if shot is None or sight is None:
        return []
    odds = f": {shot.refusal}" if shot.to_hit is None else f" needs {shot.to_hit}+ · {shot.chance:.0%}"
    return _line(canvas, room, sight, shot.to_hit is not None, shot.weapon.name + odds)


def _ruler(canvas: Canvas, preview: Preview, room: LabelPlacer) -> list[Placed]:
    for end in preview.ends or ():
        _ring(canvas, end, SELECTED)
    if preview.ruler is None:
        return []
    sight = preview.ruler[0]
    shared = set(sight.sides[0].hexes) & set(sight.sides[-1].hexes)
    for side, colour in zip(sight.sides, SIDE_COLOURS, strict=False):
        for at in side.hexes:
            outline(canvas, [at], PAPER if at in shared else colour, 2.6)
    for reason in sight.parts if not sight.visible else ():
        for at in reason.where:
            _ring(canvas, at, SHUT)
    return _line(canvas, room, sight, sight.visible, f"{sight.distance} · {sight.verdict}")


def _refusal(canvas: Canvas, preview: Preview, room: LabelPlacer) -> list[Placed]:
    if not preview.goal or not preview.refusal:
        return []
    _ring(canvas, preview.goal, SHUT)
    label = tag(preview.refusal[0].text, canvas.px(11), INK, "#ffb3b3")
    return [room.around(label, centre(preview.goal), 0.6 * HEIGHT)]
