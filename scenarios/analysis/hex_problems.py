"""What is wrong with a scenario on hexes."""

from collections.abc import Iterator

from ...geometry.hex.lattice import Hex
from ..errors import suggestion
from ..formats import board_faults
from ..model.hex_scenario import HexScenario
from ..model.hex_unit import HexUnit
from ..model.weapons import weapon_types
from ..rules.battletech.going import footing
from ..rules.battletech.movement import going_of
from ..rules.battletech.stance import elevation_of
from .problem import Problem


def hex_problems(scenario: HexScenario) -> Iterator[Problem]:
    first: dict[Hex, HexUnit] = {}
    for unit in scenario.units():
        place = f"{unit.name} in {scenario.map.label(unit.at)}"
        if fault := unit.is_placed and _misplaced(scenario, unit, first.setdefault(unit.at, unit)):
            yield Problem(f"{place} {fault}", True, (unit.at,), unit.name)
        for name in dict.fromkeys(weapon.name for weapon in unit.weapons if weapon.figures is None):
            advice = suggestion(name, (known.name for known in weapon_types()))
            advice = advice if advice.endswith("?") else "give it a range of its own"
            yield Problem(
                f"{unit.name} has the unknown weapon '{name}'; {advice}", False, (unit.at,), unit.name
            )

    by_fault: dict[str, list[Hex]] = {}
    for at, fault in board_faults(scenario.map):
        by_fault.setdefault(fault, []).append(at)
    for fault, hexes in by_fault.items():
        label, others = scenario.map.label(hexes[0]), f" and {len(hexes) - 1} more" if len(hexes) > 1 else ""
        yield Problem(
            f"MegaMek would reject {label}{others}: {fault}",
            False,
            tuple(hexes),
            keys=("map", "hexes", label),
        )


def _misplaced(scenario: HexScenario, unit: HexUnit, first_there: HexUnit) -> str:
    terrain = scenario.map.get(unit.at)
    if terrain is None:
        return "is off the map"
    if first_there is not unit:
        return f"shares its hex with {first_there.name}"
    if elevation_of(scenario.map, unit) < -terrain.depth:
        return "is below the ground"
    going = going_of(unit, scenario.rules.movement)
    if going is None:
        return ""
    ground = footing(terrain, going, unit.elevation)
    paved = ground.on_bridge or "road" in terrain or "pavement" in terrain
    closed = ground.barred or ("" if paved else ground.closed)
    return f"stands in terrain that is closed to it: {closed}" if closed else ""
