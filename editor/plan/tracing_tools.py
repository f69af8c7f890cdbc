"""Lines a photo or scan up with the map."""

import cmath
import math

from ...scenarios.maps.table.pieces import tidy, tidy_angle
from ..drawing.canvas import Canvas
from ..drawing.lettering import INK
from ..drawing.marks import SELECTED
from ..workbench.tool import Pointer
from .mark_tools import PlanTool
from .tracing_dialog import ScaleDialog


class TracingTool(PlanTool):
    name, glyph, key = "Move the picture", "image-move", ""
    in_toolbar = False

    _start = 0j

    def hint(self) -> str:
        tracing = self.document.committed.tracing
        return (
            "The picture is locked"
            if tracing and tracing.locked
            else "Drag the picture  ·  Q and E turn it by half a degree"
        )

    def spot(self, pointer: Pointer) -> complex:
        return complex(pointer.x, pointer.y) / self.document.scenario.map.SCALE

    def press(self, pointer: Pointer) -> None:
        self._start = self.spot(pointer)

    def drag(self, pointer: Pointer) -> None:
        scenario = self.document.committed
        if (tracing := scenario.tracing) and not tracing.locked:
            self.document.draft(
                scenario.replace(
                    tracing=tracing.replace(at=tidy(complex(*tracing.at) + self.spot(pointer) - self._start))
                )
            )

    def release(self, pointer: Pointer) -> None:
        self.document.edit("Move picture", self.document.scenario)

    def turn(self, steps: int) -> bool:
        scenario = self.document.committed
        if (tracing := scenario.tracing) and not tracing.locked:
            self.document.edit(
                "Turn picture",
                scenario.replace(tracing=tracing.replace(angle=tidy_angle(tracing.angle + steps / 2))),
            )
        return True


class ScaleTool(TracingTool):
    name, glyph, key = "Scale the picture by two points", "arrow-expand-horizontal", ""

    _first: complex | None = None

    def hint(self) -> str:
        return (
            "Click a point of the picture"
            if self._first is None
            else "Click a second point, a known distance from the first"
        )

    def activate(self) -> None:
        self._first = None

    def drag(self, pointer: Pointer) -> None:
        """The picture stays put while it is measured."""

    def release(self, pointer: Pointer) -> None:
        first, scenario = self._first, self.document.committed
        self._first = self.spot(pointer) if first is None else None
        if (
            first is None
            or scenario.tracing is None
            or scenario.tracing.locked
            or (span := self.spot(pointer) - first) == 0
        ):
            return
        if answer := ScaleDialog.ask(
            self.bench.view, self.document.scenario.map.length(span), self.document.scenario.map.UNITS
        ):
            # The first point stays where it is. Squaring turns the line onto the nearer axis.
            twist = -math.remainder(cmath.phase(span), math.pi / 2) * answer.square
            now = self.document.scenario.map.length(span * cmath.rect(1, twist))
            change, tracing = cmath.rect(answer.distance / now, twist), scenario.tracing
            width, at = (
                min(100_000, tracing.width * abs(change)),
                first + (complex(*tracing.at) - first) * change,
            )
            if max(abs(at.real), abs(at.imag)) < 100_000 and width > 0.01:
                scaled = tracing.replace(
                    at=tidy(at), width=round(width, 3), angle=tidy_angle(tracing.angle + math.degrees(twist))
                )
                self.document.edit("Scale picture", scenario.replace(tracing=scaled))
            self.bench.use(TracingTool)

    def paint(self, canvas: Canvas) -> None:
        if self._first is not None and (pointer := self.bench.pointer):
            line = [(tidy(self._first * self.document.scenario.map.SCALE), pointer[:2])]
            canvas.lines(line, INK, 4.4)
            canvas.lines(line, SELECTED, 2.2)
