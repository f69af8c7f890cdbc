"""The MP to every place and facing on the ground. numpy takes all that cost the same at once, and finds no paths."""

from collections.abc import Callable, Iterator, Mapping
from struct import pack
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .....geometry.arrays import Flags, Ints
from .....geometry.hex.lattice import FACINGS, Facing
from ....maps.hex.terrain import Terrain
from ....model.cache import cached
from .ground_course import GroundCourse, Place
from .steps import ONE_MP, Ground, StepPricer, ground

_FORWARD, _BACKWARD, _FLOOR = range(3)  # kinds of step
_NO_STEP = 0, 9999
_MOST_PRICES = 300_000
# A key holds, from its highest bits: the terrain left, the terrain entered, the elevation, whether the way has been
# paved so far, the kind of step, and the facing.
_TERRAIN_BITS, _STEP_BITS, _ELEVATION_BITS = 20, 5, 13
_LOWEST = -(1 << _ELEVATION_BITS - 1)
_ENTERED = _STEP_BITS + 1 + _ELEVATION_BITS
_TURNS = np.array([[facing.turned(way) - facing for way in (-1, 1)] for facing in FACINGS])


class _Prices(dict[int, bytes]):
    """For the key of a step, its two possible ends: what each adds to a state's number within a hex, and its MP."""

    def __init__(self, pricer: StepPricer) -> None:
        self._pricer = pricer
        self._terrains: list[Terrain | None] = [None]
        self._numbers: dict[Terrain, int] = {}

    def number(self, terrain: Terrain) -> int:
        if (number := self._numbers.setdefault(terrain, len(self._terrains))) == len(self._terrains):
            self._terrains.append(terrain)
        return number

    def __missing__(self, key: int) -> bytes:
        terrains, rest = divmod(key, 1 << _ENTERED)
        left, entered = (self._terrains[number] for number in divmod(terrains, 1 << _TERRAIN_BITS))
        stance, step = divmod(rest, 1 << _STEP_BITS)
        (elevation, is_paved), (kind, facing) = divmod(stance, 2), divmod(step, 6)
        ends = []
        if left is not None and entered is not None:
            here = ground(left, self._pricer.motive, elevation + _LOWEST)
            for to, mp, paved in self._ends(here, entered, kind, FACINGS[facing]):
                ends.append((12 * (to - here.elevation) - 6 * (is_paved and not paved), min(mp, _NO_STEP[1])))
        if len(self) >= _MOST_PRICES:
            self.clear()
        one, other, *_ = *ends, _NO_STEP, _NO_STEP
        self[key] = pack("4h", *one, *other)
        return self[key]

    def _ends(
        self, here: Ground, entered: Terrain, kind: int, facing: Facing
    ) -> Iterator[tuple[int, int, bool]]:
        """The elevation and the MP of each, and whether it is paved."""
        pricer = self._pricer
        if kind == _FLOOR:
            yield from ((floor.elevation, 1, False) for floor in pricer.floors_beside(here))
            return
        side = facing if kind == _FORWARD else facing.opposite
        for into, gears, paved in pricer.ways(here, ground(entered, pricer.motive), side):
            yield from (
                (into.elevation, weight // ONE_MP, paved) for faced, weight in gears if faced == facing
            )


_prices_of = cached(32)(_Prices)


class Spent(NamedTuple):
    """An item for each state that was reached, in the order of their cells."""

    cells: Ints
    elevations: Ints
    is_paved: Flags  # it still has its road bonus
    facings: Ints
    mp: Ints


class GroundFlood:
    """A state's number is made of its cell, its layer of elevation, whether its way is paved, and its facing."""

    def __init__(self, course: GroundCourse, start: Place) -> None:
        self._course, window, pricer = course, course.window, course.pricer
        self._prices, usual = _prices_of(pricer), course.usual
        self._lowest = min(start[1].elevation, *(-each.terrain.depth for each in usual.values()))
        tops = (max(each.elevation, each.terrain.building_height) for each in usual.values())
        self._per_cell = 12 * (max(start[1].elevation, *tops) - self._lowest + 1)
        self._count = len(course.terrains) * self._per_cell

        numbers = np.zeros(max(usual) + 2, np.int64)  # the last is for the border
        numbers[list(usual)] = [self._prices.number(each.terrain) for each in usual.values()]
        terrains, kinds = numbers[course.terrains], _FLOOR + pricer.motive.changes_floor
        steps = np.array([(window.steps[way], window.steps[way.opposite], 0)[:kinds] for way in FACINGS])
        entered = terrains.take(np.arange(len(terrains))[:, None, None] + steps, mode="clip")
        self._keys = (
            (terrains[:, None, None] << _TERRAIN_BITS) + entered
        ) << _ENTERED  # by cell, facing and kind
        self._keys += (
            6 * np.arange(kinds) + np.arange(6)[:, None] + (2 * (self._lowest - _LOWEST) << _STEP_BITS)
        )
        self._strides = steps * self._per_cell
        self._barred, self._halted = self._where(course.bars), self._where(course.halts)

    def _first_state(self, cell: int, elevation: int) -> int:
        return cell * self._per_cell + 12 * (elevation - self._lowest)

    def _where(self, test: Callable[[int, int], bool]) -> Flags | None:
        """The states in which other units have some effect. None if there are none."""
        elevations = range(self._lowest, self._lowest + self._per_cell // 12)
        firsts = [
            self._first_state(cell, n) for cell in self._course.crowded for n in elevations if test(cell, n)
        ]
        if not firsts:
            return None
        flags = np.zeros(self._count, bool)
        flags[np.add.outer(firsts, np.arange(12))] = True
        return flags

    def states(self, starts: Mapping[tuple[Place, Facing], int]) -> tuple[Ints, Ints]:
        """As `spread` takes them."""
        numbers = [
            self._first_state(cell, here.elevation) + 6 * (bonus > 0) + facing
            for (cell, here, bonus), facing in starts
        ]
        return np.array(numbers), np.array(list(starts.values()))

    def spread(self, states: Ints, mp: Ints, most: int) -> tuple[Ints, Ints]:
        """Every state within so many MP of some that have spent theirs, and the least MP to each."""
        # 1 more than the MP that is left, or 0 where it has not been reached.
        spare = np.zeros(self._count, np.int16)
        spare[states[mp <= most]] = most + 1 - mp[mp <= most]
        for level in range(most + 1, 0, -1):
            frontier = np.flatnonzero(spare == level)
            while len(frontier):
                targets, price = self._steps(frontier)
                is_better = level - price > spare.take(targets, mode="clip")
                targets, price = targets[is_better], price[is_better]
                np.maximum.at(spare, targets, level - price)
                frontier = targets[price == 0]  # infantry turns for nothing
        states = np.flatnonzero(spare > 0)
        return states, most + 1 - spare[states].astype(np.int64)

    def _steps(self, states: Ints) -> tuple[Ints, NDArray[np.int16]]:
        """Each state that they can lead to, and its price."""
        cells, within = np.divmod(states, self._per_cell)
        stances, facings = np.divmod(within, 6)
        keys = self._keys[cells, facings] + (stances << _STEP_BITS)[:, None]
        found = b"".join(map(self._prices.__getitem__, keys.ravel().tolist()))
        ends = np.frombuffer(found, np.int16).reshape(len(states), -1, 2, 2)
        targets, price = (states[:, None] + self._strides[facings])[:, :, None] + ends[..., 0], ends[..., 1]
        if self._barred is not None:
            price = np.where(self._barred.take(targets, mode="clip"), _NO_STEP[1], price)
        if self._halted is not None:
            price = np.where(self._halted[states, None, None], _NO_STEP[1], price)
        turned = (states[:, None] + _TURNS[facings]).ravel()
        turns = np.full(len(turned), self._course.turn // ONE_MP, np.int16)
        return np.concatenate([targets.ravel(), turned]), np.concatenate([price.ravel(), turns])

    def in_cell(self, states: Ints, cell: int | None) -> Flags:
        return states // self._per_cell == cell

    def read(self, states: Ints, mp: Ints) -> Spent:
        cells, within = np.divmod(states, self._per_cell)
        layers, within = np.divmod(within, 12)
        return Spent(cells, layers + self._lowest, within >= 6, within % 6, mp)
