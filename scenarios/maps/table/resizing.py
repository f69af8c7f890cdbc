"""Changes the size of a table, and keeps what is on it together."""

from ....geometry.table.shapes import Point, tidy
from ...model.order import Order
from ...model.plan import Edge
from ...model.value import validate
from .arranging import INWARD, from_edge, shifted
from .bases import Place
from .map import Table
from .marching import carried_unit
from .pieces import with_corners
from .scenario import TableScenario
from .symmetry import mirror_of
from .terrain import Piece, PieceKind

_AT_THE_EDGE = 0.5  # inches from it, for the end of a road or a river
_LEAST_SLANT = 0.25  # of its heading that is outward, or else it runs along the edge


def resized(scenario: TableScenario, size: object) -> TableScenario:
    """A symmetric table grows or shrinks evenly about its centre or axis, and any other at the east and south."""
    old = scenario.map
    new = validate(Table, {"size": size, "symmetry": old.symmetry})
    by = (mirror_of(new)(0) - mirror_of(old)(0)) / 2 if old.symmetry else 0j
    pieces = [_prolonged(shifted(piece, by) if by else piece, by, old.size, new.size) for piece in old.pieces]
    scenario = scenario.replace(map=validate(Table, {**dict(new), "pieces": pieces}))
    return _with_plan_shifted(scenario, by) if by else scenario


def _prolonged(piece: Piece, by: complex, old: Point, new: Point) -> Piece:
    """A road or a river that ran off the table still does. It has been shifted `by` so much already."""
    if piece.kind not in (PieceKind.ROAD, PieceKind.RIVER) or not piece.line:
        return piece

    def end(last: Point, before: Point) -> Point:
        at, span = complex(*last), complex(*last) - complex(*before)
        further = []
        for edge in Edge if span else ():
            was, outward = from_edge(old, edge, at - by), -(span / abs(span) / INWARD[edge]).real
            if was <= _AT_THE_EDGE and outward >= _LEAST_SLANT:
                further.append(max(0, from_edge(new, edge, at) - was) / outward)
        return tidy(at + min(further) * span / abs(span)) if any(further) else last

    line = piece.line
    return with_corners(piece, [end(line[0], line[1]), *line[1:-1], end(line[-1], line[-2])])


def _with_plan_shifted(scenario: TableScenario, by: complex) -> TableScenario:
    """All that has a place, but for the pieces."""

    def moved(point: Point) -> Point:
        return tidy(complex(*point) + by)

    def moved_order(order: Order) -> Order:
        keys = dict(order)
        if to := keys.get("to"):
            order = order.replace(to=moved(to))
        if bases := keys.get("bases"):
            order = order.replace(bases=tuple(Place(*moved(each[:2]), each.angle) for each in bases))
        return order

    for unit in [unit for unit in scenario.units() if unit.is_placed]:
        carried = carried_unit(unit, scenario.footprint_of(unit), lambda point: point + by)
        scenario = scenario.with_unit(unit.name, carried)
    orders = {name: moved_order(order) for name, order in scenario.orders().items()}
    zones = (
        z.replace(outlines=tuple(tuple(map(moved, each)) for each in z.outlines)) for z in scenario.zones
    )
    labels = (
        each.replace(at=moved(each.at), to=each.to and moved(each.to), via=tuple(map(moved, each.via)))
        for each in scenario.labels
    )
    return scenario.with_orders(orders).replace(
        zones=tuple(zones),
        objectives=tuple(each.replace(at=moved(each.at)) for each in scenario.objectives),
        labels=tuple(labels),
        tracing=scenario.tracing and scenario.tracing.replace(at=moved(scenario.tracing.at)),
    )
