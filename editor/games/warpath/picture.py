"""A whole table scenario as a picture."""

from PySide6.QtGui import QColor

from ....scenarios.model.lengths import LengthUnit
from ...drawing.canvas import Canvas, Picture
from ...drawing.legend import with_legend
from ...drawing.lettering import INK, PAPER
from ...drawing.overlay import Overlay, paint_marks, paint_shades
from ...drawing.plan import paint_above, paint_beneath
from ...drawing.scene import INCH
from ...maps.table.art.mat import table_area
from ...maps.table.art.painting import paint_table
from ...maps.table.rulers import height_tags, paint_rulers, with_rulers
from .overlays import Overlays
from .preview import Preview


def table_picture(
    preview: Preview,
    with_units: bool = True,
    markings: bool = True,
    grid: float = 6,
    length_unit: LengthUnit = LengthUnit.INCHES,
    overlay: Overlay | None = None,
) -> Picture:
    """Without its markings (rulers, grid and heights) it ends at the table's edges."""
    scenario = preview.scenario
    bounds = with_rulers(scenario) if markings else table_area(scenario.map.size)

    def paint(canvas: Canvas) -> None:
        canvas.painter.fillRect(bounds, QColor(PAPER))
        paint_table(
            canvas.painter, scenario, canvas.area, canvas.scale, grid=grid * markings, raster=canvas.raster
        )
        paint_beneath(canvas, preview.scenario)
        if overlay:
            paint_shades(canvas, overlay)
        tags = []
        if with_units:
            tags = Overlays(canvas, preview, length_unit).paint(markings)
        elif markings:
            canvas.place(height_tags(canvas, scenario))
        paint_above(canvas, preview.scenario)
        canvas.stack(tags)
        if overlay:
            paint_marks(canvas, overlay)
        if markings:
            paint_rulers(canvas, scenario, length_unit, INK, PAPER)

    picture = Picture(
        scenario.name, bounds, INCH, "inch", max(4, min(60, round(2000 / max(scenario.map.size)))), paint
    )
    return with_legend(picture, overlay) if overlay else picture
