"""A unit's weapons, as a table to edit."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QCompleter, QLineEdit, QWidget

from ....scenarios.designs.weapons import (
    OWN_FIGURES,
    Mount,
    Weapon,
    find_weapon_type,
    weapon_types,
)
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.value import validate
from ...widgets.fields import RowTable

_COLUMNS = {
    "Weapon": 4,
    "Mount": 0,
    "Rear": 0,
    "Min. range": 1,
    "Range": 1,
    "Damage": 1,
    "Cluster": 1,
    "To hit": 1,
}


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
            return validate(
                Weapon,
                {"name": name, "mount": self.mount.currentText(), "rear": self.rear.isChecked(), **own},
            )
        except ScenarioError as error:
            raise ValueError(f"{name or 'weapon'}: {error}") from None


def weapon_table(weapons: Iterable[Weapon], mounts: Callable[[], Sequence[Mount]]) -> RowTable[WeaponRow]:
    def row(weapon: Weapon | None = None) -> WeaponRow:
        return WeaponRow(weapon or Weapon(name="Medium Laser", mount=mounts()[0]), mounts())

    return RowTable("Weapon", _COLUMNS, map(row, weapons), row)
