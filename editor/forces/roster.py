"""Designs to place, and the side that they join."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from ...scenarios.model.scenario import U
from ..widgets.controls import colour_dot, column, configured
from ..workbench.workbench import Tool
from .units import with_new_unit


class Entry(NamedTuple):
    name: str
    figures: str
    details: list[str]


def as_list(tree: QTreeWidget) -> QTreeWidget:
    """Of names, each with a few figures on its right."""
    configured(tree, columnCount=2, headerHidden=True, rootIsDecorated=False, indentation=0)
    tree.header().setStretchLastSection(False)
    tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
    return tree


class RosterPage(QWidget):
    """A click on a design takes up the tool."""

    def __init__(self, tool: Tool, entries: Sequence[Entry]) -> None:
        super().__init__()
        self._tool, self._bench, self.design = tool, tool.bench, entries[0].name
        self.side, self.designs = QComboBox(placeholderText="Attacker"), as_list(QTreeWidget())
        self.side.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.side.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.side.activated.connect(self._bench.selection.select_side)
        for name, figures, details in entries:
            item = QTreeWidgetItem(self.designs, [name, figures])
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setToolTip(0, "\n".join(details))
            item.setSelected(name == self.design)
        self.designs.itemClicked.connect(self._choose)
        self.designs.itemActivated.connect(self._choose)
        self.form = QFormLayout()
        self.form.addRow("Side", self.side)
        self.setLayout(column(self.form, self.designs, margin=8))
        self._shown: object = None
        self._bench.document.changed.connect(self._show_sides)
        self._bench.selection.changed.connect(self._show_sides)
        self._show_sides()

    def draft(self, unit: U) -> U:
        """Shows a new unit on the chosen side, selected, and gives it with the name that it has there."""
        scenario, unit = with_new_unit(self._bench.document.committed, unit, self._bench.selection.side)
        self._bench.document.draft(scenario)
        self._bench.selection.select(unit.name)
        return unit

    def _choose(self, item: QTreeWidgetItem) -> None:
        self.design = item.text(0)
        self._bench.use(type(self._tool))
        self._bench.view.setFocus()

    def _show_sides(self) -> None:
        scenario = self._bench.scenario
        sides = [(side.name, scenario.colour(number)) for number, side in enumerate(scenario.sides)]
        if sides != self._shown:
            self._shown = sides
            self.side.clear()
            for name, colour in sides:
                self.side.addItem(colour_dot(colour), name)
        self.side.setCurrentIndex(min(self._bench.selection.side, len(sides) - 1))
