"""Places the selected pieces by their distances from two edges of the table, as a terrain sheet gives them."""

import cmath
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QFormLayout, QLineEdit

from ....geometry.table.shapes import tidy, vertices_of
from ....scenarios.maps.table.arranging import INWARD, from_edge, nearest_to, shifted
from ....scenarios.maps.table.pieces import Frame, corners_of
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.maps.table.terrain import Piece
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.plan import Edge
from ...drawing.canvas import Canvas
from ...drawing.colours import faint
from ...drawing.lettering import INK, PAPER, tag
from ...drawing.scene import INCH
from ...widgets.fields import narrow_choice, titled_choice
from ...workbench.workbench import Workbench
from .tools.drags import paint_handles
from .tools.table_tool import MakeEdit

_PAIRS = (Edge.WEST, Edge.EAST), (Edge.NORTH, Edge.SOUTH)
_POINTS = "its nearest side", "its centre"
_MOST_CORNERS = 12


class _OnShowOrHide(QObject):
    """A combo box has no signal for its list."""

    def __init__(self, parent: QObject, tell: Callable[[], object]) -> None:
        super().__init__(parent)
        self._tell = tell

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            self._tell()
        return False


class EdgeFields:
    def __init__(self, bench: Workbench[TableScenario], edit: Callable[[str, MakeEdit], object]) -> None:
        self._bench, self._edit = bench, edit
        self._pieces: Mapping[int, Piece] = {}
        self.edges = [titled_choice({edge: f"From {edge}" for edge in pair}, pair[0]) for pair in _PAIRS]
        self.distances = [QLineEdit(), QLineEdit()]
        self.point = narrow_choice(_POINTS)
        for choice in (*self.edges, self.point):
            choice.activated.connect(self._show_distances)
            choice.activated.connect(bench.changed)
        self.point.view().installEventFilter(_OnShowOrHide(self.point, bench.changed.emit))
        for number, field in enumerate(self.distances):
            field.editingFinished.connect(partial(self._read, number))

    def add_to(self, form: QFormLayout) -> None:
        for edge, distance in zip(self.edges, self.distances, strict=True):
            form.addRow(edge, distance)
        form.addRow("Measured to", self.point)

    def show_pieces(self, pieces: Mapping[int, Piece]) -> None:
        """Another selection is measured from the edges that are nearest to it."""
        is_another, self._pieces = pieces.keys() != self._pieces.keys(), pieces
        if not pieces:
            return
        points = [*_POINTS, *(f"corner {number + 1}" for number in range(len(self._corners())))]
        if len(points) != self.point.count():
            chosen = self.point.currentText()
            self.point.clear()
            self.point.addItems(points)
            self.point.setCurrentText(chosen)
        centre, size = Frame.around(list(pieces.values())).centre, self._bench.scenario.map.size
        for choice, (first, second) in zip(self.edges, _PAIRS, strict=True) if is_another else ():
            choice.setCurrentIndex(from_edge(size, second, centre) < from_edge(size, first, centre))
        self._show_distances()

    def _corners(self) -> list[complex]:
        piece, *others = self._pieces.values()
        corners = piece.outline or piece.line or vertices_of(piece.area)[:-1]
        if others or len(corners) > _MOST_CORNERS:
            return []
        return [complex(*corner) for corner in corners_of(piece)]

    def _measure(self, number: int) -> tuple[Edge, complex, float]:
        """The edge, the point of the pieces, and the distance between them."""
        edge, pieces = _PAIRS[number][self.edges[number].currentIndex()], list(self._pieces.values())
        points = [nearest_to(edge, pieces), Frame.around(pieces).centre, *self._corners()]
        point = points[self.point.currentIndex()]
        return edge, point, from_edge(self._bench.scenario.map.size, edge, point)

    def _show_distances(self) -> None:
        for number, field in enumerate(self.distances):
            field.setText(self._bench.length_unit.figure(round(self._measure(number)[2], 3) + 0.0))
            field.setEnabled(not all(piece.locked for piece in self._pieces.values()))

    def _read(self, number: int) -> None:
        field = self.distances[number]

        def changes() -> tuple[dict[int, Piece], tuple[()]]:
            edge, _, distance = self._measure(number)
            try:
                by = INWARD[edge] * (self._bench.length_unit.read(field.text()) - distance)
            except ValueError as error:
                raise ScenarioError(str(error)) from None
            return {n: shifted(piece, by) for n, piece in self._pieces.items() if not piece.locked}, ()

        if field.isModified() and self._pieces:
            field.setModified(False)
            self._edit("Place", changes)
            self._show_distances()  # as they are, if it was refused

    def paint(self, canvas: Canvas) -> None:
        """The two tapes, while their page is open."""
        if not (self._pieces and self.point.isVisible()) or (self._bench.selection.units):
            return
        for edge, point, distance in map(self._measure, range(2)):
            start = point - INWARD[edge] * distance
            tape = [(tidy(start * INCH), tidy(point * INCH))]
            canvas.lines(tape, faint(PAPER, 0.8), 3)
            canvas.lines(tape, INK, 1, dashed=True)
            paint_handles(canvas, [point], small=True)
            if distance * INCH > canvas.px(44):
                label = tag(self._bench.length_unit.length(distance), canvas.px(10))
                canvas.stack([(label, *tidy((start + point) / 2 * INCH))])
        if self.point.view().isVisible() or self.point.currentIndex() >= len(_POINTS):
            self._number_corners(canvas)

    def _number_corners(self, canvas: Canvas) -> None:
        """Each a little outside its corner, clear of the handle there."""
        centre = Frame.around(list(self._pieces.values())).centre
        for number, corner in enumerate(self._corners(), 1):
            spot = corner * INCH + cmath.rect(canvas.px(15), cmath.phase(corner - centre))
            canvas.stack([(tag(str(number), canvas.px(10)), *tidy(spot))])
