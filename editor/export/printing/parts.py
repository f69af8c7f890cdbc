"""The parts of the pack that follow the set-up: briefings, rosters, the legend, counters and templates."""

import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QPainter

from ...drawing.handouts import Graphic, Section, TextTable
from ...drawing.lettering import INK
from ...drawing.paper import GREY, NOTE, SUMMARY, Style, dotted, legible, rule, write
from ...drawing.plan import GOLD, NEUTRAL
from .flow import Flow, gap
from .typesetting import Block, typeset_markdown

_GAP = 1.5  # millimetres between cut-outs


def _cut_line(width: float) -> Block:
    def paint(painter: QPainter) -> None:
        write(painter, "Cut here", (0, 5), Style(2.3, colour=GREY))
        for x in range(11, int(width) - 1, 3):
            rule(painter, (x, 5), (x + 1.8, 5), GREY)

    return Block(6, paint)


def add_briefings(flow: Flow) -> None:
    """In the game master's copy each secret is a slip, to cut off and hand out."""
    scenario = flow.job.scenario
    texts = [("For everyone", scenario.briefing, INK, False)]
    texts += [
        (f"For {side.name}", side.briefing, legible(scenario.colour(number)), flow.job.view.side is None)
        for number, side in enumerate(scenario.sides)
    ]
    texts.append(("For the game master alone", scenario.game_master, INK, True))
    slips = []
    for title, text, colour, is_secret in texts:
        if text.strip():
            slip = [flow.typeset(Section(title, colour=colour)), gap(1), typeset_markdown(text, flow.width)]
            slips.append([_cut_line(flow.width), *slip] if is_secret else slip)
    if slips:
        flow.start("Briefings", needs=min(flow.height / 2, sum(block.height for block in slips[0])))
    for slip in slips:
        flow.add(*slip, whole=slip[-1].height < flow.height / 2)


def add_rosters(flow: Flow) -> None:
    scenario, handouts = flow.job.scenario, flow.job.handouts
    for number, side in enumerate(scenario.sides):
        if side.units:
            colour = legible(scenario.colour(number))
            flow.start(f"Roster: {side.name}", side.name, colour)
            flow.add(
                flow.text(dotted(handouts.totals(number), side.home and f"Home edge: {side.home}"), SUMMARY)
            )
            flow.space(0.8)
            for unit in side.units:
                flow.add_sections(handouts.card(unit.name, colour))
                flow.space(2.5)


def add_legend(flow: Flow) -> None:
    """With smaller swatches, if that keeps it to one page."""
    if sections := [section for section in flow.job.handouts.legend() if section.items]:
        flow.start("Legend")
        tried = ([_shrunk(section, share) for section in sections] for share in (1, 0.9, 0.8, 0.7))
        fitting = (
            each for each in tried if sum(flow.typeset(section).height for section in each) <= flow.room
        )
        flow.add_sections(*next(fitting, sections))


def _shrunk(section: Section, share: float) -> Section:
    def paint(graphic: Graphic, painter: QPainter) -> None:
        painter.scale(share, share)
        graphic.paint(painter)

    def shrunk(cell: str | Graphic) -> str | Graphic:
        if isinstance(cell, str):
            return cell
        return Graphic((share * cell.size[0], share * cell.size[1]), partial(paint, cell))

    items = [
        item._replace(rows=[list(map(shrunk, row)) for row in item.rows])
        if isinstance(item, TextTable)
        else item
        for item in section.items
    ]
    return section._replace(items=items)


def _counters(flow: Flow) -> Iterator[tuple[Section, list[Graphic]]]:
    """Each group under its heading."""
    scenario, handouts = flow.job.scenario, flow.job.handouts
    for number, side in enumerate(scenario.sides):
        colour = legible(scenario.colour(number))
        counters = [each for unit in side.units for each in handouts.counters(unit.name, colour)]
        yield Section(side.name, colour=colour), counters
    markers = [handouts.token(each.letter, handouts.marker_size(), GOLD, INK) for each in scenario.objectives]
    yield Section("Markers", colour=NEUTRAL), markers + handouts.tokens()


def add_counters(flow: Flow) -> None:
    groups = [(heading, _fitting(flow, group)) for heading, group in _counters(flow)]
    if any(group for _, group in groups):
        flow.start("Counters", true_size=True)
        advice = "Glue the page to card, and cut them out. An arrow points the way that a unit faces."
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


def _paint_row(row: list[Graphic], painter: QPainter) -> None:
    x, height = 0.0, max(each.size[1] for each in row)
    for each in row:
        painter.save()
        painter.translate(x + each.size[0] / 2, (height + _GAP) / 2)
        each.paint(painter)
        painter.restore()
        x += each.size[0] + _GAP


def _add_cut_outs(flow: Flow, heading: Block, cut_outs: list[Graphic]) -> None:
    rows, used = list[list[Graphic]](), math.inf
    for each in cut_outs:
        if used + each.size[0] > flow.width:
            rows.append([])
            used = 0
        rows[-1].append(each)
        used += each.size[0] + _GAP
    for number, row in enumerate(rows):
        height = max(each.size[1] for each in row) + _GAP
        block = Block(height, partial(_paint_row, row))
        flow.add(*([block] if number else [heading, block]))
