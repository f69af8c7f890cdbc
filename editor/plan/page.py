"""The Plan page: a scenario's turn limit, zones, objectives, mission, labels and tracing, and its game's own."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QMenu, QSlider, QToolButton, QWidget

from ...scenarios.model.mission import Condition, Result
from ...scenarios.model.plan import MAX_TURN, Label, Objective, Zone, ZoneKind
from ...scenarios.model.reason import counted
from ...scenarios.model.sentences import sentence
from ..widgets.controls import action, button, column, configured, holding, label, row, scrolling
from ..widgets.fields import optional, read
from ..widgets.report import RowsView
from ..widgets.rows import Row, RowStyle
from ..workbench.palette import Page
from ..workbench.select_tool import SelectTool
from ..workbench.workbench import Parts, Workbench
from .editor import LISTS, PlanEditor
from .mark_tools import LabelTool, MarkHandler, ObjectiveTool, ZoneTool, add_item
from .tracing import ScaleTool, TracingTool, trace_picture


class PlanPage(QWidget):
    def __init__(self, bench: Workbench, plan: PlanEditor) -> None:
        super().__init__()
        self._bench, self._document, self._plan = bench, bench.document, plan
        self.turns = optional(1, MAX_TURN, None, "none")
        self.turns.valueChanged.connect(lambda: self._change("Turn limit", turns=read(self.turns)))
        self.deployments = QMenu("&Deployment", self)
        self.deployments.aboutToShow.connect(self._list_deployments)
        presets = configured(QToolButton(), text="Deployment ▾", chip=True)
        presets.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        presets.setMenu(self.deployments)
        self.rows = RowsView(bench.highlight)

        self.opacity, self.locked = QSlider(Qt.Orientation.Horizontal), QCheckBox("Locked")
        self.opacity.setRange(0, 100)
        self.opacity.valueChanged.connect(self._fade)
        self.opacity.sliderReleased.connect(lambda: self._document.edit("Opacity", self._document.scenario))
        self.locked.clicked.connect(lambda locked: self._retrace("Lock picture", locked=locked))
        move, scale = partial(bench.use, TracingTool), partial(bench.use, ScaleTool)
        self._moving = [
            action(self, "Move", move, glyph=TracingTool.glyph, tip="Move the picture"),
            action(self, "Scale", scale, glyph=ScaleTool.glyph, tip="Scale it by two points"),
        ]
        untrace = partial(self._change, "Remove picture", tracing=None)
        remove = action(self, "Remove the picture", untrace, glyph="close")
        buttons = row(self.locked, None, *map(button, (*self._moving, remove)), spacing=0)
        self._tracing = holding(column(row(label("Opacity", "faint"), self.opacity), buttons, margin=10))
        top = row(label("Turns", "faint"), self.turns, None, presets, margin=10)
        sections = column(top, *bench.parts.plan_sections, self.rows, self._tracing, None, spacing=0)
        self.setLayout(column(scrolling(holding(sections))))
        self._document.settled.connect(self._show)
        plan.choice_changed.connect(self._show)
        self._show()

    def _change(self, text: str, **changes: object) -> None:
        self._document.edit(text, self._document.committed.replace(**changes))

    def _retrace(self, text: str, **changes: object) -> None:
        if tracing := self._document.committed.tracing:
            self._change(text, tracing=tracing.replace(**changes))

    def _fade(self, percent: int) -> None:
        scenario = self._document.committed
        if not self.opacity.isSliderDown():
            self._retrace("Opacity", opacity=percent / 100)
        elif scenario.tracing:
            self._document.draft(scenario.replace(tracing=scenario.tracing.replace(opacity=percent / 100)))

    def _list_deployments(self) -> None:
        self.deployments.clear()
        for name, pair in self._document.committed.deployments().items():
            self.deployments.addAction(name, partial(self._plan.use_deployment, pair))

    def _show(self) -> None:
        scenario = self._document.committed
        with QSignalBlocker(self.turns), QSignalBlocker(self.opacity):
            self.turns.setValue(scenario.turns or 0)
            if tracing := scenario.tracing:
                self.opacity.setValue(round(100 * tracing.opacity))
                self.locked.setChecked(tracing.locked)
                for each in self._moving:
                    each.setEnabled(not tracing.locked)
        if not scenario.tracing and isinstance(self._bench.tool, TracingTool):
            self._bench.use(SelectTool)
        self._tracing.setVisible(scenario.tracing is not None)
        verb = "replace…" if scenario.tracing else "+ add"
        tracing = Row("TRACING", verb, RowStyle.HEADING, choose=partial(trace_picture, self._bench))
        self.rows.show_rows([*(each for listed in LISTS for each in self._list(listed)), tracing])

    def _list(self, listed: str) -> Iterator[Row]:
        plan = self._plan
        yield Row(listed.upper(), "+ add", RowStyle.HEADING, choose=partial(add_item, plan, listed))
        for number, item in enumerate(getattr(self._document.committed, listed)):
            chosen = plan.chosen(listed) == number
            choose = partial(plan.choose, listed, None if chosen else number)
            yield Row(*self._words(item), choose=choose, chosen=chosen)
            if chosen:
                yield Row("    Edit…", style=RowStyle.PART, choose=partial(plan.edit_item, listed, number))
                yield Row("    Delete", style=RowStyle.PART, choose=partial(plan.remove, listed, number))

    def _words(self, item: Zone | Objective | Condition | Result | Label) -> tuple[str, str]:
        match item:
            case Zone():
                return item.name, "" if item.kind is ZoneKind.DEPLOYMENT else str(item.kind)
            case Objective():
                return f"{item.letter}  {item.name}", counted(item.points, "point") if item.points else ""
            case Condition() | Result():
                return f"• {sentence(self._document.committed, item)}", ""
            case Label():
                return " ".join(item.text.split())[:60] or "An arrow", ""


def plan_parts(bench: Workbench, zone_tool: type[ZoneTool]) -> Parts:
    plan = PlanEditor(bench)
    tools = zone_tool, ObjectiveTool, LabelTool, TracingTool, ScaleTool
    pages: dict[Page, QWidget] = {Page.PLAN: PlanPage(bench, plan)}
    return Parts([tool(bench, plan) for tool in tools], [plan, MarkHandler(bench)], pages=pages)


def label_parts(bench: Workbench) -> Parts:
    """All of the plan that a side may change in its own view."""
    plan = PlanEditor(bench)
    return Parts([LabelTool(bench, plan)], [plan])
