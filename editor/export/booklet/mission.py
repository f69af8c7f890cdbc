"""A round's one page for the players: its deployment, briefing and scoring."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ....geometry.table.shapes import Point
from ....scenarios.maps.table.map import Table, TableZone
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.lengths import LengthUnit
from ....scenarios.model.plan import Edge, ZoneKind
from ....scenarios.model.reason import listed
from ....scenarios.model.sentences import worth_in_words
from ...drawing.canvas import Canvas, Layer
from ...drawing.colours import faint
from ...drawing.handouts import Section, Text, terms_section
from ...drawing.lettering import PAPER
from ...drawing.paper import NOTE, SUMMARY, dotted, scene_canvas
from ...drawing.paths import box
from ...drawing.plan import paint_beneath, zone_colour
from ...drawing.scene import INCH, cached_path, outline_of
from ...drawing.sprites import local
from ..printing.set_up import house_rules, judging, mission_sections
from ..printing.stack import gap
from ..printing.typesetting import Block, typeset_markdown
from .arrows import paint_dimensions, paint_hairlines
from .dimensions import Choice, Dot, Mark
from .layout import (
    ACCENT,
    HEADING,
    Chapter,
    Columns,
    Fit,
    Frame,
    Leaf,
    column_width,
    least_height,
    paint_heading,
)
from .measuring import ROUNDING, readings, rounded, sharp_corners, with_unit

# The scale of the text, with the least height that the diagram must be left with.
_FITS = ((0.95, 118), (0.88, 108), (0.8, 98), (0.73, 86), (0.66, 72))
_MOST_LETTERS = 15_000  # of a briefing; far fewer fill the page
_UNBROKEN = 70  # millimetres; a shorter section stays in one column
_MARKER = 3.1  # millimetres from the middle of an objective's marker to its tip
_CUT = "The briefing is cut short here. Ask the organiser for the rest."


def mission_leaf(chapter: Chapter) -> Leaf:
    book = chapter.book
    lead = book.stack(book.width).text(chapter.summary, SUMMARY)
    room = book.height - HEADING - lead.height - 2
    full = Frame(chapter.table, book.width, 0.62 * room, {}).height
    blocks, fit = _text(chapter, room, full)
    height = least_height(book, blocks, fit)
    text = Columns.of(book, blocks, fit, height)
    frame = Frame(chapter.table, book.width, min(full, room - height), _homes(chapter))

    def paint(painter: QPainter) -> None:
        paint_heading(painter, book, chapter.label, chapter.name)
        with local(painter, 0, HEADING):
            lead.paint(painter)
        painter.translate(0, HEADING + lead.height)
        with local(painter, *frame.corner):
            _paint_deployment(painter, chapter, frame)
        painter.translate(0, frame.height + 2)
        text.paint(0, painter)

    foot = f"Figures are in {ROUNDING[chapter.unit]}. They are measured from the table's edges."
    return Leaf(f"{chapter.label}: mission", paint, foot)


def _text(chapter: Chapter, room: float, full: float) -> tuple[list[Block], Fit]:
    """In the largest print that leaves room for the diagram, whose `full` height it may not need."""
    text = "\n\n".join(filter(str.strip, (chapter.scenario.description, _without_title(chapter))))
    for scale, least in _FITS if len(text) <= _MOST_LETTERS else ():
        chapter.book.progress(0)
        fit = Fit(2, scale)
        blocks = [*_story(chapter, text, fit), *_rules(chapter, fit)]
        if least_height(chapter.book, blocks, fit) <= room - min(least, full):
            return blocks, fit
    scale, least = _FITS[-1]
    return _cut_short(chapter, text[:_MOST_LETTERS], Fit(2, scale), room - min(least, full)), Fit(2, scale)


def _story(chapter: Chapter, text: str, fit: Fit) -> list[Block]:
    """A heading and the text under it, or nothing."""
    if not text:
        return []
    width = column_width(chapter.book, fit)
    heading = chapter.book.stack(width).typeset(Section("Briefing", colour=ACCENT))
    return [heading, gap(0.5), typeset_markdown(text, width)]


def _without_title(chapter: Chapter) -> str:
    """A briefing often opens with the scenario's name, which the page has given already."""
    briefing = chapter.scenario.briefing
    first, _, rest = briefing.lstrip().partition("\n")
    return (
        rest
        if first.startswith("#") and first.strip("# ").casefold() == chapter.name.casefold()
        else briefing
    )


def _cut_short(chapter: Chapter, text: str, fit: Fit, tallest: float) -> list[Block]:
    """As much of the briefing as leaves room for the rules, which are never cut; and then those."""
    book, story, rules = chapter.book, _story(chapter, text, fit), _rules(chapter, fit)
    notice = book.stack(column_width(book, fit)).text(_CUT, NOTE._replace(bold=True))
    depths = [0, *(each.depth for each in story[-1].breaks)] if story else []
    for depth in reversed([depth for depth in depths if depth < 2 * tallest / fit.scale]):
        blocks = [*story[:-1], _top_of(story[-1], depth), gap(1), notice, *rules]
        if Columns.of(book, blocks, fit, tallest - 1).pages == 1:
            book.shortfalls.append(f"the briefing of round {chapter.number} is cut short, to fit its page")
            return blocks
    raise ScenarioError(
        f"the mission of round {chapter.number} does not fit on one page; give it fewer rules, zones or objectives",
        chapter.round.source,
    )


def _top_of(block: Block, depth: float) -> Block:
    def paint(painter: QPainter) -> None:
        painter.setClipRect(QRectF(-2, 0, 1000, depth), Qt.ClipOperation.IntersectClip)
        block.paint(painter)

    return Block(depth, paint, [each for each in block.breaks if each.depth < depth])


def _rules(chapter: Chapter, fit: Fit) -> list[Block]:
    stack, scenario = chapter.book.stack(column_width(chapter.book, fit)), chapter.scenario
    sections = [
        terms_section("Deployment", list(_deployment(chapter)), 2.6),
        terms_section("Objectives", list(_objectives(chapter)), 2.6),
        *mission_sections(chapter.round.view),
        terms_section("How it is judged", list(judging(scenario, chapter.handouts.STRENGTH)), 2.6),
        house_rules(scenario, chapter.unit),
    ]
    blocks = (
        stack.typeset(_in_unit(each, chapter.unit)._replace(colour=ACCENT)) for each in sections if each.items
    )
    return [block._replace(breaks=()) if block.height < _UNBROKEN else block for block in blocks]


def _in_unit(section: Section, unit: LengthUnit) -> Section:
    items = [
        each._replace(text=unit.show(each.text)) if isinstance(each, Text) else each for each in section.items
    ]
    return section._replace(items=items)


def _deployment(chapter: Chapter) -> Iterator[tuple[str, str]]:
    scenario = chapter.scenario
    for side in scenario.sides:
        zones = [zone for zone in scenario.deployment_zones(side.name) if zone.side]
        words = [
            f"Up to {worth_in_words(scenario, side.limit)}." if side.limit else "",
            *(f"Deploys {_where(chapter, zone)}." for zone in zones),
            f"Its home edge is the {side.home}." if side.home else "",
            f"Team {side.team}." if side.team else "",
        ]
        if any(words):
            yield side.name, " ".join(filter(None, words))
    for zone in scenario.zones:
        if zone.kind is ZoneKind.EXIT:
            yield zone.name, f"An exit for {zone.side or 'every side'}, {_where(chapter, zone)}."
        elif zone.kind is ZoneKind.SCORING:
            yield zone.name, f"A zone that scores, {_where(chapter, zone)}."
        elif zone.side not in [side.name for side in scenario.sides]:
            yield zone.name, f"{zone.side or 'Any side'} may deploy {_where(chapter, zone)}."


def _where(chapter: Chapter, zone: TableZone) -> str:
    if zone.edge:
        return f"within {with_unit(rounded(zone.depth, chapter.unit), chapter.unit)} of the {zone.edge} edge"
    return f"in the area marked “{zone.name}”"


def _objectives(chapter: Chapter) -> Iterator[tuple[str, str]]:
    radii = {chapter.unit.length(each.radius) for each in chapter.scenario.objectives}
    for each in chapter.scenario.objectives:
        figures = readings(each.at, chapter.table.size, chapter.unit)
        place = ", ".join(
            f"{with_unit(text, chapter.unit)} from the {edge}" for edge, text in figures.items()
        )
        radius = f" Radius {chapter.unit.length(each.radius)}." if len(radii) > 1 else ""
        yield dotted(each.letter, each.name), f"{place}.{radius}"
    if len(radii) == 1:
        yield "Radius", f"{radii.pop()}."


def _homes(chapter: Chapter) -> dict[Edge, str]:
    sides = chapter.scenario.sides
    homes = {edge: [side.name for side in sides if side.home is edge] for edge in Edge}
    return {edge: listed(names) for edge, names in homes.items() if names}


def paint_overview(canvas: Canvas, chapter: Chapter) -> None:
    """The terrain, subdued so that the zones and objectives stand out."""
    scenario, area = chapter.scenario, chapter.renderer.bounds()
    chapter.handouts.paint_ground(canvas)
    canvas.shape(box(0, 0, area.width(), area.height()), faint(PAPER, 0.35))
    for zone in scenario.zones:
        colour, path = zone_colour(scenario, zone.side), cached_path(outline_of(scenario.map, zone))
        canvas.shape(path, "" if chapter.book.event.low_ink else faint(colour, 0.2), colour, 2)
    paint_beneath(canvas, scenario)


def _paint_deployment(painter: QPainter, chapter: Chapter, frame: Frame) -> None:
    """Its lettering is laid out by the renderer, which needs a canvas, so the figures are placed only now."""
    renderer, scale, board = chapter.renderer, frame.scale / INCH, frame.board()
    with scene_canvas(painter, renderer.bounds(), scale) as whole:
        canvas = replace(whole, hidden={Layer.UNITS, Layer.ORDERS})
        lettering = renderer.lettering(canvas)
        for drawing, x, y in (*lettering.zones, *lettering.labels):
            area = drawing.bounds.translated(x, y)
            board.keep_clear(
                (area.left() * scale, area.top() * scale, area.right() * scale, area.bottom() * scale)
            )
        drawn = board.arrange(list(_measures(chapter, frame)))
        paint_overview(canvas, chapter)
        with local(painter, scale=1 / scale):
            paint_hairlines(painter, drawn)
        renderer.paint_above(canvas)
    frame.paint(painter)
    paint_dimensions(painter, drawn)


def _measures(chapter: Chapter, frame: Frame) -> Iterator[Sequence[Choice]]:
    table, unit = chapter.table, chapter.unit
    for each in chapter.scenario.objectives:
        yield [Choice([Mark(frame.point(each.at), Dot.NONE, readings(each.at, table.size, unit), _MARKER)])]
    corners = dict[Point, None]()
    for zone in chapter.scenario.zones:
        if zone.edge:
            depth = {zone.edge: rounded(zone.depth, unit)}
            spots = (
                _inner_edge(table, zone.edge, zone.depth, share)
                for share in (0.3, 0.7, 0.2, 0.8, 0.4, 0.6, 0.9)
            )
            yield [Choice([Mark(frame.point(spot), Dot.NONE, depth, 0.2)]) for spot in spots]
        else:
            corners |= dict.fromkeys(_zone_points(table, zone))
    for corner in corners:
        figures = readings(corner, table.size, unit)
        if set(figures.values()) != {"0"}:
            yield [Choice([Mark(frame.point(corner), Dot.FIRST, figures)])]


def _inner_edge(table: Table, edge: Edge, deep: float, share: float) -> Point:
    """A point on that of a strip, `share` of the way along it."""
    width, depth = table.size
    across, down = min(deep, width), min(deep, depth)
    x = {Edge.WEST: across, Edge.EAST: width - across}.get(edge, share * width)
    return x, {Edge.NORTH: down, Edge.SOUTH: depth - down}.get(edge, share * depth)


def _zone_points(table: Table, zone: TableZone) -> list[Point]:
    """Its corners, and enough points of any curve to lay a string along."""
    area = table.region(zone)
    rough = [(x, y) for x, y in shapely.get_coordinates(area.simplify(0.75)).tolist()]
    points = list(dict.fromkeys([*sharp_corners(area), *rough]))
    return points if len(points) <= 16 else sharp_corners(area)
