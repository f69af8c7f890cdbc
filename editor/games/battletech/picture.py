"""A whole hex scenario as a picture."""

from PySide6.QtCore import QRectF

from ....geometry.hex.plane import HEIGHT, extent
from ...drawing.canvas import Canvas, Picture
from ...drawing.legend import with_legend
from ...drawing.overlay import Overlay, paint_marks, paint_shades
from ...drawing.plan import paint_above, paint_beneath
from ...maps.hex.art.painting import paint_terrain
from ...maps.hex.shading import paint_shaded_hexes
from .overlays import paint_overlays
from .preview import Preview
from .shading import washes


def hex_picture(
    preview: Preview, with_units: bool = True, numbers: bool = True, overlay: Overlay | None = None
) -> Picture:
    hexmap = preview.scenario.map

    def paint(canvas: Canvas) -> None:
        paint_terrain(
            canvas.painter, hexmap, canvas.area, canvas.scale, numbers=numbers, raster=canvas.raster
        )
        paint_beneath(canvas, preview.scenario)
        if overlay:
            paint_shades(canvas, overlay)
        tags = []
        if with_units:
            found = washes(preview)
            paint_shaded_hexes(canvas, found)
            tags = paint_overlays(canvas, preview, found)
        paint_above(canvas, preview.scenario)
        canvas.stack(tags)
        if overlay:
            paint_marks(canvas, overlay)

    # Large maps get smaller hexes, so that the picture stays of a size that viewers open.
    usual = max(12, min(84, round((16e6 / hexmap.grid.size) ** 0.5)))
    picture = Picture(preview.scenario.name, QRectF(0, 0, *extent(hexmap.size)), HEIGHT, "hex", usual, paint)
    return with_legend(picture, overlay) if overlay else picture
