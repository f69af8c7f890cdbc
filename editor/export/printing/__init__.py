"""The print pack: all that a game needs, on paper. This puts its parts together, for a PDF or a printer."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPageSize

from ....scenarios.files.export_files import ExportFiles
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.reason import counted
from ....scenarios.model.scenario import AnyScenario
from ...drawing.canvas import Canvas, Picture, Point
from ...drawing.paper import plain
from ...drawing.sprites import local
from ..request import PAPERS, Export, ExportRequest, Part
from .device import paint_pages, pdf_bytes, pictures_of
from .flow import Flow, PrintJob, check_length, page_span
from .fonts import without_font
from .maps import add_true_size_map, tiling
from .orders import add_orders
from .parts import add_briefings, add_counters, add_legend, add_rosters, add_templates
from .set_up import add_set_up

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

_NARROWEST = 180  # millimetres of paper
_PICTURE_DPI = 180
_PARTS = {
    Part.SET_UP: (add_set_up, "the set-up"),
    Part.BRIEFINGS: (add_briefings, "briefings"),
    Part.ORDERS: (add_orders, "orders"),
    Part.ROSTERS: (add_rosters, "rosters"),
    Part.LEGEND: (add_legend, "the legend"),
    Part.COUNTERS: (add_counters, "counters"),
    Part.TEMPLATES: (add_templates, "blast templates"),
    Part.MAP: (add_true_size_map, "the map"),
}


def _lay_out(request: ExportRequest[AnyScenario], paper: Point) -> Flow:
    # A photo to trace over is scaffolding; only a table's backdrop is part of the map.
    backdrop = None if request.options.low_ink else request.scenario.backdrop
    view = replace(request.view, scenario=request.scenario.replace(tracing=backdrop))
    flow = Flow(PrintJob(view, request.options, paper, request.renderer(view.scenario)))
    for part, (add, _) in _PARTS.items():
        if part in request.options.parts:
            before = len(flow.starts)
            add(flow)
            if len(flow.starts) > before:
                flow.spans[part] = flow.starts[before], len(flow.pages)
    if not flow.pages:
        raise ScenarioError(
            "this scenario has nothing for those parts of the pack; add the set-up or the map"
        )
    check_length(len(flow.pages), "use larger paper, or leave the map out")
    return flow


def orders_picture(request: ExportRequest[AnyScenario]) -> Picture:
    """The pages of orders, one above another."""
    if not request.scenario.orders():
        raise ScenarioError("this copy has no orders; choose the copy of a side that has some")
    request = replace(request, options=replace(request.options, parts=(Part.ORDERS,)))
    width, height = PAPERS[request.options.paper]
    pages = pictures_of(_lay_out(request, (width, height)).pages)

    def paint(canvas: Canvas) -> None:
        for number, page in enumerate(pages):
            with local(canvas.painter, 0, number * height):
                page.paint(canvas)

    return pages[0]._replace(
        bounds=QRectF(0, 0, width, len(pages) * height), usual_scale=_PICTURE_DPI, paint=paint
    )


def plan(request: ExportRequest[AnyScenario]) -> Export:
    options = request.options
    flow = _lay_out(request, PAPERS[options.paper])
    job, pages, spans = flow.job, pictures_of(flow.pages), flow.spans
    scenario, handouts = job.scenario, job.handouts
    titles = {part: title for part, (_, title) in _PARTS.items()} | {Part.ROSTERS: handouts.ROSTERS}
    parts = ", ".join(f"{titles[part]} ({page_span(*span)})" for part, span in spans.items())
    kept = [f"{counted(len(pages), 'page')} of {options.paper}: {parts}"]
    approximated, lost, advice = list[str](), list[str](), list[str]()
    if Part.MAP in spans:
        tiles = tiling(job)
        size = "" if scenario.map.UNIT_SIZE else f", {options.hex_size:g} mm a hex"
        kept.append(f"the map at true size{size}: {tiles.in_words}")
        if tiles.halved:
            approximated.append("the lowest hexes are halves, as on a bought mapsheet, which saves paper")
        if tiles.overlap < options.overlap:
            approximated.append(f"the map's pages overlap by {tiles.overlap:g} mm, which saves paper")
        if tiles.pages > 1:
            advice.append("trim the map's pages, and join them as the page key shows")
    if (limits := handouts.totals_limits()) and spans.keys() & {Part.SET_UP, Part.ROSTERS}:
        approximated.append(limits)
    if (limits := handouts.roster_limits()) and Part.ROSTERS in spans:
        approximated.append(limits)
    lost += without_font([scenario])
    if flow.too_large:
        lost.append(f"cut-outs too large for this paper: {plain(', '.join(flow.too_large))}")
    if request.scenario.tracing and not scenario.tracing:
        lost.append("the backdrop, to save ink" if request.scenario.backdrop else "the tracing picture")
    if spans.keys() & {Part.MAP, Part.COUNTERS, Part.TEMPLATES}:
        advice.insert(0, "print at 100%, not 'fit to page', and check the 100 mm ruler")
    files = {request.path: partial(pdf_bytes, pages, plain(job.caption), request.progress)}
    return Export(
        ExportFiles(files, kept, approximated, lost, advice),
        pages,
        raster=False,
        on_request=list(_not_asked_for(job)),
    )


def _not_asked_for(job: PrintJob) -> Iterator[str]:
    scenario, asked = job.scenario, job.options.parts
    if Part.MAP not in asked:
        pages = tiling(job).pages
        yield f"the map at true size ({counted(pages + (pages > 1), 'page')})"
    if Part.COUNTERS not in asked and (scenario.objectives or any(scenario.units())):
        yield "counters"
    if Part.TEMPLATES not in asked and job.handouts.HAS_TEMPLATES:
        yield "blast templates"


def print_pack(request: ExportRequest[AnyScenario], printer: "QPrinter") -> None:
    """The pack is laid out for the paper that the printer has, so that none of it is cut off or shrunk."""
    size = printer.pageLayout().pageSize().size(QPageSize.Unit.Millimeter)
    width, height = sorted((size.width(), size.height()))
    if width < _NARROWEST:
        raise ScenarioError(
            f"paper of {width:g} x {height:g} mm is too small for the pack; use A4, Letter or larger"
        )
    pages, ranges = pictures_of(_lay_out(request, (width, height)).pages), printer.pageRanges()
    chosen = [page for number, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(number)]
    if not chosen:
        raise ScenarioError(f"there is no page {ranges.firstPage()}; the pack ends at page {len(pages)}")
    if printer.pageOrder() == printer.PageOrder.LastPageFirst:
        chosen.reverse()
    if not printer.supportsMultipleCopies():
        count = printer.copyCount()
        chosen = chosen * count if printer.collateCopies() else [p for p in chosen for _ in range(count)]
    printer.setFullPage(True)
    paint_pages(printer, chosen, turn_paper=False, progress=request.progress)
