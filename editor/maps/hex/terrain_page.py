"""Pictures of terrain to load the brush with."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QIcon, QPainter
from PySide6.QtWidgets import QToolButton, QWidget

from ....scenarios.maps.hex.editing.paints import Cover, Lift, Paint, SetLevel, Smooth
from ....scenarios.maps.hex.terrain import MAX_LEVEL, Feature, Terrain
from ....scenarios.maps.hex.terrain_words import read_terrain
from ....scenarios.model.reason import capital
from ...drawing.lettering import figure
from ...widgets.controls import Part, action, button, column, holding, label, row, scrolling, spin
from ...widgets.fields import choice
from ...workbench.palette import PICTURE, swatch, swatch_grid
from ...workbench.state import Observable
from ...workbench.workbench import Workbench
from .art.painting import terrain_picture
from .tools.area import AreaTool
from .tools.brush import BrushTool, LevelTool
from .tools.fill import FillTool
from .tools.hex_tool import RADII, HexToolSettings
from .tools.river import RiverTool
from .tools.road import RoadTool

_BANKS = ("clear", "sand", "mud", "swamp", "rough", "light woods")


def _option(name: str, *parts: Part) -> QWidget:
    return holding(row(label(name, "faint"), None, *parts, spacing=2))


class ToolOptions(QWidget):
    """The rows above the pictures, which hold the options of the tool in use."""

    def __init__(
        self,
        bench: Workbench,
        settings: Observable[HexToolSettings],
        marquees: Iterable[QAction],
        symmetries: Iterable[QAction],
        straight: QAction,
    ) -> None:
        super().__init__()
        self._bench, self._settings, group = bench, settings, QActionGroup(self)
        self._sizes = [
            action(
                group,
                str(size),
                partial(settings.update, radius=radius),
                checked=False,
                tip=f"A brush of {size}",
            )
            for radius in RADII
            for size in [1 + 3 * radius * (radius + 1)]
        ]
        self.water = spin(0, 15, settings.value.depth, lambda depth: settings.update(depth=depth))
        self.banks = choice(_BANKS, _BANKS[0])
        self.banks.currentTextChanged.connect(
            lambda words: settings.update(banks=read_terrain(words).features)
        )
        self._select = _option("Select by", *map(button, marquees))
        self._brush = _option("Brush", *map(button, self._sizes), button(straight))
        self._symmetry = _option("Symmetry", *map(button, symmetries))
        self._river = holding(column(_option("Depth", self.water), _option("Banks", self.banks), spacing=2))
        rows = column(self._select, self._brush, self._symmetry, self._river, spacing=2)
        rows.setContentsMargins(12, 6, 10, 0)
        self.setLayout(rows)
        bench.changed.connect(self._show)

    def _show(self) -> None:
        selecting = isinstance(self._bench.tool, AreaTool)
        self._sizes[self._settings.value.radius].setChecked(True)
        self._select.setVisible(selecting)
        self._brush.setVisible(not selecting)
        self._symmetry.setVisible(not selecting)
        self._river.setVisible(isinstance(self._bench.tool, RiverTool))


Maker = Callable[[], Paint | Feature]  # gives what a swatch loads: a paint, or a road or bridge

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
    def __init__(self, bench: Workbench, settings: Observable[HexToolSettings], options: ToolOptions) -> None:
        super().__init__()
        self._bench, self._settings, self.options = bench, settings, options
        self.swatches: dict[str, QToolButton] = {}
        self._makers: dict[QToolButton, Maker] = {}
        self._last_cover: Maker = partial(self._cover_or_way, "light woods")

        self.level = spin(-MAX_LEVEL, MAX_LEVEL, 1, lambda _: self._load(self._set_level))
        self.storeys = spin(1, 99, 2, lambda _: self._load(self._last_cover))
        self.level.setToolTip("The level that Set level paints")
        self.storeys.setToolTip("The height of new buildings, fuel tanks and industry, in levels")

        levels = [
            self._swatch("Raise", self._picture(Terrain(2), "+1"), partial(Lift, "Raise", 1)),
            self._swatch("Lower", self._picture(Terrain(-1), "−1"), partial(Lift, "Lower", -1)),
            self._swatch("Set level", self._picture(Terrain(1), "="), self._set_level),
            self._swatch("Smooth", self._picture(Terrain(1), "≈"), Smooth),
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
        bench.changed.connect(self._show_choice)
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

    def _swatch(self, name: str, icon: QIcon, make: Maker) -> QToolButton:
        made = self.swatches[name] = swatch(name, icon, partial(self._load, make))
        self._makers[made] = make
        return made

    def _terrain_swatch(self, words: str) -> QToolButton:
        shown = self._terrain(words).plus(*read_terrain("water 1" if words == "bridge" else "").features)
        return self._swatch(capital(words), self._picture(shown), partial(self._cover_or_way, words))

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

    def _cover_or_way(self, words: str) -> Cover | Feature:
        terrain = self._terrain(words)
        return terrain.get("road") or terrain.get("bridge") or Cover(capital(words), terrain.features)

    def _set_level(self) -> SetLevel:
        return SetLevel(f"Set level {self.level.value()}", self.level.value())

    def _load(self, make: Maker) -> None:
        match make():
            case Feature() as way:
                self._settings.update(way=way)
                tool = RoadTool
            case Cover() as cover:
                self._settings.update(cover=cover, filling=cover)
                self._last_cover, tool = make, BrushTool
            case levelling:
                self._settings.update(levelling=levelling, filling=levelling)
                tool = LevelTool
        if tool is RoadTool or not isinstance(self._bench.tool, FillTool):
            self._bench.use(tool)
        self._shown = object()  # a click has ticked or unticked its own swatch
        self._show_choice()

    def _show_choice(self) -> None:
        """Marks the swatch that the current tool would paint with."""
        settings = self._settings.value
        loads = {
            BrushTool: settings.cover,
            LevelTool: settings.levelling,
            FillTool: settings.filling,
            RoadTool: settings.way,
        }
        loaded = loads.get(type(self._bench.tool))
        if self._shown != loaded:
            self._shown = loaded
            for each, make in self._makers.items():
                each.setChecked(make() == loaded)
