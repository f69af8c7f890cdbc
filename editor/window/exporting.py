"""Exporting and printing from the window."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QMessageBox, QWidget

from ...scenarios.analysis.progress import Progress
from ...scenarios.files.export_files import ExportFiles, is_same_file, other_work, write_and_log
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.reason import capital, counted
from ...scenarios.model.scenario import AnyScenario
from ..export.registry import Exporter
from ..export.request import PAPERS, ExportRequest
from ..widgets.messages import Answer, bullets, choose, tell
from ..widgets.waiting import wait_for
from ..widgets.worker_process import Cancelled
from ..workbench.workbench import Workbench
from .export_dialog import ExportDialog, PrintDialog
from .file_actions import ask_path, usual_place

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_RENAME = "Choose Another Name"


def export(window: QWidget, bench: Workbench[AnyScenario], format: str = "") -> None:
    choice = ExportDialog.ask(window, bench, usual_place(bench.document), format)
    if choice is None:
        return
    exporter, request = choice
    kinds, usual = {exporter.title: exporter.endings}, request.path.with_suffix("")
    while path := ask_path(window, "Export", bench.document, kinds, usual):
        try:
            if export_to(window, bench, exporter, replace(request, path=path)):
                return
        except ScenarioError as error:
            if not choose(window, f"{path.name} could not be written.", str(error), _RENAME):
                return


def _make(
    exporter: Exporter, request: ExportRequest[AnyScenario], progress: Progress
) -> tuple[ExportFiles, dict[Path, bytes]]:
    output, files = exporter.plan(replace(request, progress=progress)).output, {}
    for path, make in output.files.items():
        progress(0)
        files[path] = make()
    return output, files


def export_to(
    window: QWidget, bench: Workbench[AnyScenario], exporter: Exporter, request: ExportRequest[AnyScenario]
) -> bool:
    """False if the user wants another name."""
    if request.source and is_same_file(request.path, request.source):
        raise ScenarioError("this is the scenario's own file; use Save for that, or choose another name")
    try:
        output, files = wait_for(window, f"Making {request.path.name}…", partial(_make, exporter, request))
    except Cancelled:
        bench.say("The export was cancelled, and nothing was written.")
        return True
    # The file dialog has asked only about the first file.
    if others := [
        path.name for path in other_work(files, request.source, exporter.name) if path != request.path
    ]:
        text = "This export also writes files that hold other work."
        if (answer := choose(window, text, bullets(others), _RENAME, "Replace")) is not Answer.UNSAFE:
            return answer is None
    wait_for(
        window,
        "Writing to the disk…",
        lambda progress: write_and_log(files, request.source, exporter.name),
        can_cancel=False,
    )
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

    choice = PrintDialog.ask(window, bench, usual_place(bench.document))
    if choice is None:
        return
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(bench.document.title)
    printer.setPageSize(QPageSize(QSizeF(*PAPERS[choice.request.options.paper]), QPageSize.Unit.Millimeter))
    dialog = QPrintDialog(printer, window)
    if dialog.exec():
        print_to(window, choice.request, printer)
    dialog.deleteLater()


def print_to(window: QWidget, request: ExportRequest[AnyScenario], printer: "QPrinter") -> None:
    from ..export.printing import print_pack

    try:
        wait_for(
            window, "Printing…", lambda progress: print_pack(replace(request, progress=progress), printer)
        )
    except Cancelled:
        tell(
            window, "The printing was cancelled.", "The pages that were made until then may still be printed."
        )
    except ScenarioError as error:
        tell(window, "The pack could not be printed.", str(error))
