"""Keeps the overlays, the Verdict and the side view up to date with the scenario and the focus."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QActionGroup

from ....geometry.hex.plane import centre
from ....geometry.hex.transforms import Motion
from ....scenarios.designs.machine import MoveMode
from ....scenarios.designs.unit_types import Posture, unit_kinds
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.model.reason import capital
from ...analysis.live import LiveHandler
from ...drawing.canvas import Canvas
from ...drawing.renderer import Renderer
from ...maps.hex.shading import Shader
from ...maps.hex.tools.hex_tool import HexTool
from ...playtest.document import PlayDocument
from ...widgets.controls import action
from ...workbench.state import Observable
from ...workbench.workbench import Dock, Workbench
from .overlays import paint_overlays, shades_of
from .preview import NO_PLAN, Focus, Preview, Shading
from .report import report
from .side_view import SideView


class FocusTool(HexTool[BattleTechScenario]):
    """The base of the tools that only change what is previewed."""

    def __init__(self, bench: Workbench[BattleTechScenario], focus: Observable[Focus]) -> None:
        super().__init__(bench)
        self.focus = focus


class LivePreview(LiveHandler[BattleTechScenario, Focus]):
    def __init__(self, bench: Workbench[BattleTechScenario]) -> None:
        super().__init__(bench, Focus(), NO_PLAN)
        self.preview = Preview(bench.scenario, self.focus.value)
        self._shader, self.side_view = Shader(), SideView(bench.highlight)
        if not isinstance(self.document, PlayDocument):  # whose log has the room beneath the map
            self.parts.panels[Dock.SIDE_VIEW] = self.side_view
        self._remove_waypoint = action(self, "Remove Last Waypoint", self._drop_waypoint, "Backspace")
        self.parts.map_actions = [self._remove_waypoint, action(self, "Next Target", self._next_target, "N")]
        self._add_switches()

    def _add_switches(self) -> None:
        group = QActionGroup(self)
        self._modes = {
            mode: action(group, capital(mode), partial(self._use_mode, mode), str(key), checked=False)
            for key, mode in enumerate(MoveMode, 1)
        }
        shading, eye = partial(self._switch, "shading", off=Shading.OFF), "the unit, its ghost or the eye"
        self._shadings = [
            shading("Sight", "S", f"Shade what {eye} sees", Shading.SEES),
            shading("Seen by", "Shift+S", f"Shade the hexes that see {eye}", Shading.SEEN_BY),
        ]
        kinds = {kind: capital(kind.in_words) for kind in unit_kinds()}
        tip = "The kind of unit imagined in each shaded hex, and at the ruler's far end"
        self._kinds = self._menu("kind", "Kind of Target", kinds, tip)
        arcs = self._switch("arcs", "Arcs", "A", "Show arcs, and the range bands of the chosen weapon")
        tip = "Let 'Mechs twist their torsos to bring weapons to bear"
        self._twist = self._switch("twist", "Twist", "T", tip)
        self.parts.switches = [*group.actions(), None, *self._shadings, self._kinds, None, arcs, self._twist]

    def _use_mode(self, mode: MoveMode) -> None:
        via = self.focus.value.via if mode in (MoveMode.WALK, MoveMode.RUN) else ()
        self.focus.update(mode=mode, via=via)

    def _drop_waypoint(self) -> None:
        self.focus.update(via=self.focus.value.via[:-1])

    def refresh(self) -> None:
        scenario, focus = self.bench.scenario, self.focus.value
        self.preview = preview = Preview(scenario, focus, self.preview)
        self._shades = shades_of(preview)
        self.report.show_rows(report(preview, self.focus.update), [shade for shade, _ in self._shades])
        self.side_view.show_sight(scenario, preview.sight)
        self._remove_waypoint.setEnabled(bool(focus.via))  # or else its key deletes

        unit = scenario.find(focus.unit)
        for mode, switch in self._modes.items():
            mp = f" {unit.mp(mode)}" if unit and mode is not MoveMode.STAND else ""
            switch.setIconText(capital(mode) + mp)
        self._modes[focus.mode].setChecked(True)
        for switch in self._shadings:
            switch.setEnabled(not focus.bare)
        short = focus.kind.type.title if focus.kind.posture is Posture.STANDING else focus.kind.posture
        self._kinds.setIconText(f"{capital(short)} ▾")
        self._twist.setEnabled(scenario.rules.shots.torso_twist)
        self._check_switches()

    def as_shown(
        self, renderer: Renderer[BattleTechScenario], with_overlays: bool
    ) -> Renderer[BattleTechScenario]:
        return replace(renderer, focus=self.focus.value) if with_overlays else renderer

    def follow_reshaping(self, motion: Motion) -> None:
        focus = self.focus.value
        self.focus.update(
            eye=focus.eye and motion(focus.eye),
            ruler=focus.ruler and tuple(map(motion, focus.ruler)),
            goal=focus.goal and motion(focus.goal),
            facing=None if focus.facing is None else motion.side(focus.facing),
            via=(),
        )

    def _paint(self, canvas: Canvas) -> None:
        self._shader.paint(canvas, self._shades)
        self._tags = paint_overlays(canvas, self.preview, self._shades)

    def _follow_selection(self, name: str | None) -> None:
        fresh = {} if name == self.focus.value.unit else {"target": None, "weapon": None, "pointed": None}
        self.focus.update(unit=name, eye=None, ruler=None, **NO_PLAN, **fresh)
        if self.preview.unit:
            self.bench.view.reveal(*centre(self.preview.unit.at))

    def _next_target(self) -> None:
        names = sorted(exchange.enemy.name for exchange in self.preview.exchanges)
        if current := self.preview.exchange:
            self.focus.update(target=names[(names.index(current.enemy.name) + 1) % len(names)], pointed=None)
