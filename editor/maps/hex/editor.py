"""What edits a hex map: its tools, its pages of the palette, and the Map menu."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from ....geometry.hex.lattice import Hex
from ....geometry.hex.transforms import Symmetry
from ....scenarios.maps.hex.editing.patches import Patch
from ....scenarios.maps.hex.scenario import HexScenario
from ...drawing.renderer import Renderer
from ...widgets.controls import action, scrolling
from ...workbench.palette import Page
from ...workbench.select_tool import SelectTool
from ...workbench.state import Observable
from ...workbench.view import Pointer
from ...workbench.workbench import Copied, Handler, Parts, Workbench
from .inspector import HexInspector
from .reshape_map import ReshapeDialog, ResizeDialog, TurnMapDialog
from .terrain_page import TerrainPage, ToolOptions
from .tools.area import AreaTool
from .tools.brush import BrushTool, EraserTool, LevelTool
from .tools.eyedropper import EyedropperTool
from .tools.fill import FillTool
from .tools.hex_tool import RADII, HexToolSettings, Marquee, StrokeTool, hex_under
from .tools.river import RiverTool
from .tools.road import RoadTool

_PAINTING_TOOLS = (BrushTool, FillTool, RoadTool, RiverTool, LevelTool, EraserTool, EyedropperTool)
_SYMMETRIES = {
    Symmetry.LEFT_RIGHT: ("Left and Right", "reflect-horizontal"),
    Symmetry.TOP_BOTTOM: ("Top and Bottom", "reflect-vertical"),
    Symmetry.HALF_TURN: ("Half Turn", "autorenew"),
}


class HexEditor(Handler[HexScenario]):
    reshaped = Signal(object)  # the Motion that took each hex to its new place

    def __init__(self, bench: Workbench[HexScenario], renderer: type[Renderer[HexScenario]]) -> None:
        super().__init__(bench)
        self._renderer, self.settings = renderer, Observable(self, HexToolSettings())
        self._area, self.inspector = AreaTool(bench, self.settings), HexInspector(bench.document)
        self.marquees, symmetries = QActionGroup(bench), QActionGroup(bench)
        symmetries.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        self.symmetries = dict[Symmetry, QAction]()
        for marquee in Marquee:
            choose, is_usual = partial(self._select_by, marquee), marquee is self.settings.value.marquee
            action(self.marquees, marquee.title, choose, glyph=marquee.glyph, checked=is_usual)
        for symmetry, (name, glyph) in _SYMMETRIES.items():
            switch, tip = partial(self._switch_symmetry, symmetry), f"Symmetric painting: {name.lower()}"
            self.symmetries[symmetry] = action(symmetries, name, switch, glyph=glyph, checked=False, tip=tip)
        tip = "Paint, level and draw in straight lines, as holding Ctrl does"
        self.straight = action(bench, "Straight Lines", self._switch_straight, "K", "vector-line", False, tip)
        self.settings.changed.connect(bench.changed)
        bench.parts.find(SelectTool).pressed.connect(self._follow_press)

    def parts(self) -> Parts:
        bench, settings, marquees = self.bench, self.settings, self.marquees.actions()
        options = ToolOptions(bench, settings, marquees, self.symmetries.values(), self.straight)
        turn = partial(self._reshape, TurnMapDialog, "Turn or mirror map")
        select_all = action(self, "Select All Hexes", self._select_all, "Ctrl+A")
        return Parts(
            tools=[self._area, *(tool(bench, settings) for tool in _PAINTING_TOOLS)],
            handlers=[self],
            pages={Page.TERRAIN: TerrainPage(bench, settings, options), Page.HEX: scrolling(self.inspector)},
            map_actions=[
                self._submenu("Selection", [*marquees, select_all, *self._area.mirrors]),
                self._submenu("Symmetric Painting", self.symmetries.values()),
                self.straight,
                action(self, "Smaller Brush", partial(self._resize_brush, -1), "["),
                action(self, "Larger Brush", partial(self._resize_brush, 1), "]"),
                None,
                action(self, "Resize Map…", partial(self._reshape, ResizeDialog, "Resize map")),
                action(self, "Turn or Mirror Map…", turn),
                None,
            ],
        )

    def _submenu(self, title: str, actions: Iterable[QAction]) -> QAction:
        menu = QMenu(title, self.bench.view)
        menu.addActions(list(actions))
        return menu.menuAction()

    def _follow_press(self, pointer: Pointer) -> None:
        if at := hex_under(self.bench, pointer):
            self._inspect(at, bring_forward=self.bench.selection.unit is None)

    def _inspect(self, at: Hex, bring_forward: bool = True) -> None:
        self.inspector.inspect(at)
        if bring_forward:
            self.bench.parts.show_page(Page.HEX)

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> bool:
        if at := hex_under(self.bench, pointer):
            menu.addSeparator()
            menu.addAction("Edit Hex", partial(self._inspect, at))
        return False

    def paste(self, copied: Copied) -> bool:
        if "hexes" not in copied:
            return False
        patch = Patch.read(dict(copied["hexes"]), self.document.committed.map.usual_theme)
        self.bench.use(AreaTool)
        self._area.hold(patch)
        return True

    def _select_by(self, marquee: Marquee) -> None:
        if self.bench.tool is not self._area:  # taking it up again would drop the selection
            self.bench.use(AreaTool)
        self.settings.update(marquee=marquee)

    def _select_all(self) -> None:
        self.bench.use(AreaTool)
        self._area.selection.choose(self.bench.scenario.map)
        self.bench.changed.emit()

    def _resize_brush(self, steps: int) -> None:
        self.settings.update(radius=max(RADII[0], min(RADII[-1], self.settings.value.radius + steps)))

    def _switch_symmetry(self, symmetry: Symmetry) -> None:
        self.settings.update(symmetry=symmetry if self.symmetries[symmetry].isChecked() else None)

    def _switch_straight(self) -> None:
        self.settings.update(straight=self.straight.isChecked())
        if self.straight.isChecked() and not isinstance(self.bench.tool, StrokeTool):
            self.bench.use(BrushTool)

    def _reshape(self, dialog: type[ReshapeDialog], text: str) -> None:
        self.bench.tool.abort()
        if reshaping := dialog.ask(self.bench.view, self._renderer(self.document.committed)):
            self._area.selection.choose(())
            self.document.edit(text, reshaping.after)
            self.reshaped.emit(reshaping.motion)
