"""Tools that put objectives and labels on the map, and move them."""

import math
from itertools import chain, product
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any, ClassVar

from ..drawing.canvas import Layer
from ..drawing.plan import label_lines
from ..drawing.scene import place_under, scene_point
from ..workbench.tool import Pointer, Tool

if TYPE_CHECKING:
    from .plan import Staging

_GRASP = 16  # pixels


class PlanTool(Tool):
    def __init__(self, staging: "Staging") -> None:
        self.staging, self.bench = staging, staging.bench
        self.document = staging.document

    def activate(self) -> None:
        self.bench.palette.bring_forward("Plan")

    def place(self, pointer: Pointer) -> Any | None:
        return place_under(self.document.scenario.map, pointer[:2])


class MarkTool(PlanTool):
    listed: ClassVar[str]  # the scenario's key for what it places
    layer: ClassVar[str]

    _held: tuple[int, str] | None = None  # which one, and which of its places

    def under(self, pointer: Pointer | None) -> tuple[int, str] | None:
        if pointer is None:
            return None
        marks = getattr(self.document.committed, self.listed)
        places = {
            (n, key): place
            for n, mark in enumerate(marks)
            for key in ("at", "to")
            if (place := getattr(mark, key, None))
        }
        apart = {
            which: math.dist(scene_point(self.document.scenario.map, place), pointer[:2])
            for which, place in places.items()
        }
        nearest = min(apart, key=apart.__getitem__, default=None)
        near = nearest and (
            apart[nearest] * self.bench.view.zoom < _GRASP or places[nearest] == self.place(pointer)
        )
        return nearest if near else None

    def drag(self, pointer: Pointer) -> None:
        if self._held and (place := self.place(pointer)):
            (number, key), scenario = self._held, self.document.scenario
            self.document.draft(
                scenario.with_item(
                    self.listed, number, getattr(scenario, self.listed)[number].replace(**{key: place})
                )
            )

    def double_click(self, pointer: Pointer) -> bool:
        if found := self.under(pointer):
            self.staging.edit(self.listed, found[0])
        return True

    def delete(self) -> bool:
        if found := self.under(self.bench.pointer):
            self.staging.remove(self.listed, found[0])
        else:
            self.staging.delete_chosen()
        return True


class ObjectiveTool(MarkTool):
    name, glyph, key = "Objectives", "flag-variant", "J"
    listed, layer = "objectives", Layer.OBJECTIVES

    def hint(self) -> str:
        return (
            "Drag to move it  ·  Double-click edits  ·  Delete removes"
            if self.under(self.bench.pointer)
            else "Click to place an objective"
        )

    def press(self, pointer: Pointer) -> None:
        scenario, place, self._held = self.document.committed, self.place(pointer), self.under(pointer)
        if self._held is None and place and self.staging.has_room(self.listed):
            # A condition that names a deleted objective must not quietly take up a new one.
            taken = {letter for condition in scenario.victory for letter in condition.objectives}
            taken |= {objective.letter for objective in scenario.objectives}
            letters = chain(ascii_uppercase, map("".join, product(ascii_uppercase, repeat=2)))
            objective = self.document.scenario.map.OBJECTIVE(
                letter=next(letter for letter in letters if letter not in taken), at=place
            )
            self._held = len(scenario.objectives), "at"
            self.document.draft(scenario.with_item(self.listed, None, objective))

    def release(self, pointer: Pointer) -> None:
        is_new = len(self.document.scenario.objectives) > len(self.document.committed.objectives)
        self.document.edit("Place objective" if is_new else "Move objective", self.document.scenario)


class LabelTool(MarkTool):
    name, glyph, key = "Labels and arrows", "format-text", "Y"
    listed, layer = "labels", Layer.LABELS

    _start: Any | None = None
    _offset: tuple[float, float] = 0, 0  # from the pointer to the label, so that it does not jump

    def hint(self) -> str:
        return (
            "Drag to move it  ·  Double-click edits  ·  Delete removes"
            if self.under(self.bench.pointer)
            else "Click for a label  ·  Drag for an arrow"
        )

    def under(self, pointer: Pointer | None) -> tuple[int, str] | None:
        """A label is caught anywhere on its text."""
        if (found := super().under(pointer)) or pointer is None:
            return found
        scenario = self.document.committed
        for number, label in enumerate(scenario.labels):
            lines = label_lines(scenario, label, self.bench.view.zoom)
            if any(line.bounds.contains(pointer.x - x, pointer.y - y) for line, x, y in lines):
                return number, "at"
        return None

    def press(self, pointer: Pointer) -> None:
        self._held, self._offset = self.under(pointer), (0, 0)
        if self._held and not super().under(pointer):
            x, y = scene_point(self.document.scenario.map, self.document.committed.labels[self._held[0]].at)
            self._offset = x - pointer.x, y - pointer.y
        self._start = (
            self.place(pointer) if self._held is None and self.staging.has_room(self.listed) else None
        )

    def drag(self, pointer: Pointer) -> None:
        scenario, place = self.document.committed, self.place(pointer)
        if self._start is None:
            super().drag(pointer._replace(x=pointer.x + self._offset[0], y=pointer.y + self._offset[1]))
        elif place:
            long_enough = (
                math.dist(
                    scene_point(self.document.scenario.map, self._start),
                    scene_point(self.document.scenario.map, place),
                )
                * self.bench.view.zoom
                > _GRASP
            )
            self.document.draft(
                scenario.with_item(
                    self.listed, None, self.document.scenario.map.LABEL(at=self._start, to=place)
                )
                if long_enough
                else scenario
            )

    def release(self, pointer: Pointer) -> None:
        if self._start is not None and self.document.scenario is self.document.committed:
            self.staging.edit(
                self.listed, None, self.document.scenario.map.LABEL(text="Label", at=self._start)
            )
        else:
            self.document.edit("Draw arrow" if self._start else "Move label", self.document.scenario)
