"""Handles units on a table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ....geometry.table.shapes import Point, tidy, tidy_angle
from ....scenarios.games.alpha_strike.battlefields import battlefield
from ....scenarios.games.alpha_strike.table.reach import heading_of
from ....scenarios.games.alpha_strike.unit import TableUnit
from ...drawing.canvas import Canvas
from ...maps.table.tools.table_tool import TURN_STEP, drop_spot, grasp_of, nudge_step, piece_under, spot_of
from ...maps.table.ui import TableUnitHandler
from ...workbench.view import Pointer
from ...workbench.workbench import Drag
from .units import PlanningHandler

_PULL = 0.25  # inches from an enemy's base, within which a ghost goes into contact
_AROUND = sorted((complex(x, y) / 2 for x in range(-12, 13) for y in range(-12, 13)), key=abs)


class TablePlanningHandler(PlanningHandler, TableUnitHandler[Any, Any]):
    def unit_under(self, pointer: Pointer | None) -> TableUnit | None:
        if pointer is None:
            return None
        spot, field = spot_of(pointer), self.preview.field
        placed = (unit for unit in self.bench.scenario.units() if unit.at)
        gaps = ((abs(complex(*unit.at) - spot) - field.radius(unit), unit) for unit in placed)
        gap, unit = min(gaps, key=lambda each: each[0], default=(0, None))
        return unit if gap <= grasp_of(self.bench) / 3 else None

    def base_under(self, pointer: Pointer) -> tuple[str, int] | None:
        """For the tape."""
        unit = self.unit_under(pointer)
        return unit and (unit.name, 0)

    def _is_on_table(self, spot: complex) -> bool:
        width, depth = self.bench.scenario.map.size
        return 0 <= spot.real <= width and 0 <= spot.imag <= depth

    def place_under(self, pointer: Pointer | None) -> Point | None:
        """Near an enemy it is in contact, which no hand could find."""
        preview = self.preview
        if pointer is None or preview.unit is None or not self._is_on_table(spot := spot_of(pointer)):
            return None
        for enemy in preview.enemies:
            step, apart = (
                spot - complex(*enemy.at),
                preview.field.radius(preview.unit) + preview.field.radius(enemy),
            )
            if step and abs(step) < apart + _PULL and not enemy.hidden:
                return tidy(complex(*enemy.at) + step / abs(step) * apart)
        return round(spot.real, 2), round(spot.imag, 2)

    def turned(self, facing: float, steps: int) -> float:
        return tidy_angle(facing + TURN_STEP * steps) % 360

    def facing_toward(self, place: Point, pointer: Pointer) -> float:
        return float(round(heading_of(spot_of(pointer) - complex(*place))) % 360)

    def dragged(self, unit: TableUnit, pointer: Pointer) -> TableUnit:
        (width, depth), spot = self.bench.scenario.map.size, spot_of(pointer)
        self.focus.update(marching=True)
        return unit.replace(at=tidy(complex(max(0, min(width, spot.real)), max(0, min(depth, spot.imag)))))

    def pasted(self, scenario: Any, unit: TableUnit) -> TableUnit | None:
        field, spot = battlefield(scenario), drop_spot(self.bench, complex(*unit.at or (0, 0)))
        tried = (field.put(unit, tidy(spot + step)) for step in _AROUND)
        return next((each for each in tried if not field.misplaced(each)), None)

    def nudge(self, dx: int, dy: int, shift: bool) -> bool:
        if (unit := self.preview.unit) and not self.bench.tool.is_pressed:
            spot = complex(*unit.at) + nudge_step(self.bench, dx, dy, shift)
            if self._is_on_table(spot):
                self.change_unit("Nudge", unit.replace(at=tidy(spot)))
        return True

    def _is_on_a_piece(self, pointer: Pointer) -> bool:
        return self.document.is_editable and piece_under(self.bench, pointer) is not None

    def grab(self, pointer: Pointer) -> Drag | None:
        """While pieces are selected, their handles come before the reach."""
        is_on_a_unit = self.unit_under(pointer) is not None
        return super().grab(pointer) if is_on_a_unit or not self.bench.selection.pieces else None

    def pin(self, goal: Point, pointer: Pointer) -> Drag:
        """On a piece, a click pins the ghost and a drag takes the piece."""
        pin = partial(super().pin, goal, pointer)
        return _PinOrPass(self, pin, pointer) if self._is_on_a_piece(pointer) else pin()


class _PinOrPass(Drag):
    def __init__(self, units: PlanningHandler, pin: Callable[[], Drag], pointer: Pointer) -> None:
        self._units, self._pin, self._pointer = units, pin, pointer
        self._passed: Drag | None = None

    def click(self, pointer: Pointer) -> None:
        self._pin()

    def move(self, pointer: Pointer) -> None:
        if self._passed is None:
            self._units.deactivate()
            others = (each for each in self._units.bench.parts.from_top() if each is not self._units)
            self._passed = next(filter(None, (each.grab(self._pointer) for each in others)), Drag())
        self._passed.move(pointer)

    def drop(self) -> None:
        if self._passed:
            self._passed.drop()

    def paint(self, canvas: Canvas) -> None:
        if self._passed:
            self._passed.paint(canvas)
