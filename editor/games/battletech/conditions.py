"""Light, weather, wind and fog: their part of the Plan page, and how they tint the map."""

from functools import partial
from html import escape

from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from ....resources import FOLDER
from ....scenarios.games.battletech.conditions import USUAL_WIND, Conditions, Fog, Light, Weather, Wind
from ....scenarios.games.battletech.rules.conditions import effects
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.model.reason import capital
from ....scenarios.model.rule_set import read_builtin
from ...maps.hex.art.atmosphere import Atmosphere
from ...widgets.controls import column, label
from ...widgets.fields import narrow_choice
from ...workbench.document import Document

_ART = read_builtin(FOLDER / "art/conditions.yaml")
_KINDS = {"light": Light, "weather": Weather, "wind": Wind, "fog": Fog}


def atmosphere_of(conditions: Conditions) -> Atmosphere:
    """The darkness lies over the fog, so that a foggy night is still dark."""
    fogs = _ART["fog" if conditions.light is Light.DAY else "fog_in_the_dark"]
    washes = fogs.get(conditions.fog), _ART["light"].get(conditions.light)
    return Atmosphere(tuple(filter(None, washes)), *_ART["weather"].get(conditions.weather, ()))


class ConditionsSection(QWidget):
    def __init__(self, document: Document[BattleTechScenario]) -> None:
        super().__init__()
        self._document, self.fields, grid = document, dict[str, QComboBox](), QGridLayout()
        grid.setSpacing(4)
        for number, (key, kind) in enumerate(_KINDS.items()):
            self.fields[key] = field = narrow_choice(
                capital(each.in_words.removesuffix(" night")) for each in kind
            )
            field.activated.connect(partial(self._choose, key))
            field.setAccessibleName(capital(key))
            field.view().setMinimumWidth(field.view().sizeHintForColumn(0) + 30)
            grid.addWidget(field, *divmod(number, 2))
        layout = column(label("Light, weather, wind and fog", "heading"), grid)
        layout.setContentsMargins(10, 0, 10, 0)
        self.setLayout(layout)
        document.settled.connect(self._show)
        self._show()

    def _choose(self, key: str, number: int) -> None:
        scenario, chosen = self._document.committed, list(_KINDS[key])[number]
        if chosen is getattr(scenario.conditions, key):
            return
        changes = {key: chosen} | ({"wind": USUAL_WIND[chosen]} if chosen in USUAL_WIND else {})
        self._document.edit(capital(key), scenario.replace(conditions=scenario.conditions.replace(**changes)))

    def _show(self) -> None:
        scenario = self._document.committed
        described = dict(effects(scenario))
        for key, value in scenario.conditions:
            self.fields[key].setCurrentIndex(list(_KINDS[key]).index(value))
            tip = described.get(capital(value.in_words), "It has no effect.")
            self.fields[key].setToolTip(f"<p>{escape(tip)}</p>")  # as rich text, so that it wraps
