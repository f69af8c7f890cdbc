"""PNG and SVG, and how large a picture may be. They need no display."""

import math
import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgGenerator

from ...scenarios.analysis.progress import Progress, no_progress
from ...scenarios.files.export_files import ExportFiles
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.scenario import AnyScenario
from ..drawing.canvas import Picture
from ..drawing.renderer import NO_MEMORY, CellShape, paint_picture, picture_size, render
from ..widgets.background import call_with_progress
from .printing import orders_picture
from .report import own_lists
from .request import MM, Export, ExportRequest

_LOST = "all that is not drawn: terrain and units as data, briefings, victory conditions and rules"
_CSS_DPI = 96  # at which other programs turn millimetres into pixels
_ROLL20_UNIT = 70  # pixels
_ROLL20_OLD_HEX = 69.585, 79.689  # pixels from column to column, and from row to row
_LARGEST_TILE = 4096  # pixels a side, in Tabletop Simulator


def _shown(request: ExportRequest[AnyScenario]) -> Iterator[str]:
    scenario = request.scenario
    yield "the look of the terrain"
    if conditions := request.renderer(scenario).conditions:
        yield f"the look of the conditions: {conditions}"
    yield from (
        listed
        for listed in ("zones", "objectives", "labels", *own_lists(scenario))
        if getattr(scenario, listed)
    )
    if request.options.units and any(unit.is_placed for unit in scenario.units()):
        has_hidden = any(unit.hidden for unit in scenario.units())
        yield "units where they stand, hidden ones too" if has_hidden else "units where they stand"
    if request.options.units and scenario.orders():
        yield "orders: their paths, ghosts and lines of fire"
    if request.overlays:
        yield "overlays: an analysis, or a unit's reach, sight and shot"


def _plan_orders_page(request: ExportRequest[AnyScenario]) -> Export:
    picture = orders_picture(request)
    dpi = checked_scale(picture, request.options.dpi, 1)
    size = picture_size(picture, dpi)
    kept = ["the page of orders", f"{size.width()} x {size.height()} pixels"]
    files = {request.path: partial(png_bytes, picture, dpi, dpi, request.progress)}
    return Export(ExportFiles(files, kept, (), ["all else of the scenario"]), [picture], raster=False)


def plan_png(request: ExportRequest[AnyScenario]) -> Export:
    options = request.options
    if options.orders_page:
        return _plan_orders_page(request)
    picture, inches = request.picture(options), options.unit_size(request.scenario.map) / MM
    pixels = checked_scale(picture, options.dpi or options.scale, inches if options.dpi else None)
    size, dpi = picture_size(picture, pixels), pixels / inches
    kept = [*_shown(request), f"{size.width()} x {size.height()} pixels, true size at {dpi:.4g} dpi"]
    files = {request.path: partial(png_bytes, picture, pixels, dpi, request.progress)}
    advice = _grid_figures(request, picture, pixels, dpi)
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
    advice = _grid_figures(request, picture, pixels, dpi, is_vector=True)
    if advice and not scale:
        advice.insert(0, f"these figures are for {_CSS_DPI} dpi; give a scale for a size in pixels")
    files = {request.path: partial(_svg_bytes, picture, drawn, *sides, request.progress)}
    return Export(ExportFiles(files, [*_shown(request), measure], approximated, [_LOST], advice), [picture])


def _svg_bytes(picture: Picture, pixels: int, width: str, height: str, progress: Progress) -> bytes:
    size, buffer, drawing = picture_size(picture, pixels), QBuffer(), QSvgGenerator()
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
    request: ExportRequest[AnyScenario], picture: Picture, pixels: float, dpi: float, is_vector: bool = False
) -> list[str]:
    """The figures that line another program's grid up with a picture."""
    if picture.has_legend:
        return []
    size = picture_size(picture, pixels)
    across, down = size.width() / pixels, size.height() / pixels  # in hexes or inches
    left, top = (-edge * pixels / picture.unit for edge in (picture.bounds.left(), picture.bounds.top()))
    on_page = f"the picture {across * _ROLL20_UNIT:.0f} x {down * _ROLL20_UNIT:.0f} pixels"
    if request.renderer(request.scenario).CELL is CellShape.HEX:
        vassal = (
            f"a hex grid, not sideways; hex height {_figure(pixels)}, hex width {_figure(pixels * math.sqrt(3) / 2)}, "
            f"offset {pixels / math.sqrt(3):.0f}, {pixels / 2:.0f}; numbering not staggered"
        )
        old = f"{across / (math.sqrt(3) / 2) * _ROLL20_OLD_HEX[0]:.0f} x {down * _ROLL20_OLD_HEX[1]:.0f}"
        roll20 = f"grid Hex (H); {on_page}, or {old} in the legacy engine; then slide it onto the grid"
    else:
        side, offset = _figure(pixels), f"{left + pixels / 2:.0f}, {top + pixels / 2:.0f}"
        vassal = f"a square grid of {side} x {side}, offset {offset}"
        page = f"the page {_figure(across)} x {_figure(down)} cells"
        roll20 = f"a square grid, one inch a cell; {page}, {on_page}"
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


MAX_PIXELS, MAX_SIDE = 100_000_000, 32_000


def _is_too_large(picture: Picture, pixels: float) -> bool:
    size = picture_size(picture, pixels)
    return size.width() * size.height() > MAX_PIXELS or max(size.width(), size.height()) > MAX_SIDE


def largest_scale(picture: Picture, step: float = 1) -> int:
    """In steps of so many pixels."""
    return bisect_left(range(1, 4 * MAX_SIDE), True, key=lambda n: _is_too_large(picture, n * step))


def checked_scale(picture: Picture, asked: int | None, inches: float | None = None) -> float:
    """The scale that was asked for, or else the usual one. Given the unit's true `inches`, it was asked in dpi."""
    step, words = (inches, "dpi") if inches else (1, f"pixels per {picture.unit_name}")
    if asked is None:
        return min(picture.usual_scale, largest_scale(picture))
    if _is_too_large(picture, asked * step):
        size = picture_size(picture, asked * step)
        raise ScenarioError(
            f"the picture would be {size.width()} x {size.height()}, and the limit is {MAX_PIXELS // 10**6} million "
            f"pixels or {MAX_SIDE:,} a side; use at most {largest_scale(picture, step)} {words}"
        )
    return asked * step


def encode_png(image: QImage) -> bytes:
    buffer = QBuffer()
    if not image.save(buffer, "PNG"):  # pyright: ignore
        raise ScenarioError(NO_MEMORY)
    return bytes(buffer.data().data())


def png_bytes(picture: Picture, pixels: float, dpi: float = 96, progress: Progress = no_progress) -> bytes:
    image = render(picture, pixels, progress=progress)
    image.setDotsPerMeterX(round(dpi / 0.0254))
    image.setDotsPerMeterY(round(dpi / 0.0254))
    return call_with_progress(lambda: encode_png(image), progress)
