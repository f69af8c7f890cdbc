"""Lines a photo or scan up with the map."""

import cmath
import math
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from ...geometry.table.shapes import tidy, tidy_angle
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.lengths import read_length
from ...scenarios.model.plan import Tracing
from ...scenarios.model.value import validate
from ..drawing.canvas import Canvas
from ..drawing.colours import SELECTED
from ..drawing.lettering import INK
from ..widgets.fields import flag
from ..widgets.form import FormDialog
from ..widgets.messages import tell
from ..workbench.view import Pointer
from ..workbench.workbench import Workbench
from .mark_tools import PlanTool

_LONGEST = 3000  # pixels; the picture is kept in the scenario's file


def read_picture(path: Path) -> tuple[bytes, QSize]:
    """As a PNG or JPEG of moderate size, the right way up, and without the camera's notes of where it was taken."""
    reader = QImageReader(str(path))
    reader.setAutoTransform(True)
    reader.setDecideFormatFromContent(True)
    if max(reader.size().width(), reader.size().height()) > _LONGEST:
        reader.setScaledSize(reader.size().scaled(_LONGEST, _LONGEST, Qt.AspectRatioMode.KeepAspectRatio))
    image = reader.read()
    if image.isNull():
        raise ScenarioError(f"it cannot be read as a picture: {reader.errorString().lower()}", path)
    buffer = QBuffer()
    is_drawing = image.hasAlphaChannel() and image.width() * image.height() < 4_000_000
    image.save(buffer, "PNG" if is_drawing else "JPEG", -1 if is_drawing else 85)  # pyright: ignore
    return bytes(buffer.data().data()), image.size()


class Scale(NamedTuple):
    distance: float
    square: bool


class ScaleDialog(FormDialog[Scale]):
    def __init__(self, parent: QWidget, now: float, units: str) -> None:
        super().__init__(parent, "Scale the Picture")
        self.distance, self.square = QLineEdit(f"{now:.2f}"), flag(False)
        self.square.setText("Turn the picture so that the line is level or upright")
        self.form.addRow(f"True distance, in {units}", self.distance)
        self.form.addRow(self.square)

    def value(self) -> Scale:
        if (distance := read_length(self.distance.text())) <= 0:
            raise ValueError("the distance must be more than 0")
        return Scale(distance, self.square.isChecked())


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
        return complex(pointer.x, pointer.y) / self.map.SCALE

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
        if answer := ScaleDialog.ask(self.bench.view, self.map.length(span), self.map.UNITS):
            # The first point stays where it is. Squaring turns the line onto the nearer axis.
            twist = -math.remainder(cmath.phase(span), math.pi / 2) if answer.square else 0
            now = self.map.length(span * cmath.rect(1, twist))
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
            line = [(tidy(self._first * self.map.SCALE), pointer[:2])]
            canvas.lines(line, INK, 4.4)
            canvas.lines(line, SELECTED, 2.2)


def trace_picture(bench: Workbench) -> None:
    name = QFileDialog.getOpenFileName(
        bench.view,
        "Trace a Picture",
        "",
        "Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.tif *.tiff)",
    )[0]
    if not name:
        return
    scenario = bench.document.committed
    width, height = scenario.map.extent
    try:
        picture, size = read_picture(Path(name))
        fitting = round(min(width, height * size.width() / size.height()), 3)
        tracing = validate(
            Tracing, {"at": tidy(complex(width, height) / 2), "width": fitting, "picture": picture}
        )
    except ScenarioError as error:
        tell(bench.view, "The picture could not be used.", str(error))
        return
    bench.document.edit("Trace picture", scenario.replace(tracing=tracing))
    bench.use(TracingTool)
