"""Tools that draw a piece: in one drag, or corner by corner."""

from itertools import pairwise
from typing import ClassVar

import shapely

from .....geometry.table.shapes import tidy
from .....scenarios.maps.table.pieces import Frame, carried, turning
from .....scenarios.maps.table.terrain import (
    HouseKind,
    Kind,
    Piece,
    PieceKind,
    PieceShape,
    like_of,
    name_of_kind,
    usual_shape,
)
from .....scenarios.model.value import validate
from ....drawing.canvas import Canvas
from ....drawing.colours import faint
from ....drawing.lettering import INK, PAPER, tag
from ....drawing.scene import INCH, path_of
from ....drawing.turning import scene_step
from ....workbench.palette import Page
from ....workbench.view import Pointer
from .drags import paint_handles
from .table_tool import TURN_STEP, TableTool, spot_of

# What a click without a drag puts down.
USUAL_SIZES = {
    PieceKind.HILL: (9, 6),
    PieceKind.WOODS: (6, 5),
    PieceKind.CRATER: (4, 4),
    PieceKind.RUBBLE: (4, 3),
    PieceKind.LOW_WALL: (6, 0.25),
    PieceKind.HIGH_WALL: (6, 0.5),
    PieceKind.FORD: (4, 4),
    PieceKind.ROAD: (12, 3),
    PieceKind.RIVER: (12, 3),
}


class DrawTool(TableTool):
    page = Page.TERRAIN

    @property
    def kind(self) -> Kind:
        return self.settings.value.kind

    def activate(self) -> None:
        self.select(())

    def show(self, **shape: object) -> None:
        self.draft(lambda: ({}, [validate(Piece, {"kind": self.kind, **shape})]))

    def finish(self) -> None:
        count = len(self.document.committed.map.pieces)
        if self.commit(f"Draw {name_of_kind(self.kind)}"):
            self.bench.selection.select_pieces([count])

    def release(self, pointer: Pointer) -> None:
        self.finish()

    def note(self, canvas: Canvas, text: str) -> None:
        if pointer := self.bench.pointer:
            across, down = scene_step(canvas.px(44), canvas.px(24))
            canvas.stack([(tag(text, canvas.px(11)), pointer.x + across, pointer.y + down)])


class RectangleTool(DrawTool):
    name, glyph, key = "Rectangle", "vector-rectangle", "R"
    form: ClassVar = PieceShape.RECTANGLE

    _start = _pressed = 0j

    def hint(self) -> str:
        return f"Drag to draw: {name_of_kind(self.kind)}  ·  Click for the usual size  ·  Shift keeps it even"

    def press(self, pointer: Pointer) -> None:
        self._start, self._pressed = self.snapped(pointer), spot_of(pointer)
        is_own_area = isinstance(self.kind, HouseKind) and usual_shape(self.kind)
        size = (4, 3) if is_own_area else USUAL_SIZES.get(like_of(self.kind), (6, 4))
        self.show(shape=self.form, at=tidy(self._start), size=size)

    def drag(self, pointer: Pointer) -> None:
        if abs(spot_of(pointer) - self._pressed) > self.grasp:
            span = self.snapped(pointer) - self._start
            size = complex(abs(span.real), abs(span.imag))
            if pointer.shift and span.real and span.imag:
                side = max(size.real, size.imag)
                span, size = side * complex(span.real / size.real, span.imag / size.imag), complex(side, side)
            least = complex(max(size.real, 0.25), max(size.imag, 0.25))
            self.show(shape=self.form, at=tidy(self._start + span / 2), size=tidy(least))

    def paint(self, canvas: Canvas) -> None:
        is_drafted = self.document.scenario is not self.document.committed
        if is_drafted and (size := self.document.scenario.map.pieces[-1].size):
            self.note(canvas, " x ".join(map(self.bench.length_unit.length, size)))


class EllipseTool(RectangleTool):
    name, glyph, key = "Ellipse", "vector-ellipse", "O"
    form: ClassVar = PieceShape.ELLIPSE


class FreehandTool(DrawTool):
    name, glyph, key = "Freehand area", "draw", "F"

    _trace: list[complex]

    def hint(self) -> str:
        return f"Drag around the edge of the {name_of_kind(self.kind)}"

    def press(self, pointer: Pointer) -> None:
        self._trace, self.refusal = [spot_of(pointer)], "Drag around an area to draw it"

    def drag(self, pointer: Pointer) -> None:
        if abs(spot_of(pointer) - self._trace[-1]) > self.grasp / 2:
            self._trace.append(spot_of(pointer))
            smooth = shapely.LineString(list(map(tidy, self._trace))).simplify(self.grasp / 6)
            if len(smooth.coords) > 2:
                self.show(outline=list(smooth.coords))


class StampTool(DrawTool):
    name, glyph, key = "Place my piece", "stamper", "K"

    _angle = 0.0

    def hint(self) -> str:
        if (own := self.settings.value.own) is None:
            return "Choose one of My pieces in the palette; a selected piece's menu keeps it there"
        return f"Click to place the {own.title}  ·  Q and E or Shift + wheel turn it"

    def _piece(self, own: Piece, pointer: Pointer) -> Piece:
        centre, spot = Frame.around([own]).centre, self.snapped(pointer)
        return carried(own, lambda point: turning(self._angle, centre)(point) - centre + spot)

    def press(self, pointer: Pointer) -> None:
        if own := self.settings.value.own:
            self.draft(lambda: ({}, [self._piece(own, pointer)]))

    drag = press

    def turn(self, steps: int) -> bool:
        self._angle += TURN_STEP * steps
        return True

    def paint(self, canvas: Canvas) -> None:
        own, pointer = self.settings.value.own, self.bench.pointer
        if own and pointer and self.bench.scenario.map.area.contains(shapely.Point(tidy(spot_of(pointer)))):
            canvas.shape(path_of(self._piece(own, pointer).area), faint(PAPER, 0.35), INK, 1.4, dashed=True)


class PolygonTool(DrawTool):
    name, glyph, key = "Polygon", "vector-polygon", "P"
    field: ClassVar = "outline"
    fewest: ClassVar = 3

    _corners: tuple[complex, ...] = ()

    def hint(self) -> str:
        if self._corners:
            return "Click the next corner  ·  Enter or a double click finishes  ·  Esc gives up"
        return f"Click the first corner of the {name_of_kind(self.kind)}"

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
        corners = list(self._corners)
        if self.fewest == 3 and len(corners) >= 3 and abs(spot_of(pointer) - corners[0]) < self.grasp:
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
        return f"Drag a straight {name_of_kind(self.kind)}, or click each of its bends"
