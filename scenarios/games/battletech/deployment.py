"""Puts waiting units into their deployment zones."""

from collections.abc import Container, Iterable

from ....geometry.hex.lattice import Hex
from ....geometry.hex.plane import extent, facing_toward
from .rules.mines import mines_known_to
from .rules.placement import cannot_hide, misplaced, put_in
from .scenario import BattleTechScenario
from .unit import BattleTechUnit


def _best_place(
    scenario: BattleTechScenario, unit: BattleTechUnit, hexes: Iterable[Hex], middle: Hex
) -> Hex | None:
    """Dry ground first, off the roofs, and with room between units. Infantry takes to buildings."""
    taken = {other.at for other in scenario.units()}
    crowded = {near for at in taken for near in at.neighbours()}
    mined = mines_known_to(scenario, unit)

    def rank(at: Hex) -> tuple[object, ...]:
        terrain, built = scenario.map[at], scenario.map[at].building_height > 0
        exposed = unit.hidden and bool(cannot_hide(scenario, put_in(scenario, unit, at)))
        unsuited = built != (unit.type.is_infantry and not unit.is_mechanized) and not unit.flies
        bad = at in mined, exposed, terrain.depth > 0, built and unsuited, at in taken
        return *bad, unsuited, at in crowded, middle.distance(at), at

    return next(
        (at for at in sorted(hexes, key=rank) if not misplaced(scenario, put_in(scenario, unit, at))), None
    )


def all_deployed(scenario: BattleTechScenario, only: Container[str] | None = None) -> BattleTechScenario:
    """Each unit without a hex goes near the middle of its side's zone, facing the middle of the map.

    `only` names the units to deploy, where others are to go on waiting.
    """
    width, height = extent(scenario.map.size)
    for side in scenario.sides:
        hexes = [at for zone in scenario.deployment_zones(side.name) for at in scenario.map.hexes_of(zone)]
        if not hexes:
            continue
        middle = min(hexes, key=lambda at: sum(map(at.distance, hexes[:: len(hexes) // 50 + 1])))
        for unit in (
            unit for unit in side.units if not unit.is_placed and (only is None or unit.name in only)
        ):
            if at := _best_place(scenario, unit, hexes, middle):
                placed = put_in(scenario, unit, at).replace(facing=facing_toward(at, (width / 2, height / 2)))
                scenario = scenario.with_unit(unit.name, placed)
    return scenario
