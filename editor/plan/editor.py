"""Adds, edits and removes a scenario's zones, objectives, mission and labels."""

from PySide6.QtCore import Signal

from ...scenarios.model.map import Deployment
from ...scenarios.model.mission import Event
from ...scenarios.model.plan import Zone
from ...scenarios.model.scenario import MAX_ITEMS, AnyScenario
from ...scenarios.model.value import Value
from ..drawing.canvas import Layer
from ..widgets.form import FormDialog
from ..workbench.layers import Height
from ..workbench.palette import Page
from ..workbench.workbench import Handler, Workbench
from .dialogs import LabelDialog, ObjectiveDialog, ZoneDialog
from .mission_dialogs import ConditionDialog, EventDialog, ResultDialog, ScoringDialog

# For each of a scenario's lists: what an item is called, its form, and the key by which conditions name it.
LISTS: dict[str, tuple[str, type[FormDialog], tuple[str, str] | None]] = {
    "zones": ("zone", ZoneDialog, ("zone", "name")),
    "objectives": ("objective", ObjectiveDialog, ("objectives", "letter")),
    "victory": ("victory condition", ConditionDialog, None),
    "scoring": ("scoring rule", ScoringDialog, None),
    "results": ("result", ResultDialog, None),
    "events": ("event", EventDialog, None),
    "labels": ("label", LabelDialog, None),
}


def _drawn_on(layer: Layer, scenario: AnyScenario) -> object:
    if layer is Layer.ORDERS:
        return scenario.orders()
    return tuple(scenario.units()) if layer is Layer.UNITS else getattr(scenario, layer.name.lower())


class PlanEditor(Handler[AnyScenario]):
    choice_changed = Signal()

    height = Height.LABELS

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._chosen: tuple[str, int] | None = None
        self._seen = bench.scenario
        bench.view.pressed.connect(self._give_way)
        bench.selection.unit_changed.connect(self._give_way)

    def refresh(self) -> None:
        """Nothing is edited unseen."""
        before, self._seen = self._seen, self.document.scenario
        for layer in self.bench.view.hidden - {Layer.TERRAIN}:
            if _drawn_on(layer, before) != _drawn_on(layer, self._seen):
                self.bench.view.show_layer(layer, True)

    def _give_way(self) -> None:
        """Delete belongs to whatever was picked last."""
        if self._chosen and self.bench.tool.page is not Page.PLAN:
            self.choose("zones", None)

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
        self.bench.say(f"A scenario holds at most {MAX_ITEMS[listed]} of these.")
        return False

    def new_zone(self) -> Zone:
        scenario = self.document.committed
        names = [side.name for side in scenario.sides] or [""]
        side = names[min(self.bench.selection.side, len(names) - 1)]
        return scenario.map.ZONE(name=scenario.free_name(f"{side} zone" if side else "Zone"), side=side)

    def edit_item(self, listed: str, number: int | None, new: Value | None = None) -> bool:
        """An item of a list, or with no number the `new` one. Conditions follow a new name."""
        scenario, (noun, dialog, named_by) = self.document.committed, LISTS[listed]
        item = new if number is None else getattr(scenario, listed)[number]
        edited = dialog.ask(self.bench.view, scenario, item)
        if edited is None:
            return False
        if named_by and number is not None:
            scenario = scenario.renamed(named_by[0], getattr(item, named_by[1]), getattr(edited, named_by[1]))
        if isinstance(edited, Event):
            scenario = scenario.ready_for(edited)
        verb = "Add" if number is None else "Edit"
        self.document.edit(f"{verb} {noun}", scenario.with_item(listed, number, edited))
        self.choose(listed, len(getattr(scenario, listed)) if number is None else number)
        return True

    def remove(self, listed: str, number: int) -> None:
        self.choose(listed, None)
        without = self.document.committed.with_item(listed, number, None)
        self.document.edit(f"Delete {LISTS[listed][0]}", without)

    def delete(self) -> bool:
        page = self.bench.parts.pages.get(Page.PLAN)
        for listed in LISTS if page and page.isVisible() else ():
            if (number := self.chosen(listed)) is not None:
                self.remove(listed, number)
                return True
        return False

    def use_deployment(self, pair: Deployment) -> None:
        self.choose("zones", None)
        before = self.document.committed
        self.document.edit("Deployment", before.deployed_as(pair))
        if gone := [zone.name for zone in before.zones if zone not in self.document.committed.zones]:
            self.bench.say(f"This replaced {', '.join(gone)}. Ctrl+Z takes it back.")
