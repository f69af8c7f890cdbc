"""The Palette dock of a hex map: terrain, units, and one hex in full."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QTabWidget

from ....geometry.hex.lattice import Hex
from ...widgets import scrolling
from .inspector import HexInspector
from .roster import RosterPage
from .terrain_page import TerrainPage

if TYPE_CHECKING:
    from ...games.hex import HexBench


class HexPalette(QTabWidget):
    def __init__(self, bench: "HexBench") -> None:
        super().__init__()
        self.terrain, self.roster, self.inspector = (
            TerrainPage(bench),
            RosterPage(bench),
            HexInspector(bench.document),
        )
        self._pages = {"Terrain": self.terrain, "Units": self.roster, "Hex": scrolling(self.inspector)}
        for name, page in self._pages.items():
            self.addTab(page, name)

    def bring_forward(self, name: str) -> None:
        self.setCurrentWidget(self._pages[name])

    def inspect(self, at: Hex, bring_forward: bool) -> None:
        self.inspector.inspect(at)
        if bring_forward:
            self.bring_forward("Hex")
