"""Edits every figure of a unit, and shows those that bear on its type."""

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from ....geometry.hex.lattice import Facing
from ....scenarios.designs.machine import MAX_MP, MAX_TROOPERS, MAX_WALK, MoveMode
from ....scenarios.designs.unit_types import (
    MECHANIZED,
    PLATOONS_ONLY,
    Motive,
    Probe,
    Stealth,
    Structure,
    UnitKind,
    UnitType,
    unit_kinds,
)
from ....scenarios.designs.valuation import MAX_BV
from ....scenarios.games.battletech.losses import WholeFigures
from ....scenarios.games.battletech.rules.starting_damage import redamaged
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import MAX_DAMAGE, MAX_HEAT, BattleTechUnit
from ....scenarios.maps.hex.terrain import MAX_LEVEL
from ....scenarios.model.reason import listed
from ....scenarios.model.value import Data, validate
from ...widgets.controls import holding, label, push_button, row, spin
from ...widgets.fields import ArrivalField, choice, flag, optional, read, read_all
from ...widgets.form import FormDialog
from .damage_dialog import DamageDialog
from .placing import no_room
from .weapon_fields import WeaponTable

_NOT_SHOWN = ("stunned", "slots", "clan_case", "six_sided", "lost_weapons", "critical_hits", "shots_left")


def _idle_keys(unit_type: UnitType) -> set[str]:
    """Those that have no bearing on a type."""
    is_suit = unit_type.is_battle_armour
    needs = {
        ("motive",): unit_type.motive is not None,
        ("troopers", "can_swarm"): unit_type.is_infantry,
        ("squads", "armour_divisor"): unit_type.is_platoon,
        ("stealth",): is_suit,
        ("torso_jets", "heat", "heat_sinks", "double_heat_sinks"): unit_type.is_mech,
        ("facing", "targeting_computer"): not unit_type.is_infantry,
        ("tons", "run"): not (unit_type.is_infantry or unit_type.is_fixed),
        ("walk", "jump", "piloting", "moved", "hexes_moved", "jumped"): not unit_type.is_fixed,
    }
    return {key for keys, bears in needs.items() if not bears for key in keys}


def _motives(unit_type: UnitType) -> list[Motive]:
    if unit_type.is_platoon:
        return [*PLATOONS_ONLY, *MECHANIZED]
    return [motive for motive in Motive if unit_type.motive and motive not in PLATOONS_ONLY]


class BattleTechUnitDialog(FormDialog[BattleTechUnit]):
    def __init__(self, parent: QWidget, scenario: BattleTechScenario, unit: BattleTechUnit) -> None:
        super().__init__(parent, "Unit")
        self._scenario, self._unit = scenario, unit
        self._kind = choice(unit_kinds(), unit.kind)
        self._motive = choice(dict.fromkeys(filter(None, (*_motives(unit.type), unit.motive))), unit.motive)
        self._walk, self._jump = spin(0, MAX_WALK, unit.walk), spin(0, MAX_MP, unit.jump)
        self._troopers, self._shown_type = spin(0, MAX_TROOPERS, unit.troopers), unit.type
        place = scenario.map.label(unit.at) if unit.is_placed else ""
        elevation = QLineEdit("" if unit.elevation is None else str(unit.elevation), placeholderText="usual")
        elevation.setToolTip(f"Levels above the hex's own, from -{MAX_LEVEL} to {MAX_LEVEL}")
        value = optional(0, MAX_BV, unit.bv, "none")
        value.setToolTip("For gunnery 4 and piloting 5. It does not follow changes to the other figures")
        groups: dict[str, dict[str, QWidget]] = {
            "Unit": {
                "name": QLineEdit(unit.name),
                "design": QLineEdit(unit.design),
                "kind": self._kind,
                "motive": self._motive,
                "tons": QLineEdit(f"{unit.tons:.15g}"),
                "battle_value": value,
                "troopers": self._troopers,
                "squads": optional(1, MAX_TROOPERS, unit.squads, "usual"),
                "placeholder": flag(unit.placeholder),
            },
            "Movement": {
                "walk": self._walk,
                "run": optional(0, MAX_MP, unit.run, "1.5 x walk"),
                "jump": self._jump,
                "torso_jets": spin(0, MAX_MP, unit.torso_jets),
                "moved": choice(MoveMode, unit.moved),
                "hexes_moved": spin(0, 999, unit.hexes_moved),
                "jumped": flag(unit.jumped),
            },
            "Equipment": {
                "heat_sinks": optional(0, 99, unit.heat_sinks, "unknown"),
                "double_heat_sinks": flag(unit.double_heat_sinks),
                "targeting_computer": flag(unit.targeting_computer),
                "armour_divisor": QLineEdit(f"{unit.armour_divisor:.15g}"),
                "stealth": choice(Stealth, unit.stealth),
                "probe": choice(Probe, unit.probe),
                "searchlight": flag(unit.searchlight, "on"),
            },
            "Place": {
                "hex": QLineEdit(place, placeholderText="not placed"),
                "facing": choice(Facing.__members__, unit.facing.name),
                "elevation": elevation,
                "arrives": ArrivalField(unit.arrives),
                "hidden": flag(unit.hidden),
            },
            "Crew and state": {
                "pilot": QLineEdit(unit.pilot),
                "lance": QLineEdit(unit.lance),
                "gunnery": spin(0, 12, unit.gunnery),
                "piloting": spin(0, 12, unit.piloting),
                "can_swarm": flag(unit.can_swarm),
                "heat": spin(0, MAX_HEAT, unit.heat),
                "lit": flag(unit.lit, "by a searchlight"),
                "fired": flag(unit.fired, "while it spots"),
            },
        }
        self.fields = self.add_groups(groups)
        self.fields["name"].setMinimumWidth(150)

        self.armour = {key: optional(0, 9999, points, "–") for key, points in unit.armour}
        self.full_armour = {key: optional(0, 9999, points, "–") for key, points in unit.full_armour}
        self.structure = {key: optional(0, 9999, points, "–") for key, points in unit.structure}
        self.damage_taken = spin(0, MAX_DAMAGE, unit.damage_taken)
        self._points = self._points_grid()
        self.weapons = WeaponTable(unit.weapons, unit.type)
        title = label("Armour and damage", "heading")
        self.damage = push_button("Starting Damage…", self._ask_damage, "Go on to its armour diagram")
        self.damage.setEnabled(not unit.placeholder)
        lost = label(
            f"Lost: {listed([each.name for each in unit.lost_weapons])}"[:120] if unit.lost_weapons else "",
            "faint",
        )
        self.body.addLayout(
            row(title, self.damage, lost, None, label("Damage taken", "faint"), self.damage_taken)
        )
        for widget in (self._points, self.weapons):
            self.body.addWidget(widget)
        self._kind.currentTextChanged.connect(self._change_kind)
        self._motive.activated.connect(self._use_usual_speeds)
        self._show_kind()
        self.resize(1180, 620)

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
        self._lines: list[tuple[QWidget, set[str]]] = []
        gone = "At 0 it is gone, with its weapons"
        lines = (
            ("Armour", "The points that it has left", self.armour),
            ("Full armour", "What a damaged location had when it was whole", self.full_armour),
            ("Structure", f"The points left in a damaged location. {gone}", self.structure),
        )
        for line, (title, tip, fields) in enumerate(lines, 1):
            self._lines.append((heading := label(title, "faint"), set(fields)))
            grid.addWidget(heading, line, 0)
            for number, key in enumerate(self._columns, 1):
                if key in fields:
                    self._columns[key].append(fields[key])
                    fields[key].setMinimumWidth(80)
                    fields[key].setToolTip(tip)
                    grid.addWidget(fields[key], line, number)
        grid.setColumnStretch(len(self._columns) + 1, 1)
        return holding(grid)

    def _ask_damage(self) -> None:
        """Its OK is the form's too, and its Cancel comes back here."""
        try:
            unit = self.value()
        except ValueError:
            self.accept()  # which says what is wrong
            return
        if damaged := DamageDialog.ask(self, unit):
            self._value = damaged
            self.done(self.DialogCode.Accepted)

    def _change_kind(self) -> None:
        if self._type != self._shown_type:
            self._shown_type = self._type
            self._motive.clear()
            self._motive.addItems(_motives(self._type))
            self._troopers.setValue(self._type.troopers)
            self._use_usual_speeds()
            self.weapons.show_type(self._type)
            self._show_kind()

    def _use_usual_speeds(self) -> None:
        if usual := self._type.speeds.get(Motive(read(self._motive) or Motive.FOOT)):
            self._walk.setValue(usual[0])
            self._jump.setValue(usual[1])

    def _show_kind(self) -> None:
        idle, places = _idle_keys(self._type), self._type.armour_keys
        for form in self.groups.values():
            own = {key: field for key, field in self.fields.items() if form.indexOf(field) >= 0}
            for key, field in own.items():
                form.setRowVisible(field, key not in idle)
            form.setRowVisible(0, not idle.issuperset(own))
        for key, column in self._columns.items():
            for widget in column:
                widget.setVisible(key in places)
        for heading, keys in self._lines:
            heading.setVisible(not keys.isdisjoint(places))

    def value(self) -> BattleTechUnit:
        """What is not shown is kept, unless it belongs to a type that the unit no longer has."""
        data, is_retyped = read_all(self.fields), self._type != self._unit.type
        data["at"], data["bv"] = data.pop("hex"), data.pop("battle_value")
        if is_retyped:
            data = {key: value for key, value in data.items() if key not in _idle_keys(self._type)}
        points = {"armour": self.armour, "full_armour": self.full_armour, "structure": self.structure}
        for name, fields in points.items():
            kept = (key for key in fields if key in self._type.armour_keys or not is_retyped)
            data[name] = {key: read(fields[key]) for key in kept}
        data |= {"damage_taken": read(self.damage_taken), "weapons": self.weapons.value()}
        if not is_retyped:
            data |= {key: getattr(self._unit, key) for key in _NOT_SHOWN}
            data["suits"] = self._unit.suits[: data["troopers"]]
            data["when_whole"] = self._when_whole(data)
        structure = validate(Structure, data["structure"])
        data["structure"] = Structure() if is_retyped else self._unit.structure
        design = data.pop("design") or ""  # or the roster would fill in what the user has cleared
        unit = validate(BattleTechUnit, {**data, "name": data["name"] or design or None}).replace(
            design=design
        )
        unit = unit.with_order(self._unit.order)
        if structure != unit.structure:
            unit = redamaged(unit, structure, unit.critical_hits)
        if unit.name != self._unit.name and self._scenario.find(unit.name):
            raise ValueError(f"there is already a unit called '{unit.name}'")
        self._check_place(unit)
        return unit

    def _when_whole(self, data: Data) -> WholeFigures | None:
        """A figure that damage has not lowered follows the form."""
        old = self._unit
        return old.when_whole and old.when_whole.replace(
            **{key: data[key] for key, figure in old.when_whole if figure == getattr(old, key)}
        )

    def _check_place(self, unit: BattleTechUnit) -> None:
        """A unit that is already where it cannot be may still be edited."""
        scenario, old = self._scenario, self._unit
        if unit.is_placed and unit.at != old.at and unit.at not in scenario.map:
            raise ValueError(f"{scenario.map.label(unit.at)} is off the map")
        has_changed = any(
            getattr(unit, key) != getattr(old, key) for key in ("at", "elevation", "type", "arrives")
        )
        if (
            has_changed
            and unit.at in scenario.map
            and (why := no_room(scenario.with_unit(old.name, unit), unit))
        ):
            raise ValueError(why)
