"""Which art each kind of piece has, and which lies over which."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import NamedTuple
from weakref import WeakValueDictionary

import shapely
from PySide6.QtGui import QPainterPath

from .....geometry.table.shapes import Point
from .....scenarios.maps.table.map import Piece, PieceKind
from ....drawing.colours import faint, mix
from ....drawing.scene import INCH, path_of
from .buildings import building, high_wall, low_wall, ruins
from .coats import DARK, LONGEST_SHADOW, Art, Coat, PlacedArt, scene_box
from .ground import crater, hill, marsh, river, road, rubble, woods
from .plot import Plot


class Style(NamedTuple):
    art: Callable[[Plot], Art]
    colour: str  # for a sketch
    merges: bool = False  # with others of its kind


# From the bottom up. Hills come first, since anything may stand on one.
STYLES = {
    PieceKind.HILL: Style(hill, "#d8c088"),
    PieceKind.MARSH: Style(marsh, "#a7c2a6", merges=True),
    PieceKind.RIVER: Style(river, "#a8d0e5", merges=True),
    PieceKind.ROAD: Style(road, "#c2beb5", merges=True),
    PieceKind.RUBBLE: Style(rubble, "#bab2a5"),
    PieceKind.CRATER: Style(crater, "#b3a184"),
    PieceKind.WOODS: Style(woods, "#7ca566"),
    PieceKind.RUINS: Style(ruins, "#b8b0a4"),
    PieceKind.LOW_WALL: Style(low_wall, "#aca28f"),
    PieceKind.HIGH_WALL: Style(high_wall, "#7b7c81"),
    PieceKind.BUILDING: Style(building, "#c4a691"),
}
FIRST_UPRIGHT = PieceKind.WOODS  # it and those above it hide the grid


@lru_cache(maxsize=256)
def art_of(kind: PieceKind, plot: Plot) -> Art:
    style = STYLES[kind]
    if plot.area.is_empty:  # thinner than rounding
        return Art()
    if plot.is_scribble:
        return Art().fill(plot.area, style.colour).outline(plot.edge, mix(style.colour, DARK, 0.5), 0.02)
    art = style.art(plot)
    if kind not in (PieceKind.ROAD, PieceKind.BUILDING):  # these would only mar junctions and roofs
        art.traces.append(Coat(plot.edge, faint(DARK, 0.2), 0.025, pixels=1))
    return art


class PlacedPiece:
    """A piece on a table. Get one from `placed_piece`: it is known by identity, and builds its art when first seen."""

    def __init__(self, piece: Piece, height: float, size: Point) -> None:
        self.piece, self._height, self._size = piece, height, size
        area, margin = piece.area, 0.15 * INCH
        far = margin + LONGEST_SHADOW * INCH
        self.bounds = scene_box(area).adjusted(-margin, -margin, far, far)
        # Among its kind, tall lies over low and small over large. The order in the file plays no part.
        self.rank = height, -round(area.area, 2), repr(piece)

    @cached_property
    def art(self) -> PlacedArt:
        plot, origin = Plot.of(self.piece, self._height)
        table = shapely.box(0, 0, *self._size)
        inside = scene_box(table).contains(self.bounds)
        return PlacedArt(art_of(self.piece.kind, plot), origin, None if inside else table)

    @cached_property
    def footprint(self) -> QPainterPath:
        return path_of(self.piece.area.intersection(shapely.box(0, 0, *self._size)))


_in_use: WeakValueDictionary[tuple[Piece, float, Point], PlacedPiece] = WeakValueDictionary()


def placed_piece(piece: Piece, height: float, size: Point) -> PlacedPiece:
    """The same object for as long as anything holds it. So a drag leaves no trail of art in memory."""
    key = piece, height, size
    return _in_use.get(key) or _in_use.setdefault(key, PlacedPiece(*key))
