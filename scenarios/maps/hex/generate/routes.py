"""Cheap routes from one edge of the map to the opposite one, for rivers and roads."""

import math
from collections.abc import Callable

from .....geometry.hex.lattice import Facing, Hex
from .land import Land

Price = Callable[[Hex, Hex], float]

_LEEWAY = 5  # hexes to each side of the intended line; it keeps the search small on any map
_STRAYING = 0.12  # the price of a hex that is one off the line; it grows by the square


def route(land: Land, axis: int, place: float, bend: float, price: Price) -> list[Hex]:
    """Along an axis, near a line that winds `bend` hexes to each side of `place`, a share of the breadth."""
    return _cheapest(land, axis, _line(land, axis, place, bend), price, None)


def central_route(land: Land, axis: int, bend: float, price: Price) -> list[Hex]:
    """One that a half turn leaves as it is. The centre of a map lies on the side between two twins."""
    middle = Hex(land.size[0] // 2, land.size[1] // 2)
    goal = min(
        (at for at in middle.within(1) if at in land and at.distance(land.twin(at)) == 1),
        key=lambda at: at[axis],
    )
    half = _cheapest(land, axis, _line(land, axis, 0.5, bend)[: goal[axis] + 1], price, goal)
    return half + [land.twin(at) for at in reversed(half)]


def off_the_edges(chain: list[Hex], axis: int) -> list[Hex]:
    """With one more hex at each end, so that a road leaves the map and does not just stop."""
    if axis:
        return [chain[0].neighbour(Facing.N), *chain, chain[-1].neighbour(Facing.S)]
    return [Hex(chain[0].x - 1, chain[0].y), *chain, Hex(chain[-1].x + 1, chain[-1].y)]


def _line(land: Land, axis: int, place: float, bend: float) -> list[float]:
    """How far across the map it is, at each step along. Halfway along, it is at `place`."""
    length, last = land.size[axis], land.size[1 - axis] - 1
    bend = min(bend, last / 6)
    waves = [
        (land.dice.choice((-1, 1)) * land.dice.uniform(0.5, 1) * reach, land.dice.uniform(0.8, 1.3) * period)
        for reach, period in ((bend, 50), (bend * 0.7, 15))
    ]
    from_middle = (step - (length - 1) / 2 for step in range(length))
    offsets = (sum(reach * math.sin(math.tau * at / period) for reach, period in waves) for at in from_middle)
    return [min(max(place * last + offset, 0), last) for offset in offsets]


def _cheapest(land: Land, axis: int, line: list[float], price: Price, goal: Hex | None) -> list[Hex]:
    import networkx as nx  # slow to import, and most commands never come here

    tolls: dict[Hex, float] = {}
    for along, middle in enumerate(line):
        for across in range(round(middle) - _LEEWAY, round(middle) + _LEEWAY + 1):
            at = Hex(across, along) if axis else Hex(along, across)
            if at in land and not (goal and at == land.twin(goal)):
                tolls[at] = _STRAYING * (across - middle) ** 2
    graph: nx.DiGraph = nx.DiGraph()
    for at, toll in tolls.items():
        graph.add_weighted_edges_from(
            (at, to, price(at, to) + tolls[to]) for to in at.neighbours() if to in tolls
        )
        if at[axis] == 0:
            graph.add_edge("start", at, weight=price(at, at) + toll)
        if at == goal or (goal is None and at[axis] == len(line) - 1):
            graph.add_edge(at, "end", weight=0)
    return [at for at in nx.dijkstra_path(graph, "start", "end") if isinstance(at, Hex)]
