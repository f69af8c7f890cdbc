"""Whether a unit can get somewhere at all, in any number of turns."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from .....geometry.hex.lattice import Facing, Hex
from ....designs.machine import MoveMode
from ..rules.airspace import airspace
from ..rules.ground_course import GroundCourse
from ..rules.movement import can_move, moves_are_covered, reach
from ..rules.mover import Mover
from ..rules.placement import put_in
from ..rules.route import End, arrived
from ..rules.stacking import Crowd
from ..rules.stance import elevation_of
from ..rules.steps import motive_rules
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .multi_turn import Spot


class _Ways:
    """Where a unit can go next with no one in its way. Every legal step can be afforded, as a minimum move if need be."""

    def __init__(self, scenario: BattleTechScenario, unit: BattleTechUnit) -> None:
        self._scenario, self._unit = scenario.replace(sides=(), minefields=()), unit
        self._walks = can_move(scenario, unit, MoveMode.WALK)
        self._motive, self._courses = motive_rules(unit, scenario.rules.movement), dict[bool, GroundCourse]()

    def steps(self, spot: Spot, enters: bool = False) -> Iterator[Spot]:
        hexmap = self._scenario.map
        if self._walks and self._motive:
            if enters not in self._courses:
                mover = Mover(
                    self._scenario,
                    self._unit,
                    MoveMode.WALK,
                    Crowd(self._scenario, self._unit, (), ()),
                    enters=enters,
                )
                self._courses[enters] = GroundCourse(mover, self._motive, sum(hexmap.size))
            course = self._courses[enters]
            yield from (course.spot(place) for place, _ in course.steps(course.place(*spot)))
        elif self._walks:  # it flies
            yield from (
                (at, 0) for at in spot[0].neighbours() if at in hexmap and airspace(hexmap[at]).is_open
            )

    def rarer(self, spot: Spot) -> Iterator[Spot]:
        """Through walls, and by jumping."""
        yield from self.steps(spot, enters=True)
        if can_move(self._scenario, self._unit, MoveMode.JUMP):
            jumper = arrived(self._scenario.map, self._unit, MoveMode.JUMP, End(*spot, Facing.N, 0))
            within = reach(self._scenario, jumper, MoveMode.JUMP)
            yield from ((at, elevation) for at in within.costs for elevation in within.stops_in(at))


def can_get_to(
    scenario: BattleTechScenario, unit: BattleTechUnit, starts: list[Hex], remaining: Callable[[Hex], int]
) -> bool:
    """`remaining` is 0 in a hex that will do, and otherwise guides the search toward one."""
    if not moves_are_covered(scenario, unit):
        return True  # the rules cannot say that it does not
    placed = [unit if at == unit.at else put_in(scenario, unit, at) for at in starts]
    ways, seen = _Ways(scenario, placed[0]), {(u.at, elevation_of(scenario.map, u)) for u in placed}
    queue, stopped = sorted((remaining(spot[0]), spot) for spot in seen), []
    while queue or stopped:
        if queue:
            left, here = heappop(queue)
            if not left:
                return True
            onward = set(ways.steps(here))
            if len(onward) < 6 or any(elevation for _, elevation in onward):
                heappush(stopped, (left, here))
        else:  # these are dear to work out, and matter only where the ground gives out
            onward = set(ways.rarer(heappop(stopped)[1]))
        for spot in onward - seen:
            heappush(queue, (remaining(spot[0]), spot))
        seen |= onward
    return False
