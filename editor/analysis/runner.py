"""Runs one analysis at a time on a workbench, and keeps it up to date."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QComboBox, QFormLayout, QMenu, QProgressBar, QPushButton, QWidget

from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.lengths import LengthUnit
from ...scenarios.model.order import Order
from ...scenarios.model.reason import capital
from ...scenarios.model.unit import Unit
from ..drawing.canvas import Canvas
from ..drawing.overlay import Overlay, Shade, paint_marks
from ..drawing.renderer import Renderer
from ..widgets.background import BackgroundJob
from ..widgets.controls import action, button, column, configured, holding, label, push_button, row
from ..widgets.report import ReportPanel
from ..widgets.rows import warning
from ..widgets.theme import set_glyph
from ..workbench.layers import Height
from ..workbench.select_tool import SelectTool
from ..workbench.view import Pointer
from ..workbench.workbench import Dock, Handler, Parts, Tool, Workbench
from .analysis import Analysis, AnalysisResult, Choice, Controls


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


_NOTHING = AnalysisResult(Overlay())
# With Ctrl, in every game that has the analysis. A game's own take the digits that are left.
_SHARED_KEYS = {"threat": 1, "positions": 2, "exposure": 3, "fairness": 5}


class PickTool(Tool):
    """Takes one click on the map."""

    picked = Signal(Pointer)

    name, glyph, key, in_toolbar = "Pick a place", "crosshairs", "", False

    def hint(self) -> str:
        return "Click the goal  ·  Esc gives up"

    def release(self, pointer: Pointer) -> None:
        self.picked.emit(pointer)


class AnalysisRunner(Handler, Controls):
    switched = Signal()  # on, off or to another
    move_shown = Signal(object)  # changes to the game's focus
    move_made = Signal(object)  # the unit, after it

    def __init__(self, bench: Workbench, kinds: Sequence[type[Analysis]], renderer: type[Renderer]) -> None:
        super().__init__(bench)
        self.job, self._pick_tool = BackgroundJob(self, in_process=True), PickTool(bench)
        self.panel, self._paint_regions = AnalysisPanel(bench.highlight), renderer.region_layer()
        self._is_in_view, self._area = renderer.is_in_view, QRectF()
        self._legend: list[Shade] = []
        self.kind: type[Analysis] | None = None
        self._settings: dict[type, dict[str, str]] = {kind: {} for kind in kinds}
        self._analysis: Analysis | None = None
        self._asked: tuple[object, ...] = ()  # the job that `_result` is for, or that is under way
        self._result: object = None
        self._shown = self._pointed = _NOTHING
        self._pointer: Pointer | None = None
        group = QActionGroup(self, exclusionPolicy=QActionGroup.ExclusionPolicy.ExclusiveOptional)
        spare = (number for number in count(1) if number not in _SHARED_KEYS.values())
        numbers = {kind: _SHARED_KEYS.get(kind.name) or next(spare) for kind in kinds}
        self.actions = {
            kind: action(group, kind.title, partial(self._toggle, kind), f"Ctrl+{number}", checked=False)
            for kind, number in numbers.items()
        }
        self.menu = QMenu("Analyses", bench.view)
        self.menu.addActions(group.actions())
        set_glyph(self.menu.menuAction(), "radar")
        bench.document.settled.connect(self._update)
        bench.selection.unit_changed.connect(self._follow_selection)
        bench.changed.connect(self._follow_pointer)
        self._pick_tool.picked.connect(self._pick)
        self.job.progressed.connect(self.panel.show_work)
        self.job.finished.connect(self._finish)
        self.job.failed.connect(partial(self._give_up, can_retry=True))
        self.panel.chosen.connect(self.choose)
        self.panel.closed.connect(partial(self.start, None))
        self.panel.pick_wanted.connect(partial(bench.use, PickTool))
        self.panel.stop.clicked.connect(self._stop_or_retry)

    def parts(self) -> Parts:
        layers = {Height.SHADES: self._paint}
        return Parts([self._pick_tool], [self], layers, panels={Dock.ANALYSIS: self.panel})

    def close(self) -> None:
        self.job.close()

    @property
    def overlay(self) -> Overlay | None:
        """For a picture."""
        return self._shown.overlay if self._shown.overlay.title else None

    def start(self, kind: type[Analysis] | None) -> None:
        self.kind, self._asked, self._result = kind, (), None
        self.job.cancel()
        for each, switch in self.actions.items():
            switch.setChecked(each is kind)
        if isinstance(self.bench.tool, PickTool):
            self.bench.use(SelectTool)
        self.bench.highlight(())
        self._show(_NOTHING)
        self._follow_selection()
        self.switched.emit()

    # What its choices and rows can do

    def choose(self, key: str, option: str) -> None:
        if self.kind:
            self._settings[self.kind][key] = option
            if key == "unit":
                self.bench.selection.select(option)
            self._update()

    def show_move(self, position: str, unit: str, **focus: object) -> None:
        if position:
            self.choose("position", position)
        else:
            self.start(None)
        if focus and unit != self.bench.selection.unit:
            self.bench.selection.select(unit)
        self.move_shown.emit(focus)
        self.bench.view.setFocus()

    def make_move(self, unit: Unit) -> None:
        self.move_made.emit(unit)

    def give_order(self, name: str, order: Order) -> None:
        self.document.give_orders(f"Order {name}", {name: order})

    def _toggle(self, kind: type[Analysis]) -> None:
        self.start(None if kind is self.kind else kind)

    def _pick(self, pointer: Pointer) -> None:
        if self._analysis and (place := self._analysis.picked((pointer.x, pointer.y))):
            self.bench.use(SelectTool)
            self.choose(self._analysis.picks, place)

    # Keeping up

    def _follow_selection(self) -> None:
        if self.kind and (selected := self.bench.selection.unit):
            self._settings[self.kind]["unit"] = selected
        self._update()

    def _update(self) -> None:
        if self.kind is None:
            return
        scenario = self.bench.document.committed
        self._analysis = analysis = self.kind(scenario, self._settings[self.kind], self)
        try:
            job = analysis.job()
        except ScenarioError as error:
            self._give_up(str(error), can_retry=False)
        else:
            if (asked := (job.func, *job.args)) != self._asked:
                for settings in (analysis.settings, self._settings[self.kind]):
                    settings.pop("position", None)
                # The last overlay stays until the new one is ready, so that the map does not flash.
                self._asked, self._result, self._pointed = asked, None, _NOTHING
                self._show(self._shown._replace(rows=[replace(row, choose=None) for row in self._shown.rows]))
                self.job.start(job)
                self.panel.show_work(0)
            elif self._result is not None:
                self._finish(self._result)
        self.panel.show_analysis(analysis, self.bench.length_unit)

    def _finish(self, result: object) -> None:
        if self._analysis:
            self._result = result
            self.panel.show_work(None)
            self._show(self._analysis.present(result))
            self.panel.show_analysis(self._analysis, self.bench.length_unit)

    def _give_up(self, why: str, can_retry: bool) -> None:
        self.job.cancel()
        self._asked, self._result = (), None
        self.panel.show_work(None, can_retry)
        self._show(AnalysisResult(Overlay(), [warning(capital(why))]))

    def _stop_or_retry(self) -> None:
        if self.job.busy:
            self._give_up("Cancelled.", can_retry=True)
        else:
            self._update()

    # Showing

    def _show(self, shown: AnalysisResult) -> None:
        self._shown = shown
        self._find_legend()
        self.panel.picture.setEnabled(self._result is not None)
        self._point()

    def _find_legend(self) -> None:
        overlay, area = self._shown.overlay, self._area
        shades = [each for each in overlay.shades if area.isEmpty() or self._is_in_view(each[1], area)]
        self._legend = replace(overlay, shades=shades).legend

    def _follow_pointer(self) -> None:
        if self.kind and self.bench.pointer != self._pointer:
            self._point()

    def _point(self) -> None:
        self._pointer = pointer = self.bench.pointer
        self._pointed = _NOTHING
        if self._analysis and pointer and self._result is not None:
            self._pointed = self._analysis.pointed(self._result, (pointer.x, pointer.y)) or _NOTHING
        rows = self._pointed.rows or self._shown.rows
        self.panel.report.show_rows(rows, self._legend[::-1], self.bench.length_unit)
        self.bench.view.viewport().update()

    def _paint(self, canvas: Canvas) -> None:
        if canvas.area != self._area:
            self._area = canvas.area
            self._find_legend()
            self.panel.report.legend.show_shades(self._legend)
        if self._shown.overlay.shades:
            self._paint_regions(canvas, self._shown.overlay)
        tags = self.bench.view.tag_room
        for shown in (self._shown, self._pointed):
            tags.show(paint_marks(canvas, shown.overlay, tags.placer(canvas)))
