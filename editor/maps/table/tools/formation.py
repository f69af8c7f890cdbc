"""The base of the tools that put a unit of bases down, in formation."""

import cmath
import math
from typing import Generic

import shapely

from .....geometry.table.shapes import tidy
from .....scenarios.maps.table.scenario import U
from ....drawing.canvas import Canvas
from ....drawing.sprites import Placed
from ....workbench.view import Pointer
from ....workbench.workbench import Tool
from .table_tool import TURN_STEP, S, grasp_of, spot_of


class FormationTool(Tool[S], Generic[S, U]):
    """It shows the unit under the pointer, and a drag turns it."""

    _facing = 270.0
    _at: complex | None = None

    def _standing_at(self, spot: complex) -> U | None:
        raise NotImplementedError

    def _draft(self, unit: U) -> None:
        raise NotImplementedError

    def _ghost(self, canvas: Canvas, unit: U) -> list[Placed]:
        raise NotImplementedError

    def _new_unit(self, spot: complex) -> U | None:
        is_on_table = self.document.committed.map.area.contains(shapely.Point(tidy(spot)))
        return self._standing_at(spot) if is_on_table else None

    def hover(self, pointer: Pointer | None) -> None:
        self._at = None

    def press(self, pointer: Pointer) -> None:
        self._at = spot_of(pointer)
        self._show(self._at)

    def drag(self, pointer: Pointer) -> None:
        if self._at is not None and abs(pull := spot_of(pointer) - self._at) > 2 * grasp_of(self.bench):
            self._facing = round(math.degrees(cmath.phase(pull)) / 5) * 5
            self._show(self._at)

    def _show(self, spot: complex) -> None:
        if unit := self._new_unit(spot):
            self._draft(unit)

    def turn(self, steps: int) -> bool:
        self._facing += TURN_STEP * steps
        return True

    def paint(self, canvas: Canvas) -> None:
        pointer = self.bench.pointer
        if self._at is None and pointer and (unit := self._new_unit(spot_of(pointer))):
            canvas.stack(self._ghost(canvas, unit))
