"""Exporting and printing from the window."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QMessageBox, QWidget

from ...scenarios.files.export_files import is_same_file
from ...scenarios.files.export_log import other_work, write_and_log
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.reason import capital, counted
from ..export.registry import Exporter
from ..export.request import PAPERS, ExportRequest
from ..widgets.controls import busy
from ..widgets.messages import bullets, choose, tell
from ..widgets.paths import ask_path, usual_place
from ..workbench.workbench import Workbench
from .export_dialog import ExportDialog, PrintDialog
from .export_progress import make_with_progress, write_with_progress

_RENAME, _REPLACE = "Choose Another Name", "Replace"


def export(window: QWidget, bench: Workbench[Any], format: str = "") -> None:
    choice = ExportDialog.ask(window, bench, usual_place(bench.document), format)
    if choice is None:
        return
    exporter, order = choice
    kinds, usual = {exporter.title: exporter.endings}, order.path.with_suffix("")
    while path := ask_path(window, "Export", bench.document, kinds, usual):
        try:
            if _export_to(window, bench, exporter, replace(order, path=path)):
                return
        except ScenarioError as error:
            if not choose(window, f"{path.name} could not be written.", str(error), _RENAME):
                return


def _export_to(window: QWidget, bench: Workbench[Any], exporter: Exporter, order: ExportRequest[Any]) -> bool:
    """False if the user wants another name."""
    if order.source and is_same_file(order.path, order.source):
        raise ScenarioError("this is the scenario's own file; use Save for that, or choose another name")
    bundle = exporter.plan(order).bundle
    files = make_with_progress(window, bundle)
    if files is None:
        bench.message.emit("The export was cancelled, and nothing was written.")
        return True
    # The file dialog has asked only about the first file.
    if others := [path.name for path in other_work(files, order.source) if path != order.path]:
        text = "This export also writes files that hold other work."
        if (answer := choose(window, text, bullets(others), _RENAME, _REPLACE)) != _REPLACE:
            return answer is None
    write_with_progress(window, partial(write_and_log, files, order.source))
    done = f"{order.path.name} is written."
    if len(files) > 1:
        done = f"{order.path.name} is written, with {counted(len(files) - 1, 'file')} beside it."
    bench.message.emit(done)
    if bundle.advice:
        tell(window, done, bullets(map(capital, bundle.advice)), QMessageBox.Icon.Information)
    return True


def print_out(window: QWidget, bench: Workbench[Any]) -> None:
    # Loaded only now, since looking for printers takes a while.
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    from ..export.printing import print_pack

    choice = PrintDialog.ask(window, bench, usual_place(bench.document))
    if choice is None:
        return
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(bench.document.title)
    printer.setPageSize(QPageSize(QSizeF(*PAPERS[choice.order.options.paper]), QPageSize.Unit.Millimeter))
    dialog = QPrintDialog(printer, window)
    if dialog.exec():
        try:
            with busy():
                print_pack(choice.order, printer)
        except ScenarioError as error:
            tell(window, "The pack could not be printed.", str(error))
    dialog.deleteLater()
