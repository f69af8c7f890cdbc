"""Dragging an objective or a label with a Select tool."""

import math
from typing import TYPE_CHECKING, Any

from ..workbench.tool import Pointer
from .mark_tools import MarkTool

if TYPE_CHECKING:
    from ..workbench.workbench import Workbench

_STEADY = 4  # pixels; a click must not move anything, however unsteady the hand


class MarkDrag:
    """The mark's own tool does the moving."""

    def __init__(self, tool: MarkTool, pointer: Pointer) -> None:
        self._tool, self._start, self._moved = tool, pointer, False
        tool.press(pointer)

    def to(self, pointer: Pointer) -> None:
        if self._moved or math.dist(pointer[:2], self._start[:2]) * self._tool.bench.view.zoom > _STEADY:
            self._moved = True
            self._tool.drag(pointer)

    def drop(self, pointer: Pointer) -> None:
        if self._moved:
            self._tool.release(pointer)


def mark_tool_at(bench: "Workbench[Any]", pointer: Pointer | None) -> MarkTool | None:
    """The tool for the objective or label that shows under the pointer, if one does."""
    for tool in bench.tools:
        if isinstance(tool, MarkTool) and tool.layer not in bench.hidden and tool.under(pointer):
            return tool
    return None
