"""Where a VTOL can fly and land, and the steps between those places."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from .....geometry.arrays import Flags, Ints
from .....geometry.hex.lattice import FACINGS, Facing, Hex
from .....geometry.hex.paths import Gears, Window
from ....designs.machine import MoveMode
from ....maps.hex.terrain import Terrain
from ....model.cache import cached
from .mover import Mover
from .steps import ONE_MP, TURNING

NO_DECK = -9999


class Airspace(NamedTuple):
    """One terrain, as a VTOL finds it. All but `level` are elevations."""

    level: int
    surface: int  # the roof, else the ground or the water
    lowest: int  # that it can come down to
    clear: int  # the least at which it can fly in
    deck: int
    is_open: bool


@cached(8192)
def airspace(terrain: Terrain) -> Airspace:
    surface, trees = terrain.building_height, terrain.foliage_height
    clear = max(surface, trees) + 1
    is_wet = terrain.depth > 0 and "ice" not in terrain
    lowest = clear if trees > surface or (is_wet and not surface) else surface
    deck = terrain.level_of("bridge_elev") if "bridge" in terrain else NO_DECK
    return Airspace(terrain.level, surface, lowest, clear, deck, "impassable" not in terrain)


class AirCourse:
    """The steps that are open to a VTOL. A place is a cell of the window at one height; a state adds a facing.

    Whoever searches it minds `Crowd.halts`.
    """

    turn = ONE_MP + TURNING

    def __init__(self, mover: Mover, radius: int, heights: range) -> None:
        scenario, hexmap = mover.scenario, mover.scenario.map
        self._mover, self.window = mover, Window(mover.unit.at, radius, hexmap.size)
        numbers, cells = np.unique(self.window.read(hexmap.grid), return_inverse=True)
        rows = [
            airspace(hexmap.palette[n]) if n >= 0 else Airspace(0, 0, 0, 0, 0, False)
            for n in numbers.tolist()
        ]
        level, surface, lowest, clear, deck, is_open = np.array(rows, np.int64)[cells].T[:, :, None]
        self._bottom = max(heights.start, int(level[self.window.inside].min()))
        self.layers = heights.stop - self._bottom
        self._levels = level.ravel()
        self.elevations: Ints = np.arange(self._bottom, heights.stop) - level  # by cell and layer
        elevation, top = self.elevations, scenario.rules.movement.highest_flight
        self.airborne: Flags = (elevation > surface) & (elevation != deck)
        # A deck can be landed on from above, and is a ceiling from below.
        up = (elevation < top) & (elevation + 1 != deck)
        down = ((elevation > lowest) & (elevation != deck)) | (elevation - 1 == deck)
        up[:, -1] = down[:, 0] = False
        flyable = self.airborne & (elevation <= top) & (is_open > 0)
        enterable = flyable & (elevation >= clear)
        for place in self._places_where(mover.crowd.bars):
            enterable.flat[place] = flyable.flat[place] = False
            up.flat[place - 1] = down.flat[place + 1] = False
        onward = np.array([np.roll(enterable, -step, axis=0) for step in self.window.steps])
        for cell, side, beyond in self._lanes(np.flatnonzero((clear > surface + 1).ravel())):
            onward[side, cell] = flyable[beyond]
        self._up, self._down, self._turns = up.ravel(), down.ravel(), self.airborne.ravel()
        self._onward = (onward & self.airborne).reshape(6, -1)  # by side, then by the place that it leaves
        self._strides = np.array(self.window.steps) * self.layers
        self._reverses = mover.mode is not MoveMode.RUN

    def _lanes(self, wooded: Ints) -> Iterator[tuple[int, Facing, int]]:
        """Where a road leads into woods, so that it can be followed below the treetops."""
        hexmap, window = self._mover.scenario.map, self.window
        has_road = np.array(["road" in terrain for terrain in hexmap.palette])
        for beyond in wooded[has_road[hexmap.grid[window.x[wooded], window.y[wooded]]]].tolist():
            there, joins = hexmap[at := window.hex(beyond)], hexmap.roads_join_pavement
            for side, before in zip(FACINGS, at.neighbours(), strict=True):
                here = hexmap.get(before)
                if (
                    here
                    and there.opens("road", side, here, joins)
                    and here.opens("road", side.opposite, there, joins)
                ):
                    yield beyond + window.steps[side], side.opposite, beyond

    def _places_where(self, test: Callable[[Hex, int], object], but: Hex | None = None) -> list[int]:
        """Of those that other units are near."""
        places = []
        for at, occupants in self._mover.crowd.hexes.items():
            if at in self.window and at != but:
                levels = {occupant.elevation + above for occupant in occupants for above in (0, 1)}
                places += [self.place(at, n) for n in levels if test(at, n) and self.holds(at, n)]
        return places

    def full(self) -> list[int]:
        return self._places_where(self._mover.crowd.no_room)

    def halt_at_enemies(self) -> None:
        """For a search that starts where the unit is."""
        places = self._places_where(self._mover.crowd.halts, but=self._mover.unit.at)
        self._up[places] = self._down[places] = self._onward[:, places] = False

    def holds(self, at: Hex, elevation: int) -> bool:
        return 0 <= self._layer(at, elevation) < self.layers

    def _layer(self, at: Hex, elevation: int) -> int:
        return self._levels.item(self.window.cell(at)) + elevation - self._bottom

    def place(self, at: Hex, elevation: int) -> int:
        return self.window.cell(at) * self.layers + self._layer(at, elevation)

    def spot(self, place: int) -> tuple[Hex, int]:
        return self.window.hex(place // self.layers), self.elevations.item(place)

    def bonus(self, place: int) -> int:
        return 0

    def can_turn(self, place: int) -> bool:
        return self._turns.item(place)

    def steps(self, place: int) -> Iterator[tuple[int, Gears]]:
        """But for turns."""
        for sources, targets in self._moves(6 * place + np.arange(6)):
            for source, target in zip(sources.tolist(), targets.tolist(), strict=True):
                yield target // 6, [(source % 6, ONE_MP)]

    def all_steps(self) -> Ints:
        """A row for every step but turns: the place that it leaves, the place that it reaches, and the facing."""
        sources, targets = map(
            np.concatenate, zip(*self._moves(np.arange(6 * self.elevations.size)), strict=True)
        )
        return np.column_stack([sources // 6, targets // 6, sources % 6])

    def minimum_moves(self, place: int, facing: Facing) -> tuple[()]:
        return ()

    def _moves(self, states: Ints) -> Iterator[tuple[Ints, Ints]]:
        places, facings = np.divmod(states, 6)
        for sides in (facings, (facings + 3) % 6) if self._reverses else (facings,):
            able = self._onward[sides, places]
            yield states[able], states[able] + 6 * self._strides[sides[able]]
        for allowed, change in ((self._down, -6), (self._up, 6)):
            sources = states[allowed[places]]
            yield sources, sources + change

    def flood_steps(self, states: Ints) -> Iterator[tuple[Ints, Ints]]:
        """Moves win a tie, so that a route climbs and turns before it sets out."""
        yield from self._moves(states)
        turning = states[self._turns[states // 6]]
        facings = turning % 6
        for way in (1, -1):
            yield turning, turning - facings + (facings + way) % 6
