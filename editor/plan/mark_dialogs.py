"""Forms for a zone, an objective and a label. Each gives the edited item."""

from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

from ...scenarios.model.plan import Edge, Label, Objective, Zone, ZoneKind
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.value import validate
from ..widgets.controls import spin
from ..widgets.fields import choice, flag, read_all
from ..widgets.form import FormDialog


def _side_field(scenario: AnyScenario, side: str, no_side: str) -> QComboBox:
    """A side that is gone stays on offer, or its secret would become everyone's unnoticed."""
    field = QComboBox()
    field.addItem(no_side, "")
    for name in dict.fromkeys([*(each.name for each in scenario.sides), side]):
        if name:
            field.addItem(name, name)
    field.setCurrentIndex(field.findData(side))
    return field


class ZoneDialog(FormDialog[Zone]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, zone: Zone) -> None:
        super().__init__(parent, "Zone")
        self._scenario, self._zone = scenario, zone
        self.side, self.edge = _side_field(scenario, zone.side, "Every side"), QComboBox()
        self.edge.addItem("Drawn with the Zones tool", "")
        for edge in Edge:
            self.edge.addItem(f"A strip along the {edge} edge", str(edge))
        self.edge.setCurrentIndex(self.edge.findData(str(zone.edge or "")))
        self.fields: dict[str, QWidget] = {
            "name": QLineEdit(zone.name),
            "kind": choice(ZoneKind, zone.kind),
            "depth": QLineEdit(f"{dict(zone)['depth']:g}"),
        }
        self.form.addRow("Name", self.fields["name"])
        self.form.addRow("For", self.fields["kind"])
        self.form.addRow("Side", self.side)
        self.form.addRow("Area", self.edge)
        self.form.addRow(f"Depth, in {scenario.map.UNITS}", self.fields["depth"])
        self.edge.currentIndexChanged.connect(lambda index: self.fields["depth"].setEnabled(index > 0))
        self.fields["depth"].setEnabled(zone.edge is not None)

    def value(self) -> Zone:
        edge, drawn = self.edge.currentData() or None, self._zone.AREA_KEY
        data = read_all(self.fields) | {
            "side": self.side.currentData(),
            "edge": edge,
            drawn: () if edge else getattr(self._zone, drawn),
        }
        zone = validate(type(self._zone), data)
        if zone.name != self._zone.name and any(other.name == zone.name for other in self._scenario.zones):
            raise ValueError(f"there is already a zone called '{zone.name}'")
        return zone


class ObjectiveDialog(FormDialog[Objective]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, objective: Objective) -> None:
        super().__init__(parent, "Objective")
        self._scenario, self._objective = scenario, objective
        self.fields: dict[str, QWidget] = {
            "name": QLineEdit(objective.name),
            "letter": QLineEdit(objective.letter),
            "radius": QLineEdit(f"{dict(objective)['radius']:g}"),
            "points": spin(0, 9999, objective.points),
        }
        for key, field in self.fields.items():
            self.form.addRow(
                f"Radius, in {scenario.map.UNITS}" if key == "radius" else key.capitalize(), field
            )

    def value(self) -> Objective:
        objective = validate(type(self._objective), read_all(self.fields) | {"at": self._objective.at})
        if objective.letter != self._objective.letter and any(
            o.letter == objective.letter for o in self._scenario.objectives
        ):
            raise ValueError(f"there is already an objective {objective.letter}")
        return objective


class LabelDialog(FormDialog[Label]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, label: Label) -> None:
        super().__init__(parent, "Label")
        self._label = label
        self.text = QPlainTextEdit(label.text) if "\n" in label.text else QLineEdit(label.text)
        self.arrow = flag(label.to is not None)
        self.side = _side_field(scenario, label.side, "Everyone")
        self.form.addRow("Text", self.text)
        self.form.addRow("Seen by", self.side)
        if label.to is not None:
            self.form.addRow("Arrow", self.arrow)

    def value(self) -> Label:
        text = self.text.toPlainText() if isinstance(self.text, QPlainTextEdit) else self.text.text()
        to = self._label.to if self.arrow.isChecked() else None
        data = {"text": text.strip(), "at": self._label.at, "to": to, "side": self.side.currentData()}
        return validate(type(self._label), data)
