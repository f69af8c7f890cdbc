"""Forms for a zone, an objective and a label. Each gives the edited item."""

from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

from ...scenarios.model.plan import Edge, Label, Objective, Zone, ZoneKind
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.value import validate
from ..widgets.controls import spin
from ..widgets.fields import choice, flag, read_all, titled_choice
from ..widgets.form import FormDialog


def _side_field(scenario: AnyScenario, side: str, no_side: str) -> QComboBox:
    """A side that is gone stays on offer, or its secret would become everyone's unnoticed."""
    names = [*(each.name for each in scenario.sides), side]
    return titled_choice({"": no_side} | {name: name for name in names if name}, side)


class ZoneDialog(FormDialog[Zone]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, zone: Zone) -> None:
        super().__init__(parent, "Zone")
        self._scenario, self._zone = scenario, zone
        self.side = _side_field(scenario, zone.side, "Every side")
        strips = {str(edge): f"A strip along the {edge} edge" for edge in Edge}
        self.edge = titled_choice({"": "Drawn with the Zones tool", **strips}, str(zone.edge or ""))
        name, kind = QLineEdit(zone.name), choice(ZoneKind, zone.kind)
        depth = QLineEdit(f"{dict(zone)['depth']:g}")
        self.fields: dict[str, QWidget] = {"name": name, "kind": kind, "depth": depth}
        self.add_rows({"Name": name, "For": kind, "Side": self.side, "Area": self.edge})
        self.form.addRow(f"Depth, in {scenario.map.UNITS}", depth)
        self.edge.currentIndexChanged.connect(lambda index: depth.setEnabled(index > 0))
        depth.setEnabled(zone.edge is not None)

    def value(self) -> Zone:
        edge, drawn = self.edge.currentData() or None, self._zone.AREA_KEY
        area = {"edge": edge, drawn: () if edge else getattr(self._zone, drawn)}
        zone = validate(type(self._zone), read_all(self.fields) | area | {"side": self.side.currentData()})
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
        titles = "Name", "Letter", f"Radius, in {scenario.map.UNITS}", "Points"
        self.add_rows(dict(zip(titles, self.fields.values(), strict=True)))

    def value(self) -> Objective:
        objective = validate(type(self._objective), read_all(self.fields) | {"at": self._objective.at})
        taken = {each.letter for each in self._scenario.objectives} - {self._objective.letter}
        if objective.letter in taken:
            raise ValueError(f"there is already an objective {objective.letter}")
        return objective


class LabelDialog(FormDialog[Label]):
    def __init__(self, parent: QWidget, scenario: AnyScenario, label: Label) -> None:
        super().__init__(parent, "Label")
        self._label = label
        self.text = QPlainTextEdit(label.text) if "\n" in label.text else QLineEdit(label.text)
        self.arrow = flag(label.to is not None)
        self.side = _side_field(scenario, label.side, "Everyone")
        self.add_rows({"Text": self.text, "Seen by": self.side})
        if label.to is not None:
            self.form.addRow("Arrow", self.arrow)

    def value(self) -> Label:
        text = self.text.toPlainText() if isinstance(self.text, QPlainTextEdit) else self.text.text()
        to = self._label.to if self.arrow.isChecked() else None
        data = {"text": text.strip(), "at": self._label.at, "to": to, "side": self.side.currentData()}
        data["via"] = () if to is None else self._label.via
        return validate(type(self._label), data)
