"""The workbench for inch-scale tables."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import shapely
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu

from ....scenarios.games.warpath.formations import Formation, formed, marched, middle_of
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.games.warpath.unit import Token, WarpathUnit
from ....scenarios.maps.table.bridges import bridges_among
from ....scenarios.maps.table.map import Piece, PieceKind
from ....scenarios.maps.table.pieces import Frame, Motion, tidy, turning
from ....scenarios.model.lengths import LengthUnit
from ...drawing.canvas import Canvas, Picture
from ...drawing.marks import SELECTED
from ...drawing.scene import INCH, path_of
from ...maps.table.commands import TableCommands
from ...maps.table.inspector import PieceInspector
from ...maps.table.pieces_page import PiecesPage
from ...maps.table.rulers import paint_rulers, with_rulers
from ...maps.table.terrain_layer import TableLayer
from ...maps.table.tools.corners import CornerTool
from ...maps.table.tools.draw import EllipseTool, FreehandTool, RectangleTool, StampTool
from ...maps.table.tools.polygon import LineTool, PolygonTool
from ...maps.table.tools.settings import TableToolSettings
from ...maps.table.tools.table_tool import TableTool, spot_of
from ...maps.table.tools.tape import TapeTool
from ...widgets.controls import action, menu_text, scrolling
from ...widgets.report import ReportPanel
from ...widgets.theme import theme
from ...workbench.document import Document
from ...workbench.layers import PaintedLayer
from ...workbench.palette import Palette
from ...workbench.tool import Pointer
from ...workbench.workbench import Workbench
from .blast_tool import BlastTool
from .overlays import Overlays, legend, paint_lit
from .place_tool import PlaceTool
from .preview import Focus, Preview
from .renderer import WarpathRenderer
from .report import WarpathReport
from .roster import roster_page
from .select_tool import SelectTool
from .switches import Switches
from .unit_dialog import WarpathUnitDialog

_REST_MS = 150  # of stillness, after which sampled overlays are worked out finely
_TURN = 15  # degrees


class TableBench(Workbench[WarpathScenario]):
    UNIT = WarpathUnit
    RENDERER = WarpathRenderer
    TOOLS: tuple[type[TableTool], ...] = (
        *(SelectTool, RectangleTool, EllipseTool, PolygonTool, FreehandTool, LineTool, StampTool, CornerTool),
        *(PlaceTool, BlastTool, TapeTool),
    )
    VIEWING_TOOLS = (SelectTool, BlastTool, TapeTool)
    NO_PLAN = {"goal": None, "aim": None, "placed": ()}
    focus: Focus
    kit: TableToolSettings

    def __init__(self, document: Document[WarpathScenario]) -> None:
        self.terrain = TableLayer()
        super().__init__(
            document, Focus(), TableToolSettings(), self.terrain, PaintedLayer(self._paint_overlays)
        )
        self.preview = Preview(self.scenario, self.focus)
        self._rest = QTimer(self.view, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(partial(self._refresh, rough=False))
        self.editing = TableCommands(self)
        self.commands = self.editing.actions
        self.viewing_commands = [self.editing.grid, self.editing.metric]
        self.pieces_page, self.inspector, self.roster = (
            PiecesPage(self),
            PieceInspector(self),
            roster_page(self),
        )
        self.palette = Palette(
            {"Terrain": self.pieces_page, "Units": self.roster, "Piece": scrolling(self.inspector)}
        )
        self.report = ReportPanel(self.light)
        self.panels = {"Palette": self.palette, "Verdict": self.report}
        self._switches = Switches(self)
        self.switches = self._switches.actions
        self.set_tools(*(tool(self) for tool in self.TOOLS))
        self.refresh()

    @property
    def snap_step(self) -> float:
        return (0.5 if self.length_unit is LengthUnit.INCHES else 1 / 2.54) * self.editing.snap.isChecked()

    @property
    def grid(self) -> float:
        return (6 if self.length_unit is LengthUnit.INCHES else 10 / 2.54) * self.editing.grid.isChecked()

    @property
    def loose_pieces(self) -> dict[int, Piece]:
        """Those that are selected and not locked."""
        return {number: piece for number, piece in self.preview.pieces.items() if not piece.locked}

    @property
    def move_start(self) -> WarpathScenario:
        """What a dragged unit's move is measured from."""
        return self.document.committed

    def aim(self, weapon: int) -> None:
        self.look(weapon=weapon)
        self.use(BlastTool)

    def refresh(self) -> None:
        self._follow_pieces()
        before, focus = self.preview, self.focus
        moving = before.scenario is not self.scenario or (before.focus.aim, before.focus.placed) != (
            focus.aim,
            focus.placed,
        )
        if moving or before.focus.unit != focus.unit:
            self._rest.start()
        self._refresh(rough=self._rest.isActive())

    def _follow_pieces(self) -> None:
        """Pieces are selected by number, and the numbers shift when one comes or goes."""
        was, now = self.preview.scenario.map.pieces, self.scenario.map.pieces
        if len(was) != len(now) and self.focus.pieces == self.preview.focus.pieces:
            chosen = {id(piece) for piece in self.preview.pieces.values()}
            self.focus = replace(
                self.focus, pieces=tuple(n for n, piece in enumerate(now) if id(piece) in chosen)
            )

    def _refresh(self, rough: bool) -> None:
        self.length_unit = LengthUnit.CENTIMETRES if self.editing.metric.isChecked() else LengthUnit.INCHES
        scenario, start, focus = self.scenario, self.move_start, self.focus
        # The target must not change hands in the middle of a drag.
        if scenario is start:
            focus = self.focus = replace(focus, marching=False) if not self._in_gesture else focus
        elif focus.unit == self.preview.focus.unit and not focus.target:
            focus = replace(focus, target=self.preview.target.name if self.preview.target else None)
        self.preview = preview = Preview(scenario, focus, start, self.preview, rough)
        self.terrain.show_table(scenario, self.grid)
        self.view.set_bounds(with_rulers(scenario))
        self.report.show_rows(WarpathReport(self, preview).rows(), legend(preview), self.length_unit)
        self.inspector.show_pieces(preview.pieces)
        self._switches.show(preview)
        self._show()

    def _paint_overlays(self, canvas: Canvas) -> None:
        self._tags = Overlays(canvas, self.preview, self.length_unit).paint()
        for piece in self.preview.pieces.values():
            canvas.shape(path_of(piece.area), edge=SELECTED, pixels=2, dashed=piece.locked)
        paint_lit(canvas, self.lit)
        paint_rulers(canvas, self.scenario, self.length_unit, theme().faint, theme().desk)

    def centre_of(self, place: Any) -> tuple[float, float] | None:
        return place.centroid.x * INCH, place.centroid.y * INCH

    def place_text(self) -> str:
        length, pointer = self.length_unit.length, self.pointer
        if pointer is None or not isinstance(self.tool, TableTool):
            return " x ".join(map(length, self.scenario.map.size))
        spot, thing = spot_of(pointer), self._thing_under(self.tool, pointer)
        return f"x {length(round(spot.real, 1))}  y {length(round(spot.imag, 1))}" + (
            f"  ·  {thing}" if thing else ""
        )

    def _thing_under(self, tool: TableTool, pointer: Pointer) -> str:
        base, number, pieces = tool.base_under(pointer), tool.piece_under(pointer), self.scenario.map.pieces
        if base and base.unit:
            return base.unit.name
        if number is None:
            return ""
        piece, spot = pieces[number], tidy(spot_of(pointer))
        is_bridged = any(shapely.intersects_xy(bridge.deck, *spot) for bridge in bridges_among(pieces))
        if is_bridged and piece.kind in (PieceKind.RIVER, PieceKind.ROAD):
            return "bridge"
        text = f"{piece.title}, height {self.scenario.height_of(piece):g}"
        return f"{text}, impassable" if piece.impassable else text

    def select(self, name: str | None, base: int | None = None) -> None:
        fresh = {"target": None, "second": None, "weapon": None, "aim": None, "fire": None, "placed": ()}
        self.look(
            unit=name,
            base=base,
            pieces=(),
            goal=None,
            pointed=None,
            **({} if name == self.focus.unit else fresh),
        )
        if self.preview.unit and not self._in_gesture:
            self.view.reveal(*(INCH * figure for figure in self.preview.unit.bases[0][:2]))

    def select_pieces(self, numbers: Iterable[int]) -> None:
        self.look(pieces=tuple(dict.fromkeys(numbers)), goal=None)
        if self.focus.pieces:
            self.palette.bring_forward("Piece")

    def let_go(self) -> None:
        if self.focus.pieces:
            self.look(pieces=())
        elif self.focus.tape or self.focus.aim:
            self.look(tape=None, aim=None, fire=None, placed=())
        else:
            self.select(None)

    def _shift_selection(self, text: str, motion: Motion) -> None:
        unit, base = self.preview.unit, self.focus.base
        if self.focus.pieces:
            self.editing.carry(text, motion)
        elif unit:
            self.change_unit(
                text, marched(unit, motion, self.scenario.rules, None if base is None else [base])
            )

    def change_unit(self, text: str, unit: WarpathUnit) -> None:
        if all(
            abs(figure) <= max(self.scenario.map.size) + 50 for place in unit.bases for figure in place[:2]
        ):
            self.document.edit(f"{text} {unit.name}", self.document.committed.with_unit(unit.name, unit))

    def nudge(self, dx: int, dy: int, shift: bool) -> None:
        """The arrow keys move the selection by a tenth of an inch, or with Shift by an inch."""
        step = (
            complex(dx, dy) * (1 if shift else 0.1) / (1 if self.length_unit is LengthUnit.INCHES else 2.54)
        )
        if self.focus.aim and isinstance(self.tool, BlastTool):
            self.look(aim=(self.focus.aim[0] + step.real, self.focus.aim[1] + step.imag))
        elif not self._in_gesture:
            self._shift_selection("Nudge", lambda point: point + step)

    def turn_selection(self, steps: int) -> None:
        pieces, unit, base = list(self.loose_pieces.values()), self.preview.unit, self.focus.base
        if pieces or unit:
            alone = (
                complex(*unit.bases[base][:2])
                if unit and base is not None and base < len(unit.bases)
                else None
            )
            about = Frame.around(pieces).centre if pieces else alone or middle_of(unit)  # pyright: ignore[reportArgumentType]
            self._shift_selection("Turn", turning(_TURN * steps, about))

    def delete(self) -> None:
        unit, base = self.preview.unit, self.focus.base
        if self.focus.pieces:
            self.editing.delete()
        elif unit and base is not None and len(unit.bases) > 1:
            self.look(base=None)
            self.change_unit(
                "Remove a base of", unit.replace(bases=unit.bases[:base] + unit.bases[base + 1 :])
            )
        else:
            super().delete()

    def copied(self) -> dict[str, Any] | None:
        pieces = [
            piece.model_dump(mode="json", exclude_defaults=True) for piece in self.preview.pieces.values()
        ]
        return {"pieces": pieces} if pieces else super().copied()

    def paste_from(self, copied: dict[str, Any]) -> None:
        self.editing.paste(copied["pieces"]) if "pieces" in copied else super().paste_from(copied)

    def drop_spot(self, usual: complex) -> complex:
        """Where a pasted thing goes: under the pointer, if that is on the table."""
        (width, depth), spot = self.scenario.map.size, spot_of(self.pointer) if self.pointer else -1j
        spot = spot if 0 <= spot.real <= width and 0 <= spot.imag <= depth else usual + 2 + 2j
        return complex(max(0, min(width, spot.real)), max(0, min(depth, spot.imag)))

    def near_pointer(self, unit: WarpathUnit) -> WarpathUnit:
        shift = self.drop_spot(middle_of(unit)) - middle_of(unit)
        return marched(unit, lambda point: point + shift, self.scenario.rules)

    def ask_unit(self, unit: WarpathUnit) -> WarpathUnit | None:
        return WarpathUnitDialog.ask(self.view, self.document.committed, unit, self.length_unit)

    def fill_unit_menu(self, menu: QMenu, name: str) -> None:
        unit, rules = self.scenario.unit(name), self.scenario.rules
        tokens, formations = menu.addMenu("Token"), menu.addMenu("Formation")
        for token in (*Token, None):
            give = partial(self.change_unit, "Token for", unit.replace(token=token))
            tokens.addAction(
                action(tokens, (token or "none").capitalize(), give, checked=token is unit.token)
            )
        for formation in Formation:
            again = formed(
                unit, len(unit.bases), formation, middle_of(unit), unit.bases[0].angle or 270, rules
            )
            formations.addAction(formation.capitalize(), partial(self.change_unit, "Form up", again))
        pin = partial(self.change_unit, "Pin or rally", unit.replace(pinned=not unit.pinned))
        menu.addAction(action(menu, "Pinned", pin, checked=unit.pinned))
        super().fill_unit_menu(menu, name)

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> None:
        assert isinstance(self.tool, TableTool)
        base, piece = self.tool.base_under(pointer), self.tool.piece_under(pointer)
        if base and (unit := base.unit):
            if unit in self.preview.enemies:
                menu.addAction(f"Target {menu_text(unit.name)}", lambda: self.look(target=unit.name))
                if self.preview.splitting:
                    menu.addAction("Second Target", lambda: self.look(second=unit.name))
            self.fill_unit_menu(menu, unit.name)
        elif piece is not None:
            if piece not in self.focus.pieces:
                self.select_pieces([piece])
            menu.addAction("Edit Corners", lambda: self.use(CornerTool))
            menu.addActions(self.editing.piece_actions)
            menu.addAction("Delete", self.delete)

    def picture(
        self, scenario: WarpathScenario, with_units: bool, with_overlays: bool, markings: bool = True
    ) -> Picture:
        focus = replace(self.focus, goal=None) if with_overlays else Focus()
        renderer = WarpathRenderer(scenario, focus, grid=self.grid, length_unit=self.length_unit)
        return renderer.picture(with_units, markings, self.overlay if with_overlays else None)
