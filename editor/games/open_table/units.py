"""Selects, drags and turns units, and points at the selected one's goal and target."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QMenu

from ....geometry.table.shapes import Body, tidy
from ....scenarios.games.open_table.scenario import OpenScenario, OpenUnit
from ....scenarios.maps.table.marching import Formation, carried_unit, in_formation, middle_of
from ....scenarios.maps.table.pieces import Motion, turning
from ....scenarios.model.errors import ScenarioError
from ....scenarios.model.reason import capital
from ...forces.units import AskUnit
from ...maps.table.tools.table_tool import (
    TURN_STEP,
    drop_spot,
    grasp_of,
    nudge_step,
    spot_of,
    with_unit_on_table,
)
from ...maps.table.ui import TableUnitHandler
from ...widgets.controls import menu_text
from ...workbench.view import Pointer
from ...workbench.workbench import Drag, Workbench
from .live import LivePreview

_WIDEST_RANK = 18  # inches


def formed(
    scenario: OpenScenario, unit: OpenUnit, count: int, formation: Formation, at: complex, facing: float
) -> OpenUnit:
    return in_formation(unit, scenario.footprint_of(unit), count, formation, at, facing, _WIDEST_RANK)


def base_under(bench: Workbench[OpenScenario], pointer: Pointer | None) -> tuple[str, int] | None:
    """Its unit's name, and its number."""
    if pointer is None:
        return None
    point, scenario = Body.disc(tidy(spot_of(pointer)), 0), bench.scenario
    near = grasp_of(bench) / 3
    for unit in reversed(list(scenario.units())):
        for number, body in enumerate(scenario.bodies_of(unit)):
            if abs(body.centre - point.centre) <= body.extent + near and body.gap(point) <= near:
                return unit.name, number
    return None


class OpenUnitHandler(TableUnitHandler[OpenScenario, OpenUnit]):
    def __init__(self, live: LivePreview, ask: AskUnit[OpenScenario, OpenUnit]) -> None:
        super().__init__(live.bench, ask)
        self._live, self.focus = live, live.focus

    def unit_under(self, pointer: Pointer | None) -> OpenUnit | None:
        base = base_under(self.bench, pointer)
        return base and self.bench.scenario.find(base[0])

    def near_pointer(self, unit: OpenUnit) -> OpenUnit:
        shift = drop_spot(self.bench, middle_of(unit)) - middle_of(unit)
        return carried_unit(unit, self.bench.scenario.footprint_of(unit), lambda point: point + shift)

    def hint(self) -> str:
        if (unit := self.unit_under(self.bench.pointer)) is None:
            return ""
        aim = "  ·  Ctrl-click keeps it as the target" if unit.name == self.focus.value.pointed else ""
        return f"Drag moves the unit, Shift-drag one model  ·  Q and E turn  ·  Double-click edits{aim}"

    def hover(self, pointer: Pointer | None) -> None:
        if self.bench.selection.unit:
            there, selection = self.unit_under(pointer), self.bench.selection
            enemy = there.name if there and there.name in self._live.preview.gaps else None
            planning = pointer and not (there or selection.pieces or selection.units)
            self.focus.update(pointed=enemy, goal=tidy(spot_of(pointer)) if pointer and planning else None)

    def deactivate(self) -> None:
        self.focus.update(pointed=None, goal=None)

    def grab(self, pointer: Pointer) -> Drag | None:
        if (base := base_under(self.bench, pointer)) is None:
            return None
        name, number = base
        if pointer.ctrl and name == self.focus.value.pointed:
            self.focus.update(target=name)
            return Drag()
        self.bench.selection.select(name, number if pointer.shift or pointer.alt else None)
        return _UnitDrag(self, pointer, name)

    def escape(self) -> bool:
        if self.focus.value.tape or self.focus.value.aim:
            self.focus.update(tape=None, aim=None)
            return True
        return super().escape()

    def moved(self, name: str, motion: Motion) -> OpenScenario:
        """With the unit moved, or its selected model. Raises ScenarioError if that takes it off the table."""
        scenario, base = self.document.committed, self.focus.value.base
        unit = scenario.unit(name)
        only = None if base is None else [base]
        return with_unit_on_table(scenario, carried_unit(unit, scenario.footprint_of(unit), motion, only))

    def _shift(self, text: str, motion: Motion) -> bool:
        if (name := self._selected) and not self.bench.tool.is_pressed:
            try:
                self.document.edit(f"{text} {name}", self.moved(name, motion))
            except ScenarioError as error:
                self.bench.say(f"{capital(str(error))}.")
        return True

    def nudge(self, dx: int, dy: int, shift: bool) -> bool:
        return self._shift("Nudge", lambda point: point + nudge_step(self.bench, dx, dy, shift))

    def turn(self, steps: int) -> bool:
        centres = [eye.body.centre for eye in self._live.preview.eyes]
        return not centres or self._shift("Turn", turning(TURN_STEP * steps, sum(centres) / len(centres)))

    def delete(self) -> bool:
        unit, base = self._live.preview.unit, self.focus.value.base
        if unit is None or base is None or len(unit.bases) == 1:
            return super().delete()
        self.bench.selection.select(unit.name)
        self.change_unit("Remove a model of", unit.replace(bases=unit.bases[:base] + unit.bases[base + 1 :]))
        return True

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> bool:
        if unit := self.unit_under(pointer):
            if unit.name in self._live.preview.gaps:
                menu.addAction(f"Target {menu_text(unit.name)}", lambda: self.focus.update(target=unit.name))
            self.fill_unit_menu(menu, unit.name)
        return unit is not None

    def fill_unit_menu(self, menu: QMenu, name: str) -> None:
        scenario, formations = self.bench.scenario, menu.addMenu("Formation")
        unit = scenario.unit(name)
        for formation in Formation:
            again = formed(
                scenario, unit, len(unit.bases), formation, middle_of(unit), unit.bases[0].angle or 270
            )
            formations.addAction(formation.capitalize(), partial(self.change_unit, "Form up", again))
        super().fill_unit_menu(menu, name)


class _UnitDrag(Drag):
    def __init__(self, units: OpenUnitHandler, pointer: Pointer, name: str) -> None:
        self._units, self._start, self._name = units, spot_of(pointer), name

    def move(self, pointer: Pointer) -> None:
        shift = spot_of(pointer) - self._start
        with suppress(ScenarioError):  # it stays where it last was on the table
            moved = self._units.moved(self._name, lambda point: point + shift)
            self._units.focus.update(marching=True, goal=None)
            self._units.document.draft(moved)

    def drop(self) -> None:
        self._units.document.edit(f"Move {self._name}", self._units.document.scenario)
