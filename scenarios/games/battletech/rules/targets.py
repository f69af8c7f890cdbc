"""What is shot at when the enemy may be behind walls."""

from collections.abc import Sequence

from .....geometry.hex.lattice import Hex
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .buildings import building_target, is_sheltered
from .shots import Engagement, engagements
from .sightlines import indoor_line
from .stance import elevation_of


def aim_at(position: BattleTechScenario, unit: BattleTechUnit, enemy: BattleTechUnit) -> str | Hex:
    """The enemy; or its building, where that is all that can be shot at."""
    is_behind_walls = is_sheltered(position, enemy) and not indoor_line(
        position.map, unit, enemy.at, elevation_of(position.map, enemy)
    )
    return enemy.at if is_behind_walls else enemy.name


def return_fire(
    scenario: BattleTechScenario, enemies: Sequence[BattleTechUnit], unit: BattleTechUnit
) -> list[Engagement]:
    """Of each enemy at a unit, or at the building that shelters it."""
    direct = engagements(scenario, enemies, [unit])
    if not is_sheltered(scenario, unit):
        return direct
    at_walls = engagements(scenario, enemies, [building_target(scenario, unit.at)])
    return [one if one.attacks.seen.indoors else other for one, other in zip(direct, at_walls, strict=True)]
