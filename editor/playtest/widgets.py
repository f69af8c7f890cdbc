"""The bar over the map, which shows whose turn it is, and the log of every action and roll."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QColor, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy, QWidget

from ...scenarios.model.lengths import LengthUnit
from ...scenarios.playtest.playtest import Playtest
from ...scenarios.playtest.record import Entry
from ...scenarios.playtest.referee import Phase
from ..widgets.controls import FAINT, button, colour_dot, configured, label, row


class TurnBar(QWidget):
    def __init__(self, game: Playtest, actions: Sequence[QAction]) -> None:
        super().__init__()
        self._game = game
        self.round, self.turn, self.points = label(style="title"), label(), label(style="faint")
        every_phase = Phase.DEPLOYMENT, *game.referee.PHASES
        self.phases = {phase: configured(label(phase.title), phase=False) for phase in every_phase}
        self.points.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        phases = row(*self.phases.values(), spacing=0)
        buttons = row(*(configured(button(each), chip=True) for each in actions), spacing=2)
        layout = row(self.round, phases, self.turn, self.points, buttons, spacing=14)
        layout.setContentsMargins(14, 2, 8, 4)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.setFixedHeight(38)

    def show_turn(self) -> None:
        referee, side = self._game.referee, self._game.prompt.side
        setup, names = referee.setup, [" ".join(each.name.split())[:24] for each in referee.setup.sides]
        of_turns = f" of {setup.turns}" if setup.turns else ""
        self.round.setText("Game over" if referee.result else f"Round {referee.round}{of_turns}")
        for phase, text in self.phases.items():
            text.setVisible((phase is Phase.DEPLOYMENT) == (referee.phase is Phase.DEPLOYMENT))
            text.setProperty("phase", phase is referee.phase and not referee.result)
            text.style().polish(text)
        self.turn.setVisible(side is not None)
        if side is not None:
            self.turn.setText(f"{names[side]} to act")
            plate = "border-radius: 11px; margin: 4px 0; padding: 0 8px; font-weight: bold; color: white"
            self.turn.setStyleSheet(f"{plate}; background: {setup.colour(side)}")
        self.points.setText(f"Points {' : '.join(map(str, referee.points))}" if referee.has_score else "")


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
            shown = text.upper() if depth == 1 else text
            dot = colour_dot("#00000000" if side is None else self._colour(side))
            item = QListWidgetItem(dot, shown, self)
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
