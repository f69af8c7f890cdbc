"""The scales along a table's top and left edges, and the heights of its pieces."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from ....geometry.table.shapes import Shape
from ....scenarios.maps.table.scenario import TableScenario
from ....scenarios.model.lengths import LengthUnit
from ...drawing.canvas import Canvas
from ...drawing.lettering import INK, figure, tag
from ...drawing.scene import INCH
from ...drawing.sprites import Placed
from ...drawing.tints import faint

_STEPS = {
    LengthUnit.INCHES: (1, 2, 3, 6, 12, 24, 48, 120, 240),
    LengthUnit.CENTIMETRES: (2, 5, 10, 20, 50, 100, 200, 500),
}
_TOP, _LEFT = 17, 30  # pixels


def with_rulers(scenario: TableScenario) -> QRectF:
    """The table, and room around it for the scales."""
    width, depth = (side * INCH for side in scenario.map.size)
    margin = 0.03 * max(width, depth)
    return QRectF(-margin, -0.7 * margin, width + 1.4 * margin, depth + 0.9 * margin)


def paint_rulers(
    canvas: Canvas, scenario: TableScenario, length_unit: LengthUnit, ink: str, paper: str
) -> None:
    """They stay in view when the table's edges do not."""
    unit, (width, depth) = INCH / length_unit.per_inch, (side * INCH for side in scenario.map.size)
    step = next((s for s in _STEPS[length_unit] if s * unit * canvas.scale >= 52), _STEPS[length_unit][-1])
    top, left = max(0, canvas.area.top() + canvas.px(_TOP)), max(0, canvas.area.left() + canvas.px(_LEFT))
    if top > canvas.px(4):
        canvas.painter.fillRect(
            QRectF(0, top - canvas.px(_TOP), width, canvas.px(_TOP)), QColor(faint(paper, 0.85))
        )
    if left > canvas.px(8):
        canvas.painter.fillRect(
            QRectF(left - canvas.px(_LEFT), 0, canvas.px(_LEFT), depth), QColor(faint(paper, 0.85))
        )
    across, down = (range(0, int(side / unit + 1e-6) + 1, step) for side in (width, depth))
    ticks = [((n * unit, top), (n * unit, top - canvas.px(3))) for n in across]
    canvas.lines(ticks + [((left, n * unit), (left - canvas.px(3), n * unit)) for n in down], ink, 1)

    def number(n: int, mark: str) -> str:
        return f'{n}"' if length_unit is LengthUnit.INCHES else f"{n}{mark}"

    size = canvas.px(10)
    canvas.place(
        (figure(number(n, " cm"), size, ink, "#00000000"), n * unit, top - canvas.px(10)) for n in across
    )
    canvas.place(
        (figure(number(n, ""), size, ink, "#00000000"), left - canvas.px(16), n * unit) for n in down if n
    )


@lru_cache(maxsize=2048)
def _middle(area: Shape) -> tuple[Shape, tuple[float, ...]]:
    spot = area.representative_point()
    return spot, spot.coords[0]


def height_tags(
    canvas: Canvas, scenario: TableScenario, is_free: Callable[[Shape], bool] = bool
) -> list[Placed]:
    """For pieces that are large enough on screen to carry one."""
    tags = []
    for piece in scenario.map.pieces:
        if (height := scenario.height_of(piece)) and piece.area.area * (INCH * canvas.scale) ** 2 > 1500:
            spot, (x, y) = _middle(piece.area)
            if is_free(spot):
                tags.append(
                    (tag(f"H{round(height, 1):g}", canvas.px(9), faint(INK, 0.62)), x * INCH, y * INCH)
                )
    return tags
