"""Puts units from the roster on the table, in formation."""

import cmath
import math

import shapely

from ....scenarios.games.warpath.formations import formed, garrisoned
from ....scenarios.games.warpath.rules.battlefield import battlefield
from ....scenarios.games.warpath.unit import WarpathUnit, from_roster
from ....scenarios.maps.table.pieces import tidy
from ...drawing.canvas import Canvas
from ...drawing.tints import faint
from ...maps.table.tools.table_tool import TableTool, spot_of
from ...workbench.tool import Pointer
from .bases import placed_bases


class PlaceTool(TableTool):
    name, glyph, key = "Place units", "account-group", "U"

    _facing = 270.0
    _at: complex | None = None

    def hint(self) -> str:
        return f"Click to place {self.kit.design}  ·  Drag, Q and E or Shift + wheel turn them"

    def activate(self) -> None:
        self.bench.palette.bring_forward("Units")

    def _new_unit(self, spot: complex) -> WarpathUnit | None:
        scenario, point = self.document.committed, shapely.Point(tidy(spot))
        if not scenario.map.area.contains(point):
            return None
        unit = from_roster(self.kit.design)
        unit = formed(unit, len(unit.bases), self.kit.formation, spot, self._facing, scenario.rules)
        building = battlefield(scenario).building_for(unit, point)
        return garrisoned(unit, building, scenario.rules) if building else unit

    def hover(self, pointer: Pointer | None) -> None:
        self._at = None

    def press(self, pointer: Pointer) -> None:
        self._at = spot_of(pointer)
        self._show(self._at)

    def drag(self, pointer: Pointer) -> None:
        if self._at is not None and abs(pull := spot_of(pointer) - self._at) > 2 * self.grasp:
            self._facing = round(math.degrees(cmath.phase(pull)) / 5) * 5
            self._show(self._at)

    def _show(self, spot: complex) -> None:
        if unit := self._new_unit(spot):
            scenario, unit = self.bench.with_new_unit(unit, self.kit.side)
            self.document.draft(scenario)
            self.bench.select(unit.name)

    def release(self, pointer: Pointer) -> None:
        self.commit(f"Place {self.kit.design}")

    def turn(self, steps: int) -> bool:
        self._facing += 15 * steps
        return True

    def paint(self, canvas: Canvas) -> None:
        scenario, pointer = self.document.scenario, self.bench.pointer
        if self._at is None and pointer and (unit := self._new_unit(spot_of(pointer))):
            colour = self.kit.colour(scenario)
            canvas.stack(placed_bases(canvas, scenario, unit, faint(colour, 0.55), {}))
