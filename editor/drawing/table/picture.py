"""A whole table scenario as a picture."""

from PySide6.QtGui import QColor

from ...previews.measure import Measure
from ...previews.table import Preview
from ..canvas import Canvas, Picture
from ..lettering import INK, PAPER
from ..staging import paint_above, paint_beneath
from .overlays import Overlays
from .rulers import height_tags, paint_rulers, with_rulers
from .scene import INCH
from .terrain import paint_table


def table_picture(
    preview: Preview, with_units: bool = True, grid: float = 6, measure: Measure = Measure.INCHES
) -> Picture:
    scenario, bounds = preview.scenario, with_rulers(preview.scenario)

    def paint(canvas: Canvas) -> None:
        canvas.painter.fillRect(bounds, QColor(PAPER))
        paint_table(canvas.painter, scenario, canvas.area, canvas.scale, grid=grid, raster=canvas.raster)
        paint_beneath(canvas, preview.scenario)
        if with_units:
            Overlays(canvas, preview, measure).paint()
        else:
            canvas.place(height_tags(canvas, scenario))
        paint_above(canvas, preview.scenario)
        paint_rulers(canvas, scenario, measure, INK, PAPER)

    return Picture(
        scenario.name, bounds, INCH, "inch", max(4, min(60, round(2000 / max(scenario.table.size)))), paint
    )
