"""Fields above the Verdict, for a move and ranges that hold for the moment, as after a roll."""

from PySide6.QtWidgets import QLineEdit, QWidget

from ....scenarios.games.open_table.scenario import MAX_RANGES, OpenScenario, OpenUnit
from ....scenarios.model.lengths import MAX_LENGTH, read_sum, split_list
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
        length = read_sum(text, self._bench.length_unit.value)
        if not 0 <= length <= MAX_LENGTH:
            raise ValueError(f"a length is from 0 to {self._bench.length_unit.length(MAX_LENGTH)}")
        return length

    def _ranges(self, text: str) -> tuple[float, ...]:
        return tuple(map(self._length, split_list(text)))[:MAX_RANGES]

    def _read(self) -> None:
        """A fault in one field does not keep the other from counting."""
        errors = []
        for key, field, read in (
            ("move", self.move_field, self._length),
            ("ranges", self.ranges_field, self._ranges),
        ):
            text = field.text().strip(" ,;")
            try:
                self._focus.update(**{key: read(text) if text else None})
            except ValueError as error:
                errors.append(f"{capital(key)}: {error}")
        self.error.setText("\n".join(errors))
        self.error.setVisible(bool(errors))
