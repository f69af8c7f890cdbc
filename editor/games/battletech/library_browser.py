"""The library's designs as a list to search, with the chosen one's summary beside it."""

from collections.abc import Sequence

from PySide6.QtCore import QDir, QSettings, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from ....scenarios.designs.design import Design
from ....scenarios.designs.library import Library
from ....scenarios.designs.listing import Listing
from ....scenarios.games.battletech.unit import BattleTechUnit
from ....scenarios.model.reason import counted
from ...widgets.controls import column, configured, label, push_button, row, scrolling
from ...widgets.messages import bullets, tell
from .design_list import DesignList
from .unit_summary import UnitSummary

FOLDER_SETTING = "megamek/folder"


class LibraryBrowser(QWidget):
    """Starts to read the MegaMek folder at once. Its owner must `stop` it."""

    progressed = Signal()  # the reading began, went on or ended
    filtered = Signal()  # `shown` has changed
    highlighted = Signal()  # `chosen` has changed
    activated = Signal()  # by a double click or Enter

    def __init__(self) -> None:
        super().__init__()
        self.folder = ""
        hint = "Search by name, tons, movement, type or equipment"
        self.search = QLineEdit(placeholderText=hint, clearButtonEnabled=True)
        self.designs, self.summary, self.status = DesignList(), UnitSummary(), label(style="faint")
        self._path = QLineEdit(readOnly=True, placeholderText="MegaMek's folder, or any with unit files")
        self._path.setStyleSheet("border: none; background: transparent")
        self._path.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._faults = push_button("Show Unreadable Files", self._show_faults)
        self._foot = row(self.status, self._faults, None)
        folder = row(label("Library"), self._path, push_button("&Choose Folder…", self._choose_folder))
        summary = configured(scrolling(self.summary), minimumWidth=270, maximumWidth=270)
        self.setLayout(
            column(folder, row(column(self.search, self.designs, self._foot), summary, spacing=12))
        )
        self.setFocusProxy(self.search)

        self.search.textChanged.connect(self.designs.search)
        self.search.textChanged.connect(self.filtered)
        self.designs.progressed.connect(self._show_progress)
        self.designs.highlighted.connect(self._show_design)
        self.designs.doubleClicked.connect(self.activated)
        if folder := str(QSettings().value(FOLDER_SETTING) or ""):
            self.read(folder)
        self._show_progress()

    @property
    def library(self) -> Library:
        return self.designs.library

    @property
    def is_reading(self) -> bool:
        return self.designs.is_reading

    def read(self, folder: str) -> None:
        self.folder = folder
        self._path.setText(QDir.toNativeSeparators(folder))
        self.designs.read(folder)

    def stop(self) -> None:
        self.designs.stop()

    def chosen(self) -> list[Design]:
        return self.designs.chosen()

    def shown(self) -> Sequence[Listing]:
        """The rows that pass the filter."""
        return self.designs.shown()

    def show_unit(
        self,
        unit: BattleTechUnit | None,
        design: Design | None = None,
        not_kept: Sequence[str] = (),
        other_type: str | None = None,
    ) -> None:
        self.summary.show_unit(unit, design, not_kept, other_type)

    def add_button(self, button: QWidget) -> None:
        """Under the list, on the right."""
        self._foot.addWidget(button)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A force can be typed: a name, the arrows, Enter, and the next name."""
        key, searching = event.key(), self.search.hasFocus()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (searching or self.designs.hasFocus()):
            self.activated.emit()
            self.search.selectAll()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and searching:
            self.designs.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Choose a Folder of Units", self.folder):
            QSettings().setValue(FOLDER_SETTING, folder)
            self.read(folder)

    def _show_faults(self) -> None:
        faults = self.designs.faults
        tell(self, f"{counted(len(faults), 'file')} could not be read.", bullets(map(str, faults)))

    def _show_progress(self) -> None:
        count = counted(len(self.library), "design", commas=True)
        self._faults.setVisible(bool(self.designs.faults))
        if self.is_reading:
            self.status.setText(f"Reading… {count}")
        else:
            self.status.setText(count if self.folder else "Choose a folder to search its units.")
            self.filtered.emit()
        self.progressed.emit()

    def _show_design(self) -> None:
        if chosen := self.chosen():
            self.show_unit(BattleTechUnit.of(chosen[0].machine), chosen[0], chosen[0].not_kept)
        else:
            self.show_unit(None)
        self.highlighted.emit()
