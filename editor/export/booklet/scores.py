"""A score sheet for each round, with a row for each way to score and a box for each time that it can."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtGui import QPainter

from ....scenarios.model.mission import When
from ....scenarios.model.reason import counted, listed
from ....scenarios.model.sentences import RESULTS, mission_in_words, sentence
from ....scenarios.model.victory import has_points
from ...drawing.canvas import Point
from ...drawing.handouts import Section, Text
from ...drawing.lettering import INK
from ...drawing.paper import GREY, NOTE, Style, draw, legible, plain, rule, width_of, write
from ...drawing.paths import box
from ...drawing.sprites import local
from ..printing.typesetting import Block, Break
from .event import AnyTable
from .layout import Book, Chapter, Fit, Leaf, first_fitting, paint_plate

_ROW, _LINE = 6.2, 7  # millimetres high: of boxes, and of a line to write on
_MOST_TURNS, _OPEN_TURNS = 12, 8  # columns; and those of a game with no last turn
_SCALES = (1, 0.92, 0.85, 0.78, 0.7, 0.62)
_ON_A_PAGE = 3
_WORDS = Style(2.8)


class Row(NamedTuple):
    text: str
    each_turn: bool  # or else it has only a total
    given: str = ""  # a total that is known before the game
    is_tick: bool = False


def turn_heads(turns: int | None) -> list[str]:
    """In a long game, a column stands for several turns."""
    turns = turns or _OPEN_TURNS
    step = math.ceil(turns / _MOST_TURNS)
    spans = ((first, min(turns, first + step - 1)) for first in range(1, turns + 1, step))
    return [str(first) if first == last else f"{first}–{last}" for first, last in spans]


def rows_of(scenario: AnyTable, side: str) -> Iterator[Row]:
    if start := sum(each.points for each in scenario.sides if each.name == side):
        yield Row("Points at the start", False, str(start))
    worths = dict[int, list[str]]()
    for objective in scenario.objectives:
        if objective.points:
            worths.setdefault(objective.points, []).append(objective.letter)
    if worths:
        parts = (
            f"{counted(points, 'point')} for {'each of ' if letters[1:] else ''}{listed(letters)}"
            for points, letters in worths.items()
        )
        yield Row(f"Objectives held: {'; '.join(parts)}", True)
    for scoring in scenario.scoring:
        if scoring.side == side:
            yield Row(sentence(scenario, scoring), scoring.when is When.EACH_TURN)
    if not (has_points(scenario) or scenario.victory):  # the briefing says how it is scored
        yield Row("Points", True)
    yield from (
        Row(sentence(scenario, each), False, is_tick=True) for each in scenario.victory if each.side == side
    )


def _paint_blank(painter: QPainter, title: str, start: float, end: float, y: float) -> None:
    write(painter, title, (start, y), NOTE, widest=(end - start) / 2)
    rule(
        painter,
        (start + min(width_of(plain(title), NOTE), (end - start) / 2) + 1.5, y + 1.8),
        (end, y + 1.8),
        GREY,
    )


def _paint_tick(painter: QPainter, at: Point) -> None:
    draw(painter, box(at[0] - 1.7, at[1] - 1.7, 3.4, 3.4, 0.4), edge=INK, width=0.25)


class _Card:
    def __init__(self, chapter: Chapter, width: float) -> None:
        self._chapter, self._width, scenario = chapter, width, chapter.scenario
        self._sides = {side.name: legible(scenario.colour(n)) for n, side in enumerate(scenario.sides)}
        self._sides = self._sides or {"First player": INK, "Second player": INK}
        self._rows = {side: list(rows_of(scenario, side)) for side in self._sides}
        by_turn = any(row.each_turn for rows in self._rows.values() for row in rows)
        self._turns = turn_heads(scenario.turns) if by_turn else []
        self._cell = min(10, 0.5 * width / max(1, len(self._turns)))
        self._total = width - 14
        self._left = self._total - len(self._turns) * self._cell

    def block(self) -> Block:
        parts = [Block(10, self._paint_title)]
        is_added_up = any(sum(not row.is_tick for row in rows) > 1 for rows in self._rows.values())
        for side, rows in self._rows.items():
            parts += [Block(_LINE, partial(self._paint_side, side)), *map(self._row, rows)]
            if is_added_up:
                parts.append(Block(_ROW, self._paint_sum))
        parts += [*self._results(), Block(_LINE + 1, self._paint_signatures), Block(5, self._paint_cut)]
        *tops, height = accumulate((part.height for part in parts), initial=0)

        def paint(painter: QPainter) -> None:
            for top, part in zip(tops, parts, strict=True):
                with local(painter, 0, top):
                    part.paint(painter)

        return Block(height, paint, [Break(top) for top in tops[2:]])

    def _paint_title(self, painter: QPainter) -> None:
        chapter, width = self._chapter, self._width
        left = paint_plate(painter, chapter.book, chapter.label, (0.2, 5), 3.2) + 3
        write(painter, f"Score sheet: {chapter.name}", (left, 5), Style(4.4, True), widest=width - left - 36)
        _paint_blank(painter, "Table", width - 32, width, 5.5)

    def _paint_side(self, side: str, painter: QPainter) -> None:
        style, y = Style(3.4, True, self._sides[side]), _LINE / 2 + 0.4
        write(painter, side, (0, y), style, widest=0.45 * self._left)
        start = min(width_of(plain(side), style), 0.45 * self._left) + 3
        _paint_blank(painter, "Name", start, min(start + 80, self._left - 9), y)
        head = Style(2.6, True, GREY)
        if self._turns:
            write(painter, "Turn", (self._left - 0.5, y + 0.8), head, 1)
        for number, text in enumerate(self._turns):
            write(
                painter, text, (self._left + (number + 0.5) * self._cell, y + 0.8), head, 0.5, self._cell - 1
            )
        is_counted = any(not row.is_tick for row in self._rows[side])
        write(painter, "Total" if is_counted else "Met", (self._total + 7, y + 0.8), head, 0.5)
        rule(painter, (0, _LINE), (self._width, _LINE), style.colour, 0.35)

    def _row(self, row: Row) -> Block:
        room = (self._left if row.each_turn else self._total) - 2
        text = self._chapter.unit.show(row.text)
        words = self._chapter.book.stack(room).typeset(Section("", [Text(text, _WORDS)]))
        height = max(_ROW, words.height + 0.6)

        def paint(painter: QPainter) -> None:
            with local(painter, 0, (height - words.height) / 2):
                words.paint(painter)
            rule(painter, (0, height), (self._width, height), width=0.15)
            for number in range(len(self._turns) if row.each_turn else 0):
                draw(painter, box(self._left + number * self._cell, 0, self._cell, height), edge=GREY)
            if row.is_tick:
                _paint_tick(painter, (self._total + 7, height / 2))
            else:
                draw(painter, box(self._total, 0, 14, height), edge=GREY)
                write(painter, row.given, (self._total + 7, height / 2), Style(3.2), 0.5, 12)

        return Block(height, paint)

    def _paint_sum(self, painter: QPainter) -> None:
        write(painter, "Score", (self._total - 2, _ROW / 2), Style(3, True), 1)
        draw(painter, box(self._total, 0, 14, _ROW), edge=INK, width=0.5)

    def _results(self) -> Iterator[Block]:
        scenario = self._chapter.scenario
        lists_draw = has_points(scenario) and min((each.lead for each in scenario.results), default=1) > 1
        yield from self._ticks("Winner", [*self._sides] if lists_draw else [*self._sides, "Draw"])
        if results := mission_in_words(scenario).get(RESULTS):
            yield from self._ticks("Result", results)

    def _ticks(self, title: str, choices: Sequence[str]) -> Iterator[Block]:
        """As many lines as they take."""
        lines, x = list[list[tuple[float, str]]](), math.inf
        for text in choices:
            width = min(width_of(plain(text), _WORDS), self._width - 25) + 9
            if x + width - 4 > self._width:
                lines.append([])
                x = 14
            lines[-1].append((x, text))
            x += width

        def paint(number: int, painter: QPainter) -> None:
            write(painter, "" if number else title, (0, 3.6), Style(3, True))
            for x, text in lines[number]:
                _paint_tick(painter, (x + 1.7, 3.6))
                write(painter, text, (x + 4.8, 3.6), _WORDS, widest=self._width - 25)

        return (Block(5.6, partial(paint, number)) for number in range(len(lines)))

    def _paint_signatures(self, painter: QPainter) -> None:
        half = self._width / 2
        _paint_blank(painter, "Signed", 0, half - 4, 5)
        _paint_blank(painter, "Signed", half + 4, self._width, 5)

    def _paint_cut(self, painter: QPainter) -> None:
        for x in range(0, int(self._width) - 1, 3):
            rule(painter, (x, 3), (x + 1.5, 3), GREY, 0.15)


def score_leaves(book: Book, chapters: Sequence[Chapter], most_pages: int) -> list[Leaf]:
    """Three to a page, unless that takes small print and there are pages to spare."""

    def cards(_: Fit, width: float) -> list[Block]:
        return [_Card(chapter, width).block() for chapter in chapters]

    tries = [(Fit(1, scale), fewest_score_pages(len(chapters))) for scale in _SCALES[:3]]
    columns = first_fitting(
        book, cards, [*tries, *((Fit(1, scale), most_pages) for scale in _SCALES)], book.height
    )
    foot = "Print this page once for each table, and cut along the dashes."
    return [Leaf("Score sheets", partial(columns.paint, page), foot) for page in range(columns.pages)]


def fewest_score_pages(rounds: int) -> int:
    return math.ceil(rounds / _ON_A_PAGE)
