"""Puts the booklet's parts together."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPainter

from ....scenarios.analysis.progress import Progress, no_progress
from ....scenarios.files.export_files import ExportFiles
from ....scenarios.model.reason import counted
from ....scenarios.model.scenario import AnyScenario
from ...drawing.canvas import Point
from ...drawing.paper import dotted, plain
from ...drawing.renderer import Renderer
from ..printing.device import pdf_bytes, pictures_of
from ..printing.flow import BOTTOM, SIDE, TOP, Page, page_span, paint_margins
from ..printing.fonts import without_font
from ..request import PAPERS, Export
from .cover import cover_leaf, title_of
from .event import Event
from .layout import Book, Chapter, Leaf
from .mission import mission_leaf
from .models import models_of
from .needs import needs_leaves
from .scores import fewest_score_pages, score_leaves
from .terrain import terrain_leaves

Renderers = Callable[[AnyScenario], Renderer[AnyScenario]]
_WIDEST = 216  # millimetres; a larger paper shows the same page enlarged
_ROUND_PAGES = 3
_LAYING_OUT = 0.5  # its share of the work


def chapters_of(event: Event, renderer: Renderers, progress: Progress = no_progress) -> list[Chapter]:
    width, height = _page_size(event)
    book = Book(event, width - 2 * SIDE, height - TOP - BOTTOM, progress)
    return [
        Chapter(book, number, each, renderer(each.scenario)) for number, each in enumerate(event.rounds, 1)
    ]


def _page_size(event: Event) -> Point:
    width, height = PAPERS[event.paper]
    return (width, height) if width <= _WIDEST else (210, 210 * height / width)


def plan(event: Event, path: Path, renderer: Renderers, progress: Progress = no_progress) -> Export:
    done = 0.0
    chapters = chapters_of(event, renderer, lambda _: progress(done))
    book, leaves = chapters[0].book, list[Leaf]()

    def add(more: Sequence[Leaf]) -> str:
        """Gives their pages in words. The cover will come before them."""
        leaves.extend(more)
        return page_span(len(leaves) - len(more) + 2, len(leaves) + 1) if more else ""

    rounds, models = [], models_of(chapters)
    for chapter in chapters:
        contents = {"Mission": add([mission_leaf(chapter)]), "Terrain": add(terrain_leaves(chapter, models))}
        rounds.append((chapter, _filled(contents)))
        done = _LAYING_OUT * chapter.number / (len(chapters) + 1)
    # The last two parts have the pages that the rounds did not use, as well as their own.
    spare = max(0, _ROUND_PAGES * len(chapters) - len(leaves))
    least = fewest_score_pages(len(chapters))
    needs = needs_leaves(book, chapters, models, least + spare)
    scores = score_leaves(book, chapters, max(least, 2 * least + spare - len(needs)))
    rest = _filled({f"Pieces for {counted(event.tables, 'table')}": add(needs), "Score sheets": add(scores)})
    pages = pictures_of([_page(book, leaf) for leaf in (cover_leaf(book, rounds, rest), *leaves)])

    parts = [
        f"round {each.number} ({', '.join(f'{k.lower()} on {v}' for k, v in contents.items())})"
        for each, contents in rounds
    ]
    parts += [f"{title.lower()} ({span})" for title, span in rest.items()]
    kept = [f"{counted(len(pages), 'page')} of {event.paper}: {', '.join(parts)}"]
    lost = [f"in round {each.number}, {change}" for each in chapters for change in each.round.changes]
    lost += without_font([event.title, event.subtitle, *(each.scenario for each in chapters)])
    make = partial(
        pdf_bytes,
        pages,
        plain(title_of(book)),
        lambda share: progress(_LAYING_OUT + (1 - _LAYING_OUT) * share),
    )
    return Export(
        ExportFiles({path: make}, kept, book.shortfalls, lost, list(_advice(chapters))), pages, raster=False
    )


def _filled(contents: dict[str, str]) -> dict[str, str]:
    return {title: pages for title, pages in contents.items() if pages}


def _advice(chapters: Sequence[Chapter]) -> Iterator[str]:
    for chapter in chapters:
        scenario = chapter.scenario
        if not any(scenario.deployment_zones(side) for side in ("", *(each.name for each in scenario.sides))):
            yield f"give round {chapter.number} deployment zones, since the booklet shows no units"
        if chapter.round.hides_limits:
            yield (
                f"to state the limits of round {chapter.number}, delete its units or write the limits in its briefing; "
                "a side that has units keeps its limit secret"
            )


def _page(book: Book, leaf: Leaf) -> Page:
    paper, size = PAPERS[book.event.paper], _page_size(book.event)

    def paint(painter: QPainter, number: str) -> None:
        painter.scale(paper[0] / size[0], paper[0] / size[0])
        if leaf.has_margins:
            paint_margins(
                painter,
                size,
                dotted(title_of(book), book.event.subtitle.strip()),
                leaf.title,
                leaf.foot,
                number,
            )
        painter.translate(SIDE, TOP)
        leaf.paint(painter)

    return Page(leaf.title, paper, paint)
