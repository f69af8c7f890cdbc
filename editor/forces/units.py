"""What can be done with a unit in any game. A game's own handler derives from this one."""

from collections.abc import Callable
from functools import partial
from typing import Generic, cast

from PySide6.QtWidgets import QMenu

from ...scenarios.model.scenario import U
from ...scenarios.model.value import validate
from ..widgets.controls import menu_text
from ..workbench.document import S
from ..workbench.layers import Height
from ..workbench.view import Pointer
from ..workbench.workbench import Copied, Drag, Handler, Workbench

AskUnit = Callable[[Workbench[S], U], U | None]  # gives the unit as the user edits it


def with_new_unit(scenario: S, unit: U, side: int) -> tuple[S, U]:
    """The scenario with one more unit, under a name of its own."""
    if not scenario.sides:
        scenario = scenario.with_two_sides()
    unit = unit.replace(name=scenario.free_name(unit.name))
    return scenario.plus_unit(min(side, len(scenario.sides) - 1), unit), unit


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

    def edit(self) -> bool:
        if name := self.bench.selection.unit:
            self.edit_unit(name)
        return bool(name)

    def delete(self) -> bool:
        if name := self.bench.selection.unit:
            self._delete_unit(name)
        return bool(name)

    def copy(self) -> Copied | None:
        scenario = self.bench.scenario
        if unit := scenario.find(self.bench.selection.unit):
            figures = unit.model_dump(mode="json", exclude_defaults=True)
            return {"side": scenario.side_of(unit.name), "unit": figures}
        return None

    def paste(self, copied: Copied) -> bool:
        if "unit" not in copied:
            return False
        scenario = self.document.committed
        unit = cast(U, validate(scenario.UNIT, copied["unit"]))
        scenario, unit = with_new_unit(scenario, unit, abs(int(copied["side"])))
        if placed := self.pasted(scenario, unit):
            self.document.edit(f"Paste {placed.name}", scenario.with_unit(placed.name, placed))
            self.bench.selection.select(placed.name)
        else:
            self.bench.say("There is no room near the pointer.")
        return True

    def fill_unit_menu(self, menu: QMenu, name: str) -> None:
        scenario = self.document.committed
        menu.addAction("Edit Unit…", lambda: self.edit_unit(name))
        sides = menu.addMenu("Move to Side")
        for number, side in enumerate(scenario.sides):
            moved = scenario.with_unit(name, None).plus_unit(number, scenario.unit(name))
            move = partial(self.document.edit, f"Change side of {name}", moved)
            sides.addAction(menu_text(side.name), move).setEnabled(number != scenario.side_of(name))
        menu.addAction("Delete Unit", lambda: self._delete_unit(name))

    def edit_unit(self, name: str) -> None:
        if edited := self._ask(self.bench, self.document.committed.unit(name)):
            self.document.edit(f"Edit {name}", self.document.committed.with_unit(name, edited))
            self.bench.selection.select(edited.name)

    def change_unit(self, text: str, unit: U) -> None:
        self.document.edit(f"{text} {unit.name}", self.document.committed.with_unit(unit.name, unit))

    def make_move(self, unit: U) -> None:
        self.change_unit("Move", unit)

    def _delete_unit(self, name: str) -> None:
        self.document.edit(f"Delete {name}", self.document.committed.with_unit(name, None))
