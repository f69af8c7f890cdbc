"""Puts the parts together, and says what the pack makes of the scenario."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from ....scenarios.files.export_files import ExportFiles
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.reason import counted
from ...drawing.canvas import Canvas, Picture, Point
from ...drawing.lettering import PAPER
from ..request import MM, PAPERS, Export, ExportRequest, Part
from .briefings import briefings
from .cut_outs import counters, templates, too_large
from .flow import Flow, Job, Page, check_length
from .forces import unweighed
from .legend import legend
from .output import pdf_bytes
from .pen import plain
from .rosters import rosters
from .set_up import set_up
from .tiles import tiling, true_size_map

_PARTS = {
    Part.SET_UP: (set_up, "the set-up"),
    Part.BRIEFINGS: (briefings, "briefings"),
    Part.ROSTERS: (rosters, "rosters"),
    Part.LEGEND: (legend, "the legend"),
    Part.COUNTERS: (counters, "counters"),
    Part.TEMPLATES: (templates, "blast templates"),
    Part.MAP: (true_size_map, "the map"),
}


class Pack(NamedTuple):
    flow: Flow
    spans: dict[Part, tuple[int, int]]  # the first and last page of each part that has any

    @property
    def pictures(self) -> list[Picture]:
        """In millimetres, with a scale that is in dots an inch."""
        pages = self.flow.pages
        return [
            Picture(
                plain(page.title),
                QRectF(0, 0, *page.size),
                MM,
                "inch",
                96,
                partial(_paint, page, f"{n} of {len(pages)}"),
            )
            for n, page in enumerate(pages, 1)
        ]


def _paint(page: Page, number: str, canvas: Canvas) -> None:
    canvas.painter.save()
    canvas.painter.fillRect(QRectF(0, 0, *page.size), QColor(PAPER))
    page.paint(canvas.painter, number)
    canvas.painter.restore()


def laid_out(order: ExportRequest[Any], paper: Point) -> Pack:
    # A photo to trace over is scaffolding; only a table's backdrop is part of the map.
    scenario = order.scenario.replace(tracing=None if order.options.low_ink else order.scenario.backdrop)
    flow, spans = Flow(Job(replace(order.view, scenario=scenario), order.options, paper)), {}
    for part, (add, _) in _PARTS.items():
        if part in order.options.parts:
            before = len(flow.starts)
            add(flow)
            if len(flow.starts) > before:
                spans[part] = flow.starts[before], len(flow.pages)
    if not flow.pages:
        raise ScenarioError(
            "this scenario has nothing for those parts of the pack; add the set-up or the map"
        )
    check_length(len(flow.pages), "use larger paper, or leave the map out")
    return Pack(flow, spans)


def _pages(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first}-{last}"


def plan(order: ExportRequest[Any]) -> Export:
    options = order.options
    pack = laid_out(order, PAPERS[options.paper])
    job, pages, spans = pack.flow.job, pack.pictures, pack.spans
    scenario, on_hexes = job.scenario, isinstance(job.scenario, BattleTechScenario)
    parts = ", ".join(f"{_PARTS[part][1]} ({_pages(*span)})" for part, span in spans.items())
    kept = [f"{counted(len(pages), 'page')} of {options.paper}: {parts}"]
    approximated, lost, advice = list[str](), list[str](), list[str]()
    if Part.MAP in spans:
        tiles = tiling(job)
        kept.append(f"the map at true size{f', {options.hex_size:g} mm a hex' * on_hexes}: {tiles.in_words}")
        if tiles.halved:
            approximated.append("the lowest hexes are halves, as on a bought mapsheet, which saves paper")
        if tiles.pages > 1:
            advice.append("trim the map's pages, and join them as the page key shows")
    if (unknown := sum(map(unweighed, scenario.sides))) and spans.keys() & {Part.SET_UP, Part.ROSTERS}:
        approximated.append(f"tonnage leaves out {counted(unknown, 'placeholder')} of unknown weight")
    if on_hexes and Part.ROSTERS in spans:
        approximated.append("rosters are not full record sheets: no structure, critical slots or ammunition")
    if large := too_large(pack.flow, Part.COUNTERS in options.parts, Part.TEMPLATES in options.parts):
        lost.append(f"cut-outs too large for this paper: {plain(', '.join(large))}")
    if order.scenario.tracing and not scenario.tracing:
        lost.append("the backdrop, to save ink" if order.scenario.backdrop else "the tracing picture")
    if spans.keys() & {Part.MAP, Part.COUNTERS, Part.TEMPLATES}:
        advice.insert(0, "print at 100%, not 'fit to page', and check the 100 mm ruler")
    files = {order.path: partial(pdf_bytes, pages, plain(job.caption), order.progress)}
    return Export(ExportFiles(files, kept, approximated, lost, advice), pages)
