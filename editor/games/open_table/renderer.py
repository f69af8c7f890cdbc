"""Draws an open table: its bases, and the reach and sight of a unit."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from ....scenarios.games.open_table.scenario import OpenScenario
from ....scenarios.maps.table.asking import point_on
from ....scenarios.model.errors import ScenarioError
from ...drawing.canvas import Canvas
from ...drawing.lettering import LabelPlacer
from ...drawing.livery import Livery
from ...drawing.overlay import Overlay
from ...drawing.renderer import Marker
from ...drawing.sprites import Placed
from ...maps.table.renderer import TableRenderer
from .bases import base_drawing, paint_units, unit_tags
from .findings import Findings
from .handouts import OpenHandouts
from .overlays import Overlays, legend
from .page import OpenPage
from .preview import Focus, Preview


@dataclass(frozen=True)
class OpenRenderer(TableRenderer[OpenScenario]):
    HANDOUTS = OpenHandouts
    PAGE = OpenPage

    focus: Focus = field(default_factory=Focus)

    @cached_property
    def _found(self) -> tuple[Preview, Findings]:
        preview = Preview(self.scenario, self.focus)
        return preview, Findings().renewed(preview, rough=False)

    def focused(self, unit: str, mode: str | None, to: str | None) -> Self:
        if mode:
            raise ScenarioError("--mode does not apply to a table")
        goal = point_on(self.scenario, to) if to else None
        return replace(self, focus=Focus(self.scenario.unit(unit).name, goal=goal))

    def focus_key(self) -> Overlay | None:
        shades = legend(*self._found)[::-1]
        return Overlay(self.focus.unit or "", keys=shades) if shades else None

    def paint_units(self, canvas: Canvas) -> None:
        paint_units(canvas, self.scenario, {})

    def place_names(self, canvas: Canvas, room: LabelPlacer) -> list[Placed]:
        return unit_tags(canvas, room, self.scenario)

    def marker(self, name: str) -> Marker:
        footprint, livery = (
            self.scenario.footprint_of(self.scenario.unit(name)),
            Livery.of(self.scenario, name),
        )
        kind = "round" if footprint.is_round else "oval" if footprint.is_oval else "hull"
        return Marker(kind, base_drawing("", footprint, 90, livery, "", 0.6), not footprint.is_round)

    def paint_play(self, canvas: Canvas, markings: bool, room: LabelPlacer) -> list[Placed]:
        preview, findings = self._found
        overlays = Overlays(canvas, preview, findings, self.length_unit, room)
        return overlays.paint(findings.routes_for(preview), markings)
