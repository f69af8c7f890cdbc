"""The map on paper, at any size: fitted to a page as a diagram, or a part of it at true size."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ....geometry.hex.plane import HEIGHT, PITCH, RADIUS
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.model.lengths import inches
from ....scenarios.model.scenario import AnyScenario
from ...drawing.canvas import Canvas, Layer, Point, polygon
from ...drawing.lettering import INK, PAPER, Room
from ...drawing.plan import paint_above, paint_beneath, zone_colour, zone_names
from ...drawing.scene import INCH, cached_path, outline_of, scene_extent, scene_point
from ...drawing.sprites import Placed
from ...drawing.tints import faint
from ...games.battletech import counters
from ...games.battletech.renderer import BattleTechRenderer
from ...games.warpath import bases
from ...games.warpath.renderer import WarpathRenderer
from ...maps.table.art.painting import paint_table
from ..request import MM
from .flow import Block, Flow, Job
from .hex_art import paint_hexes, paint_words
from .pen import GREY, RULE, Style, draw, plain, plate, rule, width_of, write
from .table_art import paint_outlines

_PIXEL = 0.23  # millimetres of paper that stand for a pixel of the screen
_EDGE = 7  # round a diagram, for its scales


def true_scale(job: Job) -> float:
    """Millimetres to a scene unit."""
    return job.options.hex_size / HEIGHT if isinstance(job.scenario, BattleTechScenario) else MM / INCH


def whole(scenario: AnyScenario) -> QRectF:
    return QRectF(0, 0, *scene_extent(scenario.map))


@contextmanager
def scene(painter: QPainter, area: QRectF, scale: float, pixel: float = _PIXEL) -> Iterator[Canvas]:
    """Puts the top left of `area` at the origin, and shows nothing beyond it."""
    painter.save()
    painter.scale(scale, scale)
    painter.translate(-area.topLeft())
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    try:
        yield Canvas(painter, area, scale / pixel, False)
    finally:
        painter.restore()


def paint_ground(canvas: Canvas, scenario: AnyScenario, low_ink: bool, small: bool = False) -> None:
    if isinstance(scenario, BattleTechScenario):
        paint_hexes(canvas, scenario.map, low_ink, heights=small)
    elif isinstance(scenario, WarpathScenario) and low_ink:
        if small:
            width, depth = scene_extent(scenario.map)
            step = int(6 * INCH)
            lines = [((x, 0), (x, depth)) for x in range(step, int(width), step)]
            canvas.lines(lines + [((0, y), (width, y)) for y in range(step, int(depth), step)], RULE, 0.5)
        paint_outlines(canvas, scenario)
    elif isinstance(scenario, WarpathScenario):
        paint_table(canvas.painter, scenario, canvas.area, canvas.scale, grid=6 * small)


def _paint_areas(canvas: Canvas, scenario: AnyScenario, low_ink: bool) -> None:
    if not low_ink:
        paint_beneath(canvas, scenario)
        return
    areas = [(outline_of(scenario.map, zone), zone_colour(scenario, zone.side)) for zone in scenario.zones]
    for area, colour in areas + [(outline_of(scenario.map, each), "#9a7200") for each in scenario.objectives]:
        canvas.shape(cached_path(area, scenario.map.SCALE), edge=colour, pixels=1.5, dashed=True)


def _unit_tags(canvas: Canvas, scenario: WarpathScenario) -> Iterator[Placed]:
    """They keep off bases, markers and zones' names, and stay on the table."""
    room = Room(canvas)
    room.avoid([(base.x * INCH, base.y * INCH) for unit in scenario.units() for base in unit.bases], INCH / 2)
    room.avoid([scene_point(scenario.map, each.at) for each in scenario.objectives], canvas.px(11), 20)
    for name in zone_names(canvas, scenario, WarpathRenderer(scenario).avoid_units):
        room.take(name)
    width, depth = scene_extent(scenario.map)
    room.avoid([(width / 2, -width / 2), (width / 2, depth + width / 2)], width / 2, 100)
    for label, x, y in bases.unit_tags(canvas, room, scenario, {unit.name for unit in scenario.units()}):
        half = label.bounds.width() / 2
        yield label, max(half, min(width - half, x)), y


def paint_set_up(canvas: Canvas, job: Job) -> None:
    scenario = job.scenario
    paint_ground(canvas, scenario, job.options.low_ink, small=True)
    _paint_areas(canvas, scenario, job.options.low_ink)
    if isinstance(scenario, BattleTechScenario):
        counters.paint_units(canvas, scenario)
        BattleTechRenderer(scenario).paint_above(canvas)
    elif isinstance(scenario, WarpathScenario):
        bases.paint_units(canvas, scenario, {})
        canvas.stack(_unit_tags(canvas, scenario))
        WarpathRenderer(scenario).paint_above(canvas)


def _name_pieces(canvas: Canvas, scenario: WarpathScenario) -> None:
    style, widest = Style(6.5, True), 170
    for number, piece in enumerate(scenario.map.pieces, 1):
        shown = piece.area.intersection(scenario.map.area)
        x, y = (figure * INCH for figure in shown.representative_point().coords[0])
        if canvas.area.adjusted(-widest, -10, widest, 10).contains(x, y):
            name, height = f"{piece.name}, " * bool(piece.name), scenario.height_of(piece)
            text = f"{number} {name}{piece.kind.in_words}" + f", {inches(height)} high" * bool(height)
            width = min(widest, width_of(plain(text), style))
            draw(canvas.painter, plate(x - width / 2 - 4, y - 5.5, width + 8, 11, 5.5), faint(PAPER, 0.88))
            write(canvas.painter, text, (x, y), style, 0.5, widest)


def paint_true_size(canvas: Canvas, job: Job, bottom: float) -> None:
    scenario = job.scenario
    paint_ground(canvas, scenario, job.options.low_ink)
    _paint_areas(canvas, scenario, job.options.low_ink)
    if isinstance(scenario, BattleTechScenario):
        paint_words(canvas, scenario.map, bottom)
    elif isinstance(scenario, WarpathScenario):
        canvas.shape(plate(0, 0, whole(scenario).width(), bottom), edge=INK)
        _name_pieces(canvas, scenario)
    # Drawn as if from further off, so that markers and labels can be read across a table.
    paint_above(
        Canvas(canvas.painter, canvas.area, canvas.scale / 1.7, False, {Layer.UNITS}),
        scenario,
        lambda *_: None,
    )


def _marks(scenario: AnyScenario, scale: float) -> tuple[list[tuple[float, str]], list[tuple[float, str]]]:
    """Along the top and down the left: where, in millimetres, and what."""

    def along(
        count: int, first: float, pitch: float, start: int, form: str, steps: tuple[int, ...]
    ) -> list[tuple[float, str]]:
        step = next((step for step in steps if step * pitch * scale >= 5.5), steps[-1])
        return [((first + n * pitch) * scale, form.format(n + start)) for n in range(0, count, step)]

    if isinstance(scenario, BattleTechScenario):
        (columns, rows), steps = scenario.map.size, (1, 2, 5, 10, 20, 50, 100)
        return along(columns, RADIUS, PITCH, 1, "{:02}", steps), along(
            rows, HEIGHT / 2, HEIGHT, 1, "{:02}", steps
        )
    area, steps = whole(scenario), (6, 12, 24, 60, 120)
    across, down = (
        along(int(side / INCH) + 1, 0, INCH, 0, '{}"', steps) for side in (area.width(), area.height())
    )
    return across, down


def diagram(flow: Flow, tallest: float, paint: Callable[[Canvas], None]) -> Block:
    """The whole map, with its scales and north."""
    job, area = flow.job, whole(flow.job.scenario)
    scale = min(
        (flow.width - 2 * _EDGE) / area.width(), (tallest - _EDGE - 2) / area.height(), true_scale(job)
    )
    size: Point = area.width() * scale, area.height() * scale

    def paint_all(painter: QPainter) -> None:
        painter.translate((flow.width - size[0]) / 2, _EDGE - 1)
        with scene(painter, area, scale) as canvas:
            paint(canvas)
        if isinstance(job.scenario, WarpathScenario):
            draw(painter, plate(0, 0, *size), edge=INK, width=0.3)
        across, down = _marks(job.scenario, scale)
        for x, text in across:
            write(painter, text, (x, -2.4), Style(2.3, colour=GREY), 0.5)
        for y, text in down:
            write(painter, text, (-1.3, y), Style(2.3, colour=GREY), 1)
        x = size[0] + 4.5
        write(painter, "N", (x, 1.5), Style(3, True), 0.5)
        draw(painter, polygon([(x, 3.6), (x + 1.4, 8), (x, 7), (x - 1.4, 8)]), INK)
        rule(painter, (x, 7), (x, 12), INK, 0.3)

    return Block(size[1] + _EDGE + 2, paint_all)
