"""Tools that draw a polygon or a line, corner by corner."""

from itertools import pairwise
from typing import ClassVar

from .....geometry.table.shapes import tidy
from ....drawing.canvas import Canvas
from ....drawing.lettering import INK
from ....drawing.scene import INCH
from ....workbench.view import Pointer
from .drags import paint_handles
from .draw import DrawTool
from .table_tool import spot_of


class PolygonTool(DrawTool):
    name, glyph, key = "Polygon", "vector-polygon", "P"
    field: ClassVar = "outline"
    fewest: ClassVar = 3

    _corners: tuple[complex, ...] = ()

    def hint(self) -> str:
        if self._corners:
            return "Click the next corner  ·  Enter or a double click finishes  ·  Esc gives up"
        return f"Click the first corner of the {self.kind.in_words}"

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
        can_close = self.fewest == 3 and len(self._corners) >= 3
        if can_close and abs(spot_of(pointer) - self._corners[0]) < self.grasp:
            self.enter()
        else:
            self._corners += (self.snapped(pointer),)

    drag = hover

    def release(self, pointer: Pointer) -> None:
        # A drag is a corner at each end; for a line, that is the whole of it.
        if self._corners and abs(self.snapped(pointer) - self._corners[-1]) > 2 * self.grasp:
            self._corners += (self.snapped(pointer),)
            if len(self._corners) == self.fewest == 2:
                self.enter()

    def double_click(self, pointer: Pointer) -> bool:
        self.enter()
        return True

    def enter(self) -> bool:
        if self._corners:
            self.document.draft(self.document.committed)
            self._show()
            self._corners = ()
            self.finish()
        return True

    def escape(self) -> bool:
        had_some, self._corners = bool(self._corners), ()
        return had_some

    def paint(self, canvas: Canvas) -> None:
        if self._corners and self.bench.pointer:
            chain = [*self._corners, self.snapped(self.bench.pointer)]
            canvas.lines(list(pairwise(tidy(corner * INCH) for corner in chain)), INK, 1.4, dashed=True)
            paint_handles(canvas, self._corners)
            self.note(canvas, self.bench.length_unit.length(abs(chain[-1] - chain[-2])))


class LineTool(PolygonTool):
    name, glyph, key = "Line", "vector-polyline", "L"
    field: ClassVar = "line"
    fewest: ClassVar = 2

    def hint(self) -> str:
        if self._corners:
            return super().hint()
        return f"Drag a straight {self.kind.in_words}, or click each of its bends"
