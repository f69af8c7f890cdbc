"""Where bought mapsheets meet, with the name of each and which way up it lies."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QTransform

from .....geometry.hex.lattice import FACINGS, Hex
from .....geometry.hex.plane import HEIGHT, PITCH, RADIUS, centre
from .....geometry.hex.transforms import Size
from .....scenarios.maps.hex.map import HexMap
from .....scenarios.maps.hex.sheet import Mapsheet
from ....drawing.canvas import Canvas, polygon
from ....drawing.lettering import INK, letters, shortened
from ....drawing.paths import box
from ....drawing.sprites import Drawing, Placed
from ....drawing.turning import view_turn

# Of a hex, clockwise from the west end of its north side.
_CORNERS = [
    (RADIUS * x / 2, HEIGHT * y / 2) for x, y in ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))
]
_NAMES_FROM = 70  # pixels across a sheet


def paint_seams(canvas: Canvas, hexmap: HexMap) -> None:
    if not hexmap.has_other_numbers:
        return
    sheets = [sheet for sheet in hexmap.sheets if _bounds(sheet).intersects(canvas.area)]
    pixels = max(1.2, min(2.6, canvas.scale * HEIGHT / 16))
    for colour, width in (("#c8ffffff", 2.2 * pixels), (INK, pixels)):
        for sheet in sheets:
            canvas.shape(_rim(sheet.at, sheet.last, hexmap.size), edge=colour, pixels=width)
    canvas.stack(name_plates(canvas, hexmap))


def name_plates(canvas: Canvas, hexmap: HexMap) -> Iterator[Placed]:
    """In the north-west corner of each sheet."""
    for sheet in hexmap.sheets if hexmap.has_other_numbers else ():
        if (bounds := _bounds(sheet)).width() * canvas.scale >= _NAMES_FROM and bounds.intersects(
            canvas.area
        ):
            size, quarters = max(canvas.px(10), 13), view_turn()
            widest = (bounds.height() if quarters % 2 else bounds.width()) - 2 * PITCH
            plate = _name_plate(hexmap.sheet_titles[sheet], sheet.turned, size, widest, quarters).as_seen()
            # Along the foot of the first row, where it hides no hex's number.
            down = max(HEIGHT - plate.bounds.height() / 2, HEIGHT / 2 + plate.bounds.height() / 2)
            yield plate, bounds.left() + PITCH / 2 + plate.bounds.width() / 2, bounds.top() + down


def _bounds(sheet: Mapsheet) -> QRectF:
    (columns, rows), (x, y) = sheet.size, sheet.at
    return QRectF(x * PITCH, y * HEIGHT, (columns - 1) * PITCH + 2 * RADIUS, (rows + 0.5) * HEIGHT)


def _edge_hexes(first: Hex, last: Hex) -> Iterator[Hex]:
    (left, top), (right, bottom) = first, last
    for x in range(left, right + 1):
        yield from (Hex(x, y) for y in (range(top, bottom + 1) if x in (left, right) else {top, bottom}))


@lru_cache(maxsize=256)
def _rim(first: Hex, last: Hex, size: Size) -> QPainterPath:
    """Of the block between two corners, without the map's own edge."""
    path = QPainterPath()
    for at in _edge_hexes(first, last):
        x, y = centre(at)
        for side in FACINGS:
            beyond = at.neighbour(side)
            is_inside = first.x <= beyond.x <= last.x and first.y <= beyond.y <= last.y
            if not is_inside and 0 <= beyond.x < size[0] and 0 <= beyond.y < size[1]:
                ends = _CORNERS[side], _CORNERS[(side + 1) % 6]
                path.addPath(polygon(((x + dx, y + dy) for dx, dy in ends), closed=False))
    return path


@lru_cache(maxsize=256)
def _name_plate(title: str, turned: bool, size: float, widest: float, quarters: int) -> Drawing:
    """Its arrow points to the top of the paper."""
    text = letters(shortened(title, 48) + (", turned" if turned else ""), size, max(widest - 2 * size, size))
    half = text.boundingRect().width() / 2 + 1.1 * size
    arrow = polygon([(0, -0.42), (0.4, 0.34), (-0.4, 0.34)])
    arrow = (
        QTransform()
        .translate(0.85 * size - half, 0)
        .scale(size, size)
        .rotate(90 * quarters + 180 * turned)
        .map(arrow)
    )
    plate = box(-half, -0.75 * size, 2 * half, 1.5 * size, 0.3 * size)
    art = Drawing().shape(plate, "#e0ffffff", INK, 0.07 * size).fill(arrow, INK)
    return art.fill(text.translated(0.55 * size, 0), INK).upright()
