"""The written pages: blocks that are stacked down them, under a running head."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.view import Audience, ScenarioView, view
from ...drawing.canvas import Point
from ...drawing.handouts import Handouts, Section, Text
from ...drawing.lettering import INK
from ...drawing.paper import BODY, NOTE, Style, dotted, rule, write
from ...drawing.renderer import Renderer
from ...drawing.sprites import local
from ..request import Options, Part
from .typesetting import Block, Break, typeset

MAX_PAGES = 500
_SIDE, _TOP, _BOTTOM = 15, 20, 18  # margins
_BETWEEN = 8  # two parts on one page
_SHORT = 60  # a section no taller than this is not split
_SLACK = 1e-6  # a block made to fill the room must fit it, however it was rounded


@dataclass(frozen=True)
class PrintJob:
    view: ScenarioView[AnyScenario]
    options: Options
    paper: Point  # upright
    renderer: Renderer[AnyScenario]

    @property
    def scenario(self) -> AnyScenario:
        return self.view.scenario

    @cached_property
    def handouts(self) -> Handouts[AnyScenario]:
        unit_size, width = self.options.unit_size(self.scenario.map), self.paper[0] - 2 * _SIDE
        return self.renderer.HANDOUTS(self.scenario, self.options.low_ink, unit_size, width)

    @cached_property
    def public(self) -> "PrintJob":
        """For what lies on the table, where every player sees it."""
        seen = view(self.scenario, Audience.EVERYONE)
        return replace(self, view=seen, renderer=replace(self.renderer, scenario=seen.scenario))

    @property
    def true_scale(self) -> float:
        """Millimetres to a scene unit."""
        return self.handouts.unit_size / self.scenario.map.SCALE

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


def gap(height: float) -> Block:
    return Block(height, lambda _: None)


def draw_ruler(painter: QPainter, x: float, y: float) -> None:
    """100 mm, standing on `y`, with inches hanging beneath."""
    rule(painter, (x, y), (x + 100, y), INK, 0.25)
    for mm in range(0, 101, 5):
        rule(painter, (x + mm, y), (x + mm, y - (2 if mm % 50 == 0 else 0.7 if mm % 10 else 1.3)), INK)
    for inch in range(4):
        rule(painter, (x + 25.4 * inch, y), (x + 25.4 * inch, y + 1.2), INK)


def check_length(pages: int, remedy: str) -> None:
    if pages > MAX_PAGES:
        raise ScenarioError(f"the print pack would have over {MAX_PAGES} pages; {remedy}")


@dataclass
class _Sheet:
    titles: list[str]  # of the parts on it
    true_size: bool
    foot: str = ""
    placed: list[tuple[float, Block, float, float]] = field(default_factory=list)  # where, and which slice


class Flow:
    def __init__(self, job: PrintJob) -> None:
        self.job, self.pages = job, list[Page]()
        self.width, self.height = job.handouts.width, job.paper[1] - _TOP - _BOTTOM
        self.starts = list[int]()  # the number of the page on which each title stands
        self.spans = dict[Part, tuple[int, int]]()  # the first and last page of each part that has any
        self.too_large = list[str]()  # the names of cut-outs that were left out
        self._sheet, self._y = _Sheet([], False), self.height

    @property
    def room(self) -> float:
        return self.height - self._y

    def start(
        self, title: str, heading: str = "", colour: str = INK, true_size: bool = False, needs: float = inf
    ) -> None:
        """A part of the pack. It shares the page if that has the room it `needs` beneath its title."""
        block = self.text(heading or title, Style(7.5, True, colour))
        if _BETWEEN + block.height + needs <= self.room:
            self.space(_BETWEEN)
            self._sheet.titles.append(title)
            self._sheet.true_size |= true_size
        else:
            self.turn(_Sheet([title], true_size))
        self.starts.append(len(self.pages))
        self.add(block)

    def start_bare(self, title: str, foot: str) -> None:
        """A part on pages of its own, which only their head and foot name."""
        self.turn(_Sheet([title], False, foot))
        self.starts.append(len(self.pages))

    def turn(self, sheet: _Sheet | None = None) -> None:
        self._sheet, self._y = (
            sheet or _Sheet(self._sheet.titles[-1:], self._sheet.true_size, self._sheet.foot),
            0,
        )
        self.pages.append(Page(self._sheet.titles[0], self.job.paper, partial(self._paint, self._sheet)))
        check_length(len(self.pages), "leave out some parts, or use larger paper")

    def add(self, *blocks: Block, whole: bool = False) -> None:
        """Keeps them on one page, but for a last one that is long, can be cut and need not be `whole`."""
        together = sum(block.height for block in blocks)
        if together > (self.height - 10 if whole else _SHORT) and blocks[-1].breaks:
            together += min(25, blocks[-1].height) - blocks[-1].height
        if self.room + _SLACK < together <= self.height - 10:
            self.turn()
        for block in blocks:
            top, is_fresh = 0.0, not self._y
            while block.height - top > self.room + _SLACK:
                fitting = (each for each in reversed(block.breaks) if top < each.depth <= top + self.room)
                cut = next(fitting, Break(top + self.room) if is_fresh else None)
                if cut:
                    self._place(block, top, cut.depth)
                    top = cut.depth
                self.turn()
                is_fresh = True
                if cut and cut.head and cut.head[1] - cut.head[0] < _SHORT:
                    self._place(block, *cut.head)
            self._place(block, top, block.height)

    def _place(self, block: Block, top: float, bottom: float) -> None:
        self._sheet.placed.append((self._y, block, top, bottom))
        self._y += bottom - top

    def add_sections(self, *sections: Section) -> None:
        """But for empty ones."""
        for section in sections:
            if section.items:
                self.add(self.typeset(section), whole=section.subtitle is not None)

    def space(self, height: float) -> None:
        self._y = min(self.height, self._y + height)

    def typeset(self, section: Section, scale: float = 1) -> Block:
        """Small print fills the same width."""
        block = typeset(section, self.width / scale, self.job.options.low_ink)

        def paint(painter: QPainter) -> None:
            with local(painter):
                painter.scale(scale, scale)
                block.paint(painter)

        breaks = [
            Break(depth * scale, head and (head[0] * scale, head[1] * scale)) for depth, head in block.breaks
        ]
        return Block(block.height * scale, paint, breaks)

    def text(self, text: str, style: Style = BODY) -> Block:
        block = self.typeset(Section("", [Text(text, style)]))
        return block._replace(height=block.height + 0.35 * style.size)

    def _paint(self, sheet: _Sheet, painter: QPainter, number: str) -> None:
        job, right, foot = self.job, _SIDE + self.width, self.job.paper[1] - 11
        write(painter, dotted(job.title, *sheet.titles), (_SIDE, 12), NOTE, widest=0.62 * self.width)
        write(painter, job.copy, (right, 12), NOTE._replace(bold=True), 1, 0.35 * self.width)
        rule(painter, (_SIDE, 15), (right, 15))
        write(painter, f"Page {number}", (right, foot), NOTE, 1)
        write(painter, sheet.foot, (_SIDE, foot), NOTE, widest=self.width - 30)
        if sheet.true_size:
            draw_ruler(painter, _SIDE, foot + 0.5)
            write(painter, "100 mm. Print at 100%.", (_SIDE + 103, foot), NOTE, widest=self.width - 125)
        for y, block, top, bottom in sheet.placed:
            with local(painter, _SIDE, _TOP + y - top):
                if bottom - top < block.height:
                    shown = QRectF(-2, top, self.width + 4, bottom - top)
                    painter.setClipRect(shown, Qt.ClipOperation.IntersectClip)
                block.paint(painter)
