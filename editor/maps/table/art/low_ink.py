"""A table in low ink: each piece as an outline, with a pattern for its kind."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely
from PySide6.QtGui import QPainterPath

from .....geometry.table.shapes import Shape
from .....resources import FOLDER
from .....scenarios.maps.table.bridges import bridges_among
from .....scenarios.maps.table.terrain import Piece, PieceKind
from .....scenarios.model.rule_set import read_builtin
from ....drawing.canvas import Canvas, disc
from ....drawing.colours import mix
from ....drawing.lettering import INK, PAPER
from ....drawing.paths import together, traced
from ....drawing.scene import INCH, path_of
from .buildings import planks, rails
from .coats import moved
from .house import motif_of
from .plot import Plot

_STEP = 1.15  # inches between motifs
_MOST_MOTIFS = 5000
_TIMBER = "#94734a"


class _Look(NamedTuple):
    colour: str
    insets: Sequence[float] = ()
    motif: str = ""
    dashed: bool = False
    merges: bool = False


_LOOKS = read_builtin(FOLDER / "art/low_ink_pieces.yaml")


@lru_cache
def _crown() -> QPainterPath:
    crown = disc(10)
    for turn in range(7):
        crown = crown.united(disc(7, 11 * math.cos(turn * math.tau / 7), 11 * math.sin(turn * math.tau / 7)))
    return crown


def _pattern(look: _Look, area: Shape, seen: Shape) -> QPainterPath:
    path = together(path_of(area.buffer(-inset, join_style="mitre")) for inset in look.insets)
    motif = _crown() if look.motif == "crown" else traced(look.motif)
    inner = area.buffer(-0.38).intersection(seen)
    if look.motif and not inner.is_empty:
        left, top, right, bottom = inner.bounds
        step = max(_STEP, math.sqrt((right - left) * (bottom - top) / _MOST_MOTIFS))
        for row in range(int(top // step), int(bottom // step) + 1):
            for column in range(int(left // step), int(right // step) + 1):
                x, y = (column + row % 2 / 2) * step, row * step
                if shapely.contains_xy(inner, x, y):
                    path.addPath(motif.translated(x * INCH, y * INCH))
    return path


def paint_outlines(canvas: Canvas, pieces: Sequence[Piece]) -> None:
    left, top, right, bottom = (edge / INCH for edge in canvas.edges)
    seen = shapely.box(left, top, right, bottom).buffer(1)
    bold = 2 if canvas.scale > 1 else 1.2
    for name, row in _LOOKS.items():
        kind, look = PieceKind(name), _Look(**row)
        alike = [piece for piece in pieces if piece.kind is kind and piece.area.intersects(seen)]
        areas = [piece.area for piece in alike if not piece.house_kind]
        for area in [shapely.union_all(areas)] if areas and look.merges else areas:
            canvas.shape(path_of(area), PAPER, look.colour, bold, look.dashed)
            canvas.shape(_pattern(look, area, seen), edge=look.colour, pixels=bold / 2)
        for piece in alike:
            if own := piece.house_kind:
                (plot, origin), ink = Plot.of(piece, 0), mix(own.colour, INK, 0.3)
                canvas.shape(path_of(piece.area), PAPER, ink, bold)
                canvas.shape(path_of(moved(motif_of(own.motif, plot), origin)), edge=ink, pixels=bold / 2)
        for bridge in bridges_among(pieces) if kind is PieceKind.ROAD else ():
            canvas.shape(path_of(planks(bridge)), edge=_TIMBER, pixels=bold / 2)
            canvas.shape(path_of(rails(bridge)), PAPER, INK, bold)
