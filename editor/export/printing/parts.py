"""The written parts of the pack: briefings, rosters, the legend, counters and templates."""

import math
from functools import partial

from PySide6.QtGui import QPainter

from ...drawing.handouts import Graphic, Section, TextTable
from ...drawing.lettering import INK
from ...drawing.paper import GREY, NOTE, SUMMARY, Style, dotted, legible, rule, write
from ...drawing.plan import GOLD, NEUTRAL
from ...drawing.sprites import local
from .cards import add_cards
from .flow import Flow
from .stack import gap
from .typesetting import Block, typeset_markdown

_GAP = 1.5  # millimetres between cut-outs
_APART = 4  # and between record sheets
_LEGEND_SIZES = ((1, 1), (0.8, 1), (0.7, 0.92), (0.7, 0.85), (0.65, 0.78))  # of swatches, and of the whole


def _cut_line(width: float) -> Block:
    def paint(painter: QPainter) -> None:
        write(painter, "Cut here", (0, 5), Style(2.3, colour=GREY))
        for x in range(11, int(width) - 1, 3):
            rule(painter, (x, 5), (x + 1.8, 5), GREY)

    return Block(6, paint)


def add_briefings(flow: Flow) -> None:
    """In the game master's copy each secret is a slip, to cut off and hand out."""
    scenario, briefing = flow.job.scenario, flow.job.handouts.briefing
    texts = [("For everyone", scenario.briefing, briefing(None), INK, False)]
    for number, side in enumerate(scenario.sides):
        colour, is_secret = legible(scenario.colour(number)), flow.job.view.side is None
        texts.append((f"For {side.name}", side.briefing, briefing(side.name), colour, is_secret))
    texts.append(("For the game master alone", scenario.game_master, [], INK, True))
    slips = []
    for title, text, sections, colour, is_secret in texts:
        blocks = [typeset_markdown(text, flow.width)] if text.strip() else []
        blocks += [flow.typeset(section) for section in sections if section.items]
        if blocks:
            slip = [flow.typeset(Section(title, colour=colour)), gap(1), *blocks]
            slips.append([_cut_line(flow.width), *slip] if is_secret else slip)
    if slips:
        flow.start("Briefings", needs=min(flow.height / 2, sum(block.height for block in slips[0])))
    for slip in slips:
        flow.add(*slip, whole=sum(block.height for block in slip) < flow.height / 2)


def add_rosters(flow: Flow) -> None:
    scenario, handouts = flow.job.scenario, flow.job.handouts
    for number, side in enumerate(scenario.sides):
        colour = legible(scenario.colour(number))
        summary = dotted(handouts.totals(number), side.home and f"Home edge: {side.home}")
        sheets = (handouts.record_sheet(unit.name, colour, flow.height) for unit in side.units)
        if sheets := [sheet for sheet in sheets if sheet]:
            flow.start_bare(f"Roster: {side.name}", f"{side.name}: {summary}")
            _add_record_sheets(flow, sheets)
        elif side.units:
            cards = list(filter(None, (handouts.cut_out_card(unit.name, colour) for unit in side.units)))
            flow.start(f"Roster: {side.name}", side.name, colour, true_size=bool(cards))
            flow.add(flow.text(summary, SUMMARY))
            flow.space(0.8)
            if cards:
                flow.add_sections(handouts.force_list(number))
                flow.space(2)
                add_cards(flow, cards)
                flow.space(flow.room)  # it will be cut up
                continue
            for unit in side.units:
                flow.add_sections(handouts.card(unit.name, colour))
                flow.space(2.5)


def _add_record_sheets(flow: Flow, sheets: list[Graphic]) -> None:
    """Each goes on the first page that has room for it."""
    pages = list[list[Graphic]]()
    for sheet in sheets:
        room = flow.height - sheet.size[1]
        page = next((page for page in pages if sum(each.size[1] + _APART for each in page) <= room), None)
        if page is None:
            pages.append(page := [])
        page.append(sheet)

    def paint(sheet: Graphic, painter: QPainter) -> None:
        with local(painter, sheet.size[0] / 2, sheet.size[1] / 2):
            sheet.paint(painter)

    for number, page in enumerate(pages):
        if number:
            flow.turn()
        for sheet in page:
            flow.add(Block(sheet.size[1], partial(paint, sheet)))
            flow.space(_APART)
    flow.space(flow.room)  # a player takes the page away


def add_legend(flow: Flow) -> None:
    """In smaller print, if that keeps it to one page."""
    if not (sections := [section for section in flow.job.handouts.legend() if section.items]):
        return
    flow.start("Legend")
    for swatches, letters in _LEGEND_SIZES:
        blocks = [flow.typeset(_shrunk(section, swatches), letters) for section in sections]
        if sum(block.height for block in blocks) <= flow.room:
            flow.add(*blocks)
            return
    flow.add_sections(*(_shrunk(section, 0.7) for section in sections))


def _shrunk(section: Section, share: float) -> Section:
    def paint(graphic: Graphic, painter: QPainter) -> None:
        painter.scale(share, share)
        graphic.paint(painter)

    def shrunk(cell: str | Graphic) -> str | Graphic:
        if isinstance(cell, str):
            return cell
        return Graphic((share * cell.size[0], share * cell.size[1]), partial(paint, cell))

    items = list(section.items)
    for number, item in enumerate(items):
        if isinstance(item, TextTable):
            items[number] = item._replace(rows=[list(map(shrunk, row)) for row in item.rows])
    return section._replace(items=items)


def add_counters(flow: Flow) -> None:
    scenario, handouts, groups = flow.job.scenario, flow.job.handouts, list[tuple[Section, list[Graphic]]]()
    for number, side in enumerate(scenario.sides):
        colour = legible(scenario.colour(number))
        counters = [each for unit in side.units for each in handouts.counters(unit.name, colour)]
        groups.append((Section(side.name, colour=colour), _fitting(flow, counters)))
    markers = [handouts.token(each.letter, handouts.marker_size(), GOLD, INK) for each in scenario.objectives]
    groups.append((Section("Markers", colour=NEUTRAL), _fitting(flow, markers + handouts.tokens())))
    if any(group for _, group in groups):
        flow.start("Counters", true_size=True)
        advice = "Glue the page to card, and cut them out. A bar or an arrow marks a unit's front."
        flow.add(flow.text(advice, NOTE))
        for heading, group in groups:
            _add_cut_outs(flow, flow.typeset(heading), group)


def add_templates(flow: Flow) -> None:
    templates, sections = flow.job.handouts.templates()
    if templates := _fitting(flow, templates):
        flow.start("Blast templates", true_size=True, needs=max(each.size[1] for each in templates) + 45)
        advice = "Cut round the outside of the line, and pierce the centre."
        _add_cut_outs(flow, flow.text(advice, NOTE), templates)
        flow.add_sections(*sections)


def _fitting(flow: Flow, cut_outs: list[Graphic]) -> list[Graphic]:
    """Those that the paper can hold. The others are noted for the report."""
    fitting = []
    for each in cut_outs:
        if each.size[0] <= flow.width and each.size[1] + _GAP <= flow.height:
            fitting.append(each)
        elif each.name not in flow.too_large:
            flow.too_large.append(each.name)
    return fitting


def _row(cut_outs: list[Graphic]) -> Block:
    height = max(each.size[1] for each in cut_outs) + _GAP

    def paint(painter: QPainter) -> None:
        x = 0.0
        for each in cut_outs:
            with local(painter, x + each.size[0] / 2, height / 2):
                each.paint(painter)
            x += each.size[0] + _GAP

    return Block(height, paint)


def _add_cut_outs(flow: Flow, heading: Block, cut_outs: list[Graphic]) -> None:
    rows, used = list[list[Graphic]](), math.inf
    for each in cut_outs:
        if used + each.size[0] > flow.width:
            rows.append([])
            used = 0
        rows[-1].append(each)
        used += each.size[0] + _GAP
    for number, row in enumerate(map(_row, rows)):
        flow.add(*([row] if number else [heading, row]))
