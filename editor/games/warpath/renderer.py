"""Draws a Warpath scenario: its bases, and the reach, sight and shot of a unit."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from ....scenarios.games.warpath.scenario import WarpathScenario, footprint_of
from ....scenarios.games.warpath.staff import wanted
from ....scenarios.games.warpath.unit import WarpathUnit
from ....scenarios.maps.table.asking import point_on, unit_for
from ....scenarios.model.errors import ScenarioError
from ...drawing.canvas import Canvas, Layer
from ...drawing.colours import faint
from ...drawing.lettering import PAPER, LabelPlacer
from ...drawing.livery import Livery
from ...drawing.overlay import Overlay
from ...drawing.renderer import Marker
from ...drawing.scene import path_of
from ...drawing.sprites import Placed
from ...maps.table.renderer import TableRenderer
from .bases import base_drawing, paint_units, unit_tags
from .handouts import WarpathHandouts
from .overlays import Overlays, legend
from .page import WarpathPage
from .preview import Focus, Preview


@dataclass(frozen=True)
class WarpathRenderer(TableRenderer[WarpathScenario]):
    HANDOUTS = WarpathHandouts
    PAGE = WarpathPage

    focus: Focus = field(default_factory=Focus)

    @cached_property
    def _preview(self) -> Preview:
        return Preview(self.scenario, self.focus)

    def focused(self, unit: str, mode: str | None, to: str | None) -> Self:
        if mode:
            raise ScenarioError("--mode does not apply to a table")
        name = unit_for(self.scenario, self.scenario.unit(unit)).name
        return replace(self, focus=Focus(name, goal=point_on(self.scenario, to) if to else None))

    def focus_key(self) -> Overlay | None:
        shades = legend(self._preview)[::-1]
        return Overlay(self.focus.unit or "", keys=shades) if shades else None

    def paint_units(self, canvas: Canvas) -> None:
        paint_units(canvas, self.scenario, {})

    def paint_ghost(self, canvas: Canvas, unit: WarpathUnit, colour: str) -> None:
        for body in self.scenario.bodies_of(unit):
            canvas.shape(path_of(body.shape), faint(PAPER, 0.7), colour, 1.6)

    def avoid_units(self, canvas: Canvas, room: LabelPlacer) -> None:
        super().avoid_units(canvas, room)
        for unit in self.scenario.units() if Layer.ORDERS not in canvas.hidden else ():
            if unit.order and unit.order.moves and unit.bases:
                self.avoid_ghost(canvas, room, unit, wanted(self.scenario, unit, unit.order))

    def place_names(self, canvas: Canvas, room: LabelPlacer) -> list[Placed]:
        return unit_tags(canvas, room, self.scenario)

    def marker(self, name: str) -> Marker:
        unit, rules, livery = self.scenario.unit(name), self.scenario.rules, Livery.of(self.scenario, name)
        footprint = footprint_of(unit, rules)
        return Marker(
            unit.type, base_drawing(unit.type, footprint, 90, livery, "", 0.6), not footprint.is_round
        )

    def paint_play(self, canvas: Canvas, markings: bool, room: LabelPlacer) -> list[Placed]:
        return Overlays(canvas, self._preview, self.length_unit, room).paint(markings)
