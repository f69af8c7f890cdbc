"""What edits a table: its tools, its pages of the palette, and commands on the selected pieces."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QSettings
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from ....geometry.table.shapes import tidy
from ....scenarios.maps.table.map import Piece
from ....scenarios.maps.table.pieces import Frame, Motion, carried, mirroring, turning
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.reason import capital
from ....scenarios.model.value import validate
from ...drawing.canvas import Canvas
from ...drawing.colours import SELECTED
from ...drawing.lettering import INK
from ...drawing.scene import INCH, path_of
from ...widgets.controls import action, scrolling
from ...workbench.layers import Height
from ...workbench.palette import Page
from ...workbench.select_tool import SelectTool
from ...workbench.state import Observable
from ...workbench.view import Pointer
from ...workbench.workbench import Command, Copied, Drag, Parts, Workbench
from .inspector import PieceInspector
from .new_table import TableSizeDialog
from .pieces_page import PiecesPage
from .tools import table_tool
from .tools.corners import CornerTool
from .tools.drags import TURN, BandDrag, PieceDrag, handles, paint_handles
from .tools.draw import EllipseTool, FreehandTool, LineTool, PolygonTool, RectangleTool, StampTool
from .tools.table_tool import MakeEdit, PieceHandler, TableToolSettings, piece_under, spot_of, with_pieces

TURN_STEP = 15  # degrees
_TOOLS = (RectangleTool, EllipseTool, PolygonTool, FreehandTool, LineTool, StampTool, CornerTool)
_MIRRORS = {
    "Through the Centre": (True, True),
    "Left to Right": (True, False),
    "Top to Bottom": (False, True),
}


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
        self.inspector, self._page = PieceInspector(bench, self._edit), PiecesPage(bench, self.settings)
        mirrors = QMenu("Mirror a Copy", bench.view)
        for name, axes in _MIRRORS.items():
            mirrors.addAction(action(self, name, partial(self._mirror, *axes), "Ctrl+M" if all(axes) else ""))
        self.piece_actions = [
            action(self, "Duplicate", lambda: self._add("Duplicate", lambda at: at + 1 + 1j), "Ctrl+D"),
            mirrors.menuAction(),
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
            map_actions=[select_all, *self.piece_actions, None, grid, self._snap, metric, None, size],
        )

    def refresh(self) -> None:
        """Pieces are selected by number, and the numbers shift when one comes or goes."""
        was, self._seen, selection = self._seen, self.bench.scenario.map.pieces, self.bench.selection
        if len(was) != len(self._seen):
            chosen = {id(was[number]) for number in selection.pieces if number < len(was)}
            selection.pieces = tuple(n for n, piece in enumerate(self._seen) if id(piece) in chosen)
        self.inspector.show_pieces(self.pieces)

    def grips(self) -> dict[complex, complex]:
        """Where each handle is."""
        pieces = list(self.loose_pieces.values())
        if not pieces:
            return {}
        return handles(Frame.around(pieces), self.grasp, len(pieces) > 1 or not pieces[0].line)

    def _paint(self, canvas: Canvas) -> None:
        for piece in self.pieces.values():
            canvas.shape(path_of(piece.area), edge=SELECTED, pixels=2, dashed=piece.locked)
        if isinstance(self.bench.tool, SelectTool) and (spots := self.grips()):
            top = Frame.around(list(self.loose_pieces.values())).spot(-1j)
            canvas.lines([(tidy(top * INCH), tidy(spots[TURN] * INCH))], INK, 1)
            paint_handles(canvas, [spots.pop(TURN)], is_round=True)
            paint_handles(canvas, spots.values())

    def hint(self) -> str:
        return self.refusal

    def grab(self, pointer: Pointer) -> Drag | None:
        caught = (grip for grip, spot in self.grips().items() if abs(spot - spot_of(pointer)) < self.grasp)
        return next((PieceDrag(self, pointer, grip) for grip in caught), None)

    def escape(self) -> bool:
        had_some = bool(self.bench.selection.pieces)
        self.select(())
        return had_some

    def turn(self, steps: int) -> bool:
        if self.pieces:
            about = Frame.around(list((self.loose_pieces or self.pieces).values())).centre
            self._carry("Turn", turning(TURN_STEP * steps, about))
        return bool(self.pieces)

    def nudge(self, dx: int, dy: int, shift: bool) -> bool:
        if self.pieces and not self.bench.tool.is_pressed:
            self._carry("Nudge", lambda point: point + table_tool.nudge_step(self.bench, dx, dy, shift))
        return bool(self.pieces)

    def delete(self) -> bool:
        if not self.pieces:
            return False
        if loose := self._unlocked():
            scenario = self.document.committed
            self.select(())
            kept = (piece for number, piece in enumerate(scenario.map.pieces) if number not in loose)
            self.document.edit("Delete", scenario.with_pieces(kept))
        return True

    def copy(self) -> Copied | None:
        pieces = [piece.model_dump(mode="json", exclude_defaults=True) for piece in self.pieces.values()]
        return {"pieces": pieces} if pieces else None

    def paste(self, copied: Copied) -> bool:
        if "pieces" not in copied:
            return False
        pieces = [validate(Piece, each) for each in copied["pieces"]]
        centre = Frame.around(pieces).centre
        shift = table_tool.drop_spot(self.bench, centre) - centre
        self._add("Paste", lambda point: point + shift, pieces)
        return True

    def _switch_snap(self) -> None:
        self.settings.update(snap=self._snap.isChecked())

    def _select_all(self) -> None:
        self.select(range(len(self.bench.scenario.map.pieces)))

    def _resize(self) -> None:
        if resized := TableSizeDialog.ask(self.bench.view, self.document.committed, self.bench.length_unit):
            self.document.edit("Table size", resized)

    def _edit(self, text: str, make: MakeEdit) -> str:
        """Gives the cause, if it is refused."""
        count = len(self.document.committed.map.pieces)
        try:
            changes, added = make()
            self.document.edit(text, with_pieces(self.document.committed, changes, added))
        except ScenarioError as error:
            self.bench.say(f"{capital(str(error))}.")
            return capital(str(error))
        if added:
            self.select(range(count, count + len(added)))
        return ""

    def _unlocked(self) -> dict[int, Piece]:
        """Says so, if none is."""
        if not self.loose_pieces:
            self.bench.say("The selection is locked; Ctrl+L unlocks it.")
        return self.loose_pieces

    def _carry(self, text: str, motion: Motion) -> None:
        self._edit(text, lambda: ({n: carried(piece, motion) for n, piece in self._unlocked().items()}, ()))

    def _add(self, text: str, motion: Motion, pieces: Sequence[Piece] = ()) -> None:
        pieces = pieces or list(self.pieces.values())
        if not pieces:
            self.bench.say("Select some pieces first.")
        self._edit(text, lambda: ({}, [carried(piece, motion).replace(locked=False) for piece in pieces]))

    def _mirror(self, across: bool, down: bool) -> None:
        self._add("Mirror", mirroring(self.bench.scenario.map.size, across, down))

    def _lock(self) -> None:
        locking = bool(self.loose_pieces)
        changes = {number: piece.replace(locked=locking) for number, piece in self.pieces.items()}
        self._edit("Lock" if locking else "Unlock", lambda: (changes, ()))


class _PiecePicker(PieceHandler):
    """Under the mouse, pieces come after units and marks."""

    def __init__(self, editor: TableEditor) -> None:
        super().__init__(editor.bench, editor.settings)
        self._editor = editor

    def hint(self) -> str:
        if piece_under(self.bench, self.bench.pointer) is None:
            return "Click a unit or a piece  ·  Drag to select several pieces"
        return "Drag moves the piece  ·  Shift-click selects several  ·  Arrows nudge  ·  Double-click edits corners"

    def grab(self, pointer: Pointer) -> Drag:
        piece = piece_under(self.bench, pointer)
        if piece is not None and pointer.shift:
            self.select(sorted(set(self.pieces) ^ {piece}))
            return Drag()
        if piece is not None and piece not in self.pieces:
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
