"""The reach of a jump."""

from .....geometry.hex.lattice import Facing, Hex
from .....geometry.hex.lines import stroke
from .....geometry.hex.paths import direct_routes
from .....geometry.hex.plane import centre, facing_toward
from ....maps.hex.terrain import Terrain
from ....model.reason import Reason, capital, total
from ..rule_set import MotiveRules
from .mover import Mover
from .piloting import Pilot
from .reach import ByFacing, Reach
from .route import End, Step, StepKind
from .steps import Ground, ground, step_pricer


class JumpReach(Reach):
    def __init__(self, mover: Mover, motive: MotiveRules, wading: bool) -> None:
        super().__init__(mover)
        unit, self._motive = self.unit, motive
        if self._via:
            self._via = ()
            self.notes.append(Reason("A jump takes no waypoints"))
        self._pricer = step_pricer(self.scenario, unit, motive, False, self.enters, mover.wary)
        if wading and unit.torso_jets < self.mp:
            self.mp = unit.torso_jets
            self.notes.append(Reason(f"Only torso jets work in depth 1 water, which leaves {self.mp} MP"))
        self._start = ground(self.scenario.map[unit.at], motive, self.elevation)
        self._ceiling = self._start.height + self.mp
        self._clear: dict[Terrain, bool] = {}
        self._open: dict[Terrain, list[Ground]] = {}
        self._before = direct_routes(unit.at, self.mp, self._clears)
        self._stops = {at: self._find_stops(at) for at in self._before if at in self.scenario.map}
        self.costs = self._cheapest_costs(self._stops)

    def _top(self, terrain: Terrain) -> int:
        roof, usual = terrain.building_height, ground(terrain, self._motive).height
        return max(usual, terrain.level + roof) if roof else usual

    def clears(self, terrain: Terrain) -> bool:
        """Whether the jump can pass over it."""
        if terrain not in self._clear:
            is_low = self._top(terrain) <= self._ceiling
            self._clear[terrain] = is_low and not ground(terrain, self._motive).impassable
        return self._clear[terrain]

    def landing_mp(self, terrain: Terrain) -> int | None:
        """The least that landing there adds to a jump from another hex. None if it cannot."""
        places = (place for place in self._low_enough(terrain) if not self._closed(place))
        return min((total(self._landing_costs(self.unit.at, place)) for place in places), default=None)

    def _clears(self, at: Hex) -> bool:
        return (terrain := self.scenario.map.get(at)) is not None and self.clears(terrain)

    def _low_enough(self, terrain: Terrain) -> list[Ground]:
        """Infantry may land on any floor."""
        if self.unit.type.is_infantry and terrain.building_height and "bridge" not in terrain:
            floors = range(min(terrain.building_height, self._ceiling - terrain.level) + 1)
            return [ground(terrain, self._motive, floor) for floor in floors]
        return [ground(terrain, self._motive)] if self._top(terrain) <= self._ceiling else []

    def _landings(self, at: Hex) -> list[Ground]:
        return [self._start] if at == self.unit.at else self._low_enough(self.scenario.map[at])

    def _closed(self, place: Ground) -> str:
        return self._pricer.barred(place) or place.closed

    def _open_landings(self, at: Hex) -> list[Ground]:
        terrain = self.scenario.map[at]
        if at == self.unit.at:
            return [] if self._closed(self._start) else [self._start]
        if terrain not in self._open:
            self._open[terrain] = [place for place in self._landings(at) if not self._closed(place)]
        return self._open[terrain]

    def _landing_costs(self, at: Hex, place: Ground) -> list[Reason]:
        paid = self.scenario.rules.movement.jump_pays_for
        return [Reason(capital(name), mp, (at,)) for feature, name, mp in place.hazards if feature in paid]

    def _cost(self, at: Hex, place: Ground) -> int:
        hexes = max(1, self.unit.at.distance(at))
        return hexes + total(self._landing_costs(at, place)) if place.hazards else hexes

    def _find_stops(self, at: Hex) -> dict[int, ByFacing]:
        return {
            place.elevation: [mp] * 6
            for place in self._open_landings(at)
            if (at == self.unit.at or not self._crowd.no_room(at, place.elevation))
            and (mp := self._cost(at, place)) <= self.mp
        }

    def stops_in(self, at: Hex) -> dict[int, ByFacing]:
        return self._stops.get(at, {})

    def _preference(self, end: End) -> tuple[int, ...]:
        onward = self.unit.facing if end.at == self.unit.at else facing_toward(self.unit.at, centre(end.at))
        return end.facing is not onward, *super()._preference(end)

    def _steps(self, end: End) -> tuple[list[Step], list[Reason]]:
        hexmap, to = self.scenario.map, end.at
        over = stroke(self.unit.at, to)[1:-1]
        if not all(map(self._clears, over)):
            over, at = [], to
            while (at := self._before[at]) != self.unit.at:
                over.insert(0, at)
        steps = [
            Step(
                StepKind.JUMP,
                at,
                end.facing,
                self._top(hexmap[at]) - hexmap[at].level,
                (Reason("One hex", 1, (at,)),),
            )
            for at in over
        ]
        place, on_the_spot = ground(hexmap[to], self._motive, end.elevation), to == self.unit.at
        parts = (
            Reason("On the spot" if on_the_spot else "One hex", 1, (to,)),
            *self._landing_costs(to, place),
        )
        pilot = Pilot(self.scenario, self._pricer, self._start, self.unit.facing)
        rolls = {} if on_the_spot and place.inside else pilot.land(place)
        return [*steps, Step(StepKind.JUMP, to, end.facing, end.elevation, parts, rolls)], []

    def _obstacles(self, to: Hex, facing: Facing | None) -> list[Reason]:
        hexmap, distance = self.scenario.map, self.unit.at.distance(to)
        label, landings = hexmap.label(to), self._landings(to)
        if distance > self.mp:
            return [self._too_far(to), *self.notes]
        if not landings:
            text = f"{label} is at level {self._top(hexmap[to])}, and the jump clears level {self._ceiling}"
            return [Reason(text, None, (to,))]
        if not (open_places := self._open_landings(to)):
            return [Reason(f"There is no landing in {label}: {self._closed(landings[-1])}", None, (to,))]
        if crowded := self._no_room(to, (place.elevation for place in open_places)):
            return crowded
        if to in self._before:
            place = open_places[-1]
            return [self._needs(to, None, self._cost(to, place)), *self._landing_costs(to, place)]
        direct = self._on_the_way(self.unit.at.within(distance), to)
        shut = tuple(at for at in direct if at in hexmap and not self._clears(at))
        text = f"Every shortest way to {label} rises above level {self._ceiling}, is impassable or leaves the map"
        return [Reason(text, None, shut)]
