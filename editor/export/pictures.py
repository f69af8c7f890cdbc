"""PNG and SVG. They need no display, and do not depend on what a window shows."""

import math
import re
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtSvg import QSvgGenerator

from ...scenarios.analysis.progress import Progress
from ...scenarios.files.export_files import ExportFiles
from ...scenarios.model.scenario import AnyScenario
from ..drawing.canvas import Picture
from ..drawing.render import paint_picture, picture_size
from ..drawing.renderer import CellShape
from .raster import checked_scale, png_bytes
from .request import MM, Export, ExportRequest

_LOST = "all that is not drawn: terrain and units as data, briefings, victory conditions and rules"
_CSS_DPI = 96  # at which other programs turn millimetres into pixels
_ROLL20_UNIT = 70  # pixels
_ROLL20_OLD_HEX = 69.585, 79.689  # pixels from column to column, and from row to row
_LARGEST_TILE = 4096  # pixels a side, in Tabletop Simulator


def _shown(request: ExportRequest[AnyScenario]) -> Iterator[str]:
    scenario = request.scenario
    yield "the look of the terrain"
    yield from (listed for listed in ("zones", "objectives", "labels") if getattr(scenario, listed))
    if request.options.units and any(unit.is_placed for unit in scenario.units()):
        has_hidden = any(unit.hidden for unit in scenario.units())
        yield "units where they stand, hidden ones too" if has_hidden else "units where they stand"
    if request.overlays:
        yield "overlays: an analysis, or a unit's reach, sight and shot"


def plan_png(request: ExportRequest[AnyScenario]) -> Export:
    options = request.options
    picture, inches = request.picture(options), options.unit_size(request.scenario.map) / MM
    pixels = checked_scale(picture, options.dpi or options.scale, inches if options.dpi else None)
    size, dpi = picture_size(picture, pixels), pixels / inches
    kept = [*_shown(request), f"{size.width()} x {size.height()} pixels, true size at {dpi:.4g} dpi"]
    files = {request.path: partial(png_bytes, picture, pixels, dpi, request.progress)}
    cell = request.renderer(request.scenario).CELL
    advice = [] if picture.has_legend else _grid_figures(cell, picture, pixels, dpi)
    return Export(ExportFiles(files, kept, (), [_LOST], advice), [picture])


def plan_svg(request: ExportRequest[AnyScenario]) -> Export:
    """At true size, unless a scale gives it a size in pixels."""
    options = request.options
    picture, unit, scale = request.picture(options), options.unit_size(request.scenario.map), options.scale
    drawn = scale or picture.usual_scale
    size, pixels = picture_size(picture, drawn), scale or unit / MM * _CSS_DPI
    dpi = pixels / unit * MM
    if scale:
        sides = f"{size.width()}px", f"{size.height()}px"
        measure = f"{size.width()} x {size.height()} pixels, true size at {dpi:.4g} dpi"
    else:
        width, height = (side * unit / drawn for side in (size.width(), size.height()))
        sides = f"{width:.3f}mm", f"{height:.3f}mm"
        measure = f"true size: {width:.1f} x {height:.1f} mm, {unit:g} mm to the {picture.unit_name}"
    approximated = ["text is drawn as outlines, so that it needs no font"]
    cell = request.renderer(request.scenario).CELL
    advice = [] if picture.has_legend else _grid_figures(cell, picture, pixels, dpi, is_vector=True)
    if advice and not scale:
        advice.insert(0, f"these figures are for {_CSS_DPI} dpi; give a scale for a size in pixels")
    files = {request.path: partial(_svg_bytes, picture, drawn, *sides, request.progress)}
    return Export(ExportFiles(files, [*_shown(request), measure], approximated, [_LOST], advice), [picture])


def _svg_bytes(picture: Picture, pixels: int, width: str, height: str, progress: Progress) -> bytes:
    size, buffer, drawing = picture_size(picture, pixels), QBuffer(), QSvgGenerator()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    drawing.setOutputDevice(buffer)
    drawing.setSize(size)
    drawing.setViewBox(QRect(0, 0, size.width(), size.height()))
    drawing.setTitle("".join(letter if letter.isprintable() else " " for letter in picture.title))
    drawing.setDescription("Drawn by Defilade")
    paint_picture(picture, drawing, pixels, raster=False, progress=progress)
    # Qt takes only a whole number of dots an inch, which cannot give every size.
    sized = f'<svg width="{width}" height="{height}"'.encode()
    return re.sub(rb'<svg width="[^"]*" height="[^"]*"', sized, bytes(buffer.data().data()), count=1)


def _figure(value: float) -> str:
    return f"{round(value, 3) + 0:g}"


def _grid_figures(
    cell: CellShape, picture: Picture, pixels: float, dpi: float, is_vector: bool = False
) -> list[str]:
    """The figures that line another program's grid up with a picture."""
    size = picture_size(picture, pixels)
    across, down = size.width() / pixels, size.height() / pixels  # in hexes or inches
    left, top = (-edge * pixels / picture.unit for edge in (picture.bounds.left(), picture.bounds.top()))
    on_page = f"the picture {across * _ROLL20_UNIT:.0f} x {down * _ROLL20_UNIT:.0f} pixels"
    if cell is CellShape.HEX:
        vassal = (
            f"a hex grid, not sideways; hex height {_figure(pixels)}, hex width {_figure(pixels * math.sqrt(3) / 2)}, "
            f"offset {pixels / math.sqrt(3):.0f}, {pixels / 2:.0f}; numbering not staggered"
        )
        old = f"{across / (math.sqrt(3) / 2) * _ROLL20_OLD_HEX[0]:.0f} x {down * _ROLL20_OLD_HEX[1]:.0f}"
        roll20 = f"grid Hex (H); {on_page}, or {old} in the legacy engine; then slide it onto the grid"
    else:
        side, offset = _figure(pixels), f"{left + pixels / 2:.0f}, {top + pixels / 2:.0f}"
        vassal = f"a square grid of {side} x {side}, offset {offset}"
        roll20 = (
            f"a square grid, one inch a cell; the page {_figure(across)} x {_figure(down)} cells, {on_page}"
        )
        if left or top:
            roll20 += "; leave out the rulers, or their margin shifts the grid"
    longest = max(size.width(), size.height())
    tile = f"pad the picture to a square; a Custom Tile of scale {longest / dpi / 2:.2f} is then true size"
    if longest > _LARGEST_TILE:
        most = math.floor(pixels * _LARGEST_TILE / longest)
        again = f"export a PNG of at most {most} pixels per {picture.unit_name}"
        tile = f"it takes {_LARGEST_TILE} pixels a side, so {again}; {tile}"
    elif is_vector:
        tile = f"it takes no SVG, so export a PNG; {tile}"
    return [f"VASSAL: {vassal}", f"Roll20: {roll20}", f"Tabletop Simulator: {tile}"]
