"""A move that has been planned, step by step, and the defence that it earns."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Literal

from ....geometry.hex.lattice import Facing, Hex
from ...model.hex_rules import ShotRules
from ...model.hex_unit import HexUnit, Kind, Mode
from ..reason import Reason, counted, total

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
    start: HexUnit
    mode: Mode
    steps: tuple[Step, ...]
    notes: tuple[Reason, ...]
    rules: ShotRules = field(repr=False)

    @property
    def mp(self) -> int:
        return sum(step.mp for step in self.steps)

    @property
    def hexes_moved(self) -> int:
        """Counted since the last change between forward and backward."""
        moved, way = 0, None
        for step in self.steps:
            if step.step in ("forward", "backward", "jump"):
                moved, way = moved + 1 if step.step == way else 1, step.step
        return 0 if self.mode is Mode.JUMP and self.end_at == self.start.at else moved

    @property
    def target_modifier(self) -> int:
        """What the move adds to shots at the unit."""
        return total(target_movement(self.end, self.rules))

    @property
    def end_at(self) -> Hex:
        return self.steps[-1].at if self.steps else self.start.at

    @property
    def end(self) -> HexUnit:
        """The unit as it would be afterwards. One that spends no MP has stood still."""
        if not self.steps:
            return self.start.but(moved=Mode.STAND, hexes_moved=0, jumped=False)
        return self.start.but(
            at=self.end_at,
            facing=self.steps[-1].facing,
            elevation=self.start.elevation if self.end_at == self.start.at else None,
            kind=Kind.MECH if self.start.kind is Kind.PRONE else self.start.kind,
            moved=self.mode,
            hexes_moved=self.hexes_moved,
            jumped=self.mode is Mode.JUMP,
        )


def target_movement(unit: HexUnit, rules: ShotRules) -> list[Reason]:
    """What a unit's move adds to shots at it."""
    moved = f"moved {counted(unit.hexes_moved, 'hex', 'hexes')}" if unit.hexes_moved else "moved no hexes"
    parts = [
        Reason(f"Target {moved}", bisect_right(sorted(rules.target_moved), unit.hexes_moved), (unit.at,))
    ]
    if unit.jumped or unit.moved is Mode.JUMP:
        parts.append(Reason("Target jumped", rules.target_jumped, (unit.at,)))
    return parts
