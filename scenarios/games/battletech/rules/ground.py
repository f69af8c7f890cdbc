"""The reach of a unit that walks, runs or drives."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from operator import itemgetter

from cachetools import LRUCache

from .....geometry.hex.lattice import FACINGS, Facing, Hex
from .....geometry.hex.paths import Gears, Search
from ....designs.machine import MoveMode
from ....model.reason import Reason, capital
from ..rule_set import MotiveRules
from .ground_course import GroundCourse, Place
from .mover import Mover
from .piloting import Pilot
from .placement import elevations_for
from .reach import BEYOND, ByFacing, Reach, least
from .route import End, Step, StepKind, hexes_counted
from .steps import ONE_MP, Ground, Move, ground

State = tuple[Place, Facing]
_LYING = -1  # in place of a road bonus, for a 'Mech that has not stood up
_recent = LRUCache[Hashable, list[Search[Place]]](4)  # an edit of the map is often out of the unit's way


class GroundReach(Reach):
    def __init__(self, mover: Mover, motive: MotiveRules) -> None:
        super().__init__(mover)
        self._mover, self._motive, unit = mover, motive, self.unit
        self._prone = unit.is_prone
        radius = max(1, self.mp + motive.road_bonus)  # a minimum move needs no MP
        self._course = course = GroundCourse(mover, motive, radius)
        self._start = course.place(unit.at, self.elevation)
        self._legs = self._search(course, self.mp)
        self.notes += [
            Reason(f"{capital(why)}: each hex costs {mp} MP more") for why, mp in course.pricer.gloom
        ]
        self._places: dict[Hex, list[Place]] = {}
        for place in self._legs[-1].costs:
            self._places.setdefault(course.window.hex(place[0]), []).append(place)
        self._minimum = dict(self._minimum_moves()) if not self._via else {}
        self._stops = self._find_stops()
        self.costs = self._cheapest_costs(self._stops)

    def _search(self, course: GroundCourse, mp: int) -> list[Search[Place]]:
        """One search from the unit and one from each waypoint, each starting from what the last one spent."""
        unit, start = self.unit, course.place(self.unit.at, self.elevation)
        if legs := _recent.get(key := (course.signature, start, unit.facing, self._prone, self._via, mp)):
            return legs

        def onward(place: Place) -> Iterable[tuple[Place, Gears]]:
            cell, here, bonus = place
            at = course.crowded.get(cell)
            is_held = bonus == _LYING or (at and at != unit.at and self._crowd.halts(at, here.elevation))
            return () if is_held else course.steps(place)

        starts = {(start, unit.facing): 0}
        if self._prone:
            standing_up = self.scenario.rules.movement.stand_up * ONE_MP
            starts = {(start, facing): standing_up for facing in FACINGS}
            if not self._via:
                starts[(start[0], start[1], _LYING), unit.facing] = 0
        budget = (mp + course.bonus(start) + 1) * ONE_MP - 1
        legs = [Search(starts, onward, course.turn, budget)]
        for waypoint in self._via:
            cell = course.window.cell(waypoint) if waypoint in course.window else None
            starts = {
                (place, facing): weight
                for place, weights in legs[-1].costs.items()
                for facing, weight in zip(FACINGS, weights, strict=True)
                if place[0] == cell and weight is not None
            }
            legs.append(Search(starts, onward, course.turn, budget))
        _recent[key] = legs
        return legs

    def _minimum_moves(self) -> Iterator[tuple[tuple[Hex, int], Move | None]]:
        """By where each ends. Standing up is one too, with no move, for a 'Mech that cannot otherwise afford it."""
        if not self._prone:
            moves = self._course.minimum_moves(self._start, self.unit.facing)
            yield from ((self._course.spot(place), move) for place, move in moves)
        elif self.mode is MoveMode.RUN and self.mp < self.scenario.rules.movement.stand_up:
            yield (self.unit.at, self.elevation), None

    def _affordable(self, place: Place) -> ByFacing:
        too_many = (self.mp + self._course.bonus(place) + 1) * ONE_MP
        return [w // ONE_MP if w is not None and w < too_many else None for w in self._legs[-1].costs[place]]

    def _minimum_costs(self, move: Move | None) -> ByFacing:
        if move is None:
            return [self.scenario.rules.movement.stand_up] * 6
        return [move.mp if self.unit.type.is_infantry or way is move.side else None for way in FACINGS]

    def _find_stops(self) -> dict[Hex, dict[int, ByFacing]]:
        found = [
            (at, place[1].elevation, self._affordable(place))
            for at, places in self._places.items()
            for place in places
        ]
        found += [(at, level, self._minimum_costs(move)) for (at, level), move in self._minimum.items()]
        stops: dict[Hex, dict[int, ByFacing]] = {}
        for at, level, costs in found:
            stays = (at, level) == (self.unit.at, self.elevation)
            if costs.count(None) < 6 and (stays or not self._crowd.no_room(at, level)):
                levels = stops.setdefault(at, {})
                levels[level] = least(levels[level], costs) if level in levels else costs
        return stops

    def stops_in(self, at: Hex) -> dict[int, ByFacing]:
        return self._stops.get(at, {})

    def _best_place(self, at: Hex, elevation: int, facing: Facing, mp: int) -> tuple[int, Place] | None:
        """With its weight. None where the cheapest way is a minimum move."""
        weights = self._legs[-1].costs
        found = [
            (weight, place)
            for place in self._places.get(at, ())
            if place[1].elevation == elevation
            and (weight := weights[place][facing]) is not None
            and weight // ONE_MP == mp <= self.mp + self._course.bonus(place)
        ]
        return min(found, key=itemgetter(0), default=None)

    def _end(self, at: Hex, elevation: int, facing: Facing, mp: int) -> End:
        best = self._prone and at == self.unit.at and self._best_place(at, elevation, facing, mp)
        return End(at, elevation, facing, mp, rose=not (best and best[1][2] == _LYING))

    def _preference(self, end: End) -> tuple[int, ...]:
        best = self._best_place(*end[:4])
        return end.mp, best[0] if best else 0, *super()._preference(end)

    def _states(self, end: End) -> list[State] | None:
        """None for a minimum move."""
        if (best := self._best_place(*end[:4])) is None:
            return None
        states = [(best[1], end.facing)]
        for leg in reversed(self._legs):
            states[:1] = leg.path(*states[0])
        return states

    def _hexes_moved(self, end: End) -> int:
        if (states := self._states(end)) is None:
            return self.unit.at.distance(end.at)
        steps = self._course.window.steps
        ahead = (b[0] - a[0] == steps[facing] for (a, _), (b, facing) in pairwise(states) if a[0] != b[0])
        return hexes_counted(StepKind.FORWARD if forward else StepKind.BACKWARD for forward in ahead)

    def _steps(self, end: End) -> tuple[list[Step], list[Reason]]:
        course, states = self._course, self._states(end)
        pilot = Pilot(self.scenario, course.pricer, self._start[1], self.unit.facing)
        if states is None:
            return self._minimum_step(end, pilot)
        steps = [self._stand_up(states[0][1], pilot)] if self._prone and end.rose else []
        for before, after in pairwise(states):
            if before[0] != after[0] or not self.unit.type.is_infantry:
                steps.append(self._step(before, after, pilot))
        if steps and steps[-1].facing is not end.facing:  # infantry turns freely
            steps[-1] = replace(steps[-1], facing=end.facing)
        earned = end.mp > self.mp
        return steps, [Reason("Every move is paved, which earns MP", course.bonus(states[-1][0]))] * earned

    def _minimum_step(self, end: End, pilot: Pilot) -> tuple[list[Step], list[Reason]]:
        if (move := self._minimum[end.at, end.elevation]) is None:
            step, what = self._stand_up(end.facing, pilot), "standing up, which counts as running"
        elif self.unit.type.is_infantry:
            step, what = _priced(move, end.at, end.facing, pilot), "one hex, whatever it costs"
        else:
            step = _priced(move, end.at, end.facing, pilot)
            what = "one step straight ahead, which counts as running"
        return [step], [Reason(f"Minimum move: {what}")]

    def _stand_up(self, facing: Facing, pilot: Pilot) -> Step:
        parts = (Reason("Standing up", self.scenario.rules.movement.stand_up),)
        rolls = pilot.stand(self._start[1], facing)
        return Step(StepKind.STAND_UP, self.unit.at, facing, self.elevation, parts, rolls)

    def _step(self, before: State, after: State, pilot: Pilot) -> Step:
        ((left, start, _), faced), ((cell, into, _), facing) = before, after
        at = self._course.window.hex(cell)
        if cell != left:
            side = FACINGS[self._course.window.steps.index(cell - left)]
            return _priced(self._course.pricer.move(start, into, side, side is not facing), at, facing, pilot)
        if into is not start:
            way = StepKind.UP if into.elevation > start.elevation else StepKind.DOWN
            return Step(way, at, facing, into.elevation, (Reason("One floor", 1, (at,)),))
        way = StepKind.RIGHT if facing is faced.turned(1) else StepKind.LEFT
        parts = (Reason("One hex side", self.scenario.rules.movement.turn, (at,)),)
        return Step(way, at, facing, into.elevation, parts)

    def _reached(self, at: Hex) -> list[Ground]:
        return [place[1] for place in self._places.get(at, ())]

    def _footholds(self, at: Hex) -> list[Ground]:
        """Wherever the unit might be in a hex, with MP enough. Those that it has reached come first."""
        levels = elevations_for(self.scenario, self.unit, at)
        places = (ground(self.scenario.map[at], self._motive, level) for level in levels)
        return [*self._reached(at), *(place for place in places if not self._course.pricer.barred(place))]

    def _ways_in(self, to: Hex, starts: Callable[[Hex], list[Ground]]) -> dict[Hex, list[Move]]:
        """From each hex beside it that has some of `starts`."""
        hexmap, pricer, moves = self.scenario.map, self._course.pricer, {}
        for at in (at for at in to.neighbours() if at in hexmap):
            pairs = ((start, into) for start in starts(at) for into in pricer.arrivals(start, hexmap[to]))
            moves[at] = [pricer.move(start, into, at.side_toward(to), False) for start, into in pairs]
        return {at: found for at, found in moves.items() if found}

    def _obstacles(self, to: Hex, facing: Facing | None) -> list[Reason]:
        hexmap, label = self.scenario.map, self.scenario.map.label(to)
        if self._via and not self._places:
            return [Reason("A waypoint is out of reach", None, self._via)]
        ways = self._ways_in(to, self._footholds)
        refusals = _refusals(ways)
        if to not in self.costs and ways and len(refusals) == len(ways):
            nearest = min(refusals, key=self.unit.at.distance)
            return [Reason(f"{label} is closed: {refusals[nearest]}", None, (to,))]
        arrivals = {move.into.elevation for moves in ways.values() for move in moves if not move.refusal}
        reached = {place[1].elevation for place in self._places.get(to, ())}
        if to not in self.costs and (crowded := self._no_room(to, sorted(reached or arrivals))):
            return crowded
        if self._distance(to) > self.mp + self._course.bonus(self._start):
            return [self._too_far(to), *self.notes]
        reasons = [self._needs(to, facing, self._cost_beyond(to, facing)), *self.notes]
        if to in self.costs:
            return reasons
        refusals = _refusals(self._ways_in(to, self._reached))
        if shut := min(refusals, key=lambda at: (self.unit.at.distance(at), at), default=None):
            reasons.append(Reason(f"No way in from {hexmap.label(shut)}: {refusals[shut]}", None, (shut, to)))
        for at in self._on_the_way(sorted(self._crowd.hexes.keys() - {self.unit.at, to}), to):
            elevation = ground(hexmap[at], self._motive).elevation
            if self._crowd.bars(at, elevation) or self._crowd.halts(at, elevation):
                reasons.append(
                    Reason(f"The unit in {hexmap.label(at)} cannot be passed through", None, (at,))
                )
        return reasons

    def _least_spent(self) -> dict[Hex, int]:
        """The MP to each hex in reach, whatever the waypoints."""
        least: dict[Hex, int] = {}
        for place, weights in self._legs[0].costs.items():
            at, mp = self._course.window.hex(place[0]), min(w for w in weights if w is not None) // ONE_MP
            least[at] = min(mp, least.get(at, mp))
        return least

    def _cost_beyond(self, to: Hex, facing: Facing | None) -> int | None:
        """What a hex that is out of reach would cost, if that is not much more."""
        mp = self.mp + BEYOND
        course = GroundCourse(self._mover, self._motive, mp)
        course.keep_toward(to, mp, self._least_spent(), elsewhere=self.mp + 1)
        weights: ByFacing = []
        for place, by_facing in self._search(course, mp - course.bonus(self._start))[-1].costs.items():
            at, elevation = course.spot(place)
            if at == to and self._is_wanted(at, elevation):
                weights += by_facing if facing is None else [by_facing[facing]]
        return min((weight // ONE_MP for weight in weights if weight is not None), default=None)


def _refusals(ways: dict[Hex, list[Move]]) -> dict[Hex, str]:
    """For each hex from which no move is legal."""
    return {at: moves[0].refusal for at, moves in ways.items() if all(move.refusal for move in moves)}


def _priced(move: Move, at: Hex, facing: Facing, pilot: Pilot) -> Step:
    parts = tuple(Reason(capital(text), mp, (at,)) for text, mp in move.parts)
    kind = StepKind.BACKWARD if move.backward else StepKind.FORWARD
    return Step(kind, at, facing, move.into.elevation, parts, pilot.move(move, facing))
