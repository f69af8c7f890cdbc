"""A map while it is being made. Arrays are indexed [x, y]."""

import math
from collections.abc import Iterable
from random import Random

import numpy as np
from numpy.typing import NDArray

from .....geometry.arrays import Floats, Ints
from .....geometry.hex.lattice import STEPS, Hex
from .....geometry.hex.transforms import Symmetry, inside
from ..map import HexMap, Mask, mask_of
from ..terrain import Terrain
from ..terrain_words import read_terrain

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
        terrains: dict[tuple[int, str], Terrain] = {
            (level, text): read_terrain(text, theme).at_level(level) for level, text in set(hexes)
        }
        return HexMap.from_rows(*self.size, [terrains[each] for each in hexes])


def ranked(values: Floats) -> Floats:
    """For each value, the share of them that are lower. So `> 0.9` picks a tenth of any map."""
    values = values.round(6)  # the last digits of a cosine differ between machines
    return np.searchsorted(np.sort(values, axis=None), values) / values.size
