"""Every action and every roll."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from ...scenarios.model.lengths import LengthUnit
from ...scenarios.playtest.record import Entry
from ..forces.panel import FAINT, colour_dot
from ..widgets.controls import configured


class LogPanel(QListWidget):
    def __init__(self, colour: Callable[[int], str]) -> None:
        super().__init__()
        configured(self, plain=True, wordWrap=True)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setIconSize(QSize(12, 12))
        self.setViewportMargins(8, 0, 4, 0)
        self._colour, self._length_unit = colour, LengthUnit.INCHES
        self._entries: Sequence[Entry] = ()

    def show_entries(self, entries: Sequence[Entry], length_unit: LengthUnit) -> None:
        if length_unit is not self._length_unit:
            self.clear()
            self._entries, self._length_unit = (), length_unit
        pairs = zip(self._entries, entries, strict=False)
        same = next((n for n, (old, new) in enumerate(pairs) if old != new), min(len(entries), self.count()))
        while self.count() > same:
            self.takeItem(self.count() - 1)
        for entry in entries[same:]:
            text, depth, side = length_unit.show(entry.phrase), entry.depth, entry.side
            shown = text.upper() if depth == 1 else "    " * (depth == 3) + text
            item = QListWidgetItem(
                colour_dot("#00000000" if side is None else self._colour(side)), shown, self
            )
            (font := self.font()).setBold(depth < 2)
            item.setFont(font)
            if depth in (1, 3):
                item.setForeground(QColor(FAINT))
        self._entries = entries
        self.scrollToBottom()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A resumed game's log is filled before the panel has its size."""
        scrollbar = self.verticalScrollBar()
        was_at_end = scrollbar.value() == scrollbar.maximum()
        super().resizeEvent(event)
        if was_at_end:
            self.scrollToBottom()
