"""Paints zones on hexes, and draws them on tables."""

from typing import Any

import shapely

from ...geometry.hex.lattice import Hex
from ...geometry.hex.lines import stroke
from ...geometry.hex.plane import hex_at
from ...geometry.table.shapes import Point, area_of, polygons_of
from ...scenarios.maps.hex.map import mask_of
from ...scenarios.maps.table.map import MAX_CORNERS
from ..drawing.canvas import Canvas
from ..drawing.lettering import PAPER
from ..drawing.scene import INCH, path_of
from ..workbench.tool import Pointer
from .mark_tools import PlanTool


class ZoneTool(PlanTool):
    """It works on the zone that is chosen on the Plan page, and starts one if none is."""

    name, glyph, key = "Zones", "select-marker", "Z"

    @property
    def subject(self) -> str:
        number = self.staging.chosen("zones")
        return f"a new zone, {self.zone().name}" if number is None else self.zone().name

    def zone(self) -> Any:
        """As it was before the gesture."""
        scenario, number = self.document.committed, self.staging.chosen("zones")
        return self.staging.new_zone() if number is None else scenario.zones[number]

    def show(self, area: tuple[Any, ...]) -> None:
        number = self.staging.chosen("zones")
        if number is not None or (area and self.staging.has_room("zones")):
            drawn = self.zone().replace(edge=None, **{self.zone().AREA_KEY: area})
            self.document.draft(self.document.committed.with_item("zones", number, drawn))

    def release(self, pointer: Pointer) -> None:
        count = len(self.document.committed.zones)
        self.document.edit("Draw zone", self.document.scenario)
        if len(self.document.committed.zones) > count:
            self.staging.choose("zones", count)

    def escape(self) -> bool:
        had_one = self.staging.chosen("zones") is not None
        self.staging.choose("zones", None)
        return had_one


class HexZoneTool(ZoneTool):
    _hexes: set[Hex]
    _last: Hex
    _erasing = False

    def hint(self) -> str:
        return f"Drag to paint {self.subject}  ·  Shift erases  ·  [ and ] change the size  ·  Esc starts another zone"

    def press(self, pointer: Pointer) -> None:
        self._hexes, self._erasing = set(self.document.committed.map.hexes_of(self.zone())), pointer.shift
        self._last = hex_at(pointer.x, pointer.y)
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        chain, hexmap = stroke(self._last, hex_at(pointer.x, pointer.y)), self.document.committed.map
        brushed = {at for middle in chain for at in middle.within(self.bench.kit.radius) if at in hexmap}
        self._last, self._hexes = chain[-1], self._hexes - brushed if self._erasing else self._hexes | brushed
        self.show(tuple(sorted(self._hexes)))

    def paint(self, canvas: Canvas) -> None:
        if self.bench.pointer and (at := self.place(self.bench.pointer)):
            hexmap = self.document.committed.map
            brush = hexmap.outline(mask_of(at.within(self.bench.kit.radius), hexmap.size))
            canvas.shape(path_of(brush, hexmap.SCALE), edge=PAPER)


class TableZoneTool(ZoneTool):
    _trace: list[Point]
    _kept: tuple[tuple[Point, ...], ...]

    def hint(self) -> str:
        return f"Drag a rectangle of {self.subject}  ·  Shift draws freehand  ·  Delete removes the part under the pointer"

    def _outlines(self) -> tuple[tuple[Point, ...], ...]:
        zone = self.zone()
        strips = polygons_of(self.document.committed.map.region(zone)) if zone.edge else []
        return zone.outlines or tuple(tuple(strip.exterior.coords)[:-1] for strip in strips)  # pyright: ignore[reportReturnType]

    def _spot(self, pointer: Pointer, step: float) -> Point:
        x, y = (
            max(0, min(side, round(figure / INCH / step) * step))
            for figure, side in zip(pointer[:2], self.document.committed.map.size, strict=True)
        )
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
