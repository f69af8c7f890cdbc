"""Roads and bridges. Each leaves a hex square to a side, so the next hex carries it on."""

from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from .....geometry.hex.lattice import Facing
from ....drawing.colours import faint
from ....drawing.paths import SHADOW, disc, line, toward
from ....drawing.sprites import Drawing
from .ground import COLOURS
from .shadows import shadow_length
from .stamps import APOTHEM, Exits, Grain, Layer, Stamp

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
    elif len(exits) > 2:  # or a junction would have a speck of an island
        middle = sum((toward(side, 6) for side in exits), QPointF())
        top.fill(disc(middle, 0.4 * width), colour)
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
    fallen = route.translated(SHADOW * (5 + shadow_length(height)))
    shadow = Drawing(joins=True).stroke(fallen, faint("#1e2630", 0.27), _DECK_WIDTH + rail, flat=True)
    rails = _ribbon(exits, "#554c45", _DECK_WIDTH + rail, 0.5 * grain)
    deck = _ribbon(exits, _DECKS[strength], _DECK_WIDTH, grain)
    if grain <= Grain.FAR and len(exits) <= 2:
        posts = _dashes(route, 1 + strength, 0.07 * (1 + strength))
        rails.stroke(route, "#554c45", _DECK_WIDTH + rail + 6, flat=True, dashes=posts)
        planks = _dashes(route, 14 if strength == 1 else 6, 0.14 if strength == 1 else 0.06)
        deck.stroke(route, faint("#3d342c", 0.28), _DECK_WIDTH, flat=True, dashes=planks)
    return (Layer.SHADOWS, shadow), (Layer.RAILS, rails), (Layer.DECKS, deck)
