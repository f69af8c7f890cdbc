"""Counters, tokens and blast templates, at true size."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter, QPainterPath, QTransform

from ....geometry.hex.plane import HEIGHT, RADIUS
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.games.warpath.scenario import WarpathScenario, hull_of, width_of
from ....scenarios.games.warpath.unit import Keyword, Token
from ....scenarios.model.lengths import inches
from ....scenarios.model.reason import capital
from ...drawing.canvas import Point, disc, polygon
from ...drawing.lettering import INK, PAPER
from ...drawing.marks import WARNING
from ...drawing.plan import GOLD, NEUTRAL
from ...drawing.tints import mix
from ...games.battletech.counters import callsign
from ...maps.hex.art.stamps import hexagon
from ..request import MM
from .flow import Block, Flow, Paint
from .pen import GREY, NOTE, Style, Text, draw, legible, plate, rule, write

_GAP, _TOKEN = 1.5, 18
_FIT = 0.9  # of its hex, so that a counter leaves the lines in sight
_TOKENS = {Token.OVERWATCH: "#2f6f8f", Token.ADVANCE: "#3f7d46", Token.SPRINT: "#7a4f9c", "pinned": WARNING}


class CutOut(NamedTuple):
    name: str
    size: Point
    paint: Paint  # about its centre


def _hex_counter(
    unit: BattleTechUnit, sign: str, size: float, colour: str, low_ink: bool, painter: QPainter
) -> None:
    painter.scale(size / 30, size / 30)
    outline, ink = QTransform.fromScale(0.3, 0.3).map(hexagon()), colour if low_ink else PAPER
    draw(painter, outline, colour * (not low_ink), colour, 0.3)
    draw(painter, polygon([(0, -13.6), (3.6, -9.4), (-3.6, -9.4)]), ink)
    write(painter, sign, (0, -4.4), Style(7, True, ink), 0.5, 22)
    draw(painter, plate(-14, 0, 28, 5, 1), PAPER)
    write(painter, unit.name, (0, 2.5), Style(2.9, True), 0.5, 26.5)
    write(painter, f"MP {unit.speeds}" * (not unit.placeholder), (0, 7.7), Style(2.7, True, ink), 0.5, 20)
    write(painter, f"G {unit.gunnery}  ·  P {unit.piloting}", (0, 11.3), Style(2.7, colour=ink), 0.5, 17)


def _base(
    name: str, number: int, size: Point, is_hull: bool, colour: str, low_ink: bool, painter: QPainter
) -> None:
    (length, width), ink = size, colour if low_ink else PAPER
    outline = plate(-length / 2, -width / 2, length, width, 1) if is_hull else disc(width / 2)
    draw(painter, outline, colour * (not low_ink), colour, 0.3)
    if is_hull:
        x, tip = length / 2 - 1.2, min(size) / 9
        draw(painter, polygon([(x, 0), (x - tip, -tip), (x - tip, tip)]), ink)
    scale = min(size) / 25
    painter.scale(scale, scale)
    across = 0.72 * length / scale
    text = Text(name, across, Style(3, True, ink), centred=True)
    if text.lines <= 3:
        text.paint(painter, -across / 2, -2 - text.height / 2)
    else:
        write(painter, name, (0, -2), Style(3, True, ink), 0.5, across)
    write(painter, str(number), (0, 7.4), Style(4, colour=ink), 0.5)


def _token(word: str, size: float, colour: str, ink: str, low_ink: bool, painter: QPainter) -> None:
    draw(painter, disc(size / 2), colour * (not low_ink), colour, 0.3)
    draw(painter, disc(size * 0.44), edge=colour if low_ink else ink, width=0.15)
    style = Style(size * (0.45 if len(word) <= 3 else 0.155), True, legible(colour) if low_ink else ink)
    write(painter, word, (0, 0), style, 0.5, 0.78 * size)


def _groups(flow: Flow) -> Iterator[tuple[str, str, list[CutOut]]]:
    scenario, options = flow.job.scenario, flow.job.options
    low_ink = options.low_ink
    for number, side in enumerate(scenario.sides):
        colour, made = legible(scenario.colour(number)), []
        for unit in side.units:
            if isinstance(scenario, WarpathScenario):
                hull, width = hull_of(unit, scenario.rules), width_of(unit, scenario.rules)
                size = (hull[0] * MM, hull[1] * MM) if hull else (width * MM, width * MM)
                for n in range(1, len(unit.bases) + 1):
                    made.append(
                        CutOut(
                            unit.name, size, partial(_base, unit.name, n, size, bool(hull), colour, low_ink)
                        )
                    )
            elif isinstance(scenario, BattleTechScenario):
                high = _FIT * options.hex_size
                paint = partial(_hex_counter, unit, callsign(scenario, unit), high, colour, low_ink)
                made.append(CutOut(unit.name, (2 * RADIUS * high / HEIGHT, high), paint))
        yield side.name, colour, made

    def token(word: str, size: float, colour: str, ink: str = PAPER) -> CutOut:
        return CutOut(word, (size, size), partial(_token, word, size, colour, ink, low_ink))

    size = 0.7 * options.hex_size if isinstance(scenario, BattleTechScenario) else MM
    markers = [token(objective.letter, size, GOLD, INK) for objective in scenario.objectives]
    if isinstance(scenario, WarpathScenario):
        each = math.ceil(sum(1 for _ in scenario.units()) / 2)
        markers += [
            token(capital(word), _TOKEN, colour) for word, colour in _TOKENS.items() for _ in range(each)
        ]
    yield "Markers", NEUTRAL, markers


def _paint_shelf(shelf: list[CutOut], painter: QPainter) -> None:
    x, height = 0.0, max(each.size[1] for each in shelf)
    for each in shelf:
        painter.save()
        painter.translate(x + each.size[0] / 2, (height + _GAP) / 2)
        each.paint(painter)
        painter.restore()
        x += each.size[0] + _GAP


def _fits(flow: Flow, each: CutOut) -> bool:
    return each.size[0] <= flow.width and each.size[1] + _GAP <= flow.height


def _lay_out(flow: Flow, heading: Block, cut_outs: list[CutOut]) -> None:
    shelves, used = list[list[CutOut]](), math.inf
    for each in cut_outs:
        if used + each.size[0] > flow.width:
            shelves.append([])
            used = 0
        shelves[-1].append(each)
        used += each.size[0] + _GAP
    for number, shelf in enumerate(shelves):
        height = max(each.size[1] for each in shelf) + _GAP
        flow.add(*[heading] * (not number), Block(height, partial(_paint_shelf, shelf)))


def counters(flow: Flow) -> None:
    groups = [
        (name, colour, [each for each in made if _fits(flow, each)]) for name, colour, made in _groups(flow)
    ]
    if any(made for _, _, made in groups):
        flow.start("Counters", true_size=True)
        flow.add(
            flow.text(
                "Glue the page to card, and cut them out. An arrow points the way that a unit faces.", NOTE, 0
            )
        )
        for name, colour, made in groups:
            _lay_out(flow, flow.heading(name, colour), made)


def _template(across: float, low_ink: bool, painter: QPainter) -> None:
    radius = across / 2
    # The line lies inside the circle, so that its outer edge is the true size.
    draw(painter, disc(radius - 0.2), mix(PAPER, WARNING, 0.12) * (not low_ink), WARNING, 0.4)
    ticks = QPainterPath()
    for turn in range(24):
        inner = radius * (0.78 if turn % 3 == 0 else 0.9)
        ticks.addPath(
            QTransform().rotate(15 * turn).map(polygon([(inner, 0), (radius - 0.2, 0)], closed=False))
        )
    draw(painter, ticks, edge=WARNING)
    rule(painter, (-radius / 6, 0), (radius / 6, 0), INK)
    rule(painter, (0, -radius / 6), (0, radius / 6), INK)
    draw(painter, disc(radius / 15), PAPER, INK)
    write(painter, "Blast", (0, -0.42 * radius), Style(radius / 6, True, WARNING), 0.5)
    write(painter, f"{across:.4g} mm", (0, 0.42 * radius), Style(radius / 8, colour=GREY), 0.5)


def _templates(flow: Flow) -> list[CutOut]:
    """Of each size, as many as one weapon can place."""
    scenario = flow.job.scenario
    if not isinstance(scenario, WarpathScenario):
        return []
    most = max([1, *(weapon.has(Keyword.BLAST) for unit in scenario.units() for weapon in unit.weapons)])
    return [
        CutOut("the blast template", (size, size), partial(_template, size, flow.job.options.low_ink))
        for size in sorted({rules.template * MM for rules in scenario.rules.blast.values()})
        for _ in range(most)
    ]


def templates(flow: Flow) -> None:
    if made := [each for each in _templates(flow) if _fits(flow, each)]:
        flow.start("Blast templates", true_size=True, needs=max(each.size[1] for each in made) + 45)
        _lay_out(flow, flow.text("Cut round the outside of the line, and pierce the centre.", NOTE), made)
        flow.table(
            "Scatter",
            {"Fire": 2, "Template": 2, "Faces of the die": 8, "First template": 3},
            (
                (
                    capital(fire),
                    f"{rules.template * MM:.4g} mm",
                    ", ".join(inches(face) if face else "hit" for face in rules.scatter),
                    "Scatters" if rules.first_scatters else "On target",
                )
                for fire, rules in flow.job.scenario.rules.blast.items()
            ),
        )


def too_large(flow: Flow, with_counters: bool, with_templates: bool) -> list[str]:
    """The names of those that the paper cannot hold."""
    made = [each for _, _, group in _groups(flow) for each in group if with_counters]
    made += _templates(flow) * with_templates
    return list(dict.fromkeys(each.name for each in made if not _fits(flow, each)))
