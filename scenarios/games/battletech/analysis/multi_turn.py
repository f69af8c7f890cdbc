"""Moves over several turns, in order of cost. After the first turn only enemies bar the way."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

import numpy as np

from .....geometry.hex.lattice import FACINGS, Facing, Hex
from .....geometry.hex.paths import State
from ....analysis.progress import Progress, no_progress, shared_out
from ....designs.machine import MOVING, MoveMode
from ....designs.unit_types import UnitKind
from ....maps.hex.map import Mask
from ..rules.movement import motive_rules, reach
from ..rules.reach import Reach, Route, arrived
from ..rules.sight import viewshed
from ..rules.stance import AFLOAT
from ..rules.steps import HexCost, hex_cost, minimum_move, step_pricer
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit

Cost = tuple[int, int, int]  # turns ended in sight, turns, MP
_NEVER: Cost = (1 << 60, 0, 0)


class Stop(NamedTuple):
    """Where a turn ends."""

    cost: Cost
    state: State
    mode: MoveMode  # of the move that ended here
    before: "Stop | None"

    @property
    def at(self) -> Hex:
        return self.state[0]

    @property
    def turns(self) -> int:
        return self.cost[1]


class MultiTurnMoves:
    """What one unit can do from any hex, worked out as it is needed."""

    def __init__(
        self, scenario: BattleTechScenario, unit: BattleTechUnit, modes: Sequence[MoveMode] = MOVING
    ) -> None:
        self.scenario, self.unit, self._empty = scenario, unit, scenario.replace(sides=())
        motive = motive_rules(unit, scenario.rules.movement)
        self._enemies = {enemy.at for enemy in scenario.enemies_of(unit.name)} - {unit.at}
        self.allowances = {mode: unit.mp(mode) for mode in modes if motive and unit.mp(mode)}
        self._pricers = [step_pricer(scenario, motive, runs) for runs in (False, True)] if motive else []
        self.jumps, self.steps, self._cost = cache(self._jumps), cache(self._steps), cache(self._hex_cost)

    def _reach(self, state: State, mode: MoveMode) -> Reach:
        moved = arrived(self.unit, mode, *state).replace(elevation=None)
        return reach(self._empty, moved, mode, enemies=self._enemies)

    def _jumps(self, at: Hex) -> list[tuple[Hex, int]]:
        return [(to, mps[0] or 0) for to, mps in self._reach((at, Facing.N), MoveMode.JUMP).costs.items()]

    def _hex_cost(self, at: Hex) -> HexCost | None:
        """None off the map."""
        terrain = self.scenario.map.get(at)
        return None if terrain is None else hex_cost(terrain, self._pricers[0].motive)

    def _steps(self, at: Hex, running: bool) -> list[list[tuple[State, int]]]:
        """By facing: each turn of one side and each step of one hex, with its MP."""
        pricer, here = self._pricers[running], self._cost(at)
        steps = [[((at, facing.turned(way)), pricer.rules.turn) for way in (-1, 1)] for facing in FACINGS]
        for side, to in zip(FACINGS, at.neighbours(), strict=True):
            if here and (there := self._cost(to)) and to not in self._enemies:
                for facing in (side, side.opposite):
                    if (mp := pricer.mp(here, there, side, facing is not side)) is not None:
                        steps[facing].append(((to, facing), mp))
        return steps

    def minimum_move(self, at: Hex, facing: Facing) -> tuple[State, int] | None:
        ahead = at.neighbour(facing)
        here, there = self._cost(at), self._cost(ahead)
        if not (here and there) or ahead in self._enemies:
            return None
        move = minimum_move(self.unit, self._pricers[False], here, there, facing)
        return ((ahead, facing), move.mp) if move else None

    def stops(
        self, watched: Mask | None = None, starts: Iterable[Hex] = (), progress: Progress = no_progress
    ) -> Iterator[Stop]:
        """The cheapest first. It sets out from any of `starts` in any facing, or else from where it stands."""
        search, unit = _Search(self, watched), self.unit
        for state in ((at, facing) for at in starts for facing in FACINGS):
            search.offer(Stop((0, 0, 0), state, MoveMode.STAND, None))
        if not search.queue:
            # Only in its first turn can it be prone or aloft, or find its friends in the way.
            yield (start := Stop((0, 0, 0), (unit.at, unit.facing), MoveMode.STAND, None))
            for mode in self.allowances:
                for at, facing, mp in reach(self.scenario, unit, mode).ends():
                    search.end_turn(start, (at, facing), mode, mp)
        for number, stop in enumerate(search):
            progress(number / (6 * self.scenario.map.grid.size))
            yield stop

    def routes(self, stop: Stop) -> list[Route]:
        """Each turn's move on the way to a stop, from where the unit stands."""
        routes = []
        while last := stop.before:
            mode = stop.mode
            within = self._reach(last.state, mode) if last.before else reach(self.scenario, self.unit, mode)
            routes.insert(0, within.route(*stop.state))
            stop = last
        return routes


class _Search:
    """Dijkstra's, a step at a time with the MP spent this turn. A whole reach from every stop would take minutes."""

    def __init__(self, moves: MultiTurnMoves, watched: Mask | None) -> None:
        self._moves, self._watched, self._order = moves, watched, count()
        # A stop, with no mode; or else a move under way since one, costed as if it ended out of sight.
        self.queue: list[tuple[Cost, int, Stop, State, MoveMode | None]] = []
        self._best: dict[State, Cost] = {}
        self._least_spent: dict[MoveMode, dict[State, int]] = {mode: {} for mode in moves.allowances}
        self._landed: dict[Hex, Cost] = {}
        self._jumped: set[Hex] = set()

    def offer(self, stop: Stop) -> None:
        self._best[stop.state] = stop.cost
        heappush(self.queue, (stop.cost, next(self._order), stop, stop.state, None))

    def end_turn(self, last: Stop, state: State, mode: MoveMode, spent: int) -> None:
        seen, turns, mp = last.cost
        cost = seen + (self._watched is not None and self._watched.item(state[0])), turns + 1, mp + spent
        if cost < self._best.get(state, _NEVER):
            self.offer(Stop(cost, state, mode, last))

    def _step_on(self, last: Stop, state: State, mode: MoveMode, spent: int) -> None:
        seen, turns, mp = last.cost
        least, too_many = self._least_spent[mode], self._moves.allowances[mode] + 1
        least[state], (at, facing) = spent, state
        for onward, price in self._moves.steps(at, mode is MoveMode.RUN)[facing]:
            if spent + price < least.get(onward, too_many):
                cost = seen, turns + 1, mp + spent + price
                heappush(self.queue, (cost, next(self._order), last, onward, mode))

    def _jump(self, last: Stop) -> None:
        self._jumped.add(last.at)
        seen, turns, mp = last.cost
        for to, price in self._moves.jumps(last.at):
            if (cost := (seen, turns, mp + price)) < self._landed.get(to, _NEVER):
                self._landed[to] = cost
                for facing in FACINGS:
                    self.end_turn(last, (to, facing), MoveMode.JUMP, price)

    def _start_turn(self, stop: Stop) -> None:
        moves, (at, facing), (seen, turns, mp) = self._moves, stop.state, stop.cost
        for mode in moves.allowances:
            if mode is not MoveMode.JUMP:
                heappush(self.queue, ((seen, turns + 1, mp), next(self._order), stop, stop.state, mode))
            elif at not in self._jumped:
                self._jump(stop)
        if MoveMode.RUN in moves.allowances and (step := moves.minimum_move(at, facing)):
            self.end_turn(stop, step[0], MoveMode.RUN, step[1])

    def __iter__(self) -> Iterator[Stop]:
        while self.queue:
            cost, _, last, state, mode = heappop(self.queue)
            if mode is None:
                if cost == self._best[state]:
                    yield last
                    self._start_turn(last)
            # Whatever came here earlier cost no more, so it is worth going on only with more MP left.
            elif (spent := cost[2] - last.cost[2]) < self._least_spent[mode].get(state, _NEVER[0]):
                self.end_turn(last, state, mode, spent)
                self._step_on(last, state, mode, spent)


def can_get_to(
    scenario: BattleTechScenario, unit: BattleTechUnit, starts: list[Hex], remaining: Callable[[Hex], int]
) -> bool:
    """`remaining` is 0 in a hex that will do, and otherwise guides the search toward one."""
    hexmap, rules = scenario.map, scenario.rules.movement
    motive, empty = motive_rules(unit, rules), scenario.replace(sides=())
    if motive is None:
        return True  # the rules cannot say that it does not
    # Every legal step can be afforded, as a minimum move if need be.
    price = step_pricer(scenario, motive, running=False).weight
    seen, queue, unjumped = set(starts), sorted((remaining(at), at) for at in starts), []

    def visit(at: Hex) -> None:
        seen.add(at)
        heappush(queue, (remaining(at), at))

    while queue or unjumped:
        if not queue:
            # Jumps are dear to work out, and matter only from where the ground gives out.
            jumper = unit.replace(at=heappop(unjumped)[1], elevation=None, kind=UnitKind.of(unit.type))
            for at in reach(empty, jumper, MoveMode.JUMP).costs.keys() - seen:
                visit(at)
            continue
        left, here = heappop(queue)
        if not left:
            return True
        ground, stopped = hex_cost(hexmap[here], motive), False
        for side, at in zip(FACINGS, here.neighbours(), strict=True):
            if at not in seen and at in hexmap:
                if unit.walk and price(ground, hex_cost(hexmap[at], motive), side, False) is not None:
                    visit(at)
                else:
                    stopped = True
        if stopped and unit.jump:
            heappush(unjumped, (left, here))
    return False


SIGHT = 60  # hexes


class MultiTurnRoute(NamedTuple):
    turns: list[Route]
    seen: int  # turns that end in sight; shots are fired only then

    @property
    def mp(self) -> int:
        return sum(route.mp for route in self.turns)


class CoveredRoute(NamedTuple):
    watched: Mask  # by the enemies where they stand
    covered: MultiTurnRoute | None
    cheapest: MultiTurnRoute | None  # fewest turns, and then fewest MP


def covered_route(
    scenario: BattleTechScenario,
    unit: BattleTechUnit,
    goal: Collection[Hex],
    modes: Sequence[MoveMode] = MOVING,
    progress: Progress = no_progress,
) -> CoveredRoute:
    kind, watched = UnitKind.of(unit.type), np.zeros(scenario.map.size, bool)
    for enemy in scenario.on_map(scenario.enemies_of(unit.name)):
        watched |= viewshed(scenario, enemy, kind, SIGHT, afloat=unit.motive in AFLOAT).modifier >= 0
    moves, found = MultiTurnMoves(scenario, unit, modes), []
    for shunned, part in shared_out((watched, None), progress):
        stop = next((stop for stop in moves.stops(shunned, progress=part) if stop.at in goal), None)
        if stop is None:
            return CoveredRoute(watched, None, None)
        turns = moves.routes(stop)
        found.append(MultiTurnRoute(turns, sum(bool(watched[route.end_at]) for route in turns)))
    return CoveredRoute(watched, *found)
