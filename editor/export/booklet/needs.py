"""The list of the pieces that the event needs. A piece is used again in each round, so the need is the most in any."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from ....scenarios.maps.table.bridges import bridges_among
from ....scenarios.maps.table.pieces import carried
from ....scenarios.model.reason import counted
from ...drawing.handouts import Graphic
from ...drawing.lettering import INK
from ...drawing.paper import GREY, Style, dotted, rule, width_of, write
from ...drawing.plan import GOLD
from ...drawing.sprites import local
from ..printing.typesetting import Block
from .layout import ACCENT, HEADING, Book, Chapter, Fit, Leaf, first_fitting, paint_heading
from .likeness import extent_of
from .measuring import box_round
from .models import Model

_HEAD, _ITEM = 6, 5  # millimetres: the height of the heads, and the width of an item's number
# Each with the height of its rows.
_FITS = {
    Fit(1, 1): 12.5,
    Fit(1, 0.92): 10.5,
    Fit(2, 0.9): 10,
    Fit(2, 0.8): 8.5,
    Fit(3, 0.68): 7.4,
    Fit(3, 0.62): 6.6,
}
_LARGE_PRINT = 4  # how many of those are worth a spare page


class _Line(NamedTuple):
    picture: Graphic
    kind: str
    size: str
    detail: str
    counts: Sequence[int]
    item: str = ""


def _picture(model: Model) -> Graphic:
    """It lies level, on a table that is just large enough."""
    centre, side, width = box_round(extent_of(model.piece, model.chapter.table))
    depth = 1.2 * max(abs(side) / 1.5, width)
    middle = complex(0.75 * depth, 0.5 * depth)
    level = carried(model.piece, lambda point: middle + (point - centre) * abs(side) / side)
    return model.chapter.handouts.swatch((level,), depth)


def _lines(chapters: Sequence[Chapter], models: Sequence[Model]) -> list[_Line]:
    lines, handouts = [], chapters[0].handouts
    for model in models:
        kind, size = model.describe()
        names = ", ".join(name for name in model.names if name.casefold() != kind.casefold())
        counts = [len(pieces) for pieces in model.uses]
        lines.append(_Line(_picture(model), kind, size, names, counts, str(model.number)))
    if any(bridges := [len(bridges_among(each.table.pieces)) for each in chapters]):
        sample = chapters[bridges.index(max(bridges))].handouts.samples()["bridge"]
        lines.append(_Line(handouts.swatch(sample), "Bridge", "", "Where a road crosses a river", bridges))
    if any(markers := [len(each.scenario.objectives) for each in chapters]):
        lines.append(_Line(handouts.token("A", 9, GOLD, INK), "Objective marker", "", "", markers))
    return lines


class _Cells(NamedTuple):
    """Where each column of figures ends."""

    rounds: list[float]  # none where there is no room for them
    most: float
    total: float

    @classmethod
    def across(cls, width: float, rounds: int) -> "_Cells":
        wide = width > 150
        most, step = width - (22 if wide else 11), 14 if wide and rounds <= 5 else 5.5
        first = most - (20 if wide else 10) - (rounds - 1) * step
        shown = rounds > 1 and first > 54
        return cls([first + number * step for number in range(rounds)] if shown else [], most, width - 1)

    @property
    def start(self) -> float:
        return (self.rounds[0] if self.rounds else self.most) - 5


def _paint_head(rounds: int, tables: int, width: float, painter: QPainter) -> None:
    cells = _Cells.across(width, rounds)
    style, wide = Style(2.7, True, GREY), width > 150
    write(painter, "Item", (0, 3), style)
    for number, x in enumerate(cells.rounds, 1):
        write(
            painter,
            f"{'Round ' if wide and len(cells.rounds) <= 5 else 'R'}{number}",
            (x, 3),
            style,
            1,
            13 if wide else 5.2,
        )
    write(painter, "Each table" if wide else "Each", (cells.most, 3), style, 1)
    write(painter, f"For {counted(tables, 'table')}" if wide else "In all", (cells.total, 3), style, 1, 20)
    rule(painter, (0, _HEAD), (width, _HEAD), ACCENT, 0.3)


def _paint_line(line: _Line, cells: _Cells, height: float, tables: int, painter: QPainter) -> None:
    scale, middle = (height - 1.2) / 10, height / 2
    with local(painter, _ITEM + 7.5 * scale, middle, scale):
        line.picture.paint(painter)
    left, size = _ITEM + 15 * scale + 2, 3.3 if height > 10 else 2.8
    write(painter, line.item, (_ITEM - 1.2, middle), Style(size, colour=GREY), 1, _ITEM - 1.2)
    title, detail, widest = dotted(line.kind, line.size), line.detail, cells.start - left
    if width_of(title, Style(size, True)) > 1.1 * widest:
        title, detail = line.kind, dotted(line.size, line.detail)
    apart = 0.58 * size if detail else 0
    write(painter, title, (left, middle - apart), Style(size, True), widest=widest)
    write(painter, detail, (left, middle + apart), Style(0.92 * size, colour=GREY), widest=widest)
    for x, count in zip(cells.rounds, line.counts, strict=False):
        write(painter, str(count or "–"), (x, middle), Style(size, colour=GREY), 1)
    write(painter, str(max(line.counts)), (cells.most, middle), Style(size), 1)
    write(painter, f"{max(line.counts) * tables:,}", (cells.total, middle), Style(1.2 * size, True), 1, 9.5)
    rule(painter, (0, height), (cells.total + 1, height), width=0.15)


def needs_leaves(
    book: Book, chapters: Sequence[Chapter], models: Sequence[Model], most_pages: int
) -> list[Leaf]:
    lines, tables = _lines(chapters, models), book.event.tables
    if not lines:
        return []
    each = sum(max(line.counts) for line in lines)
    in_all = f", which makes {each * tables:,} in all" if tables > 1 else ""
    advice = book.stack(book.width).text(
        f"Each table needs {counted(each, 'piece')}{in_all}. "
        "The pieces stay at their table from round to round, so it needs the most that any one round uses. "
        "Like pieces are counted together, whatever their angle, and with their mirror images. "
        "The terrain sheets give each piece's item number.",
        Style(2.9),
    )
    top = HEADING + advice.height

    def rows(fit: Fit, width: float) -> list[Block]:
        cells, height = _Cells.across(width, len(chapters)), _FITS[fit]
        return [Block(height, partial(_paint_line, line, cells, height, tables)) for line in lines]

    large = list(_FITS)[:_LARGE_PRINT]
    tries = [
        *((fit, 1) for fit in large),
        (large[-1], most_pages),
        *((fit, most_pages) for fit in list(_FITS)[_LARGE_PRINT:]),
    ]
    columns = first_fitting(book, rows, tries, book.height - top - _HEAD)

    def paint(page: int, painter: QPainter) -> None:
        paint_heading(painter, book, "", f"Pieces for {counted(tables, 'table')}")
        with local(painter, 0, HEADING):
            advice.paint(painter)
        painter.translate(0, top)
        columns.paint_heads(page, painter, partial(_paint_head, len(chapters), tables))
        painter.translate(0, _HEAD * columns.fit.scale)
        columns.paint(page, painter)

    return [Leaf("Pieces", partial(paint, page)) for page in range(columns.pages)]
