"""Marks that mean the same on any kind of map."""

from .canvas import Canvas, Point
from .lettering import INK, Room, tag
from .sprites import Placed
from .tints import faint

SELECTED = OPEN = "#ffd84d"
SHUT, WARNING, LIT = "#ff6b6b", "#c2560a", "#5ff3ff"


def line_of_fire(
    canvas: Canvas, room: Room, start: Point, end: Point, is_open: bool, text: str, gap: float
) -> Placed:
    """Draws the line, and gives its label, which stands `gap` clear of it."""
    colour = OPEN if is_open else SHUT
    canvas.lines([(start, end)], faint(INK, 0.85), 4.4)
    canvas.lines([(start, end)], colour, 2.2, dashed=not is_open)
    return room.beside(tag(text, canvas.px(12), INK, colour), start, end, gap)
