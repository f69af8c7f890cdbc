"""Buildings, fuel tanks, roads and bridges. Each leaves a hex square to a side, so the next hex carries it on."""

import math
from functools import cache, lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from .....geometry.hex.lattice import Facing
from .....geometry.hex.plane import RADIUS
from ....drawing.colours import faint, mix
from ....drawing.paths import SHADOW, box, disc, line, polygon, repeated, together, toward, traced, turned
from ....drawing.sprites import Drawing
from .ground import COLOURS
from .stamps import APOTHEM, Grain, Layer, Stamp

Exits = tuple[Facing, ...]


_WING = RADIUS / 2  # as wide as a hex's side, so that wings through neighbouring sides close up
WALL = 5
# By strength: from the ridge line out to the wall, and out to where the slope begins.
_ROOFS = {1: (_WING, 0), 2: (_WING, _WING - 5), 3: (_WING, _WING - 10), 4: (_WING, _WING - 15), WALL: (10, 5)}
_DARK = "#2a2730"


def _walls(exits: Exits, bearing: int, half: float, overlap: float = 0.0) -> list[list[QPointF]]:
    """The outline clockwise, `half` from the ridge line: one run of points from each exit to the next."""

    def at(side: float, along: float, across: float) -> QPointF:
        return toward(side, along) + toward(side + 1.5, across)

    if not exits:
        ends = ((1, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
        return [[at(bearing, along * (half + 7), across * half) for along, across in ends]]
    runs, mitre = [], half / math.cos(math.pi / 6)
    for side, following in zip(exits, (*exits[1:], exits[0]), strict=True):
        gap = (following - side) % 6 or 6
        if gap == 6:
            bends = [at(side, -half - 4, half), at(side, -half - 4, -half)]
        else:
            bends = [toward(side + turn, mitre) for turn in {2: (1,), 4: (2,), 5: (2, 3)}.get(gap, ())]
        if gap == 1 and half >= _WING:  # an inside corner, with no wall
            runs.append([toward(side + 0.5, RADIUS + overlap)])
        else:
            bends = [toward(side + 0.5, 2 * half)] if gap == 1 else bends
            runs.append([at(side, APOTHEM + overlap, half), *bends, at(following, APOTHEM + overlap, -half)])
    return runs


def _footprint(exits: Exits, bearing: int, half: float, overlap: float = 0.0) -> QPainterPath:
    return polygon(point for run in _walls(exits, bearing, half, overlap) for point in run)


def _shadow(outline: QPainterPath, height: int) -> Drawing:
    art = Drawing(joins=True)
    for share in (0.35, 0.7, 1.0):
        art.fill(outline.translated(SHADOW * share * (5 + 2 * height)), faint(_DARK, 0.12))
    return art


@lru_cache(maxsize=4096)
def building(strength: int, height: int, exits: Exits, bearing: int, grain: Grain) -> tuple[Stamp, ...]:
    """`bearing` turns a building that stands alone."""
    outline = _footprint(exits, bearing, _ROOFS[strength][0])
    return (Layer.SHADOWS, _shadow(outline, height)), *_roof(strength, exits, bearing, grain)


@cache
def _roof(strength: int, exits: Exits, bearing: int, grain: Grain) -> tuple[Stamp, ...]:
    colour, (eaves, flat) = COLOURS["roofs"][strength], _ROOFS[strength]
    roof = Drawing(joins=True).fill(_footprint(exits, bearing, eaves, grain), colour)
    trim, overlap = Drawing(joins=True), 0.4 * grain
    runs = zip(_walls(exits, bearing, eaves, overlap), _walls(exits, bearing, flat, overlap), strict=True)
    walls = [(outer, inner) for outer, inner in runs if len(outer) > 1]
    for outer, inner in walls:
        for (a, b), (c, d) in zip(pairwise(outer), pairwise(inner), strict=True):
            trim.fill(polygon([a, b, d, c]), _lit(colour, b - a))
    if walls:
        edge = mix(colour, _DARK, 0.62)
        trim.stroke(together(line(outer) for outer, _ in walls), edge, max(1.4, 0.7 * grain))
        if grain <= Grain.MIDDLE:
            trim.stroke(together(line(inner) for _, inner in walls), mix(colour, _DARK, 0.3), 1)
    if grain <= Grain.FAR:
        _furnish(trim, strength, colour, exits[0] if exits else bearing)
    return (Layer.ROOFS, roof), (Layer.TRIM, trim)


def _lit(colour: str, wall: QPointF) -> str:
    """The colour of the slope above a wall that runs clockwise."""
    away = QPointF.dotProduct(QPointF(wall.y(), -wall.x()), SHADOW) / math.hypot(wall.x(), wall.y())
    return mix(colour, _DARK, 0.27 * away) if away > 0 else mix(colour, "#fffaf0", -0.42 * away)


def _furnish(art: Drawing, strength: int, colour: str, bearing: int) -> None:
    """What stands on a roof tells its strength without colour: chimney, skylights, fans, armoured hatch."""
    pale, dark = mix(colour, "#ffffff", 0.5), mix(colour, _DARK, 0.45)
    if strength == 1:
        art.shape(turned(box(7, 2, 6, 8), bearing), pale, dark, 1)
    elif strength == 2:
        panes = repeated(box(-11, -3.5, 22, 7), [QPointF(0, -8), QPointF(0, 8)])
        art.shape(turned(panes, bearing), "#b4c6cf", dark, 1)
    elif strength == 3:
        art.shape(turned(box(-8, -15, 16, 30), bearing), pale, dark, 1)
        art.fill(together(disc(toward(bearing, along), 4.6) for along in (-7, 7)), dark)
    elif strength == 4:
        hatch = traced("M-8 -8 L8 -8 L8 8 L-8 8 Z M-8 -8 L8 8 M8 -8 L-8 8")
        art.shape(turned(hatch, bearing), dark, pale, 1.4)


@lru_cache(maxsize=1024)
def fuel_tank(height: int, exits: Exits, grain: Grain) -> tuple[Stamp, ...]:
    middle, steel, edge = QPointF(), "#ecebe6", "#5d5a5c"
    below = _shadow(disc(middle, 29), height)
    if exits:
        pipes = together(line([middle, toward(side, APOTHEM + 1)]) for side in exits)
        below.stroke(pipes, edge, 9, flat=True).stroke(pipes, steel, 5.5, flat=True)
    tank = Drawing().shape(disc(middle, 29), "#c9c8c6", edge, max(1.4, 0.7 * grain))
    tank.fill(disc(SHADOW * -2, 25.5), steel).stroke(disc(middle, 19), "#cf6650", 3.5)
    if grain <= Grain.FAR:
        tank.fill(traced("M0 -11 C3 -5 7 -1 7 3 C7 12 -7 12 -7 3 C-7 -1 -3 -5 0 -11 Z"), edge)
    return (Layer.SHADOWS, below), (Layer.TRIM, tank)


_PAVED, _DIRT, _GRAVEL = 1, 3, 4
_ROADS, _DECKS = COLOURS["roads"], COLOURS["decks"]
_DECK_WIDTH = 23


def _route(exits: Exits, overlap: float = 0.0) -> QPainterPath:
    """Each exit sweeps to those most nearly opposite it. A single one ends in the middle of the hex."""
    if len(exits) < 2:
        side = exits[0] if exits else Facing.N
        return line([toward(side, APOTHEM + overlap if exits else 12), toward(side, -12)])
    links = set()
    for side in exits:
        spread = {other: min((other - side) % 6, (side - other) % 6) for other in exits}
        links |= {(min(side, o), max(side, o)) for o in exits if spread[o] == max(spread.values())}
    path = QPainterPath()
    for start, end in sorted(links):
        rim, inner = APOTHEM + overlap, APOTHEM - (26 if end - start in (1, 5) else 28)
        path.moveTo(toward(start, rim))
        path.cubicTo(toward(start, inner), toward(end, inner), toward(end, rim))
    return path


def _ribbon(exits: Exits, colour: str, width: float, overlap: float) -> Drawing:
    return Drawing(joins=True).stroke(_route(exits, overlap), colour, width, flat=True)


def _dashes(route: QPainterPath, count: int, share: float) -> tuple[float, ...]:
    """A whole number of dashes, so that the pattern runs on unbroken into the next hex."""
    period = route.length() / count
    return period * share, period * (1 - share)


@cache
def road(kind: int, exits: Exits, grain: Grain) -> tuple[Stamp, ...]:
    kind = kind if kind in _ROADS else _PAVED
    width, colour, edge = _ROADS[kind]
    verge = max(3.6, 1.3 * grain)
    edges, top = _ribbon(exits, edge, width + verge, 0.5 * grain), _ribbon(exits, colour, width, grain)
    if len(exits) < 2:  # a turning circle
        end = toward(exits[0], -8) if exits else QPointF()
        edges.fill(disc(end, 0.8 * width + verge / 2), edge)
        top.fill(disc(end, 0.8 * width), colour)
    stamps = [(Layer.ROAD_EDGES, edges), (Layer.ROADS, top)]
    if grain <= Grain.MIDDLE:
        route, lines = _route(exits), Drawing(joins=True)
        if kind == _PAVED and len(exits) == 2:
            lines.stroke(route, "#f4f0e0", 1.5, flat=True, dashes=_dashes(route, 4, 0.45))
        elif kind == _DIRT:  # ruts
            lines.stroke(route, "#c2aa80", 9, flat=True).stroke(_route(exits, grain), colour, 5.5, flat=True)
        elif kind == _GRAVEL:
            for shift in (QPointF(-3, -2), QPointF(3, 2)):
                lines.stroke(route.translated(shift), edge, 2, flat=True, dashes=(2, 6))
        if lines.marks:
            stamps.append((Layer.ROAD_LINES, lines))
    return tuple(stamps)


@cache
def bridge(strength: int, height: int, exits: Exits, grain: Grain) -> tuple[Stamp, ...]:
    route, rail = _route(exits), max(5.5, 1.6 * grain)
    fallen = route.translated(SHADOW * (6 + 2 * height))
    shadow = Drawing(joins=True).stroke(fallen, faint("#1e2630", 0.27), _DECK_WIDTH + rail, flat=True)
    rails = _ribbon(exits, "#554c45", _DECK_WIDTH + rail, 0.5 * grain)
    deck = _ribbon(exits, _DECKS[strength], _DECK_WIDTH, grain)
    if grain <= Grain.FAR and len(exits) <= 2:
        posts = _dashes(route, 1 + strength, 0.07 * (1 + strength))
        rails.stroke(route, "#554c45", _DECK_WIDTH + rail + 6, flat=True, dashes=posts)
        planks = _dashes(route, 14 if strength == 1 else 6, 0.14 if strength == 1 else 0.06)
        deck.stroke(route, faint("#3d342c", 0.28), _DECK_WIDTH, flat=True, dashes=planks)
    return (Layer.SHADOWS, shadow), (Layer.RAILS, rails), (Layer.DECKS, deck)
