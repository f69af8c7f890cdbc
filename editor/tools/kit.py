"""What is loaded in the tools."""

from typing import Any

from PySide6.QtCore import QObject, Signal


class Kit(QObject):
    changed = Signal()

    def __init__(self, design: str) -> None:
        super().__init__()
        self.design = design  # of the unit to place
        self.side = 0

    def load(self, **choices: Any) -> None:
        for name, choice in choices.items():
            setattr(self, name, choice)
        self.changed.emit()
