"""Cheapest paths over (hex, facing).

The graph holds only offsets from wherever a search starts, and prices are asked for as it goes.
So one graph serves every map and unit, and no edit can make it stale.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Generic, TypeVar, cast

import numpy as np

from ..arrays import Ints
from .lattice import FACINGS, STEPS, Facing, Hex, Offset, ring

C = TypeVar("C")
State = tuple[Hex, Facing]
Cells = Sequence[C | None]  # in the order of `surroundings`, with None where there is no entry
# The cost from one cell into the next, through a side of the first, backward or not; None if it is barred.
Price = Callable[[C, C, Facing, bool], int | None]

_START = -1


class _Graph:
    """Node 6 * n + facing is the n-th offset, counted ring by ring."""

    def __init__(self) -> None:
        import networkx  # slow to import, and most commands search no path

        self.search = networkx.dijkstra_predecessor_and_distance
        self.edges: networkx.DiGraph[int] = networkx.DiGraph()
        self.edges.add_edges_from((_START, facing) for facing in range(6))
        self.offsets: list[Offset] = [(0, 0)]
        self.numbers = {(0, 0): 0}
        self.array = np.array(self.offsets)
        self.radius = -1  # hexes up to here have all their edges

    def grow(self, radius: int) -> None:
        while self.radius < radius:
            self.radius += 1
            for offset in ring(self.radius + 1):
                self.numbers[offset] = len(self.offsets)
                self.offsets.append(offset)
            for q, r in ring(self.radius):
                self._link(q, r)
            self.array = np.array(self.offsets)

    def _link(self, q: int, r: int) -> None:
        here, add = self.numbers[q, r], self.edges.add_edge
        for side, (dq, dr) in zip(FACINGS, STEPS, strict=True):
            there, back = self.numbers[q + dq, r + dr], (side + 3) % 6
            add(6 * here + side, 6 * there + side, move=(here, there, side, False))
            add(6 * here + back, 6 * there + back, move=(here, there, side, True))
            add(6 * here + side, 6 * here + (side + 1) % 6)
            add(6 * here + side, 6 * here + (side - 1) % 6)


_graph = cache(_Graph)


def surroundings(origin: Hex, radius: int) -> tuple[Ints, Ints]:
    """The columns and rows of the hexes that a search of that many steps needs a cell for, in its order."""
    graph = _graph()
    graph.grow(radius)
    dq, dr = graph.array[: 1 + 3 * (radius + 1) * (radius + 2)].T
    x = origin.x + dq
    return x, origin.y + dr + x // 2 - origin.x // 2


class Search(Generic[C]):
    """Every state within a budget."""

    def __init__(
        self, origin: Hex, starts: dict[Facing, int], cells: Cells[C], price: Price[C], turn: int, budget: int
    ) -> None:
        def weight(source: int, node: int, edge: Mapping[str, tuple[int, int, Facing, bool]]) -> int | None:
            if not edge:
                return starts.get(FACINGS[node]) if source == _START else turn
            here, there, side, backward = edge["move"]
            start, into = cells[here], cells[there]
            return None if into is None or start is None else price(start, into, side, backward)

        self.origin, graph = origin, _graph()
        self._before, spent = graph.search(graph.edges, _START, cutoff=budget, weight=weight)
        del spent[_START]
        by_number = defaultdict[int, list[int | None]](lambda: [None] * 6)
        for node, cost in cast(dict[int, int], spent).items():
            by_number[node // 6][node % 6] = cost
        self._hexes = {number: origin.shifted(*graph.offsets[number]) for number in by_number}
        self.costs = dict(zip(self._hexes.values(), by_number.values(), strict=True))  # by hex and facing

    def path(self, at: Hex, facing: Facing) -> list[State]:
        """The states from the start to one that was reached, both included."""
        node, states = 6 * _graph().numbers[self.origin.offset_to(at)] + facing, []
        while node != _START:
            states.append((self._hexes[node // 6], FACINGS[node % 6]))
            node = self._before[node][0]
        return states[::-1]


def direct_routes(origin: Hex, radius: int, is_open: Callable[[Hex], bool]) -> dict[Hex, Hex]:
    """The hexes that some shortest chain of open hexes leads to, each with the hex before it."""
    before, edge = {origin: origin}, [origin]
    for distance in range(1, radius + 1):
        onward = {to: at for at in edge for to in at.neighbours() if origin.distance(to) == distance}
        edge = [to for to in onward if is_open(to)]
        before |= {to: onward[to] for to in edge}
    return before
