"""The rows above the terrain pictures, which hold the options of the tool in use."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QWidget

from ....scenarios.maps.hex.terrain_words import read_terrain
from ...widgets.controls import Part, action, button, column, holding, label, row, spin
from ...widgets.fields import choice
from .tools.area import AreaTool
from .tools.river import RiverTool
from .tools.settings import RADII

if TYPE_CHECKING:
    from ...games.battletech.bench import HexBench

_BANKS = ("clear", "sand", "mud", "swamp", "rough", "light woods")


def _option(name: str, *parts: Part) -> QWidget:
    return holding(row(label(name, "faint"), None, *parts, spacing=2))


class ToolOptions(QWidget):
    def __init__(self, bench: "HexBench") -> None:
        super().__init__()
        self._bench, kit, commands, group = bench, bench.kit, bench.editing, QActionGroup(self)
        self._sizes = [
            action(
                group, str(size), partial(kit.load, radius=radius), checked=False, tip=f"A brush of {size}"
            )
            for radius in RADII
            for size in [1 + 3 * radius * (radius + 1)]
        ]
        self.water = spin(0, 15, kit.depth, lambda depth: kit.load(depth=depth))
        self.banks = choice(_BANKS, _BANKS[0])
        self.banks.currentTextChanged.connect(lambda words: kit.load(banks=read_terrain(words).features))
        self._select = _option("Select by", *map(button, commands.marquees.values()))
        self._brush = _option("Brush", *map(button, self._sizes), button(commands.straight))
        self._symmetry = _option("Symmetry", *map(button, commands.symmetries.values()))
        self._river = holding(column(_option("Depth", self.water), _option("Banks", self.banks), spacing=2))
        rows = column(self._select, self._brush, self._symmetry, self._river, spacing=2)
        rows.setContentsMargins(12, 6, 10, 0)
        self.setLayout(rows)
        bench.status_changed.connect(self._show)

    def _show(self) -> None:
        selecting = isinstance(self._bench.tool, AreaTool)
        self._sizes[self._bench.kit.radius].setChecked(True)
        self._select.setVisible(selecting)
        self._brush.setVisible(not selecting)
        self._symmetry.setVisible(not selecting)
        self._river.setVisible(isinstance(self._bench.tool, RiverTool))
