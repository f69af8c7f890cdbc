"""Exporting and printing from the window."""

from dataclasses import replace
from functools import partial
from typing import Self

from PySide6.QtCore import QElapsedTimer, QSizeF, Qt
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QLabel, QMessageBox, QProgressBar, QProgressDialog, QWidget

from ...scenarios.files.export_files import is_same_file, other_work, write_and_log
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.reason import capital, counted
from ...scenarios.model.scenario import AnyScenario
from ..export.registry import Exporter
from ..export.request import PAPERS, ExportRequest
from ..widgets.background import call_with_progress
from ..widgets.controls import busy
from ..widgets.messages import Answer, bullets, choose, tell
from ..widgets.worker_process import Cancelled
from ..workbench.workbench import Workbench
from .export_dialog import ExportDialog, PrintDialog
from .file_actions import ask_path, usual_place

_RENAME = "Choose Another Name"
QUIET_MS = 600  # a quicker export shows no dialog
_FRAME_MS = 30
_STEPS = 1_000_000  # of the bar; so many that one more cannot be seen


class _ProgressDialog(QProgressDialog):
    """A busy bar until the work says how far it has got, which a picture cannot."""

    def __init__(self, window: QWidget, can_cancel: bool = True) -> None:
        super().__init__(window, minimum=0, maximum=0, minimumDuration=QUIET_MS, autoReset=False)
        self.setLabel(QLabel(textFormat=Qt.TextFormat.PlainText))
        self.setBar(QProgressBar(minimum=0, maximum=0, textVisible=False))
        self.setWindowTitle("Export")
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setMinimumWidth(340)
        self._can_cancel = can_cancel
        if not can_cancel:
            self.setCancelButton(None)  # pyright: ignore[reportArgumentType]
        self._frame = QElapsedTimer()

    def __enter__(self) -> Self:
        self.setValue(0)  # starts the clock
        self._frame.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.reset()
        self.deleteLater()

    def report(self, share: float) -> None:
        """The `progress` callback."""
        if self._frame.elapsed() >= _FRAME_MS:
            value = self.value() + 1  # at each new value, a modal dialog handles the window's events
            if 0 < share < 1:
                self.setMaximum(_STEPS)
                value = max(value, round(share * _STEPS))
            self.setValue(value)
            self._frame.start()
        if self._can_cancel and self.wasCanceled():
            raise Cancelled


def export(window: QWidget, bench: Workbench[AnyScenario], format: str = "") -> None:
    choice = ExportDialog.ask(window, bench, usual_place(bench.document), format)
    if choice is None:
        return
    exporter, request = choice
    kinds, usual = {exporter.title: exporter.endings}, request.path.with_suffix("")
    while path := ask_path(window, "Export", bench.document, kinds, usual):
        try:
            if _export_to(window, bench, exporter, replace(request, path=path)):
                return
        except ScenarioError as error:
            if not choose(window, f"{path.name} could not be written.", str(error), _RENAME):
                return


def _export_to(
    window: QWidget, bench: Workbench[AnyScenario], exporter: Exporter, request: ExportRequest[AnyScenario]
) -> bool:
    """False if the user wants another name."""
    if request.source and is_same_file(request.path, request.source):
        raise ScenarioError("this is the scenario's own file; use Save for that, or choose another name")
    try:
        with _ProgressDialog(window) as dialog:
            output, files = exporter.plan(replace(request, progress=dialog.report)).output, {}
            for number, (path, make) in enumerate(output.files.items(), 1):
                which = f" ({number} of {len(output.files)})" if len(output.files) > 1 else ""
                dialog.setLabelText(f"Making {path.name}{which}…")
                files[path] = make()
                dialog.report(1)
    except Cancelled:
        bench.say("The export was cancelled, and nothing was written.")
        return True
    # The file dialog has asked only about the first file.
    if others := [path.name for path in other_work(files, request.source) if path != request.path]:
        text = "This export also writes files that hold other work."
        if (answer := choose(window, text, bullets(others), _RENAME, "Replace")) is not Answer.UNSAFE:
            return answer is None
    with _ProgressDialog(window, can_cancel=False) as dialog:
        dialog.setLabelText("Writing to the disk…")
        call_with_progress(partial(write_and_log, files, request.source), dialog.report)
    done = f"{request.path.name} is written."
    if len(files) > 1:
        done = f"{request.path.name} is written, with {counted(len(files) - 1, 'file')} beside it."
    bench.say(done)
    if output.advice:
        tell(window, done, bullets(map(capital, output.advice)), QMessageBox.Icon.Information)
    return True


def print_out(window: QWidget, bench: Workbench[AnyScenario]) -> None:
    # Loaded only now, since looking for printers takes a while.
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    from ..export.printing import print_pack

    choice = PrintDialog.ask(window, bench, usual_place(bench.document))
    if choice is None:
        return
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(bench.document.title)
    printer.setPageSize(QPageSize(QSizeF(*PAPERS[choice.request.options.paper]), QPageSize.Unit.Millimeter))
    dialog = QPrintDialog(printer, window)
    if dialog.exec():
        try:
            with busy():
                print_pack(choice.request, printer)
        except ScenarioError as error:
            tell(window, "The pack could not be printed.", str(error))
    dialog.deleteLater()
