"""Edits every figure of a 'Mech or a vehicle."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QCompleter, QGridLayout, QLineEdit, QSizePolicy, QWidget

from ....geometry.hex.lattice import Facing
from ....scenarios.designs.machine import MAX_MP, MAX_WALK, MoveMode
from ....scenarios.designs.unit_types import Motive, UnitKind, UnitType, unit_kinds
from ....scenarios.designs.weapon_table import Bands, WeaponTrait, find_weapon_type, weapon_types
from ....scenarios.designs.weapons import OWN_FIGURES, Mount, Weapon
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import MAX_DAMAGE, BattleTechUnit
from ....scenarios.maps.hex.terrain import MAX_LEVEL
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.plan import MAX_TURN
from ....scenarios.model.value import validate
from ...widgets.controls import holding, label, row, spin
from ...widgets.fields import RowTable, choice, flag, optional, read, read_all
from ...widgets.form import FormDialog

_FIGURES = "Min. range", "Range", "Damage", "Cluster", "To hit", "Group", "Traits"
_COLUMNS = {"Weapon": 4, "Mount": 0, "Rear": 0} | dict.fromkeys(_FIGURES, 1)


def _text(figure: int | Bands | tuple[WeaponTrait, ...] | None) -> str:
    if not isinstance(figure, tuple):
        return "" if figure is None else str(figure)
    if all(isinstance(each, WeaponTrait) for each in figure):
        return ", ".join(map(str, figure)) or "none"
    return "/".join(map(str, figure[:1] if len(set(figure)) == 1 else figure))


class WeaponRow:
    """Its figures are empty, and show the table's in grey, until the user gives others."""

    def __init__(self, weapon: Weapon, mounts: Iterable[Mount]) -> None:
        self._weapon = weapon
        self.name = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert, maxVisibleItems=20)
        self.name.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.name.addItems(sorted(known.name for known in weapon_types()))
        if completer := self.name.completer():
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.name.setCurrentIndex(self.name.findText(weapon.name))
        self.name.setCurrentText(weapon.name)
        self.mount, self.rear = choice(dict.fromkeys([*mounts, *Mount]), weapon.mount), flag(weapon.rear)
        self.figures = {key: QLineEdit(_text(getattr(weapon, key))) for key in OWN_FIGURES[: len(_FIGURES)]}
        self.widgets: list[QWidget] = [self.name, self.mount, self.rear, *self.figures.values()]
        self.name.currentTextChanged.connect(self._show_usual)
        self._show_usual()

    def _show_usual(self) -> None:
        known = find_weapon_type(self.name.currentText())
        for key, field in self.figures.items():
            field.setPlaceholderText(_text(getattr(known, key)) if known else "?")

    def value(self) -> Weapon:
        own = {key: field.text().strip() or None for key, field in self.figures.items()}
        name, mount = self.name.currentText().strip(), self.mount.currentText()
        try:
            shown = {"name": name, "mount": mount, "rear": self.rear.isChecked(), **own}
            return validate(Weapon, self._weapon.model_dump(by_alias=True, exclude_defaults=True) | shown)
        except ScenarioError as error:
            raise ValueError(f"{name or 'weapon'}: {error}") from None


class BattleTechUnitDialog(FormDialog[BattleTechUnit]):
    def __init__(self, parent: QWidget, scenario: BattleTechScenario, unit: BattleTechUnit) -> None:
        super().__init__(parent, "Unit")
        self._scenario, self._unit = scenario, unit
        self._kind, self._motive = choice(unit_kinds(), unit.kind), choice(Motive, unit.motive)
        place = scenario.map.label(unit.at) if unit.is_placed else ""
        elevation = QLineEdit(_text(unit.elevation), placeholderText="on the ground")
        elevation.setToolTip(f"Levels above the hex's own, from -{MAX_LEVEL} to {MAX_LEVEL}")
        groups: dict[str, dict[str, QWidget]] = {
            "Unit": {
                "name": QLineEdit(unit.name),
                "design": QLineEdit(unit.design),
                "kind": self._kind,
                "motive": self._motive,
                "tons": QLineEdit(f"{unit.tons:g}"),
                "placeholder": flag(unit.placeholder),
            },
            "Movement": {
                "walk": spin(0, MAX_WALK, unit.walk),
                "run": optional(0, MAX_MP, unit.run, "1.5 x walk"),
                "jump": spin(0, MAX_MP, unit.jump),
                "torso_jets": spin(0, MAX_MP, unit.torso_jets),
            },
            "Place": {
                "hex": QLineEdit(place, placeholderText="not placed"),
                "facing": choice(Facing.__members__, unit.facing.name),
                "elevation": elevation,
                "arrives": spin(1, MAX_TURN, unit.arrives),
                "hidden": flag(unit.hidden),
            },
            "Pilot and last move": {
                "pilot": QLineEdit(unit.pilot),
                "gunnery": spin(0, 12, unit.gunnery),
                "piloting": spin(0, 12, unit.piloting),
                "moved": choice(MoveMode, unit.moved),
                "hexes_moved": spin(0, 999, unit.hexes_moved),
                "jumped": flag(unit.jumped),
            },
        }
        self.fields = self.add_groups(groups)
        self.fields["name"].setMinimumWidth(150)

        self.armour = {key: optional(0, 9999, points, "–") for key, points in unit.armour}
        self.full_armour = {key: optional(0, 9999, points, "–") for key, points in unit.full_armour}
        self.structure = {key: optional(0, 9999, points, "–") for key, points in unit.structure}
        self.damage_taken = spin(0, MAX_DAMAGE, unit.damage_taken)
        self._points = self._points_grid()
        self.weapons = RowTable("Weapon", _COLUMNS, map(self._weapon_row, unit.weapons), self._weapon_row)
        title = label("Armour and damage", "heading")
        self.body.addLayout(row(title, None, label("Damage taken", "faint"), self.damage_taken))
        for widget in (self._points, self.weapons):
            self.body.addWidget(widget)
        self._kind.currentTextChanged.connect(self._show_kind)
        self._show_kind()
        self.resize(1000, 660)

    @property
    def _type(self) -> UnitType:
        return UnitKind.read(self._kind.currentText()).type

    def _weapon_row(self, weapon: Weapon | None = None) -> WeaponRow:
        mounts = self._type.mounts
        return WeaponRow(weapon or Weapon(name="Medium Laser", mount=mounts[0]), mounts)

    def _points_grid(self) -> QWidget:
        """A column for every location, of which the unit's type shows its own."""
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        self._columns: dict[str, list[QWidget]] = {key: [label(key, "faint")] for key in self.armour}
        for number, (heading,) in enumerate(self._columns.values(), 1):
            grid.addWidget(heading, 0, number)
        gone = "At 0 it is gone, with its weapons"
        lines = (
            ("Armour", "The points that it has left", self.armour),
            ("Full armour", "What a damaged location had when it was whole", self.full_armour),
            ("Structure", f"The points left in a damaged location. {gone}", self.structure),
        )
        for line, (title, tip, fields) in enumerate(lines, 1):
            grid.addWidget(label(title, "faint"), line, 0)
            for number, key in enumerate(self._columns, 1):
                if key in fields:
                    self._columns[key].append(fields[key])
                    fields[key].setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
                    fields[key].setToolTip(tip)
                    grid.addWidget(fields[key], line, number)
        return holding(grid)

    def _show_kind(self) -> None:
        self._motive.setEnabled(self._type.motive is not None)
        for key, column in self._columns.items():
            for widget in column:
                widget.setVisible(key in self._type.armour_keys)

    def value(self) -> BattleTechUnit:
        data = read_all(self.fields)
        data["at"] = data.pop("hex")
        points = {"armour": self.armour, "full_armour": self.full_armour, "structure": self.structure}
        for name, fields in points.items():
            data[name] = {key: read(fields[key]) for key in self._type.armour_keys if key in fields}
        data |= {"damage_taken": read(self.damage_taken), "weapons": self.weapons.value()}
        unit = validate(BattleTechUnit, data)
        if unit.name != self._unit.name and self._scenario.find(unit.name):
            raise ValueError(f"there is already a unit called '{unit.name}'")
        if unit.is_placed and unit.at != self._unit.at:
            if unit.at not in self._scenario.map:
                raise ValueError(f"{data['at']} is off the map")
            if self._scenario.unit_at(unit.at):
                raise ValueError(f"{data['at']} is occupied")
        return unit
