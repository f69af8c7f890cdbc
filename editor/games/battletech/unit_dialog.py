"""Edits every figure of a 'Mech or a vehicle."""

from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from ....geometry.hex.lattice import Facing
from ....scenarios.designs.unit_types import Motive, UnitKind, UnitType, unit_kinds
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import MAX_DAMAGE, MAX_MP, MAX_WALK, BattleTechUnit, MoveMode
from ....scenarios.maps.hex.terrain import MAX_LEVEL
from ....scenarios.model.plan import MAX_TURN
from ....scenarios.model.value import validate
from ...widgets.controls import holding, label, row, spin
from ...widgets.fields import choice, flag, group, optional, read, read_all
from ...widgets.form import FormDialog
from .weapons_table import weapon_table


class BattleTechUnitDialog(FormDialog[BattleTechUnit]):
    def __init__(self, parent: QWidget, scenario: BattleTechScenario, unit: BattleTechUnit) -> None:
        super().__init__(parent, "Unit")
        self._scenario, self._unit = scenario, unit
        self._kind, self._motive = choice(unit_kinds(), unit.kind), choice(Motive, unit.motive)
        elevation = QLineEdit(
            "" if unit.elevation is None else str(unit.elevation), placeholderText="on the ground"
        )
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
                "hex": QLineEdit(scenario.map.label(unit.at) * unit.is_placed, placeholderText="not placed"),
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
        self.fields = {key: field for fields in groups.values() for key, field in fields.items()}
        self.fields["name"].setMinimumWidth(150)
        self.body.addLayout(row(*(group(title, fields) for title, fields in groups.items()), spacing=18))

        self.armour = {key: optional(0, 9999, points, "–") for key, points in unit.armour}
        self.full_armour = {key: optional(0, 9999, points, "–") for key, points in unit.full_armour}
        self.structure = {key: optional(0, 9999, points, "–") for key, points in unit.structure}
        self.damage_taken = spin(0, MAX_DAMAGE, unit.damage_taken)
        self._points = self._points_grid()
        self.weapons = weapon_table(unit.weapons, lambda: self._type.mounts)
        self.body.addLayout(
            row(
                label("Armour and damage", "heading"), None, label("Damage taken", "faint"), self.damage_taken
            )
        )
        for widget in (self._points, self.weapons):
            self.body.addWidget(widget)
        self._kind.currentTextChanged.connect(self._show_kind)
        self._show_kind()
        self.resize(1000, 660)

    @property
    def _type(self) -> UnitType:
        return UnitKind.read(self._kind.currentText()).type

    def _points_grid(self) -> QWidget:
        """A column for every location, of which the unit's type shows its own."""
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        self._columns: dict[str, list[QWidget]] = {key: [label(key, "faint")] for key in self.armour}
        for number, (heading,) in enumerate(self._columns.values(), 1):
            grid.addWidget(heading, 0, number)
        lines = (
            ("Armour", "The points that it has left", self.armour),
            ("Full armour", "What a damaged location had when it was whole", self.full_armour),
            (
                "Structure",
                "The points left in a damaged location. At 0 it is gone, with its weapons",
                self.structure,
            ),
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
        unit = validate(
            BattleTechUnit, data | {"damage_taken": read(self.damage_taken), "weapons": self.weapons.value()}
        )
        if unit.name != self._unit.name and self._scenario.find(unit.name):
            raise ValueError(f"there is already a unit called '{unit.name}'")
        if (
            unit.is_placed
            and unit.at != self._unit.at
            and (unit.at not in self._scenario.map or self._scenario.unit_at(unit.at))
        ):
            raise ValueError(
                f"{data['at']} is {'occupied' if unit.at in self._scenario.map else 'off the map'}"
            )
        return unit
