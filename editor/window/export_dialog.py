"""Chooses a format and its options, with a preview and a report of what it keeps."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QListWidget, QWidget

from ...scenarios.analysis.progress import Progress
from ...scenarios.model.reason import counted
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.model.view import Audience, ScenarioView
from ..analysis.runner import AnalysisRunner
from ..drawing.canvas import Picture
from ..export.registry import EXPORTERS, Exporter
from ..export.report import errors_in, with_secrets_noted
from ..export.request import ExportRequest, Options
from ..registry import ui_of
from ..widgets.controls import column, configured, holding, row, scrolling
from ..widgets.rows import Row, RowStyle, note
from ..widgets.waiting import wait_for
from ..workbench.workbench import Workbench
from .export_fields import ExportFields
from .file_actions import as_file_name
from .preview_dialog import Plan, PreviewDialog, report_rows

_SETTING = "export/format"
_OTHER_COPIES = "choose a side or the game master under Copy for"


class Choice(NamedTuple):
    exporter: Exporter
    request: ExportRequest[AnyScenario]


def _plan(choice: Choice, whole: AnyScenario, with_files: bool, progress: Progress) -> Plan:
    exporter, request = choice
    export = exporter.plan(request)
    progress(0)
    pages = export.pages or [request.picture(replace(request.options, units=export.has_units))]
    output = with_secrets_noted(export.output, whole, request.view, _OTHER_COPIES)
    rows = report_rows(output, with_files, export.on_request)
    if errors := errors_in(whole, request.view):
        text = f"The scenario has {counted(len(errors), 'error')}; see Problems."
        rows.insert(0, Row(text, style=RowStyle.BAD))
    return Plan(pages, export.raster, rows)


class ExportDialog(PreviewDialog[Choice]):
    """`path`, with the format's ending, is where the file would go if the user did not say otherwise."""

    TITLE, FORMATS, WRITES = "Export", EXPORTERS, True

    def __init__(self, parent: QWidget, bench: Workbench[AnyScenario], path: Path, format: str = "") -> None:
        super().__init__(parent, self.TITLE, f"{self.TITLE}…")
        self._bench, self._path, scenario = bench, path, bench.document.committed
        self._exporters = [each for each in self.FORMATS if each.holds(scenario)]
        self._overlay = bench.parts.find(AnalysisRunner).overlay
        self.formats = configured(QListWidget(), spacing=2)
        self.formats.addItems([each.title for each in self._exporters])
        self.formats.setFixedWidth(self.formats.sizeHintForColumn(0) + 28)
        renderer = ui_of(scenario).renderer(scenario)
        self.fields = ExportFields(renderer, self._overlay is not None, self._later.start)
        if bench.document.viewer is not Audience.GAME_MASTER:
            self.fields.copy.fix(bench.document.viewer)
        choices = holding(column(self.fields, scrolling(self.report), spacing=10))
        choices.setMinimumWidth(330)
        self.body.insertLayout(0, row(self.formats, self.pager, choices, spacing=14))
        self.formats.setVisible(len(self._exporters) > 1)
        names, last = [each.name for each in self._exporters], format or QSettings().value(_SETTING)
        self.formats.setCurrentRow(names.index(last) if last in names else 0)
        self.formats.currentRowChanged.connect(self._show_format)
        self._show_format()

    @property
    def exporter(self) -> Exporter:
        return self._exporters[self.formats.currentRow()]

    def _request(self) -> ExportRequest[AnyScenario]:
        bench, scenario = self._bench, self._bench.document.committed
        copy = self.exporter.view(scenario, self.fields.copy.viewer)
        self.fields.offer_overlays(list(copy.scenario.units()) == list(scenario.units()))
        overlays = self.fields.with_overlays

        def picture(options: Options) -> Picture:
            renderer = ui_of(scenario).renderer(copy.scenario)
            for handler in bench.parts.handlers:
                renderer = handler.as_shown(renderer, overlays)
            return renderer.picture(options.units, options.markings, self._overlay if overlays else None)

        path, options, source = self._path_for(copy), self.fields.options(), bench.document.source
        return ExportRequest(copy, path, options, ui_of(scenario).renderer, picture, source, overlays)

    def _path_for(self, copy: ScenarioView[AnyScenario]) -> Path:
        """Copies for different readers get different names, and none gets the scenario's own."""
        name, ending = self._path.name, self.exporter.endings[0]
        if copy.side is not None:
            name += f"-{as_file_name(copy.viewer_name)}"
        elif self.fields.copy.viewer is Audience.GAME_MASTER:
            name += "-game-master"
        if self._path.with_name(name + ending) == self._bench.document.source:
            name += "-copy"
        return self._path.with_name(name + ending)

    def done(self, result: int) -> None:
        self.fields.remember()
        super().done(result)

    def value(self) -> Choice:
        exporter, request = self.exporter, self._request()
        if self._later.isActive() or self.job.busy or not self._pages:  # it is not yet known to be possible
            wait_for(self, "Checking the options…", lambda progress: exporter.plan(request))
        if len(self._exporters) > 1:
            QSettings().setValue(_SETTING, self.exporter.name)
        return Choice(self.exporter, request)

    def _show_format(self) -> None:
        self.fields.show_only(self.exporter.options_for(self._bench.scenario))
        self.fields.copy.offer(self.exporter.secrets)
        self._show_plan(Plan((), True, [note("Laying it out…")]))
        if self.isVisible():
            self.plan()
        else:
            self._later.start()  # the work would slow the dialog's first painting

    def plan(self) -> None:
        self._later.stop()
        self.error.hide()
        try:
            choice = Choice(self.exporter, self._request())
        except ValueError as error:
            self.job.cancel()
            self._refuse(str(error))
        else:
            self.job.start(partial(_plan, choice, self._bench.document.committed, self.WRITES))


class PrintDialog(ExportDialog):
    TITLE, FORMATS, WRITES = "Print", EXPORTERS[:1], False
