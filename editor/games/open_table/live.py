"""Keeps the overlays and the Verdict up to date with the scenario and the focus."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from ....scenarios.games.open_table.movement import Route
from ....scenarios.games.open_table.scenario import OpenScenario
from ...analysis.live import LiveHandler
from ...drawing.canvas import Canvas
from ...drawing.renderer import Renderer
from ...drawing.scene import INCH
from ...drawing.sprites import Placed
from ...maps.table.area_work import AreaWork
from ...widgets.controls import menu_text
from ...widgets.rows import warning
from ...workbench.layers import CachedLayer
from ...workbench.workbench import Workbench
from . import report
from .findings import Findings
from .overlays import Overlays, legend
from .preview import NO_PLAN, Focus, Preview
from .typed import TypedLengths

_REST_MS = 150  # of stillness, after which the shading is worked out finely
_HEIGHTS = 0.5, 1, 1.5, 2, 3, 4, 6, 8


class LivePreview(LiveHandler[OpenScenario, Focus]):
    def __init__(self, bench: Workbench[OpenScenario]) -> None:
        super().__init__(bench, Focus(), NO_PLAN)
        self.preview, self._routes = Preview(bench.scenario, self.focus.value), list[Route]()
        self.work, self._layer = AreaWork[Findings, Preview](self, Findings()), CachedLayer()
        self.work.advanced.connect(self.focus.changed)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self.focus.changed)
        self.typed = TypedLengths(bench, self.focus)
        self.report.put_above(self.typed)
        bench.selection.changed.connect(lambda: self.focus.update(goal=None))
        self._add_switches()

    def _add_switches(self) -> None:
        reach = self._switch("reach", "Move", "W", "Show where the unit can move to, and its way")
        sight = self._switch("sight", "Sight", "S", "Shade what the unit cannot see, or sees only in part")
        rings = self._switch("rings", "Range", "A", "Show a ring for each of its ranges")
        texts = {None: "Follow the Target"} | {height: f"Height {height:g}" for height in _HEIGHTS}
        self._heights = self._menu(
            "height", "Height of Target", texts, "The height of the target imagined in the shading"
        )
        self._templates, self._names = QMenu("Template", self.bench.view), list[str]()
        self._templates.menuAction().setToolTip("The template that the Template tool (B) lays")
        self.parts.switches = [reach, None, sight, self._heights, None, rings, self._templates.menuAction()]

    def _list_templates(self) -> None:
        if (names := [each.name for each in self.bench.scenario.rules.templates]) != self._names:
            self._names = names
            self._templates.clear()
            texts = dict(enumerate(map(menu_text, names)))
            self._templates.addActions(self._choices(QActionGroup(self), "template", texts))
        template = self.preview.template
        self._templates.menuAction().setIconText(
            f"{menu_text(template.name[:16]) if template else 'No template'} ▾"
        )

    @property
    def is_settled(self) -> bool:
        return not self._rest.isActive() and self.work.is_settled

    def refresh(self) -> None:
        was, focus, scenario, before = (
            self.preview,
            self.focus.value,
            self.bench.scenario,
            self.document.confirmed,
        )
        if scenario is before and not self.bench.tool.is_pressed:
            focus = self.focus.value = replace(focus, marching=False)
        elif scenario is not before and focus.unit == was.focus.unit and was.target:
            focus = replace(focus, target=was.target.name)  # it must not change hands in the middle of a drag
        if was.scenario is not scenario:
            self._rest.start()
        if was.scenario is not scenario or was.before is not before or was.focus != focus:
            self.preview = Preview(scenario, focus, before)
        preview, findings = self.preview, self.work.areas
        self.work.follow(preview, is_moving=self._rest.isActive())
        self._routes = findings.routes_for(preview)
        trouble = [warning(text)] if (text := self.work.failure_for(preview)) else []
        rows = [*trouble, *report.rows(preview, findings, self._routes, self.focus.update)]
        self.report.show_rows(rows, legend(preview, findings), self.bench.length_unit)
        self.typed.show_unit(preview.unit)
        self._heights.setIconText(f"Height {preview.height:g} ▾")
        self._list_templates()
        self._check_switches()

    def close(self) -> None:
        self._rest.stop()
        self.work.close()

    def as_shown(self, renderer: Renderer[OpenScenario], with_overlays: bool) -> Renderer[OpenScenario]:
        return replace(renderer, focus=replace(self.focus.value, goal=None)) if with_overlays else renderer

    def _paint(self, canvas: Canvas) -> list[Placed]:
        room = self.bench.view.tag_room.placer(canvas)
        overlays = Overlays(canvas, self.preview, self.work.areas, self.bench.length_unit, room)
        return overlays.paint(self._routes, layer=self._layer)

    def _follow_selection(self, name: str | None) -> None:
        fresh = {} if name == self.focus.value.unit else {"target": None, "move": None, "ranges": None}
        self.focus.update(unit=name, base=self.bench.selection.base, goal=None, pointed=None, **fresh)
        if self.preview.unit and not self.bench.tool.is_pressed:
            self.bench.view.reveal(*(INCH * figure for figure in self.preview.unit.place))
