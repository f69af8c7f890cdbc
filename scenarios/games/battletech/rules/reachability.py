"""Whether a unit can get somewhere at all, given any number of turns and an empty map."""

from collections.abc import Callable
from heapq import heappop, heappush

from .....geometry.hex.lattice import FACINGS, Hex
from ....designs.unit_types import UnitKind
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit, MoveMode
from .ground import price_of
from .movement import going_of, reach
from .steps import StepPricer, footing


def can_get_to(
    scenario: BattleTechScenario, unit: BattleTechUnit, starts: list[Hex], remaining: Callable[[Hex], int]
) -> bool:
    """`remaining` is 0 in a hex that will do, and otherwise guides the search toward one."""
    hexmap, rules = scenario.map, scenario.rules.movement
    going, empty = going_of(unit, rules), scenario.replace(sides=())
    if going is None:
        return True  # the rules cannot say that it does not
    # Any legal step can be afforded, as a minimum move if need be.
    price = price_of(StepPricer(rules, going, False, hexmap.roads_join_pavement))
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
        ground, stopped = footing(hexmap[here], going), False
        for side, at in zip(FACINGS, here.neighbours(), strict=True):
            if at not in seen and at in hexmap:
                if unit.walk and price(ground, footing(hexmap[at], going), side, False) is not None:
                    visit(at)
                else:
                    stopped = True
        if stopped and unit.jump:
            heappush(unjumped, (left, here))
    return False
