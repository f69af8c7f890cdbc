"""Whom a searchlight lights in play."""

from .....geometry.hex.lines import crossed
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .arcs import Twist
from .modifiers import in_beam
from .shots import Engagement
from .sight import Sight


def lit_by(
    scenario: BattleTechScenario, unit: BattleTechUnit, target: BattleTechUnit, twist: Twist
) -> list[BattleTechUnit]:
    """The target, and each unit that it sees on the line. None if its light is off or does not reach the target."""
    if not unit.searchlight or target.hidden:
        return []
    engagement = Engagement(scenario, unit, target)
    if not in_beam(engagement.attacks, unit.facing.turned(twist.sides * engagement.can_twist)):
        return []
    line = set(crossed(unit.at, target.at)) - {unit.at, target.at}
    on_line = (other for other in scenario.present() if other.at in line and not other.hidden)
    return [target, *(other for other in on_line if Sight(scenario, unit, other).visible)]
