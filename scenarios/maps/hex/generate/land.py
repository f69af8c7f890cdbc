"""A map while it is being made, and cheap routes across it for rivers and roads. Arrays are indexed [x, y]."""

import math
from collections.abc import Callable, Iterable
from random import Random

import numpy as np
from numpy.typing import NDArray

from .....geometry.arrays import Floats, Ints
from .....geometry.hex.lattice import STEPS, Facing, Hex
from .....geometry.hex.transforms import Symmetry, inside
from ..map import HexMap, Mask, mask_of
from ..terrain_words import read_terrain

Price = Callable[[Hex, Hex], float]

_LEEWAY = 5  # hexes to each side of the intended line; it keeps the search small on any map
_STRAYING = 0.12  # the price of a hex that is one off the line; it grows by the square
_WAVES = 16  # enough that no one of them shows


class Land:
    """If it is symmetric then so is all its noise, and so is whatever is worked out from that."""

    def __init__(self, size: tuple[int, int], dice: Random, symmetric: bool) -> None:
        self.size, self.dice, self.symmetric = size, dice, symmetric
        self.twin = Symmetry.HALF_TURN.of_map(size)
        self.levels: Ints = np.zeros(size, np.int64)
        self.depths: Ints = np.zeros(size, np.int64)
        self.words: NDArray[np.object_] = np.full(size, "", object)  # what covers each hex, apart from water
        x, y = np.indices(size)
        self._east, self._south = x * math.sqrt(3) / 2, y + x % 2 / 2
        to_x = np.stack([x + dq for dq, _ in STEPS])
        to_y = np.stack([y + dr for _, dr in STEPS]) + to_x // 2 - x // 2
        on_map = inside(to_x, to_y, size)
        self._beside = np.where(on_map, to_x, x), np.where(on_map, to_y, y)

    def __contains__(self, at: Hex) -> bool:
        return 0 <= at.x < self.size[0] and 0 <= at.y < self.size[1]

    @property
    def long_axis(self) -> int:
        """0 for west to east, 1 for north to south."""
        return int(self.size[1] >= self.size[0])

    def around(self, values: np.ndarray) -> np.ndarray:
        """Six arrays, one for each neighbour. Off the map, a hex is its own neighbour."""
        return values[self._beside]

    def with_twin(self, hexes: list[Hex]) -> list[list[Hex]]:
        return [hexes, [self.twin(at) for at in hexes]] if self.symmetric else [hexes]

    def mask(self, hexes: Iterable[Hex]) -> Mask:
        return mask_of(hexes, self.size)

    def steps_from(self, start: Mask, most: int) -> Ints:
        steps = np.where(start, 0, most)
        for _ in range(most - 1):
            steps = np.minimum(steps, self.around(steps).min(axis=0) + 1)
        return steps

    def ease_slopes(self, steepest: int) -> None:
        """Cuts down whatever stands more than so many levels above a neighbour."""
        for _ in range(self.levels.max()):
            self.levels = np.minimum(self.levels, self.around(self.levels).min(axis=0) + steepest)

    def noise(self, span: float) -> Floats:
        """Smooth swells about `span` hexes apart, spread evenly from 0 to 1."""
        span *= min(1, 0.45 + max(self.size) / 60)  # or one hill would fill a single mapsheet
        total = np.zeros(self.size)
        for wave in range(_WAVES):
            length = span * 2 ** self.dice.uniform(-1.1, 0.6)
            angle = math.pi * (wave + self.dice.random()) / _WAVES
            along = self._east * math.cos(angle) + self._south * math.sin(angle)
            total += length * np.cos(math.tau * (along / length + self.dice.random()))
        return ranked(total + total[::-1, ::-1] if self.symmetric else total)

    def to_map(self, theme: str) -> HexMap:
        words = np.where(self.depths > 0, "water " + self.depths.astype(str).astype(object) + ",", "")
        hexes = list(zip(self.levels.T.ravel().tolist(), (words + self.words).T.ravel(), strict=True))
        terrains = {(level, text): read_terrain(text, theme).at_level(level) for level, text in set(hexes)}
        return HexMap.from_rows(*self.size, [terrains[each] for each in hexes])


def ranked(values: Floats) -> Floats:
    """For each value, the share of them that are lower. So `> 0.9` picks a tenth of any map."""
    values = values.round(6)  # the last digits of a cosine differ between machines
    return np.searchsorted(np.sort(values, axis=None), values) / values.size


def route(land: Land, axis: int, place: float, bend: float, price: Price) -> list[Hex]:
    """Along an axis, near a line that winds `bend` hexes to each side of `place`, a share of the breadth."""
    return _cheapest(land, axis, _line(land, axis, place, bend), price, None)


def central_route(land: Land, axis: int, bend: float, price: Price) -> list[Hex]:
    """One that a half turn leaves as it is. The centre of a map lies on the side between two twins."""
    middle = Hex(land.size[0] // 2, land.size[1] // 2)
    beside_twins = [at for at in middle.within(1) if at in land and at.distance(land.twin(at)) == 1]
    goal = min(beside_twins, key=lambda at: at[axis])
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
        steps = [(at, to, price(at, to) + tolls[to]) for to in at.neighbours() if to in tolls]
        graph.add_weighted_edges_from(steps)
        if at[axis] == 0:
            graph.add_edge("start", at, weight=price(at, at) + toll)
        if at == goal or (goal is None and at[axis] == len(line) - 1):
            graph.add_edge(at, "end", weight=0)
    return [at for at in nx.dijkstra_path(graph, "start", "end") if isinstance(at, Hex)]
