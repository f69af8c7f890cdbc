"""The Analysis panel: an analysis's choices, its progress, and what it found."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QProgressBar, QPushButton, QWidget

from ...scenarios.model.lengths import LengthUnit
from ..widgets.controls import action, button, column, configured, holding, label, push_button, row
from ..widgets.report import ReportPanel
from .analysis import Analysis, Choice


class AnalysisPanel(QWidget):
    chosen = Signal(str, str)
    pick_wanted = Signal()
    picture_wanted = Signal()
    closed = Signal()

    def __init__(self, highlight: Callable[[Sequence[object]], None]) -> None:
        super().__init__()
        self.title, self.question = label(style="title"), label(style="faint", wrap=True)
        self.boxes: dict[str, QComboBox] = {}
        self._choices: Sequence[Choice] = ()
        self._form = QFormLayout()
        self.pick = push_button("Pick on the Map", self.pick_wanted.emit)
        self.bar = configured(QProgressBar(), maximum=1000, textVisible=False, maximumHeight=8)
        self.stop = QPushButton()
        self.working = holding(row(self.bar, self.stop))
        self.report = ReportPanel(highlight)
        self.picture = action(self, "Export Picture…", self.picture_wanted.emit, glyph="image-outline")
        buttons = map(button, (self.picture, action(self, "Close Analysis", self.closed.emit, glyph="close")))
        top = column(row(self.title, None, *buttons), self.question, self._form, self.pick, self.working)
        top.setContentsMargins(14, 0, 10, 0)
        self.setLayout(layout := column(top, self.report, spacing=8))
        layout.setStretch(1, 1)

    def show_analysis(self, analysis: Analysis, length_unit: LengthUnit) -> None:
        choices = [choice for choice in analysis.choices if choice.title]
        self.title.setText(analysis.title)
        self.question.setText(analysis.question)
        self.pick.setVisible(bool(analysis.picks))
        if [choice[:3] for choice in choices] != [choice[:3] for choice in self._choices]:
            self._lay_out(choices, length_unit)
        self._choices = choices
        for choice in choices:
            self.boxes[choice.key].setCurrentIndex(choice.options.index(choice.chosen))

    def _lay_out(self, choices: Sequence[Choice], length_unit: LengthUnit) -> None:
        while self._form.rowCount():
            taken = self._form.takeRow(0)  # not deleted at once, since a box may be what asked for this
            for widget in filter(None, (taken.labelItem.widget(), taken.fieldItem.widget())):
                widget.hide()
                widget.deleteLater()
        self.boxes = {}
        for choice in choices:
            box = self.boxes[choice.key] = QComboBox(minimumContentsLength=10)
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.addItems([" ".join(length_unit.show(option).split()) for option in choice.options])
            box.activated.connect(lambda number, c=choice: self.chosen.emit(c.key, c.options[number]))
            self._form.addRow(choice.title, box)

    def show_work(self, share: float | None, stopped: bool = False) -> None:
        """None means that there is none under way."""
        self.working.setVisible(share is not None or stopped)
        self.bar.setValue(round(1000 * (share or 0)))
        self.stop.setText("Run Again" if stopped else "Cancel")
