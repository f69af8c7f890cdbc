"""Where a unit can end its move, the cheapest way there, and why it can go no further."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from .....geometry.hex.lattice import FACINGS, Facing, Hex
from ....designs.machine import MoveMode
from ....designs.unit_types import UnitKind
from ....model.reason import Reason, counted, total
from ..rule_set import ShotRules
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .attacks import Units, target_movement
from .unsupported import unsupported


class StepKind(StrEnum):
    FORWARD = "forward"
    BACKWARD = "backward"
    LEFT = "left"
    RIGHT = "right"
    JUMP = "jump"
    STAND_UP = "stand up"


_LEAVING = (StepKind.FORWARD, StepKind.BACKWARD, StepKind.JUMP)


@dataclass(frozen=True)
class Step:
    step: StepKind
    at: Hex  # where it leaves the unit
    facing: Facing
    parts: tuple[Reason, ...]
    rolls: tuple[str, ...] = ()  # what needs a piloting roll

    @property
    def mp(self) -> int:
        return total(self.parts)


@dataclass(frozen=True)
class Route:
    start: BattleTechUnit
    mode: MoveMode
    steps: tuple[Step, ...]
    notes: tuple[Reason, ...]
    rules: ShotRules = field(repr=False)

    @property
    def mp(self) -> int:
        return sum(step.mp for step in self.steps)

    @property
    def hexes_moved(self) -> int:
        on_the_spot = self.mode is MoveMode.JUMP and self.end_at == self.start.at
        return 0 if on_the_spot else hexes_counted(step.step for step in self.steps)

    @property
    def earned(self) -> list[Reason]:
        """What the move adds to shots at the unit."""
        return [term.reason(0) for term in target_movement(Units.one(self.end), self.rules)]

    @property
    def target_modifier(self) -> int:
        return total(self.earned)

    @property
    def end_at(self) -> Hex:
        return self.steps[-1].at if self.steps else self.start.at

    @property
    def end(self) -> BattleTechUnit:
        """The unit as it would be afterwards. One that spends no MP has stood still."""
        if not self.steps:
            return stood_still(self.start)
        return arrived(self.start, self.mode, self.end_at, self.steps[-1].facing, self.hexes_moved)


def hexes_counted(steps: Iterable[StepKind]) -> int:
    """Since the last change between forward and backward."""
    moved, way = 0, None
    for step in steps:
        if step in _LEAVING:
            moved, way = moved + 1 if step is way else 1, step
    return moved


def stood_still(unit: BattleTechUnit) -> BattleTechUnit:
    return unit.replace(moved=MoveMode.STAND, hexes_moved=0, jumped=False)


def arrived(
    unit: BattleTechUnit, mode: MoveMode, at: Hex, facing: Facing, hexes_moved: int = 0
) -> BattleTechUnit:
    """A unit at the end of a move that cost MP."""
    elevation = unit.elevation if at == unit.at else None
    placed = {"at": at, "facing": facing, "elevation": elevation, "kind": UnitKind.of(unit.type)}
    return unit.replace(**placed, moved=mode, hexes_moved=hexes_moved, jumped=mode is MoveMode.JUMP)


Costs = dict[Hex, list[int | None]]


class Mover(NamedTuple):
    scenario: BattleTechScenario
    unit: BattleTechUnit
    mode: MoveMode
    friends: set[Hex]
    enemies: set[Hex]


class Reach(ABC):
    """Everywhere that a unit can go in one mode. `costs` gives the MP by final facing, from north."""

    costs: Costs

    def __init__(self, mover: Mover) -> None:
        self.scenario, self.unit, self.mode, self._friends, self._enemies = mover
        self.mp = self.unit.mp(self.mode)
        self.notes: list[Reason] = []

    def cheapest(self, at: Hex) -> int | None:
        return min((mp for mp in self.costs.get(at, ()) if mp is not None), default=None)

    def ends(self) -> Iterator[tuple[Hex, Facing, int]]:
        """Each hex and facing that it can move to, with the MP. A move that costs nothing is standing still."""
        return ((at, f, mp) for at, costs in self.costs.items() for f in FACINGS if (mp := costs[f]))

    def route(self, to: Hex, facing: Facing | None = None) -> Route | None:
        """The cheapest route, ending in `facing` if one is given."""
        if to not in self.costs:
            return None
        facing = self._natural_facing(to) if facing is None else facing
        if self.costs[to][facing] is None:
            return None
        steps, notes = self._steps(to, facing)
        trodden = (step.at for step in steps if step.step is not StepKind.JUMP or step.at == to)
        notes += unsupported(self.scenario, trodden, self.unit)
        return Route(self.unit, self.mode, tuple(steps), (*self.notes, *notes), self.scenario.rules.shots)

    def hexes_moved(self, to: Hex, facing: Facing) -> int:
        """As `route` would count them, without the cost of its words."""
        return self.unit.at.distance(to)

    def why_not(self, to: Hex, facing: Facing | None = None) -> list[Reason]:
        """Why `route` gives nothing."""
        label = self.scenario.map.label(to)
        if to not in self.scenario.map:
            return [Reason(f"{label} is off the map")]
        if to in self._friends | self._enemies:
            occupant = "an enemy" if to in self._enemies else "a friend"
            return [Reason(f"{label} is occupied by {occupant}", None, (to,))]
        return self._obstacles(to, facing)

    def _natural_facing(self, to: Hex) -> Facing:
        return self.unit.facing

    def _on_the_way(self, hexes: Iterable[Hex], to: Hex) -> list[Hex]:
        """Those that some shortest way passes through."""
        start = self.unit.at
        return [at for at in hexes if start.distance(at) + at.distance(to) == start.distance(to)]

    def _too_far(self, to: Hex, distance: int) -> Reason:
        text = f"{self.scenario.map.label(to)} is {counted(distance, 'hex', 'hexes')} away, and the unit has {self.mp} MP"
        return Reason(text, None, (to,))

    @abstractmethod
    def _steps(self, to: Hex, facing: Facing) -> tuple[list[Step], list[Reason]]: ...

    @abstractmethod
    def _obstacles(self, to: Hex, facing: Facing | None) -> list[Reason]: ...


class Stationary(Reach):
    """A unit that stands still, or cannot move in the mode that was asked for."""

    def __init__(self, mover: Mover, why: str) -> None:
        super().__init__(mover)
        self._why = Reason(why)
        standing = [0 if facing is self.unit.facing else None for facing in FACINGS]
        self.costs = {} if self.mode is MoveMode.JUMP else {self.unit.at: standing}
        self.notes = [] if self.mode is MoveMode.STAND else [self._why]

    def _steps(self, to: Hex, facing: Facing) -> tuple[list[Step], list[Reason]]:
        return [], []

    def _obstacles(self, to: Hex, facing: Facing | None) -> list[Reason]:
        return [self._why]
