"""One document at work: its view, and the parts that its map, its game and the shared features add."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from PySide6.QtCore import QObject, QPointF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from ...scenarios.model.lengths import LengthUnit
from ..drawing.canvas import Canvas
from ..drawing.renderer import Renderer
from ..widgets.controls import action, pop_up
from .document import Document, S
from .layers import Height, Paint
from .palette import Page, Palette
from .state import Selection
from .tiles import TiledLayer
from .view import MapView, Pointer

H = TypeVar("H", bound="Handler")
Copied = dict[str, Any]  # the JSON on the clipboard


class Command(Enum):
    CUT = auto()
    COPY = auto()
    PASTE = auto()
    DELETE = auto()
    EDIT = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    ENTER = auto()
    ESCAPE = auto()


class Dock(Enum):
    """The values are the titles, and the names in a saved layout."""

    START = "Start"
    PALETTE = "Palette"
    PLAY = "Play"
    BRIEFING = "Briefing"
    FORCES = "Forces"
    PROBLEMS = "Problems"
    VERDICT = "Verdict"
    ANALYSIS = "Analysis"
    ORDERS = "Orders"
    SIDE_VIEW = "Side view"
    LOG = "Log"
    TURN = "Turn bar"


class EmptyPanels(QObject):
    """Those that have nothing to show just now. The window folds them away."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.names: set[Dock] = set()

    def mark(self, panel: Dock, is_empty: bool) -> None:
        if is_empty != (panel in self.names):
            self.names ^= {panel}
            self.changed.emit()


class Drag:
    """What a press with the Select tool begins. This one takes the press and does no more."""

    def move(self, pointer: Pointer) -> None: ...

    def drop(self) -> None: ...

    def click(self, pointer: Pointer) -> None:
        """In place of `drop`, if the pointer never moved."""

    def paint(self, canvas: Canvas) -> None: ...


class Handler(QObject, Generic[S]):
    """Takes events for a feature. A result that is false leaves the event to the next handler."""

    height: ClassVar[Height] = Height.TERRAIN

    def __init__(self, bench: "Workbench[S]") -> None:
        super().__init__(bench)
        self.bench, self.document = bench, bench.document

    # Every handler is told of these.

    def refresh(self) -> None:
        """The scenario is another value."""

    def highlight(self, places: Sequence[object], reveal: bool) -> None: ...

    def as_shown(self, renderer: Renderer[S], with_overlays: bool) -> Renderer[S]:
        """For an export: one that draws as this feature does on screen."""
        return renderer

    def close(self) -> None: ...

    # These come while the Select tool is in use.

    def hint(self) -> str:
        """What a click will do, for the status bar."""
        return ""

    def hover(self, pointer: Pointer | None) -> None:
        """The pointer has moved with no button down; None when it has left the view."""

    def deactivate(self) -> None:
        """Another tool has been chosen."""

    def grab(self, pointer: Pointer) -> Drag | None:
        return None

    def double_click(self, pointer: Pointer) -> bool:
        """If none takes it, it is an ordinary second press."""
        return False

    def enter(self) -> bool:
        return False

    def escape(self) -> bool:
        """Gives up one thing."""
        return False

    # These come with any tool, which is asked first.

    def describe(self, pointer: Pointer | None) -> str:
        """What the pointer is on, for the status bar."""
        return ""

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> bool:
        return False

    def turn(self, steps: int) -> bool:
        """Clockwise."""
        return False

    def nudge(self, dx: int, dy: int, shift: bool) -> bool:
        """An arrow key."""
        return False

    def edit(self) -> bool:
        return False

    def delete(self) -> bool:
        return False

    def copy(self) -> Copied | None:
        return None

    def paste(self, copied: Copied) -> bool:
        return False

    def take_files(self, paths: Sequence[Path]) -> Sequence[Path]:
        """Of the files dropped on the window, those that it has put to use. The window opens the others."""
        return ()


class Tool(Handler[S]):
    """A small state machine. A gesture is a press, any number of drags, and a release or an abort."""

    name: str
    glyph: str
    key: str
    in_toolbar = True
    cursor = Qt.CursorShape.CrossCursor
    page: Page | None = None  # of the palette, which comes forward with the tool

    action: QAction  # that chooses it
    is_pressed = False

    def activate(self) -> None:
        """The tool has been chosen."""

    def press(self, pointer: Pointer) -> None: ...

    def drag(self, pointer: Pointer) -> None: ...

    def release(self, pointer: Pointer) -> None: ...

    def abort(self) -> bool:
        """Gives up the gesture under way, if there is one."""
        was_pressed, self.is_pressed = self.is_pressed, False
        self.document.draft(self.document.committed)
        return was_pressed

    def enter(self) -> bool:
        """The Enter key is a click, unless the tool has a better use for it."""
        if pointer := self.bench.pointer:
            self.press(pointer)
            self.release(pointer)
        return True

    def paint(self, canvas: Canvas) -> None:
        """Its own preview, over everything else."""


@dataclass
class Parts:
    """What a feature adds to a workbench. In a list of actions, None is a separator."""

    tools: list[Tool] = field(default_factory=list)
    handlers: list[Handler] = field(default_factory=list)
    layers: Mapping[Height, TiledLayer | Paint] = field(default_factory=dict)
    pages: dict[Page, QWidget] = field(default_factory=dict)
    plan_sections: list[QWidget] = field(default_factory=list)  # a game's own, on the Plan page
    panels: dict[Dock, QWidget] = field(default_factory=dict)
    empty: EmptyPanels = field(default_factory=EmptyPanels)  # only the workbench's own is heeded
    switches: list[QAction | None] = field(default_factory=list)  # beside the tools, and in the Analyse menu
    status: list[Callable[[], str]] = field(default_factory=list)  # words that stay in the status bar
    map_actions: list[QAction | None] = field(default_factory=list)
    scenario_actions: list[QAction] = field(default_factory=list)

    def extend(self, other: "Parts") -> None:
        self.tools += other.tools
        self.handlers += other.handlers
        self.layers = {**self.layers, **other.layers}
        self.pages |= other.pages
        self.plan_sections += other.plan_sections
        self.panels |= other.panels
        self.switches += other.switches
        self.status += other.status
        self.map_actions += other.map_actions
        self.scenario_actions += other.scenario_actions

    def find(self, kind: type[H]) -> H:
        """The first tool or handler of a class."""
        return next(each for each in (*self.tools, *self.handlers) if isinstance(each, kind))

    def from_top(self) -> list[Handler]:
        """The handlers, in the order in which they are offered an event."""
        return sorted(self.handlers, key=lambda handler: -handler.height)

    def show_page(self, page: Page | None) -> None:
        if page and isinstance(palette := self.panels.get(Dock.PALETTE), Palette):
            palette.show_page(self.pages[page])


class Workbench(QObject, Generic[S]):
    """Offers each event to the current tool, and then to the handlers."""

    changed = Signal()  # anything that the view, the status bar or a panel shows

    def __init__(self, document: Document[S], say: Callable[[str], None]) -> None:
        super().__init__()
        self.document, self.say = document, say
        self.view, self.parts, self.selection = MapView(), Parts(), Selection(document)
        self.length_unit = LengthUnit.INCHES
        self.pointer: Pointer | None = None
        self.tool: Tool[S] = Tool(self)
        self._tool_group = QActionGroup(self)
        self.view.add_layer(Height.TOOL, lambda canvas: self.tool.paint(canvas))
        self.view.add_layer(Height.TAGS, self.view.tag_room.end_frame)
        self.view.pressed.connect(self._press)
        self.view.moved.connect(self._move)
        self.view.released.connect(self._release)
        self.view.double_clicked.connect(self._double_click)
        self.view.left.connect(self._leave)
        self.view.turned.connect(self._turn)
        self.view.nudged.connect(self._nudge)
        self.view.entered.connect(partial(self.perform, Command.ENTER))
        self.view.menu_wanted.connect(self._show_menu)
        document.settled.connect(self._drop_gesture)
        document.changed.connect(self._refresh)
        self.selection.changed.connect(self.changed)
        self.changed.connect(self.view.viewport().update)

    @property
    def scenario(self) -> S:
        return self.document.scenario

    def add(self, parts: Parts) -> None:
        """The first tool is the one that Esc goes back to."""
        self.parts.extend(parts)
        for height, layer in parts.layers.items():
            self.view.add_layer(height, layer)
        for tool in parts.tools:
            use = partial(self.use, type(tool))
            tool.action = action(self._tool_group, tool.name, use, tool.key, tool.glyph, checked=False)
        for handler in parts.handlers:
            handler.refresh()

    def use(self, kind: type[Tool]) -> None:
        self.tool.abort()
        self.tool.deactivate()
        self.tool = self.parts.find(kind)
        self.tool.action.setChecked(True)
        self.view.show_cursor(self.tool.cursor)
        self.parts.show_page(self.tool.page)
        self.tool.activate()
        self._move(self.pointer)

    def perform(self, command: Command) -> None:
        match command:
            case Command.CUT:
                self._copy()
                self.perform(Command.DELETE)
            case Command.COPY:
                self._copy()
            case Command.PASTE:
                self._paste()
            case Command.DELETE:
                self._offer(lambda handler: handler.delete())
            case Command.EDIT:
                self._offer(lambda handler: handler.edit())
            case Command.TURN_LEFT | Command.TURN_RIGHT:
                self._turn(-1 if command is Command.TURN_LEFT else 1)
            case Command.ENTER if not self.tool.is_pressed:
                self.tool.enter()
            case Command.ESCAPE:
                self._escape()
        self.changed.emit()

    def highlight(self, places: Sequence[object], reveal: bool = False) -> None:
        """Marks the places behind a reason or a problem."""
        for handler in self.parts.handlers:
            handler.highlight(places, reveal)
        self.changed.emit()

    def close(self) -> None:
        """Stops its work. Whoever shows it then deletes it."""
        for handler in self.parts.handlers:
            handler.close()
        for layer in self.parts.layers.values():
            if isinstance(layer, TiledLayer):
                layer.drop_tiles()  # now, since the collector may not come for a long time
        self.document.blockSignals(True)  # a history reports a change as it is destroyed

    def _refresh(self) -> None:
        for handler in self.parts.handlers:
            handler.refresh()
        self.changed.emit()

    def _offer(self, take: Callable[[Handler], bool]) -> bool:
        return any(map(take, (self.tool, *self.parts.from_top())))

    # The mouse

    def _move(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        with QSignalBlocker(self):  # however much the move changes, `changed` is sent once
            if pointer and self.tool.is_pressed:
                self.tool.drag(pointer)
            else:
                self.tool.hover(pointer)
        self.changed.emit()

    def _leave(self) -> None:
        if not self.tool.is_pressed:
            self._move(None)

    def _press(self, pointer: Pointer) -> None:
        self._move(pointer)
        self.tool.is_pressed = True
        self.tool.press(pointer)
        self.changed.emit()

    def _release(self, pointer: Pointer) -> None:
        if self.tool.is_pressed:
            self.tool.is_pressed = False
            self.tool.release(pointer)
            self.changed.emit()

    def _double_click(self, pointer: Pointer) -> None:
        if not self.tool.double_click(pointer):
            self._press(pointer)

    def _drop_gesture(self) -> None:
        self.tool.is_pressed = False

    def _show_menu(self, pointer: Pointer, on_screen: QPointF) -> None:
        def fill(menu: QMenu) -> None:
            self._offer(lambda handler: handler.fill_menu(menu, pointer))

        if not self.tool.abort():
            self._move(pointer)
            pop_up(self.view, fill, on_screen.toPoint())

    # Keys

    def _escape(self) -> None:
        if not self.tool.abort() and not self.tool.escape() and self.tool is not self.parts.tools[0]:
            self.use(type(self.parts.tools[0]))

    def _turn(self, steps: int) -> None:
        if self.tool.is_pressed:
            self.tool.turn(steps)
        else:
            self._offer(lambda handler: handler.turn(steps))
        self.changed.emit()

    def _nudge(self, dx: int, dy: int, shift: bool) -> None:
        self._offer(lambda handler: handler.nudge(dx, dy, shift))

    def _copy(self) -> None:
        if copied := next(filter(None, (each.copy() for each in (self.tool, *self.parts.from_top()))), None):
            QGuiApplication.clipboard().setText(json.dumps(copied))

    def _paste(self) -> None:
        try:
            copied = json.loads(QGuiApplication.clipboard().text())
            taken = self._offer(lambda handler: handler.paste(copied))
        except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
            taken = False
        if not taken:
            self.say("The clipboard holds nothing for this kind of map.")
