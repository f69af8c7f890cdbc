"""What edits a table: its tools, its pages of the palette, and commands on the selected pieces."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QSettings
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from ....geometry.table.shapes import tidy
from ....scenarios.maps.table.bases import OnTable
from ....scenarios.maps.table.map import Symmetry
from ....scenarios.maps.table.marching import carried_unit
from ....scenarios.maps.table.pieces import Frame, Motion, carried, mirroring, revised, turning
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.maps.table.symmetry import SWAPS, twins
from ....scenarios.maps.table.terrain import Piece
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.reason import capital
from ....scenarios.model.value import as_data, validate
from ...drawing.canvas import Canvas
from ...drawing.colours import SELECTED
from ...drawing.lettering import INK
from ...drawing.scene import INCH, path_of
from ...forces.units import copied_unit, with_pasted_unit
from ...widgets.controls import action, scrolling
from ...workbench.layers import Height
from ...workbench.palette import Page
from ...workbench.select_tool import SelectTool
from ...workbench.state import Observable
from ...workbench.view import Pointer
from ...workbench.workbench import Command, Copied, Drag, Parts, Workbench
from .inspector import PieceInspector
from .layout_actions import SYMMETRIES, SymmetryMenu, arrange_actions, paint_symmetry
from .new_table import TableSizeDialog
from .pieces_page import PiecesPage
from .tools import table_tool
from .tools.corners import CornerTool
from .tools.drags import TURN, BandDrag, PieceDrag, handles, paint_handles
from .tools.draw import EllipseTool, FreehandTool, LineTool, PolygonTool, RectangleTool, StampTool
from .tools.table_tool import (
    TURN_STEP,
    PieceHandler,
    TableToolSettings,
    piece_under,
    spot_of,
    with_pieces,
    with_unit_on_table,
)

_TOOLS = (RectangleTool, EllipseTool, PolygonTool, FreehandTool, LineTool, StampTool, CornerTool)


def preference(parent: QObject, text: str, key: str, usual: bool, changed: Callable[[], object]) -> QAction:
    """A switch that is remembered for the next table."""

    def change() -> None:
        QSettings().setValue(f"table/{text}", switch.isChecked())
        changed()

    switch = action(parent, text, change, key, checked=bool(QSettings().value(f"table/{text}", usual, bool)))
    return switch


class TableEditor(PieceHandler):
    """Selected pieces come before units: their handles lie over all else, and the keys act on them."""

    height = Height.SELECTION

    def __init__(self, bench: Workbench[TableScenario]) -> None:
        super().__init__(bench, Observable(bench, TableToolSettings(snap=True)))
        self._snap = preference(self, "Snap", "Shift+G", True, self._switch_snap)
        self._switch_snap()
        self._seen = bench.scenario.map.pieces
        self.symmetry, arrange = SymmetryMenu(self), QMenu("Align and Distribute", bench.view)
        arrange.addActions(arrange_actions(self))
        self.inspector = PieceInspector(bench, self.change, arrange.actions())
        self._page = PiecesPage(bench, self.settings)
        mirrors = QMenu("Mirror a Copy", bench.view)
        for symmetry, name in SYMMETRIES.items():
            key = "Ctrl+M" if symmetry is Symmetry.HALF_TURN else ""
            mirrors.addAction(action(self, name, partial(self._mirror, symmetry), key))
        self.piece_actions = [
            action(self, "Duplicate", self._duplicate, "Ctrl+D"),
            mirrors.menuAction(),
            arrange.menuAction(),
            action(self, "Lock or Unlock", self._lock, "Ctrl+L"),
            action(self, "Keep in My Pieces…", lambda: self._page.keep(list(self.pieces.values()))),
        ]
        self.settings.changed.connect(bench.changed)
        bench.selection.changed.connect(self.refresh)

    def parts(self, grid: QAction, metric: QAction) -> Parts:
        bench = self.bench
        select_all = action(self, "Select All Pieces", self._select_all, "Ctrl+A")
        size = action(self, "Table Size…", self._resize)
        return Parts(
            tools=[tool(bench, self.settings) for tool in _TOOLS],
            handlers=[self, _PiecePicker(self)],
            layers={Height.HANDLES: self._paint},
            pages={Page.TERRAIN: self._page, Page.PIECE: scrolling(self.inspector)},
            map_actions=[
                select_all,
                *self.piece_actions,
                None,
                self.symmetry.menuAction(),
                grid,
                self._snap,
                metric,
                None,
                size,
                self._page.edit_kinds,
            ],
        )

    def refresh(self) -> None:
        """Pieces are selected by number, and the numbers shift when one comes or goes."""
        was, self._seen, selection = self._seen, self.bench.scenario.map.pieces, self.bench.selection
        if len(was) != len(self._seen):
            numbers, old = {id(piece): n for n, piece in enumerate(self._seen)}, set(map(id, was))
            changed = {n for n, piece in enumerate(self._seen) if id(piece) not in old}  # as it gained a twin
            chosen = (n for n in selection.pieces if n < len(was) and (id(was[n]) in numbers or n in changed))
            selection.pieces = tuple(numbers.get(id(was[n]), n) for n in chosen)
        self.inspector.show_pieces(self.pieces)

    @property
    def _has_selection(self) -> bool:
        return bool(self.pieces or self.units)

    def grips(self) -> dict[complex, complex]:
        """Where each handle is."""
        pieces = list(self.loose_pieces.values())
        if not (pieces or self.units):
            return {}
        return handles(self.frame(), self.grasp, not self.units and (len(pieces) > 1 or not pieces[0].line))

    def _paint(self, canvas: Canvas) -> None:
        paint_symmetry(canvas, self)
        for piece in self.pieces.values():
            canvas.shape(path_of(piece.area), edge=SELECTED, pixels=2, dashed=piece.locked)
        for body in (body for unit in self.units for body in self.bench.scenario.bodies_of(unit)):
            canvas.shape(path_of(body.grown(canvas.px(2) / INCH)), edge=SELECTED, pixels=2.4)
        self.inspector.edges.paint(canvas)
        if isinstance(self.bench.tool, SelectTool) and (spots := self.grips()):
            canvas.lines([(tidy(self.frame().spot(-1j) * INCH), tidy(spots[TURN] * INCH))], INK, 1)
            paint_handles(canvas, [spots.pop(TURN)], is_round=True)
            paint_handles(canvas, spots.values())

    def hint(self) -> str:
        return self.refusal or ("Drag moves all that is selected  ·  Q and E turn it" if self.units else "")

    def grab(self, pointer: Pointer) -> Drag | None:
        for grip, spot in self.grips().items():
            if abs(spot - spot_of(pointer)) < self.grasp:
                return PieceDrag(self, pointer, grip)
        under = self.bench.scenario.standing_on(tidy(spot_of(pointer))) if self.units else None
        if under and pointer.shift:
            self.select(self.pieces, set(self.bench.selection.units) ^ {under[0].name})
            return Drag()
        return PieceDrag(self, pointer) if under and under[0] in self.units else None

    def escape(self) -> bool:
        had_some = bool(self.bench.selection.pieces or self.bench.selection.units)
        self.select(())
        return had_some

    def turn(self, steps: int) -> bool:
        if self._has_selection and not self.bench.tool.is_pressed:
            self._carry("Turn", turning(TURN_STEP * steps, self.frame().centre))
        return self._has_selection

    def nudge(self, dx: int, dy: int, shift: bool) -> bool:
        if self._has_selection and not self.bench.tool.is_pressed:
            self._carry("Nudge", lambda point: point + table_tool.nudge_step(self.bench, dx, dy, shift))
        return self._has_selection

    def delete(self) -> bool:
        if not self._has_selection:
            return False
        if self.units or self.unlocked():
            scenario, units = self.document.committed, self.units
            pieces, pairs = scenario.map.pieces, twins(scenario.map)
            gone = {
                each for n in self.loose_pieces for each in (n, pairs.get(n, n)) if not pieces[each].locked
            }
            self.select(())
            for unit in units:
                scenario = scenario.with_unit(unit.name, None)
            self.document.edit(
                "Delete", scenario.with_pieces(p for n, p in enumerate(pieces) if n not in gone)
            )
        return True

    def copy(self) -> Copied | None:
        pieces = [piece.model_dump(mode="json", exclude_defaults=True) for piece in self.pieces.values()]
        for data, piece in zip(pieces, self.pieces.values(), strict=True):
            if piece.house_kind:  # which another table may lack
                data |= {"kind": piece.kind, "house_kind": as_data(piece.house_kind)}
        units = [copied_unit(self.bench.scenario, unit) for unit in self.units]
        heights = [self.bench.scenario.portable(piece).height for piece in self.pieces.values()]
        return {"pieces": pieces, "heights": heights, "units": units} if self._has_selection else None

    def paste(self, copied: Copied) -> bool:
        if "pieces" not in copied:
            return False
        scenario, pieces = self.document.committed, [validate(Piece, each) for each in copied["pieces"]]
        for number, height in enumerate(copied.get("heights", ())):
            if (
                height is not None
                and not pieces[number].house_kind
                and height != scenario.height_of(pieces[number])
            ):
                pieces[number] = revised(pieces[number], height=height)
        units = []
        for each in copied.get("units", ()):
            scenario, unit = with_pasted_unit(scenario, each)
            units.append(unit)
        bases = [body.shape for unit in units for body in scenario.bodies_of(unit)]
        centre = Frame.of_shapes([*bases, *(piece.area for piece in pieces)]).centre
        shift = table_tool.drop_spot(self.bench, centre) - centre
        self._add("Paste", lambda point: point + shift, pieces, units, scenario)
        return True

    def _switch_snap(self) -> None:
        self.settings.update(snap=self._snap.isChecked())

    def _select_all(self) -> None:
        self.select(range(len(self.bench.scenario.map.pieces)))

    def _resize(self) -> None:
        if resized := TableSizeDialog.ask(self.bench.view, self.document.committed, self.bench.length_unit):
            self.document.edit("Table size", resized)

    def _carry(self, text: str, motion: Motion) -> None:
        if self.units or self.unlocked():
            self.draft_motion(motion)
            self.commit(text)

    def _add(
        self,
        text: str,
        motion: Motion,
        pieces: Sequence[Piece],
        units: Sequence[OnTable],
        scenario: TableScenario,
    ) -> None:
        """Moved copies of some pieces. The units are in that scenario already, and are moved with them."""
        count = len(scenario.map.pieces)
        try:
            for unit in units:
                scenario = with_unit_on_table(
                    scenario, carried_unit(unit, scenario.footprint_of(unit), motion)
                )
            copies = [carried(piece, motion).replace(locked=False) for piece in pieces]
            self.document.edit(text, with_pieces(scenario, {}, copies))
        except ScenarioError as error:
            self.bench.say(f"{capital(str(error))}.")
        else:
            self.select(range(count, count + len(pieces)), (unit.name for unit in units))

    def _add_copies(self, text: str, motion: Motion, pieces: Sequence[Piece]) -> None:
        if pieces:
            self._add(text, motion, pieces, (), self.document.committed)
        else:
            self.bench.say(
                "The selection has its twins already." if self.pieces else "Select some pieces first."
            )

    def _duplicate(self) -> None:
        self._add_copies("Duplicate", lambda point: point + 1 + 1j, list(self.pieces.values()))

    def _mirror(self, symmetry: Symmetry) -> None:
        table = self.bench.scenario.map
        paired = twins(table) if symmetry is table.symmetry else {}
        pieces = [piece for number, piece in self.pieces.items() if number not in paired]
        self._add_copies("Mirror", mirroring(table.size, *SWAPS[symmetry]), pieces)

    def _lock(self) -> None:
        locking = bool(self.loose_pieces)
        changes = {number: piece.replace(locked=locking) for number, piece in self.pieces.items()}
        self.change("Lock" if locking else "Unlock", lambda: (changes, ()))


class _PiecePicker(PieceHandler):
    """Under the mouse, pieces come after units and marks."""

    def __init__(self, editor: TableEditor) -> None:
        super().__init__(editor.bench, editor.settings)
        self._editor = editor

    def hint(self) -> str:
        if piece_under(self.bench, self.bench.pointer) is None:
            return "Click a unit or a piece  ·  Drag a box to select several"
        return "Drag moves the piece  ·  Shift-click selects several  ·  Arrows nudge  ·  Double-click edits corners"

    def grab(self, pointer: Pointer) -> Drag:
        piece = piece_under(self.bench, pointer)
        if piece is not None and pointer.shift:
            self.select(sorted(set(self.pieces) ^ {piece}), self.bench.selection.units)
            return Drag()
        if piece in self.pieces:  # it leads, if its twin is selected too
            self.select([piece, *self.pieces], self.bench.selection.units)
        elif piece is not None:
            self.select([piece])
        return PieceDrag(self._editor, pointer) if piece in self.loose_pieces else BandDrag(self, pointer)

    def double_click(self, pointer: Pointer) -> bool:
        if pointer.ctrl or pointer.shift:
            return False
        if piece_under(self.bench, pointer) is not None:
            self.bench.use(CornerTool)
        return True

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> bool:
        if (piece := piece_under(self.bench, pointer)) is not None:
            if piece not in self.pieces:
                self.select([piece])
            menu.addAction("Edit Corners", partial(self.bench.use, CornerTool))
            menu.addActions(self._editor.piece_actions)
            menu.addAction("Delete", partial(self.bench.perform, Command.DELETE))
        return piece is not None
