"""PNG and SVG. They need no display, and do not depend on what a window shows."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtSvg import QSvgGenerator

from ...scenarios.analysis.progress import Progress
from ...scenarios.files.export_files import ExportFiles
from ...scenarios.games.battletech.scenario import BattleTechScenario
from ..drawing.canvas import Layer, Picture
from ..drawing.render import paint_picture, picture_size
from .grids import grid_figures
from .raster import checked_scale, png_bytes
from .request import MM, Export, ExportRequest

_LOST = "all that is not drawn: terrain and units as data, briefings, victory conditions and rules"
_CSS_DPI = 96  # at which other programs turn millimetres into pixels


def _unit_mm(order: ExportRequest[Any]) -> float:
    """The true size of a hex, or of an inch."""
    return order.options.hex_size if isinstance(order.scenario, BattleTechScenario) else MM


def _picture(order: ExportRequest[Any]) -> Picture:
    picture = order.picture(order.options)
    if order.options.units:
        return picture
    # Or zones' names would make way for units that are not there.
    return picture._replace(paint=lambda canvas: picture.paint(replace(canvas, hidden={Layer.UNITS})))


def _shown(order: ExportRequest[Any]) -> Iterator[str]:
    scenario = order.scenario
    yield "the look of the terrain"
    yield from (listed for listed in ("zones", "objectives", "labels") if getattr(scenario, listed))
    if order.options.units and any(unit.is_placed for unit in scenario.units()):
        yield "units where they stand" + ", hidden ones too" * any(unit.hidden for unit in scenario.units())
    if order.overlays:
        yield "overlays: an analysis, or a unit's reach, sight and shot"


def png(order: ExportRequest[Any]) -> Export:
    options, picture, inches = order.options, _picture(order), _unit_mm(order) / MM
    pixels = checked_scale(picture, options.dpi or options.scale, inches if options.dpi else None)
    size, dpi = picture_size(picture, pixels), pixels / inches
    kept = [*_shown(order), f"{size.width()} x {size.height()} pixels, true size at {dpi:.4g} dpi"]
    files = {order.path: partial(png_bytes, picture, pixels, dpi, order.progress)}
    advice = [] if picture.has_legend else grid_figures(order.scenario, picture, pixels, dpi)
    return Export(ExportFiles(files, kept, (), [_LOST], advice), [picture])


def svg(order: ExportRequest[Any]) -> Export:
    """At true size, unless a scale gives it a size in pixels."""
    picture, unit, scale = _picture(order), _unit_mm(order), order.options.scale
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
    advice = [] if picture.has_legend else grid_figures(order.scenario, picture, pixels, dpi, is_vector=True)
    if advice and not scale:
        advice.insert(0, f"these figures are for {_CSS_DPI} dpi; give a scale for a size in pixels")
    files = {order.path: partial(_svg_bytes, picture, drawn, *sides, order.progress)}
    return Export(ExportFiles(files, [*_shown(order), measure], approximated, [_LOST], advice), [picture])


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
