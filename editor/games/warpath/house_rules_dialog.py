"""Edits the figures that clubs most often change. A scenario's file can change any other."""

from PySide6.QtWidgets import QWidget

from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.model.lengths import LengthUnit
from ...widgets.controls import column, label, row
from ...widgets.fields import LengthField, flag, group, read_all
from ...widgets.form import FormDialog


class HouseRulesDialog(FormDialog[WarpathScenario]):
    def __init__(self, parent: QWidget, scenario: WarpathScenario, length_unit: LengthUnit) -> None:
        super().__init__(parent, "House Rules")
        self._scenario, rules = scenario, scenario.rules
        usual = rules.named(rules.based_on)
        self.heights: dict[str, QWidget] = {
            kind: LengthField(own.height, LengthUnit.INCHES, usual.terrain[kind].height)
            for kind, own in rules.terrain.items()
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
        rules = self._scenario.rules
        usual = rules.named(rules.based_on)
        terrain = {
            kind: {"height": usual.terrain[kind].height if height is None else height}
            for kind, height in zip(rules.terrain, read_all(self.heights).values(), strict=True)
        }
        blast = {
            fire: {
                key: getattr(usual.blast[fire], key) if value is None else value
                for key, value in read_all(self.blasts[fire]).items()
            }
            for fire in rules.blast
        }
        return self._scenario.replace(rules=rules.amended({"terrain": terrain, "blast": blast}))
