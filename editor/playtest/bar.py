"""The bar over the map: the round, the phase, whose turn it is, and the points."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...scenarios.playtest.playtest import Playtest
from ..widgets.controls import button, configured, label, row


class TurnBar(QWidget):
    def __init__(self, game: Playtest, actions: Sequence[QAction]) -> None:
        super().__init__()
        self._game = game
        self.round, self.turn, self.points = label(style="title"), label(), label(style="faint")
        self.phases = {phase: configured(label(phase.title), phase=False) for phase in game.referee.PHASES}
        self.points.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        buttons = (configured(button(each), chip=True) for each in actions)
        layout = row(
            self.round,
            row(*self.phases.values(), spacing=0),
            self.turn,
            self.points,
            row(*buttons, spacing=2),
            spacing=14,
        )
        layout.setContentsMargins(14, 2, 8, 4)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.setFixedHeight(38)

    def show_turn(self) -> None:
        referee, side = self._game.referee, self._game.prompt.side
        setup, names = referee.setup, [" ".join(each.name.split())[:24] for each in referee.setup.sides]
        self.round.setText(
            "Game over"
            if referee.result
            else f"Round {referee.round}" + f" of {setup.turns}" * bool(setup.turns)
        )
        for phase, text in self.phases.items():
            text.setProperty("phase", phase is referee.phase and not referee.result)
            text.style().polish(text)
        self.turn.setVisible(side is not None)
        if side is not None:
            self.turn.setText(f"{names[side]} to act")
            plate = "border-radius: 11px; margin: 4px 0; padding: 0 8px; font-weight: bold; color: white"
            self.turn.setStyleSheet(f"{plate}; background: {setup.colour(side)}")
        self.points.setText(f"Points {' : '.join(map(str, referee.points))}" if referee.has_score else "")
