"""What the tools say when a hex has no room for a unit."""

from ....scenarios.games.battletech.rules.stacking import crowding
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit


def no_room(scenario: BattleTechScenario, unit: BattleTechUnit) -> str:
    """Why a unit of the scenario cannot be where `unit` is. Empty if it can."""
    why = crowding(scenario, unit)
    return why and f"{scenario.map.label(unit.at)} is occupied by {why}"
