"""A move that has been planned, step by step, and the defence that it earns."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from .....geometry.hex.lattice import Facing, Hex
from ....designs.machine import MoveMode
from ....designs.unit_types import UnitKind
from ....model.reason import Reason, counted, total
from ..rule_set import ShotRules
from ..unit import BattleTechUnit

Action = Literal["forward", "backward", "left", "right", "jump", "stand up"]


@dataclass(frozen=True)
class Step:
    step: Action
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
    def target_modifier(self) -> int:
        """What the move adds to shots at the unit."""
        return total(target_movement(self.end, self.rules))

    @property
    def end_at(self) -> Hex:
        return self.steps[-1].at if self.steps else self.start.at

    @property
    def end(self) -> BattleTechUnit:
        """The unit as it would be afterwards. One that spends no MP has stood still."""
        if not self.steps:
            return stood_still(self.start)
        return arrived(self.start, self.mode, self.end_at, self.steps[-1].facing, self.hexes_moved)


def hexes_counted(actions: Iterable[Action]) -> int:
    """Since the last change between forward and backward."""
    moved, way = 0, None
    for action in actions:
        if action in ("forward", "backward", "jump"):
            moved, way = moved + 1 if action == way else 1, action
    return moved


def stood_still(unit: BattleTechUnit) -> BattleTechUnit:
    return unit.replace(moved=MoveMode.STAND, hexes_moved=0, jumped=False)


def arrived(
    unit: BattleTechUnit, mode: MoveMode, at: Hex, facing: Facing, hexes_moved: int = 0
) -> BattleTechUnit:
    """A unit at the end of a move that cost MP."""
    return unit.replace(
        at=at,
        facing=facing,
        elevation=unit.elevation if at == unit.at else None,
        kind=UnitKind.of(unit.type),
        moved=mode,
        hexes_moved=hexes_moved,
        jumped=mode is MoveMode.JUMP,
    )


def target_movement(unit: BattleTechUnit, rules: ShotRules) -> list[Reason]:
    """What a unit's move adds to shots at it."""
    moved = f"moved {counted(unit.hexes_moved, 'hex', 'hexes')}" if unit.hexes_moved else "moved no hexes"
    parts = [
        Reason(f"Target {moved}", bisect_right(sorted(rules.target_moved), unit.hexes_moved), (unit.at,))
    ]
    if unit.jumped or unit.moved is MoveMode.JUMP:
        parts.append(Reason("Target jumped", rules.target_jumped, (unit.at,)))
    return parts
