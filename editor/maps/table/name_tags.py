"""The names of the units on a table, each beside its bases."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ....geometry.table.shapes import Point
from ....scenarios.maps.table.bases import OnTable, Place
from ....scenarios.maps.table.scenario import TableScenario
from ...drawing.canvas import Canvas
from ...drawing.lettering import LABEL_WEIGHT, LabelPlacer, shortened
from ...drawing.livery import Livery
from ...drawing.scene import INCH
from ...drawing.sprites import Drawing, Placed
from ...drawing.turning import view_turn

Tagger = Callable[[Canvas, Any, str, Livery], Drawing]  # given a unit, and its name as it is to be shown
_INITIALS_BELOW, _NAMES_FROM = 7, 22  # pixels an inch
_AT_ONCE = 32  # names that are tried together in their usual places


def name_tags(
    canvas: Canvas, room: LabelPlacer, scenario: TableScenario, tagger: Tagger, spread: float = 1
) -> list[Placed]:
    """From far off on a screen, a unit has initials where its name would hide something.

    A base's drawing is `spread` times as wide as the base.
    """
    pixels, units = INCH * canvas.scale if canvas.raster else math.inf, []
    for number, side in enumerate(scenario.sides):
        livery = Livery(scenario.colour(number), number)
        for unit in (unit for unit in side.units if unit.bases):
            name = shortened(unit.name, 28) if pixels >= _INITIALS_BELOW else initials(unit.name)
            label = tagger(canvas, unit, name, livery)
            units.append((unit, livery, label, _spots(canvas, scenario, unit, label, spread)))
    wishes, tags = [(label, *spots[0]) for *_, label, spots in units], list[Placed]()
    while len(tags) < len(units):
        tags += room.take_while_clear(wishes[len(tags) : len(tags) + _AT_ONCE])
        for unit, livery, label, spots in units[len(tags) : len(tags) + 1]:
            placed, hidden = room.best(label, spots)
            if hidden >= LABEL_WEIGHT and pixels < _NAMES_FROM:
                label = tagger(canvas, unit, initials(unit.name), livery)
                placed, _ = room.best(label, _spots(canvas, scenario, unit, label, spread))
            tags.append(room.take(placed))
    return tags


def initials(name: str) -> str:
    """Such as "FR2" for "First Rifles 2", and "Scu" for "Scuttlers"."""
    words = name.split()
    number = words.pop() if len(words) > 1 and words[-1].isdecimal() else ""
    return ("".join(word[0] for word in words).upper() if len(words) > 1 else name.strip())[
        :3
    ].strip() + number[:3]


def _spots(
    canvas: Canvas, scenario: TableScenario, unit: OnTable, label: Drawing, spread: float
) -> list[Point]:
    gap = spread * max(scenario.footprint_of(unit).size) * INCH / 2 + canvas.px(2)
    return _spots_round(unit.bases, gap, label, view_turn())


@lru_cache(maxsize=512)
def _spots_round(places: tuple[Place, ...], gap: float, label: Drawing, turn: int) -> list[Point]:
    """By choice above them."""
    xs, ys = [place.x * INCH for place in places], [place.y * INCH for place in places]
    wide, high = label.bounds.width() / 2, label.bounds.height() / 2
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    above, below = min(ys) - gap - high, max(ys) + gap + high
    rows = [(x + shift * wide, row) for shift in (0, -0.7, 0.7) for row in (above, below)]
    sides = [(max(xs) + gap + wide, y), (min(xs) - gap - wide, y)]
    near = [*sides, *rows] if turn % 2 else [*rows, *sides]
    return [*near, (x, above - 2 * high), (x, below + 2 * high)]
