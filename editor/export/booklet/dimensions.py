"""Arrows from a table's edges to the points that they measure, with figures that keep clear of each other.

Lengths are millimetres from the top left corner of the table's picture.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from ....geometry.table.shapes import Point, Shape
from ....scenarios.analysis.progress import Progress, no_progress
from ....scenarios.model.plan import Edge
from ...drawing.paper import Style, width_of

RED = "#a3161d"  # dark, so that it reads in grey
MARGIN = 4.5  # round the table, where the figure of a short arrow can stand
FIGURE = Style(2.6, True, RED)
DOT, HEAD, _THICK = 0.75, 1.5, 1.3  # a dot's radius, an arrowhead's length, and half a figure's height
_CELLS = 3  # to a millimetre
_SLIDES = (0, 1.5, 3, 5, 7, 9.5, 12, 15, 19)  # of a figure, back along its arrow
_CROWDED = 400  # the cost of leaving a figure out, or of a dot on another's figure
_TOWARD = {Edge.WEST: (-1, 0), Edge.EAST: (1, 0), Edge.NORTH: (0, -1), Edge.SOUTH: (0, 1)}
Box = tuple[float, float, float, float]  # left, top, right and bottom


class Dot(Enum):
    FIRST = auto()
    LAST = auto()
    BEND = auto()
    NONE = auto()  # where something else marks the point


class Mark(NamedTuple):
    at: Point
    dot: Dot
    readings: dict[Edge, str]  # an arrow for each
    clearance: float = DOT  # from the point to an arrow's tip


class Badge(NamedTuple):
    """A piece's number. It stands at one of its `spots`, or else beside the first, on a leader."""

    text: str
    spots: Sequence[Point]
    is_filled: bool


class Choice(NamedTuple):
    """One way to measure one thing."""

    marks: Sequence[Mark]
    badges: Sequence[Badge] = ()
    cost: float = 0


class _Label(NamedTuple):
    text: str
    is_turned: bool  # so that it reads upwards
    half: Point  # of its width and height on the page

    @classmethod
    @lru_cache(maxsize=1024)
    def of(cls, text: str, may_turn: bool) -> "_Label":
        """A short one is never turned, or a 6 could be read as a 9."""
        half, is_turned = width_of(text, FIGURE) / 2 + 0.3, may_turn and len(text) > 2
        return cls(text, is_turned, (_THICK, half) if is_turned else (half, _THICK))


class Arrow(NamedTuple):
    text: str
    edge: Edge
    tip: Point
    tail: Point  # on the table's edge
    figure: Box
    shaft: Point  # where its bold part ends
    label: _Label


class Drawn(NamedTuple):
    """A choice with everything in its place."""

    choice: int
    marks: Sequence[Mark]
    arrows: list[Arrow]
    badges: list[tuple[Badge, Point, Point]]  # each with its place, and where its leader points
    cost: float
    left_out: list[tuple[Mark, Edge]]  # the figures that found no room


class _Stamp(NamedTuple):
    box: Box
    weight: float = 0  # of covering a square millimetre of it; without one, it may not be covered


def around(point: Point, across: float, down: float | None = None) -> Box:
    down = across if down is None else down
    return point[0] - across, point[1] - down, point[0] + across, point[1] + down


def _between(start: Point, end: Point, half: float) -> Box:
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return left - half, top - half, right + half, bottom + half


def badge_half(badge: Badge) -> Point:
    return max(1.9, 0.75 * len(badge.text) + 0.5), 1.9


class Board:
    """What a diagram holds so far, as grids of small cells."""

    def __init__(self, size: Point) -> None:
        self._size = size
        shape = [math.ceil((side + 2 * MARGIN) * _CELLS) + 1 for side in size]
        self._taken, self._weights = np.zeros(shape, np.int32), np.zeros(shape)

    def _cells(self, area: Box) -> tuple[slice, slice]:
        left, top, right, bottom = (max(0, int((side + MARGIN) * _CELLS)) for side in area)
        return slice(left, right + 1), slice(top, bottom + 1)

    def keep_clear(self, area: Box) -> None:
        self._stamp([_Stamp(area)])

    def avoid(self, shape: Shape, weight: float) -> None:
        across, down = self._cells(shape.bounds)
        cells = self._weights[across, down]
        x, y = (np.indices(cells.shape) + np.reshape([across.start, down.start], (2, 1, 1)) + 0.5) / _CELLS
        cells += weight * shapely.contains_xy(shape, x - MARGIN, y - MARGIN)

    def _stamp(self, stamps: Iterable[_Stamp], sign: int = 1) -> None:
        for area, weight in stamps:
            if weight:
                self._weights[self._cells(area)] += sign * weight
            else:
                self._taken[self._cells(area)] += sign

    def _cost(self, area: Box) -> float:
        if min(area[:2]) < -MARGIN or max(area[2] - self._size[0], area[3] - self._size[1]) > MARGIN:
            return math.inf
        cells = self._cells(area)
        return math.inf if self._taken[cells].any() else float(self._weights[cells].sum()) / _CELLS**2

    def _covered(self, area: Box) -> float:
        """How much of it is taken, in square millimetres."""
        return np.count_nonzero(self._taken[self._cells(area)]) / _CELLS**2

    def arrange(self, things: Sequence[Sequence[Choice]], progress: Progress = no_progress) -> list[Drawn]:
        """Each thing takes its cheapest choice, and chooses again once it knows where the later ones went.

        In the last pass no dot moves, so every figure is placed in the knowledge of them all.
        """
        drawn = dict[int, Drawn]()
        for may_move in (True, True, False):
            for number, choices in enumerate(things):
                progress(0)
                last = drawn.pop(number, None)
                if last:
                    self._stamp(_stamps(last), -1)
                others = [mark for each in drawn.values() for mark in each.marks if mark.readings]
                first = last.choice if last else 0
                best = self._tried(first, choices[first], others, math.inf)
                for index in (index for index in range(len(choices)) if may_move and index != first):
                    best = min(
                        best,
                        self._tried(index, choices[index], others, best.cost),
                        key=lambda each: each.cost,
                    )
                drawn[number] = best
                self._stamp(_stamps(best))
        return _without_repeats(list(drawn.values()))

    def _tried(self, index: int, choice: Choice, others: list[Mark], to_beat: float) -> Drawn:
        """It gives up once it costs more than `to_beat`, and leaves the board as it was."""
        cost, arrows, badges, left_out = choice.cost, [], [], []
        dots = [mark for mark in choice.marks if mark.dot is not Dot.NONE]
        cost += sum(_CROWDED * (self._covered(around(mark.at, DOT)) > 0) for mark in dots)
        self._stamp(stamps := [_Stamp(around(mark.at, mark.clearance)) for mark in choice.marks])
        wanted = [
            (mark, edge) for mark in choice.marks for edge, text in mark.readings.items() if text != "0"
        ]
        for mark, edge in wanted:
            if cost >= to_beat:
                break
            price, arrow = self._best_arrow(mark, edge, [*others, *choice.marks])
            cost += price
            if arrow:
                arrows.append(arrow)
                self._stamp(more := list(_arrow_stamps(arrow)))
                stamps += more
            else:
                left_out.append((mark, edge))
        for badge in choice.badges:
            if cost >= to_beat:
                break
            price, spot, target = self._best_spot(badge)
            cost += price
            badges.append((badge, spot, target))
            self._stamp(more := list(_badge_stamps(badge, spot, target)))
            stamps += more
        self._stamp(stamps, -1)
        return Drawn(index, choice.marks, arrows, badges, cost, left_out)

    def _best_arrow(self, mark: Mark, edge: Edge, marks: Sequence[Mark]) -> tuple[float, Arrow | None]:
        best: tuple[float, Arrow | None] = _CROWDED, None
        across, text = edge in (Edge.WEST, Edge.EAST), mark.readings[edge]
        rivals = [
            each.at
            for each in marks
            if abs(each.at[across] - mark.at[across]) < 5
            and each.readings
            and each.readings.get(edge) != text
        ]
        for price, arrow in self._arrows(mark, edge):
            if price < best[0] and (price := price + self._cost(arrow.figure)) < best[0]:
                price += 60 * self._covered(_between(along(arrow.tip, edge, 0.7), arrow.shaft, 0.25))
                if price < best[0] and not any(_misleads(arrow, mark.at, rival) for rival in rivals):
                    best = price, arrow
        return best

    def _arrows(self, mark: Mark, edge: Edge) -> Iterator[tuple[float, Arrow]]:
        """Each place for the figure, with what is lost by it: on the arrow, beside it, off the table, or past the dot."""
        (x, y), text, (width, depth) = mark.at, mark.readings[edge], self._size
        tail = {Edge.WEST: (0, y), Edge.EAST: (width, y), Edge.NORTH: (x, 0), Edge.SOUTH: (x, depth)}[edge]
        length, is_level = math.dist(mark.at, tail), edge in (Edge.WEST, Edge.EAST)
        tip, neck = along(mark.at, edge, min(length, mark.clearance)), mark.clearance + HEAD

        def arrow(label: _Label, back: float, aside: float, shaft: float) -> Arrow:
            x, y = along(mark.at, edge, back)
            area = around((x, y + aside) if is_level else (x + aside, y), *label.half)
            return Arrow(text, edge, tip, tail, area, along(mark.at, edge, min(length, shaft)), label)

        label = _Label.of(text, not is_level)
        reach, breadth = label.half if is_level else label.half[::-1]
        for aside in (0, -breadth - 0.3, breadth + 0.3):
            for slide in _SLIDES:
                back = neck + 0.3 + reach + slide
                if back + reach <= length + MARGIN:
                    yield slide + 9 * bool(aside), arrow(label, back, aside, back + reach * bool(aside))
        if length < 15:
            label = _Label.of(text, is_level)
            yield 4 + length, arrow(label, max(length, neck) + 0.5 + label.half[not is_level], 0, length)
        label = _Label.of(
            f"{text} {edge[0].upper()}", not is_level
        )  # or it would seem to be from the other edge
        for aside in (0, -_THICK - 0.3, _THICK + 0.3):
            back = -mark.clearance - 0.5 - label.half[not is_level]
            yield 45 + 15 * bool(aside), arrow(label, back, aside, neck + 1)

    def _best_spot(self, badge: Badge) -> tuple[float, Point, Point]:
        best = 2.0 * _CROWDED, badge.spots[0], badge.spots[0]
        for price, spot, target in _spots(badge):
            if price < best[0] and (price := price + self._cost(around(spot, *badge_half(badge)))) < best[0]:
                leader = _leader(spot, target)
                price += 20 * sum(self._covered(around(point, 0.2)) for point in leader)
                best = min(best, (price, spot, target))
        return best


def _misleads(arrow: Arrow, own: Point, rival: Point) -> bool:
    """Whether another dot is in line with its figure and nearer to it, so that it would be read as that dot's."""
    (left, top, right, bottom), across = arrow.figure, arrow.edge in (Edge.WEST, Edge.EAST)
    middle = (left + right) / 2, (top + bottom) / 2
    is_in_line = abs(rival[across] - middle[across]) < abs(own[across] - middle[across]) + 1
    return is_in_line and math.dist(rival, middle) < math.dist(own, middle) - 0.8


def _without_repeats(drawn: Sequence[Drawn]) -> list[Drawn]:
    """Where pieces meet, their dots can have the same figure. The arrow whose figure is nearest serves them all."""
    kept = list[Arrow]()

    def is_given(text: str, edge: Edge, tip: Point) -> bool:
        return any((each.text, each.edge) == (text, edge) and math.dist(each.tip, tip) < 1.2 for each in kept)

    for arrow in sorted((arrow for each in drawn for arrow in each.arrows), key=_remoteness):
        if not is_given(arrow.text, arrow.edge, arrow.tip):
            kept.append(arrow)
    return [
        each._replace(
            arrows=[arrow for arrow in each.arrows if arrow in kept],
            left_out=[
                (mark, edge)
                for mark, edge in each.left_out
                if not is_given(mark.readings[edge], edge, along(mark.at, edge, mark.clearance))
            ],
        )
        for each in drawn
    ]


def _remoteness(arrow: Arrow) -> float:
    return shapely.box(*arrow.figure).distance(shapely.Point(along(arrow.tip, arrow.edge, HEAD)))


def along(point: Point, edge: Edge, length: float) -> Point:
    across, down = _TOWARD[edge]
    return point[0] + across * length, point[1] + down * length


def _spots(badge: Badge) -> Iterator[tuple[float, Point, Point]]:
    for number, spot in enumerate(badge.spots):
        yield 0.3 * number, spot, spot
    x, y = badge.spots[0]
    for far in (3.6, 5, 7, 10):
        for turn in np.arange(0, math.tau, math.tau / 12).tolist():
            yield 4 + 2 * far, (x + far * math.cos(turn), y + far * math.sin(turn)), (x, y)


def _leader(spot: Point, target: Point) -> list[Point]:
    steps = int(math.dist(spot, target))
    shares = [number / steps for number in range(steps - 1)]
    return [(target[0] + (spot[0] - target[0]) * t, target[1] + (spot[1] - target[1]) * t) for t in shares]


def _arrow_stamps(arrow: Arrow) -> Iterator[_Stamp]:
    yield _Stamp(arrow.figure)
    yield _Stamp(_between(arrow.tip, along(arrow.tip, arrow.edge, HEAD - 0.3), 0.3))
    yield _Stamp(_between(arrow.tip, arrow.shaft, 0.3), 10)
    yield _Stamp(_between(arrow.shaft, arrow.tail, 0.1), 1.5)


def _badge_stamps(badge: Badge, spot: Point, target: Point) -> Iterator[_Stamp]:
    yield _Stamp(around(spot, *badge_half(badge)))
    yield from (_Stamp(around(point, 0.3), 15) for point in _leader(spot, target))


def _stamps(drawn: Drawn) -> Iterator[_Stamp]:
    yield from (_Stamp(around(mark.at, mark.clearance)) for mark in drawn.marks)
    for arrow in drawn.arrows:
        yield from _arrow_stamps(arrow)
    for placed in drawn.badges:
        yield from _badge_stamps(*placed)
