"""The handles around selected pieces."""

from collections.abc import Iterable
from functools import lru_cache

from .....scenarios.maps.table.pieces import Frame
from ....drawing.canvas import Canvas, disc, polygon
from ....drawing.lettering import INK, PAPER
from ....drawing.scene import INCH
from ....drawing.sprites import Drawing

GRIPS = tuple(complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y)
TURN = 0j  # stands for the handle that turns


def handles(frame: Frame, grasp: float, resizable: bool) -> dict[complex, complex]:
    """Where each grip is. A thin piece has no room for those on its long sides, which would leave nothing to drag."""
    thin_x, thin_y = frame.half.real < 1.5 * grasp, frame.half.imag < 1.5 * grasp
    grips = [
        grip for grip in GRIPS if resizable and not (grip.real and thin_x) and not (grip.imag and thin_y)
    ]
    return {grip: frame.spot(grip) for grip in grips} | {TURN: frame.spot(-1j) - 3.5j * grasp * frame.along}


@lru_cache(maxsize=16)
def _handle(half: float, is_round: bool) -> Drawing:
    square = polygon([(-half, -half), (half, -half), (half, half), (-half, half)])
    return Drawing().shape(disc(half) if is_round else square, PAPER, INK, half / 3)


def paint_handles(
    canvas: Canvas, spots: Iterable[complex], small: bool = False, is_round: bool = False
) -> None:
    handle = _handle(canvas.px(2.6 if small else 5 if is_round else 3.8), is_round or small)
    canvas.stack((handle, spot.real * INCH, spot.imag * INCH) for spot in spots)
