"""What record sheets are built from: panels that are stacked, and tables. Lengths are in millimetres."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from PySide6.QtGui import QPainter

from .....resources import FOLDER
from .....scenarios.games.battletech.rules.starting_damage import Part, Track, tracks
from .....scenarios.games.battletech.scenario import BattleTechScenario
from .....scenarios.games.battletech.unit import BattleTechUnit
from .....scenarios.model.rule_set import read_builtin
from ....drawing.handouts import Paint
from ....drawing.lettering import INK, PAPER
from ....drawing.paper import GREY, RULE, Style, draw, plain, rule, width_of, write
from ....drawing.paths import box
from ....drawing.sprites import local
from ..armour_diagram import TINT

FIGURES = read_builtin(FOLDER / "battletech/record_sheet.yaml")
TEXT, STRONG, FAINT, HEAD = Style(2.5), Style(2.5, True), Style(2.15, colour=GREY), Style(2.15, True, GREY)
ROW, GAP, TICK = 3.7, 2.0, 2.7  # the last is the pitch of boxes to tick
_SMALL = 0.65  # the share of its size that a name on two lines has


class Panel(NamedTuple):
    height: float
    paint: Paint  # from its top left
    scale: float = 1  # the most that any of it was shrunk to fit


NOTHING = Panel(0, lambda _: None)


@dataclass(frozen=True)
class Subject:
    """A unit, and how its sheet is printed."""

    scenario: BattleTechScenario
    unit: BattleTechUnit
    colour: str
    low_ink: bool

    @cached_property
    def tracks(self) -> dict[Part, Track]:
        return tracks(self.unit)

    @property
    def tint(self) -> str:
        return "" if self.low_ink else TINT


def stack(*panels: Panel, gap: float = GAP) -> Panel:
    shown = [panel for panel in panels if panel.height]

    def paint(painter: QPainter) -> None:
        y = 0.0
        for panel in shown:
            with local(painter, 0, y):
                panel.paint(painter)
            y += panel.height + gap

    height = max(0, sum(panel.height + gap for panel in shown) - gap)
    return Panel(height, paint, min((panel.scale for panel in shown), default=1))


def beside(*placed: tuple[float, Panel]) -> Panel:
    """Each with its left edge."""

    def paint(painter: QPainter) -> None:
        for x, panel in placed:
            with local(painter, x, 0):
                panel.paint(painter)

    return Panel(max(panel.height for _, panel in placed), paint, min(panel.scale for _, panel in placed))


def fitted(build: Callable[[float], Panel], width: float, room: float) -> Panel:
    """Built for a width, and in smaller type if it would be taller than the room."""
    scale = 1.0
    while (panel := build(width / scale)).height * scale > room:
        scale *= 0.97

    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        panel.paint(painter)

    return Panel(panel.height * scale, paint, panel.scale * scale)


def titled(subject: Subject, title: str, width: float, *panels: Panel, aside: str = "") -> Panel:
    style = Style(2.7, True, subject.colour)

    def paint(painter: QPainter) -> None:
        write(painter, title, (0, 1.6), style, widest=width)
        write(painter, aside, (width, 1.7), FAINT, 1, max(1, width - width_of(title, style) - 2))
        rule(painter, (0, 3.5), (width, 3.5), subject.colour, 0.3)

    return stack(Panel(3.8, paint), *panels, gap=0)


def note(text: str, width: float, style: Style = FAINT) -> Panel:
    """On as many lines as it needs."""
    lines = list[str]()
    for word in plain(text).split():
        if lines and width_of(f"{lines[-1]} {word}", style) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    leading = 1.25 * style.size

    def paint(painter: QPainter) -> None:
        for number, line in enumerate(lines):
            write(painter, line, (0, 0.4 + (number + 0.5) * leading), style, widest=width)

    return Panel(len(lines) * leading + 0.4 if lines else 0, paint)


def paint_ticks(painter: QPainter, x: float, y: float, marked: Iterable[bool], pitch: float = TICK) -> None:
    """A row of boxes, with its middle at `y`. Those that are marked are filled in."""
    for number, is_marked in enumerate(marked):
        side = 0.8 * pitch
        draw(
            painter,
            box(x + number * pitch, y - side / 2, side, side, 0.3),
            GREY if is_marked else PAPER,
            INK,
            0.15,
        )


class Ticks(NamedTuple):
    marked: Sequence[bool]


class Struck(NamedTuple):
    """Text with a line through it."""

    text: str


class Strong(NamedTuple):
    text: str


Cell = str | Ticks | Struck | Strong


def _lines(text: str, y: float, widest: float, style: Style) -> list[tuple[str, float, Style]]:
    """One line, or two small ones where one would be cut short. Each has its own middle and style."""
    words = text.split()
    if len(words) < 2 or _SMALL * width_of(text, style) <= 0.9 * widest:
        return [(text, y, style)]
    splits = ((" ".join(words[:count]), " ".join(words[count:])) for count in range(1, len(words)))
    first, second = min(splits, key=lambda lines: max(map(len, lines)))
    small = style._replace(size=_SMALL * style.size)
    return [(first, y - small.size / 2, small), (second, y + small.size / 2, small)]


def paint_name(painter: QPainter, text: str, x: float, y: float, widest: float, style: Style = TEXT) -> None:
    for line, middle, own in _lines(text, y, widest, style):
        write(painter, line, (x, middle), own, widest=widest)


def paint_struck(
    painter: QPainter, text: str, x: float, y: float, widest: float, style: Style = TEXT
) -> None:
    for line, middle, own in _lines(text, y, widest, style):
        write(painter, line, (x, middle), own._replace(colour=GREY), widest=widest)
        rule(painter, (x - 0.3, middle), (x + min(widest, width_of(line, own)) + 0.3, middle), INK, 0.25)


def table(
    subject: Subject,
    width: float,
    columns: Sequence[tuple[str, float]],
    rows: Sequence[Sequence[Cell]],
    left: int = 1,
    pitch: float = ROW,
) -> Panel:
    """Each column has a head and a share of the width. The first `left` are set left, and the rest are centred."""
    unit, top = width / sum(share for _, share in columns), 3.1 if any(head for head, _ in columns) else 0

    def paint_row(painter: QPainter, cells: Sequence[Cell], y: float, style: Style) -> None:
        x = 0.0
        for number, ((_, share), cell) in enumerate(zip(columns, cells, strict=True)):
            room = share * unit
            if isinstance(cell, Ticks):
                paint_ticks(
                    painter, x + 0.5, y, cell.marked, min(TICK, (room - 0.5) / max(1, len(cell.marked)))
                )
            elif isinstance(cell, Struck):
                paint_struck(painter, cell.text, x + 0.5, y, room - 0.8)
            else:
                text, own = (cell.text, STRONG) if isinstance(cell, Strong) else (cell, style)
                if number < left:
                    paint_name(painter, text, x + 0.5, y, room - 0.7, own)
                else:
                    write(painter, text, (x + room / 2, y), own, 0.5, room - 0.7)
            x += room

    def paint(painter: QPainter) -> None:
        if top:
            paint_row(painter, [head for head, _ in columns], top / 2, HEAD)
        for number, cells in enumerate(rows):
            y = top + number * pitch
            if subject.low_ink:
                rule(painter, (0, y), (width, y), RULE, 0.1)
            elif number % 2 == 0:
                draw(painter, box(0, y, width, pitch), subject.tint)
            paint_row(painter, cells, y + pitch / 2, TEXT)

    return Panel(top + len(rows) * pitch, paint)


def systems_table(
    subject: Subject, width: float, systems: Mapping[str, tuple[int, str]], pitch: float = ROW
) -> Panel:
    """A box for each hit that a system can take, and what a hit does."""
    struck = [item.name for slot in subject.unit.critical_hits if (item := subject.unit.slots.fitting(slot))]
    rows = [
        (name, Ticks([number < struck.count(name) for number in range(most)]), effect)
        for name, (most, effect) in systems.items()
    ]
    names, boxes = (
        max(width_of(name, TEXT) for name in systems) + 1,
        TICK * max(n for n, _ in systems.values()) + 0.5,
    )
    return table(subject, width, [("", names), ("", boxes), ("", width - names - boxes)], rows, 3, pitch)
