"""Tools that work corner by corner: drawing polygons and lines, and editing any piece's corners."""

from itertools import pairwise
from typing import ClassVar

from ....scenarios.editing.pieces import corners_of, tidy, with_corners
from ....scenarios.model.table import Piece
from ...drawing.canvas import Canvas
from ...drawing.lettering import INK
from ...drawing.table.scene import INCH
from ..tool import Pointer
from .draw import DrawTool
from .handles import paint_handles
from .table_tool import TableTool, spot_of, with_pieces


class PolygonTool(DrawTool):
    name, glyph, key = "Polygon", "vector-polygon", "P"
    field: ClassVar = "outline"
    fewest: ClassVar = 3

    _corners: tuple[complex, ...] = ()

    def hint(self) -> str:
        if self._corners:
            return "Click the next corner  ·  Enter or a double click finishes  ·  Esc gives up"
        return f"Click the first corner of the {self.kit.kind.in_words}"

    def deactivate(self) -> None:
        self._corners = ()

    def _show(self, *more: complex) -> None:
        corners = list(dict.fromkeys(map(tidy, (*self._corners, *more))))
        if len(corners) >= self.fewest:
            self.show(**{self.field: corners})
        else:
            self.document.draft(self.document.committed)
            self.refusal = f"A {self.name.lower()} needs at least {self.fewest} corners"

    def hover(self, pointer: Pointer | None) -> None:
        if self._corners and pointer:
            self._show(self.snapped(pointer))

    def press(self, pointer: Pointer) -> None:
        closing = (
            self.fewest == 3
            and len(self._corners) >= 3
            and abs(spot_of(pointer) - self._corners[0]) < self.grasp
        )
        if closing:
            self.enter(pointer)
        else:
            self._corners += (self.snapped(pointer),)

    drag = hover

    def release(self, pointer: Pointer) -> None:
        # A drag is a corner at each end; for a line, that is the whole of it.
        if self._corners and abs(self.snapped(pointer) - self._corners[-1]) > 2 * self.grasp:
            self._corners += (self.snapped(pointer),)
            if len(self._corners) == self.fewest == 2:
                self.enter(pointer)

    def double_click(self, pointer: Pointer) -> bool:
        self.enter(pointer)
        return True

    def enter(self, pointer: Pointer | None) -> None:
        if self._corners:
            self.document.draft(self.document.committed)
            self._show()
            self._corners = ()
            self.finish()

    def escape(self) -> bool:
        had_some, self._corners = bool(self._corners), ()
        return had_some

    def paint(self, canvas: Canvas) -> None:
        if self._corners and self.bench.pointer:
            chain = [*self._corners, self.snapped(self.bench.pointer)]
            canvas.lines(list(pairwise(tidy(corner * INCH) for corner in chain)), INK, 1.4, dashed=True)
            paint_handles(canvas, self._corners)
            self.note(canvas, self.bench.measure.length(abs(chain[-1] - chain[-2])))


class LineTool(PolygonTool):
    name, glyph, key = "Line", "vector-polyline", "L"
    field: ClassVar = "line"
    fewest: ClassVar = 2

    def hint(self) -> str:
        return (
            super().hint()
            if self._corners
            else f"Drag a straight {self.kit.kind.in_words}, or click each of its bends"
        )


class CornerTool(TableTool):
    name, glyph, key = "Edit corners", "vector-square-edit", "C"

    _held: tuple[list[complex], int] | None = None  # the corners, and which one is being dragged

    def hint(self) -> str:
        if self._piece is None:
            return "Click a piece that is not locked, to edit its corners"
        return "Drag a corner  ·  Drag the middle of a side to add one  ·  Double-click a corner to remove it"

    def activate(self) -> None:
        self.bench.look(goal=None)

    @property
    def _piece(self) -> Piece | None:
        pieces = list(self.bench.preview.pieces.values())
        return pieces[0] if len(pieces) == 1 and not pieces[0].locked else None

    def _handles(self) -> tuple[list[complex], list[complex]]:
        """The corners, and the middle of the side after each."""
        piece = self._piece
        corners = [complex(*corner) for corner in corners_of(piece)] if piece else []
        return corners, [
            (a + b) / 2 for a, b in pairwise(corners if piece and piece.line else corners + corners[:1])
        ]

    def _caught(self, handles: list[complex], pointer: Pointer) -> int | None:
        number = min(range(len(handles)), key=lambda n: abs(handles[n] - spot_of(pointer)), default=None)
        return number if number is not None and abs(handles[number] - spot_of(pointer)) < self.grasp else None

    def press(self, pointer: Pointer) -> None:
        (corners, middles), self._held = self._handles(), None
        if (number := self._caught(corners, pointer)) is not None:
            self._held = corners, number
        elif (number := self._caught(middles, pointer)) is not None:
            self._held = [*corners[: number + 1], middles[number], *corners[number + 1 :]], number + 1
        else:
            under = self.piece_under(pointer)
            self.bench.select_pieces([] if under is None else [under])

    def _show(self, corners: list[complex]) -> None:
        scenario, number = self.document.committed, self.bench.focus.pieces[0]
        self.draft(
            lambda: with_pieces(
                scenario, {number: with_corners(scenario.table.pieces[number], list(map(tidy, corners)))}
            )
        )

    def drag(self, pointer: Pointer) -> None:
        if self._held:
            corners, number = self._held
            corners[number] = self.snapped(pointer)
            self._show(corners)

    def release(self, pointer: Pointer) -> None:
        self.commit("Move corner")

    def double_click(self, pointer: Pointer) -> bool:
        corners, _ = self._handles()
        if (number := self._caught(corners, pointer)) is None:
            return False
        self._show(corners[:number] + corners[number + 1 :])
        self.commit("Remove corner")
        return True

    def paint(self, canvas: Canvas) -> None:
        corners, middles = self._handles()
        paint_handles(canvas, middles, small=True)
        paint_handles(canvas, corners)
