"""The composer's window: boards on the left, their map in the middle, and its seams on the right."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from .....scenarios.maps.hex.editing.mapsheets import Gap, Layout, Mismatch, Sheet, Slot, as_mapsheet
from .....scenarios.model.errors import ScenarioError
from .....scenarios.model.reason import capital, counted
from .....scenarios.model.scenario import AnyScenario
from .....scenarios.registry import scenario_on
from ....drawing.sprites import blank_image, smooth_painter
from ....widgets.controls import action, button, column, holding, label, push_button, row, spin
from ....widgets.form import FormDialog
from ....widgets.theme import theme
from .boards import Board, size_text
from .browser import Browser
from .preview import Preview, badge

_ICON = 24
_NO_SEAMS = "Where two sheets touch, the roads, water and levels that do not meet are listed here."


class SeamList(QWidget):
    pointed = Signal(object)  # at a mismatch, or at None

    def __init__(self) -> None:
        super().__init__()
        self._mismatches: list[Mismatch] = []
        self._icons = {gap: self._icon(gap) for gap in Gap}
        self.summary = label(wrap=True)
        self.list = QListWidget()
        self.list.setMouseTracking(True)
        self.list.setIconSize(QSize(_ICON, _ICON))
        self.list.setStyleSheet(
            "QListWidget { background: transparent; border: none; outline: none; }"
            "QListWidget::item { padding: 3px; border-radius: 6px; }"
            f"QListWidget::item:hover, QListWidget::item:selected {{ background: {theme().chosen}; color: {theme().text}; }}"
        )
        self.list.entered.connect(lambda index: self._point(index.row()))
        self.list.currentRowChanged.connect(self._point)
        self.setLayout(column(label("Seams", "heading"), self.summary, self.list))

    def _icon(self, gap: Gap) -> QIcon:
        side = round(_ICON * self.devicePixelRatioF())
        image = blank_image(side, side)
        with smooth_painter(image) as painter:
            painter.translate(side / 2, side / 2)
            badge(gap, 0.46 * side).paint(painter)
        icon = QIcon(pixmap := QPixmap.fromImage(image))
        icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
        return icon

    def report(self, layout: Layout) -> None:
        self.list.clear()
        self._mismatches = layout.mismatches
        for mismatch in self._mismatches:
            first, *others = map(layout.map.label, mismatch.hexes)
            place = f"{first} to {others[-1]}" if others else f"at {first}"
            self.list.addItem(QListWidgetItem(self._icons[mismatch.gap], f"{mismatch.text}\n{place}"))
        if layout.mismatches:
            places = counted(len(layout.mismatches), "place")
            self.summary.setText(f"The sheets disagree in {places}. Turn or swap one, or mend the map later.")
        elif any({(x + 1, y), (x, y + 1)} & layout.sheets.keys() for x, y in layout.sheets):
            self.summary.setText("Roads, water and levels all meet.")
        else:
            self.summary.setText(_NO_SEAMS)

    def _point(self, row: int) -> None:
        self.pointed.emit(self._mismatches[row] if row >= 0 else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(self.list.currentRow())


_MOST_SHEETS = 8  # each way
_HELP = "Click or drag a board into a slot. Drag a sheet to swap it; double-click to turn it."


class ComposerDialog(FormDialog[AnyScenario]):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Compose Mapsheets", "Create")
        self.browser, self.preview, self.seams = Browser(), Preview(Layout(2, 2)), SeamList()
        # Resizing starts from this, so a grid that grows again has its sheets back.
        self._as_laid = self.sheets
        self.name, self.extent = QLineEdit(), label(style="faint", wrap=True)
        self.columns, self.rows = (spin(1, _MOST_SHEETS, 2, lambda _: self._resize()) for _ in range(2))
        self._turn = action(self, "Turn", self._turn_sheet, "R", "rotate-right", tip="Turn by 180°")
        keys = "Del", "Backspace"
        self._clear = action(self, "Clear", self._clear_slot, keys, "close", tip="Clear the slot")
        self.preview.addActions([self._turn, self._clear])
        self._trimmed = push_button(
            "", self._create_trimmed, "Leave out the empty rows and columns at the end"
        )
        self._arrange()
        self.browser.picked.connect(self._lay)
        self.preview.dropped.connect(lambda number: self._lay(self.browser.model.boards[number]))
        self.preview.moved.connect(self._swap)
        self.preview.double_clicked.connect(self._turn.trigger)
        self.preview.chose.connect(self._enable)
        self.seams.pointed.connect(self.preview.light)
        self._show(self.sheets)

    def _arrange(self) -> None:
        buttons = button(self._turn), button(self._clear)
        for each in buttons:
            each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        grid = label("Sheets", "heading"), self.columns, label("across by"), self.rows, label("down")
        middle = column(row(*grid, None, *buttons), self.preview, label(_HELP, "faint", wrap=True))
        about = column(label("Name", "heading"), self.name, self.extent)
        right = holding(column(about, self.seams, self._trimmed, spacing=16))
        right.setFixedWidth(220)
        self.body.addLayout(row(self.browser, middle, right, spacing=14), 1)
        self.setMinimumWidth(0)  # the layout knows better
        room = self.screen().availableSize()
        self.resize(min(1400, room.width() - 40), min(860, room.height() - 70))

    @property
    def sheets(self) -> Layout:
        return self.preview.sheets

    def _lay(self, board: Board) -> None:
        """Then moves on to an empty slot, so that four clicks lay four boards."""
        if board.map is None:
            self._refuse(f"'{board.name}' cannot be read: {board.fault}")
        elif self._put({self.preview.slot: Sheet(board.name, as_mapsheet(board.map, board.name))}):
            self.preview.choose(next((s for s in self.sheets.slots if s not in self.sheets.sheets), None))

    def _turn_sheet(self) -> None:
        sheet = self.sheets.sheets[self.preview.slot]
        self._put({self.preview.slot: replace(sheet, turned=not sheet.turned)})

    def _clear_slot(self) -> None:
        self._put({self.preview.slot: None})

    def _swap(self, other: Slot) -> None:
        slot, laid = self.preview.slot, self.sheets.sheets
        self._put({slot: laid.get(other), other: laid.get(slot)})
        self.preview.choose(other)

    def _put(self, changes: Mapping[Slot, Sheet | None]) -> bool:
        if fits := self._try(lambda: self.sheets.with_sheets(changes)):
            self._as_laid = self.sheets
        return fits

    def _resize(self) -> None:
        self._try(lambda: self._as_laid.resized(self.columns.value(), self.rows.value()))

    def _try(self, change: Callable[[], Layout]) -> bool:
        try:
            sheets = change()
        except ScenarioError as error:
            self._refuse(error.message)
            return False
        self.error.hide()
        self._show(sheets)
        return True

    def _refuse(self, cause: str) -> None:
        self.error.setText(capital(cause))
        self.error.show()
        for field, count in ((self.columns, self.sheets.columns), (self.rows, self.sheets.rows)):
            with QSignalBlocker(field):
                field.setValue(count)

    def _show(self, sheets: Layout) -> None:
        self.seams.report(sheets)
        self.preview.lay_out(sheets)
        self.browser.favour(sheets.sheet_size if sheets.sheets else None)
        self.name.setPlaceholderText(_name_for(sheets))
        empty = len(sheets.slots) - len(sheets.sheets)
        rest = f", with clear ground in {counted(empty, 'empty slot')}" if empty and sheets.sheets else ""
        self.extent.setText(f"{size_text(sheets.map.size)} hexes{rest}")
        used = _trimmed(sheets)
        self._trimmed.setText(f"Create Only {used.columns} × {used.rows}")
        self._trimmed.setVisible(len(used.slots) < len(sheets.slots))

    def _create_trimmed(self) -> None:
        self._show(_trimmed(self.sheets))
        self.accept()

    def _enable(self) -> None:
        for each in (self._turn, self._clear):
            each.setEnabled(self.preview.slot in self.sheets.sheets)

    def value(self) -> AnyScenario:
        if not self.sheets.sheets:
            raise ValueError("there is no map yet; click a board to lay it")
        name = self.name.text().strip() or _name_for(self.sheets)
        return scenario_on(self.sheets.map, name).with_two_sides()

    def done(self, result: int) -> None:
        self.browser.model.stop()
        self.preview.map_painter.stop()
        super().done(result)


def _trimmed(layout: Layout) -> Layout:
    if not layout.sheets:
        return layout
    return layout.resized(max(x for x, _ in layout.sheets) + 1, max(y for _, y in layout.sheets) + 1)


def _name_for(layout: Layout) -> str:
    names = list(dict.fromkeys(layout.sheets[slot].name for slot in layout.slots if slot in layout.sheets))
    return f"{names[0]} and {len(names) - 1} more" if len(names) > 2 else " and ".join(names) or "Untitled"
