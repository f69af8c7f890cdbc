"""The commands that lay a table out: its symmetry, and aligning and spacing the selected pieces."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from ....geometry.table.shapes import tidy
from ....scenarios.maps.table.arranging import Axis, aligned, distributed
from ....scenarios.maps.table.map import Symmetry
from ....scenarios.maps.table.symmetry import SWAPS, missing_twins, twins
from ....scenarios.maps.table.terrain import Piece
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.reason import capital, counted
from ...drawing.canvas import Canvas, disc
from ...drawing.colours import SELECTED, faint
from ...drawing.lettering import INK
from ...drawing.scene import INCH, path_of
from ...widgets.controls import action
from ...widgets.messages import Answer, choose
from .tools.table_tool import PieceHandler, with_pieces

SYMMETRIES = {
    Symmetry.HALF_TURN: "Through the Centre",
    Symmetry.LEFT_RIGHT: "Left to Right",
    Symmetry.TOP_BOTTOM: "Top to Bottom",
}
_ALIGNMENTS = {
    "Align West Sides": (Axis.ACROSS, 0, "align-horizontal-left", "Align left sides"),
    "Align Centres, in a Column": (
        Axis.ACROSS,
        0.5,
        "align-horizontal-center",
        "Align the middles, one above another",
    ),
    "Align East Sides": (Axis.ACROSS, 1, "align-horizontal-right", "Align right sides"),
    "Align North Sides": (Axis.DOWN, 0, "align-vertical-top", "Align tops"),
    "Align Centres, in a Row": (Axis.DOWN, 0.5, "align-vertical-center", "Align the middles, side by side"),
    "Align South Sides": (Axis.DOWN, 1, "align-vertical-bottom", "Align bottoms"),
}
_DISTRIBUTIONS = {
    "Distribute West to East": (
        Axis.ACROSS,
        "distribute-horizontal-center",
        "Space evenly from left to right",
    ),
    "Distribute North to South": (Axis.DOWN, "distribute-vertical-center", "Space evenly from top to bottom"),
}


def arrange_actions(editor: PieceHandler) -> list[QAction]:
    def arrange(text: str, how: Callable[[dict[int, Piece]], dict[int, Piece]]) -> None:
        if pieces := editor.unlocked():
            editor.change(text, lambda: (how(pieces), ()))

    def align(axis: Axis, share: float) -> None:
        arrange("Align", partial(aligned, axis=axis, share=share, table=editor.bench.scenario.map.area))

    return [
        *(
            action(editor, text, partial(align, axis, share), glyph=glyph, tip=tip)
            for text, (axis, share, glyph, tip) in _ALIGNMENTS.items()
        ),
        *(
            action(
                editor,
                text,
                partial(arrange, "Distribute", partial(distributed, axis=axis)),
                glyph=glyph,
                tip=tip,
            )
            for text, (axis, glyph, tip) in _DISTRIBUTIONS.items()
        ),
    ]


class SymmetryMenu(QMenu):
    def __init__(self, editor: PieceHandler) -> None:
        super().__init__("Live S&ymmetry", editor.bench.view)
        self._editor, self._document, group = editor, editor.document, QActionGroup(self)
        self.choices = {
            symmetry: action(group, text, partial(self._use, symmetry), checked=False)
            for symmetry, text in {None: "Off", **SYMMETRIES}.items()
        }
        self.addActions(list(self.choices.values()))
        self._document.settled.connect(self._show_choice)
        self._show_choice()

    def _show_choice(self) -> None:
        self.choices[self._document.committed.map.symmetry].setChecked(True)

    def _use(self, symmetry: Symmetry | None) -> None:
        scenario = self._document.committed
        scenario = scenario.replace(map=scenario.map.replace(symmetry=symmetry))
        answer, missing = Answer.UNSAFE, missing_twins(scenario.map)
        if missing:
            question = f"{counted(len(missing), 'piece has', 'pieces have')} no twin. Add the twins?"
            detail = "A piece that is left single stays so, and Problems lists it."
            answer = choose(self._editor.bench.view, question, detail, "Add Twins", "Leave Single")
        try:
            if answer:
                self._document.edit(
                    "Symmetry", with_pieces(scenario, {}, missing if answer is Answer.SAFE else ())
                )
        except ScenarioError as error:
            self._editor.bench.say(f"{capital(str(error))}.")
        self._show_choice()


def paint_symmetry(canvas: Canvas, editor: PieceHandler) -> None:
    """The centre or the axis, and the twins of the selected pieces."""
    table, ink = editor.bench.scenario.map, faint(INK, 0.55)
    if table.symmetry is None:
        return
    centre, (across, down) = complex(*table.size) * INCH / 2, SWAPS[table.symmetry]
    if across and down:
        arms = (canvas.px(11), 1j * canvas.px(11))
        canvas.lines([(tidy(centre - arm), tidy(centre + arm)) for arm in arms], ink, 1.2)
        canvas.shape(disc(canvas.px(6), *tidy(centre)), edge=ink, pixels=1.2)
    else:
        arm = 1j * centre.imag if across else centre.real
        canvas.lines([(tidy(centre - arm), tidy(centre + arm))], ink, 1.2, dashed=True)
    pairs, selected = twins(editor.document.committed.map), editor.pieces
    for twin in {pairs[number] for number in selected if number in pairs} - selected.keys():
        canvas.shape(path_of(table.pieces[twin].area), edge=SELECTED, pixels=1.4, dashed=True)
