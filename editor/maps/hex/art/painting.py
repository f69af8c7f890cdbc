"""Gathers the drawings of the hexes in an area and paints them, layer by layer."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QMarginsF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from .....geometry.hex.lattice import Facing, Hex
from .....geometry.hex.plane import HEIGHT, PITCH, RADIUS, centre, extent, hexes_at, hexes_in
from .....scenarios.maps.hex.editing.exits import WAYS
from .....scenarios.maps.hex.map import HexMap
from .....scenarios.maps.hex.terrain import Terrain, exits_mask
from .....scenarios.maps.hex.terrain_words import ARTWORK
from ....drawing import sprites
from ....drawing.canvas import Canvas
from ....drawing.sprites import Placed, blank_image, device_pixels, local, pixels_of, scene_area
from .features import features, way
from .ground import Around, Surface, cliffs, distant_colour, ground, surface_of
from .labels import number_halo, number_part
from .stamps import OVERHANG, VARIANTS, Grain, Layer, Stamp, hexagon
from .structures import WALL

_SMALLEST_ART = 0.075  # logical pixels per scene unit; below it a hex is one colour
_LARGEST_SPRITES = 2.6  # device pixels per scene unit; above it hexes are few and sprites would be large
_MARGIN = QMarginsF(OVERHANG, OVERHANG, OVERHANG, OVERHANG)


def paint_terrain(canvas: Canvas, hexmap: HexMap, numbers: bool = True) -> None:
    """Paints all that is in view, and may paint a little beyond it. The canvas's scale chooses the detail.

    On a raster canvas, the painter may only scale uniformly and translate.
    """
    painter, area = canvas.painter, canvas.area & map_area(hexmap)
    if area.isEmpty():
        return
    if canvas.raster and canvas.scale < _SMALLEST_ART:
        with device_pixels(painter) as scale:
            pixels = pixels_of(area, scale)
            painter.drawImage(pixels.topLeft(), _overview(hexmap, pixels, scale))
        return
    layers = terrain_layers(hexmap, area, Grain.at(canvas.scale), numbers)
    small = canvas.raster and painter.deviceTransform().m11() <= _LARGEST_SPRITES
    (sprites.paint_sprites if small else sprites.paint_vectors)(painter, layers)


def paint_lone_hex(painter: QPainter, terrain: Terrain, scale: float) -> None:
    """About its centre."""
    single = HexMap.blank(1, 1, terrain)
    with local(painter, -RADIUS, -HEIGHT / 2):
        paint_terrain(Canvas(painter, map_area(single), scale, raster=False), single, numbers=False)


def map_area(hexmap: HexMap) -> QRectF:
    """Where a map's terrain may paint."""
    return QRectF(0, 0, *extent(hexmap.size)) + _MARGIN


def affected_area(changed: Sequence[Hex]) -> QRectF:
    """Where the picture may differ once some hexes have changed: their neighbours are drawn to fit them."""
    xs, ys = zip(*map(centre, changed), strict=True)
    across, down = PITCH + RADIUS + OVERHANG, 1.5 * HEIGHT + OVERHANG
    return QRectF(QPointF(min(xs) - across, min(ys) - down), QPointF(max(xs) + across, max(ys) + down))


class _Traits(NamedTuple):
    """What is asked of a terrain for every hex that has it."""

    terrain: Terrain
    surface: Surface
    ways: list[str]
    cliff: int


def _traits(terrain: Terrain) -> _Traits:
    ways, cliff = [name for name in WAYS if name in terrain], terrain.get("cliff_top")
    return _Traits(terrain, surface_of(terrain), ways, exits_mask(cliff.sides) if cliff else 0)


def terrain_layers(hexmap: HexMap, area: QRectF, grain: Grain, numbers: bool) -> list[list[Placed]]:
    layers: list[list[Placed]] = [[] for _ in Layer]
    numbers = numbers and grain <= Grain.NEAR
    for at, traits, around in _hexes_and_neighbours(hexmap, area + _MARGIN):
        stamps = [*ground(traits.surface, around, grain), *features(traits.terrain, variant(at), grain)]
        for name in traits.ways:
            stamps += way(traits.terrain, name, tuple(hexmap.exits(at, name)), grain)
        if traits.cliff and grain <= Grain.FAR:
            stamps.append((Layer.LITTER, cliffs(traits.cliff, traits.surface, around)))
        if numbers:
            stamps += _number(hexmap.label(at), traits, grain)
        x, y = centre(at)
        for layer, drawing in stamps:
            layers[layer].append((drawing, x, y))
    return layers


def _hexes_and_neighbours(hexmap: HexMap, area: QRectF) -> Iterator[tuple[Hex, _Traits, Around]]:
    """Each hex that meets an area, with the surfaces around it."""
    hexes = list(hexes_in(area.left(), area.top(), area.right(), area.bottom(), hexmap.size))
    if not hexes:
        return
    left, top = max(0, hexes[0].x - 1), max(0, min(at.y for at in hexes) - 1)
    window = hexmap.grid[left : hexes[-1].x + 2, top : max(at.y for at in hexes) + 2].tolist()
    traits_by_number = {number: _traits(hexmap.palette[number]) for number in set().union(*window)}
    # A last row and column of None serve for both edges of the map, since index -1 wraps round to them.
    surfaces = [[*(traits_by_number[number].surface for number in column), None] for column in window]
    surfaces.append([None] * len(surfaces[0]))
    for at in hexes:
        x, y = at.x - left, at.y - top
        west, here, east, low = surfaces[x - 1], surfaces[x], surfaces[x + 1], y + at.x % 2
        around = here[y - 1], east[low - 1], east[low], here[y + 1], west[low], west[low - 1]
        yield at, traits_by_number[window[x][y]], around


def variant(at: Hex) -> int:
    """Looks random, but is always the same for a place."""
    mixed = (at.x * 7349 + at.y * 9151 + 1) ** 2 * 2654435761
    return (mixed >> 15) % VARIANTS


def _number(label: str, traits: _Traits, grain: Grain) -> list[Stamp]:
    busy = any(feature.name not in (*ARTWORK, "water") for feature in traits.terrain.features)
    halo = number_halo(traits.surface.colour, busy)
    cut = label.find(",") + 1 or 2
    return [
        (Layer.LABELS, number_part(label[:cut], 0, len(label), halo, grain)),
        (Layer.LABELS, number_part(label[cut:], cut, len(label), halo, grain)),
    ]


_LEAST_DETAIL = 0.3  # however small, a picture keeps its pattern and its label


def terrain_picture(terrain: Terrain, height: int, ratio: float = 1.0) -> QPixmap:
    """`height` is in logical pixels, and `ratio` is the screen's device pixel ratio."""
    size = math.ceil(2 * RADIUS / HEIGHT * height * ratio), math.ceil(height * ratio)
    picture, mask = blank_image(*size), blank_image(*size)
    with _centred(mask) as painter:
        painter.fillPath(hexagon(), Qt.GlobalColor.black)
    with _centred(picture) as painter:
        shown = _running_through(terrain).without("cliff_top")
        paint_lone_hex(painter, shown, max(height / HEIGHT, _LEAST_DETAIL))
        if "cliff_top" in terrain:  # its teeth hang outside the hex, so they are moved in
            painter.translate(0, -28)
            sides = exits_mask((Facing.SE, Facing.S, Facing.SW))
            cliffs(sides, surface_of(terrain), (None,) * 6).paint(painter)
        painter.resetTransform()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, mask)
    picture.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(picture)


def _centred(image: QImage) -> QPainter:
    painter = sprites.smooth_painter(image)
    painter.translate(image.width() / 2, image.height() / 2)
    painter.scale(image.height() / HEIGHT, image.height() / HEIGHT)
    return painter


def _running_through(terrain: Terrain) -> Terrain:
    """Roads, bridges and walls that lead nowhere are shown running north to south."""
    north_south = exits_mask((Facing.N, Facing.S))
    long = (f for f in terrain.features if f.name in ("road", "bridge") or f[:2] == ("building", WALL))
    return terrain.plus(*(feature._replace(exits=north_south) for feature in long if not feature.sides))


_SKETCH_GRAIN = 4  # logical pixels


def _shaded(hexmap: HexMap, columns: range, rows: range) -> NDArray[np.uint32]:
    """The pixel for each hex of a window, lit from the north-west. Clear off the map."""
    width, height = hexmap.size
    x, y = np.meshgrid(columns, rows, indexing="ij")
    # The hex itself, and its neighbours to the north and north-west.
    xs, ys = np.stack([x, x, x - 1]), np.stack([y, y - 1, y - 1 + x % 2])
    numbers = hexmap.grid[xs.clip(0, width - 1), ys.clip(0, height - 1)]
    table = np.zeros((len(hexmap.palette), 4), np.int32)
    for number in np.flatnonzero(np.bincount(numbers.ravel())).tolist():
        table[number] = *distant_colour(hexmap.palette[number]), hexmap.palette[number].level
    own, north, north_west = table[numbers, 3]
    light = 1 + 0.04 * (2 * own - north - north_west).clip(-6, 3)
    pixels = np.full((*x.shape, 4), 255, np.uint8)
    pixels[..., :3] = (table[numbers[0], :3] * light[..., None]).clip(0, 255)
    pixels[(x < 0) | (x >= width) | (y < 0) | (y >= height)] = 0
    return pixels.view(np.uint32)[..., 0]


def _overview(hexmap: HexMap, pixels: QRect, scale: float) -> QImage:
    """One colour a hex, for when hexes are a few pixels high or there is no time for more."""
    across = (np.arange(pixels.left(), pixels.right() + 1) + 0.5) / scale
    down = (np.arange(pixels.top(), pixels.bottom() + 1) + 0.5) / scale
    x, y = hexes_at(across[None, :], down[:, None])
    x, y = x.clip(-1, hexmap.size[0]), y.clip(-1, hexmap.size[1])
    columns, rows = range(x.min(), x.max() + 1), range(y.min(), y.max() + 1)
    data = np.ascontiguousarray(_shaded(hexmap, columns, rows)[x - columns.start, y - rows.start])
    image = QImage(data.data, pixels.width(), pixels.height(), QImage.Format.Format_RGBA8888_Premultiplied)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def sketch_terrain(
    painter: QPainter, hexmap: HexMap, area: QRectF, scale: float, washes: Sequence[str] = ()
) -> None:
    """A coarse likeness of the terrain, in a few milliseconds for any map."""
    coarse = scale / _SKETCH_GRAIN
    pixels = pixels_of(area, coarse)
    if not pixels.isEmpty():
        sketch = _overview(hexmap, pixels, coarse)
        with QPainter(sketch) as tinting:
            tint(tinting, QRectF(sketch.rect()), washes)
        painter.drawImage(scene_area(pixels, coarse), sketch)


def tint(painter: QPainter, area: QRectF, washes: Sequence[str]) -> None:
    """Lays translucent colours on what has been painted in an image, and leaves the rest of it clear."""
    with local(painter):
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        for wash in washes:
            painter.fillRect(area, QColor(wash))
