"""Walking and running."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np

from .....geometry.hex.lattice import FACINGS, Facing, Hex, Ints, distances
from .....geometry.hex.paths import Price, Search, State, surroundings
from ....designs.unit_types import Posture
from ....model.reason import Reason, capital
from ..rule_set import MotiveRules
from ..unit import MoveMode
from .reach import Costs, Mover, Reach
from .route import Step, hexes_counted
from .steps import HexCost, Move, StepPricer, footing

# Searches count in small parts of an MP. The change breaks ties toward the path that a player would choose:
# fewest piloting rolls, then fewest backward steps, then fewest turns.
_MP = 4096
_ROLL, _BACKWARD, _TURN = 16, 4, 1
_BEYOND = 5  # how many MP past its allowance a unit is followed, to say what a hex would cost


@lru_cache(maxsize=16)
def price_of(gait: StepPricer) -> Price[HexCost]:
    @lru_cache(maxsize=100_000)
    def price(start: HexCost, into: HexCost, side: Facing, backward: bool) -> int | None:
        move = gait.move(start, into, side, backward)
        return None if move.refusal else move.mp * _MP + _ROLL * bool(move.rolls) + _BACKWARD * backward

    return price


def mp_of(gait: StepPricer, start: HexCost, into: HexCost, side: Facing, backward: bool) -> int | None:
    price = price_of(gait)(start, into, side, backward)
    return None if price is None else price // _MP


class GroundReach(Reach):
    def __init__(self, mover: Mover, going: MotiveRules, via: Sequence[Hex]) -> None:
        super().__init__(mover)
        self._rules, self._going, self._via = self.scenario.rules.movement, going, tuple(via)
        self._gait = StepPricer(
            self._rules, going, self.mode is MoveMode.RUN, self.scenario.map.roads_join_pavement
        )
        self._barred = self._enemies if self._rules.through_friends else self._enemies | self._friends
        self._prone = self.unit.posture is Posture.PRONE
        self._legs, self._weights = self._search(self.mp)
        self.costs = {
            at: [None if weight is None else weight // _MP for weight in weights]
            for at, weights in self._weights.items()
            if at not in self._friends
        }
        if self._prone and not via:
            self._allow(self.unit.at, 0)
        self._lunge = self._minimum_move()
        if self._lunge:
            self._allow(self._lunge.at, self._lunge.mp)

    def _allow(self, at: Hex, mp: int) -> None:
        self.costs.setdefault(at, [None] * 6)[self.unit.facing] = mp

    def _footing(self, at: Hex) -> HexCost:
        return footing(
            self.scenario.map[at], self._going, self.unit.elevation if at == self.unit.at else None
        )

    def _search(self, mp: int, goal: Hex | None = None) -> tuple[list[Search[HexCost]], Costs]:
        """One search from the unit and one from each waypoint, each starting from what the last one spent."""
        standing_up = dict.fromkeys(FACINGS, self._rules.stand_up * _MP)
        starts = standing_up if self._prone else {self.unit.facing: 0}
        legs, weights = [], {}
        for origin in (self.unit.at, *self._via):
            if legs:
                starts = {
                    f: weight
                    for f, weight in zip(FACINGS, weights.get(origin, ()), strict=False)
                    if weight is not None
                }
            cells, turn = self._cells(origin, mp, goal), self._rules.turn * _MP + _TURN
            legs.append(Search(origin, starts, cells, price_of(self._gait), turn, (mp + 1) * _MP - 1))
            weights = legs[-1].costs()
        return legs, weights

    def _cells(self, origin: Hex, radius: int, goal: Hex | None) -> list[HexCost | None]:
        hexmap = self.scenario.map
        (width, height), (x, y) = hexmap.size, surroundings(origin, radius)
        inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        if goal:  # leave out what cannot be on the way
            least = distances(origin, x, y) if self._via else self._least_costs[x % width, y % height]
            inside &= least + distances(goal, x, y) <= radius
        numbers = np.where(inside, hexmap.grid[x % width, y % height], -1).tolist()
        footings = {number: footing(hexmap.palette[number], self._going) for number in set(numbers) - {-1}}
        cells = [footings.get(number) for number in numbers]
        for at, cell in ((self.unit.at, self._footing(self.unit.at)), *((at, None) for at in self._barred)):
            if origin.distance(at) <= radius + 1:
                cells[int(np.argmax((x == at.x) & (y == at.y)))] = cell
        return cells

    @cached_property
    def _least_costs(self) -> Ints:
        """For each hex of the map: its cost, or one more MP than the unit has."""
        least = np.full(self.scenario.map.size, self.mp + 1)
        for at, weights in self._weights.items():
            least[at] = min(weight for weight in weights if weight is not None) // _MP
        return least

    def _minimum_move(self) -> Step | None:
        """One step straight ahead is always allowed, as a run, if it is too dear to walk."""
        unit, ahead = self.unit, self.unit.at.neighbour(self.unit.facing)
        if self.mode is not MoveMode.RUN or self._via or self._prone or not unit.walk:
            return None
        if ahead not in self.scenario.map or ahead in self._friends | self._enemies:
            return None
        walking = StepPricer(self._rules, self._going, False, self._gait.roads_join_pavement)
        move = walking.move(self._footing(unit.at), self._footing(ahead), unit.facing, False)
        ran = self.costs.get(ahead, [None] * 6)[unit.facing]
        if move.mp <= unit.walk or (ran is not None and ran <= move.mp):
            return None
        return _priced(move, ahead, unit.facing, backward=False)

    def _natural_facing(self, to: Hex) -> Facing:
        costs, weights = self.costs[to], self._weights.get(to, [None] * 6)
        turns = (0, 1, -1, 2, -2, 3)
        open_facings = [f for turn in turns if costs[f := self.unit.facing.turned(turn)] is not None]
        return min(open_facings, key=lambda facing: (costs[facing], weights[facing] or 0))

    def _states(self, to: Hex, facing: Facing) -> list[State]:
        states: list[State] = [(to, facing)]
        for leg in reversed(self._legs):
            states[:1] = leg.path(*states[0])
        return states

    def hexes_moved(self, to: Hex, facing: Facing) -> int:
        if self._lunge and (to, facing) == (self._lunge.at, self._lunge.facing):
            return 1
        states = self._states(to, facing) if self.costs[to][facing] else []
        return hexes_counted(
            "forward" if start.neighbour(faces) == at else "backward"
            for (start, _), (at, faces) in pairwise(states)
            if at != start
        )

    def _steps(self, to: Hex, facing: Facing) -> tuple[list[Step], list[Reason]]:
        if self._lunge and (to, facing) == (self._lunge.at, self._lunge.facing):
            return [self._lunge], [Reason("Minimum move: one step straight ahead, which counts as running")]
        if self.costs[to][facing] == 0:
            return [], []
        states = self._states(to, facing)
        steps = [self._step(before, after) for before, after in pairwise(states)]
        if self._prone:
            steps.insert(
                0,
                Step(
                    "stand up", *states[0], (Reason("Standing up", self._rules.stand_up),), ("standing up",)
                ),
            )
        return steps, []

    def _step(self, before: State, after: State) -> Step:
        (start, faced), (at, facing) = before, after
        if at == start:
            way = "right" if facing is faced.turned(1) else "left"
            return Step(way, at, facing, (Reason("One hex side", self._rules.turn, (at,)),))
        side = start.side_toward(at)
        backward = side is not facing
        return _priced(
            self._gait.move(self._footing(start), self._footing(at), side, backward), at, facing, backward
        )

    def _obstacles(self, to: Hex, facing: Facing | None) -> list[Reason]:
        hexmap, label = self.scenario.map, self.scenario.map.label(to)
        if self._via and not self._weights:
            return [Reason("A waypoint is out of reach", None, self._via)]
        refusals = {
            at: self._gait.move(self._footing(at), self._footing(to), at.side_toward(to), False).refusal
            for at in to.neighbours()
            if at in hexmap
        }
        if to not in self.costs and refusals and all(refusals.values()):
            nearest = min(refusals, key=self.unit.at.distance)
            return [Reason(f"{label} is closed: {refusals[nearest]}", None, (to,))]
        distance = sum(a.distance(b) for a, b in pairwise((self.unit.at, *self._via, to)))
        if distance > self.mp:
            return [self._too_far(to, distance)]

        weights = self._search(self.mp + _BEYOND, to)[1].get(to, [None] * 6)
        weight = min(
            (w for w in (weights if facing is None else [weights[facing]]) if w is not None), default=None
        )
        needs = f"more than {self.mp + _BEYOND}" if weight is None else weight // _MP
        goal = label if facing is None else f"{label} facing {facing.name}"
        reasons = [Reason(f"{goal} needs {needs} MP, and the unit has {self.mp}", None, (to,))]
        if to in self.costs:
            return reasons
        shut = min(
            (at for at in refusals if refusals[at] and at in self._weights),
            key=self.unit.at.distance,
            default=None,
        )
        if shut:
            reasons.append(Reason(f"No way in from {hexmap.label(shut)}: {refusals[shut]}", None, (shut, to)))
        whole = self.unit.at.distance(to)
        reasons += [
            Reason(f"The unit in {hexmap.label(at)} cannot be passed through", None, (at,))
            for at in sorted(self._barred)
            if self.unit.at.distance(at) + at.distance(to) == whole
        ]
        return reasons


def _priced(move: Move, at: Hex, facing: Facing, backward: bool) -> Step:
    parts = tuple(Reason(capital(text), mp, (at,)) for text, mp in move.parts)
    return Step("backward" if backward else "forward", at, facing, parts, move.rolls)
