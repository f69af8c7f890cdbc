"""The Select tool, which leaves everything to the handlers."""

import math

from PySide6.QtCore import Qt, Signal

from ..drawing.canvas import Canvas
from .document import S
from .view import Pointer
from .workbench import Drag, Tool

_STEADY = 3.5  # pixels; a click must not move anything, however unsteady the hand


class SelectTool(Tool[S]):
    pressed = Signal(Pointer)  # after a handler has taken it

    name, glyph, key = "Select and plan", "cursor-default-outline", "V"
    cursor = Qt.CursorShape.ArrowCursor

    _drag, _start, _moved = Drag(), Pointer(0, 0), False

    def hint(self) -> str:
        return next(filter(None, (handler.hint() for handler in self.bench.parts.from_top())), "")

    def hover(self, pointer: Pointer | None) -> None:
        for handler in self.bench.parts.handlers:
            handler.hover(pointer)

    def deactivate(self) -> None:
        for handler in self.bench.parts.handlers:
            handler.deactivate()

    def press(self, pointer: Pointer) -> None:
        drags = (handler.grab(pointer) for handler in self.bench.parts.from_top())
        self._drag, self._start, self._moved = next(filter(None, drags), Drag()), pointer, False
        self.pressed.emit(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._moved or math.dist(pointer[:2], self._start[:2]) * self.bench.view.zoom > _STEADY:
            self._moved = True
            self._drag.move(pointer)

    def release(self, pointer: Pointer) -> None:
        if self._moved:
            self._drag.drop()
        else:
            self._drag.click(pointer)

    def double_click(self, pointer: Pointer) -> bool:
        return any(handler.double_click(pointer) for handler in self.bench.parts.from_top())

    def enter(self) -> bool:
        return any(handler.enter() for handler in self.bench.parts.from_top()) or super().enter()

    def escape(self) -> bool:
        return any(handler.escape() for handler in self.bench.parts.from_top())

    def paint(self, canvas: Canvas) -> None:
        if self.is_pressed:
            self._drag.paint(canvas)


class ToolDrag(Drag):
    """A gesture of a tool that is not the current one."""

    def __init__(self, tool: Tool, pointer: Pointer) -> None:
        self._tool, self._pointer = tool, pointer
        tool.press(pointer)

    def move(self, pointer: Pointer) -> None:
        self._tool.drag(pointer)

    def drop(self) -> None:
        self._tool.release(self._pointer)
