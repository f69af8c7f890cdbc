"""Units on the map: round or square by their type, with a point that shows the facing."""

from collections import Counter
from functools import lru_cache

from PySide6.QtGui import QPainterPath, QTransform

from ....geometry.hex.lattice import Facing
from ....geometry.hex.plane import centre
from ....scenarios.designs.unit_types import Posture, UnitKind
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ...drawing.canvas import Canvas, Layer, disc, polygon
from ...drawing.colours import SELECTED, faint
from ...drawing.lettering import INK, PAPER, letters, tag
from ...drawing.sprites import Drawing, Placed

_SMALLEST = 22  # pixels a hex; below this counters stop shrinking, so that they can still be found


@lru_cache(maxsize=512)
def counter(
    callsign: str, kind: UnitKind, facing: Facing, colour: str, state: str = "", size: float = 1
) -> Drawing:
    """`state` is "", "selected" or "ghost"."""
    body = QPainterPath()
    if kind.type.counter == "square":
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
    if kind.posture is Posture.PRONE:
        bar = polygon([(-16 * size, 18 * size), (16 * size, 18 * size)], closed=False)
        drawing.stroke(bar, PAPER, 5 * size)
    return drawing


def _size(canvas: Canvas) -> float:
    return max(1.0, canvas.px(_SMALLEST) / 100)


def placed_counter(canvas: Canvas, unit: BattleTechUnit, colour: str, state: str = "") -> Placed:
    return counter(unit.callsign, unit.kind, unit.facing, colour, state, _size(canvas)), *centre(unit.at)


def _number(canvas: Canvas, unit: BattleTechUnit, number: int) -> Placed:
    """On the counter's shoulder, clear of its point."""
    (x, y), size, hand = centre(unit.at), _size(canvas), -1 if unit.facing is Facing.NE else 1
    return tag(str(number), max(20, canvas.px(6))), x + 32 * size * hand, y - 28 * size


def entrance_tag(canvas: Canvas, unit: BattleTechUnit, colour: str = INK) -> Placed:
    x, y = centre(unit.at)
    return tag(unit.entrance, canvas.px(9), colour), x, y + 46


def _state(unit: BattleTechUnit, selected: str | None) -> str:
    """A unit that is hidden or still to come is drawn hollow, like a ghost."""
    if unit.name == selected:
        return "selected"
    return "ghost" if unit.hidden or unit.arrives > 1 else ""


def paint_units(canvas: Canvas, scenario: BattleTechScenario, selected: str | None = None) -> None:
    if Layer.UNITS in canvas.hidden:
        return
    numbers, counters, tags = repeats(scenario), list[Placed](), list[Placed]()
    for number, side in enumerate(scenario.sides):
        colour = scenario.colour(number)
        for unit in scenario.on_map(side.units):
            counters.append(placed_counter(canvas, unit, colour, _state(unit, selected)))
            if unit.name in numbers:
                tags.append(_number(canvas, unit, numbers[unit.name]))
            if unit.entrance:
                tags.append(entrance_tag(canvas, unit, colour))
    canvas.stack(counters + tags)


def repeats(scenario: BattleTechScenario) -> dict[str, int]:
    """By name, the numbers of the second and later units with the same letters.

    Hidden units count last, and within their side, so that every copy agrees and no number gives one away.
    """
    numbers, in_the_open = dict[str, int](), Counter[str]()

    def count(units: list[BattleTechUnit], seen: Counter[str]) -> None:
        for unit in sorted(units, key=lambda unit: unit.stem_and_number[1]):
            seen[unit.callsign] += 1
            numbers[unit.name] = seen[unit.callsign]

    count([unit for unit in scenario.units() if not unit.hidden], in_the_open)
    for side in scenario.sides:
        count([unit for unit in side.units if unit.hidden], in_the_open.copy())
    return {name: number for name, number in numbers.items() if number > 1}


def callsign(scenario: BattleTechScenario, unit: BattleTechUnit) -> str:
    return f"{unit.callsign} {repeats(scenario).get(unit.name, '')}".rstrip()
