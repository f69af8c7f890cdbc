"""The written pages: blocks that flow down them, under a running head."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.view import Audience, ScenarioView
from ...drawing.canvas import Point
from ...drawing.lettering import INK
from ..request import Options
from .pen import BODY, GREY, NOTE, STRONG, WASH, Style, Text, dotted, draw, plate, rule, ruler, write

Paint = Callable[[QPainter], None]
MAX_PAGES = 500
_SIDE, _TOP, _BOTTOM = 15, 20, 18  # margins
_BETWEEN = 8  # two parts on one page
_SHORT = 60  # a table no taller than this is not split
_SLACK = 1e-6  # a block made to fill the room must fit it, however it was rounded


@dataclass(frozen=True)
class Job:
    view: ScenarioView[AnyScenario]
    options: Options
    paper: Point  # upright

    @property
    def scenario(self) -> AnyScenario:
        return self.view.scenario

    @property
    def title(self) -> str:
        return self.scenario.name.strip() or "Untitled scenario"

    @property
    def copy(self) -> str:
        """Empty for a bare map, which has one copy for all."""
        if not (self.scenario.sides or self.scenario.game_master):
            return ""
        if self.view.viewer is Audience.GAME_MASTER:
            return "Game master's copy"
        return f"Copy for {self.view.viewer_name}"

    @property
    def caption(self) -> str:
        return dotted(self.title, self.copy)


class Page(NamedTuple):
    title: str
    size: Point
    paint: Callable[[QPainter, str], None]  # given its number, as "3 of 12"


class Block(NamedTuple):
    height: float
    paint: Paint
    breaks: Sequence[float] = ()  # the depths at which it may be cut, in order


def gap(height: float) -> Block:
    return Block(height, lambda _: None)


def check_length(pages: int, remedy: str) -> None:
    if pages > MAX_PAGES:
        raise ScenarioError(f"the print pack would have over {MAX_PAGES} pages; {remedy}")


@dataclass
class _Sheet:
    titles: list[str]  # of the parts on it
    true_size: bool
    placed: list[tuple[float, Block, float, float]] = field(default_factory=list)  # where, and which slice


class Flow:
    def __init__(self, job: Job) -> None:
        self.job, self.pages = job, list[Page]()
        self.width, self.height = job.paper[0] - 2 * _SIDE, job.paper[1] - _TOP - _BOTTOM
        self.starts = list[int]()  # the number of the page on which each title stands
        self._sheet, self._y = _Sheet([], False), self.height

    @property
    def room(self) -> float:
        return self.height - self._y

    def start(
        self,
        title: str,
        heading: str = "",
        colour: str = INK,
        true_size: bool = False,
        needs: float = math.inf,
    ) -> None:
        """A part of the pack. It shares the page if that has the room it `needs` beneath its title."""
        block = self.text(heading or title, Style(7.5, True, colour), after=2.5)
        if _BETWEEN + block.height + needs <= self.room:
            self.space(_BETWEEN)
            self._sheet.titles.append(title)
            self._sheet.true_size |= true_size
        else:
            self._turn(_Sheet([title], true_size))
        self.starts.append(len(self.pages))
        self.add(block)

    def _turn(self, sheet: _Sheet | None = None) -> None:
        self._sheet, self._y = sheet or _Sheet(self._sheet.titles[-1:], self._sheet.true_size), 0
        self.pages.append(Page(self._sheet.titles[0], self.job.paper, partial(self._paint, self._sheet)))
        check_length(len(self.pages), "leave out some parts, or use larger paper")

    def add(self, *blocks: Block, again: Block | None = None) -> None:
        """Keeps them on one page if it can. `again` heads each further page."""
        together = sum(block.height for block in blocks)
        if together > self.height / 2 and blocks[-1].breaks:
            together += min(15, blocks[-1].height) - blocks[-1].height
        if self.room + _SLACK < together <= self.height - 10:
            self._turn()
            if again:
                self.add(again)
        for block in blocks:
            top = 0.0
            while block.height - top > self.room + _SLACK:
                fitting = [depth for depth in block.breaks if top < depth <= top + self.room]
                if fitting or not self._y:
                    cut = fitting[-1] if fitting else top + self.room
                    self._sheet.placed.append((self._y, block, top, cut))
                    top = cut
                self._turn()
            self._sheet.placed.append((self._y, block, top, block.height))
            self._y += block.height - top

    def space(self, height: float) -> None:
        self._y = min(self.height, self._y + height)

    def text(self, text: str, style: Style = BODY, after: float = 1.5) -> Block:
        set_ = Text(text, self.width, style)
        return Block(set_.height + after, set_.paint, [set_.leading * n for n in range(1, set_.lines)])

    def heading(self, text: str, colour: str = INK) -> Block:
        set_ = Text(text, self.width, Style(4.3, True, colour))

        def paint(painter: QPainter) -> None:
            set_.paint(painter, 0, 4)
            rule(painter, (0, set_.height + 4.5), (self.width, set_.height + 4.5), colour, 0.35)

        return Block(set_.height + 5.5, paint)

    def row(
        self,
        shares: Sequence[float],
        cells: Sequence[str],
        head: bool = False,
        icon: Paint | None = None,
        tall: float = 0,
    ) -> Block:
        """An `icon` is painted about the middle of the first cell."""
        widths = [self.width * share / sum(shares) for share in shares]
        first = 0 if cells[0] or not icon else 1
        styles = [
            Style(2.6, True, GREY) if head else (STRONG if n == first else BODY)._replace(size=3)
            for n in range(len(cells))
        ]
        texts = [
            Text(cell, width - 2.4, style) for cell, width, style in zip(cells, widths, styles, strict=True)
        ]
        longest = max(texts, key=lambda text: text.height)
        height = max(tall, longest.height + 1.6)

        def paint(painter: QPainter) -> None:
            if head and not self.job.options.low_ink:
                draw(painter, plate(0, 0, self.width, height), WASH)
            for number, text in enumerate(texts):
                text.paint(
                    painter, sum(widths[:number]) + 1.2, (height - (text if tall else longest).height) / 2
                )
            rule(painter, (0, height - 0.1), (self.width, height - 0.1), width=0.15)
            if icon:
                painter.translate(widths[0] / 2, height / 2)
                icon(painter)

        return Block(height, paint, [0.8 + longest.leading * n for n in range(4, longest.lines)])

    def table(self, title: str, columns: Mapping[str, float], rows: Iterable[Sequence[str] | Block]) -> None:
        """Nothing, if there are no rows."""
        shares = list(columns.values())
        blocks = [row if isinstance(row, Block) else self.row(shares, row) for row in rows]
        head = self.row(shares, list(columns), head=True) if any(map(str.strip, columns)) else gap(0)
        first = len(blocks) if sum(block.height for block in blocks) <= _SHORT else 2
        if blocks:
            self.add(self.heading(title) if title else gap(2), head, *blocks[:first])
        for block in blocks[first:]:
            self.add(block, again=head)

    def _paint(self, sheet: _Sheet, painter: QPainter, number: str) -> None:
        job, right, foot = self.job, _SIDE + self.width, self.job.paper[1] - 11
        write(painter, dotted(job.title, *sheet.titles), (_SIDE, 12), NOTE, widest=0.62 * self.width)
        write(painter, job.copy, (right, 12), NOTE._replace(bold=True), 1, 0.35 * self.width)
        rule(painter, (_SIDE, 15), (right, 15))
        write(painter, f"Page {number}", (right, foot), NOTE, 1)
        if sheet.true_size:
            ruler(painter, _SIDE, foot + 0.5)
            write(painter, "100 mm. Print at 100%.", (_SIDE + 103, foot), NOTE, widest=self.width - 125)
        for y, block, top, bottom in sheet.placed:
            painter.save()
            painter.translate(_SIDE, _TOP + y - top)
            if bottom - top < block.height:
                painter.setClipRect(
                    QRectF(-2, top, self.width + 4, bottom - top), Qt.ClipOperation.IntersectClip
                )
            block.paint(painter)
            painter.restore()
