"""Draws zones."""

import shapely

from .....geometry.table.shapes import Point, area_of, polygons_of
from .....scenarios.maps.table.map import TableZone
from .....scenarios.maps.table.terrain import MAX_CORNERS
from ....drawing.scene import INCH
from ....plan.mark_tools import ZoneTool
from ....workbench.view import Pointer


class TableZoneTool(ZoneTool):
    _trace: list[Point]
    _kept: tuple[tuple[Point, ...], ...]

    def hint(self) -> str:
        return f"Drag a rectangle of {self.subject}  ·  Shift draws freehand  ·  Delete removes the part under the pointer"

    def _outlines(self) -> tuple[tuple[Point, ...], ...]:
        zone = self.zone()
        assert isinstance(zone, TableZone)
        strips = polygons_of(self.document.committed.map.region(zone)) if zone.edge else []
        return zone.outlines or tuple(tuple(strip.exterior.coords)[:-1] for strip in strips)  # pyright: ignore[reportReturnType]

    def _spot(self, pointer: Pointer, step: float) -> Point:
        sides = zip(pointer[:2], self.document.committed.map.size, strict=True)
        x, y = (max(0, min(side, round(figure / INCH / step) * step)) for figure, side in sides)
        return round(x, 3), round(y, 3)

    def press(self, pointer: Pointer) -> None:
        self._kept, self._trace = self._outlines()[:99], [self._spot(pointer, 0.05 if pointer.shift else 0.5)]

    def drag(self, pointer: Pointer) -> None:
        if pointer.shift:
            self._trace.append(self._spot(pointer, 0.05))
            corners = list(shapely.LineString(self._trace).simplify(0.08).coords)[:MAX_CORNERS]
        else:
            (left, top), (right, bottom) = self._trace[0], self._spot(pointer, 0.5)
            corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        if len(corners) > 2 and area_of(shapely.Polygon(corners)).area > 0.1:
            self.show((*self._kept, tuple(corners)))

    def delete(self) -> bool:
        if pointer := self.bench.pointer:
            spot, outlines = shapely.Point(pointer.x / INCH, pointer.y / INCH), self._outlines()
            kept = tuple(o for o in outlines if not area_of(shapely.Polygon(o)).contains(spot))
            if len(kept) < len(outlines):
                self.show(kept)
                self.document.edit("Remove part of zone", self.document.scenario)
        return True
