"""The base of every tool."""

from typing import ClassVar, NamedTuple

from PySide6.QtCore import Qt

from ..drawing.canvas import Canvas


class Pointer(NamedTuple):
    x: float  # scene units
    y: float
    keys: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier

    @property
    def shift(self) -> bool:
        return Qt.KeyboardModifier.ShiftModifier in self.keys

    @property
    def alt(self) -> bool:
        return Qt.KeyboardModifier.AltModifier in self.keys

    @property
    def ctrl(self) -> bool:
        return Qt.KeyboardModifier.ControlModifier in self.keys


class Tool:
    """A small state machine. A gesture is a press, any number of drags, and a release or an abort."""

    name: ClassVar[str]
    glyph: ClassVar[str]
    key: ClassVar[str]
    in_toolbar: ClassVar[bool] = True
    cursor: ClassVar[Qt.CursorShape] = Qt.CursorShape.CrossCursor

    def hint(self) -> str:
        """What a click will do, for the status bar."""
        return ""

    def activate(self) -> None:
        """The tool has been chosen."""

    def deactivate(self) -> None:
        """Another tool has been chosen."""

    def hover(self, pointer: Pointer | None) -> None:
        """The pointer has moved with no button down; None when it has left the view."""

    def press(self, pointer: Pointer) -> None: ...

    def drag(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def double_click(self, pointer: Pointer) -> bool:
        """False makes it an ordinary second press."""
        return False

    def enter(self, pointer: Pointer | None) -> None:
        """The Enter key is a click, unless the tool has a better use for it."""
        if pointer:
            self.press(pointer)
            self.release(pointer)

    def turn(self, steps: int) -> bool:
        """Clockwise. False leaves it to the selection."""
        return False

    def delete(self) -> bool:
        """The Delete key. False leaves it to the selection."""
        return False

    def escape(self) -> bool:
        """Esc between gestures. False if the tool has nothing to give up."""
        return False

    def paint(self, canvas: Canvas) -> None:
        """Its own preview, over everything else."""
