"""Keeps the overlays and the Verdict up to date with the scenario and the focus."""

from dataclasses import replace

import shapely
from PySide6.QtCore import QTimer, Signal

from ....geometry.table.shapes import tidy
from ....scenarios.games.warpath.rules.battlefield import Base, battlefield
from ....scenarios.games.warpath.scenario import WarpathScenario
from ...analysis.runner import AnalysisRunner
from ...drawing.canvas import Canvas
from ...drawing.renderer import Renderer
from ...drawing.scene import INCH
from ...drawing.sprites import Placed
from ...maps.table.tools.table_tool import grasp_of, spot_of
from ...widgets.report import ReportPanel
from ...workbench.layers import Height
from ...workbench.state import Observable
from ...workbench.view import Pointer
from ...workbench.workbench import Dock, Handler, Parts, Workbench
from .overlays import Overlays, legend
from .preview import NO_PLAN, Focus, Preview
from .report import WarpathReport
from .switches import Switches

_REST_MS = 150  # of stillness, after which sampled overlays are worked out finely


def base_under(bench: Workbench[WarpathScenario], pointer: Pointer | None) -> Base | None:
    if pointer is None:
        return None
    field, point, grasp = battlefield(bench.scenario), shapely.Point(tidy(spot_of(pointer))), grasp_of(bench)
    later = (unit for unit in field.scenario.units() if unit.arrives > 1)
    near = [base for unit in (*field.units_near(point, grasp), *later) for base in field.bases(unit)]
    base = min(near, key=lambda base: base.body.shape.distance(point), default=None)
    return base if base and base.body.shape.distance(point) <= grasp / 3 else None


class LivePreview(Handler[WarpathScenario]):
    # From rows of the Verdict:
    aim_wanted = Signal(int)
    change_wanted = Signal(str, object)

    def __init__(self, bench: Workbench[WarpathScenario]) -> None:
        super().__init__(bench)
        self.focus = focus = Observable(self, Focus())
        self.preview, self._tags = Preview(bench.scenario, focus.value), list[Placed]()
        self.report, self._switches = ReportPanel(bench.highlight), Switches(bench, focus)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        analyses = bench.parts.find(AnalysisRunner)
        analyses.switched.connect(lambda: focus.update(bare=analyses.kind is not None, **NO_PLAN))
        analyses.move_shown.connect(lambda changes: focus.update(**changes))
        bench.selection.picked.connect(self._follow_selection)
        bench.selection.changed.connect(lambda: focus.update(goal=None))
        for signal in (focus.changed, self._rest.timeout):
            signal.connect(self.refresh)
            signal.connect(bench.changed)

    def parts(self) -> Parts:
        return Parts(
            handlers=[self],
            layers={Height.UNITS: self._paint, Height.TAGS: lambda canvas: canvas.stack(self._tags)},
            panels={Dock.VERDICT: self.report},
            switches=self._switches.actions,
        )

    def refresh(self) -> None:
        before, focus = self.preview, self.focus.value
        scenario, start = self.bench.scenario, self.document.confirmed
        was, now = ((each.unit, each.aim, each.placed) for each in (before.focus, focus))
        if before.scenario is not scenario or was != now:
            self._rest.start()
        if scenario is start:
            if not self.bench.tool.is_pressed:
                focus = self.focus.value = replace(focus, marching=False)
        elif focus.unit == before.focus.unit and not focus.target:
            # The target must not change hands in the middle of a drag.
            focus = replace(focus, target=before.target.name if before.target else None)
        self.preview = preview = Preview(scenario, focus, start, before, rough=self._rest.isActive())
        report = WarpathReport(preview, self.focus.update, self.aim_wanted.emit, self.change_wanted.emit)
        self.report.show_rows(report.rows(), legend(preview), self.bench.length_unit)
        self._switches.show(preview)

    def close(self) -> None:
        self._rest.stop()

    def as_shown(self, renderer: Renderer[WarpathScenario], with_overlays: bool) -> Renderer[WarpathScenario]:
        return replace(renderer, focus=replace(self.focus.value, goal=None)) if with_overlays else renderer

    def _paint(self, canvas: Canvas) -> None:
        self._tags = Overlays(canvas, self.preview, self.bench.length_unit).paint()

    def _follow_selection(self, name: str | None) -> None:
        fresh = {"target": None, "second": None, "weapon": None, "aim": None, "fire": None, "placed": ()}
        changes = {} if name == self.focus.value.unit else fresh
        self.focus.update(unit=name, base=self.bench.selection.base, goal=None, pointed=None, **changes)
        if self.preview.unit and not self.bench.tool.is_pressed:
            self.bench.view.reveal(*(INCH * figure for figure in self.preview.unit.bases[0][:2]))
