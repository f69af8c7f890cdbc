"""Every unit of every side in one table, with the totals."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QLineEdit, QSizePolicy, QSpinBox, QWidget

from ...scenarios.forces.groups import grouped
from ...scenarios.forces.totals import Total
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.unit import Unit
from ...scenarios.model.value import validate
from ..widgets.controls import column, holding, label, plain_tip, row, scrolling
from ..widgets.fields import ArrivalField, flag, read, read_all
from ..widgets.form import FormDialog
from ..widgets.theme import theme
from .dialogs import limit_field, skill_field

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_HEADINGS = {"arrives": "Arrives on turn"}
_STRETCH = 5, 3, 2  # of the name, and of the columns of text after it


class _Shortened(QLabel):
    """Plain text that gives way with an ellipsis, so that it never pushes a column out of sight."""

    def __init__(self, text: str, style: str = "") -> None:
        super().__init__(" ".join(text.split()), textFormat=Qt.TextFormat.PlainText)
        self.setToolTip(plain_tip(text))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if style:
            self.setProperty(style, True)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


def _field(unit: Unit, key: str) -> QWidget:
    value = getattr(unit, key)
    if isinstance(value, str):
        line = QLineEdit(value, cursorPosition=0)
        line.setMinimumWidth(90)
        return line
    if isinstance(value, bool):
        return flag(value)
    return ArrivalField(value) if key == "arrives" else skill_field(value, type(unit))


def _details(unit: Unit) -> str:
    """Its summary, without the name over again."""
    return unit.summary.removeprefix(f"{unit.name}, ").removeprefix(f"{unit.stem_and_number[0]}, ")


class ForceListDialog(FormDialog[AnyScenario]):
    def __init__(self, parent: QWidget, scenario: AnyScenario) -> None:
        super().__init__(parent, "Force List")
        self._scenario, kind = scenario, scenario.UNIT
        self._texts = (*kind.CREW, *filter(None, [kind.GROUP]))
        self._keys = (*self._texts, *kind.SKILLS, "arrives", "hidden")
        self.fields: dict[str, dict[str, QWidget]] = {}
        self.values: dict[str, QLabel] = {}
        self.limits = [limit_field(side.limit, kind) for side in scenario.sides]
        self.totals = [label(wrap=True) for _ in scenario.sides]
        self.subtotals: dict[tuple[int, str], QLabel] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(12)
        self._columns = 1 + len(self._keys) + bool(kind.WORTH)
        self._grid.setColumnMinimumWidth(0, 160)
        for place, stretch in enumerate(_STRETCH[: 1 + len(self._texts)]):
            self._grid.setColumnStretch(place, stretch)
        for number in range(len(scenario.sides)):
            self._add_side(number)
            self._show_totals(number)
        table = holding(column(self._grid, None, margin=4))
        self.area = scrolling(table)
        self.area.setMinimumWidth(table.minimumSizeHint().width() + 12)
        self.body.addWidget(self.area)
        room = self.screen().availableSize() * 0.9
        wanted = QSize(1080 if self._texts else 720, max(360, table.sizeHint().height() + 100))
        self.resize(wanted.boundedTo(room))

    def _add_side(self, number: int) -> None:
        scenario, side, grid = self._scenario, self._scenario.sides[number], self._grid
        title, word = _Shortened(side.name), scenario.UNIT.WORTH
        title.setStyleSheet(f"font-size: 15px; font-weight: bold; color: {scenario.colour(number)}")
        head = row(column(title, self.totals[number], spacing=0))
        head.setContentsMargins(0, 14 if number else 0, 0, 0)
        head.setStretch(0, 1)
        if word:
            head.addWidget(label(f"Limit in {word}"))
            head.addWidget(self.limits[number])
            self.limits[number].valueChanged.connect(lambda: self._show_totals(number))
        grid.addLayout(head, grid.rowCount(), 0, 1, self._columns)
        if side.units:
            headings = ["Unit", *(_HEADINGS.get(key, key) for key in self._keys), *filter(None, [word])]
            self._add_row([label(heading, "heading") for heading in headings])
        for name, units in grouped(side.units).items():
            if name:
                heading = _Shortened(name)
                heading.setStyleSheet("font-weight: bold")
                self.subtotals[number, name] = subtotal = label(style="faint")
                line = grid.rowCount()
                grid.setRowMinimumHeight(line, 24)
                grid.addWidget(heading, line, 0)
                grid.addWidget(subtotal, line, 1, 1, self._columns - 1, _RIGHT)
            for unit in units:
                self._add_unit(number, unit)

    def _add_unit(self, side: int, unit: Unit) -> None:
        self.fields[unit.name] = fields = {key: _field(unit, key) for key in self._keys}
        names = column(_Shortened(unit.name), _Shortened(_details(unit), "faint"), spacing=0)
        names.setContentsMargins(12 if unit.group else 0, 0, 0, 0)
        cells = [holding(names), *fields.values()]
        if unit.WORTH:
            self.values[unit.name] = label()
            cells.append(self.values[unit.name])
        self._add_row(cells)
        for key, field in fields.items():
            if isinstance(field, QSpinBox) and key in unit.SKILLS:
                field.valueChanged.connect(lambda: self._show_totals(side))
            elif isinstance(field, QLineEdit) and key == unit.GROUP:
                field.textChanged.connect(lambda: self._show_totals(side))

    def _add_row(self, cells: Sequence[QWidget]) -> None:
        line = self._grid.rowCount()
        for place, cell in enumerate(cells):
            self._grid.addWidget(cell, line, place)
            if isinstance(cell, QCheckBox):
                self._grid.setAlignment(cell, Qt.AlignmentFlag.AlignCenter)
        if self._scenario.UNIT.WORTH:
            self._grid.setAlignment(cells[-1], _RIGHT)

    def _as_typed(self, unit: Unit) -> Unit:
        """As far as the totals go."""
        fields = self.fields[unit.name]
        typed = unit.replace(**{key: read(fields[key]) for key in unit.SKILLS})
        return typed.in_group(read(fields[unit.GROUP]) or "") if unit.GROUP else typed

    def _show_totals(self, side: int) -> None:
        kind, units = self._scenario.UNIT, [self._as_typed(unit) for unit in self._scenario.sides[side].units]
        total = Total.of(kind, units, read(self.limits[side]))
        self.totals[side].setText(total.with_room)
        self.totals[side].setStyleSheet(f"color: {theme().bad if total.excess else theme().faint}")
        groups = grouped(units)
        for (number, name), shown in self.subtotals.items():
            if number == side:
                subtotal = Total.of(kind, groups.get(name, []))
                shown.setText(str(subtotal))
        for unit in units if kind.WORTH else ():
            self.values[unit.name].setText("none" if unit.worth is None else f"{unit.worth:,}")

    def value(self) -> AnyScenario:
        scenario = self._scenario
        for name, fields in self.fields.items():
            unit = scenario.unit(name)
            scenario = scenario.with_unit(name, validate(type(unit), dict(unit) | read_all(fields)))
        for number, field in enumerate(self.limits):
            scenario = scenario.with_side(number, limit=read(field))
        return scenario
