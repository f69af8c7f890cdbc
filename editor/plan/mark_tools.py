"""Tools that put zones, objectives and labels on the map, and move them."""

import math
from collections.abc import Sequence
from itertools import chain, pairwise, product
from string import ascii_uppercase
from typing import Any, ClassVar

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...scenarios.model.map import Map
from ...scenarios.model.mission import Condition, Event, Goal, Result, Scoring
from ...scenarios.model.plan import MAX_BENDS, Label, Zone
from ...scenarios.model.value import Value
from ..drawing.canvas import Canvas, Layer
from ..drawing.scene import place_under, scene_point
from ..drawing.turning import turned_view
from ..workbench.layers import Height
from ..workbench.palette import Page
from ..workbench.select_tool import ToolDrag
from ..workbench.view import Pointer
from ..workbench.workbench import Drag, Handler, Tool, Workbench
from .editor import PlanEditor

_GRASP = 16  # pixels


class PlanTool(Tool):
    page = Page.PLAN

    def __init__(self, bench: Workbench, plan: PlanEditor) -> None:
        super().__init__(bench)
        self.plan = plan

    @property
    def map(self) -> Map:
        return self.document.scenario.map

    def place(self, pointer: Pointer) -> object | None:
        return place_under(self.map, pointer[:2])


class ZoneTool(PlanTool):
    """It works on the zone that is chosen on the Plan page, and starts one if none is."""

    name, glyph, key = "Zones", "select-marker", "Z"

    @property
    def subject(self) -> str:
        number = self.plan.chosen("zones")
        return f"a new zone, {self.zone().name}" if number is None else self.zone().name

    def zone(self) -> Zone:
        """As it was before the gesture."""
        scenario, number = self.document.committed, self.plan.chosen("zones")
        return self.plan.new_zone() if number is None else scenario.zones[number]

    def show(self, area: tuple[object, ...]) -> None:
        number = self.plan.chosen("zones")
        if number is not None or (area and self.plan.has_room("zones")):
            drawn = self.zone().replace(edge=None, **{self.zone().AREA_KEY: area})
            self.document.draft(self.document.committed.with_item("zones", number, drawn))

    def release(self, pointer: Pointer) -> None:
        count = len(self.document.committed.zones)
        self.document.edit("Draw zone", self.document.scenario)
        if len(self.document.committed.zones) > count:
            self.plan.choose("zones", count)

    def escape(self) -> bool:
        had_one = self.plan.chosen("zones") is not None
        self.plan.choose("zones", None)
        return had_one


class MarkTool(PlanTool):
    listed: ClassVar[str]  # the scenario's key for what it places
    layer: ClassVar[Layer]
    advice: ClassVar[str]  # while the pointer is on none

    _held: tuple[int, int] | None = None  # which one, and which of its places

    def places_of(self, mark: Any) -> Sequence[object]:
        return (mark.at,)

    def with_place(self, mark: Any, index: int, place: object) -> Value:
        return mark.replace(at=place)

    def hint(self) -> str:
        is_on_one = self.under(self.bench.pointer)
        return "Drag to move it  ·  Double-click edits  ·  Delete removes" if is_on_one else self.advice

    def under(self, pointer: Pointer | None) -> tuple[int, int] | None:
        if pointer is None:
            return None
        places = {}
        for number, mark in enumerate(getattr(self.document.committed, self.listed)):
            places |= {(number, index): at for index, at in enumerate(self.places_of(mark))}
        apart = {which: math.dist(scene_point(self.map, at), pointer[:2]) for which, at in places.items()}
        if nearest := min(apart, key=apart.__getitem__, default=None):
            is_near = apart[nearest] * self.bench.view.zoom < _GRASP
            return nearest if is_near or places[nearest] == self.place(pointer) else None
        return None

    def drag(self, pointer: Pointer) -> None:
        if self._held and (place := self.place(pointer)):
            (number, index), scenario = self._held, self.document.scenario
            moved = self.with_place(getattr(scenario, self.listed)[number], index, place)
            self.document.draft(scenario.with_item(self.listed, number, moved))

    def double_click(self, pointer: Pointer) -> bool:
        if found := self.under(pointer):
            self.plan.edit_item(self.listed, found[0])
        return True

    def delete(self) -> bool:
        if found := self.under(self.bench.pointer):
            self.plan.remove(self.listed, found[0])
        else:
            self.plan.delete()
        return True


class ObjectiveTool(MarkTool):
    name, glyph, key = "Objectives", "flag-variant", "J"
    listed, layer = "objectives", Layer.OBJECTIVES
    advice = "Click to place an objective"

    def press(self, pointer: Pointer) -> None:
        scenario, place, self._held = self.document.committed, self.place(pointer), self.under(pointer)
        if self._held is None and place and self.plan.has_room(self.listed):
            # A condition that names a deleted objective must not quietly take up a new one.
            taken = {letter for condition in scenario.victory for letter in condition.objectives}
            taken |= {objective.letter for objective in scenario.objectives}
            letters = chain(ascii_uppercase, map("".join, product(ascii_uppercase, repeat=2)))
            free = next(letter for letter in letters if letter not in taken)
            objective = self.map.OBJECTIVE(letter=free, at=place)
            self._held = len(scenario.objectives), 0
            self.document.draft(scenario.with_item(self.listed, None, objective))

    def release(self, pointer: Pointer) -> None:
        is_new = len(self.document.scenario.objectives) > len(self.document.committed.objectives)
        self.document.edit("Place objective" if is_new else "Move objective", self.document.scenario)


class LabelTool(MarkTool):
    name, glyph, key = "Labels and arrows", "format-text", "Y"
    listed, layer = "labels", Layer.LABELS
    advice = "Click for a label  ·  Drag for an arrow  ·  Drag an arrow's line to bend it"

    _start: object | None = None
    _bend: tuple[int, int] | None = None
    _offset: tuple[float, float] = 0, 0  # from the pointer to the label, so that it does not jump

    def places_of(self, mark: Label) -> Sequence[object]:
        return mark.way

    def with_place(self, mark: Label, index: int, place: object) -> Label:
        return mark.along([*mark.way[:index], place, *mark.way[index + 1 :]])

    def _line_under(self, pointer: Pointer) -> tuple[int, int] | None:
        """An arrow, and the place in its way that a new bend there would have."""
        spot, grasp = shapely.Point(pointer[:2]), _GRASP / 2 / self.bench.view.zoom
        for number, label in enumerate(self.document.committed.labels):
            for index, ends in enumerate(pairwise(scene_point(self.map, at) for at in label.way), 1):
                if len(label.via) < MAX_BENDS and shapely.LineString(ends).distance(spot) < grasp:
                    return number, index
        return None

    def delete(self) -> bool:
        """On a bend, it takes away only that."""
        scenario, found = self.document.committed, self.under(self.bench.pointer)
        if not (found and 0 < found[1] <= len((label := scenario.labels[found[0]]).via)):
            return super().delete()
        straighter = label.along([*label.way[: found[1]], *label.way[found[1] + 1 :]])
        self.document.edit("Remove bend", scenario.with_item(self.listed, found[0], straighter))
        return True

    def under(self, pointer: Pointer | None) -> tuple[int, int] | None:
        """A label is caught anywhere on its text."""
        if (found := super().under(pointer)) or pointer is None:
            return found
        view = self.bench.view
        with turned_view(view.quarters):
            lettering = self.bench.view.tag_room.lettering(
                Canvas(QPainter(), QRectF(), view.zoom, True, view.hidden)
            )
        for number, (text, x, y) in enumerate(lettering.labels[: len(self.document.committed.labels)]):
            if text.bounds.contains(pointer.x - x, pointer.y - y):
                return number, 0
        return None

    def press(self, pointer: Pointer) -> None:
        self._held, self._offset = self.under(pointer), (0, 0)
        if self._held and not super().under(pointer):
            x, y = scene_point(self.map, self.document.committed.labels[self._held[0]].at)
            self._offset = x - pointer.x, y - pointer.y
        self._bend = None if self._held else self._line_under(pointer)
        is_new = not (self._held or self._bend) and self.plan.has_room(self.listed)
        self._start = self.place(pointer) if is_new else None

    def _new_arrow(self, to: object) -> Label:
        """One that starts on a unit tells of that unit's plan, so it is its side's secret."""
        scenario = self.document.committed
        standing = scenario.standing_on(self._start)
        side = scenario.sides[scenario.side_of(standing[0].name) or 0].name if standing else ""
        return self.map.LABEL(at=self._start, to=to, side=self.document.side or side)

    def drag(self, pointer: Pointer) -> None:
        scenario, place = self.document.committed, self.place(pointer)
        if self._bend:
            (number, index), label = self._bend, scenario.labels[self._bend[0]]
            if place and place not in label.way:
                bent = label.along([*label.way[:index], place, *label.way[index:]])
                self.document.draft(scenario.with_item(self.listed, number, bent))
        elif self._start is None:
            super().drag(pointer._replace(x=pointer.x + self._offset[0], y=pointer.y + self._offset[1]))
        elif place:
            length = math.dist(scene_point(self.map, self._start), scene_point(self.map, place))
            if length * self.bench.view.zoom > _GRASP:
                scenario = scenario.with_item(self.listed, None, self._new_arrow(place))
            self.document.draft(scenario)

    def release(self, pointer: Pointer) -> None:
        if self._start is not None and self.document.scenario is self.document.committed:
            label = self.map.LABEL(text="Label", at=self._start, side=self.document.side)
            self.plan.edit_item(self.listed, None, label)
        else:
            text = "Draw arrow" if self._start else "Bend arrow" if self._bend else "Move label"
            self.document.edit(text, self.document.scenario)
            if (
                self._start
                and self.document.is_editable
                and (side := self.document.committed.labels[-1].side)
            ):
                self.bench.say(f"Only {side} will see this arrow. Double-click its end to change that.")


def mark_tool_at(bench: Workbench, pointer: Pointer | None) -> MarkTool | None:
    """The tool for the objective or label that shows under the pointer, if one does."""
    tools = (tool for tool in bench.parts.tools if isinstance(tool, MarkTool))
    return next((tool for tool in tools if tool.layer not in bench.view.hidden and tool.under(pointer)), None)


class MarkHandler(Handler):
    """Lets the Select tool move and edit objectives and labels."""

    height = Height.ZONES

    def hint(self) -> str:
        is_on_one = not self.bench.tool.is_pressed and mark_tool_at(self.bench, self.bench.pointer)
        return "Drag moves it  ·  Double-click edits" if is_on_one else ""

    def grab(self, pointer: Pointer) -> Drag | None:
        tool = mark_tool_at(self.bench, pointer)
        if tool is None or pointer.shift:
            return None
        self.bench.selection.select_pieces(())
        return ToolDrag(tool, pointer)

    def double_click(self, pointer: Pointer) -> bool:
        tool = mark_tool_at(self.bench, pointer)
        return tool is not None and tool.double_click(pointer)


def add_item(plan: PlanEditor, listed: str) -> None:
    """By its form, or by taking up its tool."""
    sides = plan.document.committed.sides
    if listed in ("objectives", "labels"):
        plan.bench.use(ObjectiveTool if listed == "objectives" else LabelTool)
    elif not plan.has_room(listed):
        return
    elif listed == "zones":
        if plan.edit_item(listed, None, plan.new_zone()) and not plan.document.committed.zones[-1].edge:
            plan.bench.use(ZoneTool)
    elif listed == "results":
        lead = max((each.lead for each in plan.document.committed.results), default=0)
        plan.edit_item(
            listed,
            None,
            Result(name="Decisive victory" if lead else "Victory", lead=min(9999, lead + 4 if lead else 1)),
        )
    elif sides:
        kind = {"victory": Condition, "scoring": Scoring, "events": Event}[listed]
        plan.edit_item(listed, None, kind.model_construct(side=sides[0].name, goal=Goal.DESTROY))
    else:
        plan.bench.say("Add a side first.")
