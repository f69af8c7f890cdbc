"""Units on the map: round for 'Mechs and square for vehicles, with a point that shows the facing."""

from functools import lru_cache

from PySide6.QtGui import QPainterPath, QTransform

from ....geometry.hex.lattice import Facing
from ....geometry.hex.plane import centre
from ....scenarios.model.hex_scenario import HexScenario
from ....scenarios.model.hex_unit import HexUnit, Kind
from ..canvas import Canvas, disc, polygon
from ..lettering import INK, PAPER, letters, tag
from ..marks import SELECTED
from ..sprites import Drawing, Placed
from ..tints import faint

_SMALLEST = 22  # pixels a hex; below this counters stop shrinking, so that they can still be found


@lru_cache(maxsize=512)
def counter(
    callsign: str, kind: Kind, facing: Facing, colour: str, state: str = "", size: float = 1
) -> Drawing:
    """`state` is "", "selected" or "ghost"."""
    body = QPainterPath()
    if kind is Kind.VEHICLE:
        body.addRoundedRect(-28, -29, 56, 58, 11, 11)
    else:
        body = disc(32)
    nose = polygon([(0, -51), (17, -26), (-17, -26)])
    turned = QTransform().scale(size, size).rotate(60 * facing)
    shape, nose = turned.map(body.united(nose)), turned.map(nose.subtracted(body))
    text = letters(callsign, 22 * size, 50 * size)

    drawing = Drawing()
    if state == "ghost":
        drawing.fill(shape, faint(PAPER, 0.82)).fill(nose, colour).stroke(shape, colour, 4.5 * size)
        return drawing.fill(text, colour)
    if state == "selected":
        drawing.stroke(shape, faint(INK, 0.55), 18 * size).stroke(shape, SELECTED, 15 * size)
    else:
        drawing.stroke(shape.translated(2 * size, 3 * size), faint(INK, 0.35), 7 * size)
    drawing.fill(shape, colour).fill(nose, PAPER).stroke(shape, PAPER, 4 * size).fill(text, PAPER)
    if kind is Kind.PRONE:
        drawing.stroke(
            polygon([(-16 * size, 18 * size), (16 * size, 18 * size)], closed=False), PAPER, 5 * size
        )
    return drawing


def placed_counter(canvas: Canvas, unit: HexUnit, colour: str, state: str = "") -> Placed:
    size = max(1.0, canvas.px(_SMALLEST) / 100)
    return counter(unit.callsign, unit.kind, unit.facing, colour, state, size), *centre(unit.at)


def _state(unit: HexUnit, selected: str | None) -> str:
    """A unit that is hidden or still to come is drawn hollow, like a ghost."""
    return "selected" if unit.name == selected else "ghost" if unit.hidden or unit.arrives > 1 else ""


def paint_units(canvas: Canvas, scenario: HexScenario, selected: str | None = None) -> None:
    canvas.stack(
        placed_counter(canvas, unit, scenario.colour(number), _state(unit, selected))
        for number, side in enumerate(scenario.sides)
        for unit in scenario.on_map(side.units)
        if "Units" not in canvas.hidden
    )
    noted = (
        unit for unit in scenario.on_map(scenario.units()) if unit.entrance and "Units" not in canvas.hidden
    )
    canvas.stack(
        (tag(u.entrance, canvas.px(9), scenario.colour_of(u.name)), x, y + 46)
        for u in noted
        for x, y in [centre(u.at)]
    )
