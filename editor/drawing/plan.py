"""Tracing, zones and objectives, which lie under the overlays; and labels, which lie over them."""

from collections.abc import Callable, Container
from functools import lru_cache
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from ...geometry.arrays import Floats
from ...geometry.table.shapes import Shape
from ...scenarios.model.picture import MAX_PICTURE_PIXELS
from ...scenarios.model.plan import Label, Tracing, ZoneKind
from ...scenarios.model.scenario import AnyScenario
from .arrows import paint_arrow, trimmed
from .canvas import Canvas, Layer, Point, disc, polygon
from .colours import faint
from .lettering import INK, PAPER, LabelPlacer, figure, letters, shortened, tag
from .scene import cached_path, outline_of, scene_extent, scene_point
from .sprites import Drawing, Placed, local

NEUTRAL, GOLD, DARK_GOLD = "#4a5260", "#f2b90c", "#9a7200"
_LONGEST_NAME, _ANCHORS = 36, 20
_COUNTER = 0.24  # of the map's unit: from a counter's middle to the corner of its letters

AvoidUnits = Callable[[Canvas, LabelPlacer], None]


def zone_colour(scenario: AnyScenario, side: str) -> str:
    return next((scenario.colour(n) for n, each in enumerate(scenario.sides) if each.name == side), NEUTRAL)


def _ink(scenario: AnyScenario, side: str) -> str:
    return zone_colour(scenario, side) if side else INK


@lru_cache(maxsize=256)
def _marker(letter: str, size: float) -> Drawing:
    diamond = polygon([(0, -size), (size, 0), (0, size), (-size, 0)])
    art = Drawing().stroke(diamond, PAPER, size * 0.4).shape(diamond, GOLD, INK, size * 0.12)
    return art.fill(letters(letter, size, size * 1.1), INK)


def paint_beneath(canvas: Canvas, scenario: AnyScenario) -> None:
    map = scenario.map
    if scenario.tracing and not scenario.backdrop and Layer.TRACING not in canvas.hidden:
        paint_tracing(canvas, scenario.tracing, map.SCALE)
    for zone in scenario.zones if Layer.ZONES not in canvas.hidden else ():
        colour, is_exit = zone_colour(scenario, zone.side), zone.kind is ZoneKind.EXIT
        path = cached_path(outline_of(map, zone), map.SCALE)
        # So pale a fill shows no steps, and smoothing a large one is slow.
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        canvas.shape(path, faint(colour, 0.14 if is_exit else 0.06))
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        canvas.shape(path, edge=faint(colour, 0.9), pixels=1.4, dashed=True)  # solid would be taken for reach
    for objective in scenario.objectives if Layer.OBJECTIVES not in canvas.hidden else ():
        path = cached_path(outline_of(map, objective), map.SCALE)
        canvas.shape(path, faint(GOLD, 0.2), DARK_GOLD, 1.6, dashed=True)


@lru_cache(maxsize=256)
def _anchors(area: Shape) -> Floats:
    """Points round a zone, from its top left corner, where units are least likely to stand."""
    corner = min(area.convex_hull.boundary.coords, key=sum)
    along = [area.boundary.interpolate(n / _ANCHORS, normalized=True) for n in range(_ANCHORS)]
    return np.array([corner, *sorted(shapely.get_coordinates(along).tolist(), key=sum)])


@lru_cache(maxsize=256)
def _spots(area: Shape, scale: float, plate: Drawing, gap: float, extent: Point) -> list[Point]:
    """Where on the map a zone's name may lie: by choice in the zone, or else beside it."""
    half = np.array([plate.bounds.width(), plate.bounds.height()]) / 2 + gap
    steps = np.array([(x, y) for y in (1, -1, 3, -3) for x in (1, -1)])
    spots = (_anchors(area) * scale + (steps * half)[:, None]).reshape(-1, 2)
    spots = np.maximum(half, np.minimum(extent - half, spots))
    x, y = spots.T / scale
    inside = sum(shapely.contains_xy(area, x + share * half[0] / scale, y) * 1 for share in (-0.7, 0, 0.7))
    return spots[np.argsort(-inside, kind="stable")].tolist()


def zone_names(
    canvas: Canvas, scenario: AnyScenario, avoid_units: AvoidUnits, counters: Container[object] = ()
) -> list[Placed]:
    """Clear of units, markers, labels and each other. What is in view plays no part, so pages and frames agree."""
    if not scenario.zones or Layer.ZONES in canvas.hidden:
        return []
    map, room, names = scenario.map, LabelPlacer(canvas), list[Placed]()
    if Layer.UNITS not in canvas.hidden:
        avoid_units(canvas, room)
    for mark in _marks(canvas, scenario, counters):
        room.take(mark)
    for zone in scenario.zones:
        if not (area := outline_of(map, zone)).is_empty:
            name = shortened(zone.name, _LONGEST_NAME)
            if zone.kind is ZoneKind.EXIT:
                name += " ⇥"
            plate = tag(name, canvas.px(9.5), faint(zone_colour(scenario, zone.side), 0.85))
            spots = _spots(area, map.SCALE, plate, canvas.px(4), scene_extent(map))
            names.append(room.place(plate, spots, keep_in_view=False))
    return names


def paint_above(
    canvas: Canvas, scenario: AnyScenario, avoid_units: AvoidUnits, counters: Container[object]
) -> None:
    """`counters` are the places where an objective's marker must stand aside."""
    for label in scenario.labels if Layer.LABELS not in canvas.hidden else ():
        if label.to is not None:
            _arrow(canvas, scenario, label)
    canvas.stack([*zone_names(canvas, scenario, avoid_units, counters), *_marks(canvas, scenario, counters)])


def _marks(canvas: Canvas, scenario: AnyScenario, counters: Container[object]) -> list[Placed]:
    """Objectives' markers, and labels' text."""
    marks = list[Placed]()
    for objective in scenario.objectives if Layer.OBJECTIVES not in canvas.hidden else ():
        (x, y), size = scene_point(scenario.map, objective.at), canvas.px(11)
        if objective.at in counters:
            size = canvas.px(8)
            aside = _COUNTER * scenario.map.SCALE + size / 2
            x, y = x - aside, y - aside
        marks.append((_marker(objective.letter, size), x, y))
    for label in scenario.labels if Layer.LABELS not in canvas.hidden else ():
        marks += label_lines(scenario, label, canvas.scale)
    return marks


def label_lines(scenario: AnyScenario, label: Label, scale: float) -> list[Placed]:
    """As they are drawn at a scale."""
    x, y = scene_point(scenario.map, label.at)
    lines, size = label.text.strip().splitlines()[:12], round(max(11, min(20, 40 * scale))) / scale
    return [
        (figure(line[:80], size, _ink(scenario, label.side)), x, y + 1.25 * size * (n - (len(lines) - 1) / 2))
        for n, line in enumerate(lines)
        if line.strip()
    ]


def _arrow(canvas: Canvas, scenario: AnyScenario, label: Label) -> None:
    """It keeps clear of a unit at either end."""
    map, ink = scenario.map, _ink(scenario, label.side)
    way = [scene_point(map, place) for place in label.way]
    if len(set(way)) == 1:
        canvas.shape(disc(canvas.px(4), *way[0]), ink, PAPER, 1)
        return
    ends = (None if Layer.UNITS in canvas.hidden else scenario.standing_on(at) for at in (label.at, label.to))
    start, end = (found[1] * map.SCALE if found else 0 for found in ends)
    paint_arrow(canvas, trimmed(way, start, end) or trimmed(way, start / 2, end / 2) or way, ink)


_LONGEST = 8192  # pixels; a larger picture is not kept whole in memory
_SMOOTHLY = Qt.TransformationMode.SmoothTransformation
_decoded = WeakKeyDictionary[Tracing, dict[int, QImage]]()  # each picture, by how often it is halved


def _decode(data: bytes) -> QImage:
    """A null image if the data is damaged."""
    QImageReader.setAllocationLimit(4 * MAX_PICTURE_PIXELS >> 20)  # Qt's own is too low for a battle map
    whole = QImage.fromData(data)
    if max(whole.width(), whole.height()) > _LONGEST:
        whole = whole.scaled(_LONGEST, _LONGEST, Qt.AspectRatioMode.KeepAspectRatio, _SMOOTHLY)
    return whole.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def paint_tracing(canvas: Canvas, tracing: Tracing, unit: float) -> None:
    if tracing not in _decoded:  # one that was only moved shares the images that it had
        same = (images for other, images in _decoded.items() if other.picture == tracing.picture)
        _decoded[tracing] = next(same, None) or {0: _decode(tracing.picture)}
    images, width, painter = _decoded[tracing], tracing.width * unit, canvas.painter
    if (whole := images[0]).isNull():
        return
    # A photo has many more pixels than the screen, and a smaller copy draws faster and without sparkle.
    shown = width * abs(painter.deviceTransform().m11()) if canvas.raster else whole.width()
    halvings = max(0, int(whole.width() / max(1, shown)).bit_length() - 1)
    if halvings not in images:
        images[halvings] = whole.scaledToWidth(max(1, whole.width() >> halvings), _SMOOTHLY)
    height = width * whole.height() / whole.width()
    with local(painter, tracing.at[0] * unit, tracing.at[1] * unit):
        painter.setOpacity(tracing.opacity)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if tracing.backdrop:  # it is painted once, into tiles, so it can afford this
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.rotate(tracing.angle)
        painter.scale(-1 if tracing.mirrored else 1, 1)
        painter.drawImage(QRectF(-width / 2, -height / 2, width, height), images[halvings])
