"""Asks which board is to stand in for one that a scenario names, and that cannot be found."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QRadioButton, QWidget

from ...scenarios.files.board_names import nearest_first
from ...scenarios.files.reading import BoardNotFound, StandIn
from ...scenarios.maps.hex.map import check_size
from ...scenarios.maps.hex.places import MAX_SIDE
from ...scenarios.maps.hex.sheet import USUAL_SIZE
from ..maps.hex.composer.boards import Board, BoardListModel, glance, size_text
from ..maps.hex.composer.browser import CARD, CardList
from ..widgets.controls import label, row, spin
from ..widgets.form import FormDialog
from ..widgets.megamek_folder import FolderLine

_CARDS_ACROSS = 6


def _boards(missing: BoardNotFound) -> Iterator[Board]:
    for path in nearest_first(missing.name, missing.others, missing.size):
        yield glance(path, path.parent.parent)


class MissingBoardDialog(FormDialog[StandIn]):
    """It closes without a value, and with `has_new_folder`, when the user chooses another MegaMek folder."""

    def __init__(self, parent: QWidget, scenario: Path, missing: BoardNotFound) -> None:
        super().__init__(parent, "Choose a Board", "Open")
        self.has_new_folder = False
        self._size = missing.size if missing.must_fit else None
        text = f"{scenario.name} needs {missing.wanted}, which was not found."
        if self._size:
            text += f" It is joined to boards of {size_text(self._size)}, so only those are offered."
        self.message, self.advice = label(text, wrap=True), label(style="faint", wrap=True)
        self.folder_line = FolderLine()
        self.other, self.blank = QRadioButton("Use &another board"), QRadioButton("Use a &blank sheet of")
        self.search = QLineEdit(placeholderText="Search names and tags", clearButtonEnabled=True)
        self.model = BoardListModel(self)
        self.list = CardList(self.model)
        self.list.cards.marks_selection = True
        self.list.setDragEnabled(False)
        self.list.setMinimumSize(_CARDS_ACROSS * CARD.width() + 18, 2 * CARD.height() + 4)
        self.across, self.down = (spin(1, MAX_SIDE, side) for side in missing.size or USUAL_SIZE)
        self._lay_out()

        self.folder_line.changed.connect(self._look_again)
        self.search.textChanged.connect(self._narrow)
        self.model.grown.connect(self._highlight_nearest)
        self.list.clicked.connect(lambda: self.other.setChecked(True))
        self.list.doubleClicked.connect(self.accept)
        self.finished.connect(self.model.stop)
        for side in (self.across, self.down):
            side.setEnabled(not self._size)
            side.valueChanged.connect(lambda: self.blank.setChecked(True))
        self.other.setChecked(True)
        self.model.list_boards(_boards(missing))
        self._narrow()

    def _lay_out(self) -> None:
        self.body.addWidget(self.message)
        self.body.addWidget(self.folder_line)
        self.body.addLayout(row(self.other, label("nearest names first", "faint"), self.search, spacing=12))
        self.body.addWidget(self.advice)
        self.body.addWidget(self.list, 1)
        self.body.addLayout(row(self.blank, self.across, label("×"), self.down, label("hexes"), None))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.list.setFocus()
        else:
            super().keyPressEvent(event)

    def value(self) -> StandIn:
        if self.blank.isChecked():
            for side in (self.across, self.down):
                side.interpretText()
            check_size(*(size := (self.across.value(), self.down.value())))
            return size
        if not self.list.currentIndex().isValid():
            raise ValueError("choose a board from the list, or a blank sheet")
        board = self.model.shown[self.list.currentIndex().row()]
        if board.map is None or board.path is None:
            raise ValueError(f"that board cannot be read: {board.fault}")
        return board.path

    def _look_again(self) -> None:
        self.has_new_folder = True
        self.reject()

    def _narrow(self) -> None:
        if self.search.text():
            self.other.setChecked(True)
        self.model.narrow(self.search.text(), self._size)
        self._highlight_nearest()

    def _highlight_nearest(self) -> None:
        if self.model.shown and not self.list.currentIndex().isValid():
            self.list.setCurrentIndex(self.model.index(0))
        is_empty = not self.model.shown and not self.model.searching
        if is_empty and not self.search.text():
            self.blank.setChecked(True)
        nothing = "There is no board to offer. Choose your MegaMek folder, or go on with a blank sheet."
        self.advice.setText("No board matches. Try fewer words." if self.search.text() else nothing)
        self.advice.setVisible(is_empty)
