"""The workbench for BattleTech hex maps."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QMenu

from ....geometry.hex.lattice import Hex
from ....geometry.hex.plane import centre, extent, hex_at
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit, MoveMode
from ....scenarios.maps.hex.terrain_words import summary
from ...drawing.canvas import Canvas, Picture
from ...maps.hex.commands import HexCommands
from ...maps.hex.inspector import HexInspector
from ...maps.hex.shading import Shader
from ...maps.hex.terrain_layer import TerrainLayer
from ...maps.hex.terrain_page import TerrainPage
from ...maps.hex.tools.area import AreaTool
from ...maps.hex.tools.brush import BrushTool, EraserTool, LevelTool
from ...maps.hex.tools.eyedropper import EyedropperTool
from ...maps.hex.tools.fill import FillTool
from ...maps.hex.tools.hex_tool import HexTool
from ...maps.hex.tools.river import RiverTool
from ...maps.hex.tools.road import RoadTool
from ...maps.hex.tools.selection import Selection
from ...maps.hex.tools.settings import HexToolSettings
from ...widgets.controls import action, menu_text, scrolling
from ...widgets.report import ReportPanel
from ...workbench.document import Document
from ...workbench.layers import PaintedLayer
from ...workbench.palette import Palette
from ...workbench.tool import Pointer
from ...workbench.workbench import Workbench
from .eye_tool import EyeTool
from .overlays import paint_lit, paint_overlays
from .place_tool import PlaceTool
from .preview import Focus, Preview, Shading
from .renderer import BattleTechRenderer
from .report import report
from .roster import roster_page
from .ruler_tool import RulerTool
from .select_tool import SelectTool
from .shading import shades_of
from .side_view import SideView
from .switches import Switches
from .unit_dialog import BattleTechUnitDialog


class HexBench(Workbench[BattleTechScenario]):
    UNIT = BattleTechUnit
    RENDERER = BattleTechRenderer
    TOOLS: tuple[type[HexTool], ...] = (
        *(SelectTool, AreaTool, BrushTool, FillTool, RoadTool, RiverTool, LevelTool, EraserTool),
        *(EyedropperTool, PlaceTool, RulerTool, EyeTool),
    )
    VIEWING_TOOLS = (SelectTool, RulerTool, EyeTool)
    NO_PLAN = {"goal": None, "facing": None, "via": (), "pinned": False}
    focus: Focus
    kit: HexToolSettings

    def __init__(self, document: Document[BattleTechScenario]) -> None:
        self.terrain = TerrainLayer()
        super().__init__(
            document, Focus(), HexToolSettings(), self.terrain, PaintedLayer(self._paint_overlays)
        )
        self.preview = Preview(self.scenario, self.focus)
        self._shades = shades_of(self.preview)
        self._shader = Shader()
        self.selection = Selection(document)
        self.editing = HexCommands(self)

        self.terrain_page, self.roster, self.inspector = (
            TerrainPage(self),
            roster_page(self),
            HexInspector(document),
        )
        self.palette = Palette(
            {"Terrain": self.terrain_page, "Units": self.roster, "Hex": scrolling(self.inspector)}
        )
        self.report, self.side_view = ReportPanel(self.light), SideView(self.light)
        self.panels = {"Palette": self.palette, "Verdict": self.report, "Side view": self.side_view}
        self._switches = Switches(self)
        self.switches = self._switches.actions
        self._numbers = action(self, "Show Hex Numbers", self.refresh, checked=True)
        self._remove_waypoint = action(
            self, "Remove Last Waypoint", lambda: self.look(via=self.focus.via[:-1]), "Backspace"
        )
        self.viewing_commands = [
            self._remove_waypoint,
            action(self, "Next Target", self._next_target, "N"),
            self._numbers,
        ]
        self.commands = [*self.editing.actions, None, *self.viewing_commands]
        self.set_tools(*(tool(self) for tool in self.TOOLS))
        self.refresh()

    @property
    def in_gesture(self) -> bool:
        return self._in_gesture

    def hex_under(self, pointer: Pointer | None) -> Hex | None:
        at = hex_at(pointer.x, pointer.y) if pointer else None
        return at if at and at in self.scenario.map else None

    def refresh(self) -> None:
        hexmap = self.scenario.map
        self.preview = preview = Preview(self.scenario, self.focus, self.preview)
        self._shades = shades_of(preview)
        self.terrain.show_map(hexmap, self._numbers.isChecked())
        self.view.set_bounds(QRectF(0, 0, *extent(hexmap.size)))
        self.report.show_rows(report(preview, self.look), [shade for shade, _ in self._shades])
        self.side_view.show_sight(preview.scenario, preview.sight)
        self._switches.show(preview)
        self._remove_waypoint.setEnabled(bool(self.focus.via))  # or else its key deletes
        self._show()

    def _paint_overlays(self, canvas: Canvas) -> None:
        self._shader.paint(canvas, self._shades)
        self._tags = paint_overlays(canvas, self.preview, self._shades)
        paint_lit(canvas, self.lit)

    def centre_of(self, place: Hex) -> tuple[float, float] | None:
        return centre(place) if place in self.scenario.map else None

    def inspect(self, at: Hex, bring_forward: bool) -> None:
        self.inspector.inspect(at)
        if bring_forward:
            self.palette.bring_forward("Hex")

    def place_text(self) -> str:
        at = self.hex_under(self.pointer)
        if at is None:
            return "{} x {} hexes".format(*self.scenario.map.size)
        unit = self.scenario.unit_at(at)
        return f"{self.scenario.map.label(at)}  {summary(self.scenario.map[at])}" + (
            f"  ·  {unit.name}" if unit else ""
        )

    def nudge(self, dx: int, dy: int, shift: bool) -> None:
        """The arrow keys move the pointer, and with Shift the selected hexes."""
        if shift and self.selection.hexes and not self._in_gesture:
            self.selection.nudge(dx, dy)
            return
        (width, height), unit = self.scenario.map.size, self.preview.actor
        at = self.hex_under(self.pointer) or (unit.at if unit else Hex(width // 2, height // 2))
        spot = centre(Hex(max(0, min(width - 1, at.x + dx)), max(0, min(height - 1, at.y + dy))))
        self.view.reveal(*spot)
        self.point(Pointer(*spot))

    def select(self, name: str | None) -> None:
        fresh = {} if name == self.focus.unit else {"target": None, "weapon": None, "pointed": None}
        self.look(unit=name, eye=None, ruler=None, **self.NO_PLAN, **fresh)
        if self.preview.unit:
            self.view.reveal(*centre(self.preview.unit.at))

    def let_go(self) -> None:
        if self.focus.ruler or self.focus.eye:
            self.look(ruler=None, eye=None)
        elif self.focus.pinned or self.focus.via or self.focus.facing is not None:
            self.look(**self.NO_PLAN)
        else:
            self.select(None)

    def _next_target(self) -> None:
        names = sorted(exchange.enemy.name for exchange in self.preview.exchanges)
        if current := self.preview.exchange:
            self.look(target=names[(names.index(current.enemy.name) + 1) % len(names)], pointed=None)

    def add_waypoint(self, at: Hex) -> None:
        if self.focus.mode not in (MoveMode.WALK, MoveMode.RUN):
            self.message.emit("Waypoints are for walking and running.")
        elif self.preview.reach and at in self.preview.reach.costs:
            self.look(via=(*self.focus.via, at), goal=at, facing=None, pinned=False)
        else:
            self.message.emit("A waypoint must be within reach.")

    def move_to_ghost(self) -> None:
        if route := self.preview.route:
            self.look(**self.NO_PLAN)
            self.document.edit(
                f"Move {route.end.name}", self.document.committed.with_unit(route.end.name, route.end)
            )

    def turn_selection(self, steps: int) -> None:
        """Turns the ghost, if there is one, and else the unit."""
        preview = self.preview
        if preview.goal and preview.actor:
            facing = preview.actor.facing if self.focus.facing is None else self.focus.facing
            self.look(facing=facing.turned(steps))
        elif self.selected:
            self._turn_unit(self.selected, steps)

    def _turn_unit(self, name: str, steps: int) -> None:
        unit = self.scenario.unit(name)
        self.document.edit(
            f"Turn {name}", self.scenario.with_unit(name, unit.replace(facing=unit.facing.turned(steps)))
        )

    def copied(self) -> dict[str, Any] | None:
        return {"hexes": self.selection.to_data()} if self.selection.hexes else super().copied()

    def paste_from(self, copied: dict[str, Any]) -> None:
        if "hexes" in copied:
            self.editing.paste(dict(copied["hexes"]))
        else:
            super().paste_from(copied)

    def delete(self) -> None:
        if isinstance(self.tool, AreaTool):
            self.selection.delete()
        else:
            super().delete()

    def ask_unit(self, unit: BattleTechUnit) -> BattleTechUnit | None:
        return BattleTechUnitDialog.ask(self.view, self.document.committed, unit)

    def near_pointer(self, unit: BattleTechUnit) -> BattleTechUnit | None:
        hexmap = self.scenario.map
        wanted = self.hex_under(self.pointer) or (unit.at if unit.at in hexmap else Hex(0, 0))
        return next(
            (
                unit.replace(at=at)
                for at in wanted.within(6)
                if at in hexmap and not self.scenario.unit_at(at)
            ),
            None,
        )

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> None:
        at = self.hex_under(pointer)
        if at is None:
            return
        if at in self.selection.hexes:
            self.editing.fill_menu(menu)
        elif unit := self.scenario.unit_at(at):
            if any(exchange.enemy is unit for exchange in self.preview.exchanges):
                menu.addAction(f"Target {menu_text(unit.name)}", lambda: self.look(target=unit.name))
            menu.addAction("Turn Left", lambda: self._turn_unit(unit.name, -1))
            menu.addAction("Turn Right", lambda: self._turn_unit(unit.name, 1))
            self.fill_unit_menu(menu, unit.name)
        elif self.preview.reach and at in self.preview.reach.costs:
            facing = self.focus.facing if at == self.focus.goal else None
            menu.addAction("Move Here", lambda: (self.look(goal=at, facing=facing), self.move_to_ghost()))
            menu.addAction("Add Waypoint", lambda: self.add_waypoint(at))
        menu.addSeparator()
        self.fill_sight_menu(menu, at, pointer)
        menu.addSeparator()
        menu.addAction("Edit Hex", lambda: self.inspect(at, bring_forward=True))

    def fill_sight_menu(self, menu: QMenu, at: Hex, pointer: Pointer) -> None:
        menu.addAction("Sight from Here", lambda: self.look(eye=at, ruler=None, shading=Shading.SEES))
        menu.addAction("Who Sees This Hex", lambda: self.look(eye=at, ruler=None, shading=Shading.SEEN_BY))
        menu.addAction("Measure from Here", lambda: (self.use(RulerTool), self.tool.enter(pointer)))

    def picture(
        self, scenario: BattleTechScenario, with_units: bool, with_overlays: bool, markings: bool = True
    ) -> Picture:
        renderer = BattleTechRenderer(scenario, self.focus if with_overlays else Focus())
        return renderer.picture(with_units, markings, self.overlay if with_overlays else None)
