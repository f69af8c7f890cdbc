"""What can be done with a unit in any game. A game's own handler derives from this one."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from PySide6.QtWidgets import QMenu

from ...scenarios.forces.groups import group_names, joining, moved_to_side, new_group, usual_formation
from ...scenarios.model.order import Order
from ...scenarios.model.scenario import AnyScenario, U
from ...scenarios.model.unit import Unit
from ...scenarios.model.value import validate
from ..widgets.controls import menu_text
from ..workbench.document import S
from ..workbench.layers import Height
from ..workbench.view import Pointer
from ..workbench.workbench import Copied, Drag, Handler, Workbench

AskUnit = Callable[[Workbench[S], U], U | None]  # gives the unit as the user edits it


def with_new_unit(scenario: S, unit: U, side: int) -> tuple[S, U]:
    """The scenario with one more unit, under a name of its own, and in a group if its game has them."""
    if not scenario.sides:
        scenario = scenario.with_two_sides()
    side = min(side, len(scenario.sides) - 1)
    unit = unit.replace(name=scenario.free_name(unit.name)).with_order(None)
    unit = joining(scenario.sides[side].units, unit)
    return scenario.plus_unit(side, unit), unit


def copied_unit(scenario: AnyScenario, unit: Unit) -> Copied:
    return {"side": scenario.side_of(unit.name), "unit": unit.model_dump(mode="json", exclude_defaults=True)}


def with_pasted_unit(scenario: S, copied: Copied) -> tuple[S, Any]:
    """Where it was when it was copied."""
    return with_new_unit(scenario, validate(scenario.UNIT, copied["unit"]), abs(int(copied["side"])))


def add_group_menu(menu: QMenu, scenario: AnyScenario, name: str, move: Callable[[str], None]) -> None:
    """Offers the groups of a unit's side, a new one, and none."""
    unit, side = scenario.unit(name), scenario.side_of(name) or 0
    title = usual_formation(scenario.UNIT).title
    groups = menu.addMenu(f"Move to {title}")
    for group in group_names(scenario, side):
        groups.addAction(menu_text(group), partial(move, group)).setEnabled(group != unit.group)
    groups.addSeparator()
    groups.addAction(f"New {title}", partial(move, new_group(scenario.sides[side].units, title)))
    groups.addAction(f"No {title}", partial(move, "")).setEnabled(bool(unit.group))


class UnitHandler(Handler[S], Generic[S, U]):
    height = Height.UNITS

    def __init__(self, bench: Workbench[S], ask: AskUnit[S, U]) -> None:
        super().__init__(bench)
        self._ask = ask

    def unit_under(self, pointer: Pointer | None) -> U | None:
        raise NotImplementedError

    def near_pointer(self, unit: U) -> U | None:
        """A pasted unit, moved to where there is room for it."""
        return unit

    def pasted(self, scenario: S, unit: U) -> U | None:
        """For a game in which that depends on the unit's side. `scenario` has the unit on it already."""
        return self.near_pointer(unit)

    def grab(self, pointer: Pointer) -> Drag | None:
        if unit := self.unit_under(pointer):
            self.bench.selection.select(unit.name)
            return Drag()
        return None

    def double_click(self, pointer: Pointer) -> bool:
        unit = self.unit_under(pointer)
        if unit is None or pointer.ctrl or pointer.shift or not self.document.is_editable:
            return False
        self.edit_unit(unit.name)
        return True

    def escape(self) -> bool:
        self.bench.selection.select(None)
        return True

    @property
    def _selected(self) -> str | None:
        """None for a unit that is still being placed."""
        name = self.bench.selection.unit
        return name if self.document.committed.find(name) else None

    def edit(self) -> bool:
        if name := self._selected:
            self.edit_unit(name)
        return bool(name)

    def delete(self) -> bool:
        if name := self._selected:
            self._delete_unit(name)
        return bool(name)

    def copy(self) -> Copied | None:
        unit = self.bench.scenario.find(self.bench.selection.unit)
        return unit and copied_unit(self.bench.scenario, unit)

    def paste(self, copied: Copied) -> bool:
        if "unit" not in copied:
            return False
        scenario, unit = with_pasted_unit(self.document.committed, copied)
        if placed := self.pasted(scenario, unit):
            self.document.edit(f"Paste {placed.name}", scenario.with_unit(placed.name, placed))
            self.bench.selection.select(placed.name)
        else:
            self.bench.say("There is no room near the pointer.")
        return True

    def fill_unit_menu(self, menu: QMenu, name: str) -> None:
        scenario = self.document.committed
        if scenario.unit(name).given_order:
            menu.addAction("Clear Its Order", partial(self.give_order, name, None))
        menu.addAction("Edit Unit…", lambda: self.edit_unit(name))
        sides = menu.addMenu("Move to Side")
        for number, side in enumerate(scenario.sides):
            moved = moved_to_side(scenario, name, number)
            move = partial(self.document.edit, f"Change side of {name}", moved)
            sides.addAction(menu_text(side.name), move).setEnabled(number != scenario.side_of(name))
        if scenario.UNIT.GROUP:
            add_group_menu(menu, scenario, name, partial(self._regroup, name))
        menu.addAction("Delete Unit", lambda: self._delete_unit(name))

    def _regroup(self, name: str, group: str) -> None:
        unit = self.document.committed.unit(name)
        self.change_unit(f"Change {unit.GROUP} of", unit.in_group(group))

    def edit_unit(self, name: str) -> None:
        if edited := self._ask(self.bench, self.document.committed.unit(name)):
            self.document.edit(f"Edit {name}", self.document.committed.with_unit(name, edited))
            self.bench.selection.select(edited.name)

    def change_unit(self, text: str, unit: U) -> None:
        if self.document.committed.find(unit.name):  # and not still being placed
            self.document.edit(f"{text} {unit.name}", self.document.committed.with_unit(unit.name, unit))

    @property
    def reopened(self) -> str | None:
        """The unit whose order the preview shows, so that it need not be drawn twice."""
        return None

    def reopen_order(self, name: str) -> None:
        """Selects a unit, and previews its order so that it can be changed."""
        self.bench.selection.select(name)
        self.bench.view.setFocus()

    def give_order(self, name: str, order: Order | None) -> None:
        self.document.give_orders(f"Order {name}" if order else f"Clear the order of {name}", {name: order})

    def make_move(self, unit: U) -> None:
        self.change_unit("Move", unit)

    def _delete_unit(self, name: str) -> None:
        self.document.edit(f"Delete {name}", self.document.committed.with_unit(name, None))
