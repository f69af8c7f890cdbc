"""Pictures of the kinds of piece to draw, and of the user's own pieces."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QLayout, QMenu, QToolButton, QWidget

from ....scenarios.formats.pieces import pieces_in
from ....scenarios.maps.table.terrain import (
    USUAL_WIDTHS,
    Kind,
    Piece,
    PieceKind,
    PieceShape,
    like_of,
    usual_shape,
)
from ....scenarios.model.cache import cached
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.reason import capital
from ....scenarios.model.value import validate
from ...widgets.controls import action, button, column, holding, label, pop_up, row, scrolling
from ...widgets.form import NameDialog
from ...widgets.messages import tell
from ...workbench.palette import PICTURE, Page, swatch, swatch_grid
from ...workbench.state import Observable
from ...workbench.workbench import Workbench
from .art.painting import piece_picture
from .kinds_dialog import KindsDialog
from .my_pieces import library_pieces, save_pieces, store
from .tools.draw import DrawTool, EllipseTool, FreehandTool, LineTool, PolygonTool, RectangleTool, StampTool
from .tools.table_tool import TableToolSettings

_picture = cached(64)(piece_picture)  # every document has the same ones


def _sample(kind: Kind) -> Piece:
    if shape := usual_shape(kind):
        return validate(Piece, {"kind": kind, "shape": shape, "at": (3, 3), "size": (4.4, 3.6)})
    width = min(1.6, 1.3 * USUAL_WIDTHS[like_of(kind)])
    return validate(Piece, {"kind": kind, "line": [(0, 3.2), (2.2, 1.2), (4.6, 0.8)], "width": width})


class PiecesPage(QWidget):
    def __init__(self, bench: Workbench, settings: Observable[TableToolSettings]) -> None:
        super().__init__()
        self._bench, self._settings = bench, settings
        self.swatches: dict[Kind, QToolButton] = {}
        self._kind_swatches = QWidget()
        self.edit_kinds = action(
            self, "Your Own Kinds of Terrain…", self._edit_kinds, glyph="shape-plus-outline"
        )
        self.own: dict[QToolButton, Piece] = {}
        self._own_swatches = QWidget()
        add = action(self, "Add the named pieces of a scenario…", self._add_file, glyph="tray-arrow-down")
        share = action(self, "Save my pieces as a scenario, to share…", self._share, glyph="tray-arrow-up")
        heading = row(label("My pieces", "heading"), None, button(add), button(share), spacing=0)
        heading.setContentsMargins(6, 6, 0, 0)
        self._layout = column(self._kind_swatches, heading, self._own_swatches, None, margin=6)
        self.setLayout(column(scrolling(holding(self._layout))))
        self._show_kinds()
        self._show_own()
        bench.changed.connect(self._show_choice)
        bench.document.settled.connect(self._show_kinds)

    def _show_kinds(self) -> None:
        kinds = self._bench.document.committed.kinds
        if kinds == list(self.swatches):
            return
        if self._settings.value.kind not in kinds:
            self._settings.update(kind=PieceKind.BUILDING)
        self.swatches = {kind: self._swatch(_sample(kind), partial(self._choose, kind)) for kind in kinds}
        more = swatch("Own kinds…", self.edit_kinds.icon, self._edit_kinds)
        more.setCheckable(False)
        self._kind_swatches = self._replaced(
            self._kind_swatches, swatch_grid([*self.swatches.values(), more])
        )

    def _edit_kinds(self) -> None:
        before = self._bench.document.committed
        if changed := KindsDialog.ask(self._bench.view, before):
            self._bench.document.edit("Kinds of terrain", changed)
            if len(changed.kinds) > len(before.kinds):
                self._choose(changed.kinds[-1])

    def _replaced(self, old: QWidget, shown: QLayout) -> QWidget:
        self._layout.replaceWidget(old, new := holding(shown))
        old.hide()
        old.deleteLater()
        return new

    def _swatch(self, piece: Piece, choose: Callable[[], None]) -> QToolButton:
        ratio = max(2.0, self.devicePixelRatioF())
        return swatch(
            capital(" ".join(piece.title.split())), lambda: QIcon(_picture(piece, PICTURE, ratio)), choose
        )

    def _choose(self, kind: Kind) -> None:
        """It takes up the tool that suits the kind, unless the user has chosen to draw by hand."""
        self._settings.update(kind=kind)
        shape = usual_shape(kind)
        by_hand = shape and type(self._bench.tool) in (PolygonTool, FreehandTool)
        usual = {None: LineTool, PieceShape.RECTANGLE: RectangleTool, PieceShape.ELLIPSE: EllipseTool}[shape]
        self._bench.use(type(self._bench.tool) if by_hand else usual)

    def _choose_own(self, piece: Piece) -> None:
        self._settings.update(own=piece)
        self._bench.use(StampTool)

    def _show_choice(self) -> None:
        stamping = isinstance(self._bench.tool, StampTool)
        drawing = isinstance(self._bench.tool, DrawTool) and not stamping
        for kind, each in self.swatches.items():
            each.setChecked(drawing and kind == self._settings.value.kind)
        for each, piece in self.own.items():
            each.setChecked(stamping and piece == self._settings.value.own)

    def showEvent(self, event: object) -> None:
        self._show_own()  # another document may have added some

    def _show_own(self) -> None:
        try:
            pieces, empty = library_pieces(), "Select a piece and choose Map > Keep in My Pieces."
        except ScenarioError as error:
            pieces, empty = [], str(error)
        if pieces and pieces == list(self.own.values()):
            return
        self.own = {self._swatch(piece, partial(self._choose_own, piece)): piece for piece in pieces}
        for number, each in enumerate(self.own):
            each.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            each.customContextMenuRequested.connect(partial(self._offer_removal, each, number))
        shown = swatch_grid(self.own) if pieces else column(label(empty, "faint", wrap=True), margin=6)
        self._own_swatches = self._replaced(self._own_swatches, shown)

    def _offer_removal(self, swatch: QWidget, number: int, at: QPoint) -> None:
        def fill(menu: QMenu) -> None:
            menu.addAction("Remove from My Pieces", remove)

        remove = partial(self._change, lambda own: own[:number] + own[number + 1 :])
        pop_up(self, fill, swatch.mapToGlobal(at))

    def _change(self, change: Callable[[list[Piece]], Sequence[Piece]]) -> None:
        try:
            store(change(library_pieces()))
        except ScenarioError as error:
            tell(self, "My pieces are as they were.", str(error))
        self._show_own()

    def keep(self, pieces: Sequence[Piece]) -> None:
        if not pieces:
            self._bench.say("Select a piece first.")
        for piece in pieces:
            if (name := NameDialog.ask(self, "Keep in My Pieces", capital(piece.title))) is None:
                return
            kept = self._bench.scenario.portable(piece).replace(name=name)
            self._change(lambda own, kept=kept: [*own, kept])
            self._bench.parts.show_page(Page.TERRAIN)

    def _add_file(self) -> None:
        def added(own: list[Piece]) -> list[Piece]:
            new = {piece.name: piece for piece in pieces_in(Path(name)) if piece.name}
            if not new:
                raise ScenarioError("none of its pieces has a name", name)
            return [*(piece for piece in own if piece.name not in new), *new.values()]

        if name := QFileDialog.getOpenFileName(self, "Add Pieces", "", "Scenarios (*.yaml *.yml *.json)")[0]:
            self._change(added)

    def _share(self) -> None:
        name, _ = QFileDialog.getSaveFileName(self, "Save My Pieces", "my-pieces.yaml", "Scenarios (*.yaml)")
        try:
            if name:
                save_pieces(library_pieces(), Path(name), self._bench.scenario.rules.based_on)
        except ScenarioError as error:
            tell(self, "My pieces could not be saved.", str(error))
