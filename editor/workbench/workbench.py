"""The seam between the window and a game: one document's view, tools, panels and switches."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication
from PySide6.QtWidgets import QGraphicsItem, QMenu, QWidget

from ...scenarios.model.lengths import LengthUnit
from ...scenarios.model.scenario import U
from ...scenarios.model.value import validate
from ..drawing.canvas import Canvas, Layer, Picture
from ..drawing.overlay import Overlay
from ..drawing.plan import paint_beneath
from ..drawing.renderer import Renderer
from ..drawing.sprites import Placed
from ..widgets.controls import action, menu_text
from .document import Document, S
from .layers import HIDDEN_LAYERS, PaintedLayer
from .palette import Palette
from .tool import Pointer, Tool
from .view import MapView


class Workbench(QObject, Generic[S]):
    """Hands the view's events to the current tool. A game fills in the methods that raise here."""

    status_changed = Signal()
    selection_changed = Signal()
    message = Signal(str)
    closing = Signal()

    UNIT: type[Any]
    RENDERER: type[Renderer[S]]
    NO_PLAN: dict[str, Any]  # the parts of its focus that hold a planned move or shot
    VIEWING_TOOLS: tuple[type[Tool], ...]  # those that are of use where nothing can be edited
    palette: Palette
    panels: dict[str, QWidget]  # by the name of the dock that holds each
    switches: list[QAction | None]  # beside the tools, and in the Analyse menu; None separates
    commands: list[QAction | None]  # for the Map menu
    viewing_commands: list[QAction | None]  # those of them that edit nothing

    def __init__(self, document: Document[S], focus: Any, kit: Any, *layers: QGraphicsItem) -> None:
        super().__init__()
        self.document, self.focus, self.kit = document, focus, kit
        self.length_unit = LengthUnit.INCHES
        self.lit: Sequence[Any] = ()
        self.overlay: Overlay | None = None  # an analysis's, for pictures
        self._terrain_layer = layers[0]
        self._terrain_layer.setZValue(-2)
        self.view = MapView(*layers)
        self.add_layer(-1, lambda canvas: paint_beneath(canvas, self.scenario))
        self.add_layer(1, lambda canvas: self.RENDERER(self.scenario).paint_above(canvas))
        self._tags: list[Placed] = []  # of the overlays, as last painted
        self.add_layer(1.2, lambda canvas: canvas.stack(self._tags))
        self.add_layer(2, lambda canvas: self.tool.paint(canvas))
        self.hidden: list[Layer] = []
        self._tool_group = QActionGroup(self)
        self.pointer: Pointer | None = None
        self.tools: dict[Tool, QAction] = {}
        self.tool = Tool()
        self.edit_mark: Callable[[Pointer], bool] = lambda _: False  # an objective or label, if one is there
        self._in_gesture = False
        for signal, slot in (
            (self.view.pressed, self._press),
            (self.view.moved, self.point),
            (self.view.released, self._release),
            (self.view.double_clicked, self._double_click),
            (self.view.left, self._leave),
            (self.view.turned, self.turn),
            (self.view.nudged, self.nudge),
            (self.view.entered, self._enter),
            (self.view.menu_wanted, self._show_menu),
            (document.settled, self._drop_gesture),
            (document.changed, self.refresh),
            (kit.changed, self._show),
        ):
            signal.connect(slot)

    @property
    def scenario(self) -> S:
        return self.document.scenario

    def add_layer(self, height: float, paint: Callable[[Canvas], None]) -> None:
        """The terrain is at -2, and the units at 0."""
        layer = PaintedLayer(paint)
        layer.setZValue(height)
        self.view.scene().addItem(layer)

    def set_tools(self, *tools: Tool) -> None:
        """The first is the one that Esc goes back to."""
        self.add_tools(*tools)
        self.use_first_tool()

    def add_tools(self, *tools: Tool) -> None:
        for tool in tools:
            use = partial(self.use, type(tool))
            self.tools[tool] = action(self._tool_group, tool.name, use, tool.key, tool.glyph, checked=False)

    def make_read_only(self) -> None:
        """Puts away the tools, commands and palette that only edit."""
        self.tools = {tool: use for tool, use in self.tools.items() if isinstance(tool, self.VIEWING_TOOLS)}
        self.commands = self.viewing_commands
        self.panels.pop("Palette").setParent(self.view)
        self.palette.hide()

    def use_first_tool(self) -> None:
        self.use(type(next(iter(self.tools))))

    def show_layer(self, name: str, shown: bool) -> None:
        self.hidden = list(set(self.hidden) - {name} if shown else {*self.hidden, name})
        self.view.scene().setProperty(HIDDEN_LAYERS, self.hidden)
        self._terrain_layer.setVisible(Layer.TERRAIN not in self.hidden)
        self._show()

    def use(self, kind: type[Tool]) -> None:
        self.abort()
        self.tool.deactivate()
        self.tool = next(tool for tool in self.tools if type(tool) is kind)
        self.tools[self.tool].setChecked(True)
        self.view.show_cursor(self.tool.cursor)
        self.tool.activate()
        self.point(self.pointer)

    def look(self, **changes: Any) -> None:
        """Changes the focus: a frozen dataclass of what the user has asked to see, with the `unit` selected."""
        focus = replace(self.focus, **changes)
        if focus != self.focus:
            selected, self.focus = self.focus.unit, focus
            self.refresh()
            if focus.unit != selected:
                self.selection_changed.emit()

    @property
    def selected(self) -> str | None:
        return self.focus.unit if self.scenario.find(self.focus.unit) else None

    def light(self, where: Sequence[Any], reveal: bool = False) -> None:
        """Marks the places behind a reason or a problem."""
        self.lit = [place for place in where if self.centre_of(place)]
        if reveal and self.lit and (centre := self.centre_of(self.lit[0])):
            self.view.reveal(*centre)
        self._show()

    def close(self) -> None:
        self.closing.emit()
        self.document.blockSignals(True)  # a history reports a change as it is destroyed
        for part in (self.view, self.document, self):
            part.deleteLater()

    # Gestures

    def point(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        if pointer and self._in_gesture:
            self.tool.drag(pointer)
        else:
            self.tool.hover(pointer)
        self._show()

    def _leave(self) -> None:
        if not self._in_gesture:
            self.point(None)

    def _press(self, pointer: Pointer) -> None:
        self.point(pointer)
        self._in_gesture = True
        self.tool.press(pointer)
        self._show()

    def _release(self, pointer: Pointer) -> None:
        if self._in_gesture:
            self._in_gesture = False
            self.tool.release(pointer)
            self._show()

    def _double_click(self, pointer: Pointer) -> None:
        if not self.tool.double_click(pointer):
            self._press(pointer)

    def _enter(self) -> None:
        if not self._in_gesture:
            self.tool.enter(self.pointer)
            self._show()

    def _drop_gesture(self) -> None:
        self._in_gesture = False

    def abort(self) -> bool:
        """Gives up the gesture under way, if there is one."""
        was, self._in_gesture = self._in_gesture, False
        self.document.draft(self.document.committed)
        return was

    def escape(self) -> None:
        """Gives up one thing: the gesture, the tool's own state, the tool, or what is being looked at."""
        first = next(iter(self.tools))
        if not self.abort() and not self.tool.escape():
            self.let_go() if self.tool is first else self.use(type(first))
        self._show()

    def turn(self, steps: int) -> None:
        if not self.tool.turn(steps) and not self._in_gesture:
            self.turn_selection(steps)
        self._show()

    def _show(self) -> None:
        self.view.viewport().update()
        self.status_changed.emit()

    def _show_menu(self, pointer: Pointer, on_screen: QPointF) -> None:
        if not self.abort():
            self.point(pointer)
            self.pop_up(lambda menu: self.fill_menu(menu, pointer), on_screen)

    def pop_up(self, fill: Callable[[QMenu], None], on_screen: QPointF) -> None:
        menu = QMenu(self.view)
        fill(menu)
        if not menu.isEmpty():
            menu.exec(on_screen.toPoint())
        menu.deleteLater()

    # Units

    def fill_unit_menu(self, menu: QMenu, name: str) -> None:
        scenario = self.document.committed
        menu.addAction("Edit Unit…", lambda: self.edit_unit(name))
        sides = menu.addMenu("Move to Side")
        for number, side in enumerate(scenario.sides):
            moved = scenario.with_unit(name, None).plus_unit(number, scenario.unit(name))
            choice = sides.addAction(
                menu_text(side.name), lambda m=moved: self.document.edit(f"Change side of {name}", m)
            )
            choice.setEnabled(number != scenario.side_of(name))
        menu.addAction("Delete Unit", lambda: self.delete_unit(name))

    def edit_unit(self, name: str) -> None:
        if edited := self.ask_unit(self.document.committed.unit(name)):
            self.document.edit(f"Edit {name}", self.document.committed.with_unit(name, edited))
            self.select(edited.name)

    def make_move(self, unit: Any) -> None:
        self.document.edit(f"Move {unit.name}", self.document.committed.with_unit(unit.name, unit))

    def delete_unit(self, name: str) -> None:
        self.document.edit(f"Delete {name}", self.document.committed.with_unit(name, None))

    def delete(self) -> None:
        if self.selected:
            self.delete_unit(self.selected)

    def copied(self) -> dict[str, Any] | None:
        unit = self.scenario.find(self.selected)
        return unit and {
            "side": self.scenario.side_of(unit.name),
            "unit": unit.model_dump(mode="json", exclude_defaults=True),
        }

    def copy(self) -> None:
        if copied := self.copied():
            QGuiApplication.clipboard().setText(json.dumps(copied))

    def cut(self) -> None:
        self.copy()
        self.delete()

    def paste(self) -> None:
        try:
            self.paste_from(json.loads(QGuiApplication.clipboard().text()))
        except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
            self.message.emit("The clipboard holds nothing for this kind of map.")

    def paste_from(self, copied: dict[str, Any]) -> None:
        if placed := self.near_pointer(validate(self.UNIT, copied["unit"])):
            scenario, placed = self.with_new_unit(placed, abs(int(copied["side"])))
            self.document.edit(f"Paste {placed.name}", scenario)
            self.select(placed.name)
        else:
            self.message.emit("There is no room near the pointer.")

    def with_new_unit(self, unit: U, side: int) -> tuple[S, U]:
        """The scenario with one more unit, under a name of its own."""
        scenario = self.document.committed
        if not scenario.sides:
            scenario = scenario.with_two_sides()
        unit = unit.replace(name=scenario.free_name(unit.name))
        return scenario.plus_unit(min(side, len(scenario.sides) - 1), unit), unit

    # What each game brings

    def select(self, name: str | None) -> None:
        raise NotImplementedError

    def let_go(self) -> None:
        """Clears the uppermost thing that is being looked at."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Brings the overlays and panels up to date with the scenario."""
        raise NotImplementedError

    def place_text(self) -> str:
        """What the pointer is on, for the status bar."""
        raise NotImplementedError

    def centre_of(self, place: Any) -> tuple[float, float] | None:
        """Where a place of a reason is in the scene; None if it is off the map."""
        raise NotImplementedError

    def nudge(self, dx: int, dy: int, shift: bool) -> None:
        raise NotImplementedError

    def turn_selection(self, steps: int) -> None:
        raise NotImplementedError

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> None:
        raise NotImplementedError

    def ask_unit(self, unit: Any) -> Any | None:
        """The unit as the user edits it, or None."""
        raise NotImplementedError

    def near_pointer(self, unit: Any) -> Any | None:
        """A pasted unit, moved to where there is room for it."""
        raise NotImplementedError

    def picture(self, scenario: S, with_units: bool, with_overlays: bool, markings: bool = True) -> Picture:
        """`scenario` is the copy that is being exported."""
        raise NotImplementedError
