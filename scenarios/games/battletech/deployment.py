"""Puts waiting units into their deployment zones."""

from ....geometry.hex.plane import extent, facing_toward
from .problems import closed_to
from .scenario import BattleTechScenario


def all_deployed(scenario: BattleTechScenario) -> BattleTechScenario:
    """Each unit without a hex goes near the middle of its side's zone, facing the middle of the map."""
    width, height = extent(scenario.map.size)
    for side in scenario.sides:
        hexes = [at for zone in scenario.deployment_zones(side.name) for at in scenario.map.hexes_of(zone)]
        if not hexes:
            continue
        middle = min(hexes, key=lambda at: sum(map(at.distance, hexes[:: len(hexes) // 50 + 1])))
        for unit in (unit for unit in side.units if not unit.is_placed):
            taken = {other.at for other in scenario.units()}
            free = [at for at in hexes if at not in taken and not closed_to(scenario, unit.replace(at=at))]
            # Dry ground first, and with room between units.
            crowded = {near for at in taken for near in at.neighbours()}
            ranked = [(scenario.map[at].depth > 0, at in crowded, middle.distance(at), at) for at in free]
            if ranked:
                at = min(ranked)[-1]
                facing = facing_toward(at, (width / 2, height / 2))
                scenario = scenario.with_unit(unit.name, unit.replace(at=at, facing=facing))
    return scenario
