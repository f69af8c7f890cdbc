"""Fields above the Verdict, for a move and ranges that hold for the moment, as after a roll."""

from PySide6.QtWidgets import QLineEdit, QWidget

from ....scenarios.games.open_table.scenario import MAX_RANGES, OpenScenario, OpenUnit
from ....scenarios.model.lengths import MAX_LENGTH, split_lengths
from ....scenarios.model.reason import capital
from ...widgets.controls import column, configured, label, row
from ...workbench.state import Observable
from ...workbench.workbench import Workbench
from .preview import Focus


class TypedLengths(QWidget):
    def __init__(self, bench: Workbench[OpenScenario], focus: Observable[Focus]) -> None:
        super().__init__()
        self._bench, self._focus, self._shown = bench, focus, ""
        self.move_field = configured(QLineEdit(), maximumWidth=70, toolTip="Any move, such as 9 or 6+3")
        self.ranges_field = configured(QLineEdit(), toolTip="Any ranges, such as 12, 24")
        self.error = label(style="error", wrap=True)
        self.error.hide()
        layout = column(row(label("Move"), self.move_field, label("Ranges"), self.ranges_field), self.error)
        layout.setContentsMargins(14, 4, 14, 0)
        self.setLayout(layout)
        for field in (self.move_field, self.ranges_field):
            field.textEdited.connect(self._read)
            field.returnPressed.connect(bench.view.setFocus)

    def show_unit(self, unit: OpenUnit | None) -> None:
        self.setVisible(unit is not None)
        if (name := unit.name if unit else "") != self._shown:
            self._shown = name
            self.move_field.clear()
            self.ranges_field.clear()
            self.error.hide()
        if unit:
            length = self._bench.length_unit.length
            self.move_field.setPlaceholderText(length(self._bench.scenario.move_of(unit)))
            self.ranges_field.setPlaceholderText(", ".join(map(length, unit.ranges)) or "none")

    def _length(self, text: str) -> float:
        """Its parts may be added, as in 6+3."""
        length = sum(self._bench.length_unit.read(part) for part in text.split("+") if part.strip())
        if not 0 <= length <= MAX_LENGTH:
            raise ValueError(f"a length is from 0 to {self._bench.length_unit.length(MAX_LENGTH)}")
        return length

    def _read(self) -> None:
        move, ranges = self.move_field.text().strip(), self.ranges_field.text().strip(" ,;")
        try:
            listed = tuple(map(self._length, split_lengths(ranges)))[:MAX_RANGES] if ranges else None
            self._focus.update(move=self._length(move) if move else None, ranges=listed)
        except ValueError as error:
            self.error.setText(capital(str(error)))
            self.error.show()
        else:
            self.error.hide()
