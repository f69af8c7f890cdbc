"""A unit's weapons, as a table to edit."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QCompleter, QGridLayout, QLineEdit, QPushButton, QWidget

from ...scenarios.errors import ScenarioError
from ...scenarios.model.value import checked
from ...scenarios.model.weapons import (
    MECH_MOUNTS,
    OWN_FIGURES,
    VEHICLE_MOUNTS,
    Mount,
    Weapon,
    find_weapon_type,
    weapon_types,
)
from ..widgets import action, button, column, holding, label, row, scrolling

_TITLES = ("Weapon", "Mount", "Rear", "Min. range", "Range", "Damage", "Cluster", "To hit")


def _text(figure: int | tuple[int, ...] | None) -> str:
    if isinstance(figure, tuple):
        return str(figure[0]) if len(set(figure)) == 1 else "/".join(map(str, figure))
    return "" if figure is None else str(figure)


class WeaponRow:
    """Its figures are empty, and show the table's in grey, until the user gives others."""

    def __init__(self, weapon: Weapon, mounts: Iterable[Mount]) -> None:
        self.name = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert, maxVisibleItems=20)
        self.name.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.name.addItems(sorted(known.name for known in weapon_types()))
        if completer := self.name.completer():
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.name.setCurrentIndex(self.name.findText(weapon.name))
        self.name.setCurrentText(weapon.name)
        self.mount, self.rear = QComboBox(), QCheckBox()
        self.mount.addItems(list(dict.fromkeys([*mounts, *Mount])))
        self.mount.setCurrentText(weapon.mount)
        self.rear.setChecked(weapon.rear)
        self.figures = {key: QLineEdit(_text(getattr(weapon, key))) for key in OWN_FIGURES}
        self.widgets: list[QWidget] = [self.name, self.mount, self.rear, *self.figures.values()]
        self.name.currentTextChanged.connect(self._show_usual)
        self._show_usual()

    def _show_usual(self) -> None:
        known = find_weapon_type(self.name.currentText())
        for key, field in self.figures.items():
            field.setPlaceholderText(_text(getattr(known, key)) if known else "?")

    def value(self) -> Weapon:
        own = {key: field.text().strip() or None for key, field in self.figures.items()}
        name = self.name.currentText().strip()
        try:
            return checked(
                Weapon,
                {"name": name, "mount": self.mount.currentText(), "rear": self.rear.isChecked(), **own},
            )
        except ScenarioError as error:
            raise ValueError(f"{name or 'weapon'}: {error}") from None


class WeaponTable(QWidget):
    def __init__(self, weapons: Iterable[Weapon], is_vehicle: Callable[[], bool]) -> None:
        super().__init__()
        self._is_vehicle = is_vehicle
        self.rows: list[WeaponRow] = []
        self._grid = QGridLayout()
        for number, title in enumerate(_TITLES):
            self._grid.addWidget(label(title, "faint"), 0, number)
            self._grid.setColumnStretch(number, (4, 0, 0, 1, 1, 1, 1, 1)[number])
        self.add = QPushButton("Add Weapon", autoDefault=False)
        self.add.clicked.connect(self._add_new)
        self.setLayout(
            column(
                row(label("Weapons", "heading"), None, self.add), scrolling(holding(column(self._grid, None)))
            )
        )
        for weapon in weapons:
            self._add(weapon)

    def _add_new(self) -> None:
        self._add(
            Weapon(name="Medium Laser", mount=Mount.FRONT if self._is_vehicle() else Mount.CENTRE_TORSO)
        )
        self.rows[-1].name.setFocus()

    def _add(self, weapon: Weapon) -> None:
        added, line = (
            WeaponRow(weapon, VEHICLE_MOUNTS if self._is_vehicle() else MECH_MOUNTS),
            self._grid.rowCount(),
        )
        added.widgets.append(button(action(self, "Remove", lambda: self._remove(added), glyph="close")))
        for number, widget in enumerate(added.widgets):
            self._grid.addWidget(widget, line, number)
        self.rows.append(added)

    def _remove(self, removed: WeaponRow) -> None:
        self.rows.remove(removed)
        for widget in removed.widgets:
            widget.deleteLater()

    def value(self) -> list[Weapon]:
        return [each.value() for each in self.rows]
