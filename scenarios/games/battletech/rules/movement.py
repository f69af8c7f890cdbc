"""The reach of a unit on the ground and in a jump."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from .....geometry.arrays import Ints
from .....geometry.hex.lattice import FACINGS, STEPS, Facing, Hex, distances
from .....geometry.hex.lines import stroke
from .....geometry.hex.paths import Cells, Search, State, direct_routes, surroundings
from .....geometry.hex.plane import centre, facing_toward
from ....designs.machine import MoveMode
from ....designs.unit_types import Motive, Posture
from ....model.cache import cached
from ....model.reason import Reason, capital, total
from ..rule_set import MotiveRules, MovementRules
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .reach import Costs, Mover, Reach, Stationary, Step, StepKind, hexes_counted
from .stance import Water, stance_of
from .steps import ONE_MP, TURNING, HexCost, Move, StepPricer, hex_cost, minimum_move, rolls_for, step_pricer

_BEYOND = 5  # how many MP past its allowance a unit is followed, to say what a hex would cost


@cached(4)  # an edit of the map is often out of the unit's way
def _searched(
    origin: Hex,
    starts: tuple[tuple[Facing, int], ...],
    cells: Cells[HexCost],
    pricer: StepPricer,
    turn: int,
    budget: int,
) -> Search[HexCost]:
    return Search(origin, dict(starts), cells, pricer.weight, turn, budget)


class GroundReach(Reach):
    def __init__(self, mover: Mover, motive: MotiveRules, via: Sequence[Hex]) -> None:
        super().__init__(mover)
        self._rules, self._motive, self._via = self.scenario.rules.movement, motive, tuple(via)
        self._pricer = step_pricer(self.scenario, motive, self.mode is MoveMode.RUN)
        self._barred = self._enemies if self._rules.through_friends else self._enemies | self._friends
        self._prone = self.unit.posture is Posture.PRONE
        self._legs, self._weights = self._search(self.mp)
        self.costs = {
            at: [None if weight is None else weight // ONE_MP for weight in weights]
            for at, weights in self._weights.items()
            if at not in self._friends
        }
        if self._prone and not via:
            self.costs.setdefault(self.unit.at, [None] * 6)[self.unit.facing] = 0
        self._minimum = self._minimum_move()
        if self._minimum:
            self.costs.setdefault(self._minimum.at, [None] * 6)[self.unit.facing] = self._minimum.mp

    def _hex_cost(self, at: Hex) -> HexCost:
        elevation = self.unit.elevation if at == self.unit.at else None
        return hex_cost(self.scenario.map[at], self._motive, elevation)

    def _search(self, mp: int, goal: Hex | None = None) -> tuple[list[Search[HexCost]], Costs]:
        """One search from the unit and one from each waypoint, each starting from what the last one spent."""
        standing_up = dict.fromkeys(FACINGS, self._rules.stand_up * ONE_MP)
        starts = standing_up if self._prone else {self.unit.facing: 0}
        legs, weights = [], {}
        for origin in (self.unit.at, *self._via):
            if legs:
                arrivals = zip(FACINGS, weights.get(origin, ()), strict=False)
                starts = {facing: weight for facing, weight in arrivals if weight is not None}
            cells, turn = self._cells(origin, mp, goal), self._rules.turn * ONE_MP + TURNING
            budget = (mp + 1) * ONE_MP - 1
            legs.append(_searched(origin, tuple(starts.items()), tuple(cells), self._pricer, turn, budget))
            weights = legs[-1].costs
        return legs, weights

    def _cells(self, origin: Hex, radius: int, goal: Hex | None) -> list[HexCost | None]:
        hexmap = self.scenario.map
        (width, height), (x, y) = hexmap.size, surroundings(origin, radius)
        inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        if goal:  # leave out what cannot be on the way
            least = distances(origin, x, y) if self._via else self._least_costs[x % width, y % height]
            inside &= least + distances(goal, x, y) <= radius
        numbers = np.where(inside, hexmap.grid[x % width, y % height], -1).tolist()
        hex_costs = {number: hex_cost(hexmap.palette[number], self._motive) for number in set(numbers) - {-1}}
        cells = [hex_costs.get(number) for number in numbers]
        for at, cell in ((self.unit.at, self._hex_cost(self.unit.at)), *((at, None) for at in self._barred)):
            if origin.distance(at) <= radius + 1:
                cells[int(np.argmax((x == at.x) & (y == at.y)))] = cell
        return cells

    @cached_property
    def _least_costs(self) -> Ints:
        """For each hex of the map: its cost, or one more MP than the unit has."""
        least = np.full(self.scenario.map.size, self.mp + 1)
        for at, weights in self._weights.items():
            least[at] = min(weight for weight in weights if weight is not None) // ONE_MP
        return least

    def _minimum_move(self) -> Step | None:
        unit, ahead = self.unit, self.unit.at.neighbour(self.unit.facing)
        if self.mode is not MoveMode.RUN or self._via or self._prone:
            return None
        if ahead not in self.scenario.map or ahead in self._friends | self._enemies:
            return None
        walking = step_pricer(self.scenario, self._motive, running=False)
        move = minimum_move(unit, walking, self._hex_cost(unit.at), self._hex_cost(ahead), unit.facing)
        ran = self.costs.get(ahead, [None] * 6)[unit.facing]
        if move is None or (ran is not None and ran <= move.mp):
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
        if self._minimum and (to, facing) == (self._minimum.at, self._minimum.facing):
            return 1
        states = self._states(to, facing) if self.costs[to][facing] else []
        ahead = (start.offset_to(at) == STEPS[f] for (start, _), (at, f) in pairwise(states) if at != start)
        return hexes_counted(StepKind.FORWARD if forward else StepKind.BACKWARD for forward in ahead)

    def _steps(self, to: Hex, facing: Facing) -> tuple[list[Step], list[Reason]]:
        if self._minimum and (to, facing) == (self._minimum.at, self._minimum.facing):
            return [self._minimum], [Reason("Minimum move: one step straight ahead, which counts as running")]
        if self.costs[to][facing] == 0:
            return [], []
        states = self._states(to, facing)
        steps = [self._step(before, after) for before, after in pairwise(states)]
        if self._prone:
            parts = (Reason("Standing up", self._rules.stand_up),)
            steps.insert(0, Step(StepKind.STAND_UP, *states[0], parts, ("standing up",)))
        return steps, []

    def _step(self, before: State, after: State) -> Step:
        (start, faced), (at, facing) = before, after
        if at == start:
            way = StepKind.RIGHT if facing is faced.turned(1) else StepKind.LEFT
            return Step(way, at, facing, (Reason("One hex side", self._rules.turn, (at,)),))
        side = start.side_toward(at)
        backward = side is not facing
        move = self._pricer.move(self._hex_cost(start), self._hex_cost(at), side, backward)
        return _priced(move, at, facing, backward)

    def _obstacles(self, to: Hex, facing: Facing | None) -> list[Reason]:
        hexmap, label = self.scenario.map, self.scenario.map.label(to)
        if self._via and not self._weights:
            return [Reason("A waypoint is out of reach", None, self._via)]
        into, around = self._hex_cost(to), [at for at in to.neighbours() if at in hexmap]
        moves = {at: self._pricer.move(self._hex_cost(at), into, at.side_toward(to), False) for at in around}
        refusals = {at: move.refusal for at, move in moves.items()}
        if to not in self.costs and refusals and all(refusals.values()):
            nearest = min(refusals, key=self.unit.at.distance)
            return [Reason(f"{label} is closed: {refusals[nearest]}", None, (to,))]
        distance = sum(a.distance(b) for a, b in pairwise((self.unit.at, *self._via, to)))
        if distance > self.mp:
            return [self._too_far(to, distance)]

        weights = self._search(self.mp + _BEYOND, to)[1].get(to, [None] * 6)
        wanted = weights if facing is None else [weights[facing]]
        weight = min((each for each in wanted if each is not None), default=None)
        needs = f"more than {self.mp + _BEYOND}" if weight is None else weight // ONE_MP
        goal = label if facing is None else f"{label} facing {facing.name}"
        reasons = [Reason(f"{goal} needs {needs} MP, and the unit has {self.mp}", None, (to,))]
        if to in self.costs:
            return reasons
        refused = (at for at in refusals if refusals[at] and at in self._weights)
        if shut := min(refused, key=self.unit.at.distance, default=None):
            reasons.append(Reason(f"No way in from {hexmap.label(shut)}: {refusals[shut]}", None, (shut, to)))
        for at in self._on_the_way(sorted(self._barred), to):
            reasons.append(Reason(f"The unit in {hexmap.label(at)} cannot be passed through", None, (at,)))
        return reasons


def _priced(move: Move, at: Hex, facing: Facing, backward: bool) -> Step:
    parts = tuple(Reason(capital(text), mp, (at,)) for text, mp in move.parts)
    return Step(StepKind.BACKWARD if backward else StepKind.FORWARD, at, facing, parts, move.rolls)


class JumpReach(Reach):
    def __init__(self, mover: Mover, motive: MotiveRules, wading: bool) -> None:
        super().__init__(mover)
        unit, self._motive = self.unit, motive
        if wading and unit.torso_jets < self.mp:
            self.mp = unit.torso_jets
            self.notes.append(Reason(f"Only torso jets work in depth 1 water, which leaves {self.mp} MP"))
        self._ceiling = hex_cost(self.scenario.map[unit.at], motive, unit.elevation).height + self.mp
        self._before = direct_routes(unit.at, self.mp, self._clears)
        occupied = self._friends | self._enemies
        landings = (at for at in self._before if at not in occupied and not self._closed(at))
        self.costs = {at: [mp] * 6 for at in landings if (mp := self._cost(at)) <= self.mp}

    def _hex_cost(self, at: Hex) -> HexCost:
        return hex_cost(self.scenario.map[at], self._motive)

    def _top(self, at: Hex) -> int:
        found = self._hex_cost(at)
        roof = found.terrain.building_height
        return max(found.height, found.terrain.level + roof) if roof else found.height

    def _clears(self, at: Hex) -> bool:
        return at in self.scenario.map and self._top(at) <= self._ceiling

    def _closed(self, at: Hex) -> str:
        return self._hex_cost(at).barred or self._hex_cost(at).closed

    def _landing(self, at: Hex) -> list[Reason]:
        paid, costs = self.scenario.rules.movement.jump_pays_for, self._hex_cost(at).costs
        return [Reason(capital(name), mp, (at,)) for feature, name, mp in costs if feature in paid]

    def _cost(self, at: Hex) -> int:
        return max(1, self.unit.at.distance(at)) + total(self._landing(at))

    def _natural_facing(self, to: Hex) -> Facing:
        return self.unit.facing if to == self.unit.at else facing_toward(self.unit.at, centre(to))

    def _steps(self, to: Hex, facing: Facing) -> tuple[list[Step], list[Reason]]:
        over = stroke(self.unit.at, to)[1:-1]
        if not all(map(self._clears, over)):
            over, at = [], to
            while (at := self._before[at]) != self.unit.at:
                over.insert(0, at)
        steps = [Step(StepKind.JUMP, at, facing, (Reason("One hex", 1, (at,)),)) for at in over]
        parts = (Reason("On the spot" if to == self.unit.at else "One hex", 1, (to,)), *self._landing(to))
        rolls = rolls_for(self._hex_cost(to), self._motive.rolls_running)
        return [*steps, Step(StepKind.JUMP, to, facing, parts, rolls)], []

    def _obstacles(self, to: Hex, facing: Facing | None) -> list[Reason]:
        label, distance = self.scenario.map.label(to), self.unit.at.distance(to)
        if distance > self.mp:
            return [self._too_far(to, distance), *self.notes]
        if closed := self._closed(to):
            return [Reason(f"There is no landing in {label}: {closed}", None, (to,))]
        if not self._clears(to):
            text = f"{label} is at level {self._top(to)}, and the jump clears level {self._ceiling}"
            return [Reason(text, None, (to,))]
        if to in self._before:
            text = f"{label} needs {self._cost(to)} MP, and the unit has {self.mp}"
            return [Reason(text, None, (to,)), *self._landing(to)]
        direct = self._on_the_way(self.unit.at.within(distance), to)
        high = tuple(at for at in direct if at in self.scenario.map and not self._clears(at))
        text = f"Every shortest way to {label} rises above level {self._ceiling} or leaves the map"
        return [Reason(text, None, high)]


def motive_rules(unit: BattleTechUnit, rules: MovementRules) -> MotiveRules | None:
    """None for helicopters, ships and the like, whose movement the rules do not cover."""
    vehicles = {Motive.TRACKED: rules.tracked, Motive.WHEELED: rules.wheeled, Motive.HOVER: rules.hover}
    return rules.mech if unit.motive is None else vehicles.get(unit.motive)


def reach(
    scenario: BattleTechScenario,
    unit: BattleTechUnit,
    mode: MoveMode,
    via: Sequence[Hex] = (),
    friends: Iterable[Hex] = (),
    enemies: Iterable[Hex] = (),
) -> Reach:
    """`via` are waypoints on the ground. `friends` and `enemies` are the hexes of units beyond the scenario's."""
    water = stance_of(scenario.map, scenario.rules.sight, unit).water
    friends = {*friends, *(other.at for other in scenario.friends_of(unit.name))} - {unit.at}
    enemies = {*enemies, *(other.at for other in scenario.enemies_of(unit.name))} - {unit.at}
    mover = Mover(scenario, unit, mode, friends, enemies)
    motive = motive_rules(unit, scenario.rules.movement)
    if mode is MoveMode.STAND:
        return Stationary(mover, "A unit that stands still neither moves nor turns")
    if motive is None:
        return Stationary(mover, f"The movement of {unit.motive} units is not covered")
    if not unit.mp(mode):
        return Stationary(mover, f"The unit has no {mode} MP")
    if mode is not MoveMode.JUMP:
        return GroundReach(mover, motive, via)
    if unit.posture is Posture.PRONE:
        return Stationary(mover, "A prone 'Mech cannot jump")
    if water is Water.SUBMERGED:
        return Stationary(mover, "A submerged unit cannot jump")
    if water is Water.WADING and not unit.torso_jets:
        return Stationary(mover, "Only torso jets work in depth 1 water, and the unit has none")
    return JumpReach(mover, motive, wading=water is Water.WADING)
