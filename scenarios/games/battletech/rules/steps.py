"""The price of one move from a hex into the next, or why it is illegal."""

from dataclasses import dataclass
from typing import NamedTuple

from .....geometry.hex.lattice import Facing
from ....maps.hex.terrain import Terrain
from ....maps.hex.terrain_words import feature_name
from ....model.cache import cached
from ....model.reason import counted
from ..rule_set import MotiveRules, MovementRules, on_scale
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .stance import usual_elevation

# Searches count in small parts of an MP. The change breaks ties toward the path that a player would choose:
# fewest piloting rolls, then fewest backward steps, then fewest turns.
ONE_MP = 4096
_ROLL, _BACKWARD, TURNING = 16, 4, 1


@dataclass(frozen=True, eq=False)
class HexCost:
    """One terrain as one kind of unit finds it. Compared by identity, which keeps searches quick."""

    terrain: Terrain
    height: int
    on_bridge: bool
    wet: bool  # it stands on the bed, in water of depth 1 or more
    costs: tuple[tuple[str, str, int], ...]  # feature, its name in words, extra MP
    closed: str  # what keeps the unit out unless the move is paved
    barred: str  # what keeps it out in any case
    holds: str  # what keeps it in unless the move is paved
    impassable: bool  # to every unit, which is what bars it


@cached(16384)
def hex_cost(terrain: Terrain, motive: MotiveRules, elevation: int | None = None) -> HexCost:
    usual = usual_elevation(terrain, motive.rides_on_water)
    elevation = usual if elevation is None else elevation
    wet = terrain.depth > 0 and elevation < 0
    afloat = terrain.depth > 0 and elevation == 0 and motive.rides_on_water and "bridge" not in terrain
    costs, closed, barred, holds, impassable = [], "", "", "", False
    for feature in terrain.features:
        scale, watery = motive.costs.get(feature.name), feature.name in ("water", "rapids")
        if scale is None or (watery and not (wet or afloat)):
            continue
        cost, name = on_scale(scale, feature.level), feature_name(feature)
        if cost == "closed":
            closed = name
            if feature.name == "impassable":
                barred, impassable = name, True
            holds = name if feature.name in ("woods", "jungle") and feature.level >= 3 else holds
        elif cost and (watery or not wet):
            costs.append((feature.name, name, cost))
    if terrain.building_height and "bridge" not in terrain and not motive.climbs_buildings:
        barred, impassable = "a building", False
    height, on_bridge = terrain.level + elevation, "bridge" in terrain and elevation == usual
    return HexCost(terrain, height, on_bridge, wet, tuple(costs), closed, barred, holds, impassable)


def rolls_for(into: HexCost, names: tuple[str, ...]) -> tuple[str, ...]:
    """Which of the terrains that need a piloting roll a unit sets foot in."""
    present = (name for name in names if name in into.terrain)
    return tuple(name for name in present if (into.wet if name == "water" else not into.on_bridge))


class Move(NamedTuple):
    parts: tuple[tuple[str, int], ...] = ()
    rolls: tuple[str, ...] = ()  # what needs a piloting roll
    refusal: str = ""  # why it is illegal; it follows "because"

    @property
    def mp(self) -> int:
        return sum(mp for _, mp in self.parts)


@dataclass(eq=False)
class StepPricer:
    """A kind of unit, walking or running, under some rules. A search sums the parts that a route shows."""

    rules: MovementRules
    motive: MotiveRules
    running: bool
    roads_join_pavement: bool

    def __post_init__(self) -> None:
        self.weight = cached(100_000)(self._weight)

    def _weight(self, start: HexCost, into: HexCost, side: Facing, backward: bool) -> int | None:
        """The price for a search, or None if the move is illegal."""
        move = self.move(start, into, side, backward)
        return None if move.refusal else move.mp * ONE_MP + _ROLL * bool(move.rolls) + _BACKWARD * backward

    def mp(self, start: HexCost, into: HexCost, side: Facing, backward: bool) -> int | None:
        weight = self.weight(start, into, side, backward)
        return None if weight is None else weight // ONE_MP

    def move(self, start: HexCost, into: HexCost, side: Facing, backward: bool) -> Move:
        """`side` is the side of the first hex that the unit leaves by."""
        paved = self._paved(start, into, side) and self._paved(into, start, side.opposite)
        levels = abs(into.height - start.height)
        if refusal := self._refusal(start, into, side, backward, paved):
            return Move(refusal=refusal)
        parts = [("Paved move" if paved else "One hex", 1)]
        if climb := max(0, levels * self.motive.climb_cost - paved * self.rules.paved_climb_discount):
            way = "up" if into.height > start.height else "down"
            parts.append((f"{counted(levels, 'level')} {way}", climb))
        rolls = ("backing over a level change",) if backward and levels else ()
        if not paved:
            parts += [(name, cost) for _, name, cost in into.costs]
            rolls += rolls_for(into, self.motive.rolls_running if self.running else self.motive.rolls_walking)
        return Move(tuple(parts), rolls)

    def _paved(self, here: HexCost, there: HexCost, side: Facing) -> bool:
        terrain, beyond = here.terrain, there.terrain
        if "pavement" in terrain or terrain.opens("road", side, beyond, self.roads_join_pavement):
            return True
        return here.on_bridge and terrain.opens("bridge", side, beyond)

    def _refusal(self, start: HexCost, into: HexCost, side: Facing, backward: bool, paved: bool) -> str:
        rise = into.height - start.height
        if backward and self.running:
            return "a running unit cannot go backward"
        if closed := into.barred or ("" if paved else into.closed):
            return "it is impassable" if into.impassable else f"this unit cannot enter {closed}"
        if start.holds and not paved:
            return f"this unit cannot leave {start.holds}"
        if start.on_bridge and not start.terrain.opens("bridge", side, into.terrain):
            return "a bridge can be left only by its exits"
        if into.on_bridge and not into.terrain.opens("bridge", side.opposite, start.terrain):
            return "a bridge can be entered only by its exits"
        if abs(rise) > self.motive.max_climb:
            return f"it is {abs(rise)} levels {'up' if rise > 0 else 'down'}, and the most is {self.motive.max_climb}"
        if backward and abs(rise) > self.rules.backward_climb:
            return "the level changes too much to go backward"
        stopped_by_cliffs = rise > 0 and not self.motive.climbs_cliffs
        if stopped_by_cliffs and into.terrain.opens("cliff_top", side.opposite, start.terrain):
            return "this unit cannot climb a cliff"
        if self.running and into.wet and not paved and not self.motive.runs_into_water:
            return "a 'Mech cannot run into water"
        return ""


_pricer = cached(16)(StepPricer)


def step_pricer(scenario: BattleTechScenario, motive: MotiveRules, running: bool) -> StepPricer:
    return _pricer(scenario.rules.movement, motive, running, scenario.map.roads_join_pavement)


def minimum_move(
    unit: BattleTechUnit, walking: StepPricer, start: HexCost, ahead: HexCost, facing: Facing
) -> Move | None:
    """One step straight ahead is always allowed, as a run, if it is too dear to walk."""
    mp = walking.mp(start, ahead, facing, False)
    return walking.move(start, ahead, facing, False) if mp and 0 < unit.walk < mp else None
