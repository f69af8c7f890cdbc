"""Designs to place, and the side that they join."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from ....geometry.hex.lattice import Hex
from ....scenarios.model.hex_unit import HexUnit, Mode, roster
from ....scenarios.model.value import checked
from ...tools.hex.place import PlaceTool
from ...widgets import column, configured, label, row
from ..forces import colour_dot

if TYPE_CHECKING:
    from ...games.hex import HexBench


class RosterPage(QWidget):
    def __init__(self, bench: "HexBench") -> None:
        super().__init__()
        self._bench = bench
        self.side = QComboBox(placeholderText="Attacker")
        self.side.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.side.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.side.activated.connect(lambda side: bench.kit.load(side=side))
        self.designs = configured(
            QTreeWidget(), columnCount=2, headerHidden=True, rootIsDecorated=False, indentation=0
        )
        self.designs.header().setStretchLastSection(False)
        self.designs.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.designs.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        for name in roster():
            unit = checked(HexUnit, {"design": name, "at": Hex(0, 0)})
            item = QTreeWidgetItem(
                self.designs, [name, "/".join(str(unit.mp(mode)) for mode in list(Mode)[1:])]
            )
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setToolTip(
                0,
                "\n".join(
                    [f"{name}, {unit.tons:g} tons", *(f"{w.name} ({w.placing})" for w in unit.weapons)]
                ),
            )
            item.setSelected(name == bench.kit.design)
        self.designs.itemClicked.connect(self._choose)
        self.designs.itemActivated.connect(self._choose)
        chooser = row(label("Side", "faint"), self.side)
        chooser.setStretch(1, 1)
        self.setLayout(column(chooser, self.designs, margin=8))
        self._shown: object = None
        bench.document.changed.connect(self._show_sides)
        bench.kit.changed.connect(self._show_sides)
        self._show_sides()

    def _choose(self, item: QTreeWidgetItem) -> None:
        self._bench.kit.load(design=item.text(0))
        self._bench.use(PlaceTool)
        self._bench.view.setFocus()

    def _show_sides(self) -> None:
        scenario = self._bench.scenario
        sides = [(side.name, scenario.colour(number)) for number, side in enumerate(scenario.sides)]
        if sides != self._shown:
            self._shown = sides
            self.side.clear()
            for name, colour in sides:
                self.side.addItem(colour_dot(colour), name)
        self.side.setCurrentIndex(min(self._bench.kit.side, len(sides) - 1))
