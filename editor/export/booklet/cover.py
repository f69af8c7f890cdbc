"""The cover: the event's name, and its rounds with their pages."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ....scenarios.model.reason import capital, counted
from ...drawing.lettering import INK, PAPER
from ...drawing.paper import GREY, Style, dotted, draw, rule, scene_canvas, write, write_wrapped
from ...drawing.paths import box
from ...drawing.sprites import local
from .layout import ACCENT, Book, Chapter, Leaf, paint_plate
from .mission import paint_overview

Contents = Mapping[str, str]  # the pages of each part, in words
_BANNER, _ENTRY, _TALLEST = 62, 8, 52  # millimetres high


def title_of(book: Book) -> str:
    return book.event.title.strip() or "Event booklet"


def cover_leaf(book: Book, rounds: Sequence[tuple[Chapter, Contents]], rest: Contents) -> Leaf:
    def paint(painter: QPainter) -> None:
        _paint_banner(painter, book)
        painter.translate(0, _BANNER + 4)
        height = min(_TALLEST, (book.height - _BANNER - 6 - _ENTRY * len(rest)) / len(rounds))
        for chapter, contents in rounds:
            with local(painter):
                _paint_round(painter, chapter, contents, height)
            painter.translate(0, height)
            rule(painter, (0, 0), (book.width, 0))
        for title, pages in rest.items():
            write(painter, title, (0, _ENTRY / 2), Style(3.8, True))
            write(painter, capital(pages), (book.width, _ENTRY / 2), Style(3.4), 1)
            painter.translate(0, _ENTRY)
            rule(painter, (0, 0), (book.width, 0))

    return Leaf("Cover", paint, has_margins=False)


def _paint_banner(painter: QPainter, book: Book) -> None:
    event, width = book.event, book.width
    fill, ink = ("", ACCENT) if event.low_ink else (ACCENT, PAPER)
    draw(painter, box(0, 0, width, _BANNER, 2), fill, ACCENT, 0.6)
    title = title_of(book)
    size = 14 if len(title) <= 36 else 10 if len(title) <= 56 else 6.5
    write_wrapped(painter, title, QRectF(6, 4, width - 12, 36), Style(size, True, ink))
    rule(painter, (width / 2 - 20, 41), (width / 2 + 20, 41), ink, 0.4)
    counts = dotted(
        counted(len(event.rounds), "round"), counted(event.tables, "table") if event.tables > 1 else ""
    )
    lines = [(text, size) for text, size in ((event.subtitle.strip(), 5), (counts, 3.8)) if text]
    for number, (text, size) in enumerate(lines):
        write(painter, text, (width / 2, 47.5 + 7.5 * number), Style(size, colour=ink), 0.5, width - 12)


def _paint_round(painter: QPainter, chapter: Chapter, contents: Contents, height: float) -> None:
    book, area, margin = chapter.book, chapter.renderer.bounds(), min(3.5, height / 10)
    tall = height - 2 * margin
    scale, left = min(1.5 * tall / area.width(), tall / area.height()), 1.5 * tall + 6
    corner = (1.5 * tall - area.width() * scale) / 2, (height - area.height() * scale) / 2
    with local(painter, *corner):
        with scene_canvas(painter, area, scale, pixel=0.14) as canvas:
            paint_overview(canvas, chapter)
        draw(painter, box(0, 0, area.width() * scale, area.height() * scale), edge=INK, width=0.3)
    room, middle = book.width - left, height / 2
    pages = dotted(*(f"{title}: {pages}" for title, pages in contents.items()))
    if height > 34:
        paint_plate(painter, book, chapter.label, (left, middle - 12), 3.4)
        write(painter, chapter.name, (left, middle - 3), Style(6.2, True), widest=room)
        write(painter, chapter.summary, (left, middle + 4.5), Style(3.2, colour=GREY), widest=room)
        write(painter, pages, (left, middle + 11.5), Style(3.4), widest=room)
    else:
        write(
            painter, f"{chapter.label}: {chapter.name}", (left, middle - 2.6), Style(4.2, True), widest=room
        )
        write(painter, dotted(pages, chapter.summary), (left, middle + 2.8), Style(3), widest=room)
