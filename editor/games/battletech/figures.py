"""The units that are imagined in shaded hexes, at the eye and at the ruler's ends."""

from ....geometry.hex.lattice import Hex
from ....scenarios.designs.unit_types import PLATOON, VEHICLE, Motive, UnitKind, unit_kinds
from ....scenarios.games.battletech.rules.attacks import ANY_MECH
from ....scenarios.games.battletech.rules.placement import elevations_for
from ....scenarios.games.battletech.rules.stance import ANY_STANDING_MECH, Figure
from ....scenarios.games.battletech.scenario import BattleTechScenario
from ....scenarios.games.battletech.unit import BattleTechUnit


def vtol_at(elevation: int) -> Figure:
    return Figure(UnitKind.of(VEHICLE), afloat=True, elevation=elevation, flies=True)


STANDING = [Figure(kind) for kind in unit_kinds()]
ALOFT = [vtol_at(elevation) for elevation in (*range(1, 11), 12, 15, 20)]
ON_FLOORS = [Figure(UnitKind.of(PLATOON), elevation=floor) for floor in range(6)]


def imagined(scenario: BattleTechScenario, at: Hex, figure: Figure) -> BattleTechUnit:
    """It is named after its hex."""
    return ANY_MECH.replace(
        name=scenario.map.label(at),
        at=at,
        kind=figure.kind,
        motive=Motive.VTOL if figure.flies else figure.kind.type.motive,
        elevation=None if figure.elevation is None else figure.elevation_in(scenario.map[at]),
    )


def standing_in(
    scenario: BattleTechScenario, at: Hex, figure: Figure = ANY_STANDING_MECH, elevation: int | None = None
) -> BattleTechUnit:
    """The unit in a hex, or else an imagined one. At an elevation where it cannot stand, a VTOL takes its place."""
    unit = scenario.unit_at(at) or imagined(scenario, at, figure)
    if elevation is None:
        return unit
    possible = elevations_for(scenario, unit, at)
    if elevation in possible:
        return unit.replace(elevation=elevation)
    return imagined(scenario, at, vtol_at(elevation)) if elevation > max(0, possible[0]) else unit
