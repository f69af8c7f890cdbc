"""Makes an order on a table out of what the preview shows."""

from collections.abc import Callable, Iterator

from ....scenarios.games.warpath.scenario import WarpathScenario
from ....scenarios.games.warpath.staff import WarpathStaff, order_to
from ....scenarios.games.warpath.unit import Token, WarpathOrder, WarpathUnit
from ....scenarios.model.view import known_to_side_of
from ...widgets.rows import Row, RowStyle, note
from .preview import Preview

_NO_ORDER = WarpathOrder()


def march_order(
    scenario: WarpathScenario, unit: WarpathUnit, moved: WarpathUnit, target: WarpathUnit | None
) -> WarpathOrder:
    """With the target that is shown, if the unit could fire at it from there."""
    order, staff = order_to(scenario, unit, moved), WarpathStaff()
    if target is None or target.hidden:
        return order
    known, aimed = known_to_side_of(scenario, unit.name), order.replace(target=target.name)
    end = staff.move(known, unit.with_order(aimed)).end
    shots = staff.shots(known.with_unit(unit.name, end), end)
    return aimed if shots and shots.is_possible else order


def order_rows(preview: Preview, give: Callable[[str, WarpathOrder | None], None]) -> Iterator[Row]:
    """For the Verdict."""
    if (unit := preview.unit) is None:
        return
    order, target = unit.order or _NO_ORDER, preview.target

    def link(text: str, make: Callable[..., WarpathOrder], **parts: object) -> Row:
        return Row(text, style=RowStyle.LINK, choose=lambda: give(unit.name, make(**parts)))

    if not order.moves:
        yield note("To order a move, press Enter or Ctrl-drag it.")
    if order.token is not Token.OVERWATCH:
        yield link("Order overwatch", WarpathOrder, token=Token.OVERWATCH, target=order.target)
    if target and not target.hidden:
        if order.target == target.name and not order.assault:
            yield link("Order it to hold fire", order.without_target)
        else:
            yield link(f"Order fire at {target.name}", order.replace, target=target.name, assault=False)
        if (
            preview.assault
            and preview.assault.reaches
            and not (order.assault and order.target == target.name)
        ):
            yield link("Order the assault", WarpathOrder, assault=True, target=target.name)
