"""The table of weapons in the unit form."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QCompleter, QLineEdit, QWidget

from ....scenarios.designs.unit_types import UnitType
from ....scenarios.designs.weapon_table import (
    AgainstPlatoon,
    WeaponClass,
    WeaponTrait,
    WeaponType,
    find_weapon_type,
    weapon_types,
)
from ....scenarios.designs.weapons import OWN_FIGURES, Ammo, Mount, Weapon
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.value import validate
from ...widgets.fields import RowTable, choice, flag

_TITLES = {key: key.replace("_", " ").capitalize() for key in OWN_FIGURES}
_TITLES |= {"min_range": "Min. range", "weapon_class": "Class"}
_TIPS = {"traits": WeaponTrait, "weapon_class": WeaponClass, "against_platoon": AgainstPlatoon}
_COLUMNS = (
    {"Weapon": 4, "Mount": 0, "Rear": 0, "Ammo": 0} | dict.fromkeys(_TITLES.values(), 1) | {"Traits": 2}
)
_USUAL = ("Ammo", "Min. range", "Range", "Damage", "Cluster", "To hit", "Heat")
_RARER = ("Group", "Traits", "Class", "Under water", "Against platoon")
_OF_PLATOONS = ("Per trooper", "Own hex", "Traits", "Class")


def _text(figure: object) -> str:
    if not isinstance(figure, tuple):
        return "" if figure is None else str(figure)
    if all(isinstance(each, WeaponTrait) for each in figure):
        return ", ".join(map(str, figure)) or "none"
    return "/".join(map(str, figure[:1] if len(set(figure)) == 1 else figure))


def _suits(weapon: WeaponType, unit_type: UnitType) -> bool:
    """Battle armour has weapons of its own, which the table marks BA, and also carries ordinary ones."""
    if weapon.is_for_platoons or unit_type.is_platoon:
        return weapon.is_for_platoons and unit_type.is_platoon
    return unit_type.is_infantry or "BA" not in weapon.name.split()


def _offered(unit_type: UnitType) -> list[str]:
    return sorted(weapon.name for weapon in weapon_types() if _suits(weapon, unit_type))


class WeaponRow:
    """Its figures are empty, and show the table's in grey, until the user gives others."""

    def __init__(self, weapon: Weapon, unit_type: UnitType) -> None:
        self.name = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert, maxVisibleItems=20)
        self.name.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        if completer := self.name.completer():
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.name.setCurrentText(weapon.name)
        self.offer(_offered(unit_type))
        self.mount = choice(dict.fromkeys([*unit_type.mounts, *Mount]), weapon.mount)
        self.rear, self.ammo = flag(weapon.rear), choice(Ammo, weapon.ammo)
        self.figures = {key: QLineEdit(_text(getattr(weapon, key))) for key in OWN_FIGURES}
        for key, words in _TIPS.items():
            self.figures[key].setToolTip(", ".join(words))
        self.widgets: list[QWidget] = [self.name, self.mount, self.rear, self.ammo, *self.figures.values()]
        self.name.currentTextChanged.connect(self._show_usual)
        self._show_usual()

    def offer(self, names: list[str]) -> None:
        """The name that it has stays, whether or not it is among them."""
        name = self.name.currentText()
        with QSignalBlocker(self.name):
            self.name.clear()
            self.name.addItems(names)
            self.name.setCurrentIndex(self.name.findText(name))
            self.name.setCurrentText(name)

    def _show_usual(self) -> None:
        known = find_weapon_type(self.name.currentText())
        for key, field in self.figures.items():
            field.setPlaceholderText(_text(getattr(known, key)) if known else "?")

    def value(self) -> Weapon:
        name, keys = self.name.currentText().strip(), Weapon.model_fields
        data = {keys[key].alias or key: field.text().strip() or None for key, field in self.figures.items()}
        data |= {"name": name, "mount": self.mount.currentText(), "ammo": self.ammo.currentText()}
        try:
            return validate(Weapon, {**data, "rear": self.rear.isChecked()})
        except ScenarioError as error:
            raise ValueError(f"{name or 'weapon'}: {error}") from None


class WeaponTable(RowTable):
    """It has too many columns to show at once, so a switch brings the rarer ones."""

    def __init__(self, weapons: Iterable[Weapon], unit_type: UnitType) -> None:
        self._type = unit_type
        rows = map(partial(WeaponRow, unit_type=unit_type), weapons)
        super().__init__("Weapon", _COLUMNS, rows, self._new_row)
        self.more = QCheckBox("Other figures")
        self.more.toggled.connect(self._show_figures)
        self.top.insertWidget(self.top.count() - 1, self.more)
        self._show_figures()

    def _new_row(self) -> WeaponRow:
        name = _offered(self._type)[0] if self._type.is_infantry else "Medium Laser"
        mount = next(iter(self._type.mounts), None)
        return WeaponRow(validate(Weapon, {"name": name, "mount": mount}), self._type)

    def show_type(self, unit_type: UnitType) -> None:
        self._type, names = unit_type, _offered(unit_type)
        for each in self.rows:
            assert isinstance(each, WeaponRow)
            each.offer(names)
        self._show_figures()

    def _show_figures(self) -> None:
        usual, rarer = (_OF_PLATOONS, _USUAL) if self._type.is_platoon else (_USUAL, _RARER)
        placing = ("Mount", "Rear") if self._type.mounts else ()
        self.show_columns(("Weapon", *placing, *(rarer if self.more.isChecked() else usual)))
