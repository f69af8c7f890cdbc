"""The handles around selected pieces, and the drags that the Select tool can start on them."""

import cmath
import math
from collections.abc import Iterable
from functools import lru_cache

import shapely

from .....geometry.table.shapes import tidy
from .....scenarios.maps.table.pieces import Frame, Motion, turning
from .....scenarios.maps.table.scenario import TableScenario
from ....drawing.canvas import Canvas, Layer, disc
from ....drawing.colours import faint
from ....drawing.lettering import INK, PAPER
from ....drawing.paths import box
from ....drawing.scene import INCH, path_of
from ....drawing.sprites import Drawing
from ....workbench.view import Pointer
from ....workbench.workbench import Command, Drag, Workbench
from .table_tool import TURN_STEP, PieceHandler, piece_under, spot_of

GRIPS = tuple(complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y)
TURN = 0j  # stands for the handle that turns


def handles(frame: Frame, grasp: float, resizable: bool) -> dict[complex, complex]:
    """Where each grip is. A thin piece has no room for those on its long sides, which would leave nothing to drag."""
    thin_x, thin_y = frame.half.real < 1.5 * grasp, frame.half.imag < 1.5 * grasp
    grips = [g for g in GRIPS if resizable and not (g.real and thin_x) and not (g.imag and thin_y)]
    return {grip: frame.spot(grip) for grip in grips} | {TURN: frame.spot(-1j) - 3.5j * grasp * frame.along}


@lru_cache(maxsize=16)
def _handle(half: float, is_round: bool) -> Drawing:
    shape = disc(half) if is_round else box(-half, -half, 2 * half, 2 * half)
    return Drawing().shape(shape, PAPER, INK, half / 3)


def paint_handles(
    canvas: Canvas, spots: Iterable[complex], small: bool = False, is_round: bool = False
) -> None:
    handle = _handle(canvas.px(2.6 if small else 5 if is_round else 3.8), is_round or small)
    canvas.stack((handle, spot.real * INCH, spot.imag * INCH) for spot in spots)


class PieceDrag(Drag):
    """Moves the selected pieces and units; or, by a grip, turns or resizes them."""

    def __init__(self, handler: PieceHandler, pointer: Pointer, grip: complex | None = None) -> None:
        self._handler, self._start, self._grip = handler, spot_of(pointer), grip
        self._pieces, self._frame = handler.loose_pieces, handler.frame()

    def _motion(self, pointer: Pointer) -> Motion:
        frame, spot = self._frame, spot_of(pointer)
        if self._grip is None and self._handler.units:  # they snap to no grid, so they go in whole steps
            shift = self._handler.snapped(pointer, spot - self._start)
            return lambda point: point + shift
        if self._grip is None:
            is_square = frame.along == 1 and not any(piece.line for piece in self._pieces.values())
            corner = frame.spot(-1 - 1j) if is_square else frame.centre
            shift = self._handler.snapped(pointer, corner + spot - self._start) - corner
            return lambda point: point + shift
        if self._grip == TURN:
            now = math.degrees(cmath.phase(frame.along))
            swing = cmath.phase(spot - frame.centre) - cmath.phase(self._start - frame.centre)
            degrees = now + math.degrees(swing)
            step = TURN_STEP if self._handler.snaps(pointer) else 0.1
            return turning(round(degrees / step) * step - now, frame.centre)
        evenly = pointer.shift or len(self._pieces) > 1
        return frame.pulled(self._grip, spot, evenly, self._handler.snap(pointer))

    def move(self, pointer: Pointer) -> None:
        self._handler.draft_motion(self._motion(pointer))

    def drop(self) -> None:
        self._handler.commit("Move" if self._grip is None else "Turn" if self._grip == TURN else "Resize")


class Deselect(Drag):
    """A click on the bare table is the Esc key."""

    def __init__(self, bench: Workbench[TableScenario]) -> None:
        self._bench = bench

    def click(self, pointer: Pointer) -> None:
        if piece_under(self._bench, pointer) is None and not pointer.shift:
            self._bench.perform(Command.ESCAPE)


class BandDrag(Deselect):
    """Selects the pieces and units that a rectangle touches; but with units, not the road that they stand on."""

    def __init__(self, handler: PieceHandler, pointer: Pointer) -> None:
        super().__init__(handler.bench)
        self._handler, self._start = handler, spot_of(pointer)
        selection = handler.bench.selection
        self._pieces, self._units = (selection.pieces, selection.units) if pointer.shift else ((), ())
        self._band = shapely.Polygon()

    def move(self, pointer: Pointer) -> None:
        self._band = shapely.box(*tidy(self._start), *tidy(spot_of(pointer)))
        scenario, touches = self._bench.scenario, self._band.intersects
        shown = () if Layer.UNITS in self._bench.view.hidden else scenario.units()
        units = [unit.name for unit in shown if any(touches(body.shape) for body in scenario.bodies_of(unit))]
        takes = self._band.covers if units else touches
        pieces = (n for n, piece in enumerate(scenario.map.pieces) if not piece.locked and takes(piece.area))
        self._handler.select([*self._pieces, *pieces], [*self._units, *units])

    def drop(self) -> None:
        selection = self._bench.selection
        if len(selection.units) == 1 and not selection.pieces:
            selection.select(selection.units[0])

    def paint(self, canvas: Canvas) -> None:
        canvas.shape(path_of(self._band), faint(PAPER, 0.2), INK, 1, dashed=True)
