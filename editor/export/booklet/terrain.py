"""A round's terrain sheets: a plan with an arrow to each measured point, and the same figures as a list."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ....geometry.table.shapes import Point, Shape, area_of, polygons_of, union
from ....scenarios.maps.table.bridges import bridges_among
from ....scenarios.maps.table.map import Symmetry
from ....scenarios.maps.table.pieces import moved
from ....scenarios.maps.table.symmetry import mirror_of
from ....scenarios.maps.table.terrain import Piece, PieceKind
from ....scenarios.model.reason import counted, listed
from ...drawing.handouts import Section, Text
from ...drawing.paper import Style, dotted, scene_canvas
from ...drawing.scene import INCH
from ...drawing.sprites import local
from ..printing.typesetting import Block
from .arrows import paint_dimensions, paint_hairlines
from .dimensions import MARGIN, Badge, Choice, Drawn, Mark
from .layout import HEADING, Chapter, Columns, Fit, Frame, Leaf, column_width, least_height, paint_heading
from .likeness import Twins, twins_of
from .measuring import ROUNDING, readings, ways_to_measure
from .models import Model
from .step_list import LIST_HEAD, Measured, dots_of, paint_list_head, step_row
from .steps import Step, sheets_of

# Each with the least share of its full size that the plan may be left with.
_FITS = (
    *((Fit(2, scale), 0.97) for scale in (1, 0.92, 0.85)),
    *((Fit(2, scale), 0.9) for scale in (0.85, 0.78)),
    (Fit(3, 0.68), 0.75),
    (Fit(3, 0.62), -math.inf),
)
_TWINS = {
    Symmetry.HALF_TURN: ("the same from both sides", "north with south, and west with east"),
    Symmetry.LEFT_RIGHT: ("mirrored from west to east", "west with east"),
    Symmetry.TOP_BOTTOM: ("mirrored from north to south", "north with south"),
}
_ADVICE = Style(2.9)
_GAP = 1.5  # millimetres above the plan


class TerrainSheet:
    def __init__(
        self,
        chapter: Chapter,
        twins: Twins,
        sheets: Sequence[Sequence[Step]],
        number: int,
        models: Mapping[Piece, Model],
    ) -> None:
        steps, earlier, book = sheets[number], list(chain(*sheets[:number])), chapter.book
        self._chapter, self._twins, self._steps, self._models = chapter, twins, steps, models
        self._pieces = [piece for step in steps for piece in step.pieces]
        self._earlier = [piece for step in earlier for piece in step.pieces]
        self._advice = book.stack(book.width).typeset(
            Section("", list(self._advise(earlier, list(chain(*sheets)))))
        )
        options = [list(self._options(step)) for step in steps]
        room = book.height - HEADING - self._advice.height - _GAP - LIST_HEAD
        rows = [step_row(chapter, each[0], 0) for each in options]
        self.frame, fit, height = self._share(room, rows)
        self._shapes = {piece: self._on_paper(piece) for piece in self._pieces}
        self.drawn = self._arrange(options)
        self.measured = [each[drawn.choice] for each, drawn in zip(options, self.drawn, strict=True)]
        rows = [step_row(chapter, each, column_width(book, fit)) for each in self.measured]
        self.list = Columns.of(book, rows, fit, min(height + 0.01, room - self.frame.height))

    @property
    def left_out(self) -> int:
        return sum(len(each.left_out) for each in self.drawn)

    def _advise(self, earlier: Sequence[Step], every: Sequence[Step]) -> Iterator[Text]:
        width, depth = self._chapter.table.size
        if earlier:
            start = f"The pieces up to number {len(earlier)} are in place, and are shown pale."
        else:
            start = f"Call one {'' if width == depth else 'long ' if width > depth else 'short '}edge north."
        words = [start, "Measure square from the edges to each dot, and lay the piece as it is drawn."]
        roads = [piece.area for piece in self._pieces if piece.kind is PieceKind.ROAD]
        if any(
            bridge.deck.intersects(road)
            for bridge in bridges_among(self._chapter.table.pieces)
            for road in roads
        ):
            words.append("Put a bridge where a road crosses a river.")
        if self._steps[-1] is every[-1] and (markers := len(self._chapter.scenario.objectives)):
            words.append(f"Last, place {counted(markers, 'objective marker')} from the mission's page.")
        yield Text(" ".join(words), _ADVICE)
        if paired := [step.number for step in self._steps if len(step.pieces) > 1]:
            how, swap = _TWINS[self._twins.table.symmetry or Symmetry.HALF_TURN]
            lone = [str(step.number) for step in every if step.pieces[0] in self._twins.odd]
            but = f", apart from {listed(lone)}" if lone else ""
            twin = f"For a twin such as {paired[0]}′, use the figures of {paired[0]}, and swap {swap}."
            yield Text(f"The layout is {how}{but}. {twin}", _ADVICE._replace(bold=True))

    def _options(self, step: Step) -> Iterator[Measured]:
        for piece in step.pieces:
            for way in ways_to_measure(piece, self._chapter.table):
                yield Measured(step, piece, way, self._models[piece])

    def _share(self, room: float, rows: Sequence[Block]) -> tuple[Frame, Fit, float]:
        """Shares the page between the plan and the list. Also gives the height of the list."""
        book, table = self._chapter.book, self._chapter.table
        full = Frame(table, book.width, 0.75 * room, {}).height
        heights = ((fit, share, least_height(book, rows, fit)) for fit, share in _FITS)
        fit, height = next((fit, height) for fit, share, height in heights if room - height >= share * full)
        return Frame(table, book.width, max(room - height, 0.3 * full), {}), fit, height

    def _on_paper(self, piece: Piece) -> Shape:
        scale = self.frame.scale
        return moved(area_of(piece.area.intersection(self._chapter.table.area)), lambda point: point * scale)

    def _arrange(self, options: Sequence[Sequence[Measured]]) -> list[Drawn]:
        board = self.frame.board()
        for shape in self._shapes.values():
            board.avoid(shape.boundary.buffer(0.3), 2)
            board.avoid(shape, min(4, 40 / shape.area))  # a small piece could be wholly hidden
        spots = {piece: self._spots(piece) for piece in self._pieces}
        things = [[self._choice(each, choices[0].piece, spots) for each in choices] for choices in options]
        return board.arrange(things, self._chapter.book.progress)

    def _spots(self, piece: Piece) -> list[Point]:
        """For its number: the middle of what no later piece covers, and then places round that."""
        shape = self._shapes[piece]
        later = self._pieces[self._pieces.index(piece) + 1 :]
        bare = area_of(
            shape.difference(union(self._shapes[each] for each in later if each.area.intersects(piece.area)))
        )
        bare = max(polygons_of(shape if bare.is_empty else bare), key=lambda part: part.area)
        middle = bare.centroid
        if not bare.buffer(-0.3).contains(middle):
            middle = shapely.Point(shapely.maximum_inscribed_circle(bare, 0.1).coords[0])
        near = [(middle.x + 2.5 * x, middle.y + 2.5 * y) for x in range(-4, 5) for y in range(-4, 5)]
        inner = bare.buffer(-1.5)
        near = sorted(
            (spot for spot in near if shapely.contains_xy(inner, *spot)),
            key=partial(math.dist, (middle.x, middle.y)),
        )
        return list(dict.fromkeys([(middle.x, middle.y), *near[:20]]))

    def _choice(self, measured: Measured, usual: Piece, spots: dict[Piece, list[Point]]) -> Choice:
        (step, piece, way, _), table, unit = measured, self._chapter.table, self._chapter.unit
        dots = dots_of(way)
        marks = [
            Mark(self.frame.point(at), dot, readings(at, table.size, unit))
            for at, dot in zip(way.points, dots, strict=True)
        ]
        badges = [Badge(str(step.number), spots[piece], True)]
        # A dot where two pieces meet could be taken for the other's.
        others = [shape.boundary for other, shape in self._shapes.items() if other != piece]
        shared = sum(
            bool(shapely.dwithin(others, shapely.Point(mark.at), 1).any()) for mark in marks if others
        )
        if len(step.pieces) > 1:
            twin = step.pieces[step.pieces[0] is piece]
            images = (mirror_of(self._twins.table)(complex(*at)) for at in way.points)
            marks += [
                Mark(self.frame.point((at.real, at.imag)), dot, {})
                for at, dot in zip(images, dots, strict=True)
            ]
            badges.append(Badge(f"{step.number}′", spots[twin], False))
        return Choice(marks, badges, 20 * way.awkwardness + 12 * shared + 10 * (piece is not usual))

    def paint(self, note: str, painter: QPainter) -> None:
        chapter = self._chapter
        paint_heading(painter, chapter.book, chapter.label, f"Terrain: {chapter.name}", note)
        with local(painter, 0, HEADING):
            self._advice.paint(painter)
        painter.translate(0, HEADING + self._advice.height + _GAP)
        with local(painter, *self.frame.corner):
            self._paint_plan(painter)
        painter.translate(0, self.frame.height)
        self.list.paint_heads(0, painter, paint_list_head)
        painter.translate(0, LIST_HEAD * self.list.fit.scale)
        self.list.paint(0, painter)

    def _paint_plan(self, painter: QPainter) -> None:
        handouts, frame = self._chapter.handouts, self.frame
        area = self._chapter.renderer.bounds()
        spare = (MARGIN - 1) / frame.scale * INCH  # in which an overhang shows

        def paint_pieces(pieces: Sequence[Piece], pale: bool) -> None:
            shown: QRectF = area.adjusted(-spare, -spare, spare, spare)
            with (
                local(painter, 1 - MARGIN, 1 - MARGIN),
                scene_canvas(painter, shown, frame.scale / INCH) as canvas,
            ):
                handouts.paint_plan(canvas, pieces, pale)

        paint_pieces(self._earlier, True)
        paint_hairlines(painter, self.drawn)
        paint_pieces(self._pieces, False)
        frame.paint(painter)
        paint_dimensions(painter, self.drawn)


def terrain_sheets(chapter: Chapter, models: Sequence[Model]) -> list[TerrainSheet]:
    twins = twins_of(chapter.table)
    sheets = sheets_of(twins)
    by_piece = {piece: model for model in models for piece in model.uses[chapter.number - 1]}
    return [TerrainSheet(chapter, twins, sheets, number, by_piece) for number in range(len(sheets))]


def terrain_leaves(chapter: Chapter, models: Sequence[Model]) -> list[Leaf]:
    sheets, leaves, book = terrain_sheets(chapter, models), [], chapter.book
    title, size = f"{chapter.label}: terrain", chapter.unit.show(chapter.handouts.size_in_words())
    for number, sheet in enumerate(sheets, 1):
        note = dotted(size, f"sheet {number} of {len(sheets)}" if sheets[1:] else "")
        foot = f"Figures are in {ROUNDING[chapter.unit]}."
        if sheet.left_out:
            foot += " Those that have no room on the plan are only in the list."
        leaves.append(Leaf(title, partial(sheet.paint, note), foot))
        leaves += [Leaf(title, partial(sheet.list.paint, page), foot) for page in range(1, sheet.list.pages)]
    if left_out := sum(sheet.left_out for sheet in sheets):
        book.shortfalls.append(
            f"round {chapter.number} is crowded, so the plan leaves {counted(left_out, 'figure')} to the list"
        )
    return leaves
