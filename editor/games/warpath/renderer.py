"""Draws a Warpath scenario: its bases, and the reach, sight and shot of a unit."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from ....scenarios.games.warpath.questions import point_on
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.model.errors import ScenarioError
from ...drawing.canvas import Canvas
from ...drawing.lettering import Room
from ...drawing.sprites import Placed
from ...maps.table.renderer import TableRenderer
from .bases import paint_units, unit_tags
from .overlays import Overlays
from .preview import Focus, Preview


@dataclass(frozen=True)
class WarpathRenderer(TableRenderer[WarpathScenario]):
    focus: Focus = field(default_factory=Focus)

    @cached_property
    def _preview(self) -> Preview:
        return Preview(self.scenario, self.focus)

    def focused(self, unit: str, mode: str | None, to: str | None) -> Self:
        if mode:
            raise ScenarioError("--mode does not apply to a table")
        name = self.scenario.unit(unit).name
        return replace(self, focus=Focus(name, goal=point_on(self.scenario, to) if to else None))

    def paint_units(self, canvas: Canvas) -> None:
        paint_units(canvas, self.scenario, {})

    def avoid_units(self, canvas: Canvas, room: Room) -> None:
        super().avoid_units(canvas, room)
        unit_tags(canvas, room, self.scenario, {unit.name for unit in self.scenario.units()})

    def paint_play(self, canvas: Canvas, markings: bool) -> list[Placed]:
        return Overlays(canvas, self._preview, self.length_unit).paint(markings)
