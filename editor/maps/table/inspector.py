"""Exact figures for the selected piece."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import cast

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel, QLineEdit, QWidget

from ....geometry.table.shapes import tidy
from ....scenarios.maps.table.pieces import Frame, carried, corners_of, revised, turning, with_corners
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.maps.table.terrain import Kind, Piece, keys_of_kind, name_of_kind
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.reason import counted
from ....scenarios.model.scalars import read_number
from ...widgets.controls import button, column, holding, label, row
from ...workbench.workbench import Workbench
from .edge_fields import EdgeFields
from .tools.table_tool import MakeEdit

_FIELDS = ("name", "height", "width", "depth", "breadth", "angle", "x", "y", "corners")
_TITLES = {"x": "Centre x", "y": "Centre y", "breadth": "Line width"}  # the others have their own names
_HOW_TO_WRITE_CORNERS = "write each corner as x and y, with a semicolon after it: 4 6; 10 6; 7 9"


class PieceInspector(QWidget):
    def __init__(
        self,
        bench: Workbench[TableScenario],
        edit: Callable[[str, MakeEdit], str],
        arranging: Sequence[QAction],
    ) -> None:
        super().__init__()
        self._bench, self._edit = bench, edit
        self._pieces: Mapping[int, Piece] = {}
        self._shown: object = None
        self._kinds: dict[str, Kind] = {}
        self._title, self.error = label(style="faint", wrap=True), label(style="error", wrap=True)
        self.kind, self.impassable, self.locked = QComboBox(), QCheckBox(), QCheckBox()
        self.kind.textActivated.connect(lambda kind: self._apply("kind", kind))
        self.impassable.setToolTip("No unit can enter or cross it")
        self.impassable.clicked.connect(lambda impassable: self._apply("impassable", str(impassable)))
        self.locked.clicked.connect(lambda locked: self._apply("locked", str(locked)))
        self.fields = {key: QLineEdit() for key in _FIELDS}
        self._form = QFormLayout()
        self.edges = EdgeFields(bench, lambda text, make: self.error.setText(edit(text, make)))
        self._form.addRow(row(*map(button, arranging), None, spacing=0))
        self._form.addRow("Kind", self.kind)
        for key, field in self.fields.items():
            if key == "x":
                self.edges.add_to(self._form)
            self._form.addRow(_TITLES.get(key, key.title()), field)
            field.editingFinished.connect(partial(self._read, key))
        self.fields["corners"].setToolTip("x y; x y; ...")
        self._form.addRow("Impassable", self.impassable)
        self._form.addRow("Locked", self.locked)
        self._body = holding(self._form)
        self._form.setContentsMargins(0, 0, 0, 0)
        self.setLayout(column(self._title, self._body, self.error, None, margin=10))

    def show_pieces(self, pieces: Mapping[int, Piece]) -> None:
        length_unit, units = self._bench.length_unit, len(self._bench.selection.units)
        if self._shown == (shown := (pieces, units, length_unit, self._bench.scenario.kinds)):
            return
        self._pieces, self._shown = pieces, shown
        self._body.setVisible(bool(pieces))
        self.error.clear()
        self.edges.show_pieces(pieces)
        unit = "inches" if length_unit.per_inch == 1 else "centimetres; heights in inches"
        title = (
            f"{counted(len(pieces), 'piece')}, in {unit}" if pieces else "Select a piece to type its figures"
        )
        self._title.setText(f"{counted(units, 'unit')} selected. {title}." if units else f"{title}.")
        if not pieces:
            return
        piece, frame = next(iter(pieces.values())), Frame.around(list(pieces.values()))
        lengths = {"x": frame.centre.real, "y": frame.centre.imag}
        texts = {"height": "" if piece.height is None else f"{piece.height:g}"}
        texts["angle"] = f"{piece.angle:g}" if piece.size else ""
        if len(pieces) == 1:
            sides = {"width": 2 * frame.half.real, "depth": 2 * frame.half.imag}
            lengths |= {"breadth": piece.breadth} if piece.line else sides
            texts["name"] = piece.name
            if not piece.size:
                corners = (" ".join(map(length_unit.figure, corner)) for corner in corners_of(piece))
                texts["corners"] = "; ".join(corners)
        texts |= {key: length_unit.figure(length) for key, length in lengths.items()}
        for key, field in self.fields.items():
            self._form.setRowVisible(field, key in texts)
            field.setText(texts.get(key, ""))
            field.setCursorPosition(0)
            field.setEnabled(not piece.locked)
        scenario, usual = self._bench.scenario, piece.replace(height=None)
        depth = scenario.depth_of(usual)
        usual_height = scenario.height_of(usual) if depth is None else depth
        titles = ("Height", "Depth") if depth is None else ("Depth", "Length")
        for key, text in zip(("height", "depth"), titles, strict=True):
            cast(QLabel, self._form.labelForField(self.fields[key])).setText(text)
        self.fields["height"].setPlaceholderText(f"{usual_height:g}")
        self.fields["angle"].setPlaceholderText("turn by")
        self._kinds = {name_of_kind(kind): kind for kind in scenario.kinds}
        if list(self._kinds) != [self.kind.itemText(number) for number in range(self.kind.count())]:
            self.kind.clear()
            self.kind.addItems(list(self._kinds))
        self.kind.setCurrentText(piece.kind_name)
        self.kind.setEnabled(not piece.locked)
        self.impassable.setChecked(piece.impassable)
        self.impassable.setEnabled(not piece.locked)
        self.locked.setChecked(piece.locked)

    def _read(self, key: str) -> None:
        if self.fields[key].isModified():
            self.fields[key].setModified(False)
            self._apply(key, self.fields[key].text().strip())

    def _apply(self, key: str, text: str) -> None:
        def changes() -> tuple[dict[int, Piece], tuple[()]]:
            try:
                pieces = {n: p for n, p in self._pieces.items() if key == "locked" or not p.locked}
                return {number: self._changed(piece, key, text) for number, piece in pieces.items()}, ()
            except ValueError as error:
                raise ScenarioError(str(error)) from None

        self.error.setText(self._edit(f"Set {key}", changes))

    def _changed(self, piece: Piece, key: str, text: str) -> Piece:
        read, frame = self._bench.length_unit.read, Frame.around(list(self._pieces.values()))
        match key:
            case "x":
                return carried(piece, lambda point: point + (read(text) - frame.centre.real))
            case "y":
                return carried(piece, lambda point: point + 1j * (read(text) - frame.centre.imag))
            case "width" | "depth" if read(text) <= 0:
                raise ValueError(f"the {key} must be more than 0")
            case "width":
                return carried(piece, frame.stretching(read(text) / 2 / frame.half.real, 1, frame.centre))
            case "depth":
                return carried(piece, frame.stretching(1, read(text) / 2 / frame.half.imag, frame.centre))
            case "angle":
                now = next(iter(self._pieces.values())).angle
                return carried(piece, turning(read_number(text or 0) - now, frame.centre))
            case "kind":
                return revised(piece, **keys_of_kind(self._kinds[text]))
            case "breadth":
                return revised(piece, width=read(text))
            case "corners":
                pairs = [re.split(r",?\s+", pair.strip()) for pair in text.split(";") if pair.strip()]
                if any(len(pair) != 2 for pair in pairs):
                    raise ValueError(_HOW_TO_WRITE_CORNERS)
                return with_corners(piece, [tidy(complex(read(x), read(y))) for x, y in pairs])
            case _:
                return revised(piece, **{key: text or None})
