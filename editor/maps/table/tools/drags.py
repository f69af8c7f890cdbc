"""The drags that the Select tool can start."""

import cmath
import math
from collections.abc import Callable
from typing import TYPE_CHECKING

import shapely

from .....geometry.table.paths import Way
from .....scenarios.games.warpath.formations import Formation, formed, garrisoned, marched
from .....scenarios.games.warpath.rules.battlefield import Base, battlefield
from .....scenarios.games.warpath.unit import Token, WarpathUnit
from .....scenarios.maps.table.pieces import Frame, Motion, carried, tidy, turning
from ....drawing.canvas import Canvas
from ....drawing.lettering import INK, PAPER
from ....drawing.scene import path_of
from ....drawing.tints import faint
from ....workbench.tool import Pointer
from .handles import TURN
from .table_tool import spot_of, with_pieces

if TYPE_CHECKING:
    from .table_tool import TableTool


class Drag:
    def __init__(self, tool: "TableTool", pointer: Pointer) -> None:
        self.tool, self.bench, self.start = tool, tool.bench, spot_of(pointer)
        self.scenario = tool.document.committed

    def to(self, pointer: Pointer) -> None: ...

    def drop(self) -> None: ...

    def paint(self, canvas: Canvas) -> None: ...


class PieceDrag(Drag):
    """Moves the selected pieces; or, by a grip, turns or resizes them."""

    def __init__(self, tool: "TableTool", pointer: Pointer, grip: complex | None = None) -> None:
        super().__init__(tool, pointer)
        self._pieces, self._grip = self.bench.loose_pieces, grip

    def _motion(self, pointer: Pointer) -> Motion:
        frame, spot = Frame.around(list(self._pieces.values())), spot_of(pointer)
        if self._grip is None:
            corner = (
                frame.spot(-1 - 1j)
                if frame.along == 1 and not any(p.line for p in self._pieces.values())
                else frame.centre
            )
            shift = self.tool.snapped(pointer, corner + spot - self.start) - corner
            return lambda point: point + shift
        if self._grip == TURN:
            now = math.degrees(cmath.phase(frame.along))
            degrees = now + math.degrees(
                cmath.phase(spot - frame.centre) - cmath.phase(self.start - frame.centre)
            )
            step = 15 if self.bench.snap_step and not pointer.alt else 0.1
            return turning(round(degrees / step) * step - now, frame.centre)
        return frame.pulled(self._grip, spot, pointer.shift or len(self._pieces) > 1, self.tool.snap(pointer))

    def to(self, pointer: Pointer) -> None:
        motion = self._motion(pointer)
        self.tool.draft(
            lambda: with_pieces(
                self.scenario, {n: carried(piece, motion) for n, piece in self._pieces.items()}
            )
        )

    def drop(self) -> None:
        self.tool.commit("Move" if self._grip is None else "Turn" if self._grip == TURN else "Resize")


class UnitDrag(Drag):
    """Moves a unit as one, or a single base of it."""

    def __init__(self, tool: "TableTool", pointer: Pointer, base: Base, alone: bool) -> None:
        super().__init__(tool, pointer)
        assert base.unit is not None
        self._unit, self._base, self._only = base.unit, base, [base.number] if alone else None

    def _at(self, spot: complex) -> WarpathUnit:
        """With the held base there. Over a building that it can enter, the whole unit goes in."""
        rules, (width, depth) = self.scenario.rules, self.scenario.map.size
        spot = complex(max(0, min(width, spot.real)), max(0, min(depth, spot.imag)))
        building = battlefield(self.scenario).building_for(self._unit, shapely.Point(tidy(spot)))
        if building and not self._only:
            return garrisoned(self._unit, building, rules)
        if self._base.building and not self._only:
            return formed(self._unit, len(self._unit.bases), Formation.BLOCK, spot, 270, rules)
        return marched(self._unit, lambda point: point + spot - self._base.body.centre, rules, self._only)

    def _at_limit(self, spot: complex) -> WarpathUnit:
        """As far along the way to a spot as the unit's token allows every base to go."""
        preview = self.bench.preview
        token = Token.ADVANCE if self._unit.token is Token.ADVANCE or self._unit.pinned else Token.SPRINT
        assert preview.mover is not None
        straight = Way((tidy(self._base.body.centre), tidy(spot)))
        way = preview.mover.route(preview.mover.bases[self._base.number], tidy(spot)).shortest or straight

        def along(length: float) -> WarpathUnit:
            return self._at(complex(*way.cut(length).points[-1]))

        if token in preview.march_to(wanted := self._at(spot)).tokens:
            return wanted
        longest = min(
            way.length, max(course.allowance[token is Token.SPRINT] for course in preview.mover.courses)
        )
        return along(
            _furthest(longest - 0.002, lambda length: token in preview.march_to(along(length)).tokens)
        )

    def to(self, pointer: Pointer) -> None:
        self.bench.look(marching=True, goal=None)
        spot = self._base.body.centre + spot_of(pointer) - self.start
        moved = self._at_limit(spot) if self.bench.focus.stick else self._at(spot)
        self.tool.document.draft(self.scenario.with_unit(self._unit.name, moved))

    def drop(self) -> None:
        self.tool.commit(f"Move {self._unit.name}")


def _furthest(longest: float, allows: Callable[[float], bool]) -> float:
    if allows(longest):
        return longest
    low, high = 0.0, longest
    while high - low > 0.02:
        middle = (low + high) / 2
        low, high = (middle, high) if allows(middle) else (low, middle)
    return low


class BandDrag(Drag):
    """Selects the pieces that a rectangle touches."""

    def __init__(self, tool: "TableTool", pointer: Pointer) -> None:
        super().__init__(tool, pointer)
        self._kept = self.bench.focus.pieces if pointer.shift else ()
        self._band: shapely.Polygon = shapely.Polygon()

    def to(self, pointer: Pointer) -> None:
        self._band = shapely.box(*tidy(self.start), *tidy(spot_of(pointer)))
        touched = (
            n
            for n, piece in enumerate(self.scenario.map.pieces)
            if not piece.locked and piece.area.intersects(self._band)
        )
        self.bench.select_pieces([*self._kept, *touched])

    def paint(self, canvas: Canvas) -> None:
        canvas.shape(path_of(self._band), faint(PAPER, 0.2), INK, 1, dashed=True)
