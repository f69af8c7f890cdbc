"""What a player is told: the victory conditions and the briefings."""

import re
from typing import Any

from PySide6.QtWidgets import QFrame, QTextBrowser

from ...scenarios.model.victory import sentence
from ...scenarios.model.view import HIDDEN_UNITS_COUNT, names_units
from ..workbench.document import Document
from .briefings_dialog import markdown


def _escaped(text: str) -> str:
    """So that Markdown shows it as it is."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(text.split()))


class BriefingPanel(QTextBrowser):
    def __init__(self, document: Document[Any]) -> None:
        super().__init__(openLinks=False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("background: transparent")
        self._document = document
        document.settled.connect(self._show)
        self._show()

    def _show(self) -> None:
        scenario = self._document.committed
        conditions = [f"{_escaped(sentence(scenario, each))}." for each in scenario.victory]
        if names_units(scenario):
            conditions.append(f"*{HIDDEN_UNITS_COUNT}*")
        sections = [
            ("Victory", "\n\n".join(conditions)),
            ("For everyone", scenario.briefing),
            *((f"For {_escaped(side.name)}", side.briefing) for side in scenario.sides),
        ]
        text = "\n\n".join(f"### {title}\n\n{body}" for title, body in sections if body.strip())
        self.setDocument(markdown(text or "There is no briefing.", self))
