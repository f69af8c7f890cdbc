"""Every side's orders in the window: on the map, and in a list."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QTimer, Signal

from ...scenarios.analysis.orders import JudgedOrder
from ...scenarios.model.scenario import AnyScenario
from ...scenarios.registry import judged_orders
from ..drawing.canvas import Canvas, Layer
from ..drawing.orders import move_in_words
from ..drawing.renderer import Renderer
from ..drawing.sprites import Placed
from ..widgets.controls import action, scrolling
from ..widgets.report import RowsView
from ..widgets.rows import Row, RowStyle, note, warning
from ..workbench.layers import Height, PatientLayer
from ..workbench.workbench import Dock, Handler, Parts, Workbench
from .units import UnitHandler


class OrdersPanel(Handler[AnyScenario]):
    """It follows the history and not the gesture under way, so a stroke of the brush never waits for it."""

    wanted = Signal()  # the first order has been given, or the last has gone

    def __init__(self, bench: Workbench, renderer: Callable[[AnyScenario], Renderer]) -> None:
        super().__init__(bench)
        self._renderer, self._units = renderer, bench.parts.find(UnitHandler)
        self._scenario, self._layer = bench.document.committed, PatientLayer(self)
        self._layer.rested.connect(bench.view.viewport().update)
        self.has_orders = bool(self._scenario.orders())
        self.rows = RowsView(bench.highlight)
        self._tags: list[Placed] = []
        self._soon = QTimer(self, singleShot=True, interval=30)
        self._soon.timeout.connect(self.catch_up)
        self.document.settled.connect(self._follow)
        bench.selection.unit_changed.connect(self._show)
        self._show()

    def parts(self) -> Parts:
        clear = action(self, "Clear the Unit's &Order", self._clear_selected, "Shift+Del")
        clear_all = action(self, "Clear Its Side's Orders", self._clear_selected_side)
        return Parts(
            handlers=[self],
            layers={Height.ORDERS: self._paint},
            panels={Dock.ORDERS: scrolling(self.rows)},
            scenario_actions=[clear, clear_all],
        )

    def close(self) -> None:
        self._soon.stop()

    def _follow(self) -> None:
        """An order shows at once. What an edit does to the orders shows after the frame that shows the edit."""
        orders = self.document.committed.orders()
        if orders and orders == self._scenario.orders():
            self._soon.start()
        else:
            self.catch_up()

    def catch_up(self) -> None:
        had_orders, self._scenario = self.has_orders, self.document.committed
        self.has_orders = bool(self._scenario.orders())
        if had_orders or self.has_orders:
            self._show()
            self.bench.view.viewport().update()
        if had_orders != self.has_orders:
            self.wanted.emit()

    def _paint(self, canvas: Canvas) -> None:
        if self.has_orders and not {Layer.ORDERS, Layer.UNITS} & set(canvas.hidden):
            self._layer.paint(canvas, (judged_orders(self._scenario), self._units.reopened), self._draw)
            self._keep_clear_of(self._tags)
        else:
            self._keep_clear_of([])

    def _draw(self, canvas: Canvas) -> None:
        renderer = self._renderer(self._scenario)
        self._tags = renderer.paint_orders(canvas, renderer.room(canvas), skip=self._units.reopened)

    def _keep_clear_of(self, tags: list[Placed]) -> None:
        """The preview has placed its tags for this frame already, so a change needs another."""
        if tags != self.bench.view.tag_room.order_tags:
            self.bench.view.tag_room.order_tags = tags
            self.bench.view.viewport().update()

    def _show(self) -> None:
        self.rows.show_rows(list(self._rows()) if self.has_orders else [], self.bench.length_unit)

    def _rows(self) -> Iterator[Row]:
        for number, judged in enumerate(judged_orders(self._scenario)):
            side = self._scenario.sides[number]
            if judged:
                yield Row(side.name.upper(), f"{len(judged)} of {len(side.units)}", RowStyle.HEADING)
                yield from (row for each in judged for row in self._order_rows(each))
                yield Row(
                    "Clear all of these", style=RowStyle.LINK, choose=partial(self._clear_side, side.name)
                )

    def _order_rows(self, order: JudgedOrder) -> Iterator[Row]:
        name, shots, where = order.unit.name, order.shots, order.move.where
        is_chosen, aim = name == self.bench.selection.unit, ""
        if order.faults:
            aim = "fails"
        elif shots and shots.is_possible:
            aim = f"{shots.odds} at {shots.who}"
        reopen = partial(self._units.reopen_order, name)
        yield Row(name, aim, RowStyle.VERDICT, where, choose=reopen, chosen=is_chosen)
        yield note(move_in_words(order), where)
        yield from (Row(fault, style=RowStyle.BAD, where=where) for fault in order.faults)
        yield from (warning(text, where) for text in order.notes)
        if is_chosen:
            yield from _details(order)
            yield Row(
                "Clear this order", style=RowStyle.LINK, choose=partial(self._units.give_order, name, None)
            )

    def _clear_selected(self) -> None:
        if name := self.bench.selection.unit:
            self._units.give_order(name, None)
        else:
            self.bench.say("Select a unit first.")

    def _clear_selected_side(self) -> None:
        scenario = self.document.committed
        side = scenario.side_of(self.bench.selection.unit or "")
        if side is None:
            self.bench.say("Select one of the side's units first.")
        else:
            self._clear_side(scenario.sides[side].name)

    def _clear_side(self, side: str) -> None:
        scenario = self.document.committed
        names = scenario.orders(scenario.side_named(side))
        self.document.give_orders(f"Clear the orders of {side}", dict.fromkeys(names))


def _details(order: JudgedOrder) -> Iterator[Row]:
    if (shots := order.shots) and shots.is_possible:
        yield from (Row(weapon, odds, RowStyle.PART, shots.where) for weapon, odds in shots.weapons)
        yield Row("Expect", ", ".join([shots.outcome, *shots.costs]), RowStyle.PART, shots.where)
    for each in order.return_fire:
        yield Row(f"From {each.who}", f"{each.odds}, {each.outcome}", RowStyle.PART, each.where)
    if not order.return_fire:
        yield Row("No return fire", style=RowStyle.PART)
