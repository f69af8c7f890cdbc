"""What the booklet's parts share: a round at work, headings, the table's frame, and columns that are made to fit."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, cast

from PySide6.QtGui import QPainter

from ....scenarios.analysis.progress import Progress
from ....scenarios.maps.table.map import Table
from ....scenarios.maps.table.terrain import Piece
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.plan import Edge
from ....scenarios.model.reason import capital
from ....scenarios.model.scenario import AnyScenario
from ...drawing.canvas import Point
from ...drawing.handouts import Paint
from ...drawing.lettering import INK, PAPER
from ...drawing.paper import GREY, NOTE, Style, dotted, draw, plain, rule, width_of, write
from ...drawing.paths import box
from ...drawing.renderer import Renderer
from ...drawing.sprites import local
from ...maps.table.handouts import TableHandouts
from ..printing.set_up import summary
from ..printing.stack import Stack
from ..printing.typesetting import Block
from .dimensions import MARGIN, Board, around
from .event import AnyTable, Event, Round
from .measuring import size_in_words

ACCENT = "#1f3f66"
HEADING = 12  # millimetres high
GUTTER = 6
_EDGE_NAME = Style(2.6, True, GREY)


@dataclass(frozen=True)
class Book:
    event: Event
    width: float  # of a page's text
    height: float
    progress: Progress
    shortfalls: list[str] = field(default_factory=list)  # for the report

    def stack(self, width: float, height: float = 0) -> Stack:
        return Stack(width, height, self.event.low_ink)


class Leaf(NamedTuple):
    """A page, within its margins."""

    title: str
    paint: Paint
    foot: str = ""
    has_margins: bool = True  # with a running head and its number


@dataclass(frozen=True)
class Chapter:
    """A round in its booklet."""

    book: Book
    number: int
    round: Round
    renderer: Renderer[AnyScenario]

    @property
    def scenario(self) -> AnyTable:
        return self.round.scenario

    @property
    def table(self) -> Table:
        return self.scenario.map

    @property
    def unit(self) -> LengthUnit:
        return self.book.event.unit

    @property
    def label(self) -> str:
        return f"Round {self.number}"

    @property
    def name(self) -> str:
        return plain(self.scenario.name) or "Untitled scenario"

    @cached_property
    def handouts(self) -> TableHandouts[AnyTable]:
        made = self.renderer.HANDOUTS(self.scenario, self.book.event.low_ink, 25.4, self.book.width)
        return cast(TableHandouts[AnyTable], made)

    @property
    def summary(self) -> str:
        return summary(self.renderer, self.handouts, self.unit)

    def describe(self, piece: Piece) -> tuple[str, str]:
        """Its kind, and its size and height."""
        height, depth = self.scenario.height_of(piece), self.scenario.depth_of(piece)
        tall = f"{self.unit.length(height)} high" if height else ""
        size = size_in_words(piece, self.table, self.unit)
        return capital(piece.kind_name), dotted(size, f"{self.unit.length(depth)} deep" if depth else tall)


def paint_heading(painter: QPainter, book: Book, label: str, title: str, note: str = "") -> None:
    """`label` stands on a plate before the title, and `note` at the right."""
    left, right = paint_plate(painter, book, label, (0, 4), 4) + 3 if label else 0, width_of(note, NOTE)
    write(painter, title, (left, 4), Style(6.4, True), widest=book.width - left - right - 3)
    write(painter, note, (book.width, 5.2), NOTE, 1)
    rule(painter, (0, 9.5), (book.width, 9.5), ACCENT, 0.45)


def paint_plate(painter: QPainter, book: Book, text: str, at: Point, size: float) -> float:
    """It starts at `at`. Gives its width."""
    fill, ink = ("", ACCENT) if book.event.low_ink else (ACCENT, PAPER)
    style = Style(size, True, ink)
    width = width_of(text, style) + 1.2 * size
    draw(painter, box(at[0], at[1] - 0.85 * size, width, 1.7 * size, 0.25 * size), fill, ACCENT, 0.3)
    write(painter, text, (at[0] + width / 2, at[1]), style, 0.5)
    return width


class Frame:
    """A table that is fitted to a page, with the names of its edges."""

    def __init__(self, table: Table, width: float, tallest: float, notes: Mapping[Edge, str]) -> None:
        self.scale = min((width - 2 * MARGIN) / table.size[0], (tallest - 2 * MARGIN) / table.size[1])
        self.size = across, down = self.point(table.size)
        self.corner, self.height = ((width - across) / 2, MARGIN), down + 2 * MARGIN
        away = MARGIN / 2 + 0.3
        places = (across / 2, -away), (across + away, down / 2), (across / 2, down + away), (-away, down / 2)
        self._names = [
            (dotted(edge.upper(), notes.get(edge)), place, edge in (Edge.WEST, Edge.EAST))
            for edge, place in zip(Edge, places, strict=True)
        ]

    def point(self, point: Point) -> Point:
        return point[0] * self.scale, point[1] * self.scale

    def _widest(self, is_turned: bool) -> float:
        return max(12, 0.8 * self.size[is_turned])

    def board(self) -> Board:
        board = Board(self.size)
        for text, place, is_turned in self._names:
            half = min(self._widest(is_turned), width_of(text, _EDGE_NAME)) / 2 + 0.5
            board.keep_clear(around(place, 1.2, half) if is_turned else around(place, half, 1.2))
        return board

    def paint(self, painter: QPainter) -> None:
        draw(painter, box(0, 0, *self.size), edge=INK, width=0.45)
        for text, place, is_turned in self._names:
            with local(painter, *place):
                painter.rotate(-90 if is_turned else 0)
                write(painter, text, (0, 0), _EDGE_NAME, 0.5, self._widest(is_turned))


class Fit(NamedTuple):
    columns: int
    scale: float


@dataclass(frozen=True)
class Columns:
    """Blocks that are poured into the columns of one page or more."""

    stack: Stack
    fit: Fit

    @classmethod
    def of(
        cls, book: Book, blocks: Sequence[Block], fit: Fit, height: float, whole: bool = False
    ) -> "Columns":
        """The blocks are `column_width` wide."""
        stack = book.stack(column_width(book, fit), height / fit.scale)
        for block in blocks:
            if block.height > stack.room + 1e-6 and (whole or not block.breaks) and stack.room < stack.height:
                stack.turn()
            stack.add(block)
        return cls(stack, fit)

    @property
    def pages(self) -> int:
        return -(-len(self.stack.columns) // self.fit.columns)

    def _places(self, page: int) -> list[tuple[int, float]]:
        """The number of each column on a page, and where it starts."""
        count, scale = self.fit
        numbers = range(len(self.stack.columns))[page * count : (page + 1) * count]
        return [(number, number % count * (self.stack.width * scale + GUTTER)) for number in numbers]

    def paint_heads(self, page: int, painter: QPainter, head: Callable[[float, QPainter], None]) -> None:
        """`head` is given a column's width."""
        for _, x in self._places(page):
            with local(painter, x, 0, self.fit.scale):
                head(self.stack.width, painter)

    def paint(self, page: int, painter: QPainter) -> None:
        for number, x in self._places(page):
            with local(painter, x, 0, self.fit.scale):
                self.stack.paint(number, painter)


def column_width(book: Book, fit: Fit) -> float:
    """Before it is scaled."""
    return (book.width - (fit.columns - 1) * GUTTER) / fit.columns / fit.scale


def least_height(book: Book, blocks: Sequence[Block], fit: Fit) -> float:
    """At which the blocks fit one page. That leaves its columns level."""
    whole = max((block.height for block in blocks if not block.breaks), default=1)
    height = fit.scale * max(whole, sum(block.height for block in blocks) / fit.columns) + 0.01
    while height <= book.height and Columns.of(book, blocks, fit, height).pages > 1:
        height += 1
    return height


def first_fitting(
    book: Book,
    blocks_at: Callable[[Fit, float], Sequence[Block]],
    tries: Iterable[tuple[Fit, int]],
    height: float,
) -> Columns:
    """The first of the fits that takes no more than its pages, or else the last. `blocks_at` is also given the width."""
    made = None
    for fit, pages in tries:
        book.progress(0)
        blocks = blocks_at(fit, column_width(book, fit))
        made = Columns.of(book, blocks, fit, height, whole=True)
        if made.pages == 1 and fit.columns > 1:
            return Columns.of(book, blocks, fit, min(height, least_height(book, blocks, fit)))
        if made.pages <= pages:
            break
    assert made
    return made
