"""Forms for the profile of a unit on a table, and for house rules."""

from contextlib import suppress

from PySide6.QtWidgets import QLineEdit, QWidget

from ....scenarios.games.warpath.formations import formed
from ....scenarios.games.warpath.scenario import WarpathScenario, footprint_of
from ....scenarios.games.warpath.unit import (
    UNIT_KEYWORDS,
    WEAPON_KEYWORDS,
    Token,
    UnitType,
    WarpathUnit,
    WarpathWeapon,
)
from ....scenarios.games.warpath.unplayed import not_played_in_brief
from ....scenarios.maps.table.bases import MAX_BASES
from ....scenarios.maps.table.marching import Formation, middle_of
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.scenario import MAX_LIMIT
from ....scenarios.model.value import Data, validate
from ...maps.table.base_field import BaseField
from ...widgets.controls import column, configured, label, row, spin
from ...widgets.fields import ArrivalField, LengthField, RowTable, choice, flag, group, optional, read_all
from ...widgets.form import FormDialog
from ...widgets.theme import theme

_MOST_SAID = 400  # characters about keywords that are not played


def _roll(needs: int | None, unset: str = "") -> QWidget:
    return configured(optional(1, 20, needs, unset) if unset else spin(1, 20, needs or 1), suffix="+")


class WeaponRow:
    def __init__(self, weapon: WarpathWeapon, length_unit: LengthUnit) -> None:
        self.keywords = QLineEdit(", ".join(weapon.keywords))
        self.fields: dict[str, QWidget] = {
            "name": QLineEdit(weapon.name),
            "range": LengthField(weapon.range, length_unit),
            "min_range": LengthField(weapon.min_range or None, length_unit),
            "dice": spin(1, 30, weapon.dice),
            "keywords": self.keywords,
        }
        self.widgets = list(self.fields.values())

    def value(self) -> WarpathWeapon:
        try:
            return validate(WarpathWeapon, read_all(self.fields))
        except ValueError as error:
            raise ValueError(f"{self.fields['name'].property('text') or 'weapon'}: {error}") from None


class WarpathUnitDialog(FormDialog[WarpathUnit]):
    def __init__(
        self, parent: QWidget, scenario: WarpathScenario, unit: WarpathUnit, length_unit: LengthUnit
    ) -> None:
        super().__init__(parent, "Unit")
        self._scenario, self._unit, usual = scenario, unit, scenario.rules.types[unit.type]
        self._type = choice(UnitType, unit.type)
        self._sizes = {
            "base": BaseField(unit.base, length_unit, usual.base),
            "hull": LengthField(unit.hull, length_unit, usual.hull),
            "height": LengthField(unit.height, LengthUnit.INCHES, usual.height),
            "speed": LengthField(unit.speed, length_unit, usual.speed),
        }
        groups: dict[str, dict[str, QWidget]] = {
            "Unit": {
                "name": configured(QLineEdit(unit.name), minimumWidth=170),
                "faction": QLineEdit(unit.faction),
                "type": self._type,
                "bases": spin(1, MAX_BASES, unit.base_count),
                "points": optional(0, MAX_LIMIT, unit.points, "none"),
                "token": choice(["", *Token], unit.token),
            },
            f"Size and movement ({length_unit.value})": {
                **self._sizes,
                "arrives": ArrivalField(unit.arrives),
                "hidden": flag(unit.hidden),
            },
            "Profile": {
                "shoot": _roll(unit.shoot),
                "armour": _roll(unit.armour),
                "save": _roll(unit.save, "none"),
                "assault": _roll(unit.assault, "as shoot"),
                "strength": optional(0, 999, unit.strength, "one a base"),
                "pinned": flag(unit.pinned),
            },
        }
        keywords = QLineEdit(", ".join(unit.keywords), placeholderText=", ".join(UNIT_KEYWORDS))
        self.fields = self.add_groups(groups) | {"keywords": keywords}
        self.weapons = RowTable(
            "Weapon",
            {"Weapon": 3, "Range": 1, "Min. range": 1, "Dice": 0, "Keywords": 5},
            (self._weapon_row(weapon, length_unit) for weapon in unit.weapons),
            lambda: self._weapon_row(WarpathWeapon(name="Weapon", range=12), length_unit),
        )
        self.body.addLayout(row(label("Keywords"), keywords))
        self.body.addWidget(self.weapons)
        advice = (
            f"Played on a weapon: {', '.join(WEAPON_KEYWORDS)}. Write 'ap 2' or 'blast 3'. Others are kept."
        )
        self.body.addWidget(label(advice, "faint", wrap=True))
        self.unplayed = label(wrap=True)
        self.unplayed.setStyleSheet(f"color: {theme().warning}")
        self.body.addWidget(self.unplayed)
        keywords.textChanged.connect(self._show_unplayed)
        self._show_unplayed()
        self._type.currentTextChanged.connect(self._show_usual)
        self._show_usual()
        self.resize(860, 580)

    def _weapon_row(self, weapon: WarpathWeapon, length_unit: LengthUnit) -> WeaponRow:
        made = WeaponRow(weapon, length_unit)
        made.keywords.textChanged.connect(self._show_unplayed)
        return made

    def _show_unplayed(self) -> None:
        with suppress(ValueError):  # it is half typed
            typed = read_all({"keywords": self.fields["keywords"]})
            unit = validate(WarpathUnit, typed | {"bases": 1, "weapons": self.weapons.value()})
            self.unplayed.setText("".join(map(str, not_played_in_brief(unit, unit.weapons)))[:_MOST_SAID])

    def _show_usual(self) -> None:
        usual = self._scenario.rules.types[UnitType(self._type.currentText())]
        for key, field in self._sizes.items():
            field.show_usual(None if key == ("base" if usual.uses_hull else "hull") else getattr(usual, key))

    def value(self) -> WarpathUnit:
        data, old, rules = read_all(self.fields), self._unit, self._scenario.rules
        count = data["bases"]
        bases = old.bases[:count] if old.is_placed else count
        unit = validate(WarpathUnit, data | {"bases": bases, "weapons": self.weapons.value()})
        unit = unit.with_order(old.order)
        if unit.name != old.name and self._scenario.find(unit.name):
            raise ValueError(f"there is already a unit called '{unit.name}'")
        resized = footprint_of(unit, rules) != footprint_of(old, rules)
        if old.is_placed and (count > len(old.bases) or resized):
            return formed(unit, count, Formation.RANKS, middle_of(old), old.bases[0].angle or 270, rules)
        return unit


def _or_usual(figures: Data, usual: object) -> Data:
    return {key: getattr(usual, key) if value is None else value for key, value in figures.items()}


class HouseRulesDialog(FormDialog[WarpathScenario]):
    """For the figures that clubs most often change. A scenario's file can change any other."""

    def __init__(self, parent: QWidget, scenario: WarpathScenario, length_unit: LengthUnit) -> None:
        super().__init__(parent, "House Rules")
        self._scenario, rules = scenario, scenario.rules
        self._usual = usual = rules.named(rules.based_on)
        self.heights: dict[str, QWidget] = {
            kind: LengthField(rules.terrain[kind].height, LengthUnit.INCHES, figures.height)
            for kind, figures in usual.terrain.items()
        }
        self.blasts: dict[str, dict[str, QWidget]] = {
            fire: {
                "template": LengthField(own.template, length_unit, usual.blast[fire].template),
                "scatter": LengthField(own.scatter, length_unit, usual.blast[fire].scatter),
                "first_scatters": flag(own.first_scatters),
                "rolls_to_hit": flag(own.rolls_to_hit),
            }
            for fire, own in rules.blast.items()
        }
        note = f"Scatter lists the faces of the die, with 0 for on target. An empty field goes back to {rules.based_on}."
        groups = (group(f"{fire} blast", fields) for fire, fields in self.blasts.items())
        blasts = column(*groups, label(note, "faint", wrap=True), None, spacing=14)
        self.body.addLayout(sides := row(group("Terrain heights", self.heights), blasts, spacing=24))
        sides.setStretch(1, 2)
        self.resize(660, 0)

    def value(self) -> WarpathScenario:
        rules, usual = self._scenario.rules, self._usual
        heights = zip(usual.terrain, read_all(self.heights).values(), strict=True)
        terrain = {kind: _or_usual({"height": height}, usual.terrain[kind]) for kind, height in heights}
        blast = {fire: _or_usual(read_all(self.blasts[fire]), usual.blast[fire]) for fire in rules.blast}
        return self._scenario.under(rules.amended({"terrain": terrain, "blast": blast}))
