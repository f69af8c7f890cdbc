"""Blocks that are stacked down one column after another, and cut where they must be."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ...drawing.handouts import Section, Text
from ...drawing.paper import BODY, Style
from ...drawing.sprites import local
from .typesetting import Block, Break, typeset

_SHORT = 60  # a section no taller than this is not split
_SLACK = 1e-6  # a block made to fill the room must fit it, however it was rounded


class Slice(NamedTuple):
    """Of a block, at `y` in its column."""

    y: float
    block: Block
    top: float
    bottom: float


def gap(height: float) -> Block:
    return Block(height, lambda _: None)


class Stack:
    def __init__(self, width: float, height: float, low_ink: bool) -> None:
        self.width, self.height, self.low_ink = width, height, low_ink
        self.columns = list[list[Slice]]()
        self._y = height

    @property
    def room(self) -> float:
        return self.height - self._y

    def turn(self) -> None:
        self.columns.append([])
        self._y = 0

    def add(self, *blocks: Block, whole: bool = False) -> None:
        """Keeps them on one page, but for a last one that is long, can be cut and need not be `whole`."""
        together = sum(block.height for block in blocks)
        if together > (self.height - 10 if whole else _SHORT) and blocks[-1].breaks:
            together += min(25, blocks[-1].height) - blocks[-1].height
        if self.room + _SLACK < together <= self.height - 10:
            self.turn()
        for block in blocks:
            top, is_fresh = 0.0, not self._y
            while block.height - top > self.room + _SLACK:
                fitting = (each for each in reversed(block.breaks) if top < each.depth <= top + self.room)
                cut = next(fitting, Break(top + self.room) if is_fresh else None)
                if cut:
                    self._place(block, top, cut.depth)
                    top = cut.depth
                self.turn()
                is_fresh = True
                if cut and cut.head and cut.head[1] - cut.head[0] < _SHORT:
                    self._place(block, *cut.head)
            self._place(block, top, block.height)

    def _place(self, block: Block, top: float, bottom: float) -> None:
        self.columns[-1].append(Slice(self._y, block, top, bottom))
        self._y += bottom - top

    def add_sections(self, *sections: Section) -> None:
        """But for empty ones."""
        for section in sections:
            if section.items:
                self.add(self.typeset(section), whole=section.subtitle is not None)

    def space(self, height: float) -> None:
        self._y = min(self.height, self._y + height)

    def typeset(self, section: Section, scale: float = 1) -> Block:
        """Small print fills the same width."""
        block = typeset(section, self.width / scale, self.low_ink)

        def paint(painter: QPainter) -> None:
            with local(painter):
                painter.scale(scale, scale)
                block.paint(painter)

        breaks = [
            Break(depth * scale, head and (head[0] * scale, head[1] * scale)) for depth, head in block.breaks
        ]
        return Block(block.height * scale, paint, breaks)

    def text(self, text: str, style: Style = BODY) -> Block:
        block = self.typeset(Section("", [Text(text, style)]))
        return block._replace(height=block.height + 0.35 * style.size)

    def paint(self, column: int, painter: QPainter) -> None:
        for y, block, top, bottom in self.columns[column]:
            with local(painter, 0, y - top):
                if bottom - top < block.height:
                    shown = QRectF(-2, top, self.width + 4, bottom - top)
                    painter.setClipRect(shown, Qt.ClipOperation.IntersectClip)
                block.paint(painter)
