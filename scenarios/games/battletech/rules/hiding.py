"""How hidden units are found: by a probe, or by a unit that runs into one."""

from typing import NamedTuple

from ....designs.unit_types import Probe, Stealth
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .route import Route
from .sight import Sight
from .stacking import Crowd


def probe_finds(scenario: BattleTechScenario, seeker: BattleTechUnit, hidden: BattleTechUnit) -> bool:
    reach, distance = scenario.rules.turn.probes.get(seeker.probe), seeker.at.distance(hidden.at)
    if reach is None or distance > reach:
        return False
    if distance <= 1:
        return True
    is_faint = hidden.type.is_platoon or (hidden.type.is_infantry and hidden.stealth is not Stealth.NONE)
    return (seeker.probe is Probe.BLOODHOUND or not is_faint) and Sight(scenario, seeker, hidden).visible


class Blocked(NamedTuple):
    steps: int  # how many of the route's are taken
    by: list[str]


def blocked_by_hidden(scenario: BattleTechScenario, route: Route) -> Blocked | None:
    """Where a route that was planned without the hidden units enters a hex that it cannot share with them."""
    unit, steps = route.start, route.steps
    hidden, crowd = {other.name for other in scenario.units() if other.hidden}, Crowd.around(scenario, unit)
    for number, step in enumerate(route.touched, len(steps) - len(route.touched)):
        place = step.at, step.elevation
        stays = all((later.at, later.elevation) == place for later in steps[number:])
        met = [other.name for other in crowd.met(*place) if other.name in hidden]
        if met and step.at != unit.at and (crowd.bars(*place) or (stays and crowd.no_room(*place))):
            return Blocked(number, met)
    return None
