"""What is loaded in the tools."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from ...scenarios.model.scenario import SIDE_COLOURS, AnyScenario


class ToolSettings(QObject):
    changed = Signal()

    def __init__(self, design: str) -> None:
        super().__init__()
        self.design = design  # of the unit to place
        self.side = 0

    def colour(self, scenario: AnyScenario) -> str:
        """Of the side that a new unit joins, which may have yet to be made."""
        return scenario.colour(self.side) if self.side < len(scenario.sides) else SIDE_COLOURS[0]

    def load(self, **choices: Any) -> None:
        for name, choice in choices.items():
            setattr(self, name, choice)
        self.changed.emit()
