"""Units on a table: their bases, names and tokens."""

from functools import cache, lru_cache, partial
from itertools import chain

from PySide6.QtGui import QPainterPath, QTransform

from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.games.warpath.unit import Token, UnitType, WarpathUnit
from ....scenarios.maps.table.bases import Footprint, Place
from ...drawing.canvas import Canvas, Layer, polygon
from ...drawing.colours import SELECTED, WARNING, faint
from ...drawing.lettering import INK, PAPER, LabelPlacer, tag
from ...drawing.livery import Livery
from ...drawing.paths import scaled, together
from ...drawing.scene import INCH, path_of
from ...drawing.silhouettes import part
from ...drawing.sprites import Drawing, Group, Placed, paint_sprites
from ...maps.table.base_art import bare_base, base_outline
from ...maps.table.name_tags import name_tags

_TOKENS = {Token.OVERWATCH: "OW", Token.ADVANCE: "ADV", Token.SPRINT: "SPR"}
_TURRETS = {UnitType.VEHICLE: "medium turret", UnitType.SUPER_HEAVY: "assault turret"}


@cache
def silhouette(kind: UnitType) -> QPainterPath:
    """Upright, and within a circle of radius 30."""
    if kind in _TURRETS:
        return scaled(path_of(part("tracked") | part(_TURRETS[kind]), 1), 0.85)
    return path_of(part(f"{kind} base"), 1)


@cache
def _deck(kind: UnitType) -> QPainterPath:
    """Of a hull of 100 by 60 that faces east."""
    return path_of(part(f"{kind} hull"), 1) if kind in _TURRETS else scaled(silhouette(kind), 0.6)


@lru_cache(maxsize=1024)
def base_drawing(
    kind: UnitType,
    footprint: Footprint,
    angle: float,
    livery: Livery,
    ring: str,
    pixel: float,
    is_away: bool = False,
) -> Drawing:
    turned, ink = QTransform().rotate(angle), faint(livery.ink, 0.92)
    drawing = bare_base(turned.map(base_outline(footprint)), livery, ring, pixel, is_away)
    figure = scaled(silhouette(kind), min(footprint.size) * INCH / 70)
    if footprint.is_round:  # it has no front, so its figure stays upright
        return drawing.fill(figure, ink).upright()
    if footprint.is_oval:
        return drawing.fill(QTransform().rotate(angle + 90).map(figure), ink)
    nose, flank = (side * INCH / 2 for side in footprint.size)
    tracks = [
        polygon([(-0.85 * nose, y), (0.85 * nose, y)], closed=False) for y in (-0.76 * flank, 0.76 * flank)
    ]
    links = (0.16 * flank, 0.07 * flank)
    drawing.stroke(turned.map(together(tracks)), faint(INK, 0.55), 0.3 * flank, flat=True, dashes=links)
    front = polygon([(nose, -0.84 * flank), (nose, 0.84 * flank)], closed=False)
    drawing.stroke(turned.map(front), INK, 4.6 * pixel).stroke(turned.map(front), PAPER, 2.8 * pixel)
    return drawing.fill(turned.map(scaled(_deck(kind), nose / 50, flank / 30)), ink)


def placed_bases(
    canvas: Canvas,
    scenario: WarpathScenario,
    unit: WarpathUnit,
    livery: Livery,
    rings: dict[int, str],
    is_away: bool,
) -> list[Placed]:
    return _bases(
        unit.bases,
        unit.type,
        scenario.footprint_of(unit),
        livery,
        tuple(rings.items()),
        canvas.px(1),
        is_away,
    )


@lru_cache(maxsize=256)
def _bases(
    places: tuple[Place, ...],
    kind: UnitType,
    footprint: Footprint,
    livery: Livery,
    rings: tuple[tuple[int, str], ...],
    pixel: float,
    is_away: bool,
) -> Group:
    """A unit that stands still is then painted as one picture."""
    base, ring = partial(base_drawing, kind, footprint), dict(rings)
    return Group(
        (base(angle, livery, ring.get(number, ""), pixel, is_away), x * INCH, y * INCH)
        for number, (x, y, angle) in enumerate(places)
    )


def paint_units(canvas: Canvas, scenario: WarpathScenario, rings: dict[str, dict[int, str]]) -> None:
    if Layer.UNITS in canvas.hidden:
        return
    groups = []
    for number, side in enumerate(scenario.sides):
        for unit in side.units:
            livery = Livery(scenario.colour(number), number)
            groups.append(
                placed_bases(canvas, scenario, unit, livery, rings.get(unit.name, {}), bool(unit.entrance))
            )
    if canvas.raster:
        paint_sprites(canvas.painter, groups)
    else:
        canvas.stack(chain.from_iterable(groups))


def unit_tags(canvas: Canvas, room: LabelPlacer, scenario: WarpathScenario) -> list[Placed]:
    """Each unit's name and tokens."""
    return name_tags(canvas, room, scenario, _tag)


def _tag(canvas: Canvas, unit: WarpathUnit, name: str, livery: Livery) -> Drawing:
    words = name, unit.entrance, unit.token and _TOKENS[unit.token], "PINNED" if unit.pinned else ""
    colours = (WARNING, PAPER) if unit.pinned else (livery.fill, livery.ink)
    return tag(" · ".join(filter(None, words)), canvas.px(9), *colours)


def selected_rings(unit: WarpathUnit, base: int | None) -> dict[int, str]:
    return {number: SELECTED for number in range(len(unit.bases)) if base in (None, number)}
