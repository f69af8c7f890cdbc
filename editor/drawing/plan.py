"""Tracing, zones and objectives, which lie under the overlays; and arrows, which lie over them."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from ...scenarios.model.picture import MAX_PICTURE_PIXELS
from ...scenarios.model.plan import Label, Tracing, ZoneKind
from ...scenarios.model.scenario import AnyScenario
from .arrows import paint_arrow, trimmed
from .canvas import Canvas, Layer, disc
from .colours import faint
from .lettering import INK, PAPER
from .scene import cached_path, outline_of, scene_point
from .sprites import local

NEUTRAL, GOLD, DARK_GOLD = "#4a5260", "#f2b90c", "#9a7200"


def zone_colour(scenario: AnyScenario, side: str) -> str:
    return next((scenario.colour(n) for n, each in enumerate(scenario.sides) if each.name == side), NEUTRAL)


def label_ink(scenario: AnyScenario, label: Label) -> str:
    return zone_colour(scenario, label.side) if label.side else INK


def paint_beneath(canvas: Canvas, scenario: AnyScenario) -> None:
    map = scenario.map
    if scenario.tracing and not scenario.backdrop and Layer.TRACING not in canvas.hidden:
        paint_tracing(canvas, scenario.tracing, map.SCALE)
    for zone in scenario.zones if Layer.ZONES not in canvas.hidden else ():
        colour, is_goal = zone_colour(scenario, zone.side), zone.kind is not ZoneKind.DEPLOYMENT
        path = cached_path(outline_of(map, zone), map.SCALE)
        # So pale a fill shows no steps, and smoothing a large one is slow.
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        canvas.shape(path, faint(colour, 0.12 if is_goal else 0.035))
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        canvas.shape(path, edge=faint(colour, 0.9), pixels=1.4, dashed=True)  # solid would be taken for reach
    for objective in scenario.objectives if Layer.OBJECTIVES not in canvas.hidden else ():
        path = cached_path(outline_of(map, objective), map.SCALE)
        canvas.shape(path, faint(GOLD, 0.13), DARK_GOLD, 1.6, dashed=True)


def paint_arrows(canvas: Canvas, scenario: AnyScenario) -> None:
    for label in scenario.labels if Layer.LABELS not in canvas.hidden else ():
        if label.to is not None:
            _arrow(canvas, scenario, label)


def _arrow(canvas: Canvas, scenario: AnyScenario, label: Label) -> None:
    """It keeps clear of a unit at either end."""
    map, ink = scenario.map, label_ink(scenario, label)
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
