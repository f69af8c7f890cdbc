"""Where a unit can end its move, the cheapest way there, and why it can go no further."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from .....geometry.hex.lattice import FACINGS, Facing, Hex
from ....designs.machine import MoveMode
from ....model.reason import Reason, counted
from ..scenario import BattleTechScenario
from ..unit import BattleTechUnit
from .route import Route, Step
from .unsupported import unsupported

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

    def route(self, to: Hex, facing: Facing | None = None) -> Route | None:
        """The cheapest route, ending in `facing` if one is given."""
        if to not in self.costs:
            return None
        facing = self._natural_facing(to) if facing is None else facing
        if self.costs[to][facing] is None:
            return None
        steps, notes = self._steps(to, facing)
        notes += unsupported(
            self.scenario, (step.at for step in steps if step.step != "jump" or step.at == to), self.unit
        )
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
            return [
                Reason(
                    f"{label} is occupied by {'an enemy' if to in self._enemies else 'a friend'}", None, (to,)
                )
            ]
        return self._obstacles(to, facing)

    def _natural_facing(self, to: Hex) -> Facing:
        return self.unit.facing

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
