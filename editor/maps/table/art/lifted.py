"""Pieces that are being dragged. They ride over the rest as pictures, so the table need not be painted again."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage

from .....scenarios.maps.table.scenario import TableScenario
from .....scenarios.maps.table.terrain import Kind, Piece
from .....scenarios.model.cache import cached
from ....drawing.canvas import Canvas
from ....drawing.scene import INCH
from ....drawing.sprites import blank_image, device_pixels, local, pixels_of, smooth_painter
from .coats import PlacedArt
from .painting import STYLES, art_bounds, art_of, paint_kind, table_area
from .plot import Plot

_MOST, _MOST_PIXELS = 4, 1_000_000  # pieces, and the pixels of each


def lifted_pieces(scenario: TableScenario, committed: TableScenario, scale: float) -> list[Piece]:
    """None, if any of those that have changed is too large, or joins up with its like as roads do."""
    unmoved = set(map(id, committed.map.pieces))
    moved = [piece for piece in scenario.map.pieces if id(piece) not in unmoved]
    if len(moved) > _MOST or any(STYLES[piece.kind].merges or piece.area.is_empty for piece in moved):
        return []
    boxes = (pixels_of(art_bounds(piece.area, scenario.height_of(piece)), scale) for piece in moved)
    return moved if all(box.width() * box.height() <= _MOST_PIXELS for box in boxes) else []


def paint_lifted(canvas: Canvas, scenario: TableScenario, pieces: Sequence[Piece]) -> None:
    with local(canvas.painter):
        canvas.painter.setClipRect(table_area(scenario.map.size), Qt.ClipOperation.IntersectClip)
        with device_pixels(canvas.painter) as scale:
            for piece in pieces:
                plot, origin = Plot.of(piece, scenario.height_of(piece))
                image, corner = _picture(piece.own_kind, plot, scale, canvas.scale)
                origin *= INCH * scale
                canvas.painter.drawImage(corner + QPoint(round(origin.real), round(origin.imag)), image)


@cached(_MOST)
def _picture(kind: Kind, plot: Plot, scale: float, logical_scale: float) -> tuple[QImage, QPoint]:
    """With its top left corner, from the plot's origin."""
    area = art_bounds(plot.area, plot.height)
    box, art = pixels_of(area, scale), PlacedArt(art_of(kind, plot), 0, None)
    image = blank_image(box.width(), box.height())
    with smooth_painter(image) as painter:
        painter.translate(-box.topLeft())
        painter.scale(scale, scale)
        canvas = Canvas(painter, area, logical_scale, raster=True)
        paint_kind(canvas, [art], merges=False)
        for trace in art.traces:
            trace.paint(canvas)
    return image, box.topLeft()
