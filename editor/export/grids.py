"""The figures that line another tool's grid up with a picture."""

import math

from ...scenarios.games.battletech.scenario import BattleTechScenario
from ...scenarios.model.scenario import AnyScenario
from ..drawing.canvas import Picture
from ..drawing.render import picture_size

_ROLL20_UNIT = 70  # pixels
_ROLL20_OLD_HEX = 69.585, 79.689  # pixels from column to column, and from row to row
_LARGEST_TILE = 4096  # pixels a side, in Tabletop Simulator


def _figure(value: float) -> str:
    return f"{round(value, 3) + 0:g}"


def grid_figures(
    scenario: AnyScenario, picture: Picture, pixels: float, dpi: float, is_vector: bool = False
) -> list[str]:
    size = picture_size(picture, pixels)
    across, down = size.width() / pixels, size.height() / pixels  # in hexes or inches
    left, top = (-edge * pixels / picture.unit for edge in (picture.bounds.left(), picture.bounds.top()))
    on_page = f"the picture {across * _ROLL20_UNIT:.0f} x {down * _ROLL20_UNIT:.0f} pixels"
    if isinstance(scenario, BattleTechScenario):
        vassal = (
            f"a hex grid, not sideways; hex height {_figure(pixels)}, hex width {_figure(pixels * math.sqrt(3) / 2)}, "
            f"offset {pixels / math.sqrt(3):.0f}, {pixels / 2:.0f}; numbering not staggered"
        )
        old = f"{across / (math.sqrt(3) / 2) * _ROLL20_OLD_HEX[0]:.0f} x {down * _ROLL20_OLD_HEX[1]:.0f}"
        roll20 = f"grid Hex (H); {on_page}, or {old} in the legacy engine; then slide it onto the grid"
    else:
        cell, offset = _figure(pixels), f"{left + pixels / 2:.0f}, {top + pixels / 2:.0f}"
        vassal = f"a square grid of {cell} x {cell}, offset {offset}"
        roll20 = (
            f"a square grid, one inch a cell; the page {_figure(across)} x {_figure(down)} cells, {on_page}"
        )
        roll20 += "; leave out the rulers, or their margin shifts the grid" * bool(left or top)
    longest = max(size.width(), size.height())
    tile = f"pad the picture to a square; a Custom Tile of scale {longest / dpi / 2:.2f} is then true size"
    if longest > _LARGEST_TILE:
        most = math.floor(pixels * _LARGEST_TILE / longest)
        again = f"export a PNG of at most {most} pixels per {picture.unit_name}"
        tile = f"it takes {_LARGEST_TILE} pixels a side, so {again}; {tile}"
    elif is_vector:
        tile = f"it takes no SVG, so export a PNG; {tile}"
    return [f"VASSAL: {vassal}", f"Roll20: {roll20}", f"Tabletop Simulator: {tile}"]
