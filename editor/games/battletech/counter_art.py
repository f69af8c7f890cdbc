"""The drawing of a counter: its outline tells the type of unit, and a point shows the facing."""

from functools import lru_cache
from typing import NamedTuple, Self

from PySide6.QtGui import QPainterPath, QTransform

from ....geometry.hex.lattice import Facing
from ....resources import FOLDER
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.rule_set import read_builtin
from ...drawing.canvas import disc, polygon
from ...drawing.colours import SELECTED, faint
from ...drawing.lettering import INK, PAPER, letters
from ...drawing.paths import box, scaled, traced
from ...drawing.sprites import Drawing

_ART = read_builtin(FOLDER / "art/counters.yaml")
_HELICOPTER, _LAMP = "helicopter", "#fff2a0"


class Look(NamedTuple):
    """All that a counter's drawing takes from its unit."""

    body: str
    emblem: str
    facing: Facing | None  # infantry has none
    is_prone: bool
    callsign: str

    @classmethod
    def of(cls, unit: BattleTechUnit) -> Self:
        body = _HELICOPTER if unit.flies else unit.type.counter
        emblem = str(unit.motive) if unit.type.is_platoon else body
        if emblem not in _ART["emblems"]:
            emblem = "foot" if unit.type.is_platoon else ""
        facing = None if unit.type.is_infantry else unit.facing
        return cls(body, emblem, facing, unit.is_prone, unit.callsign)


def emblem_path(name: str) -> QPainterPath:
    """Pen strokes about the origin."""
    return traced(_ART["emblems"][name])


def _outline(look: Look) -> tuple[QPainterPath, QPainterPath]:
    """The whole shape, and the part of it that points."""
    plain = {"round": disc(32), "square": box(-28, -29, 56, 58, 11)}
    body = plain[look.body] if look.body in plain else traced(_ART["bodies"][look.body])
    if look.facing is None:
        return body, QPainterPath()
    pointer = traced(_ART["pointers"]["barrels" if look.body == "bunker" else "nose"])
    return body.united(pointer), pointer.subtracted(body)


@lru_cache(maxsize=512)
def counter(look: Look, colour: str, state: str = "", size: float = 1) -> Drawing:
    """`state` is "", "selected" or "ghost"."""
    turned = QTransform().scale(size, size).rotate(60 * (look.facing or 0))
    shape, pointer = map(turned.map, _outline(look))
    drawing, ink = Drawing(), colour if state == "ghost" else PAPER
    if look.body == _HELICOPTER:
        sweep, blades = disc(46 * size), turned.map(traced(_ART["rotor"]))
        drawing.shape(sweep, faint(PAPER, 0.3), faint(colour, 0.8), 2 * size)
        drawing.stroke(blades, PAPER, 9 * size).stroke(blades, colour if state == "ghost" else INK, 5 * size)
    if state == "ghost":
        drawing.fill(shape, faint(PAPER, 0.82)).fill(pointer, colour).stroke(shape, colour, 4.5 * size)
    else:
        if state == "selected":
            drawing.stroke(shape, faint(INK, 0.55), 18 * size).stroke(shape, SELECTED, 15 * size)
        else:
            drawing.stroke(shape.translated(2 * size, 3 * size), faint(INK, 0.35), 7 * size)
        drawing.fill(shape, colour).fill(pointer, PAPER).stroke(shape, PAPER, 4 * size)

    has_emblem = bool(look.emblem) and look.body != _HELICOPTER  # whose outline says enough
    text = letters(look.callsign, 22 * size, (44 if look.body == _HELICOPTER else 50) * size)
    drawing.fill(text.translated(0, -12 * size if has_emblem else 0), ink)
    if has_emblem:
        emblem = emblem_path(look.emblem).translated(0, 13 if look.callsign else 0)
        drawing.stroke(scaled(emblem, size), ink, 3.2 * size)
    if look.is_prone:
        drawing.stroke(scaled(polygon([(-16, 18), (16, 18)], closed=False), size), ink, 5 * size)
    return drawing


@lru_cache(maxsize=64)
def searchlight(facing: Facing | None, size: float) -> Drawing:
    """A beam, or a glow round a unit that has no facing. It goes beneath the counter."""
    light = disc(53) if facing is None else traced(_ART["beam"])
    light = QTransform().scale(size, size).rotate(60 * (facing or 0)).map(light)
    return Drawing().shape(light, faint(_LAMP, 0.62), faint("#c99700", 0.7), 1.5 * size)


@lru_cache(maxsize=64)
def damage_badge(size: float) -> Drawing:
    """A cracked shield."""
    shield, crack = (scaled(traced(_ART["damage"][part]), size) for part in ("shield", "crack"))
    return Drawing().shape(shield, "#ffb020", INK, 1.8 * size).stroke(crack, INK, 2.4 * size)


@lru_cache(maxsize=256)
def height_badge(sign: str, elevation: int, size: float) -> Drawing:
    """`sign` is "aloft", "inside" or "under"."""
    number = letters(str(elevation), 19)
    width = number.boundingRect().width() + 29
    plate = scaled(box(-width / 2, -11, width, 22, 8), size)
    drawing = Drawing().shape(plate, PAPER, INK, 1.6 * size)
    drawing.fill(scaled(traced(_ART["heights"][sign]).translated(11 - width / 2, 0), size), INK)
    return drawing.fill(scaled(number.translated(8, 0), size), INK)
