"""Puts units on the table, and lays templates."""

import cmath
import math

from PySide6.QtCore import Qt

from ....geometry.table.shapes import Body, tidy
from ....scenarios.games.open_table.roster import roster
from ....scenarios.games.open_table.scenario import OpenScenario, OpenUnit
from ....scenarios.maps.table.bases import MAX_BASES
from ....scenarios.maps.table.marching import Formation, middle_of
from ....scenarios.model.lengths import inches
from ...drawing.canvas import Canvas
from ...drawing.livery import Livery
from ...drawing.sprites import Placed
from ...forces.panel import Entry, RosterPage
from ...maps.table.tools.formation import FormationTool
from ...maps.table.tools.table_tool import TURN_STEP, grasp_of, nudge_step, spot_of
from ...widgets.controls import spin
from ...widgets.fields import choice
from ...workbench.palette import Page
from ...workbench.view import Pointer
from ...workbench.workbench import Tool, Workbench
from .bases import placed_bases
from .handouts import base_in_words
from .live import LivePreview
from .units import base_under, formed


class PlaceTool(FormationTool[OpenScenario, OpenUnit]):
    name, glyph, key = "Place units", "account-group", "U"
    page = Page.UNITS

    def __init__(self, bench: Workbench[OpenScenario]) -> None:
        super().__init__(bench)
        self.roster = RosterPage(self, [self._entry(unit) for unit in roster().values()])
        self.models, self._formation = spin(1, MAX_BASES), choice(Formation, Formation.RANKS)
        self._formation.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.roster.form.addRow("Models", self.models)
        self.roster.form.addRow("Formation", self._formation)
        self.roster.chosen.connect(self._use_usual_count)
        self._use_usual_count()

    def _entry(self, unit: OpenUnit) -> Entry:
        scenario = self.bench.scenario
        figures = f"Height {inches(scenario.unit_height(unit))}, move {inches(scenario.move_of(unit))}"
        return Entry(unit.name, base_in_words(scenario.footprint_of(unit)), [figures])

    def _use_usual_count(self) -> None:
        self.models.setValue(len(roster()[self.roster.design].bases))

    def hint(self) -> str:
        return f"Click to place {self.roster.design}  ·  Drag, Q and E or Shift + wheel turn them"

    def _standing_at(self, spot: complex) -> OpenUnit:
        unit, formation = roster()[self.roster.design], Formation(self._formation.currentText())
        return formed(self.document.committed, unit, self.models.value(), formation, spot, self._facing)

    def _draft(self, unit: OpenUnit) -> None:
        self.roster.draft(unit)

    def _ghost(self, canvas: Canvas, unit: OpenUnit) -> list[Placed]:
        livery = Livery(self.bench.selection.colour, self.bench.selection.side)
        return placed_bases(canvas, self.bench.scenario, unit, livery, {}, is_away=True)

    def release(self, pointer: Pointer) -> None:
        self.document.edit(f"Place {self.roster.design}", self.document.scenario)


class TemplateTool(Tool[OpenScenario]):
    """The template stays on the table while other tools are in use."""

    name, glyph, key = "Template", "bullseye", "B"

    _start, _grip = Body.disc((0, 0), 0), 0j

    def __init__(self, live: LivePreview) -> None:
        super().__init__(live.bench)
        self._live, self._focus = live, live.focus

    @property
    def _is_pointed(self) -> bool:
        template = self._live.preview.template
        return bool(template and template.length)

    def hint(self) -> str:
        if self._live.preview.template is None:
            return "Add a template in Map > House Rules"
        how = (
            "Drag from a model or a place, the way that it points"
            if self._is_pointed
            else "Drag the template"
        )
        return f"{how}  ·  The toolbar has others  ·  Esc takes it away"

    def activate(self) -> None:
        preview = self._live.preview
        if preview.focus.aim is None and preview.unit and preview.target:
            middle, self._grip = middle_of(preview.target), 0j
            self._start = min((eye.body for eye in preview.eyes), key=lambda body: abs(body.centre - middle))
            self._lay(middle)

    def press(self, pointer: Pointer) -> None:
        preview, spot, base = self._live.preview, spot_of(pointer), base_under(self.bench, pointer)
        point = Body.disc(tidy(spot), 0)
        self._start = (
            self.bench.scenario.bodies_of(self.bench.scenario.unit(base[0]))[base[1]] if base else point
        )
        is_held = preview.laid and preview.laid.contains(point.core)
        self._grip = complex(*preview.focus.aim) - spot if is_held and preview.focus.aim else 0
        self._lay(spot + cmath.rect(1, math.radians(preview.focus.angle)) * self._is_pointed)

    def drag(self, pointer: Pointer) -> None:
        if not self._is_pointed or abs(spot_of(pointer) - self._start.centre) > grasp_of(self.bench):
            self._lay(spot_of(pointer))

    def _lay(self, spot: complex) -> None:
        """Round a spot; or, from the edge of the base that it starts at, towards one."""
        if not self._is_pointed:
            self._focus.update(aim=tidy(spot + self._grip), goal=None)
            return
        angle = cmath.phase(spot - self._start.centre)
        far = Body.disc(tidy(self._start.centre + cmath.rect(1000, angle)), 0)
        edge = complex(*self._start.tape(far)[0]) + cmath.rect(
            0.003, angle
        )  # so that its own base is not under it
        self._focus.update(aim=tidy(edge), angle=math.degrees(angle), goal=None)

    def nudge(self, dx: int, dy: int, shift: bool) -> bool:
        if aim := self._focus.value.aim:
            self._focus.update(aim=tidy(complex(*aim) + nudge_step(self.bench, dx, dy, shift)))
        return aim is not None

    def turn(self, steps: int) -> bool:
        self._focus.update(angle=self._focus.value.angle + TURN_STEP * steps)
        return True

    def escape(self) -> bool:
        self._focus.update(aim=None)
        return False
