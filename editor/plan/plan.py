"""What a workbench of either kind has for authoring a scenario: zones, objectives, victory, labels and tracing."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog

from ...scenarios.maps.table.pieces import tidy
from ...scenarios.model.errors import ScenarioError
from ...scenarios.model.map import Deployment
from ...scenarios.model.plan import Condition, Goal, Tracing
from ...scenarios.model.scenario import MAX_ITEMS
from ...scenarios.model.value import validate
from ..drawing.canvas import Layer
from ..games.battletech.deploy_tool import DeployTool
from ..widgets.messages import tell
from ..workbench.tool import Pointer
from ..workbench.workbench import Workbench
from .condition_dialog import ConditionDialog
from .mark_dialogs import LabelDialog, ObjectiveDialog, ZoneDialog
from .mark_tools import LabelTool, MarkTool, ObjectiveTool, PlanTool
from .page import PlanPage
from .tracing_dialog import read_picture
from .tracing_tools import ScaleTool, TracingTool
from .zone_tools import ZoneTool

# For each of a scenario's lists: what an item is called, its form, and the key by which conditions name it.
_LISTS: dict[str, tuple[str, Any, tuple[str, str] | None]] = {
    "zones": ("zone", ZoneDialog, ("zone", "name")),
    "objectives": ("objective", ObjectiveDialog, ("objectives", "letter")),
    "victory": ("victory condition", ConditionDialog, None),
    "labels": ("label", LabelDialog, None),
}


def _drawn_on(layer: str, scenario: Any) -> object:
    return tuple(scenario.units()) if layer is Layer.UNITS else getattr(scenario, layer.name.lower())


class Staging(QObject):
    choice_changed = Signal()

    def __init__(self, bench: Workbench[Any], tools: Sequence[type[PlanTool]]) -> None:
        super().__init__(bench)
        self.bench, self.document = bench, bench.document
        self._chosen: tuple[str, int] | None = None
        self._zone_tool = next(tool for tool in tools if issubclass(tool, ZoneTool))
        bench.add_tools(*(tool(self) for tool in (*tools, ObjectiveTool, LabelTool, TracingTool, ScaleTool)))
        self.page = PlanPage(self)
        bench.palette.add_page("Plan", self.page)
        self._seen = bench.scenario
        bench.edit_mark = self._edit_mark
        bench.document.changed.connect(self._follow_edit)
        bench.view.pressed.connect(self._give_way)
        bench.selection_changed.connect(self._give_way)
        if DeployTool in tools:
            bench.selection_changed.connect(self._offer_to_deploy)

    def _follow_edit(self) -> None:
        """Nothing is edited unseen, and no tool outlives its picture."""
        before, now = self._seen, self.document.scenario
        self._seen = now
        for layer in self.bench.hidden:
            if layer is not Layer.TERRAIN and _drawn_on(layer, before) != _drawn_on(layer, now):
                self.bench.show_layer(layer, True)
        if before.tracing and not now.tracing and isinstance(self.bench.tool, TracingTool):
            self.bench.use_first_tool()

    def _give_way(self) -> None:
        """Delete belongs to whatever was picked last."""
        if self._chosen and not isinstance(self.bench.tool, PlanTool):
            self.choose("zones", None)

    def _edit_mark(self, pointer: Pointer) -> bool:
        for tool in self.bench.tools:
            if isinstance(tool, MarkTool) and (found := tool.under(pointer)):
                self.edit(tool.listed, found[0])
                return True
        return False

    def _offer_to_deploy(self) -> None:
        unit = self.document.committed.find(self.bench.selected)
        if unit and not unit.is_placed:
            self.bench.use(DeployTool)
        elif isinstance(self.bench.tool, DeployTool):
            self.bench.use_first_tool()

    def chosen(self, listed: str) -> int | None:
        if self._chosen is None:
            return None
        key, number = self._chosen
        return number if key == listed and number < len(getattr(self.document.committed, listed)) else None

    def choose(self, listed: str, number: int | None) -> None:
        self._chosen = None if number is None else (listed, number)
        self.choice_changed.emit()

    def has_room(self, listed: str) -> bool:
        if len(getattr(self.document.committed, listed)) < MAX_ITEMS[listed]:
            return True
        self.bench.message.emit(f"A scenario holds at most {MAX_ITEMS[listed]} of these.")
        return False

    def new_zone(self) -> Any:
        scenario = self.document.committed
        side = (
            scenario.sides[min(self.bench.kit.side, len(scenario.sides) - 1)].name if scenario.sides else ""
        )
        return scenario.map.ZONE(
            name=scenario.free_name(f"{side} zone" if side else "Zone"),
            side=side,
        )

    def add(self, listed: str) -> None:
        sides = self.document.committed.sides
        if listed in ("objectives", "labels"):
            self.bench.use(ObjectiveTool if listed == "objectives" else LabelTool)
        elif not self.has_room(listed):
            return
        elif listed == "zones":
            if self.edit(listed, None, self.new_zone()) and not self.document.committed.zones[-1].edge:
                self.bench.use(self._zone_tool)
        elif sides:
            self.edit(listed, None, Condition(side=sides[0].name, goal=Goal.DESTROY))
        else:
            self.bench.message.emit("Add a side first.")

    def edit(self, listed: str, number: int | None, new: Any = None) -> bool:
        """An item of a list, or with no number the `new` one. Conditions follow a new name."""
        scenario, (noun, dialog, named_by) = self.document.committed, _LISTS[listed]
        item = new if number is None else getattr(scenario, listed)[number]
        edited = dialog.ask(self.bench.view, scenario, item)
        if edited is None:
            return False
        if named_by and number is not None:
            scenario = scenario.renamed(named_by[0], getattr(item, named_by[1]), getattr(edited, named_by[1]))
        self.document.edit(
            f"{'Add' if number is None else 'Edit'} {noun}", scenario.with_item(listed, number, edited)
        )
        self.choose(listed, len(getattr(scenario, listed)) if number is None else number)
        return True

    def remove(self, listed: str, number: int) -> None:
        self.choose(listed, None)
        self.document.edit(
            f"Delete {_LISTS[listed][0]}", self.document.committed.with_item(listed, number, None)
        )

    def delete_chosen(self) -> bool:
        for listed in _LISTS if self.page.isVisible() else ():
            if (number := self.chosen(listed)) is not None:
                self.remove(listed, number)
                return True
        return False

    def use_deployment(self, pair: Deployment) -> None:
        self.choose("zones", None)
        before = self.document.committed
        self.document.edit("Deployment", before.deployed_as(pair))
        if gone := [zone.name for zone in before.zones if zone not in self.document.committed.zones]:
            self.bench.message.emit(f"This replaced {', '.join(gone)}. Ctrl+Z takes it back.")

    def trace_picture(self) -> None:
        name = QFileDialog.getOpenFileName(
            self.bench.view,
            "Trace a Picture",
            "",
            "Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.tif *.tiff)",
        )[0]
        if not name:
            return
        scenario = self.document.committed
        width, height = scenario.map.extent
        try:
            picture, size = read_picture(Path(name))
            fitting = round(min(width, height * size.width() / size.height()), 3)
            tracing = validate(
                Tracing, {"at": tidy(complex(width, height) / 2), "width": fitting, "picture": picture}
            )
        except ScenarioError as error:
            tell(self.bench.view, "The picture could not be used.", str(error))
            return
        self.document.edit("Trace picture", scenario.replace(tracing=tracing))
        self.bench.use(TracingTool)
