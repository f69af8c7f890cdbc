"""The written pages: blocks that are stacked down them, under a running head."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import inf
from typing import NamedTuple

from PySide6.QtGui import QPainter

from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.scenario import AnyScenario
from ....scenarios.model.view import Audience, ScenarioView, view
from ...drawing.canvas import Point
from ...drawing.handouts import Handouts
from ...drawing.lettering import INK
from ...drawing.paper import NOTE, Style, dotted, rule, write
from ...drawing.renderer import Renderer
from ...drawing.sprites import local
from ..request import Options, Part
from .stack import Stack

MAX_PAGES = 500
SIDE, TOP, BOTTOM = 15, 20, 18  # margins
_FOOT = 11  # from the foot's line of text to the paper's edge
_BETWEEN = 8  # two parts on one page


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
        unit_size, width = self.options.unit_size(self.scenario.map), self.paper[0] - 2 * SIDE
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


def page_span(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first}-{last}"


def paint_margins(painter: QPainter, paper: Point, head: str, corner: str, foot: str, number: str) -> None:
    width, right, bottom = paper[0] - 2 * SIDE, paper[0] - SIDE, paper[1] - _FOOT
    write(painter, head, (SIDE, 12), NOTE, widest=0.62 * width)
    write(painter, corner, (right, 12), NOTE._replace(bold=True), 1, 0.35 * width)
    rule(painter, (SIDE, 15), (right, 15))
    write(painter, f"Page {number}", (right, bottom), NOTE, 1)
    write(painter, foot, (SIDE, bottom), NOTE, widest=width - 30)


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


class Flow(Stack):
    def __init__(self, job: PrintJob) -> None:
        super().__init__(job.handouts.width, job.paper[1] - TOP - BOTTOM, job.options.low_ink)
        self.job, self.pages = job, list[Page]()
        self.starts = list[int]()  # the number of the page on which each title stands
        self.spans = dict[Part, tuple[int, int]]()  # the first and last page of each part that has any
        self.too_large = list[str]()  # the names of cut-outs that were left out
        self._sheet = _Sheet([], False)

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
        super().turn()
        self._sheet = sheet or replace(self._sheet, titles=self._sheet.titles[-1:])
        paint = partial(self._paint, self._sheet, len(self.columns) - 1)
        self.pages.append(Page(self._sheet.titles[0], self.job.paper, paint))
        check_length(len(self.pages), "leave out some parts, or use larger paper")

    def _paint(self, sheet: _Sheet, column: int, painter: QPainter, number: str) -> None:
        job, foot = self.job, self.job.paper[1] - _FOOT
        paint_margins(painter, job.paper, dotted(job.title, *sheet.titles), job.copy, sheet.foot, number)
        if sheet.true_size:
            draw_ruler(painter, SIDE, foot + 0.5)
            write(painter, "100 mm. Print at 100%.", (SIDE + 103, foot), NOTE, widest=self.width - 125)
        with local(painter, SIDE, TOP):
            self.paint(column, painter)
