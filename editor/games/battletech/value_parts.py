"""Shows how a unit's Battle Value adds up."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel

from ....scenarios.designs.design import Design
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.reason import total

_WIDTH = 250


class ValueParts(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setTextFormat(Qt.TextFormat.RichText)

    def sizeHint(self) -> QSize:
        """A label would lay its text out at several widths to choose one, which slows a search."""
        return QSize(_WIDTH, self.heightForWidth(_WIDTH))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def show_value(self, unit: BattleTechUnit, design: Design | None) -> None:
        """A unit is saved with its value alone, so the parts come from its design's file."""
        if design is None or unit.bv is None or design.machine.bv != unit.bv:
            self.setText(escape(_why_no_parts(unit, design)))
            return
        rows = []
        for title, reasons in unit.value_reasons(design.value).items():
            rows.append(_row(title, f"{total(reasons):+,}", "font-weight: bold"))
            rows += [_row(reason.text, f"{reason.value:+,}") for reason in reasons]
        rows.append(_row("Total", f"{unit.battle_value:,}", "font-weight: bold"))
        self.setText(f'<table width="100%">{"".join(rows)}</table>')


def _why_no_parts(unit: BattleTechUnit, design: Design | None) -> str:
    if design and design.machine.bv is not None:
        own = "no value" if unit.bv is None else f"a value of {unit.bv:,}"
        return f"This unit has {own}, but your file of its design gives {design.machine.bv:,}."
    if unit.bv is not None:
        return (
            f"This unit has a value of {unit.bv:,}. Its parts need its design's file in your MegaMek folder."
        )
    return f"None, because {design.value.why_none if design else 'no unit file gave it one'}."


def _row(text: str, figure: str, style: str = "") -> str:
    return f'<tr style="{style}"><td>{escape(text)}</td><td align="right">{figure}</td></tr>'
