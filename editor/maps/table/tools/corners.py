"""Moves, adds and removes the corners of any piece."""

from itertools import pairwise

from .....geometry.table.shapes import tidy
from .....scenarios.maps.table.pieces import corners_of, with_corners
from .....scenarios.maps.table.terrain import Piece
from ....drawing.canvas import Canvas
from ....workbench.view import Pointer
from .drags import paint_handles
from .table_tool import TableTool, piece_under, spot_of


class CornerTool(TableTool):
    name, glyph, key = "Edit corners", "vector-square-edit", "C"

    _held: tuple[list[complex], int] | None = None  # the corners, and which one is being dragged

    def hint(self) -> str:
        if self._piece is None:
            return "Click a piece that is not locked, to edit its corners"
        return "Drag a corner  ·  Drag the middle of a side to add one  ·  Double-click a corner to remove it"

    @property
    def _piece(self) -> Piece | None:
        pieces = list(self.pieces.values())
        return pieces[0] if len(pieces) == 1 and not pieces[0].locked else None

    def _handles(self) -> tuple[list[complex], list[complex]]:
        """The corners, and the middle of the side after each."""
        piece = self._piece
        corners = [complex(*corner) for corner in corners_of(piece)] if piece else []
        chain = corners if piece and piece.line else corners + corners[:1]
        return corners, [(a + b) / 2 for a, b in pairwise(chain)]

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
            under = piece_under(self.bench, pointer)
            self.select([] if under is None else [under])

    def _show(self, corners: list[complex]) -> None:
        number = self.bench.selection.pieces[0]
        piece = self.document.committed.map.pieces[number]
        self.draft(lambda: ({number: with_corners(piece, list(map(tidy, corners)))}, ()))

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
