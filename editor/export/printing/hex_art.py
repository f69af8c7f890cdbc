"""Hexes for paper: the screen's art with a firmer grid, or its lines alone; and the words in each hex."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtGui import QColor

from ....geometry.hex.lattice import Hex
from ....geometry.hex.plane import centre, hexes_in
from ....scenarios.maps.hex.map import HexMap
from ....scenarios.maps.hex.terrain import Feature, Terrain
from ....scenarios.maps.hex.terrain_words import ARTWORK, FEATURE_NAMES, KNOWN_NAMES, feature_name
from ....scenarios.model.reason import capital
from ...drawing.canvas import Canvas, disc
from ...drawing.lettering import INK, PAPER
from ...drawing.sprites import Drawing, paint_vectors
from ...drawing.tints import faint
from ...maps.hex.art.painting import terrain_layers
from ...maps.hex.art.stamps import Grain, Layer
from .pen import RULE, Style, draw, plate, width_of, write

LINE, LEAF, WATER, EARTH = "#666d78", "#4c7d45", "#4f8fbd", "#94734a"
_FLAT = (Layer.GROUND, Layer.CORNERS, Layer.SHADOWS, Layer.TRIM)
_BUILT = {
    "building": ("bldg_elev", "bldg_cf"),
    "fuel_tank": ("fuel_tank_elev", "fuel_tank_cf"),
    "bridge": ("bridge_elev", "bridge_cf"),
}
_RIBBONS = {Layer.ROAD_EDGES: "#9aa0a8", Layer.ROADS: PAPER, Layer.RAILS: LINE, Layer.DECKS: PAPER}
_TANK = Drawing().shape(disc(29), PAPER, INK, 0.9).stroke(disc(19), INK, 0.6)


def in_play(terrain: Terrain) -> list[Feature]:
    """Without artwork, and without the figures that belong to another feature."""
    return [
        f
        for f in terrain.features
        if f.name not in ARTWORK and (f.name in FEATURE_NAMES or f.name not in KNOWN_NAMES)
    ]


def name_of(feature: Feature) -> str:
    return f"Depth {feature.level}" if feature.name == "water" else capital(feature_name(feature))


@lru_cache(maxsize=4096)
def words(terrain: Terrain) -> tuple[str, ...]:
    features = sorted(in_play(terrain), key=lambda f: f.name in _BUILT)  # next to their heights
    lines = [name_of(f) for f in features]
    for name, (high, cf) in _BUILT.items():
        if name in terrain:
            lines.append(
                f"Height {terrain.level_of(high)}" + f", CF {terrain.level_of(cf)}" * (cf in terrain)
            )
    if terrain.foliage_height not in (0, terrain.without("foliage_elev").foliage_height):
        lines.append(f"Height {terrain.foliage_height}")
    if terrain.level:
        lines.append(f"Level {terrain.level}" if terrain.level > 0 else f"Sublevel {-terrain.level}")
    return tuple(lines if len(lines) <= 5 else [*lines[:3], ", ".join(lines[3:-1]), lines[-1]])


@lru_cache(maxsize=8192)
def _grid(drawing: Drawing, width: float) -> Drawing:
    return Drawing().stroke(drawing.marks[0][1], "#6c7468", width, flat=True)


@lru_cache(maxsize=8192)
def _lines(drawing: Drawing, layer: Layer) -> Drawing:
    """A drawing in low ink."""
    art = Drawing()
    solid = [(ink, path) for ink, path in drawing.marks if QColor(ink.colour).alpha() == 255]
    if layer in _RIBBONS:
        for ink, path in solid:
            if not ink.dashes:
                art.marks.append((ink._replace(colour=_RIBBONS[layer]), path))
    elif layer is Layer.SLOPES:
        art.marks += [(ink._replace(width=0.8 * ink.width), path) for ink, path in solid if ink.width]
    elif layer in (Layer.TREES, Layer.ROOFS):
        for ink, path in solid[:1]:
            # White over a wider line leaves the outline of the whole, without those of its parts.
            art.stroke(path, LEAF if layer is Layer.TREES else INK, ink.width + 1.8)
            art.marks.append((ink._replace(colour=PAPER), path))
    else:
        for ink, path in drawing.marks:
            shade = QColor(ink.colour)
            if ink.width > 4 or (not ink.width and shade.alpha() < 255):
                continue
            # What is pale would vanish on white, and what is faint would shout in solid ink.
            colour = "#a3b4c2" if shade.lightness() > 190 else shade.name() if shade.alpha() > 50 else RULE
            art.stroke(path, colour, min(ink.width, 0.9) or 0.6, dashes=ink.dashes)
    return art


def _seen(canvas: Canvas, hexmap: HexMap) -> Iterable[Hex]:
    area = canvas.area
    return hexes_in(area.left(), area.top(), area.right(), area.bottom(), hexmap.size)


def paint_hexes(canvas: Canvas, hexmap: HexMap, low_ink: bool, heights: bool = False) -> None:
    """`heights` asks for the short labels, such as L2, that suit a small map."""
    grain = Grain.at(canvas.scale)
    layers = dict(zip(Layer, terrain_layers(hexmap, canvas.area, grain, heights), strict=True))
    width = min(canvas.px(0.4), 4) if heights else 0.7
    grid = [(_grid(art, width), x, y) for art, x, y in layers.pop(Layer.GRID)]
    labels = [(_bare(art) if low_ink else art, x, y) for art, x, y in layers.pop(Layer.LABELS) if heights]
    ground = list(layers.values())
    if low_ink:
        ground = [
            [(_lines(art, layer), x, y) for art, x, y in placed]
            for layer, placed in layers.items()
            if layer not in _FLAT
        ]
        ground.append([(_TANK, *centre(at)) for at in _seen(canvas, hexmap) if "fuel_tank" in hexmap[at]])
    # The grid lies over roofs and roads too, since players count hexes across them.
    paint_vectors(canvas.painter, [*ground, grid, labels])


@lru_cache(maxsize=8192)
def _bare(label: Drawing) -> Drawing:
    """With a white halo, in place of one in the ground's colour."""
    art, ((halo, path), line) = Drawing(), label.marks[:2]
    art.marks = [(halo._replace(colour=PAPER), path), line, *label.marks[2:]]
    return art


def paint_words(canvas: Canvas, hexmap: HexMap, bottom: float) -> None:
    """`bottom` is where the sheet ends, which may be through the middle of a hex."""
    painter = canvas.painter
    for at in _seen(canvas, hexmap):
        (x, y), terrain = centre(at), hexmap[at]
        lines = words(terrain)
        last = y + 41 if y + 41 < bottom else y - 6
        rows = [
            (line, last - 9 * n, Style(7, True), min(84, 50 + 10 * n))
            for n, line in enumerate(reversed(lines))
        ]
        for text, down, style, widest in [(hexmap.label(at), y - 42, Style(7, colour="#3f463c"), 50), *rows]:
            if in_play(terrain) or terrain.level:
                width = min(widest, width_of(text, style)) + 4
                draw(painter, plate(x - width / 2, down - 4.5, width, 9, 2.5), faint(PAPER, 0.82))
            write(painter, text, (x, down), style, 0.5, widest)
