"""The steps that are open to a unit on the ground, from any place near it."""

from collections.abc import Hashable, Iterator, Mapping

import numpy as np

from .....geometry.hex.lattice import FACINGS, Facing, Hex, distances
from .....geometry.hex.paths import Gears, Window
from ....designs.machine import MoveMode
from ..rule_set import MotiveRules
from .allowance import allowance
from .mines import mines_known_to
from .mover import Mover
from .steps import MINED, ONE_MP, TURNING, Ground, Move, ground, step_pricer

# A cell of the window, the ground there, and the MP that the path has earned by being paved so far.
Place = tuple[int, Ground, int]
_ONE_FLOOR = [(facing, ONE_MP) for facing in range(6)]


class GroundCourse:
    """The steps that are open to one unit within some distance. Whoever searches it minds `Crowd.halts`."""

    def __init__(self, mover: Mover, motive: MotiveRules, radius: int) -> None:
        scenario, unit, hexmap = mover.scenario, mover.unit, mover.scenario.map
        self._mover, self._motive = mover, motive
        self.pricer = step_pricer(
            scenario, unit, motive, mover.mode is MoveMode.RUN, mover.enters, mover.wary
        )
        self.window = window = Window(unit.at, radius, hexmap.size)
        self.turn = 0 if unit.type.is_infantry else scenario.rules.movement.turn * ONE_MP + TURNING
        numbers = window.read(hexmap.grid).tolist()
        usual = {number: ground(hexmap.palette[number], motive) for number in set(numbers) - {-1}}
        self._cells = list(map(usual.get, numbers))
        self.crowded = {window.cell(at): at for at in mover.crowd.hexes if at in window}
        self._mined = frozenset(window.cell(at) for at in mines_known_to(scenario, unit) if at in window)
        self._sides = list(zip(FACINGS, window.steps, strict=True))

    def keep_toward(self, goal: Hex, most: int, spent: Mapping[Hex, int], elsewhere: int) -> None:
        """Leaves out the hexes that no way of at most so many MP passes through, given the least `spent` to get to each."""
        least = np.full(len(self._cells), elsewhere)
        least[[self.window.cell(at) for at in spent]] = list(spent.values())
        near = (least + distances(goal, self.window.x, self.window.y) <= most).tolist()
        self._cells = [cell if is_near else None for cell, is_near in zip(self._cells, near, strict=True)]

    def place(self, at: Hex, elevation: int) -> Place:
        """As the start of a path."""
        here = ground(self._mover.scenario.map[at], self._motive, elevation)
        return self.window.cell(at), here, self._motive.road_bonus if here.is_paved else 0

    def spot(self, place: Place) -> tuple[Hex, int]:
        return self.window.hex(place[0]), place[1].elevation

    def bonus(self, place: Place) -> int:
        return max(0, place[2])

    def can_turn(self, place: Place) -> bool:
        return True

    @property
    def signature(self) -> Hashable:
        """Equal for two courses that offer the same steps."""
        crowd = tuple((at, *self._mover.crowd.hexes[at]) for at in self.crowded.values())
        return (
            self.pricer,
            self._mover.unit.type,
            self.window.hex(0),
            *self.window.steps,
            crowd,
            self._mined,
            *self._cells,
        )

    def steps(self, place: Place) -> Iterator[tuple[Place, Gears]]:
        cell, here, bonus = place
        cells, ways, crowded, bars = self._cells, self.pricer.ways, self.crowded, self._mover.crowd.bars
        for side, step in self._sides:
            if beyond := cells[to := cell + step]:
                for into, gears, paved in ways(here, beyond, side):
                    if to in self._mined:
                        gears = [(facing, weight + MINED) for facing, weight in gears]
                    if not (to in crowded and bars(crowded[to], into.elevation)):
                        yield (to, into, bonus if paved else 0), gears
        if self._motive.changes_floor and here.terrain.building_height:
            for floor in self._floors_beside(here):
                if not (cell in crowded and bars(crowded[cell], floor.elevation)):
                    yield (cell, floor, 0), _ONE_FLOOR

    def _floors_beside(self, here: Ground) -> list[Ground]:
        terrain, levels = here.terrain, (here.elevation - 1, here.elevation + 1)
        floors = (ground(terrain, self._motive, n) for n in levels if 0 <= n <= terrain.building_height)
        return [] if here.on_deck else [floor for floor in floors if not self.pricer.barred(floor)]

    @property
    def too_dear_above(self) -> int | None:
        """The MP above which a step forward is a minimum move. None if the unit has no such move in this mode."""
        scenario, unit, mode = self._mover[:3]
        walk = allowance(scenario, unit, MoveMode.WALK)
        return walk if unit.type.is_infantry or (walk and mode is MoveMode.RUN) else None

    def minimum_moves(self, place: Place, facing: Facing) -> Iterator[tuple[Place, Move]]:
        """One step that is too dear to walk is allowed all the same: straight ahead as a run, or any way by infantry."""
        scenario, unit, _, crowd = self._mover[:4]
        if (walk := self.too_dear_above) is None:
            return
        walking, (cell, here, _) = (
            step_pricer(scenario, unit, self._motive, False, self._mover.enters, self._mover.wary),
            place,
        )
        for side in FACINGS if unit.type.is_infantry else [facing]:
            if beyond := self._cells[to := cell + self.window.steps[side]]:
                for into, gears, _ in walking.ways(here, beyond, side):
                    forward = gears[0][1] // ONE_MP
                    if forward > walk and not crowd.bars(self.window.hex(to), into.elevation):
                        yield (to, into, 0), walking.move(here, into, side, False)
