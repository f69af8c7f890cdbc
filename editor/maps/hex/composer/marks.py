"""What is drawn over the joined map: the sheets' outlines and names, and the mismatches."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainterPath, QPen

from .....geometry.hex.lattice import FACINGS, Hex, border
from .....geometry.hex.plane import HEIGHT, PITCH, RADIUS, centre, side_ends
from .....scenarios.maps.hex.editing.mapsheets import Gap, Layout, Mismatch, Slot
from ....drawing.canvas import Canvas, polygon
from ....drawing.lettering import INK, PAPER, tag
from ....drawing.marks import LIT
from ....drawing.sprites import Drawing
from ....drawing.tints import faint
from ....games.battletech.shading import outline
from ....widgets.theme import theme

# Each has a letter as well, for those who cannot tell the colours apart.
_COLOURS = {Gap.ROAD: "#d42a4e", Gap.WATER: "#7b45c9", Gap.LEVEL: "#c2560a"}
_NAME_SIZE, _BADGE_SIZE = 11, 10  # pixels


def badge(gap: Gap, size: float) -> Drawing:
    return tag(gap[0].upper(), size, _COLOURS[gap])


def slot_box(layout: Layout, slot: Slot) -> QRectF:
    """Through the middle of the sheet's ragged edges."""
    (x, y), (width, height) = layout.corner(slot), layout.sheet_size
    return QRectF(x * PITCH + RADIUS / 4, (y + 0.25) * HEIGHT, width * PITCH, height * HEIGHT)


@lru_cache(maxsize=4)
def _shape(size: tuple[int, int]) -> QPainterPath:
    """A sheet's ragged edge, about the centre of its first hex."""
    x, y = np.indices(size).reshape(2, -1)
    sides = shapely.MultiLineString(
        [
            side_ends(Hex(across, down), FACINGS[side])
            for across, down, side in np.transpose(border(x, y)).tolist()
        ]
    )
    # Rounded, or the two hexes at a corner would not quite agree where it is.
    sheet = shapely.build_area(shapely.set_precision(sides, 0.01))
    return polygon((shapely.get_coordinates(sheet) - centre(Hex(0, 0))).tolist())


def _edge(layout: Layout, slot: Slot) -> QPainterPath:
    return _shape(layout.sheet_size).translated(*centre(layout.corner(slot)))


def outline_slot(canvas: Canvas, layout: Layout, slot: Slot, colour: str, pixels: float) -> None:
    canvas.painter.strokePath(_edge(layout, slot), QPen(QColor(colour), canvas.px(pixels)))


def paint_slot(canvas: Canvas, layout: Layout, slot: Slot, chosen: bool) -> None:
    """A sheet's name, or a veil over the clear ground of an empty slot."""
    box, sheet = slot_box(layout, slot), layout.sheets.get(slot)
    letters = int(box.width() * canvas.scale / (0.65 * _NAME_SIZE)) - 4
    if sheet:
        name = sheet.name if len(sheet.name) <= letters else f"{sheet.name[: max(0, letters - 1)]}…"
        text = f"↻ {name}" if sheet.turned else name
    else:
        canvas.painter.fillPath(_edge(layout, slot), QColor(faint(theme().desk, 0.9)))
        text = "Click a board" if chosen else "Empty"
    if letters >= 5:
        fill = theme().accent if chosen else faint(INK, 0.72)
        canvas.stack([(tag(text, canvas.px(_NAME_SIZE), fill), box.center().x(), box.center().y())])


def paint_mismatches(canvas: Canvas, mismatches: Sequence[Mismatch], lit: Mismatch | None) -> None:
    # Roads come first in the list, and should lie on top.
    for mismatch in reversed(mismatches):
        sides = [side_ends(*side) for side in mismatch.sides]
        canvas.lines(sides, PAPER, 5.5)
        canvas.lines(sides, _COLOURS[mismatch.gap], 3)
    if lit:
        outline(canvas, lit.hexes, INK, 5)
        outline(canvas, lit.hexes, LIT, 2.5)
    if HEIGHT * canvas.scale >= _BADGE_SIZE:
        size = canvas.px(_BADGE_SIZE)
        for mismatch in reversed(mismatches):
            at, side = mismatch.sides[len(mismatch.sides) // 2]
            (x, y), (out_x, out_y) = centre(at), centre(at.neighbour(side))
            back = canvas.px(_BADGE_SIZE + 4) / HEIGHT - 0.5  # clear of the seam, on its own sheet
            canvas.stack([(badge(mismatch.gap, size), x - (out_x - x) * back, y - (out_y - y) * back)])
