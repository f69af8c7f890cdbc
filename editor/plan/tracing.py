"""Lines a photo or scan up with the map."""

import cmath
import math
from pathlib import Path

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


class ScaleDialog(FormDialog[tuple[float, bool]]):
    """Gives the true distance, and whether to square the picture."""

    def __init__(self, parent: QWidget, now: float, units: str) -> None:
        super().__init__(parent, "Scale the Picture")
        self.distance = QLineEdit(f"{now:.2f}")
        self.square = flag(False, "Turn the picture so that the line is level or upright")
        self.form.addRow(f"True distance, in {units}", self.distance)
        self.form.addRow(self.square)

    def value(self) -> tuple[float, bool]:
        if (distance := read_length(self.distance.text())) <= 0:
            raise ValueError("the distance must be more than 0")
        return distance, self.square.isChecked()


class TracingTool(PlanTool):
    name, glyph, key = "Move the picture", "image-move", ""
    in_toolbar = False

    _start = 0j

    def hint(self) -> str:
        tracing = self.document.committed.tracing
        if tracing and tracing.locked:
            return "The picture is locked"
        return "Drag the picture  ·  Q and E turn it by half a degree"

    @property
    def _movable(self) -> Tracing | None:
        tracing = self.document.committed.tracing
        return None if tracing and tracing.locked else tracing

    def spot(self, pointer: Pointer) -> complex:
        return complex(pointer.x, pointer.y) / self.map.SCALE

    def press(self, pointer: Pointer) -> None:
        self._start = self.spot(pointer)

    def drag(self, pointer: Pointer) -> None:
        if tracing := self._movable:
            moved = tracing.replace(at=tidy(complex(*tracing.at) + self.spot(pointer) - self._start))
            self.document.draft(self.document.committed.replace(tracing=moved))

    def release(self, pointer: Pointer) -> None:
        self.document.edit("Move picture", self.document.scenario)

    def turn(self, steps: int) -> bool:
        if tracing := self._movable:
            turned = tracing.replace(angle=tidy_angle(tracing.angle + steps / 2))
            self.document.edit("Turn picture", self.document.committed.replace(tracing=turned))
        return True


class ScaleTool(TracingTool):
    name, glyph, key = "Scale the picture by two points", "arrow-expand-horizontal", ""

    _first: complex | None = None

    def hint(self) -> str:
        if self._first is None:
            return "Click a point of the picture"
        return "Click a second point, a known distance from the first"

    def activate(self) -> None:
        self._first = None

    def drag(self, pointer: Pointer) -> None:
        """The picture stays put while it is measured."""

    def release(self, pointer: Pointer) -> None:
        first, tracing = self._first, self._movable
        self._first = self.spot(pointer) if first is None else None
        if first is None or tracing is None or (span := self.spot(pointer) - first) == 0:
            return
        if answer := ScaleDialog.ask(self.bench.view, self.map.length(span), self.map.UNITS):
            distance, square = answer
            # The first point stays where it is. Squaring turns the line onto the nearer axis.
            twist = -math.remainder(cmath.phase(span), math.pi / 2) if square else 0
            now = self.map.length(span * cmath.rect(1, twist))
            change = cmath.rect(distance / now, twist)
            width = min(100_000, tracing.width * abs(change))
            at = first + (complex(*tracing.at) - first) * change
            if max(abs(at.real), abs(at.imag)) < 100_000 and width > 0.01:
                angle = tidy_angle(tracing.angle + math.degrees(twist))
                scaled = tracing.replace(at=tidy(at), width=round(width, 3), angle=angle)
                self.document.edit("Scale picture", self.document.committed.replace(tracing=scaled))
            self.bench.use(TracingTool)

    def paint(self, canvas: Canvas) -> None:
        if self._first is not None and (pointer := self.bench.pointer):
            line = [(tidy(self._first * self.map.SCALE), pointer[:2])]
            canvas.lines(line, INK, 4.4)
            canvas.lines(line, SELECTED, 2.2)


def trace_picture(bench: Workbench) -> None:
    kinds = "Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.tif *.tiff)"
    name, _ = QFileDialog.getOpenFileName(bench.view, "Trace a Picture", "", kinds)
    if not name:
        return
    scenario = bench.document.committed
    width, height = scenario.map.extent
    try:
        picture, size = read_picture(Path(name))
        fitting = round(min(width, height * size.width() / size.height()), 3)
        middle = tidy(complex(width, height) / 2)
        tracing = validate(Tracing, {"at": middle, "width": fitting, "picture": picture})
    except ScenarioError as error:
        tell(bench.view, "The picture could not be used.", str(error))
        return
    bench.document.edit("Trace picture", scenario.replace(tracing=tracing))
    bench.use(TracingTool)
