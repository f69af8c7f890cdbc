"""The Plan page: a scenario's turn limit, zones, objectives, victory conditions, labels and tracing."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QMenu, QSlider, QToolButton, QWidget

from ...scenarios.model.plan import MAX_TURN
from ...scenarios.model.reason import counted
from ...scenarios.model.victory import sentence
from ..widgets.controls import action, button, column, configured, holding, label, row, scrolling
from ..widgets.fields import optional, read
from ..widgets.report import RowsView
from ..widgets.rows import Row, RowStyle
from .tracing_tools import ScaleTool, TracingTool

if TYPE_CHECKING:
    from .plan import Staging

_TITLES = {"zones": "Zones", "objectives": "Objectives", "victory": "Victory", "labels": "Labels"}


class PlanPage(QWidget):
    def __init__(self, staging: "Staging") -> None:
        super().__init__()
        self._staging, self._document, bench = staging, staging.document, staging.bench
        self.turns = optional(1, MAX_TURN, None, "none")
        self.turns.valueChanged.connect(lambda: self._change("Turn limit", turns=read(self.turns)))
        self.deployments = QMenu("&Deployment", self)
        self.deployments.aboutToShow.connect(self._list_deployments)
        presets = configured(QToolButton(), text="Deployment ▾", chip=True)
        presets.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        presets.setMenu(self.deployments)
        self.rows = RowsView(bench.light)

        self.opacity, self.locked = QSlider(Qt.Orientation.Horizontal), QCheckBox("Locked")
        self.opacity.setRange(0, 100)
        self.opacity.valueChanged.connect(self._fade)
        self.opacity.sliderReleased.connect(lambda: self._document.edit("Opacity", self._document.scenario))
        self.locked.clicked.connect(lambda locked: self._retrace("Lock picture", locked=locked))
        self._moving = [
            action(self, "Move", partial(bench.use, TracingTool), glyph="image-move", tip="Move the picture"),
            action(
                self,
                "Scale",
                partial(bench.use, ScaleTool),
                glyph="arrow-expand-horizontal",
                tip="Scale it by two points",
            ),
        ]
        remove = action(
            self, "Remove the picture", lambda: self._change("Remove picture", tracing=None), glyph="close"
        )
        buttons = row(self.locked, None, *map(button, (*self._moving, remove)), spacing=0)
        self._tracing = holding(column(row(label("Opacity", "faint"), self.opacity), buttons, margin=10))
        top = row(label("Turns", "faint"), self.turns, None, presets, margin=10)
        self.setLayout(column(scrolling(holding(column(top, self.rows, self._tracing, None, spacing=0)))))
        self._document.settled.connect(self._show)
        staging.choice_changed.connect(self._show)
        self._show()

    def _change(self, text: str, **changes: Any) -> None:
        self._document.edit(text, self._document.committed.replace(**changes))

    def _retrace(self, text: str, **changes: Any) -> None:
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
        for name, pair in self._document.committed.map.deployments().items():
            self.deployments.addAction(name, partial(self._staging.use_deployment, pair))

    def _show(self) -> None:
        scenario = self._document.committed
        with QSignalBlocker(self.turns), QSignalBlocker(self.opacity):
            self.turns.setValue(scenario.turns or 0)
            if tracing := scenario.tracing:
                self.opacity.setValue(round(100 * tracing.opacity))
                self.locked.setChecked(tracing.locked)
                for each in self._moving:
                    each.setEnabled(not tracing.locked)
        self._tracing.setVisible(scenario.tracing is not None)
        tracing = Row(
            "TRACING",
            "replace…" if scenario.tracing else "+ add",
            RowStyle.HEADING,
            choose=self._staging.trace_picture,
        )
        self.rows.show_rows([*(each for listed in _TITLES for each in self._list(listed)), tracing])

    def _list(self, listed: str) -> Iterator[Row]:
        staging = self._staging
        yield Row(_TITLES[listed].upper(), "+ add", RowStyle.HEADING, choose=partial(staging.add, listed))
        for number, item in enumerate(getattr(self._document.committed, listed)):
            chosen = staging.chosen(listed) == number
            yield Row(
                *self._words(listed, item),
                choose=partial(staging.choose, listed, None if chosen else number),
                chosen=chosen,
            )
            if chosen:
                yield Row("    Edit…", style=RowStyle.PART, choose=partial(staging.edit, listed, number))
                yield Row("    Delete", style=RowStyle.PART, choose=partial(staging.remove, listed, number))

    def _words(self, listed: str, item: Any) -> tuple[str, str]:
        match listed:
            case "zones":
                return item.name, "exit" if item.kind == "exit" else ""
            case "objectives":
                return f"{item.letter}  {item.name}", counted(item.points, "point")
            case "victory":
                return sentence(self._document.committed, item), ""
            case _:
                return " ".join(item.text.split())[:60] or "An arrow", ""
