"""The Map menu of a hex map: how to select and paint, and commands on the selection and the whole map."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from ....geometry.hex.transforms import Symmetry
from ....scenarios.maps.hex.editing.patches import Patch
from ...widgets.controls import action
from .reshape_map import ReshapeDialog, ResizeDialog, TurnMapDialog
from .tools.area import AreaTool
from .tools.brush import BrushTool
from .tools.painting import StrokeTool
from .tools.settings import Marquee

if TYPE_CHECKING:
    from ...games.battletech.bench import HexBench

_MARQUEE_GLYPHS = {
    Marquee.RECTANGLE: "selection",
    Marquee.LASSO: "lasso",
    Marquee.JOINED: "auto-fix",
    Marquee.EVERYWHERE: "select-search",
}
_SYMMETRIES = {
    Symmetry.LEFT_RIGHT: ("Left and Right", "reflect-horizontal"),
    Symmetry.TOP_BOTTOM: ("Top and Bottom", "reflect-vertical"),
    Symmetry.HALF_TURN: ("Half Turn", "autorenew"),
}


class HexCommands:
    def __init__(self, bench: "HexBench") -> None:
        self._bench, self._kit = bench, bench.kit
        marquees, symmetries = QActionGroup(bench), QActionGroup(bench)
        symmetries.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        self.marquees = {
            marquee: action(
                marquees, marquee.value, partial(self._select_by, marquee), glyph=glyph, checked=False
            )
            for marquee, glyph in _MARQUEE_GLYPHS.items()
        }
        self.symmetries = {
            symmetry: action(
                symmetries,
                name,
                partial(self._switch_symmetry, symmetry),
                glyph=glyph,
                checked=False,
                tip=f"Symmetric painting: {name.lower()}",
            )
            for symmetry, (name, glyph) in _SYMMETRIES.items()
        }
        tip = "Paint, level and draw in straight lines, as holding Ctrl does"
        self.straight = action(bench, "Straight Lines", self._switch_straight, "K", "vector-line", False, tip)
        self._mirrors = [
            action(bench, "Mirror Left to Right", partial(self._mirror, Symmetry.LEFT_RIGHT), "Shift+Q"),
            action(bench, "Mirror Top to Bottom", partial(self._mirror, Symmetry.TOP_BOTTOM), "Shift+E"),
        ]
        select_all = action(bench, "Select All Hexes", self._select_all, "Ctrl+A")
        self.actions: list[QAction | None] = [
            self._submenu("Selection", [*self.marquees.values(), select_all, *self._mirrors]),
            self._submenu("Symmetric Painting", self.symmetries.values()),
            self.straight,
            action(bench, "Smaller Brush", lambda: self._kit.resize(-1), "["),
            action(bench, "Larger Brush", lambda: self._kit.resize(1), "]"),
            None,
            action(bench, "Resize Map…", partial(self._reshape, ResizeDialog, "Resize map")),
            action(bench, "Turn or Mirror Map…", partial(self._reshape, TurnMapDialog, "Turn or mirror map")),
        ]
        self.marquees[self._kit.marquee].setChecked(True)

    def _submenu(self, title: str, actions: Iterable[QAction]) -> QAction:
        menu = QMenu(title, self._bench.view)
        menu.addActions(list(actions))
        return menu.menuAction()

    def fill_menu(self, menu: QMenu) -> None:
        """For a right click on the selected hexes."""
        bench = self._bench
        commands: dict[str, Callable[[], object]] = {
            "Cut": bench.cut,
            "Copy": bench.copy,
            "Delete": bench.delete,
            "Turn Left": lambda: bench.turn(-1),
            "Turn Right": lambda: bench.turn(1),
        }
        menu.addActions([*(action(menu, text, run) for text, run in commands.items()), *self._mirrors])

    def _area_tool(self) -> AreaTool:
        """Takes it up, unless it is in use: that would drop the selection."""
        if not isinstance(self._bench.tool, AreaTool):
            self._bench.use(AreaTool)
        assert isinstance(self._bench.tool, AreaTool)
        return self._bench.tool

    def _select_by(self, marquee: Marquee) -> None:
        self._area_tool()
        self._kit.load(marquee=marquee)

    def _select_all(self) -> None:
        self._bench.use(AreaTool)
        self._bench.selection.choose(self._bench.scenario.map)
        self._bench.refresh()

    def paste(self, written: Mapping[Any, Any]) -> None:
        patch = Patch.read(written, self._bench.document.committed.map.usual_theme)
        self._bench.abort()
        self._area_tool().paste(patch)

    def _mirror(self, symmetry: Symmetry) -> None:
        tool = self._bench.tool
        if not (isinstance(tool, AreaTool) and tool.transform(symmetry.value)):
            self._bench.message.emit("Select some hexes first (H).")
        self._bench.refresh()

    def _switch_symmetry(self, symmetry: Symmetry) -> None:
        self._kit.load(symmetry=symmetry if self.symmetries[symmetry].isChecked() else None)

    def _switch_straight(self) -> None:
        self._kit.load(straight=self.straight.isChecked())
        if self._kit.straight and not isinstance(self._bench.tool, StrokeTool):
            self._bench.use(BrushTool)

    def _reshape(self, dialog: type[ReshapeDialog], text: str) -> None:
        bench = self._bench
        bench.abort()
        if reshaping := dialog.ask(bench.view, bench.RENDERER(bench.document.committed)):
            focus, motion = bench.focus, reshaping.motion
            bench.selection.choose(())
            bench.document.edit(text, reshaping.after)
            bench.look(
                eye=focus.eye and motion(focus.eye),
                ruler=focus.ruler and tuple(map(motion, focus.ruler)),
                goal=focus.goal and motion(focus.goal),
                facing=None if focus.facing is None else motion.side(focus.facing),
                via=(),
            )
