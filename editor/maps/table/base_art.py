"""A base in its side's livery, for a game to put its own figure on."""

from PySide6.QtGui import QPainterPath, QTransform

from ....scenarios.maps.table.bases import Footprint
from ...drawing.badges import ART
from ...drawing.canvas import disc
from ...drawing.colours import faint
from ...drawing.lettering import INK
from ...drawing.livery import Livery
from ...drawing.paths import box, scaled, traced
from ...drawing.scene import INCH
from ...drawing.sprites import Drawing

RADIUS = 39  # of the round base for which the art is drawn


def front_edge(radius: float, facing: float, has_point: bool) -> QPainterPath:
    """Of a round base. `facing` is in degrees clockwise from north."""
    art = traced(ART["base front"]["pointed" if has_point else "flush"])
    return QTransform().rotate(facing).map(scaled(art, radius / RADIUS))


def base_outline(footprint: Footprint) -> QPainterPath:
    """About the origin, with its length along x."""
    length, width = (side * INCH for side in footprint.size)
    if footprint.is_round or footprint.is_oval:
        return scaled(disc(width / 2), length / width, 1)
    return box(-length / 2, -width / 2, length, width, 4)


def bare_base(shape: QPainterPath, livery: Livery, ring: str, pixel: float, is_away: bool) -> Drawing:
    """`ring` is a colour to mark it with, or empty. A base that is hidden or still to come `is_away`, and faint."""
    drawing = Drawing()
    if ring:
        drawing.stroke(shape, faint(INK, 0.6), 7 * pixel).stroke(shape, ring, 5 * pixel)
    else:
        drawing.fill(shape.translated(1.2 * pixel, 1.6 * pixel), faint(INK, 0.4))
    drawing.shape(shape, faint(livery.fill, 0.45 if is_away else 1), livery.ink, 1.2 * pixel)
    if livery.pair:
        dashes = (2 * pixel, 2 * pixel) if livery.pair > 1 else ()
        drawing.stroke(scaled(shape, 0.84), livery.ink, 0.8 * pixel, flat=True, dashes=dashes)
    return drawing
