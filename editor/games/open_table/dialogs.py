"""Forms for a unit on an open table, and for house rules."""

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from ....scenarios.games.open_table.rule_set import Template, TemplateShape
from ....scenarios.games.open_table.scenario import OpenScenario, OpenUnit
from ....scenarios.maps.table.bases import MAX_BASES
from ....scenarios.maps.table.marching import Formation, middle_of
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.reason import capital
from ....scenarios.model.scenario import MAX_LIMIT
from ....scenarios.model.value import validate
from ...maps.table.base_field import BaseField
from ...widgets.controls import column, configured, holding, label, row, scrolling, spin
from ...widgets.fields import ArrivalField, LengthField, RowTable, choice, flag, group, optional, read_all
from ...widgets.form import FormDialog
from .units import formed


class OpenUnitDialog(FormDialog[OpenUnit]):
    def __init__(
        self, parent: QWidget, scenario: OpenScenario, unit: OpenUnit, length_unit: LengthUnit
    ) -> None:
        super().__init__(parent, "Unit")
        self._scenario, self._unit, usual = scenario, unit, scenario.rules.usual
        groups: dict[str, dict[str, QWidget]] = {
            "Unit": {
                "name": configured(QLineEdit(unit.name), minimumWidth=170),
                "models": spin(1, MAX_BASES, len(unit.bases)),
                "points": optional(0, MAX_LIMIT, unit.points, "none"),
                "arrives": ArrivalField(unit.arrives),
                "hidden": flag(unit.hidden),
            },
            "Size": {
                "base": BaseField(unit.base, length_unit, usual.base),
                "hull": configured(
                    LengthField(unit.hull, length_unit, (1, 1)), placeholderText="length, width"
                ),
                "height": LengthField(unit.height, LengthUnit.INCHES, usual.height),
                "elevation": LengthField(unit.elevation or None, LengthUnit.INCHES, 0),
            },
            f"Distances ({length_unit.value})": {
                "move": LengthField(unit.move, length_unit, usual.move),
                "flies": flag(unit.flies),
                "ranges": configured(
                    LengthField(unit.ranges or None, length_unit, (12, 24)), placeholderText="none"
                ),
            },
        }
        self.fields = self.add_groups(groups) | {"notes": QLineEdit(unit.notes)}
        self.body.addLayout(row(label("Notes"), self.fields["notes"]))
        advice = (
            "A base is round, such as 32mm, or oval, such as 60 x 35mm. A hull is a rectangle. Heights are in inches; "
            "an elevation puts the unit on an upper floor."
        )
        self.body.addWidget(label(advice, "faint", wrap=True))

    def value(self) -> OpenUnit:
        data, old, scenario = read_all(self.fields), self._unit, self._scenario
        count = data.pop("models")
        unit = validate(OpenUnit, data | {"bases": old.bases[:count]})
        if unit.name != old.name and scenario.find(unit.name):
            raise ValueError(f"there is already a unit called '{unit.name}'")
        if count > len(old.bases) or scenario.footprint_of(unit) != scenario.footprint_of(old):
            return formed(scenario, unit, count, Formation.RANKS, middle_of(old), old.bases[0].angle or 270)
        return unit


class _TemplateRow:
    def __init__(self, template: Template, length_unit: LengthUnit) -> None:
        self._shape, self._length = (
            choice(TemplateShape, template.shape),
            LengthField(template.length, length_unit),
        )
        self.fields: dict[str, QWidget] = {
            "name": QLineEdit(template.name),
            "shape": self._shape,
            "length": self._length,
            "width": LengthField(template.width, length_unit),
        }
        self.widgets = list(self.fields.values())
        self._shape.currentTextChanged.connect(self._follow_shape)
        self._follow_shape()

    def _follow_shape(self) -> None:
        self._length.setEnabled(self._shape.currentText() != TemplateShape.CIRCLE)
        if not self._length.isEnabled():
            self._length.clear()

    def value(self) -> Template:
        try:
            return validate(Template, read_all(self.fields))
        except ValueError as error:
            raise ValueError(f"{self.fields['name'].property('text') or 'template'}: {error}") from None


class HouseRulesDialog(FormDialog[OpenScenario]):
    def __init__(self, parent: QWidget, scenario: OpenScenario, length_unit: LengthUnit) -> None:
        super().__init__(parent, "House Rules")
        self._scenario, rules = scenario, scenario.rules
        grid, self.terrain = QGridLayout(), dict[str, dict[str, QWidget]]()
        grid.setVerticalSpacing(3)
        for number, title in enumerate(("Terrain", "Height (in)", "Solid", "Closed")):
            grid.addWidget(label(title, "faint" if number else "heading"), 0, number)
        for kind, own in rules.terrain.items():
            height = configured(LengthField(own.height, LengthUnit.INCHES, own.height), maximumWidth=70)
            self.terrain[kind] = {"height": height, "solid": flag(own.solid), "closed": flag(own.closed)}
            for number, widget in enumerate(
                [label(capital(kind.replace("-", " "))), *self.terrain[kind].values()]
            ):
                grid.addWidget(widget, len(self.terrain), number)
        self.usual: dict[str, QWidget] = {
            "base": BaseField(rules.usual.base, length_unit, rules.usual.base),
            "height": LengthField(rules.usual.height, LengthUnit.INCHES, rules.usual.height),
            "move": LengthField(rules.usual.move, length_unit, rules.usual.move),
        }
        self.others: dict[str, QWidget] = {
            "models_block_sight": flag(rules.models_block_sight),
            "enemy_gap": LengthField(rules.enemy_gap, length_unit, rules.enemy_gap),
        }
        self.templates = RowTable(
            "Template",
            {"Name": 3, "Shape": 1, "Length": 1, "Width": 1},
            (_TemplateRow(template, length_unit) for template in rules.templates),
            lambda: _TemplateRow(Template(name="Template", width=3), length_unit),
        )
        advice = (
            "A solid piece is a block that models stand on. Any other is seen into, but not through. "
            "No move enters a closed one."
        )
        left = column(scrolling(holding(column(grid, None))), label(advice, "faint", wrap=True))
        models = row(group("A usual model", self.usual), group("Other models", self.others), spacing=18)
        self.body.addLayout(halves := row(left, column(models, self.templates, spacing=14), spacing=24))
        halves.setStretch(0, 2)
        halves.setStretch(1, 3)
        self.resize(900, 560)

    def value(self) -> OpenScenario:
        changes = {
            "terrain": {kind: read_all(fields) for kind, fields in self.terrain.items()},
            "usual": read_all(self.usual),
            "templates": self.templates.value(),
        }
        return self._scenario.under(self._scenario.rules.amended(changes | read_all(self.others)))
