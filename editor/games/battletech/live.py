"""Keeps the overlays, the Verdict and the side view up to date with the scenario and the focus."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from ....geometry.hex.plane import centre
from ....geometry.hex.transforms import Motion
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ...analysis.runner import AnalysisRunner
from ...drawing.canvas import Canvas
from ...drawing.renderer import Renderer
from ...drawing.sprites import Placed
from ...maps.hex.shading import Shader
from ...maps.hex.tools.hex_tool import HexTool
from ...playtest.document import PlayDocument
from ...widgets.controls import action
from ...widgets.report import ReportPanel
from ...workbench.layers import Height
from ...workbench.state import Observable
from ...workbench.workbench import Dock, Handler, Parts, Workbench
from .overlays import paint_overlays, shades_of
from .preview import NO_PLAN, Focus, Preview
from .report import report
from .side_view import SideView
from .switches import Switches


class FocusTool(HexTool[BattleTechScenario]):
    """The base of the tools that only change what is previewed."""

    def __init__(self, bench: Workbench[BattleTechScenario], focus: Observable[Focus]) -> None:
        super().__init__(bench)
        self.focus = focus


class LivePreview(Handler[BattleTechScenario]):
    def __init__(self, bench: Workbench[BattleTechScenario]) -> None:
        super().__init__(bench)
        self.focus = focus = Observable(self, Focus())
        self.preview = Preview(bench.scenario, focus.value)
        self._shader, self._tags = Shader(), list[Placed]()
        self.report, self.side_view = ReportPanel(bench.highlight), SideView(bench.highlight)
        self._switches = Switches(bench, focus)
        self._remove_waypoint = action(
            self, "Remove Last Waypoint", lambda: focus.update(via=focus.value.via[:-1]), "Backspace"
        )
        analyses = bench.parts.find(AnalysisRunner)
        analyses.switched.connect(lambda: focus.update(bare=analyses.kind is not None, **NO_PLAN))
        analyses.move_shown.connect(lambda changes: focus.update(**changes))
        bench.selection.picked.connect(self._follow_selection)
        focus.changed.connect(self.refresh)
        focus.changed.connect(bench.changed)

    def parts(self) -> Parts:
        panels: dict[Dock, QWidget] = {Dock.VERDICT: self.report}
        if not isinstance(self.document, PlayDocument):  # whose log has the room beneath the map
            panels[Dock.SIDE_VIEW] = self.side_view
        return Parts(
            handlers=[self],
            layers={Height.UNITS: self._paint, Height.TAGS: lambda canvas: canvas.stack(self._tags)},
            panels=panels,
            switches=self._switches.actions,
            map_actions=[self._remove_waypoint, action(self, "Next Target", self._next_target, "N")],
        )

    def refresh(self) -> None:
        self.preview = preview = Preview(self.bench.scenario, self.focus.value, self.preview)
        self._shades = shades_of(preview)
        self.report.show_rows(report(preview, self.focus.update), [shade for shade, _ in self._shades])
        self.side_view.show_sight(preview.scenario, preview.sight)
        self._switches.show(preview)
        self._remove_waypoint.setEnabled(bool(preview.focus.via))  # or else its key deletes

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
