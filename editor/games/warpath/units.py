"""Selects, drags and turns units, and plans the selected one's move."""

from collections.abc import Callable
from functools import partial

import shapely
from PySide6.QtWidgets import QMenu

from ....geometry.table.paths import Way
from ....geometry.table.shapes import Body, tidy
from ....scenarios.games.warpath.formations import formed, garrisoned, marched
from ....scenarios.games.warpath.rules.battlefield import Base, battlefield
from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.games.warpath.staff import taken_to, wanted
from ....scenarios.games.warpath.unit import Token, WarpathUnit
from ....scenarios.maps.table.marching import Formation, middle_of
from ....scenarios.maps.table.pieces import Motion, turning
from ....scenarios.model.reason import capital
from ...analysis.runner import AnalysisRunner
from ...drawing.canvas import Layer
from ...forces.units import AskUnit
from ...maps.table.tools.table_tool import TURN_STEP, drop_spot, nudge_step, spot_of
from ...maps.table.ui import TableUnitHandler
from ...widgets.controls import action, menu_text
from ...workbench.view import Pointer
from ...workbench.workbench import Drag
from .blast_tool import BlastTool
from .forces import Armies
from .live import LivePreview, base_under
from .orders import march_order
from .preview import Focus, Preview


class WarpathUnitHandler(TableUnitHandler[WarpathScenario, WarpathUnit]):
    def __init__(self, live: LivePreview, ask: AskUnit[WarpathScenario, WarpathUnit]) -> None:
        super().__init__(live.bench, ask)
        self._live, self.focus = live, live.focus
        live.aim_wanted.connect(self.aim)
        live.change_wanted.connect(self.change_unit)
        live.order_wanted.connect(self.give_order)
        live.bench.parts.find(AnalysisRunner).move_made.connect(self.make_move)

    @property
    def preview(self) -> Preview:
        return self._live.preview

    @property
    def shown(self) -> Preview:
        return self._live.shown

    @property
    def reopened(self) -> str | None:
        return self.focus.value.unit if self.focus.value.marching else None

    def unit_under(self, pointer: Pointer | None) -> WarpathUnit | None:
        base = base_under(self.bench, pointer)
        return base.unit if base else None

    def near_pointer(self, unit: WarpathUnit) -> WarpathUnit:
        if not unit.is_placed:
            return unit
        shift = drop_spot(self.bench, middle_of(unit)) - middle_of(unit)
        return marched(unit, lambda point: point + shift, self.bench.scenario.rules)

    def aim(self, weapon: int) -> None:
        self.focus.update(weapon=weapon)
        self.bench.use(BlastTool)

    def change_unit(self, text: str, unit: WarpathUnit) -> None:
        furthest = max(self.bench.scenario.map.size) + 50
        if all(abs(figure) <= furthest for place in unit.bases for figure in place[:2]):
            super().change_unit(text, unit)

    def end_drag(self, name: str) -> None:
        self.document.edit(f"Move {name}", self.document.scenario)

    def order_march(self, moved: WarpathUnit) -> None:
        scenario, target = self.document.committed, self.shown.target
        self.give_order(moved.name, march_order(scenario, scenario.unit(moved.name), moved, target))

    def enter(self) -> bool:
        """Orders the whole unit along the way that is shown for one of its bases."""
        unit, march, goal = self.shown.unit, self.shown.march, self.focus.value.goal
        if not (unit and march and goal and march.tokens):
            return False
        scenario, start = self.document.committed, complex(*march.worst.points[0])
        field = battlefield(scenario)
        if not (field.building_for(unit, shapely.Point(goal)) or field.bases(unit)[0].building):
            goal = tidy(complex(*unit.place) + complex(*goal) - start)
        self.order_march(taken_to(scenario, unit, goal))
        return True

    def _ghost_under(self, pointer: Pointer | None) -> Base | None:
        """A base of a unit as it would stand after its order."""
        scenario = self.document.committed
        if pointer is None or Layer.ORDERS in self.bench.view.hidden:
            return None
        spot, field = Body.disc(tidy(spot_of(pointer)), 0), battlefield(scenario)
        ordered = (unit for unit in scenario.units() if unit.is_placed and unit.order)
        ghosts = (
            wanted(scenario, unit, unit.order)
            for unit in ordered
            if unit.order and (unit.order.to or unit.order.bases)
        )
        return next(
            (base for ghost in ghosts for base in field.bases(ghost) if base.body.gap(spot) <= 0), None
        )

    def hint(self) -> str:
        unit = self.unit_under(self.bench.pointer)
        if unit is None:
            march = self.shown.march
            return (
                "Enter orders the unit here  ·  Drag a ghost to change its order"
                if march and march.tokens
                else ""
            )
        if not self.document.is_editable:
            return "Drag gives the unit an order"
        aim = "  ·  Ctrl-click keeps it as the target" if unit.name == self.focus.value.pointed else ""
        drags = "Drag moves the unit, Shift-drag one base  ·  Ctrl-drag gives an order"
        return f"{drags}  ·  Q and E turn  ·  Double-click edits{aim}"

    def hover(self, pointer: Pointer | None) -> None:
        if selected := self.bench.selection.unit:
            there = self.unit_under(pointer)
            enemy = there.name if there and there in self.bench.scenario.enemies_of(selected) else None
            planning = not there and not self.bench.selection.pieces
            self.focus.update(pointed=enemy, goal=tidy(spot_of(pointer)) if pointer and planning else None)

    def deactivate(self) -> None:
        self.focus.update(pointed=None, goal=None)

    def grab(self, pointer: Pointer) -> Drag | None:
        standing = base_under(self.bench, pointer)
        base = standing or self._ghost_under(pointer)
        if base is None or base.unit is None:
            return None
        if pointer.ctrl and base.unit.name == self.focus.value.pointed:
            self.focus.update(**{"second" if pointer.shift else "target": base.unit.name})
            return Drag()
        alone = pointer.shift or pointer.alt
        self.bench.selection.select(base.unit.name, base.number if alone else None)
        moves_itself = standing and not pointer.ctrl and self.document.is_editable
        return (UnitDrag if moves_itself else _OrderDrag)(self, pointer, base, alone)

    def escape(self) -> bool:
        if self.focus.value.tape or self.focus.value.aim:
            self.focus.update(tape=None, aim=None, fire=None, placed=())
            return True
        return super().escape()

    def _shift(self, text: str, unit: WarpathUnit, motion: Motion) -> None:
        only = None if self.focus.value.base is None else [self.focus.value.base]
        self.change_unit(text, marched(unit, motion, self.bench.scenario.rules, only))

    def nudge(self, dx: int, dy: int, shift: bool) -> bool:
        if (unit := self.shown.unit) and not self.bench.tool.is_pressed:
            self._shift("Nudge", unit, lambda point: point + nudge_step(self.bench, dx, dy, shift))
        return True

    def turn(self, steps: int) -> bool:
        if unit := self.shown.unit:
            base, about = self.focus.value.base, middle_of(unit)
            if base is not None and base < len(unit.bases):
                about = complex(*unit.bases[base][:2])
            self._shift("Turn", unit, turning(TURN_STEP * steps, about))
        return True

    def delete(self) -> bool:
        unit, base = self.shown.unit, self.focus.value.base
        if unit is None or base is None or len(unit.bases) == 1:
            return super().delete()
        self.bench.selection.select(unit.name)
        self.change_unit("Remove a base of", unit.replace(bases=unit.bases[:base] + unit.bases[base + 1 :]))
        return True

    def fill_menu(self, menu: QMenu, pointer: Pointer) -> bool:
        if unit := self.unit_under(pointer):
            if unit in self.shown.enemies:
                menu.addAction(f"Target {menu_text(unit.name)}", lambda: self.focus.update(target=unit.name))
                if self.shown.splitting:
                    menu.addAction("Second Target", lambda: self.focus.update(second=unit.name))
            self.fill_unit_menu(menu, unit.name)
        return unit is not None

    def fill_unit_menu(self, menu: QMenu, name: str) -> None:
        if (unit := self.bench.scenario.unit(name)).is_placed:
            self._fill_table_menu(menu, unit)
        for armies in (each for each in self.bench.parts.handlers if isinstance(each, Armies)):
            menu.addAction("Keep in My Profiles", partial(armies.keep, unit))
        super().fill_unit_menu(menu, name)

    def _take_off(self, unit: WarpathUnit) -> None:
        self.bench.selection.select(None)
        self.change_unit("Take off", unit.undeployed())

    def _fill_table_menu(self, menu: QMenu, unit: WarpathUnit) -> None:
        rules = self.bench.scenario.rules
        tokens, formations = menu.addMenu("Token"), menu.addMenu("Formation")
        for token in (*Token, None):
            give = partial(self.change_unit, "Token for", unit.replace(token=token))
            tokens.addAction(action(tokens, capital(token or "none"), give, checked=token is unit.token))
        middle, facing = middle_of(unit), unit.bases[0].angle or 270
        for formation in Formation:
            again = formed(unit, len(unit.bases), formation, middle, facing, rules)
            formations.addAction(formation.capitalize(), partial(self.change_unit, "Form up", again))
        pin = partial(self.change_unit, "Pin or rally", unit.replace(pinned=not unit.pinned))
        menu.addAction(action(menu, "Pinned", pin, checked=unit.pinned))
        menu.addAction("Take Off the Table", partial(self._take_off, unit))


class UnitDrag(Drag):
    """Moves a unit as one, or a single base of it."""

    def __init__(self, units: WarpathUnitHandler, pointer: Pointer, base: Base, alone: bool) -> None:
        self._units, self._start, self._scenario = units, spot_of(pointer), units.document.committed
        assert base.unit is not None
        self._unit, self._base, self._only = base.unit, base, [base.number] if alone else None
        self._plans = Preview(units.document.confirmed, Focus(base.unit.name))

    def _at(self, spot: complex) -> WarpathUnit:
        """With the held base there. Over a building that it can enter, the whole unit goes in."""
        rules, (width, depth) = self._scenario.rules, self._scenario.map.size
        spot = complex(max(0, min(width, spot.real)), max(0, min(depth, spot.imag)))
        building = battlefield(self._scenario).building_for(self._unit, shapely.Point(tidy(spot)))
        if building and not self._only:
            return garrisoned(self._unit, building, rules)
        if self._base.building and not self._only:
            return formed(self._unit, len(self._unit.bases), Formation.BLOCK, spot, 270, rules)
        return marched(self._unit, lambda point: point + spot - self._base.body.centre, rules, self._only)

    def _at_limit(self, spot: complex) -> WarpathUnit:
        """As far along the way to a spot as the unit's token allows every base to go."""
        preview = self._plans
        token = Token.ADVANCE if self._unit.token is Token.ADVANCE or self._unit.pinned else Token.SPRINT
        assert preview.mover is not None
        straight = Way((tidy(self._base.body.centre), tidy(spot)))
        way = preview.mover.route(preview.mover.bases[self._base.number], tidy(spot)).shortest or straight

        def along(length: float) -> WarpathUnit:
            return self._at(complex(*way.cut(length).points[-1]))

        if token in preview.march_to(asked := self._at(spot)).tokens:
            return asked
        allowance = max(course.allowance[token is Token.SPRINT] for course in preview.mover.courses)
        longest = min(way.length, allowance) - 0.002
        return along(_furthest(longest, lambda length: token in preview.march_to(along(length)).tokens))

    def move(self, pointer: Pointer) -> None:
        self._units.focus.update(marching=True, goal=None)
        spot = self._base.body.centre + spot_of(pointer) - self._start
        moved = self._at_limit(spot) if self._units.focus.value.stick else self._at(spot)
        self._units.document.draft(self._scenario.with_unit(self._unit.name, moved))

    def drop(self) -> None:
        self._units.end_drag(self._unit.name)


class _OrderDrag(UnitDrag):
    """It is previewed as a move of the unit, which then goes back and keeps the order."""

    def drop(self) -> None:
        self._units.order_march(self._units.document.scenario.unit(self._unit.name))


def _furthest(longest: float, allows: Callable[[float], bool]) -> float:
    if allows(longest):
        return longest
    low, high = 0.0, longest
    while high - low > 0.02:
        middle = (low + high) / 2
        low, high = (middle, high) if allows(middle) else (low, middle)
    return low
