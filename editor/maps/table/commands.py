"""The Map menu of a table: commands on the selected pieces, and the table's own settings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSettings
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from ....scenarios.maps.table.map import Piece
from ....scenarios.maps.table.pieces import Frame, Motion, carried, mirroring
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.reason import capital
from ....scenarios.model.value import validate
from ...plan.house_rules_dialog import HouseRulesDialog
from ...widgets.controls import action
from .new_table import TableSizeDialog
from .tools.table_tool import with_pieces

if TYPE_CHECKING:
    from ...games.warpath.bench import TableBench

_MIRRORS = {
    "Through the Centre": (True, True),
    "Left to Right": (True, False),
    "Top to Bottom": (False, True),
}


class TableCommands:
    def __init__(self, bench: "TableBench") -> None:
        self._bench, self._document = bench, bench.document
        self.grid, self.snap = self._setting("Show Grid", "G", True), self._setting("Snap", "Shift+G", True)
        self.metric = self._setting("Show Centimetres", "", False)
        mirrors = QMenu("Mirror a Copy", bench.view)
        for name, axes in _MIRRORS.items():
            mirrors.addAction(action(bench, name, partial(self._mirror, *axes), "Ctrl+M" * all(axes)))
        self.piece_actions = [
            action(
                bench, "Duplicate", lambda: self._add("Duplicate", lambda point: point + 1 + 1j), "Ctrl+D"
            ),
            mirrors.menuAction(),
            action(bench, "Lock or Unlock", self._lock, "Ctrl+L"),
            action(
                bench,
                "Keep in My Pieces…",
                lambda: bench.pieces_page.keep(list(bench.preview.pieces.values())),
            ),
        ]
        self.actions: list[QAction | None] = [
            action(
                bench,
                "Select All Pieces",
                lambda: bench.select_pieces(range(len(bench.scenario.map.pieces))),
                "Ctrl+A",
            ),
            *self.piece_actions,
            None,
            self.grid,
            self.snap,
            self.metric,
            None,
            action(bench, "Table Size…", partial(self._ask, TableSizeDialog, "Table size")),
            action(bench, "House Rules…", partial(self._ask, HouseRulesDialog, "House rules")),
        ]

    def _setting(self, text: str, key: str, usual: bool) -> QAction:
        def change() -> None:
            QSettings().setValue(f"table/{text}", switch.isChecked())
            self._bench.refresh()
            self._document.renamed.emit()  # the list of problems has lengths too

        switch = action(
            self._bench, text, change, key, checked=bool(QSettings().value(f"table/{text}", usual, bool))
        )
        return switch

    def _ask(self, dialog: Any, text: str) -> None:
        if changed := dialog.ask(self._bench.view, self._document.committed, self._bench.length_unit):
            self._document.edit(text, changed)

    def edit(self, text: str, make: Callable[[], tuple[Mapping[int, Piece], Sequence[Piece]]]) -> str:
        """`make` gives the pieces that change and those that are added. Gives the cause, if it is refused."""
        count = len(self._document.committed.map.pieces)
        try:
            changes, added = make()
            self._document.edit(text, with_pieces(self._document.committed, changes, added))
        except ScenarioError as error:
            self._bench.message.emit(f"{capital(str(error))}.")
            return capital(str(error))
        if added:
            self._bench.select_pieces(range(count, count + len(added)))
        return ""

    def _say_if_locked(self) -> None:
        if not self._bench.loose_pieces:
            self._bench.message.emit("The selection is locked; Ctrl+L unlocks it.")

    def carry(self, text: str, motion: Motion) -> None:
        self._say_if_locked()
        self.edit(
            text, lambda: ({n: carried(piece, motion) for n, piece in self._bench.loose_pieces.items()}, ())
        )

    def _add(self, text: str, motion: Motion, pieces: Sequence[Piece] = ()) -> None:
        pieces = pieces or list(self._bench.preview.pieces.values())
        if not pieces:
            self._bench.message.emit("Select some pieces first.")
        self.edit(text, lambda: ({}, [carried(piece, motion).replace(locked=False) for piece in pieces]))

    def _mirror(self, across: bool, down: bool) -> None:
        self._add("Mirror", mirroring(self._bench.scenario.map.size, across, down))

    def paste(self, copied: Sequence[Any]) -> None:
        pieces = [validate(Piece, each) for each in copied]
        centre = Frame.around(pieces).centre
        shift = self._bench.drop_spot(centre) - centre
        self._add("Paste", lambda point: point + shift, pieces)

    def _lock(self) -> None:
        locking, pieces = bool(self._bench.loose_pieces), self._bench.preview.pieces
        self.edit(
            "Lock" if locking else "Unlock",
            lambda: ({n: p.replace(locked=locking) for n, p in pieces.items()}, ()),
        )

    def delete(self) -> None:
        scenario, loose = self._document.committed, self._bench.loose_pieces
        self._say_if_locked()
        if loose:
            self._bench.look(pieces=(), tape=None)
            self._document.edit(
                "Delete",
                scenario.with_pieces(p for n, p in enumerate(scenario.map.pieces) if n not in loose),
            )
