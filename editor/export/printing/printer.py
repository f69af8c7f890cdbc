"""File > Print."""

from typing import Any

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrinter

from ....scenarios.model.errors import ScenarioError
from ..request import ExportRequest
from .output import paint_pages
from .pack import laid_out

_NARROWEST = 180  # millimetres


def print_pack(order: ExportRequest[Any], printer: QPrinter) -> None:
    """The pack is laid out for the paper that the printer has, so that none of it is cut off or shrunk."""
    size = printer.pageLayout().pageSize().size(QPageSize.Unit.Millimeter)
    width, height = sorted((size.width(), size.height()))
    if width < _NARROWEST:
        raise ScenarioError(
            f"paper of {width:g} x {height:g} mm is too small for the pack; use A4, Letter or larger"
        )
    pages, ranges = laid_out(order, (width, height)).pictures, printer.pageRanges()
    chosen = [page for number, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(number)]
    if not chosen:
        raise ScenarioError(f"there is no page {ranges.firstPage()}; the pack ends at page {len(pages)}")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        chosen.reverse()
    if not printer.supportsMultipleCopies():
        copies = range(printer.copyCount())
        chosen = (
            chosen * len(copies) if printer.collateCopies() else [page for page in chosen for _ in copies]
        )
    printer.setFullPage(True)
    paint_pages(printer, chosen, turn_paper=False)
