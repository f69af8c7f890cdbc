"""What is wrong with a scenario on hexes."""

from collections.abc import Iterator, Sequence

from ....geometry.hex.lattice import Hex
from ...analysis.problems import PlanChecker, Problem
from ...designs.weapon_table import weapon_types
from ...maps.hex.board.faults import board_faults
from ...maps.hex.places import HexObjective, HexZone
from ...model.errors import suggestion
from ...model.reason import counted
from .analysis.multi_turn import can_get_to
from .rules.movement import motive_rules
from .rules.stance import elevation_of
from .rules.steps import hex_cost
from .scenario import BattleTechScenario
from .unit import BattleTechUnit


def battletech_problems(scenario: BattleTechScenario) -> Iterator[Problem]:
    first: dict[tuple[Hex, int], BattleTechUnit] = {}
    for unit in scenario.units():
        where, first_there = (unit.at,), first.setdefault((unit.at, unit.arrives), unit)
        if unit.is_placed and (fault := _misplaced(scenario, unit, first_there)):
            yield Problem(f"{unit.name} in {scenario.map.label(unit.at)} {fault}", True, where, unit.name)
        if unit.placeholder:
            yield Problem(f"{unit.name} is a placeholder, without its true figures", False, where, unit.name)
        for name in dict.fromkeys(weapon.name for weapon in unit.weapons if weapon.figures is None):
            advice = suggestion(name, (known.name for known in weapon_types()))
            advice = advice if advice.endswith("?") else "give it a range of its own"
            yield Problem(f"{unit.name} has the unknown weapon '{name}'; {advice}", False, where, unit.name)

    yield from _PlanChecker(scenario).problems()

    first_objectives: dict[Hex, HexObjective] = {}
    for number, objective in enumerate(scenario.objectives):
        at, other = objective.at, first_objectives.setdefault(objective.at, objective)
        if other is not objective:
            text = f"Objective {objective.title} shares its hex with {other.title}"
            yield Problem(f"{text}; MegaMek marks only the first", False, (at,), keys=("objectives", number))

    by_fault: dict[str, list[Hex]] = {}
    for at, fault in board_faults(scenario.map):
        by_fault.setdefault(fault, []).append(at)
    for fault, hexes in by_fault.items():
        label, others = scenario.map.label(hexes[0]), f" and {len(hexes) - 1} more" if len(hexes) > 1 else ""
        text = f"MegaMek would reject {label}{others}: {fault}"
        yield Problem(text, False, tuple(hexes), keys=("map", "hexes", label))


def _misplaced(scenario: BattleTechScenario, unit: BattleTechUnit, first_there: BattleTechUnit) -> str:
    terrain = scenario.map.get(unit.at)
    if terrain is None:
        return "is off the map"
    if first_there is not unit:
        return f"shares its hex with {first_there.name}"
    if elevation_of(scenario.map, unit) < -terrain.depth:
        return "is below the ground"
    closed = closed_to(scenario, unit)
    return f"stands in terrain that is closed to it: {closed}" if closed else ""


def closed_to(scenario: BattleTechScenario, unit: BattleTechUnit) -> str:
    """What a unit cannot stand in, if there is any such thing in its hex."""
    terrain, motive = scenario.map[unit.at], motive_rules(unit, scenario.rules.movement)
    if motive is None:
        return ""
    ground = hex_cost(terrain, motive, unit.elevation)
    paved = ground.on_bridge or "road" in terrain or "pavement" in terrain
    return ground.barred or ("" if paved else ground.closed)


class _PlanChecker(PlanChecker[BattleTechUnit, HexZone, HexObjective]):
    scenario: BattleTechScenario

    def places(self, thing: HexZone | HexObjective | BattleTechUnit) -> tuple[Hex, ...]:
        hexmap = self.scenario.map
        if isinstance(thing, HexZone):
            return tuple(hexmap.hexes_of(thing))
        around = thing.at.within(thing.radius if isinstance(thing, HexObjective) else 0)
        return tuple(at for at in around if at in hexmap) if thing.at in hexmap else ()

    def _hexes(self, zones: Sequence[HexZone]) -> set[Hex]:
        return {at for zone in zones for at in self.places(zone)}

    def _open_to(self, unit: BattleTechUnit, zones: Sequence[HexZone]) -> set[Hex]:
        grounded = unit.replace(elevation=None)
        return {at for at in self._hexes(zones) if not closed_to(self.scenario, grounded.replace(at=at))}

    def is_inside(self, unit: BattleTechUnit, zones: Sequence[HexZone]) -> bool:
        return unit.at in self._hexes(zones)

    def can_leave(self, unit: BattleTechUnit, zones: Sequence[HexZone]) -> bool:
        inside = self._hexes(zones)
        # Neither a gun emplacement nor a zone that is the whole map is a mistake.
        if not (unit.walk or unit.jump) or len(inside) == self.scenario.map.grid.size:
            return True
        return can_get_to(self.scenario, unit, [unit.at], lambda at: at in inside)

    def shortage(self, units: Sequence[BattleTechUnit], zones: Sequence[HexZone]) -> str:
        kinds = {unit.motive: unit for unit in units}
        room = {motive: self._open_to(unit, zones) for motive, unit in kinds.items()}
        needs = [(len(units), {at for hexes in room.values() for at in hexes}, "unit")]
        for motive, hexes in room.items():
            needs.append((sum(u.motive is motive for u in units), hexes, f"{motive or 'walking'} unit"))
        for count, hexes, noun in needs:
            if count > len(hexes):
                have = "has" if count == 1 else "have"
                return f"{counted(count, noun)} {have} {counted(len(hexes), 'hex', 'hexes')} to stand in"
        return ""

    def can_reach(self, unit: BattleTechUnit, zones: Sequence[HexZone], goal: HexZone | HexObjective) -> bool:
        starts, wanted = list(self.places(unit) or self._open_to(unit, zones)), set(self.places(goal))
        if not starts or unit.placeholder:
            return True
        aim = sorted(wanted)[len(wanted) // 2]
        return can_get_to(self.scenario, unit, starts, lambda at: 0 if at in wanted else at.distance(aim))
