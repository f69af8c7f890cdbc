"""Designs to place, and the side that they join."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from ..widgets.controls import colour_dot, column, configured
from ..workbench.workbench import Workbench


class Entry(NamedTuple):
    name: str
    figures: str
    details: list[str]


class RosterPage(QWidget):
    def __init__(self, bench: Workbench, entries: Iterable[Entry], choose: Callable[[str], None]) -> None:
        super().__init__()
        self._bench, self._choose_design = bench, choose
        self.side = QComboBox(placeholderText="Attacker")
        self.side.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.side.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.side.activated.connect(bench.selection.select_side)
        self.designs = configured(
            QTreeWidget(), columnCount=2, headerHidden=True, rootIsDecorated=False, indentation=0
        )
        self.designs.header().setStretchLastSection(False)
        self.designs.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.designs.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        for name, figures, details in entries:
            item = QTreeWidgetItem(self.designs, [name, figures])
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setToolTip(0, "\n".join(details))
            item.setSelected(self.designs.topLevelItemCount() == 1)
        self.designs.itemClicked.connect(self._choose)
        self.designs.itemActivated.connect(self._choose)
        self.form = QFormLayout()
        self.form.addRow("Side", self.side)
        self.setLayout(column(self.form, self.designs, margin=8))
        self._shown: object = None
        bench.document.changed.connect(self._show_sides)
        bench.selection.changed.connect(self._show_sides)
        self._show_sides()

    def _choose(self, item: QTreeWidgetItem) -> None:
        self._choose_design(item.text(0))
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
