"""A hex map as tile layers. Only tiles have properties, so each distinct terrain and each level is a tile."""

import math
from collections.abc import Callable
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QBrush, QColor, QPainter, QTransform

from ....geometry.hex.plane import CORNERS, HEIGHT, RADIUS
from ....scenarios.maps.hex.editing.exits import WAYS
from ....scenarios.maps.hex.map import HexMap
from ....scenarios.maps.hex.terrain import Terrain, exits_mask
from ....scenarios.maps.hex.terrain_words import write_terrain
from ....scenarios.model.errors import ScenarioError
from ...drawing.canvas import polygon
from ...drawing.colours import faint
from ...drawing.lettering import figure
from ...drawing.sprites import blank_image, local, smooth_painter
from ...maps.hex.art.painting import paint_lone_hex
from ..pictures import MAX_PIXELS, encode_png
from .markup import add_image, add_properties, child

_BLEED = 4  # pixels, over the height of a hex
_HIGH, _LOW = "#7a4a12", "#1c2f55"


class Tile(NamedTuple):
    properties: dict[str, object]
    paint: Callable[[QPainter, float], None]  # about the hex's centre, at a scale


class Tileset(NamedTuple):
    name: str
    tiles: list[Tile]
    grid: NDArray[np.int32]  # the tile of each hex; -1 for none
    cell: QSize

    @property
    def columns(self) -> int:
        return math.ceil(math.sqrt(len(self.tiles)))

    @property
    def size(self) -> QSize:
        rows = math.ceil(len(self.tiles) / self.columns)
        return QSize(self.columns * self.cell.width(), rows * self.cell.height())

    def png(self) -> bytes:
        sheet = blank_image(self.size.width(), self.size.height())
        width, height = self.cell.width(), self.cell.height()
        placing = QTransform(width / (2 * RADIUS), 0, 0, height / HEIGHT, width / 2, height / 2)
        outline = placing.map(polygon(CORNERS))
        with QPainter(sheet) as painter:
            for number, tile in enumerate(self.tiles):
                art = blank_image(width, height)
                with smooth_painter(art) as artist:
                    artist.setTransform(placing)
                    tile.paint(artist, height / HEIGHT)
                row, column = divmod(number, self.columns)
                painter.setTransform(QTransform.fromTranslate(column * width, row * height))
                painter.fillPath(outline, QBrush(art))  # a hard edge, so that tiles meet without a seam
        return encode_png(sheet)

    def add_to(self, root: Element, first: int, source: str) -> None:
        """`first` is the number of its first tile."""
        cell = {"tilewidth": self.cell.width(), "tileheight": self.cell.height()}
        counts = {"tilecount": len(self.tiles), "columns": self.columns}
        tileset = child(root, "tileset", firstgid=first, name=self.name, **cell, **counts)
        add_image(tileset, source, self.size)
        for number, tile in enumerate(self.tiles):
            add_properties(child(tileset, "tile", id=number), tile.properties)

    def add_layer(self, root: Element, first: int) -> None:
        layer = child(root, "layer", name=self.name, width=self.grid.shape[0], height=self.grid.shape[1])
        rows = np.where(self.grid < 0, 0, self.grid + first).T.tolist()
        lines = ",\n".join(",".join(map(str, row)) for row in rows)
        child(layer, "data", encoding="csv").text = f"\n{lines}\n"


def cell_size(pixels: int) -> QSize:
    """Tiled halves both the height and the flat side in whole numbers."""
    height = pixels + pixels % 2
    return QSize(4 * round(height * RADIUS / HEIGHT / 2), height)


def tilesets(hexmap: HexMap, cell: QSize) -> list[Tileset]:
    sets = [each for each in (_terrain(hexmap, cell), _levels(hexmap, cell)) if each.tiles]
    if (most := max(each.size.width() * each.size.height() for each in sets)) > MAX_PIXELS // 2:
        fits = math.floor(cell.height() * math.sqrt(MAX_PIXELS // 2 / most)) - 4
        raise ScenarioError(f"the tileset would be too large for Tiled; use at most {fits} pixels per hex")
    return sets


def _terrain(hexmap: HexMap, cell: QSize) -> Tileset:
    """A road is drawn to meet its neighbours, so one terrain may have several tiles."""
    numbers: dict[tuple[Terrain, Terrain], int] = {}
    used, lookup = hexmap.census(), np.zeros(len(hexmap.palette), np.int32)
    ways = {terrain for terrain in used if any(name in terrain for name in WAYS)}
    for index, terrain in enumerate(hexmap.palette):
        if terrain in used and terrain not in ways:
            flat = terrain.at_level(0)
            lookup[index] = numbers.setdefault((flat, flat), len(numbers))
    grid = lookup[hexmap.grid]
    for at in hexmap.where(ways):
        flat = hexmap[at].at_level(0)
        roads = (feature for feature in flat.features if feature.name in WAYS)
        joined = (road._replace(exits=exits_mask(hexmap.exits(at, road.name))) for road in roads)
        grid[at] = numbers.setdefault((flat, flat.plus(*joined)), len(numbers))
    return Tileset("Terrain", [_terrain_tile(*pair) for pair in numbers], grid, cell)


def _terrain_tile(terrain: Terrain, drawn: Terrain) -> Tile:
    def paint(painter: QPainter, scale: float) -> None:
        # The first coat backs the smoothed rim of the second.
        for grown in (1 + _BLEED / (scale * HEIGHT), 1):
            with local(painter, scale=grown):
                paint_lone_hex(painter, drawn, scale)

    return Tile({"terrain": write_terrain(terrain)}, paint)


def _levels(hexmap: HexMap, cell: QSize) -> Tileset:
    levels = sorted({terrain.level for terrain in hexmap.census()} - {0})
    numbers = {level: number for number, level in enumerate(levels)}
    lookup = np.array([numbers.get(terrain.level, -1) for terrain in hexmap.palette], np.int32)
    return Tileset("Levels", [_level_tile(level) for level in levels], lookup[hexmap.grid], cell)


def _level_tile(level: int) -> Tile:
    def paint(painter: QPainter, scale: float) -> None:
        tint = faint(_HIGH if level > 0 else _LOW, min(0.6, 0.1 + 0.1 * abs(level)))
        painter.fillRect(QRectF(-HEIGHT, -HEIGHT, 2 * HEIGHT, 2 * HEIGHT), QColor(tint))
        painter.translate(0, -0.36 * HEIGHT)
        figure(f"{level:+}", 17).paint(painter)

    return Tile({"level": level}, paint)
