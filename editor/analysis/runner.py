"""Runs one analysis at a time on a workbench, and keeps it up to date."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.reason import capital
from ..drawing.canvas import Canvas
from ..drawing.overlay import Overlay, paint_marks
from ..widgets.background import BackgroundJob
from ..widgets.controls import action
from ..widgets.rows import Row, RowStyle
from ..widgets.theme import set_glyph
from ..workbench.pick import PickTool
from ..workbench.tool import Pointer
from ..workbench.workbench import Workbench
from .analysis import Analysis, AnalysisResult
from .panel import AnalysisPanel

_NOTHING = AnalysisResult(Overlay())


class Studies(QObject):
    switched = Signal()  # on, off or to another

    def __init__(self, bench: Workbench[Any], kinds: Sequence[type[Analysis[Any]]]) -> None:
        super().__init__(bench)
        self.bench, self.job = bench, BackgroundJob(self, in_process=True)
        self.panel, self._paint_regions = AnalysisPanel(bench.light), bench.RENDERER.region_layer()
        self.kind: type[Analysis[Any]] | None = None
        self._settings: dict[type, dict[str, str]] = {kind: {} for kind in kinds}
        self._study: Analysis[Any] | None = None
        self._asked: tuple[object, ...] = ()  # the job that `_result` is for, or that is under way
        self._result: Any = None
        self._finding = self._pointed = _NOTHING
        self._pointer: Pointer | None = None
        group = QActionGroup(self, exclusionPolicy=QActionGroup.ExclusionPolicy.ExclusiveOptional)
        self.actions = {
            kind: action(group, kind.title, partial(self._toggle, kind), f"Ctrl+{number}", checked=False)
            for number, kind in enumerate(kinds, 1)
        }
        self.menu = QMenu("Analyses", bench.view)
        self.menu.addActions(group.actions())
        set_glyph(self.menu.menuAction(), "radar")
        bench.add_layer(-0.5, self._paint_shades)
        bench.add_layer(1.5, self._paint_marks)
        bench.add_tools(PickTool(self._pick))
        for signal, slot in (
            (bench.document.settled, self._update),
            (bench.selection_changed, self._follow_selection),
            (bench.status_changed, self._follow_pointer),
            (bench.closing, self.job.close),
            (self.job.progressed, self.panel.show_work),
            (self.job.finished, self._finish),
            (self.job.failed, partial(self._give_up, can_retry=True)),
            (self.panel.chosen, self.choose),
            (self.panel.closed, partial(self.start, None)),
            (self.panel.pick_wanted, partial(bench.use, PickTool)),
            (self.panel.stop.clicked, self._stop_or_retry),
        ):
            signal.connect(slot)

    def _toggle(self, kind: type[Analysis[Any]]) -> None:
        self.start(None if kind is self.kind else kind)

    def start(self, kind: type[Analysis[Any]] | None) -> None:
        self.kind, self._asked, self._result = kind, (), None
        self.job.cancel()
        for each, switch in self.actions.items():
            switch.setChecked(each is kind)
        if isinstance(self.bench.tool, PickTool):
            self.bench.use_first_tool()
        self.bench.light(())
        self.bench.look(bare=kind is not None, **self.bench.NO_PLAN)
        self._show(_NOTHING)
        self._follow_selection()
        self.switched.emit()

    # What its choices and rows can do

    def choose(self, key: str, option: str) -> None:
        if self.kind:
            self._settings[self.kind][key] = option
            if key == "unit":
                self.bench.select(option)
            self._update()

    def show_move(self, position: str, **focus: Any) -> None:
        if position:
            self.choose("position", position)
        else:
            self.start(None)
        self.bench.look(**focus)
        self.bench.view.setFocus()

    def make_move(self, unit: Any) -> None:
        self.bench.make_move(unit)

    def _pick(self, pointer: Pointer) -> None:
        if self._study and (place := self._study.picked((pointer.x, pointer.y))):
            self.bench.use_first_tool()
            self.choose(self._study.picks, place)

    # Keeping up

    def _follow_selection(self) -> None:
        if self.kind and (selected := self.bench.selected):
            self._settings[self.kind]["unit"] = selected
        self._update()

    def _update(self) -> None:
        if self.kind is None:
            return
        scenario = self.bench.document.committed
        self._study = study = self.kind(scenario, self._settings[self.kind], self)
        try:
            job = study.job()
        except ScenarioError as error:
            self._give_up(str(error), can_retry=False)
        else:
            if (asked := (job.func, *job.args)) != self._asked:
                for settings in (study.settings, self._settings[self.kind]):
                    settings.pop("position", None)
                # The last overlay stays until the new one is ready, so that the map does not flash.
                self._asked, self._result, self._pointed = asked, None, _NOTHING
                self._finding = self._finding._replace(
                    rows=[replace(row, choose=None) for row in self._finding.rows]
                )
                self._show(self._finding)
                self.job.start(job)
                self.panel.show_work(0)
            elif self._result is not None:
                self._finish(self._result)
        self.panel.show_study(study, self.bench.length_unit)

    def _finish(self, result: Any) -> None:
        if self._study:
            self._result = result
            self.panel.show_work(None)
            self._show(self._study.finding(result))
            self.panel.show_study(self._study, self.bench.length_unit)

    def _give_up(self, why: str, can_retry: bool) -> None:
        self.job.cancel()
        self._asked, self._result = (), None
        self.panel.show_work(None, can_retry)
        self._show(AnalysisResult(Overlay(), [Row(capital(why), style=RowStyle.WARNING)]))

    def _stop_or_retry(self) -> None:
        self._give_up("Cancelled.", can_retry=True) if self.job.busy else self._update()

    # Showing

    def _show(self, finding: AnalysisResult) -> None:
        self._finding, self.bench.overlay = finding, finding.overlay if finding.overlay.title else None
        self.panel.picture.setEnabled(self._result is not None)
        self._point()

    def _follow_pointer(self) -> None:
        if self.kind and self.bench.pointer != self._pointer:
            self._point()

    def _point(self) -> None:
        self._pointer = pointer = self.bench.pointer
        self._pointed = _NOTHING
        if self._study and pointer and self._result is not None:
            self._pointed = self._study.pointed(self._result, (pointer.x, pointer.y)) or _NOTHING
        rows = self._pointed.rows or self._finding.rows
        self.panel.report.show_rows(rows, self._finding.overlay.legend[::-1], self.bench.length_unit)
        self.bench.view.viewport().update()

    def _paint_shades(self, canvas: Canvas) -> None:
        if (overlay := self._finding.overlay).shades:
            self._paint_regions(canvas, overlay)

    def _paint_marks(self, canvas: Canvas) -> None:
        for finding in (self._finding, self._pointed):
            paint_marks(canvas, finding.overlay)
