"""Pictures of terrain to load the brush with."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QToolButton, QWidget

from ....scenarios.maps.hex.editing.paints import Cover, Lift, Paint, SetLevel, Smooth
from ....scenarios.maps.hex.terrain import MAX_LEVEL, Terrain
from ....scenarios.maps.hex.terrain_words import feature_name, read_terrain
from ....scenarios.model.reason import capital
from ...drawing.lettering import figure
from ...widgets.controls import action, button, column, holding, label, row, scrolling, spin
from ...workbench.palette import PICTURE, swatch, swatch_grid
from .art.painting import terrain_picture
from .tool_options import ToolOptions
from .tools.brush import BrushTool, LevelTool
from .tools.fill import FillTool
from .tools.road import RoadTool

if TYPE_CHECKING:
    from ...games.battletech.bench import HexBench

# Each is its own name, and its terrain in the words of a file.
_COMMON = (
    *("clear", "light woods", "heavy woods", "rough", "rubble", "swamp", "water 1", "water 2", "water 3"),
    *("pavement", "road", "bridge", "building", "light smoke", "heavy smoke"),
)
_RARER = (
    *(
        "water 0",
        "rapids",
        "torrent",
        "ultra-heavy woods",
        "light jungle",
        "heavy jungle",
        "ultra-heavy jungle",
    ),
    *(
        "ultra rough",
        "ultra rubble",
        "light building",
        "heavy building",
        "hardened building",
        "wall",
        "fuel tank",
    ),
    *("heavy industrial", "dirt road", "gravel road", "planted fields", "mud", "sand", "tundra", "thin snow"),
    *("deep snow", "ice", "magma crust", "liquid magma", "active geyser", "fire", "fortified", "impassable"),
)


class TerrainPage(QWidget):
    def __init__(self, bench: "HexBench") -> None:
        super().__init__()
        self._bench, self._kit = bench, bench.kit
        self.swatches: dict[str, QToolButton] = {}
        self._again: Callable[[], None] = partial(self._choose, "light woods")

        self.options = ToolOptions(bench)
        self.level = spin(-MAX_LEVEL, MAX_LEVEL, 1, lambda _: self._level("Set level"))
        self.storeys = spin(1, 99, 2, lambda _: self._again())
        self.level.setToolTip("The level that Set level paints")
        self.storeys.setToolTip("The height of new buildings, fuel tanks and industry, in levels")

        levels = [
            self._swatch(name, self._picture(Terrain(level), sign), partial(self._level, name))
            for name, level, sign in (
                ("Raise", 2, "+1"),
                ("Lower", -1, "−1"),
                ("Set level", 1, "="),
                ("Smooth", 1, "≈"),
            )
        ]
        self._rarer = QWidget(visible=False)
        self.more = button(action(self, "More terrain ▾", self._show_rarer, checked=False))
        self.more.setProperty("chip", True)
        figures = row(
            label("Level", "faint"), self.level, None, label("Height", "faint"), self.storeys, spacing=4
        )
        grid = swatch_grid([*map(self._terrain_swatch, _COMMON), *levels])
        self._scroll = scrolling(
            holding(column(grid, figures, row(None, self.more, None), self._rarer, None, margin=6))
        )
        self.setLayout(column(self.options, self._scroll, spacing=0))
        bench.status_changed.connect(self._show_choice)
        self._shown: object = None

    def _picture(self, terrain: Terrain, sign: str = "") -> QIcon:
        picture = terrain_picture(terrain, PICTURE, max(2.0, self.devicePixelRatioF()))
        if sign:
            painter = QPainter(picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            size = picture.deviceIndependentSize()
            painter.translate(size.width() / 2, size.height() / 2)
            figure(sign, 15).paint(painter)
            painter.end()
        return QIcon(picture)

    def _swatch(self, name: str, icon: QIcon, choose: Callable[[], None]) -> QToolButton:
        self.swatches[name] = swatch(name, icon, lambda: (choose(), self._show_choice(force=True)))
        return self.swatches[name]

    def _terrain_swatch(self, words: str) -> QToolButton:
        shown = self._terrain(words).plus(*read_terrain("water 1" if words == "bridge" else "").features)
        return self._swatch(capital(words), self._picture(shown), partial(self._choose, words))

    def _terrain(self, words: str) -> Terrain:
        height = self.storeys.value()
        if words.endswith(("building", "wall", "fuel tank")):
            return read_terrain(f"{words} height {height}")
        extended = {
            "heavy industrial": f"{words} {height}",
            "rapids": "rapids, water 1",
            "torrent": "torrent, water 2",
        }
        return read_terrain(extended.get(words, words))

    def _show_rarer(self) -> None:
        if self._rarer.layout() is None:
            self._rarer.setLayout(swatch_grid(map(self._terrain_swatch, _RARER)))
        self._rarer.setVisible(self.more.isChecked())
        if (page := self._scroll.widget()) and self.more.isChecked():
            page.adjustSize()
            self._scroll.verticalScrollBar().setValue(self.more.y() - 6)

    def _choose(self, words: str) -> None:
        terrain = self._terrain(words)
        if way := terrain.get("road") or terrain.get("bridge"):
            self._kit.load(way=way)
            self._bench.use(RoadTool)
        else:
            self._again = partial(self._choose, words)
            self._load("cover", Cover(capital(words), terrain.features), BrushTool)

    def _level(self, name: str) -> None:
        paints = {"Raise": Lift(name, 1), "Lower": Lift(name, -1), "Smooth": Smooth()}
        self._load(
            "levelling",
            paints.get(name) or SetLevel(f"{name} {self.level.value()}", self.level.value()),
            LevelTool,
        )

    def _load(self, slot: str, paint: Paint, tool: type[BrushTool]) -> None:
        self._kit.load(filling=paint, **{slot: paint})
        if not isinstance(self._bench.tool, FillTool):
            self._bench.use(tool)

    def _show_choice(self, force: bool = False) -> None:
        """Marks the swatch that the current tool would paint with."""
        kit = self._kit
        way = "Bridge" if kit.way.name == "bridge" else capital(feature_name(kit.way))
        names = {
            BrushTool: kit.cover.name,
            LevelTool: kit.levelling.name,
            FillTool: kit.filling.name,
            RoadTool: way,
        }
        chosen = names.get(type(self._bench.tool), "")
        if force or self._shown != chosen:
            self._shown = chosen
            for name, each in self.swatches.items():
                each.setChecked(chosen == name or (name == "Set level" and chosen.startswith(name)))
