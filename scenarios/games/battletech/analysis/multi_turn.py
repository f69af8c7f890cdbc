"""Moves over several turns, in order of cost. After the first turn only enemies are in the way."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from .....geometry.hex.lattice import FACINGS, Facing, Hex
from ....analysis.progress import Progress, no_progress
from ....designs.machine import MOVING, MoveMode
from ....maps.hex.terrain import MAX_LEVEL
from ..rules.airspace import AirCourse
from ..rules.allowance import allowance
from ..rules.buildings import building_around
from ..rules.ground_course import GroundCourse
from ..rules.movement import can_move, moves_are_covered, reach
from ..rules.mover import Mover
from ..rules.placement import put_in
from ..rules.reach import Reach
from ..rules.route import End, Route, arrived
from ..rules.sight_table import sight_table
from ..rules.stacking import Crowd
from ..rules.stance import elevation_of
from ..rules.steps import ONE_MP, motive_rules
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .moves import distinct_ends

SIGHT = 60  # hexes
Spot = tuple[Hex, int]  # with an elevation
Watched = Callable[[Spot], bool]
Cost = tuple[int, int, int]  # turns ended in sight, turns, MP
State = tuple[Hashable, Facing]  # a place of a course, in the middle of a move
_NEVER: Cost = (1 << 60, 0, 0)


class Stop(NamedTuple):
    """Where a turn ends."""

    cost: Cost
    spot: Spot
    facing: Facing
    mode: MoveMode  # of the move that ended here
    before: "Stop | None"

    @property
    def at(self) -> Hex:
        return self.spot[0]

    @property
    def turns(self) -> int:
        return self.cost[1]


def whole_map_course(mover: Mover) -> GroundCourse | AirCourse:
    """The unit must be one that moves."""
    scenario, unit, hexmap = mover.scenario, mover.unit, mover.scenario.map
    everywhere = sum(hexmap.size)
    if motive := motive_rules(unit, scenario.rules.movement):
        return GroundCourse(mover, motive, everywhere)
    # Nothing is gained by flying above everything, and above every other VTOL.
    heights = [
        sight_table(hexmap, scenario.rules.sight).ceiling,
        hexmap[unit.at].level + elevation_of(hexmap, unit),
    ]
    heights += [
        hexmap[at].level + o.elevation + 1 for at, others in mover.crowd.hexes.items() for o in others
    ]
    heights += [t.level + t.level_of("bridge_elev") + 1 for t in hexmap.palette]
    return AirCourse(mover, everywhere, range(-MAX_LEVEL, max(heights) + 1))


class _Pace:
    """Walking or running, from anywhere."""

    def __init__(self, mover: Mover) -> None:
        self.course: Any = whole_map_course(mover)  # its places are its own affair
        self.mp = allowance(mover.scenario, mover.unit, mover.mode)
        self.spot, self.steps = cache(self.course.spot), cache(self._steps)

    def _steps(self, place: Hashable) -> list[tuple[list[tuple[State, int]], list[tuple[State, int]]]]:
        """By facing: the turns of one side, and the other steps, each with its MP."""
        ways = (-1, 1) if self.course.can_turn(place) else ()
        turn = self.course.turn // ONE_MP
        steps = [([((place, facing.turned(way)), turn) for way in ways], []) for facing in FACINGS]
        for onward, gears in self.course.steps(place):
            for facing, weight in gears:
                steps[facing][1].append(((onward, FACINGS[facing]), weight // ONE_MP))
        return steps


class MultiTurnMoves:
    """What one unit can do from any hex, worked out as it is needed."""

    def __init__(
        self, scenario: BattleTechScenario, unit: BattleTechUnit, modes: Sequence[MoveMode] = MOVING
    ) -> None:
        self.scenario, self.unit, self._empty = scenario, unit, scenario.replace(sides=(), minefields=())
        self._enemies = scenario.enemies_of(unit.name)
        self._enters = unit.at in scenario.map and bool(building_around(scenario.map, unit))
        self.crowd = Crowd(scenario, unit, (), self._enemies)
        self.modes = [m for m in modes if moves_are_covered(scenario, unit) and can_move(scenario, unit, m)]
        anywhere = unit if unit.at in scenario.map else put_in(scenario, unit, Hex(0, 0))
        self.paces = {
            mode: _Pace(Mover(self._empty, anywhere, mode, self.crowd, enters=self._enters, wary=True))
            for mode in self.modes
            if mode is not MoveMode.JUMP
        }
        self.jumps = cache(self._jumps)

    def _reach(self, spot: Spot, facing: Facing, mode: MoveMode) -> Reach:
        moved = arrived(self.scenario.map, self.unit, mode, End(*spot, facing, 0))
        return reach(self._empty, moved, mode, enemies=self._enemies, enters=self._enters, wary=True)

    def _jumps(self, spot: Spot) -> list[tuple[Spot, int]]:
        within = self._reach(spot, Facing.N, MoveMode.JUMP)
        return [((at, n), mps[0] or 0) for at in within.costs for n, mps in within.stops_in(at).items()]

    def stops(
        self, watched: Watched | None = None, starts: Iterable[Hex] = (), progress: Progress = no_progress
    ) -> Iterator[Stop]:
        """The cheapest first. It sets out from any of `starts` in any facing, or else from where it stands."""
        search, unit, hexmap = _Search(self, watched), self.unit, self.scenario.map
        for at in starts:
            spot = at, elevation_of(hexmap, put_in(self.scenario, unit.replace(elevation=None), at))
            for facing in FACINGS:
                search.offer(Stop((0, 0, 0), spot, facing, MoveMode.STAND, None))
        if not search.queue:
            # Only in its first turn can it be prone, or find its friends in the way.
            yield (
                start := Stop(
                    (0, 0, 0), (unit.at, elevation_of(hexmap, unit)), unit.facing, MoveMode.STAND, None
                )
            )
            for mode in self.modes:
                for end in distinct_ends(reach(self.scenario, unit, mode, wary=True)):
                    if end.rose:
                        search.end_turn(start, end[:2], end.facing, mode, end.mp)
        for number, stop in enumerate(search):
            progress(min(1, number / (6 * hexmap.grid.size)))
            yield stop

    def routes(self, stop: Stop) -> list[Route]:
        """Each turn's move on the way to a stop, from where the unit stands."""
        routes = []
        while last := stop.before:
            mode = stop.mode
            within = (
                self._reach(last.spot, last.facing, mode)
                if last.before
                else reach(self.scenario, self.unit, mode, wary=True)
            )
            routes.insert(0, within.route(stop.at, stop.facing, stop.spot[1]))
            stop = last
        return routes


class _Search:
    """Dijkstra's, a step at a time with the MP spent this turn. A whole reach from every stop would take minutes."""

    def __init__(self, moves: MultiTurnMoves, watched: Watched | None) -> None:
        self._moves, self._order = moves, count()
        self._watched = cache(watched or (lambda _: False))
        # A stop, with no state; or else a move under way since one, costed as if it ended out of sight.
        self.queue: list[tuple[Cost, int, Stop, State | None, MoveMode]] = []
        self._best: dict[tuple[Spot, Facing], Cost] = {}
        self._least_spent: dict[MoveMode, dict[State, int]] = {mode: {} for mode in moves.modes}
        self._landed: dict[Spot, Cost] = {}
        self._jumped: set[Spot] = set()

    def offer(self, stop: Stop) -> None:
        self._best[stop.spot, stop.facing] = stop.cost
        heappush(self.queue, (stop.cost, next(self._order), stop, None, stop.mode))

    def end_turn(self, last: Stop, spot: Spot, facing: Facing, mode: MoveMode, spent: int) -> None:
        seen, turns, mp = last.cost
        cost = seen + self._watched(spot), turns + 1, mp + spent
        if cost < self._best.get((spot, facing), _NEVER) and not self._moves.crowd.no_room(*spot):
            self.offer(Stop(cost, spot, facing, mode, last))

    def _step_on(self, last: Stop, state: State, mode: MoveMode, spent: int) -> None:
        (seen, turns, mp), (place, facing) = last.cost, state
        pace, least = self._moves.paces[mode], self._least_spent[mode]
        least[state], spot = spent, pace.spot(place)
        self.end_turn(last, spot, facing, mode, spent)
        turning, moving = pace.steps(place)[facing]
        halted = spot[0] != last.at and self._moves.crowd.halts(*spot)
        for onward, price in turning if halted else (*turning, *moving):
            now = spent + price
            if now < least.get(onward, _NEVER[0]) and (
                now <= pace.mp or now <= pace.mp + pace.course.bonus(onward[0])
            ):
                heappush(self.queue, ((seen, turns + 1, mp + now), next(self._order), last, onward, mode))

    def _jump(self, last: Stop) -> None:
        self._jumped.add(last.spot)
        seen, turns, mp = last.cost
        for to, price in self._moves.jumps(last.spot):
            if (cost := (seen, turns, mp + price)) < self._landed.get(to, _NEVER):
                self._landed[to] = cost
                for facing in FACINGS:
                    self.end_turn(last, to, facing, MoveMode.JUMP, price)

    def _start_turn(self, stop: Stop) -> None:
        seen, turns, mp = stop.cost
        if MoveMode.JUMP in self._moves.modes and stop.spot not in self._jumped:
            self._jump(stop)
        for mode, pace in self._moves.paces.items():
            place = pace.course.place(*stop.spot)
            heappush(self.queue, ((seen, turns + 1, mp), next(self._order), stop, (place, stop.facing), mode))
            for onward, move in pace.course.minimum_moves(place, stop.facing):
                self.end_turn(stop, pace.spot(onward), move.side, mode, move.mp)

    def __iter__(self) -> Iterator[Stop]:
        while self.queue:
            cost, _, last, state, mode = heappop(self.queue)
            if state is None:
                if cost == self._best[last.spot, last.facing]:
                    yield last
                    self._start_turn(last)
            # Whatever came here earlier cost no more, so it is worth going on only with more MP left.
            elif (spent := cost[2] - last.cost[2]) < self._least_spent[mode].get(state, _NEVER[0]):
                self._step_on(last, state, mode, spent)
